import { fileURLToPath } from "node:url";
import { createRandom, playInProcess } from "@pursuit/interactors";
import { loadFolder } from "@pursuit/interactors/import";
import { fileSolution, runSuite } from "@pursuit/interactors/judge";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { testWith } from "../interactors/_test_util.ts";
import { solve } from "./solve.ts";

const duck = await loadFolder("duck");
const cases = [
  ...Object.values(duck.standardCases(createRandom(1))),
  ...Array.from({ length: 400 }, (_, index) => duck.randomCase(createRandom(2, index), {})),
];

test("wins within 21 shots, and the adaptive duck forces all 21", () => {
  for (const gameCase of cases) {
    const { verdict, moves } = playInProcess(duck, gameCase, solve);
    assert.is(verdict, "AC");
    assert.ok("seed" in gameCase ? moves === 21 : moves <= 21, duck.formatCase(gameCase));
  }
});

/** A process starts slowly on Windows, so the cases are split to keep each test within its time. */
const CASES_PER_TEST = 100;

for (let first = 0; first < cases.length; first += CASES_PER_TEST) {
  const some = cases.slice(first, first + CASES_PER_TEST);
  testWith(["g++"], `the C++ port fires the very same shots, from case ${first}`, async () => {
    const port = await fileSolution(duck, fileURLToPath(new URL("main.cpp", import.meta.url)));
    const played = await runSuite(duck, port, some.entries(), { ...duck.limits, strict: true });
    assert.is(played.length, some.length);
    for (const {
      caseRun: { gameCase },
      game,
    } of played) {
      assert.is(game.verdict, "AC");
      assert.equal(game.dialogue, playInProcess(duck, gameCase, solve).dialogue);
    }
  });
}

test.run();
