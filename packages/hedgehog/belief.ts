// Whether the horse is hidden, with a real cell, or a phantom, which is never there while another cell is possible.
// Bayes' rule decides, by which of the two explains the calls in vain and the steps better.
import { noInline } from "./_jit.ts";
import { FEATURE } from "./features.ts";
import type { Fog } from "./fog.ts";
import { chancesBy, oddsByHabit } from "./model.ts";
import { allSuspects, follow, NO_SUSPECTS, type Suspects } from "./suspects.ts";

export interface Belief {
  /** The probability that the horse is hidden. */
  readonly hidden: number;
  /** Where it is, if so. */
  readonly suspects: Suspects;
}

export const SURELY_PHANTOM: Belief = { hidden: 0, suspects: NO_SUSPECTS };

/** The odds that a horse is hidden, before the game. */
const PRIOR_ODDS = 3.5;
/** Below this probability, the suspects are not worth their time. */
const NEGLIGIBLE = 0.001;
/** Nor are they once the horse's range has not grown for so many steps, unless one has so many times the mean weight. */
const NO_SIGN = { calm: 60, peak: 3 };

/** For a horse that has only stood so far. Each call in vain has counted against a hidden one. */
export function priorBelief(fog: Fog): Belief {
  const suspects = allSuspects(fog);
  const odds = (PRIOR_ODDS * suspects.count) / (fog.rows * fog.columns);
  return { hidden: odds / (1 + odds), suspects };
}

export function isWorthFollowing({ hidden, suspects }: Belief, calm: number): boolean {
  return (
    hidden > NEGLIGIBLE && (calm <= NO_SIGN.calm || suspects.peak * suspects.count > NO_SIGN.peak * suspects.total)
  );
}

/** The belief after `step`. `fog` and the features must describe the turn in which it was taken. */
export const revise = noInline((belief: Belief, fog: Fog, step: number, weights: readonly number[]): Belief => {
  // A hidden horse's gaits explain what it does about the walls and the hedgehog, so the model must not do so again.
  const suspects = follow(belief.suspects, fog, step, oddsByHabit(weights, FEATURE.strays));
  const hidden = belief.hidden * suspects.total;
  const phantom = (1 - belief.hidden) * chancesBy(weights)[step];
  return { hidden: hidden / (hidden + phantom), suspects };
});
