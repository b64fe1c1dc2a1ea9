// All that the hedgehog has inferred about the horse, and how one more step changes it. It is never changed in place.
import { noInline } from "./_jit.ts";
import { type Belief, isWorthFollowing, priorBelief, revise, SURELY_PHANTOM } from "./belief.ts";
import { describeAnswer, describeHabit, FEATURE } from "./features.ts";
import { type Fog, STAND, type Step } from "./fog.ts";
import { grudgeAfter } from "./grudge.ts";
import { type History, NO_HISTORY, remember } from "./history.ts";
import { learn, type Model, type Priors, priorModel, trustedWeights } from "./model.ts";
import { survey } from "./survey.ts";

export interface Knowledge {
  readonly history: History;
  readonly model: Model;
  readonly belief: Belief;
  readonly grudge: number;
}

export function noKnowledge(priors: Priors): Knowledge {
  return { history: NO_HISTORY, model: priorModel(priors), belief: SURELY_PHANTOM, grudge: 0 };
}

export const hasMoved = ({ history }: Knowledge): boolean => history.trail.heading !== STAND;

/** A horse in a routine shows no walls. By the time that it has stood this long, the hedgehog has reached its corner. */
const MAX_ROUTINE = 25;
/** A horse with a greater weight for stranding the hedgehog minds the possible cells, and is not worth a detour. */
const MAX_SPITE = 1.5;

export function isWorthHunting({ history, model, belief }: Knowledge): boolean {
  // For how many steps the horse has stood, or has repeated itself within its range.
  const routine = Math.max(history.trail.pause, Math.min(history.echo.match, history.calm));
  return belief.hidden > 0 && routine < MAX_ROUTINE && model.weights[FEATURE.strands] < MAX_SPITE;
}

/** Makes the features describe the turn in which the hedgehog's `move` has led to `fog`. */
export function describeTurn({ history }: Knowledge, fog: Fog, move: Step): void {
  describeHabit(history, history.trail);
  describeAnswer(fog, history.trail, move, survey(fog));
}

/** The horse has answered `move`, which led to `fog`, with `step`. Unless it `mayHide`, it is taken for a phantom. */
export const observe = noInline((known: Knowledge, fog: Fog, move: Step, step: number, mayHide: boolean) => {
  const { history, model, grudge } = known;
  const weights = trustedWeights(model);
  describeTurn(known, fog, move);
  // A horse that only stands tells nothing of its cell, so the belief begins with its first real step.
  const begins = mayHide && !hasMoved(known) && step !== STAND;
  const belief = begins ? priorBelief(fog) : known.belief;
  return {
    history: remember(history, step),
    model: learn(model, step),
    belief: begins || isWorthFollowing(belief, history.calm) ? revise(belief, fog, step, weights) : SURELY_PHANTOM,
    grudge: grudgeAfter(grudge, weights, step),
  } satisfies Knowledge;
});
