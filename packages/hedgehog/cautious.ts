// Plays against a hostile horse, whose steps no forecast can be trusted with: the hedgehog makes the move after which
// the network expects the fewest moves. It clears a cell whenever it can.
import { noInline } from "./_jit.ts";
import {
  afterMove,
  afterStep,
  type Fog,
  legalMoves,
  lowestBit,
  MOVES,
  moveIndex,
  STAND,
  STEPS,
  UNRATED,
  UP,
  wayToNearest,
} from "./fog.ts";
import { forget, rate } from "./network.ts";
import { describe, viewOf } from "./network_inputs.ts";
import { CELLS } from "./shapes.ts";
import { countCells, patterns, shapes, survey } from "./survey.ts";

/** After this many wasted moves in a row the hedgehog heads for the nearest cell, so that no misjudgement can loop. */
const MAX_IDLE = 8;
/** A second look takes about five times the work, so only moves rated within CLOSE of the best get one. */
const CLOSE = 2;
const FINALISTS = 3;
/** A step that gives up more cells than this is seldom the worst, so a second look skips it. */
const MAX_LOSS = 4;
/** More than the error of a sum, so that a second look that was cut short never ties with the best. */
const ROUNDING = 1e-6;

/** As bits, the MOVES that are worth rating when none clears a cell. */
function approaches(fog: Fog, idle: number): number {
  if (idle < MAX_IDLE) return legalMoves(fog, fog.x, fog.y);
  const { dx, dy } = wayToNearest(fog);
  return 1 << moveIndex(Math.sign(dx), Math.sign(dy));
}

/** For each of MOVES, the moves expected after it, or Infinity if it is not rated. Stops at one of `enough` or less. */
export const evaluate = noInline(
  (network: Float64Array, fog: Fog, idle: number, enough: number = -Infinity): number[] => {
    const from = survey(fog);
    const view = viewOf(fog, from);
    const clearing = patterns[from];
    const values = UNRATED.slice();
    forget();
    for (
      let rest = clearing || approaches(fog, idle), value = Infinity;
      rest !== 0 && value > enough;
      rest &= rest - 1
    ) {
      const move = lowestBit(rest);
      const next = afterMove(fog, MOVES[move]);
      describe(next, survey(next), view, clearing ? 0 : idle + 1);
      value = shapes[CELLS] ? rate(network) : 0;
      values[move] = value;
    }
    return values;
  },
);

/** The value after the horse's worst step and the best reply. Any value from `tooMuch` up is as bad as another. */
function secondLook(network: Float64Array, called: Fog, idle: number, tooMuch: number): number {
  const cells = countCells(called);
  let worst = -Infinity;
  for (let step = UP; step >= STAND && worst < tooMuch; step--) {
    const stepped = afterStep(called, STEPS[step]);
    if (countCells(stepped) < Math.max(1, cells - MAX_LOSS)) continue;
    worst = Math.max(worst, Math.min(...evaluate(network, stepped, idle, worst)));
  }
  return worst;
}

/** The same as `evaluate`, but a close call between the best moves is settled by looking a turn further. */
export function deliberate(network: Float64Array, fog: Fog, idle: number): number[] {
  const values = evaluate(network, fog, idle);
  const least = Math.min(...values);
  const close = MOVES.map((_, move) => move).filter((move) => values[move] < least + CLOSE);
  if (close.length === 1) return values;
  const costs = UNRATED.slice();
  const wasted = patterns[survey(fog)] ? 0 : idle + 1;
  for (const move of close.sort((a, b) => values[a] - values[b]).slice(0, FINALISTS)) {
    const called = afterMove(fog, MOVES[move]);
    // The first rating keeps a third of the say, as the two err in different ways.
    const first = values[move] / 2;
    costs[move] = first + secondLook(network, called, wasted, Math.min(...costs) - first + ROUNDING);
  }
  return costs;
}
