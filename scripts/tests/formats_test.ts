// Files of each format version, as they were first written. They must open in every later release: never regenerate them.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { mergeResults } from "@pursuit/interactors/batch";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ROOT } from "../../packages/interactors/toolchain/modules.mjs";
import { commandOf, pursuit, read, scratch } from "./_test_util.ts";

const folder = scratch();
cpSync(join(ROOT, "scripts/tests/testdata/version_1"), folder, { recursive: true });

/** What the files of release 0.2.0 were made from. */
const JUDGED = {
  "three.js": "console.log(3)\n",
  "tests/1.in": "1 2\n",
  "tests/1.ans": "3\n",
  "tests/2.in": "2 2\n",
  "tests/2.ans": "4\n",
};

const RELEASE = join(ROOT, "scripts/tests/testdata/release_0_2");

function enterRelease() {
  process.chdir(scratch(JUDGED));
  cpSync(RELEASE, ".", { recursive: true });
}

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
      ...commandOf(`console.log(${JSON.stringify(moves.join("\n"))})`),
    ];
    const again = JSON.parse(read(folder, JSON.parse((await pursuit(folder, words)).stdout).cases[0].saved));
    // The thief may have several routes, and any one will do.
    const facts = ({ verdict, dialogue, scene }) => [verdict, dialogue, { ...scene, escape: scene.escape?.length }];
    assert.equal(facts(again), facts(saved));
  }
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

test.run();
