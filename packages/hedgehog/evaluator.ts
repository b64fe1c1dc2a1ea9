// Play against a hostile horse: make the move after which the network expects the fewest moves.
import {
  afterMove,
  afterStep,
  countCells,
  type Fog,
  inValley,
  isPossible,
  lowestBit,
  MOVES,
  nearestCell,
  STEPS,
} from "./fog.ts";
import { describe, turn } from "./inputs.ts";
import { rate } from "./network.ts";
import { type Survey, shapesAfter, survey } from "./survey.ts";

/** After this many wasted moves in a row the hedgehog heads for the nearest cell, so that no misjudgement can loop. */
const FREEDOM = 8;
/** A second look takes about five times the work, so only moves rated within MARGIN of the best get one. */
const MARGIN = 2;

/** The set of MOVES that are worth rating, as bits: those that clear a cell, if any do. */
function options(fog: Fog, idle: number): number {
  let clearing = 0;
  let legal = 0;
  for (let move = 0; move < 9; move++) {
    const x = fog.x + MOVES[move].dx;
    const y = fog.y + MOVES[move].dy;
    clearing |= Number(isPossible(fog, x, y)) << move;
    legal |= Number(inValley(fog, x, y)) << move;
  }
  const { x, y } = nearestCell(fog);
  const nearer = 1 << (4 + Math.sign(x - fog.x) + 3 * Math.sign(y - fog.y));
  const approaches = idle < FREEDOM ? legal : nearer;
  return clearing || approaches;
}

function valueAfter(
  weights: Float64Array,
  fog: Fog,
  next: Fog,
  { shapes, counts }: Survey,
  turned: number,
  idle: number,
): number {
  const cleared = Number(isPossible(fog, next.x, next.y));
  counts[0][next.x] -= cleared;
  counts[1][next.y] -= cleared;
  const after = { shapes: shapesAfter(shapes, fog, next), counts };
  const value = shapes[0] > cleared ? rate(weights, describe(next, after, turned, (1 - cleared) * (idle + 1))) : 0;
  counts[0][next.x] += cleared;
  counts[1][next.y] += cleared;
  return value;
}

/** For each of MOVES, the moves expected after it, or Infinity if it is not rated. Stops at one of `enough` or less. */
export function evaluate(weights: Float64Array, fog: Fog, idle: number, enough: number = -Infinity): Float64Array {
  const before = survey(fog);
  const turned = turn(fog);
  const values = new Float64Array(9).fill(Infinity);
  for (let rest = options(fog, idle), value = Infinity; rest !== 0 && value > enough; rest &= rest - 1) {
    value = valueAfter(weights, fog, afterMove(fog, MOVES[lowestBit(rest)]), before, turned, idle);
    values[lowestBit(rest)] = value;
  }
  return values;
}

/** The value after the horse's worst step and the best reply. Any value from `tooMuch` up is as bad as another. */
function secondLook(weights: Float64Array, called: Fog, idle: number, tooMuch: number): number {
  const cells = countCells(called);
  let worst = -Infinity;
  for (let step = STEPS.length - 1; step >= 0 && worst < tooMuch; step--) {
    const stepped = afterStep(called, STEPS[step]);
    // A step that gives up many cells is seldom the worst.
    if (countCells(stepped) < Math.max(1, cells - 4)) continue;
    worst = Math.max(worst, Math.min(...evaluate(weights, stepped, idle, worst)));
  }
  return worst;
}

/** The same as `evaluate`, but a close call between the best three is settled by looking a turn further. */
export function deliberate(weights: Float64Array, fog: Fog, idle: number): Float64Array {
  const values = evaluate(weights, fog, idle);
  const least = Math.min(...values);
  const close = MOVES.map((_, move) => move).filter((move) => values[move] < least + MARGIN);
  if (close.length === 1) return values;
  const costs = values.map(() => Infinity);
  for (const move of close.sort((first, second) => values[first] - values[second]).slice(0, 3)) {
    const called = afterMove(fog, MOVES[move]);
    // The first rating keeps a third of the say, as the two err in different ways.
    const first = values[move] / 2;
    const wasted = isPossible(fog, called.x, called.y) ? 0 : idle + 1;
    costs[move] = first + secondLook(weights, called, wasted, Math.min(...costs) - first + 1e-6);
  }
  return costs;
}
