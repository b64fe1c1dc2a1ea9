import { test } from "uvu";
import * as assert from "uvu/assert";
import { createMinimax } from "../interactors/problems/hedgehog/minimax.ts";
import { firstOptimal, MAX_EXACT_CELLS } from "./exact.ts";
import { afterMove, afterStep, countCells, type Fog, fullFog, inValley, MOVES, STEPS, type Step } from "./fog.ts";

/** Every move that some order of preference brings out. Those already found go last, so a new one would be chosen. */
function optimalMoves(fog: Fog): Step[] {
  const legal = MOVES.filter(({ dx, dy }) => inValley(fog, fog.x + dx, fog.y + dy));
  const found: Step[] = [];
  for (;;) {
    const move = firstOptimal(fog, [...legal.filter((move) => !found.includes(move)), ...found]);
    if (found.includes(move)) return found;
    found.push(move);
  }
}

/** The longest game over every step of the horse and every order in which the hedgehog may prefer its moves. */
function worstCase(fog: Fog, known: Map<number, number>): number {
  if (countCells(fog) === 0) return 0;
  const key = fog.lines.reduce((bits, line) => (bits << fog.columns) | line, fog.y * fog.columns + fog.x);
  const seen = known.get(key);
  if (seen !== undefined) return seen;
  // A position that comes round again would be an endless game.
  known.set(key, Infinity);
  let worst = 0;
  for (const move of optimalMoves(fog)) {
    const called = afterMove(fog, move);
    for (const step of STEPS) worst = Math.max(worst, 1 + worstCase(afterStep(called, step), known));
  }
  known.set(key, worst);
  return worst;
}

for (let rows = 2; 2 * rows <= MAX_EXACT_CELLS; rows++) {
  for (let columns = 2; rows * columns <= MAX_EXACT_CELLS; columns++) {
    test(`on ${rows}x${columns} the worst case from every start is the referee's exact value`, () => {
      const value = createMinimax(rows, columns);
      const known = new Map<number, number>();
      for (let cell = 0; cell < rows * columns; cell++) {
        const fog = fullFog(rows, columns, cell % columns, Math.floor(cell / columns));
        assert.is(worstCase(fog, known), value(fog));
      }
    });
  }
}

test.run();
