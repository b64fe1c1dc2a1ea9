// Tells a hostile horse from the others. To pounce is to take a step that keeps every possible cell and leaves none in
// the hedgehog's reach. Any horse may do so by chance. The grudge counts only the pounces beyond those that the model
// expects when it disregards the hedgehog's reach.
import { noInline } from "./_jit.ts";
import { FEATURE, threats } from "./features.ts";
import { type Fog, isNarrow, STEPS } from "./fog.ts";
import { chancesBy } from "./model.ts";

/** So many pounces a turn cost the planner less than the network's caution would. */
const FORGIVEN = 0.04;
/** Beyond this grudge the horse is hostile. In a narrow valley, a late verdict costs more than a wrong one. */
const MAX_GRUDGE = { wide: 5, narrow: 2 };

export const isHostile = (grudge: number, fog: Fog): boolean =>
  grudge > (isNarrow(fog) ? MAX_GRUDGE.narrow : MAX_GRUDGE.wide);

/** The grudge after `step`. The features must describe the turn in which it was taken. */
export const grudgeAfter = noInline((grudge: number, weights: readonly number[], step: number): number => {
  const innocent = chancesBy(weights.slice(0, FEATURE.cellsInReach));
  let surprise = (threats.pounces >> step) & 1;
  for (let other = 0; other < STEPS.length; other++) surprise -= innocent[other] * ((threats.pounces >> other) & 1);
  // A pounce that the horse passes up counts double in its favour.
  return Math.max(0, grudge + surprise + Math.min(surprise, 0) - FORGIVEN);
});
