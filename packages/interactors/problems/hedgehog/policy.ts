// What a horse is: a small policy, whose every step the referee checks.
import type { Random } from "pursuit";
import type { Cell, Step, Whereabouts } from "./whereabouts.ts";

/** What a horse sees after the hedgehog's move. */
export interface Valley {
  readonly fog: Whereabouts;
  readonly hedgehog: Cell;
  /** Absent for a phantom, which has no position. */
  readonly horse: Cell | undefined;
  /** The steps that it may take, standing included. */
  readonly legal: readonly Step[];
}

export type Policy = (valley: Valley) => Step;

/** Starts a game. */
export type Temper = (random: Random) => Policy;

/** One of the steps with the highest score, at random. */
export function pickBest<Choice>(random: Random, steps: readonly Choice[], score: (step: Choice) => number): Choice {
  const scores = steps.map(score);
  const best = Math.max(...scores);
  return random.pick(steps.filter((_, index) => scores[index] === best));
}
