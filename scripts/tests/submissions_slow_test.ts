// The files that go to the judges, under everything that judges do to them.
import { execFileSync } from "node:child_process";
import { closeSync, constants, openSync, readdirSync, readSync, statSync, writeSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { buildProgram } from "@pursuit/interactors/toolchain";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { bundled, dialogueOf, dist } from "./_submissions.ts";
import { read, run, scratch, start, testWith, until } from "./_test_util.ts";

const NODE = process.execPath;

test("bundle writes every file, small and needing only fs", () => {
  assert.is(bundled.status, 0, bundled.all);
  assert.match(bundled.stdout, /dist\/thief\.js +\d\.\d KB +Codeforces 575D +Node\.js +ready/);
  assert.equal(readdirSync(dist("interactors")).sort(), [
    ".written-by-pursuit.jsonl",
    "duck.js",
    "hedgehog.js",
    "thief.js",
  ]);
  for (const [name, limit] of Object.entries({ "duck.js": 6000, "thief.js": 6000, "hedgehog.js": 64_000 })) {
    assert.ok(statSync(dist(name)).size < limit, name);
    assert.equal(read(dist(""), name).match(/require\(.*?\)/g), ['require("fs")']);
    assert.match(read(dist(""), name), "\nfunction runOnStdio(party) {");
    assert.match(read(dist(""), name), /^(\/\/ .*\n){2,}"use strict"/, `${name} opens with a few lines`);
  }
  assert.is(read(dist(""), "thief.txt").split("\n").length, 1998);
});

test("a bundle also runs where it is taken for an ES module", async () => {
  const elsewhere = scratch({ "package.json": '{ "type": "module" }', "duck.js": read(dist(""), "duck.js") });
  assert.is((await run([NODE, join(elsewhere, "duck.js")], { input: "0 0\n" })).all, "0 0\n");
});

function fifo() {
  const path = join(scratch(), "pipe");
  execFileSync("mkfifo", [path]);
  const reader = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  return { reader, writer: openSync(path, constants.O_WRONLY | constants.O_NONBLOCK) };
}

// Node resets a child's first three descriptors to blocking, so a non-blocking one goes in as the fourth.
const redirected = (redirection, command) => ["sh", "-c", `exec "$@" ${redirection}`, "sh", ...command];

const PROGRAMS = [
  ["duck.js", [], async () => [NODE, dist("duck.js")], await dialogueOf("duck", "-70001 999999")],
  [
    "duck.cpp",
    ["g++"],
    async () => (await buildProgram(dist("duck.cpp"))).command,
    await dialogueOf("duck", "-70001 999999"),
  ],
  ["hedgehog.js", [], async () => [NODE, dist("hedgehog.js")], await dialogueOf("hedgehog", "5 6 2 3 phantom-walk")],
];

for (const [name, tools, command, { input, output }] of PROGRAMS) {
  testWith(tools, `${name}: all replies in one read, untidy, on a socket that never closes`, async () => {
    const { child, done } = start(await command());
    child.stdin.write(input.replaceAll("\n", " \r\n\r\n").replaceAll(" ", " \t "));
    const { status, all } = await done;
    assert.equal([status, all], [0, output]);
  });

  testWith(tools, `${name}: one byte at a time, on a non-blocking pipe`, async () => {
    const { reader, writer } = fifo();
    const { done } = start(redirected("<&3", await command()), { stdio: ["ignore", "pipe", "pipe", reader] });
    await sleep(200);
    for (const byte of input) await sleep(1, writeSync(writer, byte));
    const { status, all } = await done;
    for (const end of [reader, writer]) closeSync(end);
    assert.equal([status, all], [0, output]);
  });

  testWith(tools, `${name}: a judge that hangs up or talks nonsense gets one line`, async () => {
    const opening = name === "hedgehog.js" ? "2 2\n1 1\n" : "";
    const impossible = name === "hedgehog.js" ? "0 1 0\n".repeat(3) : "1 1\n".repeat(30);
    for (const nonsense of [undefined, "hello there\n", "7 7 7\n", `${"\0".repeat(70_000)}\n`, impossible]) {
      const { child, done } = start(await command());
      child.stdin[nonsense ? "write" : "end"](opening + (nonsense ?? ""));
      const { status, stderr } = await done;
      assert.is(status, 1, nonsense);
      assert.match(stderr, /^error: .{10,250}\n$/);
    }
    const deaf = start(await command());
    deaf.child.stdout.destroy();
    deaf.child.stdin.write(input);
    assert.match((await deaf.done).stderr, /^error: the judge hung up.*\n$/);
  });
}

test("Windows' EOF error is the end of the input", async () => {
  const windows = `const fs = require("fs"), { readSync } = fs;
    fs.readSync = (...all) => { const count = readSync(...all); if (count) return count; throw Object.assign(new Error(), { code: "EOF" }); };`;
  const command = [NODE, "--require", join(scratch({ "windows.cjs": windows }), "windows.cjs"), dist("duck.js")];
  assert.is((await run(command, { input: "0 0" })).status, 0);
  assert.is((await run(command, { input: "0" })).stderr, "error: the dialogue ended where dj was expected\n");
});

test("a slow reader of a full non-blocking pipe still gets the whole plan", async () => {
  const { reader, writer } = fifo();
  const filler = writeSync(writer, " ".repeat(60_000));
  const { done } = start(redirected(">&3", [NODE, dist("thief.js")]), { stdio: ["ignore", "pipe", "pipe", writer] });
  closeSync(writer);
  await sleep(300);
  let text = "";
  await until(() => {
    const bytes = Buffer.alloc(5000);
    try {
      const count = readSync(reader, bytes);
      text += bytes.toString("latin1", 0, count);
      return count === 0;
    } catch (error) {
      assert.is(error.code, "EAGAIN");
    }
  });
  assert.equal([(await done).status, text.slice(filler)], [0, read(dist(""), "thief.txt")]);
});

test.run();
