import { appendFileSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  LAUNCHER,
  processesWith,
  program,
  pursuit,
  read,
  scratch,
  start,
  testWith,
  until,
  withoutNote,
} from "./_test_util.ts";

const INPUT = 'require("fs").readFileSync(0, "utf8")';
const ECHO = `process.stdout.write(${INPUT});`;
const FILES = 'require("fs").copyFileSync("input.txt", "output.txt");';
const pair = (name, input, answer = input) => ({ [`${name}.in`]: input, [`${name}.ans`]: answer });
const judged = async (folder, words) => JSON.parse((await pursuit(folder, `judge --json ${words}`)).stdout);
const namesOf = ({ cases }) => cases.map(({ name }) => name);

test("a source alone finds its own tests, and so does a command", async () => {
  const tests = {
    ...pair("a1", "1"),
    ...pair("b1", "1", "2"),
    ...pair("tests/a/1", "1"),
    ...pair("tests/b/1", "1", "2"),
  };
  const folder = scratch({ "a.js": ECHO, "b.js": "", ...tests, ...pair("other/1", "1"), 1000: "\x7fELF" });
  const { stdout, stderr } = await pursuit(folder, "judge a.js --json");
  assert.equal(namesOf(JSON.parse(stdout)), ["a1", "tests/a/1"]);
  assert.match(stderr, 'other sources are left out: "b1", "tests/b/1"');
  assert.is((await judged(scratch({ ...pair("test/1", "1"), "a.js": ECHO }), "-- node a.js")).verdict, "AC");
  assert.match((await pursuit(folder, "judge c.js")).stderr, 'cannot read "c.js"');
  const bare = scratch({ "a.js": ECHO, "big.data": "77" });
  assert.match((await pursuit(bare, "judge a.js")).stderr, "there are no tests beside a.js");
  assert.match((await pursuit(bare, "judge a.js --case big.data")).stdout, /output:\n +77\n/);
});

test("an input without an answer shows its output and blocks no test; a sample shows its stderr", async () => {
  const source = `const text = ${INPUT}; console.error("saw", text); console.log(text); while (text === "hang");`;
  const folder = scratch({ "a.js": source, "0.in": "seven", "00.in": "hang", ...pair("1", "one") });
  const { stdout } = await pursuit(folder, "judge a.js --case 0 --case 1");
  assert.match(stdout, /1: stderr\n {2}saw one\n/);
  assert.match(
    stdout,
    /0: NC: not checked[\s\S]*output:\n +seven\n[\s\S]*AC: 1 of 1 test accepted; 1 test not checked/,
  );
  const { cases } = await judged(folder, "a.js --case 00 --case 1 --time-limit 400");
  assert.equal(
    cases.map(({ verdict }) => verdict),
    ["AC", "TLE"],
  );
});

test("a wrong answer shows the input and both sides of the difference, wherever it is, and saves nothing", async () => {
  const lines = Array.from({ length: 5000 }, (_, index) => `${index + 1} x\n`).join("");
  const tests = { ...pair("1", lines, lines.replace("4000 x", "4000 Да")), ...pair("2", "1\n", "1\n2\n") };
  const folder = scratch({ "a.js": ECHO, ...tests });
  const { status, stdout } = await pursuit(folder, "judge a.js", { env: { FORCE_COLOR: "1" } });
  assert.is(status, 1);
  assert.match(stdout, /input:\n +1 x\n[\s\S]* 3999 \| 3999 x\n/);
  for (const marked of ["4000 \x1b[32mДа\x1b[39m", "4000 \x1b[31mx\x1b[39m", "1 | 1 \x1b[31m(the end)"])
    assert.match(stdout, marked);
  assert.not.match(stdout.replace(/rerun.*/, ""), /game|opponent|seed/);
  assert.not(existsSync(join(folder, "games")));
});

test("letter case and close numbers are named, and their flags are typed once", async () => {
  const tests = { ...pair("tests/1", "Yes", "YES"), ...pair("tests/2", "0.3333334", "0.333333") };
  const folder = scratch({ "a.js": ECHO, "no.js": "process.exit(1)", ...tests });
  assert.match((await pursuit(folder, "judge a.js")).stdout, /--ignore-case accepts[\s\S]*--tolerance 1e-6 accepts/);
  assert.is(
    (await pursuit(folder, "judge a.js --ignore-case --tolerance 1e-6 --time-limit 3000 --remember")).status,
    0,
  );
  const limits = { timeMs: 3000 };
  assert.equal(JSON.parse(read(folder, "tests/pursuit.json")), {
    version: 1,
    tolerance: 1e-6,
    ignoreCase: true,
    limits,
  });
  assert.match((await pursuit(folder, "judge tests a.js")).stdout, /3000 ms[\s\S]*AC: 2 of 2/);
  assert.match(
    (await pursuit(folder, "judge a.js --checker no.js --remember")).stdout,
    /output:\n +Yes\n +answer:\n +YES/,
  );
  assert.equal(JSON.parse(read(folder, "tests/pursuit.json")), { version: 1, checker: "../no.js", limits });
  const errors = {
    "{}": 'lacks "version": 1',
    '{"version":2}': "version 2",
    '{"version":1,"cheker":""}': '"checker"?',
  };
  for (const [text, error] of Object.entries(errors)) {
    writeFileSync(join(folder, "tests/pursuit.json"), text);
    assert.match((await pursuit(folder, "judge a.js")).stderr, error);
  }
});

test("a picture on one line is wrong until --compare says otherwise, which is remembered", async () => {
  const folder = scratch({ "a.js": ECHO, ...pair("1", "* ***\n", " *\r\n***\r\n") });
  assert.match((await pursuit(folder, "judge a.js")).stdout, "WA: layout differs on line 1");
  assert.is((await judged(folder, "a.js --compare tokens --remember")).verdict, "AC");
  assert.equal(JSON.parse(read(folder, "pursuit.json")), { version: 1, compare: "tokens" });
  assert.is((await judged(folder, "a.js")).verdict, "AC");
  assert.match(
    (await pursuit(folder, "judge a.js --compare lines --checker a.js")).stderr,
    "--compare is for comparing",
  );
});

test("a program that opens input.txt gets a hint of the flags that judge and run it", async () => {
  const folder = scratch({ "a.js": FILES, ...pair("1", "5\r\n", "\ufeff5") });
  const flags = "--input-file input.txt --output-file output.txt";
  assert.match((await pursuit(folder, "judge a.js")).stdout, `add ${flags}`);
  assert.match((await pursuit(folder, "run a.js")).stderr, `add ${flags}`);
  assert.is((await pursuit(folder, `judge a.js ${flags} --remember`)).status, 0);
  assert.is((await pursuit(folder, "run a.js", { input: "typed" })).stdout, "typed");
  assert.equal(readdirSync(folder).sort(), ["1.ans", "1.in", "a.js", "pursuit.json"]);
});

testWith(["g++"], "a warning is shown once, and a local freopen brings no hint", async () => {
  const source = `#include <cstdio>\nint f(int a) { if (a) return 1; }\nint main() {
#ifndef ONLINE_JUDGE\n freopen("input.txt", "r", stdin);\n#endif\n puts("1"); }`;
  const folder = scratch({ "a.cpp": source, ...pair("1", "1"), ...pair("2", "2") });
  const { all } = await pursuit(folder, "judge a.cpp");
  assert.is(all.match(/warning: control reaches end/g).length, 1);
  assert.match(all, "WA: 1 of 2");
  assert.not.match(all, "hint");
});

test("run passes on its input, output and arguments, and exits with 1 on a failure", async () => {
  const source = `console.log(${INPUT}, ...process.argv.slice(2)); process.exitCode = process.argv.length - 2;`;
  const folder = scratch({ "a.js": source, "bad.js": "(" });
  const [plain, failed, broken] = await Promise.all(
    ["a.js", "a.js -- -n 7 8", "bad.js"].map((words) => pursuit(folder, `run ${words}`, { input: "in" })),
  );
  assert.equal([plain.status, plain.stdout], [0, "in\n"]);
  assert.equal(
    [failed.status, failed.stdout, withoutNote(failed.stderr).split("\n")[0]],
    [1, "in -n 7 8\n", "RE: exited with code 3"],
  );
  assert.equal([broken.status, broken.stdout], [1, ""]);
  assert.match(broken.stderr, /CE: does not compile\n$/);
});

testWith(["script", "linux"], "run has the terminal, and Ctrl-C ends the program", async () => {
  const source =
    'console.log("terminal", process.stdin.isTTY); process.stdin.on("data", (line) => console.log("got " + line));';
  const command = `exec "${process.execPath}" "${LAUNCHER}" run a.js 5f2c${process.pid}`;
  const { child, output, done } = start(["script", "-qec", command, "/dev/null"], { cwd: scratch({ "a.js": source }) });
  for (const [shown, typed] of Object.entries({ "terminal true": "hello\n", "got hello": "\x03" })) {
    await until(() => output.stdout.includes(shown));
    child.stdin.write(typed);
  }
  assert.is((await done).status, 130);
  await until(() => processesWith(`5f2c${process.pid}`).length === 0);
});

testWith(["gcc"], "a stress test takes --debug, and keeps the smallest failing input", async () => {
  const folder = scratch({
    "gen.js": program("for (let n = 1; n <= (args[0] === '3' ? 2 : 9); n++) print(n)"),
    "cat.js": ECHO,
    "a.c":
      "#include <stdio.h>\nint main() {\n#ifndef LOCAL\n for (int c; (c = getchar()) > 0; ) putchar(c);\n#endif\n}",
  });
  const words = "batch . a.c --reference cat.js --first-seed 0 --games 2 --until-fail --debug --generator".split(" ");
  assert.is((await pursuit(folder, [...words, "gen.js"])).status, 1);
  assert.equal([read(folder, "seed-3.in"), read(folder, "seed-3.ans")], ["1\n2\n", "1\n2\n"]);
  assert.not(existsSync(join(folder, "games")));
});

test("--watch judges again when the source is mended or a test is added", async () => {
  const folder = scratch({ "a.js": "(", ...pair("1", "1") });
  const { child, output } = start([process.execPath, LAUNCHER, "judge", "a.js", "--watch"], { cwd: folder });
  const shows = (text) => until(() => output.stdout.includes(text) || child.exitCode !== null);
  try {
    await shows("CE: does not compile");
    writeFileSync(join(folder, "a.js"), ECHO);
    await shows("AC: 1 of 1");
    writeFileSync(join(folder, "2.in"), "2");
    await shows("1 test not checked");
    assert.is(child.exitCode, null);
  } finally {
    child.kill();
  }
});

test("help has the options of the problem at hand", async () => {
  const folder = scratch(pair("1", "1"));
  const [tests, duck] = await Promise.all([".", "duck"].map((place) => pursuit(folder, `judge ${place} --help`)));
  const has = ({ stdout }) => ["--tolerance", "--duck", "--horse"].map((flag) => stdout.includes(flag));
  assert.equal(
    [has(tests), has(duck)],
    [
      [true, false, false],
      [false, true, false],
    ],
  );
});

test("replay.html is replaced until it is edited", async () => {
  const folder = scratch({ "a.js": ECHO, ...pair("1", "1") });
  for (const words of ["replay a.js", "replay thief"]) assert.is((await pursuit(folder, words)).status, 0);
  appendFileSync(join(folder, "replay.html"), "mine");
  assert.match((await pursuit(folder, "replay thief")).stderr, "it already exists");
});

test.run();
