// Loose enough for the noise of so few games. The benches have the real figures.
import { createRandom, playInProcess } from "@pursuit/interactors";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { beamCase, FAMILIES, HELD_OUT, problem, YARDSTICKS } from "../interactors/problems/hedgehog/mod.ts";
import { solve } from "./solve.ts";
import { advance, begin, choose } from "./state.ts";

function movesIn(gameCase, solver = solve) {
  const { verdict, message, moves } = playInProcess(problem, gameCase, solver);
  assert.is(verdict, "AC", message);
  return moves;
}

function meanMoves(horse, board, games, solver = solve) {
  const cases = Array.from({ length: games }, (_, game) => problem.randomCase(createRandom(3, game), { horse, board }));
  return cases.reduce((sum, gameCase) => sum + movesIn(gameCase, solver), 0) / games;
}

test("stays well ahead of the yardsticks on 30x30", () => {
  const ceilings = { "hidden-walk": 150, "hidden-gallop": 60, "hidden-flee": 50, "phantom-walk": 305 };
  for (const [horse, ceiling] of Object.entries(ceilings)) assert.ok(meanMoves(horse, "30x30", 80) < ceiling, horse);
  for (const horse of ["phantom-block", "phantom-gambit"]) assert.ok(meanMoves(horse, "30x30", 10) < 1100, horse);
});

test("on 12x20 it beats every yardstick against each family of phantoms that is not held out", () => {
  for (const family of Object.keys(FAMILIES).filter((name) => !HELD_OUT.includes(name))) {
    const [ours, ...others] = [solve, ...Object.values(YARDSTICKS)].map((solver) =>
      meanMoves(`phantom-${family}`, "12x20", 40, solver),
    );
    assert.ok(ours < Math.min(...others), `${family}: ${ours} against ${others}`);
  }
});

for (const board of ["2x30", "30x3", "5x6", "7x19", "12x12"]) {
  test(`on ${board} a beam of width 6 that knows the code forces under 2.5 moves a cell`, () => {
    const { rows, columns, start } = problem.randomCase(createRandom(4), { board });
    const longest = beamCase({ begin, choose, advance }, { rows, columns, start }, { width: 6, maxRoom: 2 });
    assert.ok(movesIn(longest) < 2.5 * rows * columns, `${movesIn(longest)} moves`);
  });
}

test.run();
