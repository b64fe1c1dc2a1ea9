import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ROOT } from "../../packages/interactors/toolchain/modules.mjs";
import {
  CERTIFICATES,
  commandOf,
  IS_WINDOWS,
  LAUNCHER,
  PNPM,
  processesWith,
  pursuit,
  read,
  rerun,
  run,
  scratch,
  start,
  testWith,
  until,
  withoutNote,
} from "./_test_util.ts";

const json = async (folder, words) => {
  const { stdout, status } = await pursuit(folder, `judge --json ${words}`);
  return { ...JSON.parse(stdout), status };
};

test("with no program it judges our bundle, and scores the hedgehog against our solver", async () => {
  const folder = scratch();
  const { status, verdict, cases } = await json(folder, "duck");
  assert.equal([status, verdict, cases.length, readdirSync(folder)], [0, "AC", 15, []]);
  const { stdout } = await pursuit(folder, "judge hedgehog --case sample --save all");
  assert.match(stdout, `saved: ${join("games/hedgehog-sample-AC-")}`);
  assert.match(stdout, /S \(moves\) +J \(ours\) +points.*\nsample +AC +(\d+) +\1 +10 /);
  assert.match(stdout, "a local reference");
});

test("a rejection explains itself as text, and its command reruns it from where it was typed", async () => {
  const program = 'console.error("\\x1b[2Joops"); console.log("0 0\\n1\\u00a02");';
  const folder = scratch({ "it's $(bad).js": program });
  const words = ["--dir", ROOT, "judge", "duck", "it's $(bad).js", "--start", "-5,7", "--time-limit", "5000"];
  const { status, stdout } = await run([...PNPM, ...words], { cwd: folder, env: CERTIFICATES });
  assert.is(status, 1);
  for (const part of [
    'PE: the row of shot 2 must be an integer, got "1\\xc2\\xa02"',
    "was at (-6, 8)",
    "judge   < -1 1",
    "\\x1b[2Joops",
  ]) {
    assert.match(stdout, part);
  }
  assert.not.match(stdout, "\x1b");
  const again = await rerun(stdout, folder);
  assert.match(again.stdout, "was at (-6, 8)");
  assert.match(again.stdout, "--time-limit 5000");
  assert.is(readdirSync(join(folder, "games")).length, 1);
});

test("a saved game has Kattis's form too, and its case reruns against another solution", async () => {
  const folder = scratch();
  const [{ saved }] = (await json(folder, "duck says-goodbye --case origin --interaction")).cases;
  assert.is(read(folder, saved.replace(".json", ".interaction")), ">0 0\n<0 0\n>done\n");
  writeFileSync(join(folder, "resaved.json"), `\uFEFF\r\n${read(folder, saved)}`, "utf16le");
  const { verdict, cases } = await json(folder, "duck --case resaved.json --save all --save-dir kept");
  assert.equal([verdict, cases[0].case, readdirSync(join(folder, "kept")).length], ["AC", "0 0", 1]);
  assert.match((await pursuit(folder, `judge thief --case ${saved}`)).stderr, "is a game of duck, not of thief");
});

test("the top verdict is the first rejection; quick rejections go on and a hang stops", async () => {
  const folder = scratch({ games: "in the way", "hang.js": "process.stdin.resume()", "bad.js": ")" });
  const partial = await json(folder, "duck misses-the-edge");
  assert.equal([partial.status, partial.verdict, partial.cases[0].verdict, partial.notRun], [1, "WA", "AC", []]);
  const hung = await json(folder, "duck hang.js --idle-limit 200");
  assert.equal([hung.verdict, hung.cases.length, hung.notRun.length], ["ILE", 1, 14]);
  const broken = await pursuit(folder, "judge duck bad.js");
  assert.is(broken.status, 1);
  assert.match(broken.stdout, /^bad\.js:1[\s\S]*\nCE: does not compile\n$/);
});

test("a thief's plan reads alike however it was saved", async () => {
  const pass = Array.from({ length: 998 }, (_, index) => `${index + 2}\t1 ${index + 2} 2 `);
  const plan = `\uFEFF${["1996", "", ...pass, ...pass.toReversed()].join("\r\n")}`;
  const folder = scratch({ "8.txt": plan, "16.TXT": Buffer.from(plan, "utf16le"), "short.txt": "1\n1 1 1 2" });
  for (const file of ["8.txt", "16.TXT"]) {
    const [{ verdict, moves, timeMs, memoryKb }] = (await json(folder, `thief ${file}`)).cases;
    assert.equal([verdict, moves, timeMs, memoryKb], ["AC", 1996, null, null]);
  }
  assert.match((await pursuit(folder, "judge thief short.txt")).stdout, /unknown[\s\S]*route: hour 1 at \(2, 1\)/);
});

test("--live shows the dialogue, and keeps it out of the JSON", async () => {
  const words = ["judge", "duck", "--case", "sample", "--live", "--json", "--", ...commandOf("print(2, 1)")];
  const { stdout, stderr } = await pursuit(scratch(), words);
  assert.is(JSON.parse(stdout).verdict, "AC");
  assert.match(stderr, "program > 2 1\njudge   < 0 0\n");
});

test("stderr shows among the moves, and is kept whole for accepted games too", async () => {
  const folder = scratch();
  const body = `print(0, 0); line(); complain(Array.from({ length: 2000 }, (_, index) => index + 1).join("\\n"));
    sleep(300); print(3, 2)`;
  const { stdout } = await pursuit(folder, [
    ..."judge duck --case sample --live --save-stderr --".split(" "),
    ...commandOf(body),
  ]);
  assert.match(stdout, /judge {3}< 1 1\nstderr {2}! 1\n[\s\S]*stderr {2}! 2000\nprogram > 3 2/);
  assert.is(read(folder, /saved: (.*-AC-.*\.stderr)/.exec(stdout)[1]).split("\n").length, 2001);
});

test("--case can be repeated, and the output limit has a flag", async () => {
  const words = "judge duck --json --case sample --case origin --keep-going --output-limit 2 --".split(" ");
  const { cases } = JSON.parse(
    (await pursuit(scratch(), [...words, ...commandOf('console.log(" \\n".repeat(2e6))')])).stdout,
  );
  assert.equal(
    cases.map(({ name }) => name),
    ["sample", "origin"],
  );
  assert.match(cases[1].message, "output limit of 2 MB");
});

testWith(["gcc", "sanitizers"], "--debug names a sanitizer's error and its line", async () => {
  const source = `#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words) {
#ifdef LOCAL
  int row, column, *cells = malloc(4 * count);
  if (puts("0 0"), fflush(stdout), scanf("%d %d", &row, &column) != 2) return 1;
  if (row) return cells[row + 1];
  printf("%d", 2147483647 + count);
#endif
}`;
  const { cases } = await json(scratch({ "a.c": source }), "duck a.c --debug --case sample --case origin");
  assert.equal(
    cases.map(({ verdict }) => verdict),
    ["RE", "RE"],
  );
  assert.match(cases[0].message, /^AddressSanitizer: heap-buffer-overflow at a\.c:7$/);
  assert.match(cases[1].message, /^signed integer overflow.* at a\.c:8$/);
});

test("cases are written out, read back, and never replace a user's file", async () => {
  const folder = scratch();
  for (const time of [1, 2]) assert.is((await pursuit(folder, "cases duck")).status, 0, `run ${time}`);
  assert.is(read(folder, "cases/duck/sample.in"), "2 1\n");
  assert.is((await json(folder, "duck --case cases/duck/adaptive-1.in")).cases[0].moves, 21);
  assert.match((await pursuit(folder, "cases duck --seed 2")).stderr, "already exists");
});

test("wrong usage is one message and exit code 2", async () => {
  const folder = scratch({ "bad.in": "1 x", plain: "", "huge.in": Buffer.alloc(33 << 20) });
  const calls = {
    "jugde duck": 'Did you mean "judge"',
    "--verison": 'Did you mean "--version"',
    bench: "works in a checkout",
    judge: "name a source, or a problem",
    "judge dukc": 'Did you mean "duck"',
    "judge duck --jsno": "Did you mean --json",
    "judge duck --case sampel": 'Did you mean "sample"',
    "judge duck --case bad.in": 'in "bad.in": the duck\'s column',
    [`judge duck --case ${IS_WINDOWS ? "huge.in" : "/dev/zero"}`]: "is larger than 32 MB",
    "judge duck --case sample --start 1,1": "give only one",
    "judge duck --board 2x2": "duck has no --board",
    "judge duck --time-limit 1s": "must be a whole number",
    "judge duck absent.cpp": '"absent.cpp": no such file',
    "judge hedgehog neerest": 'Did you mean "nearest"',
    "judge duck -- ./plain": "not executable",
    "judge duck -- absent-program": "no such program",
    "judge duck plain -- true": "not both",
    "judge duck --": "a command must follow",
  };
  for (const [words, message] of Object.entries(calls)) {
    const { status, stdout, stderr } = await pursuit(folder, words);
    assert.equal([status, stdout], [2, ""], words);
    assert.match(stderr, message);
    assert.not.match(stderr, /\n +at |internal error/);
  }
});

test("NO_COLOR and a closed pipe are respected", async () => {
  const words = "judge duck ours --case sample";
  assert.match((await pursuit(scratch(), words, { env: { FORCE_COLOR: "1" } })).stdout, "\x1b[32m");
  assert.not.match((await pursuit(scratch(), words, { env: { FORCE_COLOR: "1", NO_COLOR: "1" } })).stdout, "\x1b");
  const { child, done } = start([process.execPath, LAUNCHER, ...words.split(" "), "--live"], { cwd: scratch() });
  child.stdout.destroy();
  const { status, stderr } = await done;
  assert.equal([status, withoutNote(stderr)], [0, ""]);
});

for (const [signal, env, tools] of [
  ["SIGINT", {}, ["cc"]],
  ["SIGKILL", {}, ["cc"]],
  ["SIGKILL", { CC: "no-such-cc" }, []],
]) {
  testWith(
    ["linux", ...tools],
    `${signal} ${env.CC ? "without" : "with"} the supervisor leaves no process and no file`,
    async () => {
      const [cwd, TMPDIR, marker] = [scratch(), scratch(), `985.${process.pid}`];
      const words = ["judge", "duck", "--idle-limit", "99999", "--", "sh", "-c", "sleep $NAP & sleep $NAP"];
      const { child, done } = start([process.execPath, LAUNCHER, ...words], {
        cwd,
        env: { ...env, TMPDIR, NAP: marker },
      });
      await until(() => processesWith(marker).length === 2);
      child.kill(signal);
      await done;
      await until(() => processesWith(marker).length === 0);
      assert.equal([...readdirSync(cwd), ...readdirSync(TMPDIR).filter((name) => !name.startsWith("tsx-"))], []);
    },
  );
}

test("without a writable home, the cache is temporary", async () => {
  const [cwd, TMPDIR] = [scratch({ home: "a file" }), scratch()];
  const env = { TMPDIR, TEMP: TMPDIR, PURSUIT_CACHE: "", XDG_CACHE_HOME: join(cwd, "home") };
  assert.is((await pursuit(cwd, "judge duck --case sample", { env })).status, 0);
  assert.not.ok(readdirSync(TMPDIR).some((name) => name.startsWith("pursuit")));
});

testWith(["linux"], "Ctrl-C during a build leaves no draft in the cache", async () => {
  const [cwd, PURSUIT_CACHE, marker] = [scratch({ "a.cpp": "" }), scratch(), `984.${process.pid}`];
  writeFileSync(join(cwd, "slow"), `#!/bin/sh\nexec sleep ${marker}`, { mode: 0o755 });
  const { child, done } = start([process.execPath, LAUNCHER, "judge", "duck", "a.cpp"], {
    cwd,
    env: { PURSUIT_CACHE, CXX: "./slow" },
  });
  await until(() => processesWith(marker).length === 1);
  child.kill("SIGINT");
  await done;
  await until(() => processesWith(marker).length === 0);
  assert.not.match(readdirSync(PURSUIT_CACHE).join(), "draft");
});

testWith(["python3"], "an interactor's complaint that its input ended is put down to the program's exit", async () => {
  const interactor = (complaint) => `import sys\nprint(1, flush=True)\nsys.stdin.read()\nsys.exit("${complaint}")`;
  const programs = { "a.py": "input()", "eof.py": interactor("unexpected EOF"), "no.py": interactor("no") };
  const cwd = scratch({ "t/1.in": "", ...programs });
  const messages = { "eof.py": "the program exited early: unexpected EOF", "no.py": "no" };
  for (const [file, expected] of Object.entries(messages)) {
    const [{ verdict, message }] = (await json(cwd, `t a.py --interactor ${file} --protocol testlib`)).cases;
    assert.equal([verdict, message], ["WA", expected]);
  }
});

test.run();
