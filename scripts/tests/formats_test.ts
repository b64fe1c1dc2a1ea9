// Files of each format version, as they were first written. They must open in every later release: never regenerate them.
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { playInProcess, runBatch } from "@pursuit/interactors";
import { mergeResults } from "@pursuit/interactors/batch";
import { loadFolder } from "@pursuit/interactors/formats";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, pursuit, ROOT, read, scratch } from "./_test_util.ts";

const folder = scratch();
cpSync(join(ROOT, "scripts/tests/testdata/version_1"), folder, { recursive: true });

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

test("a named horse and a seed keep meaning the same game", async () => {
  const hedgehog = await loadFolder("hedgehog");
  for (const [text, path] of Object.entries(JSON.parse(read(folder, "horses.json")))) {
    const { scene } = playInProcess(hedgehog, hedgehog.parseCase(text.split(" ")), hedgehog.strategies.snake);
    assert.is(scene.path, path, text);
  }
});

test.run();
