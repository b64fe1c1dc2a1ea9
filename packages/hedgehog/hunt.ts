// Play against a horse that is hidden or careless: go where it probably is, and keep a good shape in case it is not.
// O(possible cells) a move.
import type { Belief } from "./belief.ts";
import { boundsOf, countBits, distance, type Fog, MOVES } from "./fog.ts";
import { HERE, moveCosts, patchAt, raggedness, viewOf, windowCosts } from "./shape.ts";
import { RECORD, type Suspects } from "./suspects.ts";

export const U = {
  tip: 0.9,
  edge: 0.55,
  bridge: 0.58,
  notch: 0.1,
  crowd: 0.09,
  inward: -0.6,
  area: 2.4,
  speed: 3,
  pull: 7,
  pullSpeed: 0.8,
  reach: 0.7,
  fade: 0.75,
  idle: 1,
  remote: 0.45,
  power: 0.5,
  middle: 0.35,
};
let WINDOWS = windowCosts(U);
let NEARNESS = new Float64Array(0);
export function setupHunt(): void {
  WINDOWS = windowCosts(U);
  NEARNESS = new Float64Array(32 * 32).map((_, gap) =>
    gap === 0 ? 1 : (U.reach * (2 / (1 + distance(gap >> 5, gap & 31))) ** U.fade) ** 2,
  );
}
setupHunt();

function inland(at: number, side: number): number {
  const offCentre = (2 * at + 1 - side) / side;
  return 1 - U.middle * offCentre * offCentre;
}

function attraction(fog: Fog, { count, records, total }: Suspects): Float64Array {
  const squares = new Float64Array(MOVES.length);
  for (let at = 0; at < count * RECORD; at += RECORD) {
    const x = (records[at] | 0) - fog.x;
    const y = (records[at + 1] | 0) - fog.y;
    const worth = (records[at + 2] / total) * inland(records[at], fog.columns) * inland(records[at + 1], fog.rows);
    if (worth * count < 0.7 && x * x + y * y > 8) continue;
    for (let move = 0; move < MOVES.length; move++) {
      squares[move] += worth * worth * NEARNESS[(Math.abs(x - MOVES[move].dx) << 5) | Math.abs(y - MOVES[move].dy)];
    }
  }
  return squares;
}

export function huntCosts(fog: Fog, { hidden, suspects }: Belief, forecast: readonly number[]): Float64Array {
  const { left, right, top, bottom } = boundsOf(fog);
  const view = viewOf(fog);
  const speed = Math.abs(forecast[1] - forecast[3]) + Math.abs(forecast[2] - forecast[4]);
  const area = ((right - left + 1) * (bottom - top + 1)) / (fog.rows * fog.columns);
  const outward = U.inward + U.area * area * Math.max(0, 1 - U.speed * speed ** 2);
  const clearing = (x: number, y: number): number => {
    const patch = patchAt(view, x, y);
    const radius = Math.hypot(fog.x + x - HERE - (left + right) / 2, fog.y + y - HERE - (top + bottom) / 2);
    return raggedness(patch, WINDOWS) + U.crowd * countBits(patch) + outward * radius;
  };
  const pull = hidden * U.pull * (1 - U.pullSpeed * speed) * 400 * (suspects.count / 400) ** U.power;
  const squares = attraction(fog, suspects);
  return moveCosts(fog, view, clearing, U.idle, U.remote).map((cost, move) => cost - pull * Math.sqrt(squares[move]));
}
