// Where a hidden horse may be. A suspect is a possible cell, weighed by Bayes' rule for how well a horse there, with
// each gait, explains the steps heard. A step takes O(suspects * gaits), and makes a new list.
import { noInline } from "./_jit.ts";
import { type Fog, inValley, isPossible, STEPS } from "./fog.ts";
import { chancesOf, GAIT_PRIORS, SITUATIONS, situationAt } from "./gaits.ts";

export interface Suspects {
  readonly count: number;
  /** A record for each suspect. */
  readonly records: Float32Array;
  /** The sum of the weights, and the largest. */
  readonly total: number;
  readonly peak: number;
}

// A record's fields. From GAITS on, it splits the suspect's weight by gait.
export const X = 0;
export const Y = 1;
export const WEIGHT = 2;
const GAITS = 3;
export const RECORD = GAITS + GAIT_PRIORS.length;

/** The chance at each step that the horse draws a new gait. */
const GAIT_CHANGE = 0.002;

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
    records.set(GAIT_PRIORS, count++ * RECORD + GAITS);
  }
  return { count, records, total: count, peak: 1 };
}

const tally = { total: Number.NaN, peak: Number.NaN };

/** Writes the suspects that survive the call and the step to `next`, adds them to `tally`, and returns their count. */
const sift = noInline((suspects: Suspects, next: Float32Array, fog: Fog, step: number, chances: Float64Array) => {
  const { count, records, total } = suspects;
  const { dx, dy } = STEPS[step];
  let kept = 0;
  for (let from = 0; from < count * RECORD; from += RECORD) {
    const x = records[from + X] | 0;
    const y = records[from + Y] | 0;
    const to = kept * RECORD;
    const situation = situationAt(fog, x, y);
    // A suspect that does not survive gets no weight and is overwritten. A branch here would cost a second compilation.
    const survives = +inValley(fog, x + dx, y + dy) & (+(x !== fog.x) | +(y !== fog.y));
    const share = survives / total;
    const redrawn = GAIT_CHANGE * records[from + WEIGHT];
    let weight = 0;
    for (let gait = 0; gait < RECORD - GAITS; gait++) {
      const before = (1 - GAIT_CHANGE) * records[from + GAITS + gait] + redrawn * GAIT_PRIORS[gait];
      const after = share * before * chances[gait * SITUATIONS + situation];
      next[to + GAITS + gait] = after;
      weight += after;
    }
    next[to + X] = x + dx;
    next[to + Y] = y + dy;
    next[to + WEIGHT] = weight;
    tally.total += weight;
    tally.peak = Math.max(tally.peak, weight);
    kept += survives;
  }
  return kept;
});

/**
 * The suspects after a call in vain at the hedgehog's cell in `fog`, and then `step`. Their new `total` is the chance
 * that a hidden horse would have missed that call and taken that step.
 */
export const follow = noInline((suspects: Suspects, fog: Fog, step: number, chances: readonly number[]): Suspects => {
  const records = new Float32Array(suspects.count * RECORD);
  tally.total = tally.peak = 0;
  const count = sift(suspects, records, fog, step, chancesOf(step, chances));
  return { count, records, total: tally.total, peak: tally.peak };
});
