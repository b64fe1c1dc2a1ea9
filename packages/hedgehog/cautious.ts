// Plays against a hostile horse, whose steps no forecast can be trusted with: the hedgehog makes the move after which
// the network expects the fewest moves. It clears a cell whenever it can. A rating takes about 5,000 multiplications.
import { noInline } from "./_jit.ts";
import { afterMove, type Fog, legalMoves, lowestBit, MOVES, moveIndex, UNRATED, wayToNearest } from "./fog.ts";
import { forget, rate } from "./network.ts";
import { describe, viewOf } from "./network_inputs.ts";
import { cellsLeft, patterns, survey } from "./survey.ts";

/** After this many wasted moves in a row the hedgehog heads for the nearest cell, so that no misjudgement can loop. */
const MAX_IDLE = 8;

/** The set of moves that are worth rating when none clears a cell. */
function approaches(fog: Fog, idle: number): number {
  if (idle < MAX_IDLE) return legalMoves(fog, fog.x, fog.y);
  const { dx, dy } = wayToNearest(fog);
  return 1 << moveIndex(Math.sign(dx), Math.sign(dy));
}

/** For each of MOVES, the moves expected after it, or Infinity if it is not rated. */
export const evaluate = noInline((network: Float64Array, fog: Fog, idle: number): number[] => {
  const from = survey(fog);
  const view = viewOf(fog, from);
  const clearing = patterns[from];
  const costs = UNRATED.slice();
  forget();
  for (let rest = clearing || approaches(fog, idle); rest; rest &= rest - 1) {
    const move = lowestBit(rest);
    const next = afterMove(fog, MOVES[move]);
    describe(next, survey(next), view, clearing ? 0 : idle + 1);
    costs[move] = cellsLeft() ? rate(network) : 0;
  }
  return costs;
});
