// Worst-case optimal play on small boards, by iterative deepening with a memo.
// Cells are numbered in reading order, and a set of cells is a bit mask.
import { type Fog, inValley, isPossible, MOVES, STAND, STEPS, type Step, UP } from "./fog.ts";
import { COUNT } from "./shapes.ts";

export const MAX_EXACT_CELLS = 16;

/** Whether the hedgehog, on landing in `cell` and calling, is sure of the horse within `moves` further moves. */
type Oracle = (possible: number, cell: number, moves: number) => boolean;

/** By board. They hold only proven facts, so what an earlier game left there saves time and changes no move. */
const oracles: Record<string, Oracle> = {};

/** A mask has two bytes, and a table goes by one of them. */
const BYTE = 256;

const sizeOf = (set: number): number => COUNT[set & (BYTE - 1)] + COUNT[set >> 8];

/** Numbers the positions from 0 to cells * 2^cells, after mirroring the hedgehog into the top left quarter. */
function createKeys(rows: number, columns: number): (possible: number, hedgehog: number) => number {
  const cells = rows * columns;
  // For each cell of the hedgehog, the part of the key that each value of the mask's low and then high byte gives.
  const parts = new Int32Array(cells * 2 * BYTE);
  for (let hedgehog = 0; hedgehog < cells; hedgehog++) {
    const mirror = (cell: number): number => {
      const [x, y] = [cell % columns, Math.floor(cell / columns)];
      const toX = 2 * (hedgehog % columns) < columns ? x : columns - 1 - x;
      return (2 * Math.floor(hedgehog / columns) < rows ? y : rows - 1 - y) * columns + toX;
    };
    parts[2 * hedgehog * BYTE] = mirror(hedgehog) << cells;
    for (let cell = 0; cell < cells; cell++) {
      // The bytes whose highest bit is this cell's follow from the smaller ones.
      const table = (2 * hedgehog + (cell >> 3)) * BYTE;
      const bit = 1 << (cell % 8);
      const image = 1 << mirror(cell);
      for (let byte = 0; byte < bit; byte++) parts[table + bit + byte] = parts[table + byte] | image;
    }
  }
  return (possible, hedgehog) =>
    parts[2 * hedgehog * BYTE + (possible & (BYTE - 1))] | parts[(2 * hedgehog + 1) * BYTE + (possible >> 8)];
}

function createOracle(valley: Fog): Oracle {
  const { rows, columns } = valley;
  const cells = [...Array(rows * columns).keys()];
  const allows = (cell: number, { dx, dy }: Step): boolean =>
    inValley(valley, (cell % columns) + dx, Math.floor(cell / columns) + dy);
  const offset = ({ dx, dy }: Step): number => dy * columns + dx;
  const reach = cells.map((cell) => MOVES.filter((move) => allows(cell, move)).map((move) => cell + offset(move)));
  const shifts = STEPS.map(offset);
  const survivors = STEPS.map((step) => cells.reduce((mask, cell) => mask | (+allows(cell, step) << cell), 0));
  const keyOf = createKeys(rows, columns);
  // By position, the most moves that are known to be too few, and the fewest that are known to be enough.
  const tooFew = new Uint8Array(cells.length << cells.length);
  const enough = tooFew.slice();

  function winsAfterCall(possible: number, cell: number, moves: number): boolean {
    // Standing goes last, as it is the least likely to refute the move.
    for (let step = UP; step >= STAND; step--) {
      const kept = possible & ~(1 << cell) & survivors[step];
      if (!wins(shifts[step] < 0 ? kept >> -shifts[step] : kept << shifts[step], cell, moves)) return false;
    }
    return true;
  }

  function wins(possible: number, cell: number, moves: number): boolean {
    if (!possible) return true;
    const key = keyOf(possible, cell);
    if (moves < sizeOf(possible) || moves <= tooFew[key]) return false;
    if (enough[key] && moves >= enough[key]) return true;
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
  const board = `${rows}x${columns}`;
  if (!oracles[board]) oracles[board] = createOracle(fog);
  let possible = 0;
  for (let cell = 0; cell < rows * columns; cell++) {
    possible |= +isPossible(fog, cell % columns, Math.floor(cell / columns)) << cell;
  }
  // A standing horse needs a move for each cell.
  for (let further = sizeOf(possible) - 1; ; further++) {
    const move = moves.find(({ dx, dy }) => oracles[board](possible, (y + dy) * columns + x + dx, further));
    if (move) return move;
  }
}
