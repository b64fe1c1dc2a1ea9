// The loop of a scored contest, with small tools in the manner of AtCoder's and EGOI's.
import {
  appendFileSync,
  chmodSync,
  existsSync,
  readdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { runBatch } from "@pursuit/interactors";
import { mergeResults } from "@pursuit/interactors/batch";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ROOT } from "../../packages/interactors/toolchain/modules.mjs";
import { errorOf, pursuit, read, run, scratch, testWith } from "./_test_util.ts";

/** An answer is a number up to the input's, and is its own score. */
const SCRIPTS = {
  vis: `read most < "$1"; read got < "$2"; echo > vis.html
case $got in panic) echo "panicked at lib.rs" >&2; exit 101;; esac
if [ "$got" -le $most ]; then echo "Score = $got"; else echo "Score = 0"; echo "over $most"; fi`,
  // As AHC022's, it exits with 0 and gives no score on a wrong answer.
  tester: `read most; got=$(echo $most | "$@" | head -n 1); echo "$got"
case $got in panic) echo "panicked at lib.rs" >&2; exit 101;; esac
if [ "$got" -le $most ] 2>/dev/null; then echo "Score = $got" >&2; else printf 'bad answer: %s\\n' "$got" >&2; fi`,
  "all.sh": 'read most; echo $most; echo "saw $most" >&2',
  "less.sh": "read most; echo $((most - $1))",
  "say.sh": 'printf "$1\\n"; echo "Score = 999" >&2',
};
const INPUTS = { "tools/in/0000.txt": "125000\n", "tools/in/0001.txt": "300\n" };
const VIS = { problem: "tools/in", checker: "vis", protocol: "atcoder", scoring: "higher", jobs: 1 };
const TESTER = { problem: "tools/in", tester: "tester", scoring: "higher", jobs: 1 };
const FLAGS = "--checker vis --protocol atcoder --scoring higher".split(" ");

function enter(scripts = {}, files = {}) {
  const all = Object.entries({ ...SCRIPTS, ...scripts }).map(([name, text]) => [name, `#!/bin/sh\n${text}\n`]);
  process.chdir(scratch({ ...INPUTS, ...files, ...Object.fromEntries(all) }));
  for (const [name] of all) chmodSync(name, 0o755);
}

async function recordsOf(options) {
  const records = [];
  await runBatch({ ...options, onRecord: (record) => records.push(record) });
  return records;
}

const outcomes = (records) => records.map(({ verdict, score }) => score ?? verdict);

test("AtCoder's layout is scored, in the words of tests, and nothing is left behind", async () => {
  enter({}, { "tools/out/0000.txt": "an old output" });
  const before = readdirSync(".");
  const { status, stdout, stderr } = await pursuit(".", ["batch", "tools/in", "./say.sh 400", ...FLAGS]);
  assert.equal([status, stderr, readdirSync(".")], [1, "", before]);
  assert.match(
    stdout,
    /1 AC, 1 WA +400 .*\n\n.*\n.* rejected in 1 of 2 tests\.\n {2}WA in test 0001: over 300\nrerun: /s,
  );
  assert.not.match(stdout, /game|opponent|seed/);
  const unscored = await pursuit(".", ["batch", "tools/in", "all.sh", "--relative", ...FLAGS.slice(0, 4)]);
  assert.match(unscored.stderr, /count only with --scoring.*\n.*no relative score without scores/);
});

test("the relative score keeps a small case from being drowned, and --relative ranks by it", async () => {
  enter({
    "large.sh": "read most; echo $((most > 300 ? most : 30))",
    "small.sh": "read m; echo $((m > 300 ? 100000 : m))",
  });
  const options = { ...VIS, solutions: ["large.sh", "small.sh"], out: "r.jsonl", report: "r.html" };
  const figures = ({ ranking }) => ranking.map(({ solution, relative }) => `${solution} ${relative}`);
  assert.equal(figures(await runBatch(options)), ["large.sh 55", "small.sh 90"]);
  assert.match(read(".", "r.html"), "90.00");
  const ranked = await mergeResults(["r.jsonl"], { relative: true, rankingCsv: "r.csv" });
  assert.equal(figures(ranked), ["small.sh 90", "large.sh 55"]);
  assert.match(read(".", "r.csv"), /,relative\n1,small.sh,.*,90\n/);
  const lower = await runBatch({ ...VIS, solutions: options.solutions, scoring: "lower", relative: true });
  assert.equal(figures(lower), ["large.sh 90", "small.sh 55"]);
});

testWith(["cc"], "a source with arguments is a sweep, whose outputs and stderr are kept apart", async () => {
  const source = `#include <stdio.h>\n#include <stdlib.h>
int main(int count, char **words) { int most; scanf("%d", &most); printf("%d\\n", most - atoi(words[1])); fputs(words[1], stderr); }`;
  enter({}, { "a.c": source });
  const solutions = ["a.c 1", "a.c +1", "a.c 20"];
  const records = await recordsOf({ ...VIS, solutions, saveOutputs: "out", saveStderr: true, saveDir: "err" });
  assert.equal(outcomes(records), [124999, 124999, 124980, 299, 299, 280]);
  assert.equal([readdirSync("out"), read("out", "a.c_20/0001.txt")], [["a.c_1", "a.c_1@2", "a.c_20"], "280\n"]);
  const logs = readdirSync("err/a.c_20");
  assert.equal([logs.length, read("err/a.c_20", logs[1])], [2, "20"]);
  assert.match(logs[1], /^in-0001-AC-\w+\.stderr$/);
});

test("saved outputs are whole, and replace only what Pursuit wrote", async () => {
  enter({ "long.sh": "echo 7; seq 100000" });
  const options = { ...VIS, solutions: ["long.sh"], saveOutputs: "tools/out" };
  await runBatch(options);
  assert.match(read("tools/out", "0001.txt"), /^7\n1\n.*\n100000\n$/s);
  await runBatch({ ...TESTER, solutions: ["all.sh"], saveOutputs: "tools/out" });
  assert.is(read("tools/out", "0000.txt"), "125000\n");
  appendFileSync("tools/out/0001.txt", "mine");
  assert.match(await errorOf(() => runBatch(options)), '0001.txt": it already exists');
  assert.is(read("tools/out", "0000.txt"), "125000\n");
  assert.match(await errorOf(() => runBatch({ ...options, saveOutputs: "tools/in", force: true })), "also uses it");
});

test("a generator gets the seeds 0, 1, 2, and outputs are named after them", async () => {
  enter({ "gen.sh": "echo $((10 + $1))" });
  const options = { ...VIS, solutions: ["all.sh"], generator: "gen.sh", firstSeed: 0, games: 3, saveOutputs: "out" };
  const records = await recordsOf(options);
  assert.equal([outcomes(records), records[0].seed, read("out", "0002.txt")], [[10, 11, 12], 0, "12\n"]);
});

test("an earlier results file stands as a solution, unless the tests or the judging differ", async () => {
  enter();
  await runBatch({ ...VIS, solutions: ["./less.sh 100"], out: "old.jsonl" });
  await runBatch({ ...VIS, solutions: ["all.sh"], out: "part.jsonl", games: 1 });
  rmSync("less.sh");
  const tool = read(".", "vis");
  rmSync("vis");
  writeFileSync("vis", tool, { mode: 0o755 });
  const moved = join(scratch(), "moved");
  renameSync(process.cwd(), moved);
  process.chdir(moved);

  const options = { ...VIS, solutions: ["all.sh", "old.jsonl"] };
  const { overall } = await runBatch({ ...options, report: "r.html" });
  const [{ solution, score, reading }] = overall.comparisons;
  assert.equal([solution, score, reading], ["old.jsonl", { games: 2, mean: -100, low: -100, high: -100 }, "worse"]);

  const refusal = (change) => errorOf(() => runBatch({ ...options, ...change }));
  const DIFFERENT = "cannot be compared with this run: the tests, the referee or the limits were different";
  assert.match(await refusal({ solutions: ["all.sh", "part.jsonl"] }), "holds only 1 of this run's 2 tests");
  assert.match(await refusal({ out: "old.jsonl", force: true }), "also uses it");
  assert.match(await refusal({ scoring: undefined }), "its results have scores");
  assert.match(await refusal({ limits: { timeMs: 3000 } }), DIFFERENT);
  for (const file of ["vis", "tools/in/0001.txt"]) {
    const before = read(".", file);
    appendFileSync(file, "\n");
    assert.match(await refusal(), DIFFERENT);
    writeFileSync(file, before);
  }
});

test("a resumed run replaces its own report, but not one that was edited", async () => {
  enter();
  const options = { ...VIS, solutions: ["all.sh"], out: "r.jsonl", report: "r.html", resume: true };
  await runBatch({ ...options, games: 1 });
  await runBatch(options);
  assert.match(read(".", "r.html"), "2 tests");
  appendFileSync("r.html", "my notes");
  assert.match(await errorOf(() => runBatch(options)), "already exists");
});

test("a tool's crash is a fault of the judge, which costs the other solutions nothing", async () => {
  enter({ "sometimes.sh": "read most; [ $most = 300 ] && echo panic || echo 1" }, { "tools/in/0002.txt": "9\n" });
  const words = ["batch", "tools/in", "./say.sh panic", "all.sh", "--out", "r.jsonl", ...FLAGS];
  const { status, stdout, stderr } = await pursuit(".", words);
  assert.is(status, 2);
  assert.match(stdout, /all.sh +3\/3 .*\n.* JE in test 0000: not judged: the checker/);
  assert.match(stderr, /the checker exited with code 101 on 0000: a fault of the judge.*\n +panicked at lib.rs/);
  assert.is((await runBatch({ ...VIS, solutions: ["all.sh", "r.jsonl"] })).verdict, "JE");
  const fault = (more) => errorOf(() => runBatch({ ...TESTER, solutions: ["./say.sh panic"], ...more }));
  assert.match(await fault(), /^the tester exited with code 101 on 0000: a fault of the judge/);
  const seen = [];
  await fault({ solutions: ["sometimes.sh"], onRecord: (record) => seen.push(record) });
  assert.equal(outcomes(seen), [1, "JE", 1]);
  assert.match(await fault({ tester: "sh -c 'echo Usage >&2'" }), /the tester never started the solution.*\n +Usage/);
});

test("under a tester, a solution's failures are its own, and it cannot give itself a score", async () => {
  const scripts = {
    "crash.sh": "kill -SEGV $$",
    "late.sh": "read most; echo $most; exit 3",
    "spin.sh": "while :; do :; done",
    "idle.sh": "read most; read more",
  };
  enter({
    ...scripts,
    talker: `mkfifo back; exec 3<&0; read most
{ echo $most; cat back; } | "$@" | { read got; echo "Score = $got" >&2; echo > back; }`,
  });
  const options = { ...TESTER, games: 1, limits: { timeMs: 200, idleMs: 200 } };
  const forgers = ["./say.sh 'Score = 999'", "./say.sh 'x\\rScore = 999'", "./say.sh 5"];
  const records = await recordsOf({ ...options, solutions: ["crash.sh", "late.sh", "spin.sh", ...forgers] });
  assert.equal(outcomes(records), ["RE", "RE", "TLE", "WA", "WA", 5]);
  assert.match(records[0].message, "SIGSEGV");
  assert.equal(outcomes(await recordsOf({ ...options, tester: "sh talker", solutions: ["idle.sh"] })), ["ILE"]);
});

test("under a tester, a solution is confined, and is not charged for the tester's processes", async () => {
  enter({
    // The orphan takes more time than the solution may.
    wasteful: `( (ulimit -t 1; while :; do :; done) & ) | cat; exec ./tester "$@"`,
  });
  writeFileSync("peek.sh", `#!/bin/sh\ncat '${join(process.cwd(), "tools/in/0001.txt")}' || echo 1\n`, { mode: 0o755 });
  const options = { ...TESTER, tester: "sh wasteful", solutions: ["peek.sh"], games: 1, limits: { timeMs: 500 } };
  assert.equal(outcomes(await recordsOf(options)), [1]);
});

test("a plain tester may start the solution several times, each in a new folder", async () => {
  enter({
    twice: `read secret; code=$(echo encode $secret | "$@"); echo "code $code"
[ "$(echo decode $code | "$@")" = $secret ] || { echo "ERROR: another number"; exit 1; }`,
    varying: 'echo $$ | "$@"; echo 1 | "$@"',
    "right.sh": "read job n; [ $job = encode ] && echo $((n + 1)) || echo $((n - 1))",
    "cheat.sh": "read job n; [ $job = encode ] && echo $n > note; cat note; echo 0",
    "second.sh": "read job n; echo $n; [ $job = encode ]",
    "first.sh": "read job n; echo $n; [ $job = decode ]",
  });
  const options = { problem: "tools/in", tester: "twice", protocol: "plain", games: 1, jobs: 1 };
  const records = await recordsOf({ ...options, solutions: ["right.sh", "cheat.sh", "first.sh", "second.sh"] });
  assert.equal([outcomes(records), records[1].message], [["AC", "WA", "RE", "RE"], "ERROR: another number"]);
  assert.match(await errorOf(() => runBatch({ ...options, tester: "varying", solutions: ["all.sh"] })), "a fixed seed");
  assert.not.ok(existsSync("note"));
});

testWith(["g++"], "the manual's script tunes a parameter", async () => {
  const source = `#include <cstdio>\n#include <cstdlib>
int main(int, char **words) { int most; scanf("%d", &most); printf("%d\\n", most - abs(atoi(words[1]) - 100)); }`;
  const [, script] = /```js\n(.*?)```/s.exec(read(ROOT, "docs/batches.md"));
  enter({}, { "a.cpp": source, "tune.mjs": script, "node_modules/.keep": "" });
  symlinkSync(ROOT, "node_modules/pursuit");
  const { stdout, all } = await run([process.execPath, join(ROOT, "node_modules/zx/build/cli.js"), "tune.mjs"]);
  assert.is(stdout, "a.cpp 100: 100.0\na.cpp 30: 88.3\na.cpp 300: 66.6\n", all);
});

test.run();
