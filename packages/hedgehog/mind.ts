// The hedgehog as pure functions of an unchanging state, so that a search can branch from any point of a game.

import { once } from "./_once.ts";
import { type Belief, priorBelief, revise } from "./belief.ts";
import { deliberate, evaluate } from "./evaluator.ts";
import { firstOptimal, MAX_EXACT_CELLS } from "./exact.ts";
import { FITTED } from "./fitted.ts";
import {
  afterMove,
  afterStep,
  countCells,
  type Fog,
  fullFog,
  inValley,
  isPossible,
  lowestBit,
  MOVES,
  STEPS,
  type Step,
} from "./fog.ts";
import { type Habit, learn, unknownHabit } from "./habit.ts";
import { type Hunt, huntOf } from "./hunt.ts";
import { loopOutlook, remember } from "./loop.ts";
import { decode } from "./network.ts";
import { spiral } from "./spiral.ts";
import { tidyCosts } from "./tidy.ts";

/** All that training decides. */
export interface Skill {
  readonly network: () => Float64Array;
  readonly tidy: readonly number[];
  readonly hunt: Hunt;
}

export function skillOf({ network, tidy, hunting }: typeof FITTED): Skill {
  return { network: once(() => decode(network)), tidy, hunt: huntOf(hunting) };
}

export const TRAINED = skillOf(FITTED);

export interface Mind {
  readonly skill: Skill;
  readonly fog: Fog;
  readonly moves: number;
  /** The moves without a call, and how many of them came in a row just now. */
  readonly wasted: number;
  readonly idle: number;
  /** The moves to make for as long as the horse stands. */
  readonly path: readonly Step[];
  readonly habit: Habit;
  /** The horse's latest steps, the last first. */
  readonly recent: readonly number[];
  /** Absent until the horse first moves. */
  readonly belief: Belief | undefined;
}

/** From this probability that the horse is hostile, the hedgehog plays as if it were. */
const WARY = 0.8;

/** A horse can fake any gait, so the hunt may waste only this many moves for each cell that the horse has given up. */
const ALLOWANCE = 0.3;

/** On a board of up to this many cells, the time limit leaves room to look a turn further. */
const SMALL = 250;

/** After this many moves per cell the hedgehog gives up cleverness for a route with a proven bound. */
const PATIENCE = 3;

/** The start counts from 1, as in the protocol. */
export function begin(rows: number, columns: number, x: number, y: number, skill: Skill = TRAINED): Mind {
  const fog = fullFog(rows, columns, x - 1, y - 1);
  const path = spiral(fog);
  return { skill, fog, moves: 0, wasted: 0, idle: 0, path, habit: unknownHabit(), recent: [], belief: undefined };
}

/** A cost for each of MOVES, from the play that suits the horse. */
function plan({ skill, fog, moves, wasted, idle, habit, recent, belief }: Mind): ArrayLike<number> {
  const cells = fog.rows * fog.columns;
  const givenUp = cells - countCells(fog) - (moves - wasted);
  const loop = loopOutlook(recent);
  if (!belief || (belief.hostile >= WARY && !loop) || wasted > ALLOWANCE * givenUp) {
    return (cells > SMALL ? evaluate : deliberate)(skill.network(), fog, idle);
  }
  const costs = tidyCosts(skill.tidy, fog, idle, loop || { chances: habit.forecast, second: -1 });
  const drawn = skill.hunt(fog, belief, habit.forecast);
  return costs.map((cost, move) => cost - drawn[move]);
}

/** The legal moves, the most promising first. */
function rankMoves(mind: Mind): Step[] {
  const { fog } = mind;
  const costs = plan(mind);
  return MOVES.map((_, move) => move)
    .filter((move) => inValley(fog, fog.x + MOVES[move].dx, fog.y + MOVES[move].dy))
    .sort((first, second) => costs[first] - costs[second] || first - second)
    .map((move) => MOVES[move]);
}

/** Heads for the first possible cell in reading order, which finds any horse within N*(N + 3M) moves. */
function chaseMove({ x, y, lines }: Fog): Step {
  const row = lines.findIndex((line) => line !== 0);
  return { dx: Math.sign(lowestBit(lines[row]) - x), dy: Math.sign(row - y) };
}

/** The next move. The hedgehog calls exactly when it lands on a possible cell. */
export function choose(mind: Mind): Step {
  const { fog, moves, path, belief } = mind;
  const cells = fog.rows * fog.columns;
  if (cells <= MAX_EXACT_CELLS) return firstOptimal(fog, rankMoves(mind));
  if (!belief) return path[moves];
  return moves < PATIENCE * cells ? rankMoves(mind)[0] : chaseMove(fog);
}

/** The state after `move` did not find the horse and it took `step`. */
export function advance(mind: Mind, move: Step, step: Step): Mind {
  const { skill, fog, moves, wasted, idle, path, habit, recent, belief } = mind;
  const called = afterMove(fog, move);
  const heard = STEPS.findIndex(({ dx, dy }) => dx === step.dx && dy === step.dy);
  const isWasted = !isPossible(fog, called.x, called.y);
  return {
    skill,
    fog: afterStep(called, step),
    moves: moves + 1,
    wasted: wasted + Number(isWasted),
    idle: isWasted ? idle + 1 : 0,
    path,
    habit: learn(habit, heard),
    recent: remember(recent, heard),
    belief: belief || heard !== 0 ? revise(belief || priorBelief(called), called, heard, habit.forecast) : undefined,
  };
}
