import fc from "fast-check";
import * as assert from "uvu/assert";
import { createMinimax } from "../interactors/problems/hedgehog/minimax.ts";
import { firstOptimal } from "./exact.ts";
import {
  afterMove,
  afterStep,
  type Cell,
  type Fog,
  fullFog,
  inValley,
  isPossible,
  MOVES,
  STEPS,
  type Step,
  startsIn,
} from "./fog.ts";

/** Steps that are written as the letters R, D, L, U and ".". */
export const stepsOf = (letters: string): number[] => [...letters].map((letter) => "RDLU.".indexOf(letter));

export const SIDE = fc.oneof(fc.constantFrom(2, 3, 30), fc.integer({ min: 2, max: 30 }));

export function possibleCells(fog: Fog): Cell[] {
  return Array.from({ length: fog.rows * fog.columns }, (_, cell) => ({
    x: cell % fog.columns,
    y: Math.floor(cell / fog.columns),
  })).filter(({ x, y }) => isPossible(fog, x, y));
}

/** Any board, hedgehog and non-empty set of possible cells, after any steps. */
export const FOG: fc.Arbitrary<Fog> = fc
  .tuple(SIDE, SIDE)
  .chain(([rows, columns]) =>
    fc
      .tuple(
        fc.nat(columns - 1),
        fc.nat(rows - 1),
        fc.array(fc.oneof(fc.constant(0), fc.nat(2 ** columns - 1)), { minLength: rows, maxLength: rows }),
        fc.array(fc.constantFrom(...STEPS), { maxLength: 12 }),
      )
      .map(([x, y, lines, steps]) => steps.reduce<Fog>(afterStep, { ...fullFog(rows, columns, x, y), lines })),
  )
  .filter((fog) => possibleCells(fog).length > 0);

/** Tells apart the positions of one board of up to 32 cells. */
export function keyOf(fog: Fog): number {
  let key = 0;
  for (let row = 0; row < fog.rows; row++)
    key += startsIn(fog, row) * 2 ** ((row + fog.shiftY) * fog.columns + fog.shiftX);
  return 32 * key + fog.y * fog.columns + fog.x;
}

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
  if (fog.lines.every((_, row) => startsIn(fog, row) === 0)) return 0;
  const key = keyOf(fog);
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

/** Walks the whole game tree of each board with so many cells, and compares every start with the referee's minimax. */
export function expectOptimal(cells: number): void {
  for (let rows = 2; 2 * rows <= cells; rows++) {
    if (cells % rows !== 0) continue;
    const columns = cells / rows;
    const [value, known] = [createMinimax(rows, columns), new Map<number, number>()];
    for (let cell = 0; cell < cells; cell++) {
      const fog = fullFog(rows, columns, cell % columns, Math.floor(cell / columns));
      assert.is(worstCase(fog, known), value(fog), `${rows}x${columns} from cell ${cell}`);
    }
  }
}
