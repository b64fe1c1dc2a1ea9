// `runBatch` on a scored contest.
import { appendFileSync, existsSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { enter, outcomes, recordsOf, TESTER, VIS } from "../../../scripts/tests/_contest.ts";
import { errorOf, read, scratch, testWith } from "../../../scripts/tests/_test_util.ts";
import { mergeResults } from "../batch/mod.ts";
import { runBatch } from "./mod.ts";

test("the relative score keeps a small case from being drowned, and --relative ranks by it", async () => {
  enter({
    "large.js": "const most = +line(); print(most > 300 ? most : 30)",
    "small.js": "const most = +line(); print(most > 300 ? 100000 : most)",
  });
  const options = { ...VIS, solutions: ["large.js", "small.js"], out: "r.jsonl", report: "r.html" };
  const figures = ({ ranking }) => ranking.map(({ solution, relative }) => `${solution} ${relative}`);
  assert.equal(figures(await runBatch(options)), ["large.js 55", "small.js 90"]);
  assert.match(read(".", "r.html"), "90.00");
  const ranked = await mergeResults(["r.jsonl"], { relative: true, rankingCsv: "r.csv" });
  assert.equal(figures(ranked), ["small.js 90", "large.js 55"]);
  assert.match(read(".", "r.csv"), /,relative\n1,small.js,.*,90\n/);
  const lower = await runBatch({ ...VIS, solutions: options.solutions, scoring: "lower", relative: true });
  assert.equal(figures(lower), ["large.js 90", "small.js 55"]);
});

testWith(["cc"], "a source with arguments is a sweep, whose outputs and stderr are kept apart", async () => {
  const source = `#include <stdio.h>\n#include <stdlib.h>
int main(int count, char **words) { int most; scanf("%d", &most); printf("%d\\n", most - atoi(words[1])); fputs(words[1], stderr); }`;
  enter({}, { "a.c": source });
  const solutions = ["a.c 1", "a.c +1", "a.c 20"];
  const records = await recordsOf({ ...VIS, solutions, saveOutputs: "out", saveStderr: true, saveDir: "err" });
  assert.equal(outcomes(records), [124999, 124999, 124980, 299, 299, 280]);
  assert.equal([readdirSync("out"), read("out", "a.c_20/0001.txt").trim()], [["a.c_1", "a.c_1@2", "a.c_20"], "280"]);
  const logs = readdirSync("err/a.c_20");
  assert.equal([logs.length, read("err/a.c_20", logs[1])], [2, "20"]);
  assert.match(logs[1], /^in-0001-AC-\w+\.stderr$/);
});

test("saved outputs are whole, and replace only what Pursuit wrote", async () => {
  enter({ "long.js": 'print(7); console.log(Array.from({ length: 100000 }, (_, index) => index + 1).join("\\n"))' });
  const options = { ...VIS, solutions: ["long.js"], saveOutputs: "tools/out" };
  await runBatch(options);
  assert.match(read("tools/out", "0001.txt"), /^7\n1\n.*\n100000\n$/s);
  await runBatch({ ...TESTER, solutions: ["all.js"], saveOutputs: "tools/out" });
  assert.is(read("tools/out", "0000.txt"), "125000\n");
  appendFileSync("tools/out/0001.txt", "mine");
  assert.match(await errorOf(() => runBatch(options)), '0001.txt": it already exists');
  assert.is(read("tools/out", "0000.txt"), "125000\n");
  assert.match(await errorOf(() => runBatch({ ...options, saveOutputs: "tools/in", force: true })), "also uses it");
});

test("a generator gets the seeds 0, 1, 2, and outputs are named after them", async () => {
  enter({ "gen.js": "print(10 + +args[0])" });
  const options = { ...VIS, solutions: ["all.js"], generator: "gen.js", firstSeed: 0, games: 3, saveOutputs: "out" };
  const records = await recordsOf(options);
  assert.equal([outcomes(records), records[0].seed, read("out", "0002.txt")], [[10, 11, 12], 0, "12\n"]);
});

test("an earlier results file stands as a solution, unless the tests or the judging differ", async () => {
  enter();
  await runBatch({ ...VIS, solutions: ["./less.js 100"], out: "old.jsonl" });
  await runBatch({ ...VIS, solutions: ["all.js"], out: "part.jsonl", games: 1 });
  rmSync("less.js");
  const tool = read(".", "vis.js");
  rmSync("vis.js");
  writeFileSync("vis.js", tool, { mode: 0o755 });
  const moved = join(scratch(), "moved");
  const home = process.cwd();
  // Windows cannot move the current folder.
  process.chdir("..");
  renameSync(home, moved);
  process.chdir(moved);

  const options = { ...VIS, solutions: ["all.js", "old.jsonl"] };
  const { overall } = await runBatch({ ...options, report: "r.html" });
  const [{ solution, score, reading }] = overall.comparisons;
  assert.equal([solution, score, reading], ["old.jsonl", { games: 2, mean: -100, low: -100, high: -100 }, "worse"]);

  const refusal = (change) => errorOf(() => runBatch({ ...options, ...change }));
  const DIFFERENT = "cannot be compared with this run: the tests, the referee or the limits were different";
  assert.match(await refusal({ solutions: ["all.js", "part.jsonl"] }), "holds only 1 of this run's 2 tests");
  assert.match(await refusal({ out: "old.jsonl", force: true }), "also uses it");
  assert.match(await refusal({ scoring: undefined }), "its results have scores");
  assert.match(await refusal({ limits: { timeMs: 3000 } }), DIFFERENT);
  for (const file of ["vis.js", "tools/in/0001.txt"]) {
    const before = read(".", file);
    appendFileSync(file, "\n");
    assert.match(await refusal(), DIFFERENT);
    writeFileSync(file, before);
  }
});

test("a resumed run replaces its own report, but not one that was edited", async () => {
  enter();
  const options = { ...VIS, solutions: ["all.js"], out: "r.jsonl", report: "r.html", resume: true };
  await runBatch({ ...options, games: 1 });
  await runBatch(options);
  assert.match(read(".", "r.html"), "2 tests");
  appendFileSync("r.html", "my notes");
  assert.match(await errorOf(() => runBatch(options)), "already exists");
});

test("under a tester, a solution's exit code is its own, and it cannot give itself a score", async () => {
  enter({ "late.js": "print(line()); exit(3)" });
  const forgers = ["./say.js 'Score = 999'", "./say.js 'x<CR>Score = 999'", "./say.js 5"];
  const records = await recordsOf({ ...TESTER, games: 1, solutions: ["late.js", ...forgers] });
  assert.equal(outcomes(records), ["RE", "WA", "WA", 5]);
});

testWith(["shell"], "under a tester, a solution's crash, endless loop and idleness are its own", async () => {
  const scripts = {
    "crash.sh": "kill -SEGV $$",
    "spin.sh": "while :; do :; done",
    "idle.sh": "read most; read more",
  };
  enter({
    ...scripts,
    "talker.sh": `mkfifo back; exec 3<&0; read most
{ echo $most; cat back; } | "$@" | { read got; echo "Score = $got" >&2; echo > back; }`,
  });
  const options = { ...TESTER, games: 1, limits: { timeMs: 200, idleMs: 200 } };
  const records = await recordsOf({ ...options, solutions: ["crash.sh", "spin.sh"] });
  assert.equal(outcomes(records), ["RE", "TLE"]);
  assert.match(records[0].message, "SIGSEGV");
  assert.equal(outcomes(await recordsOf({ ...options, tester: "sh talker.sh", solutions: ["idle.sh"] })), ["ILE"]);
});

testWith(
  ["confinement"],
  "under a tester, a solution is confined, and is not charged for the tester's processes",
  async () => {
    enter({
      // The orphan takes more time than the solution may.
      "wasteful.sh": `( (ulimit -t 1; while :; do :; done) & ) | cat; exec "${process.execPath}" tester.js "$@"`,
    });
    writeFileSync("peek.sh", `#!/bin/sh\ncat '${join(process.cwd(), "tools/in/0001.txt")}' || echo 1\n`, {
      mode: 0o755,
    });
    const options = { ...TESTER, tester: "sh wasteful.sh", solutions: ["peek.sh"], games: 1, limits: { timeMs: 500 } };
    assert.equal(outcomes(await recordsOf(options)), [1]);
  },
);

const READ_JOB = 'const [job, n] = line().split(" ");';

test("a plain tester may start the solution several times, each in a new folder", async () => {
  enter({
    "twice.js": `const secret = line(), code = start(args, "encode " + secret + "\\n"); print("code", code);
if (start(args, "decode " + code + "\\n") !== secret) { print("ERROR: another number"); exit(1); }`,
    "varying.js": 'print(start(args, Math.random() + "\\n"), start(args, "1\\n"))',
    "right.js": `${READ_JOB} print(job === "encode" ? +n + 1 : n - 1)`,
    "cheat.js": `${READ_JOB} if (job === "encode") save("note", n); print(fs.existsSync("note") ? text("note") : 0)`,
    "second.js": `${READ_JOB} print(n); exit(job === "encode" ? 0 : 1)`,
    "first.js": `${READ_JOB} print(n); exit(job === "decode" ? 0 : 1)`,
  });
  const options = { problem: "tools/in", tester: "twice.js", protocol: "plain", games: 1, jobs: 1 };
  const records = await recordsOf({ ...options, solutions: ["right.js", "cheat.js", "first.js", "second.js"] });
  assert.equal([outcomes(records), records[1].message], [["AC", "WA", "RE", "RE"], "ERROR: another number"]);
  assert.match(
    await errorOf(() => runBatch({ ...options, tester: "varying.js", solutions: ["all.js"] })),
    "a fixed seed",
  );
  assert.not.ok(existsSync("note"));
});

test.run();
