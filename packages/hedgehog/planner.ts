// Plays against the forecast. A move costs the line that it begins, which search.ts plays out, plus what value.ts makes
// of where it leads.
import { noInline } from "./_jit.ts";
import type { Belief } from "./belief.ts";
import { type Fog, legalMoves, lowestBit, UNRATED } from "./fog.ts";
import type { Habit } from "./habit.ts";
import { chancesAhead, foresee, playOut } from "./search.ts";
import { MOVE_OFFSETS, patterns, survey } from "./survey.ts";
import { addApproachCosts, blend, positionCost } from "./value.ts";

/** After more wasted moves in a row than this, the hedgehog is drawn to the nearest cell even if one is in reach. */
const MAX_DETOUR = 2;

/** A cost for each of MOVES, or Infinity if it is illegal. `idle` counts the wasted moves in a row. */
export const plan = noInline((matrix: Float64Array, fog: Fog, idle: number, habit: Habit, belief: Belief): number[] => {
  const from = survey(fog);
  const horizon = foresee(fog, habit, belief);
  blend(matrix, fog, chancesAhead, habit.calm, belief.spite);
  const costs = UNRATED.slice();
  for (let rest = legalMoves(fog, fog.x, fog.y); rest; rest &= rest - 1) {
    const move = lowestBit(rest);
    const place = from + MOVE_OFFSETS[move];
    costs[move] = playOut(fog, place, horizon) + positionCost(fog, move, place);
  }
  if (!patterns[from] || idle > MAX_DETOUR) addApproachCosts(costs, fog, idle);
  return costs;
});
