// Play against a horse that is hidden or careless: go where it probably is, and keep a good shape in case it is not.
// O(possible cells) a move.
import type { Belief } from "./belief.ts";
import { boundsOf, countCells, distance, type Fog, MOVES, patchAt } from "./fog.ts";
import { crowdAt, moveCosts, raggedness } from "./shape.ts";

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
  middle: 0.3,
};
let RAGGEDNESS = raggedness(U);
let NEARNESS: number[] = [];
export function setupHunt(): void {
  RAGGEDNESS = raggedness(U);
  NEARNESS = Array.from({ length: 32 * 32 }, (_, gap) =>
    gap === 0 ? 1 : (U.reach * (2 / (1 + distance(gap >> 5, gap & 31))) ** U.fade) ** 2,
  );
}
setupHunt();

function attraction(fog: Fog, { suspects, scale }: Belief): number[] {
  const { xs, ys, weights } = suspects;
  const middle = (side: number): number[] =>
    Array.from({ length: side }, (_, at) => Math.sin((Math.PI * (at + 1)) / (side + 1)) ** U.middle);
  const [acrossX, acrossY] = [middle(fog.columns), middle(fog.rows)];
  const squares = new Float64Array(9);
  for (let index = 0; index < xs.length; index++) {
    const x = xs[index] - fog.x;
    const y = ys[index] - fog.y;
    const worth = scale * weights[index] * acrossX[xs[index]] * acrossY[ys[index]];
    if (worth * xs.length < 0.7 && (Math.abs(x) > 2 || Math.abs(y) > 2)) continue;
    for (let move = 0; move < 9; move++) {
      squares[move] += worth * worth * NEARNESS[(Math.abs(x - MOVES[move].dx) << 5) | Math.abs(y - MOVES[move].dy)];
    }
  }
  return MOVES.map((_, move) => Math.sqrt(squares[move]));
}

export function huntCosts(fog: Fog, belief: Belief, forecast: readonly number[]): number[] {
  const { left, right, top, bottom } = boundsOf(fog);
  const speed = Math.abs(forecast[1] - forecast[3]) + Math.abs(forecast[2] - forecast[4]);
  const area = ((right - left + 1) * (bottom - top + 1)) / (fog.rows * fog.columns);
  const outward = U.inward + U.area * area * Math.max(0, 1 - U.speed * speed ** 2);
  const clearing = (x: number, y: number): number =>
    RAGGEDNESS[patchAt(fog.lines, x, y)] +
    U.crowd * crowdAt(fog.lines, x, y) +
    outward * Math.hypot(x - (left + right) / 2, y - (top + bottom) / 2);
  const pull = U.pull * (1 - U.pullSpeed * speed) * 400 * (countCells(fog) / 400) ** U.power;
  const pulls = attraction(fog, belief);
  return moveCosts(fog, clearing, U.idle, U.remote).map((cost, move) => cost - pull * pulls[move]);
}
