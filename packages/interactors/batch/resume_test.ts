// A batch's work is never lost or mixed by interruptions, extensions, edits or a second run on the same file.
import { appendFileSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { commandOf, errorOf, has, IS_WINDOWS, isRunning, program, scratch, until } from "../_test_util.ts";
import { runBatch } from "../api/mod.ts";

const read = (folder, name) => readFileSync(join(folder, name), "utf8");
const untimed = (text) => text.replace(/"(timeMs|meanTimeMs|memoryKb)": ?[\d.e-]+/g, "");
const records = (folder, name) => read(folder, name).trim().split("\n").map(JSON.parse);

const COUNT_START = 'fs.appendFileSync("starts.log", "\\n"); const starts = text("starts.log").length;';
const EDIT_ITSELF = 'fs.appendFileSync(__filename, "\\n");';

/** Works in a new folder, so that names are as a user gives them. */
function enter(files) {
  process.chdir(scratch(files));
}

test("a large file with holes, out of order, resumes to the same result", async () => {
  const folder = scratch();
  const options = { problem: "duck", games: 2000, out: join(folder, "out.jsonl") };
  await runBatch(options);
  const whole = read(folder, "out.jsonl");
  const lines = whole.split("\n").filter((_, game) => game < 1500 || game % 7 !== 0);
  writeFileSync(options.out, [...lines.slice(0, 1000), ...lines.slice(1000).reverse()].join("\n"));
  const counts = [];
  await runBatch({ ...options, resume: true, onProgress: (played) => counts.push(played) });
  assert.equal([counts[0], counts.at(-1)], [1929, 2000]);
  assert.is(untimed(read(folder, "out.jsonl")), untimed(whole));
});

test("a finished run grows by games and solutions, playing only what is new", async () => {
  enter({ "count.js": program(`${COUNT_START} print(0, 0)`), "late.js": ")" });
  const options = { problem: "duck", jobs: 1, out: "out.jsonl", resume: true };
  const grown = { ...options, solutions: ["late.js", "ours", "node count.js"], games: 5 };
  await runBatch({ ...options, solutions: ["node count.js", "late.js"], games: 3 });
  writeFileSync("late.js", "console.log('0 0')");
  const counts = [];
  await runBatch({ ...grown, onProgress: (played) => counts.push(played) });
  assert.equal([counts[0], counts.at(-1), read(".", "starts.log").length], [3, 15, 5]);
  await runBatch({ ...grown, out: "fresh.jsonl" });
  const whole = read(".", "out.jsonl");
  assert.is(untimed(whole), untimed(read(".", "fresh.jsonl")));

  for (const [change, message] of [
    [{ games: 4 }, ": games must be at least 5"],
    [{ solutions: ["late.js", "node count.js"] }, "ours played in it, and is not named now"],
    [{ seed: 2 }, "the seed, the cases or the limits were different"],
    [{ limits: { timeMs: 999 } }, "the seed, the cases or the limits were different"],
    [{ shard: { index: 1, count: 2 } }, "the shard was different"],
  ]) {
    assert.match(await errorOf(() => runBatch({ ...grown, ...change })), message);
  }
  appendFileSync("count.js", "\n");
  assert.match(await errorOf(() => runBatch(grown)), "node count.js has changed since");
  assert.is(read(".", "out.jsonl"), whole);
});

test("an edit of a problem, or of the solver that gives its points, refuses a resume", async () => {
  const problem = `export const problem = {
    name: "fox", kind: "output-only", limits: { timeMs: 999, memoryMb: 9 }, solver: "solver.ts", points: () => 1,
    *referee() {}, parseCase: () => 0, formatCase: () => "", standardCases: () => ({}), randomCase: () => 0,
    strategies: { *idle() {} },
  };`;
  enter({ "fox/problem.ts": problem, "fox/solver.ts": "export function* solve() {}" });
  for (const file of ["solver", "problem"]) {
    const options = { problem: "fox", solutions: ["idle"], games: 1, out: file, resume: true };
    await runBatch(options);
    appendFileSync(`fox/${file}.ts`, "export const more = 1;");
    assert.match(await errorOf(() => runBatch(options)), "the problem, our solver, the seed");
  }
});

test("an edit during a batch stops it, and no later game is kept", async () => {
  enter({ "edits.js": program(`${COUNT_START} if (starts === 3) ${EDIT_ITSELF} print(0, 0)`) });
  const options = { problem: "duck", solutions: ["node edits.js"], jobs: 1, out: "out.jsonl" };
  assert.match(await errorOf(() => runBatch(options)), '"edits.js" changed during the run');
  assert.is(records(".", "out.jsonl").length, 2);
});

test("so does an edit of a checker or an interactor", async () => {
  for (const role of ["checker", "interactor"]) {
    enter({ "tests/1.in": "", "tests/2.in": "", "edits.js": program(`${COUNT_START} if (starts > 1) ${EDIT_ITSELF}`) });
    const options = {
      problem: "tests",
      solutions: [commandOf("")],
      [role]: "node edits.js",
      jobs: 1,
      out: "out.jsonl",
    };
    assert.match(
      await errorOf(() => runBatch({ ...options, trustExitCode: true })),
      '"edits.js" changed during the run',
    );
    assert.is(records(".", "out.jsonl").length, 1);
  }
});

/** A solution that hangs at its start of this number, under an idle limit that outlasts the test. */
function hangsAt(number) {
  const command = commandOf(
    `${COUNT_START} if (starts === ${number}) { save("hanging.log", process.pid); sleep(999000); } print(0, 0)`,
  );
  return {
    options: { problem: "duck", solutions: [command], limits: { idleMs: 3e6 }, jobs: 1 },
    isHanging: () => isRunning(join(process.cwd(), "hanging.log")),
  };
}

test("a second batch on one file is refused, by any path, and the first goes on", async () => {
  enter();
  // Where there are no links, a path may still be spelled in another letter case.
  const alias = has("links") ? "here/out.jsonl" : "OUT.jsonl";
  if (has("links")) symlinkSync(".", "here");
  const { options, isHanging } = hangsAt(2);
  const stop = new AbortController();
  const both = { ...options, games: 3, out: "out.jsonl", resume: true };
  const first = runBatch({ ...both, signal: stop.signal });
  await until(isHanging);
  assert.match(await errorOf(() => runBatch({ ...both, out: alias })), "another batch is writing it");
  stop.abort();
  assert.is((await first).complete, false);
  assert.equal([(await runBatch(both)).games, read(".", "starts.log").length], [3, 4]);
});

for (const [phase, number, more] of [
  ["a replay for the report", 2, { report: "report.html" }],
  ["shrinking", 3, { untilFail: true }],
]) {
  test(`a stop ends ${phase} without waiting for the idle limit, and keeps the result`, async () => {
    enter();
    const { options, isHanging } = hangsAt(number);
    const stop = new AbortController();
    const running = runBatch({ ...options, ...more, games: 1, cases: { start: "5,5" }, signal: stop.signal });
    await until(isHanging);
    stop.abort();
    const { complete, verdict, failure } = await running;
    assert.equal([complete, verdict], [true, "WA"]);
    assert.match(failure?.case ?? read(".", "report.html"), "5 5");
    await until(() => !isHanging());
  });
}

test("existing files are safe from a new run, and from resuming another", async () => {
  enter({ "notes.txt": "my notes", "a.js": "console.log('0 0')", "new.jsonl": '{"version":3}' });
  const options = { problem: "duck", solutions: ["a.js"], games: 1 };
  await runBatch({ ...options, out: "a.jsonl" });
  const before = read(".", "a.jsonl");
  writeFileSync("a.js", "console.log('1 1')");
  for (const [outputs, message] of [
    [{ out: "a.jsonl" }, "already exists; choose another name, or add force"],
    [{ csv: "notes.txt" }, "already exists"],
    [{ rankingCsv: "notes.txt" }, "already exists"],
    [{ out: "a.jsonl", resume: true }, "is from another run"],
    [{ out: "notes.txt", resume: true }, 'line 1 of "notes.txt" is not JSON'],
    [{ out: "new.jsonl", resume: true }, "has format version 3"],
    [{ out: "a.js", force: true }, "also uses it"],
    ...(IS_WINDOWS ? [[{ out: "A.JS", force: true }, "also uses it"]] : []),
    [{ out: "x", csv: "x" }, "also uses it"],
    [{ out: ".", force: true }, "not a plain file"],
    [{ out: "notes.txt/x" }, IS_WINDOWS ? "no such file or folder" : "not a folder"],
    [{ report: IS_WINDOWS ? "a|b/x" : "/proc/absent/x" }, "cannot write"],
  ]) {
    assert.match(await errorOf(() => runBatch({ ...options, ...outputs })), message);
  }
  assert.equal([read(".", "a.jsonl"), read(".", "notes.txt"), readdirSync(".").length], [before, "my notes", 4]);
});

test.run();
