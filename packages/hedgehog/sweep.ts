// Play against a hostile horse: minimax over two moves and two steps, about a hundred positions a move.
// In the search the possible cells stay put, and a step of the horse pushes the hedgehog the other way.
import { boundsOf, countBits, countCells, type Fog, MOVES, STEPS } from "./fog.ts";
import { CENTRE, HERE, IN_REACH, LANDINGS, moveCosts, patchAt, raggedness, viewOf, windowCosts } from "./shape.ts";

export const S = {
  depth: 2,
  tip: 1.45,
  edge: 0.45,
  bridge: 1.15,
  notch: 0.47,
  outward: 0.07,
  stranded: 2.1,
  choice: 0.45,
  crowd: 0.09,
};
let WINDOWS = windowCosts(S);
export function setupSweep(): void {
  WINDOWS = windowCosts(S);
}

/** Below every other cost. */
const FOUND = -100;

/** A search in progress, which changes this record and puts it back. */
interface Search {
  readonly view: Int32Array;
  /** Twice the middle of the possible cells, in the view. */
  readonly middleX: number;
  readonly middleY: number;
  /** How many times the horse can take each of STEPS without ruling out a cell. */
  readonly room: number[];
  cells: number;
}

const OPPOSITE = [0, 3, 4, 1, 2];

function radius({ middleX, middleY }: Search, x: number, y: number): number {
  return Math.sqrt((2 * x - middleX) ** 2 + (2 * y - middleY) ** 2) / 2;
}

function outlook(patch: number): number {
  const choices = countBits(patch & IN_REACH);
  return S.crowd * countBits(patch) - S.choice * choices + S.stranded * (Number(choices === 0) + Number(patch === 0));
}

/** The hedgehog lands on (x, y) and the horse answers. Any cost from `enough` up is as bad as another. */
function land(search: Search, x: number, y: number, depth: number, enough: number): number {
  const { view, room } = search;
  const patch = patchAt(view, x, y);
  const clears = Number((patch & CENTRE) !== 0);
  const shapeCost = raggedness(patch, WINDOWS) + S.outward * (radius(search, x, y) - radius(search, HERE, HERE));
  const cost = clears ? shapeCost : 1;
  view[y] ^= clears << x;
  search.cells -= clears;
  let worst = FOUND - depth;
  for (let step = STEPS.length - 1; step >= 0 && search.cells > 0 && cost + worst < enough; step--) {
    if (room[step] === 0) continue;
    room[step]--;
    room[OPPOSITE[step]]++;
    worst = Math.max(worst, reply(search, x - STEPS[step].dx, y - STEPS[step].dy, depth - 1, worst));
    room[step]++;
    room[OPPOSITE[step]]--;
  }
  view[y] ^= clears << x;
  search.cells += clears;
  return cost + worst;
}

/** The hedgehog's best move from (x, y). Any cost from `enough` down is as good as another. */
function reply(search: Search, x: number, y: number, depth: number, enough: number): number {
  const patch = patchAt(search.view, x, y);
  if (depth === 0) return outlook(patch);
  const landings = patch & IN_REACH || IN_REACH;
  let best = Number.POSITIVE_INFINITY;
  for (let move = 0; move < MOVES.length && best > enough; move++) {
    if (landings & LANDINGS[move])
      best = Math.min(best, land(search, x + MOVES[move].dx, y + MOVES[move].dy, depth, best));
  }
  return best;
}

/** A cost for each of MOVES, in wasted moves. */
export function sweepCosts(fog: Fog): Float64Array {
  const { left, right, top, bottom } = boundsOf(fog);
  const search = {
    view: viewOf(fog),
    middleX: left + right + 2 * (HERE - fog.x),
    middleY: top + bottom + 2 * (HERE - fog.y),
    room: [1, fog.columns - 1 - right, fog.rows - 1 - bottom, left, top],
    cells: countCells(fog),
  };
  return moveCosts(fog, search.view, (x, y) => land(search, x, y, S.depth, Number.POSITIVE_INFINITY));
}
