// Play against a hostile horse: make the move after which the network expects the fewest moves.
import { apart } from "./_jit.ts";
import { afterMove, afterStep, type Fog, legalMoves, lowestBit, MOVES, STEPS, UNRATED, wayToNearest } from "./fog.ts";
import { describe, turn } from "./inputs.ts";
import { forget, rate } from "./network.ts";
import { countCells, patterns, survey } from "./survey.ts";

/** After this many wasted moves in a row the hedgehog heads for the nearest cell, so that no misjudgement can loop. */
const FREEDOM = 8;
/** A second look takes about five times the work, so only moves rated within CLOSE of the best get one. */
const CLOSE = 2;

/** As bits, the MOVES that are worth rating when none clears a cell. */
function approaches(fog: Fog, idle: number): number {
  if (idle < FREEDOM) return legalMoves(fog, fog.x, fog.y);
  const { dx, dy } = wayToNearest(fog);
  return 1 << (4 + Math.sign(dx) + 3 * Math.sign(dy));
}

/** For each of MOVES, the moves expected after it, or Infinity if it is not rated. Stops at one of `enough` or less. */
export const evaluate = apart((weights: Float64Array, fog: Fog, idle: number, enough: number = -Infinity): number[] => {
  const from = survey(fog);
  const turned = turn(fog, from);
  const clearing = patterns[from];
  const values = UNRATED.slice();
  forget();
  for (let rest = clearing || approaches(fog, idle), value = Infinity; rest !== 0 && value > enough; rest &= rest - 1) {
    const move = lowestBit(rest);
    const next = afterMove(fog, MOVES[move]);
    value = countCells(next) > 0 ? rate(weights, describe(next, turned, clearing ? 0 : idle + 1)) : 0;
    values[move] = value;
  }
  return values;
});

/** The value after the horse's worst step and the best reply. Any value from `tooMuch` up is as bad as another. */
function secondLook(weights: Float64Array, called: Fog, idle: number, tooMuch: number): number {
  const cells = countCells(called);
  let worst = -Infinity;
  for (let step = 4; step >= 0 && worst < tooMuch; step--) {
    const stepped = afterStep(called, STEPS[step]);
    // A step that gives up many cells is seldom the worst.
    if (countCells(stepped) < Math.max(1, cells - 4)) continue;
    worst = Math.max(worst, Math.min(...evaluate(weights, stepped, idle, worst)));
  }
  return worst;
}

/** The same as `evaluate`, but a close call between the best three is settled by looking a turn further. */
export function deliberate(weights: Float64Array, fog: Fog, idle: number): number[] {
  const values = evaluate(weights, fog, idle);
  const least = Math.min(...values);
  const close = MOVES.map((_, move) => move).filter((move) => values[move] < least + CLOSE);
  if (close.length === 1) return values;
  const costs = UNRATED.slice();
  const wasted = patterns[survey(fog)] ? 0 : idle + 1;
  for (const move of close.sort((first, second) => values[first] - values[second]).slice(0, 3)) {
    const called = afterMove(fog, MOVES[move]);
    // The first rating keeps a third of the say, as the two err in different ways.
    const first = values[move] / 2;
    costs[move] = first + secondLook(weights, called, wasted, Math.min(...costs) - first + 1e-6);
  }
  return costs;
}
