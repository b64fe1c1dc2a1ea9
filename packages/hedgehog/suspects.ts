// The places where a hidden horse may be, each weighed by how well it explains the steps heard.
// Following a step costs O(places * gaits) and leaves the old list as it was.
import { type Fog, inValley, isPossible, STEPS } from "./fog.ts";
import { chancesOf, GAIT_PRIORS, SITUATIONS, situationAt } from "./gaits.ts";

export interface Suspects {
  readonly count: number;
  /** A record of RECORD numbers for each place: x, y, its weight, and that weight split by gait. */
  readonly records: Float32Array;
  /** The sum of the weights. */
  readonly total: number;
}

const GAITS = GAIT_PRIORS.length;
export const RECORD = 3 + GAITS;

/** The chance at each step that the horse draws a new gait. */
const CHANGE = 0.002;

export const NO_SUSPECTS: Suspects = { count: 0, records: new Float32Array(0), total: 0 };

/** Every possible cell, with a weight of 1. */
export function allSuspects(fog: Fog): Suspects {
  const records = new Float32Array(fog.rows * fog.columns * RECORD);
  let count = 0;
  for (let y = 0; y < fog.rows; y++) {
    for (let x = 0; x < fog.columns; x++) {
      if (!isPossible(fog, x, y)) continue;
      records.set([x, y, 1], count * RECORD);
      records.set(GAIT_PRIORS, count++ * RECORD + 3);
    }
  }
  return { count, records, total: count };
}

/** Writes to `next` the places that survive the call and the step, and returns how many there are. */
function moveRecords(old: Suspects, next: Float32Array, fog: Fog, step: number, chances: Float64Array): number {
  const { dx, dy } = STEPS[step];
  const { count, records } = old;
  const kept = (1 - CHANGE) / old.total;
  const redrawn = CHANGE / old.total;
  let to = 0;
  for (let from = 0; from < count * RECORD; from += RECORD) {
    const x = records[from] | 0;
    const y = records[from + 1] | 0;
    if (!inValley(fog, x + dx, y + dy) || (x === fog.x && y === fog.y)) continue;
    const situation = situationAt(fog, x, y);
    let weight = 0;
    for (let gait = 0; gait < GAITS; gait++) {
      const before = kept * records[from + 3 + gait] + redrawn * GAIT_PRIORS[gait] * records[from + 2];
      const after = before * chances[gait * SITUATIONS + situation];
      next[to + 3 + gait] = after;
      weight += after;
    }
    next[to] = x + dx;
    next[to + 1] = y + dy;
    next[to + 2] = weight;
    to += RECORD;
  }
  return to / RECORD;
}

/** The new `total` is the chance that a hidden horse would have missed the call and then taken this step. */
export function follow(suspects: Suspects, fog: Fog, step: number, forecast: Float64Array): Suspects {
  const records = new Float32Array(suspects.count * RECORD);
  const count = moveRecords(suspects, records, fog, step, chancesOf(step, forecast));
  let total = 0;
  for (let index = 0; index < count; index++) total += records[index * RECORD + 2];
  return { count, records, total };
}
