// What the hedgehog guesses, by Bayes' rule. The horse is one of:
// - hidden: it has a real cell and a gait;
// - careless: it follows its habit, and is never there when called while another cell is possible;
// - hostile: the same, but it hardly ever takes a step that rules out cells.
import { boundsOf, type Fog } from "./fog.ts";
import { allSuspects, follow, NO_SUSPECTS, type Suspects } from "./suspects.ts";

/** Three probabilities that add up to 1, and where the horse is if it is hidden. */
export interface Belief {
  readonly hidden: number;
  readonly careless: number;
  readonly hostile: number;
  readonly suspects: Suspects;
}

const PRIOR = { hidden: 0.78, careless: 0.16, hostile: 0.06 };
/** A hostile horse's odds for a step that rules out cells, against its odds by habit. */
const RELUCTANCE = 0.05;
/** The chance at each step that a phantom turns hostile, and that it relents. */
const SWITCH = { toHostile: 0.002, toCareless: 0.002 };
/** Below this probability a hidden horse is given up for good, which saves most of the time. */
const NEGLIGIBLE = 0.001;

/** The belief when the horse has only stood so far. Each call in vain has counted against a hidden one. */
export function priorBelief(fog: Fog): Belief {
  const suspects = allSuspects(fog);
  return normalised(
    (PRIOR.hidden * suspects.count) / (fog.rows * fog.columns),
    PRIOR.careless,
    PRIOR.hostile,
    suspects,
  );
}

function normalised(hidden: number, careless: number, hostile: number, suspects: Suspects): Belief {
  const total = hidden + careless + hostile;
  return { hidden: hidden / total, careless: careless / total, hostile: hostile / total, suspects };
}

/** The chance that a phantom takes `step`. It never rules out every cell, and shuns ruling out any by `reluctance`. */
function phantomChance(fog: Fog, step: number, forecast: Float64Array, reluctance: number): number {
  const { left, right, top, bottom } = boundsOf(fog);
  const toward = (front: number, back: number, wall: number): number =>
    back === wall ? 0 : front === wall ? reluctance : 1;
  const odds = [
    1,
    toward(right, left, fog.columns - 1),
    toward(bottom, top, fog.rows - 1),
    toward(left, right, 0),
    toward(top, bottom, 0),
  ];
  let total = 0;
  for (let other = 0; other < odds.length; other++) total += odds[other] * forecast[other];
  return (odds[step] * forecast[step]) / total;
}

/** `fog` is the one between the hedgehog's move and the horse's `step`, an index into STEPS. */
export function revise(belief: Belief, fog: Fog, step: number, forecast: Float64Array): Belief {
  const suspects = belief.hidden < NEGLIGIBLE ? NO_SUSPECTS : follow(belief.suspects, fog, step, forecast);
  const turned = SWITCH.toHostile * belief.careless - SWITCH.toCareless * belief.hostile;
  const hidden = belief.hidden * suspects.total;
  const careless = (belief.careless - turned) * phantomChance(fog, step, forecast, 1);
  const hostile = (belief.hostile + turned) * phantomChance(fog, step, forecast, RELUCTANCE);
  return normalised(hidden, careless, hostile, suspects);
}
