// Finds how far back the horse last did what it is doing now.
// A stride is a step and the stands before it, as 8 * stands + step, so a horse that dawdles still repeats itself.
import { apart } from "./_jit.ts";

export interface Echo {
  /** The latest first. */
  readonly strides: readonly number[];
  /** For each distance from 1 on, how long the strides have matched those that far back. */
  readonly matches: readonly number[];
  /** The distance with the longest match. */
  readonly period: number;
}

const MEMORY = 250;
/** The share of a match that outlives a wrong step, and what a pause of the right length adds to a right one. */
const MERCY = 0.25;
const PAUSE = 0.25;

export const SILENCE: Echo = { strides: [0], matches: [0.5], period: 1 };

export const hear = apart(({ strides, matches }: Echo, stride: number): Echo => {
  const next = matches.slice(0, strides.length);
  let best = 0;
  for (let back = 0; back < strides.length; back++) {
    const difference = strides[back] ^ stride;
    next[back] = (difference & 7) === 0 ? next[back] + 1 + PAUSE * +(difference === 0) : next[back] * MERCY;
    if (next[back] > next[best]) best = back;
  }
  next.push(0);
  return { strides: [stride].concat(strides.slice(0, MEMORY)), matches: next, period: best + 1 };
});
