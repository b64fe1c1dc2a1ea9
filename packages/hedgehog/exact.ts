// Worst-case optimal play on small boards, by iterative deepening with a memo. Solving a board expands about 100,000 positions.
// Cells are numbered in reading order, and a set of cells is a bit mask.
import { type Fog, inValley, isPossible, MOVES, STEPS, type Step } from "./fog.ts";
import { COUNT } from "./shapes.ts";

export const MAX_EXACT_CELLS = 16;

/** Whether the hedgehog, on landing in `cell` and calling, is sure of the horse within `moves` further moves. */
type Oracle = (possible: number, cell: number, moves: number) => boolean;

/** By board. They hold only proven facts, so what an earlier game left there saves time and changes no move. */
const oracles = new Map<number, Oracle>();

/** Numbers the positions from 0 to cells * 2^cells, after mirroring the hedgehog into the top left quarter. */
function createKeys(rows: number, columns: number): (possible: number, hedgehog: number) => number {
  const cells = rows * columns;
  // For each cell of the hedgehog, the part of the key that each value of the mask's low and high byte gives.
  const parts = new Int32Array(cells * 512);
  for (let hedgehog = 0; hedgehog < cells; hedgehog++) {
    const mirror = (cell: number): number => {
      const [x, y] = [cell % columns, Math.floor(cell / columns)];
      const toX = 2 * (hedgehog % columns) < columns ? x : columns - 1 - x;
      return (2 * Math.floor(hedgehog / columns) < rows ? y : rows - 1 - y) * columns + toX;
    };
    parts[hedgehog * 512] = mirror(hedgehog) << cells;
    for (let cell = 0; cell < cells; cell++) {
      const [table, bit, image] = [hedgehog * 512 + (cell >> 3) * 256, 1 << (cell & 7), 1 << mirror(cell)];
      for (let byte = 0; byte < bit; byte++) parts[table + bit + byte] = parts[table + byte] | image;
    }
  }
  return (possible, hedgehog) =>
    parts[hedgehog * 512 + (possible & 255)] | parts[hedgehog * 512 + 256 + (possible >> 8)];
}

function createOracle(valley: Fog): Oracle {
  const { rows, columns } = valley;
  const cells = Array.from({ length: rows * columns }, (_, cell) => cell);
  const allows = (cell: number, { dx, dy }: Step): boolean =>
    inValley(valley, (cell % columns) + dx, Math.floor(cell / columns) + dy);
  const offset = ({ dx, dy }: Step): number => dy * columns + dx;
  const reach = cells.map((cell) => MOVES.filter((move) => allows(cell, move)).map((move) => cell + offset(move)));
  const shifts = STEPS.map(offset);
  const survivors = STEPS.map((step) => cells.reduce((mask, cell) => mask | (+allows(cell, step) << cell), 0));
  const keyOf = createKeys(rows, columns);
  const tooFew = new Uint8Array(cells.length << cells.length);
  const enough = new Uint8Array(cells.length << cells.length);

  function winsAfterCall(possible: number, cell: number, moves: number): boolean {
    // Standing goes last, as it is the least likely to refute the move.
    for (let step = shifts.length - 1; step >= 0; step--) {
      const kept = possible & ~(1 << cell) & survivors[step];
      if (!wins(shifts[step] < 0 ? kept >> -shifts[step] : kept << shifts[step], cell, moves)) return false;
    }
    return true;
  }

  function wins(possible: number, cell: number, moves: number): boolean {
    if (possible === 0) return true;
    const key = keyOf(possible, cell);
    if (moves < COUNT[possible & 255] + COUNT[possible >> 8] || moves <= tooFew[key]) return false;
    if (enough[key] !== 0 && moves >= enough[key]) return true;
    let won = false;
    // Moves that clear a cell go first: they win sooner, and keep the search from wandering.
    for (let clears = 1; clears >= 0; clears--) {
      for (let index = 0; index < reach[cell].length && !won; index++) {
        const to = reach[cell][index];
        if (((possible >> to) & 1) === clears) won = winsAfterCall(possible, to, moves - 1);
      }
    }
    (won ? enough : tooFew)[key] = moves;
    return won;
  }

  return winsAfterCall;
}

/** The first of `moves`, which are all the legal ones, that has the shortest worst case. */
export function firstOptimal(fog: Fog, moves: readonly Step[]): Step {
  const { rows, columns, x, y } = fog;
  const board = 32 * rows + columns;
  const oracle = oracles.get(board) || createOracle(fog);
  oracles.set(board, oracle);
  let possible = 0;
  for (let cell = 0; cell < rows * columns; cell++) {
    possible |= +isPossible(fog, cell % columns, Math.floor(cell / columns)) << cell;
  }
  // A standing horse needs a move for each cell.
  for (let further = COUNT[possible & 255] + COUNT[possible >> 8] - 1; ; further++) {
    const move = moves.find(({ dx, dy }) => oracle(possible, (y + dy) * columns + x + dx, further));
    if (move) return move;
  }
}
