// What the hedgehog guesses, by Bayes' rule. The horse is one of:
// - hidden: it has a real cell and a gait;
// - careless: it follows its habit, and is never there when called while another cell is possible;
// - hostile: the same, but it hardly ever takes a step that rules out cells.
import { boundsOf, type Fog } from "./fog.ts";
import { sum } from "./habit.ts";
import { allSuspects, follow, NO_SUSPECTS, type Suspects } from "./suspects.ts";

/** Three probabilities that add up to 1, and where the horse is if it is hidden. */
export interface Belief {
  readonly hidden: number;
  readonly careless: number;
  readonly hostile: number;
  readonly suspects: Suspects;
}

export const B = {
  hidden: 0.55,
  hostile: 0.1,
  reluctance: 0.05,
  toHostile: 0.005,
  toCareless: 0.002,
  drop: 1e-3,
  threshold: 0.7,
};

export function priorBelief(fog: Fog): Belief {
  return { hidden: B.hidden, careless: 1 - B.hidden - B.hostile, hostile: B.hostile, suspects: allSuspects(fog) };
}

/** The chance that a hostile horse takes `step`. */
function hostileChance(fog: Fog, step: number, forecast: readonly number[]): number {
  const { left, right, top, bottom } = boundsOf(fog);
  const costly = [false, right === fog.columns - 1, bottom === fog.rows - 1, left === 0, top === 0];
  const odds = forecast.map((chance, other) => (costly[other] ? B.reluctance * chance : chance));
  return odds[step] / sum(odds);
}

/** `fog` is the one between the hedgehog's move and the horse's `step`, an index into STEPS. */
export function revise(belief: Belief, fog: Fog, step: number, forecast: readonly number[]): Belief {
  const suspects = belief.hidden < B.drop ? NO_SUSPECTS : follow(belief.suspects, fog, step, forecast);
  const turned = B.toHostile * belief.careless - B.toCareless * belief.hostile;
  const hidden = belief.hidden * suspects.total;
  const careless = (belief.careless - turned) * forecast[step];
  const hostile = (belief.hostile + turned) * hostileChance(fog, step, forecast);
  const total = hidden + careless + hostile;
  return { hidden: hidden / total, careless: careless / total, hostile: hostile / total, suspects };
}
