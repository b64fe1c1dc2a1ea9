// Worst-case optimal play on small boards, by iterative deepening with a memo.
// Cells are numbered in reading order, and a set of cells is a bit mask.
import { type Fog, inValley, isPossible, MOVES, STEPS, type Step } from "./fog.ts";
import { COUNT, PATTERNS } from "./shapes.ts";

export const MAX_EXACT_CELLS = 16;

/** Whether the hedgehog, on landing in `cell` and calling, is sure of the horse within `moves` further moves. */
type Oracle = (possible: number, cell: number, moves: number) => boolean;

/** By board. They hold only proven facts, so what an earlier game left there saves time and changes no move. */
const oracles: Record<string, Oracle> = {};

/** The cells in a set. The table counts nine bits at a time. */
const sizeOf = (set: number): number => COUNT[set % PATTERNS] + COUNT[(set / PATTERNS) | 0];

function createOracle(valley: Fog): Oracle {
  const { rows, columns } = valley;
  const cells = [...Array(rows * columns).keys()];
  const allows = (cell: number, { dx, dy }: Step): boolean =>
    inValley(valley, (cell % columns) + dx, Math.floor(cell / columns) + dy);
  const offset = ({ dx, dy }: Step): number => dy * columns + dx;
  const reach = cells.map((cell) => MOVES.filter((move) => allows(cell, move)).map((move) => cell + offset(move)));
  const shifts = STEPS.map(offset);
  const survivors = STEPS.map((step) => cells.reduce((mask, cell) => mask | (+allows(cell, step) << cell), 0));
  // By position, the most moves that are known to be too few, and the fewest that are known to be enough.
  const tooFew = new Uint8Array(cells.length << cells.length);
  const enough = tooFew.slice();

  function winsAfterCall(possible: number, cell: number, moves: number): boolean {
    // Standing is the last step, which suits: it is the least likely to refute the move.
    for (let step = 0; step < shifts.length; step++) {
      const kept = possible & ~(1 << cell) & survivors[step];
      if (!wins(shifts[step] < 0 ? kept >> -shifts[step] : kept << shifts[step], cell, moves)) return false;
    }
    return true;
  }

  function wins(possible: number, cell: number, moves: number): boolean {
    if (!possible) return true;
    const key = possible * cells.length + cell;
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
