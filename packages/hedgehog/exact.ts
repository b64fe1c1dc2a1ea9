// Perfect play on small boards, by iterative deepening. The memo has cells * 2^cells entries, of which a 4x4 game
// fills about a fifth.
import { countBits, type Fog, fullFog, inValley, MOVES, STEPS, type Step } from "./fog.ts";

export const MAX_EXACT_CELLS = 16;

/** Whether the hedgehog, on landing in `cell` and calling, is sure of the horse within `moves` further moves. */
type Oracle = (possible: number, cell: number, moves: number) => boolean;

/** By board. They hold only proven facts, so what an earlier game left there saves time and changes no move. */
const oracles = new Map<string, Oracle>();

/** Cells are numbered in reading order, and a set of cells is a bit mask. */
function createOracle(rows: number, columns: number): Oracle {
  const valley = fullFog(rows, columns, 0, 0);
  const cells = Array.from({ length: rows * columns }, (_, cell) => cell);
  const allows = (cell: number, { dx, dy }: Step): boolean =>
    inValley(valley, (cell % columns) + dx, Math.floor(cell / columns) + dy);
  const offset = ({ dx, dy }: Step): number => dy * columns + dx;
  const reach = cells.map((cell) => MOVES.filter((move) => allows(cell, move)).map((move) => cell + offset(move)));
  const shifts = STEPS.map(offset);
  const survivors = STEPS.map((step) => cells.reduce((mask, cell) => mask | (Number(allows(cell, step)) << cell), 0));
  const tooFew = new Uint8Array(cells.length << cells.length);
  const enough = new Uint8Array(cells.length << cells.length);

  function winsAfterCall(possible: number, cell: number, moves: number): boolean {
    for (let step = 0; step < shifts.length; step++) {
      const kept = possible & ~(1 << cell) & survivors[step];
      if (!wins(shifts[step] < 0 ? kept >> -shifts[step] : kept << shifts[step], cell, moves)) return false;
    }
    return true;
  }

  function wins(possible: number, cell: number, moves: number): boolean {
    if (possible === 0) return true;
    const key = possible * cells.length + cell;
    if (moves < countBits(possible) || moves <= tooFew[key]) return false;
    if (enough[key] !== 0 && moves >= enough[key]) return true;
    let won = false;
    for (let index = 0; index < reach[cell].length && !won; index++) {
      won = winsAfterCall(possible, reach[cell][index], moves - 1);
    }
    (won ? enough : tooFew)[key] = moves;
    return won;
  }

  return winsAfterCall;
}

/** The first of `moves`, which are all the legal ones, that has the shortest worst case. */
export function firstPerfect({ rows, columns, x, y, lines }: Fog, moves: readonly Step[]): Step {
  const board = `${rows}x${columns}`;
  const oracle = oracles.get(board) ?? createOracle(rows, columns);
  oracles.set(board, oracle);
  const possible = lines.reduce((mask, line, row) => mask | (line << (row * columns)), 0);
  for (let further = 0; ; further++) {
    const move = moves.find(({ dx, dy }) => oracle(possible, (y + dy) * columns + x + dx, further));
    if (move) return move;
  }
}
