// Finds how far back the horse last did what it is doing now, which foretells the rest of a loop. O(MEMORY) a step.
// It compares strides. A stride is a step and the stands before it, so a horse that dawdles keeps its place in a loop.
import { noInline } from "./_jit.ts";
import { STAND } from "./fog.ts";

export interface Stride {
  readonly pause: number;
  readonly step: number;
}

export interface Echo {
  /** The latest first. */
  readonly strides: readonly Stride[];
  /** For each period from 1 on, for how long the strides have matched those that far back. */
  readonly matches: readonly number[];
  /** The longest match, and its period. */
  readonly match: number;
  readonly period: number;
}

const MEMORY = 250;
/** The share of a match that outlives a wrong step. */
const KEPT_AFTER_MISS = 0.22;
/** What a pause of the right length adds to the 1 that a right step counts. */
const PAUSE_BONUS = 0.1;

export const NO_ECHO: Echo = { strides: [{ pause: 0, step: STAND }], matches: [0.5], match: 0.5, period: 1 };

/** A match of this length is as convincing as any longer one. */
const FULL_MATCH = 24;

/** How well the horse keeps to its loop, from 0 to 1. */
export const strengthOf = ({ match }: Echo): number => Math.min(match / FULL_MATCH, 1);

export const addStride = noInline(({ strides, matches }: Echo, stride: Stride): Echo => {
  const next = matches.concat(0);
  let best = 0;
  for (let back = 0; back < strides.length; back++) {
    const { pause, step } = strides[back];
    if (step === stride.step) next[back] += 1 + PAUSE_BONUS * +(pause === stride.pause);
    else next[back] *= KEPT_AFTER_MISS;
    if (next[back] > next[best]) best = back;
  }
  const latest = [stride].concat(strides);
  next.length = latest.length = Math.min(latest.length, MEMORY);
  return { strides: latest, matches: next, match: next[best], period: best + 1 };
});
