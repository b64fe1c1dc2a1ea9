// The cells where a hidden horse may be, each weighed by how well it explains the steps heard.
import { apart } from "./_jit.ts";
import { type Fog, inValley, isPossible, STEPS } from "./fog.ts";
import { chancesOf, GAIT_PRIORS, SITUATIONS, situationAt } from "./gaits.ts";

export interface Suspects {
  readonly count: number;
  /** RECORD numbers for each: x, y, its weight, and that weight split by gait. */
  readonly records: Float32Array;
  /** The sum of the weights, and the largest. */
  readonly total: number;
  readonly peak: number;
}

export const RECORD = 3 + GAIT_PRIORS.length;

/** The chance at each step that the horse draws a new gait. */
const CHANGE = 0.002;

export const NO_SUSPECTS: Suspects = { count: 0, records: new Float32Array(0), total: 1e-9, peak: 1e-9 };

/** Every possible cell, with a weight of 1. */
export function allSuspects(fog: Fog): Suspects {
  const records = new Float32Array(fog.rows * fog.columns * RECORD);
  let count = 0;
  for (let cell = 0; cell < fog.rows * fog.columns; cell++) {
    const x = cell % fog.columns;
    const y = (cell - x) / fog.columns;
    if (!isPossible(fog, x, y)) continue;
    records.set([x, y, 1], count * RECORD);
    records.set(GAIT_PRIORS, count++ * RECORD + 3);
  }
  return { count, records, total: count, peak: 1 };
}

const tally = new Float64Array(2);

/** Writes those that survive the call and the step to `next`, and their total and peak to `tally`. Returns how many. */
const sift = apart(
  ({ count, records, total }: Suspects, next: Float32Array, fog: Fog, step: number, chances: Float64Array): number => {
    const { dx, dy } = STEPS[step];
    let kept = 0;
    for (let from = 0; from < count * RECORD; from += RECORD) {
      const x = records[from] | 0;
      const y = records[from + 1] | 0;
      const to = kept * RECORD;
      const situation = situationAt(fog, x, y);
      const survives = +inValley(fog, x + dx, y + dy) & +(((x - fog.x) | (y - fog.y)) !== 0);
      const share = survives / total;
      let weight = 0;
      for (let gait = 0; gait < RECORD - 3; gait++) {
        const before = (1 - CHANGE) * records[from + 3 + gait] + CHANGE * GAIT_PRIORS[gait] * records[from + 2];
        const after = share * before * chances[gait * SITUATIONS + situation];
        next[to + 3 + gait] = after;
        weight += after;
      }
      next[to] = x + dx;
      next[to + 1] = y + dy;
      next[to + 2] = weight;
      tally[0] += weight;
      tally[1] = Math.max(tally[1], weight);
      kept += survives;
    }
    return kept;
  },
);

/** The new `total` is the chance that a hidden horse would have missed the call and then taken this step. */
export const follow = apart((suspects: Suspects, fog: Fog, step: number, forecast: readonly number[]): Suspects => {
  const records = new Float32Array(suspects.count * RECORD);
  tally.fill(0);
  const count = sift(suspects, records, fog, step, chancesOf(step, forecast));
  return { count, records, total: tally[0], peak: tally[1] };
});
