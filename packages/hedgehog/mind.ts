// The hedgehog as pure functions of an unchanging state, so that a search can branch from any point of a game.
import { type Belief, priorBelief, revise } from "./belief.ts";
import { firstPerfect, MAX_EXACT_CELLS } from "./exact.ts";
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
import { huntCosts } from "./hunt.ts";
import { lanePath } from "./lanes.ts";
import { spiral } from "./spiral.ts";
import { isStrip, stripCosts } from "./strip.ts";
import { sweepCosts } from "./sweep.ts";

export interface Mind {
  readonly fog: Fog;
  readonly moves: number;
  /** The moves without a call. */
  readonly wasted: number;
  /** The moves to make for as long as the horse stands. */
  readonly path: readonly Step[];
  readonly habit: Habit;
  /** Absent until the horse first moves. */
  readonly belief: Belief | undefined;
}

/** From this probability that the horse is hostile, the hedgehog plays as if it were. */
const WARY = 0.8;

/** A horse can fake any gait, so the hunt may waste only this many moves for each cell that the horse has given up. */
const ALLOWANCE = 0.3;

/** After this many moves per cell the hedgehog gives up cleverness for a route with a proven bound. */
const PATIENCE = 3;

/** The start counts from 1, as in the protocol. */
export function begin(rows: number, columns: number, x: number, y: number): Mind {
  const fog = fullFog(rows, columns, x - 1, y - 1);
  const path = Math.min(rows, columns) === 2 ? lanePath(fog) : spiral(fog);
  return { fog, moves: 0, wasted: 0, path, habit: unknownHabit(), belief: undefined };
}

/** A cost for each of MOVES, from the planner that suits the horse. */
function plan({ fog, moves, wasted, habit, belief }: Mind): number[] {
  const givenUp = fog.rows * fog.columns - countCells(fog) - (moves - wasted);
  if (belief && belief.hostile < WARY && wasted <= ALLOWANCE * givenUp) return huntCosts(fog, belief, habit.forecast);
  return isStrip(fog) ? stripCosts(fog) : sweepCosts(fog);
}

/** The legal moves, the most promising first. */
function rankMoves(mind: Mind): Step[] {
  const { fog } = mind;
  const costs = plan(mind);
  return MOVES.map((_, move) => move)
    .filter((move) => inValley(fog, fog.x + MOVES[move].dx, fog.y + MOVES[move].dy))
    .sort((first, second) => costs[first] - costs[second])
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
  if (cells <= MAX_EXACT_CELLS) return firstPerfect(fog, rankMoves(mind));
  if (!belief) return path[moves];
  return moves < PATIENCE * cells ? rankMoves(mind)[0] : chaseMove(fog);
}

/** The state after `move` did not find the horse and it took `step`, which must leave some cell possible. */
export function advance({ fog, moves, wasted, path, habit, belief }: Mind, move: Step, step: Step): Mind {
  const called = afterMove(fog, move);
  const heard = STEPS.findIndex(({ dx, dy }) => dx === step.dx && dy === step.dy);
  return {
    fog: afterStep(called, step),
    moves: moves + 1,
    wasted: isPossible(fog, called.x, called.y) ? wasted : wasted + 1,
    path,
    habit: learn(habit, heard),
    belief: belief || heard !== 0 ? revise(belief ?? priorBelief(called), called, heard, habit.forecast) : undefined,
  };
}
