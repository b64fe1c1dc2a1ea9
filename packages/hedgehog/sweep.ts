// Play against a hostile horse: minimax over two moves and two steps, about a hundred positions a move.
// In the search the possible cells stay put, and a step of the horse pushes the hedgehog the other way.
import { type Bounds, boundsOf, countBits, countCells, type Fog, isPossible, MOVES, STEPS } from "./fog.ts";
import { CENTRE, HERE, IN_REACH, LANDINGS, moveCosts, patchAt, raggedness, viewOf, windowCosts } from "./shape.ts";

/** Costs, where a wasted move is 1. They were fitted by playing against blocking and searching horses. */
const SWEEP = {
  windows: windowCosts({ tip: 1.42, edge: 0.5, bridge: 1.9, notch: 0.33 }),
  idle: 1,
  remote: 1,
  /** For each cleared cell within 4 of the one cleared: one round clearing is better than corridors. */
  open: -0.08,
  /** For clearing a whole side of the bounds, which gives the horse room; by each cell left, up to 300. */
  unpin: 0.013,
  /** When the search ends: for each possible cell in reach, for each within 2, and for there being none. */
  choice: -0.47,
  crowd: 0.13,
  stranded: 5.3,
};

const DEPTH = 2;
/** Below every other cost. */
const FOUND = -100;
/** By index into STEPS. */
const OPPOSITE = [0, 3, 4, 1, 2];
/** How far from its cell the hedgehog can land in the search. */
const RANGE = 2 * DEPTH - 1;
const SPAN = 2 * RANGE + 1;

/** Refilled for each search: allocating it each time shows in the CPU time. */
const SITES = new Float64Array(SPAN * SPAN);

/** A search in progress, which changes this record and puts it back. */
interface Search {
  readonly view: Int32Array;
  /** How many times the horse can take each of STEPS without ruling out a cell. */
  readonly room: number[];
  cells: number;
}

/** How many cells inside the bounds are cleared within 4 of (x, y). */
function openness({ lines }: Fog, { left, right, top, bottom }: Bounds, x: number, y: number): number {
  const columns = (2 << Math.min(right, x + 4)) - (1 << Math.max(left, x - 4));
  let cleared = 0;
  for (let row = Math.max(top, y - 4); row <= Math.min(bottom, y + 4); row++)
    cleared += countBits(~lines[row] & columns);
  return cleared;
}

/** The share that the possible cell (x, y) has in the sides of the bounds that it lies on. */
function pinning({ lines }: Fog, { left, right, top, bottom }: Bounds, x: number, y: number): number {
  let inColumn = 0;
  if (x === left || x === right) for (let row = top; row <= bottom; row++) inColumn += (lines[row] >> x) & 1;
  return (inColumn && 1 / inColumn) + (y === top || y === bottom ? 1 / countBits(lines[y]) : 0);
}

/** For each cell in range, row by row, the cost of clearing it that is too wide for a patch to show. */
function fillSites(fog: Fog, bounds: Bounds, cells: number): void {
  const here = openness(fog, bounds, fog.x, fog.y);
  for (let site = 0; site < SITES.length; site++) {
    const x = fog.x + (site % SPAN) - RANGE;
    const y = fog.y + Math.floor(site / SPAN) - RANGE;
    if (!isPossible(fog, x, y)) continue;
    SITES[site] =
      SWEEP.open * (openness(fog, bounds, x, y) - here) +
      SWEEP.unpin * Math.min(cells, 300) * pinning(fog, bounds, x, y);
  }
}

function outlook(patch: number): number {
  const choices = countBits(patch & IN_REACH);
  const wasted = Number(choices === 0) + Number(patch === 0);
  return SWEEP.choice * choices + SWEEP.crowd * countBits(patch) + SWEEP.stranded * wasted;
}

/** The hedgehog lands on (x, y) and the horse answers. Any cost from `enough` up is as bad as another. */
function land(search: Search, x: number, y: number, depth: number, enough: number): number {
  const { view, room } = search;
  const patch = patchAt(view, x, y);
  const clears = Number((patch & CENTRE) !== 0);
  const site = SPAN * (y - HERE + RANGE) + x - HERE + RANGE;
  const cost = clears ? raggedness(patch, SWEEP.windows) + SITES[site] : 1;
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
  let best = Infinity;
  for (let move = 0; move < MOVES.length && best > enough; move++) {
    if ((landings & LANDINGS[move]) === 0) continue;
    best = Math.min(best, land(search, x + MOVES[move].dx, y + MOVES[move].dy, depth, best));
  }
  return best;
}

/** A cost for each of MOVES. */
export function sweepCosts(fog: Fog): number[] {
  const bounds = boundsOf(fog);
  const cells = countCells(fog);
  const room = [1, fog.columns - 1 - bounds.right, fog.rows - 1 - bounds.bottom, bounds.left, bounds.top];
  fillSites(fog, bounds, cells);
  const search = { view: viewOf(fog), room, cells };
  return moveCosts(fog, search.view, SWEEP, (x, y) => land(search, x, y, DEPTH, Infinity));
}
