import fc from "fast-check";
import { type Cell, type Fog, isPossible } from "./fog.ts";

export const SIDE = fc.oneof(fc.constantFrom(2, 3, 30), fc.integer({ min: 2, max: 30 }));

export function possibleCells(fog: Fog): Cell[] {
  return Array.from({ length: fog.rows * fog.columns }, (_, cell) => ({
    x: cell % fog.columns,
    y: Math.floor(cell / fog.columns),
  })).filter(({ x, y }) => isPossible(fog, x, y));
}

/** Any board, hedgehog and non-empty set of possible cells. */
export const FOG: fc.Arbitrary<Fog> = fc
  .tuple(SIDE, SIDE)
  .chain(([rows, columns]) =>
    fc.record({
      rows: fc.constant(rows),
      columns: fc.constant(columns),
      x: fc.nat(columns - 1),
      y: fc.nat(rows - 1),
      lines: fc.array(fc.oneof(fc.constant(0), fc.nat(2 ** columns - 1)), { minLength: rows, maxLength: rows }),
    }),
  )
  .filter(({ lines }) => lines.some((line) => line !== 0));
