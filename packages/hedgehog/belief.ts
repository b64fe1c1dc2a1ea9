// What kind of horse it is: by Bayes' rule, and by how often it pounces.
import { apart } from "./_jit.ts";
import type { Fog } from "./fog.ts";
import { forecast, type Habit } from "./habit.ts";
import { patterns, rooms, STEP_OFFSETS, survey } from "./survey.ts";
import { follow, NO_SUSPECTS, type Suspects } from "./suspects.ts";

export interface Belief {
  /** The probability that it has a real cell and a gait, and where it then is. */
  readonly hidden: number;
  readonly suspects: Suspects;
  /** The probability that it follows its habit, and is never there when called while another cell is possible. */
  readonly careless: number;
  /** The probability that it is the same, but takes a step that rules out cells only with RELUCTANCE. */
  readonly thrifty: number;
  /**
   * To pounce is to take a step that keeps every cell and leaves none in the hedgehog's reach. This is the share of its
   * openings on which it pounces, beyond what its habit explains; and how many openings that rests on.
   */
  readonly spite: number;
  readonly openings: number;
  /** How many such pounces are not forgiven yet. An opening that it passes up counts double in its favour. */
  readonly grudge: number;
}

/** A thrifty horse's odds for a step that rules out cells, against its odds by habit. */
export const RELUCTANCE = 0.05;
/** The chance at each step that a phantom changes its kind. */
const SWITCH = 0.002;
/** Older openings fade. */
const MAX_OPENINGS = 15;
/** So many pounces a turn cost the planner less than the network's caution would. */
const FORGIVEN = 0.04;
/** A horse gives no sign if no suspect has PEAK times the mean weight, and has stayed near if calm for CALM steps. */
const PEAK = 3;
const CALM = 60;

/** The horse has only stood so far. Each call in vain has counted against a hidden one. */
export function priorBelief({ rows, columns }: Fog, suspects: Suspects): Belief {
  const hidden = (0.78 * suspects.count) / (rows * columns);
  return { hidden, suspects, careless: 0.16, thrifty: 0.06, spite: 0.01, openings: 1.5, grudge: 0.01 };
}

/** Makes `chances` a phantom's that has gone (x, y) beyond the survey. Returns the steps that keep every cell, as bits. */
export const mindWalls = apart((chances: number[], fog: Fog, x: number, y: number, reluctance: number): number => {
  let total = chances[0];
  let free = 1;
  for (let side = 0; side < 4; side++) {
    const gone = Math.imul(side & 1 ? y : x, 1 - (side & 2));
    const keepsSome = gone + rooms[side ^ 2] + 1 < (side & 1 ? fog.rows : fog.columns);
    free |= +(gone < rooms[side]) << (side + 1);
    chances[side + 1] *= gone < rooms[side] ? 1 : keepsSome ? reluctance : 0;
    total += chances[side + 1];
  }
  for (let step = 0; step < 5; step++) chances[step] /= total;
  return free;
});

/** Suspects take time, so they are dropped once the horse is hardly hidden, or has long stayed near and given no sign. */
function isHopeless({ hidden, suspects }: Belief, { calm }: Habit): boolean {
  return hidden < 0.001 || (suspects.peak * suspects.count < PEAK * suspects.total && calm > CALM);
}

/** `fog` is the one between the hedgehog's move and the horse's `step`. */
export const revise = apart((belief: Belief, fog: Fog, step: number, habit: Habit): Belief => {
  const place = survey(fog);
  const chances = forecast(habit, habit.trail);
  const suspects = isHopeless(belief, habit) ? NO_SUSPECTS : follow(belief.suspects, fog, step, chances);
  const turned = SWITCH * (belief.careless - belief.thrifty);
  const hidden = belief.hidden * suspects.total;
  const free = mindWalls(chances, fog, 0, 0, 1);
  const careless = (belief.careless - turned) * chances[step];
  mindWalls(chances, fog, 0, 0, RELUCTANCE);
  const thrifty = (belief.thrifty + turned) * chances[step];
  const total = hidden + careless + thrifty;
  let expected = 0;
  let pounces = 0;
  for (let other = 0; other < 5; other++) {
    const strands = (free >> other) & +(patterns[place - STEP_OFFSETS[other]] === 0);
    expected += strands * chances[other];
    pounces |= strands << other;
  }
  const surprise = ((pounces >> step) & 1) - expected;
  const opening = Math.min(pounces, 1 - expected);
  const openings = Math.min(belief.openings + opening, MAX_OPENINGS);
  return {
    hidden: hidden / total,
    suspects,
    careless: careless / total,
    thrifty: thrifty / total,
    spite: belief.spite + (surprise - opening * belief.spite) / openings,
    openings,
    grudge: Math.max(0, belief.grudge + surprise + Math.min(surprise, 0) - FORGIVEN),
  };
});
