// The one model of the horse. A step's score is a weighted sum of its features, and its chance is in proportion to
// exp(score). The weights start from fitted priors, and are learned during the game by online Newton steps: the model
// keeps their covariance, so each step moves most the weights that it is least sure of. O(features²) a step.
import { noInline } from "./_jit.ts";
import { FEATURE, FIRST_ANSWER, features, isAllowed } from "./features.ts";
import type { FITTED } from "./fitted.ts";
import { RIGHT, STAND, STEPS } from "./fog.ts";
import { addScaled, dot, type Vector } from "./matrix.ts";

/** By feature: the mean of its weight before the game, and the spread by which horses differ in it. */
export type Priors = Record<keyof typeof FITTED.priors, { readonly mean: number; readonly spread: number }>;

/** Each array goes by FEATURE. */
export interface Model {
  readonly weights: Vector;
  readonly covariance: readonly Vector[];
  /** What each step adds to a weight's variance, as a horse may change its ways. */
  readonly wander: Vector;
}

/** How much certainty a step brings, as a share of what Newton's method would take. Less of it learns faster. */
const CURVATURE = 0.4;
/** `wander` as a share of the first variance. */
const FORGETTING = 0.001;
/** A weight is doubted until its square is so many times its variance. */
const DOUBT = 1.2;
/** A horse can seldom strand the hedgehog, so Newton steps learn that too late. Its weight also follows its gradient. */
const WARINESS = 1;

export function priorModel(priors: Priors): Model {
  const variances = Object.values(priors).map(({ spread }) => spread ** 2);
  return {
    weights: Object.values(priors).map(({ mean }) => mean),
    covariance: variances.map((variance, row) => variances.map((_, column) => variance * +(row === column))),
    wander: variances.map((variance) => FORGETTING * variance),
  };
}

/** Multiplies each step's odds by what the features from `first` up to `end` say, and scales their sum to 1. */
const weigh = noInline((odds: number[], weights: Vector, first: number, end: number): number[] => {
  let total = 0;
  for (let step = RIGHT; step <= STAND; step++) {
    let score = 0;
    for (let feature = first; feature < end; feature++) score += weights[feature] * features[feature][step];
    odds[step] *= Math.exp(score);
    total += odds[step];
  }
  for (let step = RIGHT; step <= STAND; step++) odds[step] /= total;
  return odds;
});

const EVEN_ODDS = STEPS.map(() => 1 / STEPS.length);

/** The first half of a forecast, from the habit features as they stand, or from those before `end`. */
export function oddsByHabit(weights: Vector, end: number = FIRST_ANSWER): number[] {
  return weigh(EVEN_ODDS.slice(), weights, 0, end);
}

/**
 * The chance of each step, from the features as they stand. A step that would leave no cell possible gets none.
 * Features beyond the last of `weights` do not count. A search passes `habitOdds` in, as many forecasts share them.
 */
export const chancesBy = noInline((weights: Vector, habitOdds: Vector = oddsByHabit(weights)): number[] => {
  const odds = habitOdds.slice();
  for (let step = RIGHT; step <= STAND; step++) odds[step] *= isAllowed[step];
  return weigh(odds, weights, FIRST_ANSWER, weights.length);
});

/** The model after the horse took `step` in the turn that the features describe. */
export const learn = noInline(({ weights, covariance, wander }: Model, step: number): Model => {
  const chances = chancesBy(weights);
  // The gradient of the step's log chance is its features, less those that were expected.
  const gradient = weights.slice();
  const direction = weights.slice();
  const count = weights.length;
  for (let at = 0; at < count; at++) gradient[at] = features[at][step] - dot(chances, features[at]);
  for (let at = 0; at < count; at++) direction[at] = dot(covariance[at], gradient);
  const damping = 1 / (1 + CURVATURE * dot(direction, gradient));
  const rows: number[][] = [];
  for (let at = 0; at < count; at++) {
    rows[at] = addScaled(covariance[at], -CURVATURE * damping * direction[at], direction);
    rows[at][at] += wander[at];
  }
  const learned = addScaled(weights, damping, direction);
  learned[FEATURE.strands] += WARINESS * gradient[FEATURE.strands];
  return { weights: learned, covariance: rows, wander };
});

/** The weights to act on. Most horses do not answer the hedgehog, so such a weight counts only beyond its doubt. */
export const trustedWeights = noInline(({ weights, covariance }: Model): number[] => {
  const trusted = weights.slice();
  for (let at = FIRST_ANSWER; at < weights.length; at++) {
    const doubt = DOUBT * covariance[at][at];
    trusted[at] *= 1 - doubt / Math.max(doubt, weights[at] * weights[at]);
  }
  return trusted;
});
