// Play against a horse that is careless or hidden: clear cells in an order that leaves few to be fetched later.
// A move costs a weighted sum of 24 traits. The weights are blended from six sets, by the horse's mood.
import {
  afterMove,
  bitsAt,
  boundsOf,
  countBits,
  distance,
  type Fog,
  inValley,
  MOVES,
  nearestCell,
  STEPS,
} from "./fog.ts";
import type { Outlook } from "./loop.ts";
import { shapesAfter, survey } from "./survey.ts";

const TRAITS = 24;
const traits = new Float64Array(TRAITS);
const blend = new Float64Array(TRAITS);

function mix(weights: readonly number[], moods: readonly number[]): void {
  blend.fill(0);
  for (let at = 0; at < weights.length; at++) blend[at % TRAITS] += weights[at] * moods[(at / TRAITS) | 0];
}

function weigh(): number {
  let cost = 0;
  for (let at = 0; at < TRAITS; at++) cost += blend[at] * traits[at];
  return cost;
}

/** The possible cells within `reach` of (x, y). */
function around({ lines }: Fog, x: number, y: number, reach: number): number {
  let count = 0;
  for (let row = y - reach; row <= y + reach; row++) count += countBits(bitsAt(lines, x - reach, row, 2 * reach + 1));
  return count;
}

/** The traits of what will be in reach after the horse's next step, and after two. */
function lookAhead(fog: Fog, { chances, second }: Outlook): void {
  traits[7] = around(fog, fog.x, fog.y, 1) * 0.5;
  traits[8] = around(fog, fog.x, fog.y, 3) * (1 / 6);
  for (let step = 0; step < 5; step++) {
    const x = fog.x - STEPS[step].dx;
    const y = fog.y - STEPS[step].dy;
    const then = STEPS[second < 0 ? step : second];
    const choices = around(fog, x, y, 1);
    traits[9] += chances[step] * 3 * Number(choices === 0);
    traits[10] += chances[step] * 2 * Number(choices === 1);
    traits[11] += chances[step] * 0.5 * choices;
    traits[12] += chances[step] * 0.25 * around(fog, x, y, 2);
    traits[13] += chances[step] * 2 * Number(around(fog, x - then.dx, y - then.dy, 1) === 0);
  }
}

/** A cost for each of MOVES that is legal. `idle` counts the wasted moves in a row. */
export function tidyCosts(weights: readonly number[], fog: Fog, idle: number, outlook: Outlook): number[] {
  const { shapes, counts } = survey(fog);
  const { left, right, top, bottom } = boundsOf(fog);
  const driftX = outlook.chances[1] - outlook.chances[3];
  const driftY = outlook.chances[2] - outlook.chances[4];
  const lazy = outlook.chances[0];
  const fast = Math.abs(driftX) + Math.abs(driftY);
  const size = Math.sqrt(shapes[0]) / 15 - 1;
  mix(weights, outlook.second < 0 ? [1 - lazy - fast, lazy, fast, 0, size, 0] : [0, 0, 0, 1, 0, size]);
  // With nothing in reach: the nearest cell, and where it will have drifted by the time that the hedgehog gets there.
  const stranded = Number(around(fog, fog.x, fog.y, 1) === 0);
  const target = nearestCell(fog);
  const lead = outlook.second < 0 ? Math.min(Math.max(Math.abs(target.x - fog.x), Math.abs(target.y - fog.y)), 8) : 1;
  const aimX = Math.max(0, Math.min(target.x + lead * driftX, fog.columns - 1));
  const aimY = Math.max(0, Math.min(target.y + lead * driftY, fog.rows - 1));
  return MOVES.map((move) => {
    if (!inValley(fog, fog.x + move.dx, fog.y + move.dy)) return Infinity;
    const next = afterMove(fog, move);
    const { x, y } = next;
    const after = shapesAfter(shapes, fog, next);
    const cleared = shapes[0] - after[0];
    traits.fill(0);
    for (let at = 0; at < 7; at++) traits[at] = (after[at + 1] - shapes[at + 1]) * 0.5;
    lookAhead(next, outlook);
    // Where the cell lies: downstream, in the bounds, in the valley, and on a side that few cells hold.
    const midX = x - (left + right) * 0.5;
    const midY = y - (top + bottom) * 0.5;
    traits[14] = move.dx * driftX + move.dy * driftY;
    traits[15] = Math.hypot(midX, midY);
    traits[16] = Math.hypot(x - (fog.columns - 1) * 0.5, y - (fog.rows - 1) * 0.5);
    traits[17] = 4 / Math.min(x + 2, fog.columns + 1 - x) + 4 / Math.min(y + 2, fog.rows + 1 - y);
    if (cleared && (x === left || x === right)) traits[18] += 2 / counts[0][x];
    if (cleared && (y === top || y === bottom)) traits[18] += 2 / counts[1][y];
    traits[19] = Math.abs(right - left > bottom - top ? midX : midY);
    traits[20] = 6 - 6 * cleared;
    traits[21] = stranded * (2 + idle / 4) * distance(target.x - x, target.y - y);
    traits[22] = stranded * 3 * distance(aimX - x, aimY - y);
    traits[23] = stranded * 2 * distance(midX, midY);
    return weigh();
  });
}
