// The hedgehog as three pure functions: `begin` a game, `choose` a move, and `advance` by the horse's step.
// A state is never changed, so an opponent's search can branch from any point of a game. Start reading at `choose`.
import { noInline, once } from "./_jit.ts";
import { evaluate } from "./cautious.ts";
import { firstOptimal, MAX_EXACT_CELLS } from "./exact.ts";
import { FITTED } from "./fitted.ts";
import {
  afterMove,
  afterStep,
  chaseMove,
  cheapest,
  type Fog,
  fullFog,
  inValley,
  isPossible,
  MOVES,
  type Step,
  stepIndex,
} from "./fog.ts";
import { isHostile } from "./grudge.ts";
import type { Hunting } from "./hunt.ts";
import { hasMoved, isWorthHunting, type Knowledge, noKnowledge, observe } from "./knowledge.ts";
import type { Priors } from "./model.ts";
import { decode } from "./network.ts";
import { plan } from "./planner.ts";
import { spiral } from "./spiral.ts";
import { countCells } from "./survey.ts";
import type { Value } from "./value.ts";

/** All that training decides. Without `hunting`, the hedgehog takes every horse for a phantom. */
export interface Fitted {
  readonly priors: Priors;
  readonly value: Value;
  readonly hunting?: Hunting;
  readonly network: string;
}

/** The fitted numbers, made ready for play. */
export interface Skill extends Fitted {
  readonly decoded: () => Float64Array;
}

export const skillOf = (fitted: Fitted): Skill => ({ ...fitted, decoded: once(() => decode(fitted.network)) });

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
  /** It stays as it is once the horse has proved hostile, so that verdict is final. */
  readonly known: Knowledge;
}

/** A horse can fake a gait, so the hunt may waste only this many moves for each cell that the horse has given up. */
const HUNT_ALLOWANCE = 0.3;
/** After this many moves per cell, the hedgehog takes a route with a proven bound. */
const PATIENCE = 3;

/** The start counts from 1. */
export function begin(rows: number, columns: number, x: number, y: number, skill: Skill = TRAINED): State {
  const fog = fullFog(rows, columns, x - 1, y - 1);
  return { skill, fog, moves: 0, wasted: 0, idle: 0, path: spiral(fog), known: noKnowledge(skill.priors) };
}

/** The hedgehog calls exactly when it lands on a possible cell. */
export const choose = noInline((state: State): Step => {
  const { fog, moves } = state;
  const area = fog.rows * fog.columns;
  if (area > MAX_EXACT_CELLS && !hasMoved(state.known)) return state.path[moves];
  if (moves >= PATIENCE * area) return chaseMove(fog);
  const costs = costsOf(state);
  if (area > MAX_EXACT_CELLS) return MOVES[cheapest(costs)];
  // The costs only choose among the moves that are optimal in the worst case.
  const legal = MOVES.filter(({ dx, dy }) => inValley(fog, fog.x + dx, fog.y + dy));
  legal.sort((a, b) => costs[MOVES.indexOf(a)] - costs[MOVES.indexOf(b)]);
  return firstOptimal(fog, legal);
});

/** A cost for each of MOVES, from the play that suits the horse. */
function costsOf({ skill, fog, moves, wasted, idle, known }: State): number[] {
  if (!hasMoved(known) || isHostile(known.grudge, fog)) return evaluate(skill.decoded(), fog, idle);
  const givenUp = fog.rows * fog.columns - countCells(fog) - (moves - wasted);
  const hunts = isWorthHunting(known) && wasted <= HUNT_ALLOWANCE * givenUp;
  return plan(skill.value, fog, idle, known, hunts ? skill.hunting : undefined);
}

/** The state after `move` did not find the horse and it took `step`. */
export const advance = noInline((state: State, move: Step, step: Step): State => {
  const { skill, fog, moves, path } = state;
  const idle = isPossible(fog, fog.x + move.dx, fog.y + move.dy) ? 0 : state.idle + 1;
  const wasted = state.wasted + Math.min(idle, 1);
  const called = afterMove(fog, move);
  let { known } = state;
  if (!isHostile(known.grudge, fog)) known = observe(known, called, move, stepIndex(step), !!skill.hunting);
  return { skill, fog: afterStep(called, step), moves: moves + 1, wasted, idle, path, known };
});
