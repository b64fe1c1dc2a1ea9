// The exact value of a game on a small board, by iterative deepening with a memo. 4x4 takes a fraction of a second.
import type { Random } from "pursuit";
import { type Policy, seeking } from "./policy.ts";
import { ALL_STEPS, countBits, type Position } from "./position.ts";

/** A position must fit one small integer: a bit for each cell, and five for the hedgehog's cell. */
const MAX_CELLS = 25;

/** Returns a function that gives the moves left under optimal play by both sides, with the hedgehog to move. */
export function createMinimax(rows: number, columns: number): (position: Position) => number {
  if (rows * columns > MAX_CELLS) throw new RangeError(`${rows}x${columns} has more than ${MAX_CELLS} cells`);
  const cells = Array.from({ length: rows * columns }, (_, cell) => ({
    cell,
    x: cell % columns,
    y: Math.floor(cell / columns),
  }));
  const reach = cells.map((from) =>
    cells.filter(({ x, y }) => Math.abs(x - from.x) <= 1 && Math.abs(y - from.y) <= 1).map(({ cell }) => cell),
  );
  const shifts = ALL_STEPS.map(({ dx, dy }) => ({
    by: dy * columns + dx,
    survivors: cells
      .filter(({ x, y }) => x + dx >= 0 && x + dx < columns && y + dy >= 0 && y + dy < rows)
      .reduce((mask, { cell }) => mask | (1 << cell), 0),
  }));
  const tooFew = new Map<number, number>();
  const enough = new Map<number, number>();

  function winsWithin(possible: number, hedgehog: number, moves: number): boolean {
    if (possible === 0) return true;
    const key = (possible << 5) | hedgehog;
    if (moves < countBits(possible) || moves <= (tooFew.get(key) ?? 0)) return false;
    if (moves >= (enough.get(key) ?? Number.POSITIVE_INFINITY)) return true;
    const wins = reach[hedgehog].some((to) =>
      shifts.every(({ by, survivors }) => {
        const kept = possible & ~(1 << to) & survivors;
        return winsWithin(by < 0 ? kept >> -by : kept << by, to, moves - 1);
      }),
    );
    (wins ? enough : tooFew).set(key, moves);
    return wins;
  }

  return ({ lines, x, y }) => {
    const possible = lines.reduce((mask, line, row) => mask | (line << (row * columns)), 0);
    let moves = 0;
    while (!winsWithin(possible, y * columns + x, moves)) moves++;
    return moves;
  };
}

/** The last board's values are exact, so keeping them for its next game changes no step. */
let solved: { board: string; movesLeft: (position: Position) => number } | undefined;

/** The phantom that no hedgehog finds in fewer moves than the board's exact value. */
export function perfect(random: Random, rows: number, columns: number): Policy {
  const board = `${rows}x${columns}`;
  if (solved?.board !== board) solved = { board, movesLeft: createMinimax(rows, columns) };
  return seeking(solved.movesLeft)(random);
}
