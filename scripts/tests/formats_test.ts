// Files of each format version, as they were first written. They must open in every later release: never regenerate them.
import { appendFileSync, cpSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { playInProcess, runBatch } from "@pursuit/interactors";
import { mergeResults } from "@pursuit/interactors/batch";
import { loadFolder } from "@pursuit/interactors/import";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ROOT } from "../../packages/interactors/toolchain/modules.mjs";
import { errorOf, pursuit, read, scratch, testWith } from "./_test_util.ts";

const folder = scratch();
cpSync(join(ROOT, "scripts/tests/testdata/version_1"), folder, { recursive: true });

/** What the files of release 0.2.0 were made from. */
const JUDGED = {
  "three.js": "console.log(3)\n",
  "own.ts": 'import { quote } from "pursuit/core";\nconsole.log(quote("0 0").slice(1, -1));\n',
  "plan.txt": "1\n1 1 2 1\n",
  "points.js": 'console.error("points 5"); process.exit(7);\n',
  "tests/1.in": "1 2\n",
  "tests/1.ans": "3\n",
  "tests/2.in": "2 2\n",
  "tests/2.ans": "4\n",
  "tokens/problem.yaml": "name: Tokens\ntype: scoring\n",
  "tokens/data/secret/1.in": "1 2\n",
  "tokens/data/secret/1.ans": "3\n",
  "custom/problem.yaml": "name: Custom\nvalidation: custom\n",
  "custom/output_validators/any.c": "int main(void) { return 42; }\n",
  "custom/data/secret/1.in": "1 2\n",
  "custom/data/secret/1.ans": "3\n",
};

const RELEASE = join(ROOT, "scripts/tests/testdata/release_0_2");

function enterRelease() {
  process.chdir(scratch(JUDGED));
  cpSync(RELEASE, ".", { recursive: true });
}

const linesOf = (name) => read(".", name).trim().split("\n").map(JSON.parse);

test("saved games replay, and their cases give the same dialogue and scene again", async () => {
  for (const problem of ["duck", "hedgehog", "thief"]) {
    const saved = JSON.parse(read(folder, `${problem}.json`));
    assert.is((await pursuit(folder, `replay ${problem}.json --force`)).status, 0);
    const moves = saved.dialogue.filter((line) => line[0] === ">").map((line) => line.slice(1));
    const words = [
      "judge",
      problem,
      "--case",
      `${problem}.json`,
      "--json",
      "--save",
      "all",
      "--",
      "echo",
      moves.join("\n"),
    ];
    const again = JSON.parse(read(folder, JSON.parse((await pursuit(folder, words)).stdout).cases[0].saved));
    // The thief may have several routes, and any one will do.
    const facts = ({ verdict, dialogue, scene }) => [verdict, dialogue, { ...scene, escape: scene.escape?.length }];
    assert.equal(facts(again), facts(saved));
  }
});

test("a results file is read whole, and its run can be resumed", async () => {
  const merged = JSON.parse((await pursuit(folder, "merge results.jsonl --json")).stdout);
  assert.equal(
    merged.overall.results.map(({ verdicts }) => verdicts),
    [{ AC: 3 }, { PE: 3 }],
  );
  const resumed = await pursuit(folder, "batch duck ours says-goodbye --games 3 --out results.jsonl --resume --json");
  assert.equal(JSON.parse(resumed.stdout).overall, merged.overall);
});

test("a results file of version 2 is read whole", async () => {
  const { ranking } = await mergeResults([join(ROOT, "scripts/tests/testdata/version_2/results.jsonl")], {});
  assert.equal(
    ranking.map(({ solution, accepted, firstFailure }) => [solution, accepted, firstFailure?.caseName]),
    [
      ["ours", 2, undefined],
      ["says-goodbye", 0, "sample"],
    ],
  );
});

test("a results file resumes only where it proves that nothing has changed, and is otherwise left alone", async () => {
  process.chdir(folder);
  writeFileSync("alone.js", "console.log('1 1')");
  writeFileSync("imports.ts", "import { shot } from './shot.ts'; console.log(shot)");
  writeFileSync("shot.ts", "export const shot = '0 0'");
  const resume = (file, solution, more) =>
    runBatch({ problem: "duck", solutions: [solution], games: 2, out: `results_${file}.jsonl`, resume: true, ...more });
  for (const [file, solution, message, more] of [
    ["alone", "alone.js", "the solutions were different"],
    ["imports", "imports.ts", "cannot show that all that imports.ts reads is unchanged"],
    ["command", "true", "cannot show that all that true reads is unchanged"],
    ["points", "nearest", "cannot show that our solver", { problem: "hedgehog", cases: { board: "2x2" } }],
  ]) {
    const before = read(folder, `results_${file}.jsonl`);
    assert.match(await errorOf(() => resume(file, solution, more)), message);
    assert.is(read(folder, `results_${file}.jsonl`), before);
    assert.is((await mergeResults([`results_${file}.jsonl`], {})).games, 1);
  }
  writeFileSync("alone.js", "console.log('0 0')");
  const stored = JSON.parse(read(folder, "results_alone.jsonl"));
  const { worstGames } = await resume("alone", "alone.js");
  assert.equal([worstGames.length, worstGames[0].timeMs, worstGames[0].version], [2, stored.timeMs, 2]);
});

test("every results file of every release is read whole", async () => {
  for (const release of ["version_1", "version_2", "release_0_2"]) {
    process.chdir(join(ROOT, "scripts/tests/testdata", release));
    for (const name of readdirSync(".").filter((name) => name.endsWith(".jsonl"))) {
      const out = join(scratch(), "out.jsonl");
      await mergeResults([name], { out });
      assert.equal(read("/", out).trim().split("\n").map(JSON.parse), linesOf(name), name);
    }
  }
  process.chdir(folder);
});

test("release 0.2.0's summary keeps its fields, and its saved games replay and are judged again", async () => {
  enterRelease();
  const within = (now, old) =>
    typeof old !== "object" || old === null
      ? now
      : Object.assign(
          Array.isArray(old) ? [] : {},
          ...Object.keys(old).map((key) => ({ [key]: within(now[key], old[key]) })),
        );
  const { rerun, savedGames, ...summary } = JSON.parse(read(".", "batch.json"));
  // An accepted test without a score is no longer a weak one.
  summary.ranking[0].weakGames.pop();
  assert.equal(within(await mergeResults(["tests.jsonl"], {}), summary), summary);
  for (const [file, words, verdict] of [
    ["duck.json", "duck says-goodbye", "PE"],
    ["test.json", "tests three.js", "WA"],
  ]) {
    assert.is((await pursuit(".", `replay ${file}`)).status, 0);
    const { cases } = JSON.parse((await pursuit(".", `judge ${words} --case ${file} --json`)).stdout);
    assert.equal([cases[0].case, cases[0].verdict], [JSON.parse(read(".", file)).case, verdict]);
  }
});

for (const [name, options, edited, tools = []] of [
  ["tests", {}, "tests/2.ans"],
  ["scored", { problem: "tests", checker: "points.js", scoring: "higher" }, "points.js"],
  ["tokens", {}, "tokens/data/secret/1.in"],
  ["custom", {}, "custom/output_validators/any.c", ["cc"]],
  ["duck", { games: 3 }, "own.ts"],
  ["thief", { games: 2 }, "plan.txt"],
]) {
  testWith(
    tools,
    `release 0.2.0's results of ${name} stand as a solution and resume, until ${edited} changes`,
    async () => {
      enterRelease();
      const out = `${name}.jsonl`;
      const old = linesOf(out);
      const solutions = [...new Set(old.map(({ solution }) => solution))];
      const batch = { problem: name, solutions, jobs: 1, ...options };
      // The games come out as they did, so what the migration takes to be unchanged is so.
      const seen = [];
      await runBatch({ ...batch, solutions: [...solutions, out], onRecord: (record) => seen.push(record) });
      const facts = (records) => records.map((record) => [record.case, record.verdict, record.moves, record.score]);
      assert.equal(facts(seen.filter(({ slot }) => slot < solutions.length)), facts(old));
      assert.equal(facts(seen.filter(({ slot }) => slot >= solutions.length)), facts(old));

      await runBatch({ ...batch, out, resume: true });
      const times = (records) => records.map(({ timeMs }) => timeMs);
      assert.equal(times(linesOf(out)), times(old));
      cpSync(join(RELEASE, out), out);
      appendFileSync(edited, "\n");
      assert.match(await errorOf(() => runBatch({ ...batch, out, resume: true })), "is from another run");
    },
  );
}

test("a result of release 0.2.0 is not taken where it would be another today", async () => {
  enterRelease();
  const refusal = (problem, out) => errorOf(() => runBatch({ problem, solutions: ["three.js"], out, resume: true }));
  assert.match(await refusal("thief", "duck.jsonl"), "the problem, the seed");
  assert.match(await refusal("tests", "scored.jsonl"), "its results have scores");
  writeFileSync("tests.jsonl", JSON.stringify({ ...linesOf("tests.jsonl")[0], memoryKb: 1025 * 1024 }));
  assert.match(await refusal("tests", "tests.jsonl"), "the limits were different");
});

test("a named horse and a seed keep meaning the same game", async () => {
  const hedgehog = await loadFolder("hedgehog");
  for (const [text, path] of Object.entries(JSON.parse(read(folder, "horses.json")))) {
    const { scene } = playInProcess(hedgehog, hedgehog.parseCase(text.split(" ")), hedgehog.strategies.snake);
    assert.is(scene.path, path, text);
  }
});

test.run();
