// What kind of horse it is. Bayes' rule weighs a hidden horse, which has a real cell, against two kinds of phantom.
// Beside that, a count of the pounces that its habit does not explain tells a hostile horse from the others.
import { noInline } from "./_jit.ts";
import { type Fog, OPPOSITE, progress, RIGHT, STAND, STEPS, UP } from "./fog.ts";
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
/** The spite rests on at most this many openings, so older ones fade. */
const MAX_OPENINGS = 15;
/** So many pounces a turn cost the planner less than the network's caution would. */
const FORGIVEN = 0.04;
/** Below this probability of a hidden horse, the suspects are not worth their time. */
const NEGLIGIBLE = 0.001;
/** Nor are they once the horse's range has not grown for so many steps, unless one has so many times the mean weight. */
const NO_SIGN = { calm: 60, peak: 3 };

/** The horse has only stood so far. Each call in vain has counted against a hidden one. */
export function priorBelief({ rows, columns }: Fog, suspects: Suspects): Belief {
  const hidden = (0.78 * suspects.count) / (rows * columns);
  return { hidden, suspects, careless: 0.16, thrifty: 0.06, spite: 0.01, openings: 1.5, grudge: 0.01 };
}

/**
 * Turns a forecast into a phantom's, once it has gone (x, y) beyond the surveyed fog. A step that loses cells keeps only
 * `reluctance` of its odds, and one that would lose them all keeps none. Returns the set of steps that lose no cell.
 */
export const mindWalls = noInline((chances: number[], fog: Fog, x: number, y: number, reluctance: number): number => {
  let total = chances[STAND];
  let free = 1 << STAND;
  for (let step = RIGHT; step <= UP; step++) {
    const gone = progress(x, y, step);
    const keepsSome = gone + rooms[OPPOSITE[step]] + 1 < (STEPS[step].dx ? fog.columns : fog.rows);
    free |= +(gone < rooms[step]) << step;
    chances[step] *= gone < rooms[step] ? 1 : keepsSome ? reluctance : 0;
    total += chances[step];
  }
  for (let step = STAND; step <= UP; step++) chances[step] /= total;
  return free;
});

function isHopeless({ hidden, suspects }: Belief, { calm }: Habit): boolean {
  return hidden < NEGLIGIBLE || (suspects.peak * suspects.count < NO_SIGN.peak * suspects.total && calm > NO_SIGN.calm);
}

/** `fog` is the one between the hedgehog's move and the horse's `step`. */
export const revise = noInline((belief: Belief, fog: Fog, step: number, habit: Habit): Belief => {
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
  // The set of steps that would be pounces, and their chance by habit.
  let expected = 0;
  let pounces = 0;
  for (let other = STAND; other <= UP; other++) {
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
