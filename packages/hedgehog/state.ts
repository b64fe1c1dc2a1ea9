// The hedgehog as three pure functions: `begin` a game, `choose` a move, and `advance` by the horse's step.
// A state is never changed, so an opponent's search can branch from any point of a game. Start reading at `choose`.
import { noInline, once } from "./_jit.ts";
import { type Belief, priorBelief, revise } from "./belief.ts";
import { deliberate, evaluate } from "./cautious.ts";
import { firstOptimal, MAX_EXACT_CELLS } from "./exact.ts";
import { FITTED } from "./fitted.ts";
import {
  afterMove,
  afterStep,
  chaseMove,
  type Fog,
  fullFog,
  inValley,
  isPossible,
  MOVES,
  STAND,
  type Step,
  stepIndex,
} from "./fog.ts";
import { forecast, type Habit, learn, UNKNOWN_HABIT } from "./habit.ts";
import { type Hunt, type Hunting, huntOf } from "./hunt.ts";
import { decode } from "./network.ts";
import { plan } from "./planner.ts";
import { spiral } from "./spiral.ts";
import { countCells } from "./survey.ts";
import { allSuspects, NO_SUSPECTS } from "./suspects.ts";
import { byMood, type Planning } from "./value.ts";

/** All that training decides. Without `hunting`, the hedgehog takes every horse for a phantom. */
export interface Fitted {
  readonly network: string;
  readonly planning: Planning;
  readonly hunting?: Hunting;
  /** Takes every valley for a wide one before it gives up the planner, so that a fit sees more of its play. */
  readonly lenient?: boolean;
}

/** The fitted numbers, made ready for play. */
export interface Skill {
  readonly network: () => Float64Array;
  readonly planning: Float64Array;
  readonly hunt?: Hunt;
  readonly lenient?: boolean;
}

export function skillOf({ network, planning, hunting, lenient }: Fitted): Skill {
  return {
    network: once(() => decode(network)),
    planning: byMood(planning),
    hunt: hunting && huntOf(hunting),
    lenient,
  };
}

export const TRAINED = skillOf(FITTED);

export interface State {
  readonly skill: Skill;
  readonly fog: Fog;
  readonly moves: number;
  /** The moves without a call, and how many of them came in a row just now. */
  readonly wasted: number;
  readonly idle: number;
  /** The moves to make for as long as the horse stands. */
  readonly path: readonly Step[];
  readonly habit: Habit;
  /** Absent until the horse first moves. It and the habit stay as they are once the horse is known to be hostile. */
  readonly belief: Belief | undefined;
}

/** Beyond this grudge the horse is hostile, for good. In a narrow valley a late verdict costs more. */
const HOSTILE = { wide: 5, narrow: 2 };
const NARROW = 6;
/** A horse can fake a gait, so the hunt may waste only this many moves for each cell that the horse has given up. */
const HUNT_ALLOWANCE = 0.3;
/** Up to this many cells, there is time to look a turn further. */
const SMALL_VALLEY = 250;
/** After this many moves per cell, the hedgehog takes a route with a proven bound. */
const PATIENCE = 3;

/** The start counts from 1. */
export function begin(rows: number, columns: number, x: number, y: number, skill: Skill = TRAINED): State {
  const fog = fullFog(rows, columns, x - 1, y - 1);
  return { skill, fog, moves: 0, wasted: 0, idle: 0, path: spiral(fog), habit: UNKNOWN_HABIT, belief: undefined };
}

function isHostile({ grudge }: Belief, { rows, columns }: Fog, { lenient }: Skill): boolean {
  return grudge > (Math.min(rows, columns) > NARROW || lenient ? HOSTILE.wide : HOSTILE.narrow);
}

/** A cost for each of MOVES, from the play that suits the horse. */
function costsOf({ skill, fog, moves, wasted, idle, habit, belief }: State): number[] {
  const cells = fog.rows * fog.columns;
  if (!belief || isHostile(belief, fog, skill))
    return (cells > SMALL_VALLEY ? evaluate : deliberate)(skill.network(), fog, idle);
  const costs = plan(skill.planning, fog, idle, habit, belief);
  const givenUp = cells - countCells(fog) - (moves - wasted);
  if (skill.hunt && belief.suspects.count > 0 && wasted <= HUNT_ALLOWANCE * givenUp) {
    skill.hunt(costs, fog, belief, forecast(habit, habit.trail));
  }
  return costs;
}

/** The hedgehog calls exactly when it lands on a possible cell. */
export const choose = noInline((state: State): Step => {
  const { fog, moves } = state;
  const cells = fog.rows * fog.columns;
  if (cells > MAX_EXACT_CELLS && !state.belief) return state.path[moves];
  if (moves >= PATIENCE * cells) return chaseMove(fog);
  const costs = costsOf(state);
  if (cells > MAX_EXACT_CELLS) return MOVES[costs.indexOf(Math.min(...costs))];
  // The costs only choose among the moves that are optimal in the worst case.
  const legal = MOVES.filter(({ dx, dy }) => inValley(fog, fog.x + dx, fog.y + dy));
  legal.sort((a, b) => costs[MOVES.indexOf(a)] - costs[MOVES.indexOf(b)]);
  return firstOptimal(fog, legal);
});

/** The state after `move` did not find the horse and it took `step`. */
export const advance = noInline((state: State, move: Step, step: Step): State => {
  let { skill, fog, moves, wasted, idle, path, habit, belief } = state;
  idle = isPossible(fog, fog.x + move.dx, fog.y + move.dy) ? 0 : idle + 1;
  wasted += Math.min(idle, 1);
  fog = afterMove(fog, move);
  const taken = stepIndex(step);
  if (!belief && taken !== STAND) belief = priorBelief(fog, skill.hunt ? allSuspects(fog) : NO_SUSPECTS);
  if (!belief || !isHostile(belief, fog, skill)) {
    belief = belief && revise(belief, fog, taken, habit);
    habit = learn(habit, taken);
  }
  return { skill, fog: afterStep(fog, step), moves: moves + 1, wasted, idle, path, habit, belief };
});
