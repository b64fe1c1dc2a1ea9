// Plays against the model of the horse. A move costs the line that it begins, which search.ts plays out, plus what
// value.ts makes of where it leads. Every move gets a glance, and only the close contenders are played out.
import { noInline } from "./_jit.ts";
import { type Fog, legalMoves, lowestBit, UNRATED } from "./fog.ts";
import { addHuntCosts, type Hunting } from "./hunt.ts";
import type { Knowledge } from "./knowledge.ts";
import { trustedWeights } from "./model.ts";
import { moodsOf } from "./mood.ts";
import { contenders, futureOf, glance, playOut } from "./search.ts";
import { cellsLeft, MOVE_OFFSETS, patterns, survey } from "./survey.ts";
import { addApproachCosts, positionCost, setCosts, type Value } from "./value.ts";

/** After more wasted moves in a row than this, the hedgehog is drawn to the nearest cell even if one is in reach. */
const MAX_DETOUR = 2;
/**
 * A move is played out if, at a glance, it costs less than this much more than the best. A wider margin lets in moves
 * that only put off trouble until after the end of their line. But a glance does not see where a move drives a horse that
 * can be led, so that mood widens the margin.
 */
const CLOSE_CALL = { always: 25, led: 100 };
/** Once so few cells are left, the search is wide for so many steps. Most moves are wasted then, and there is time. */
const ENDGAME = { cells: 150, wideDepth: 2 };

/** A cost for each of MOVES, of which the least is the best. `idle` counts the wasted moves in a row. */
export const plan = noInline((value: Value, fog: Fog, idle: number, known: Knowledge, hunting?: Hunting): number[] => {
  const { history, model, belief } = known;
  const from = survey(fog);
  const weights = trustedWeights(model);
  const wideDepth = ENDGAME.wideDepth * +(cellsLeft() <= ENDGAME.cells);
  const now = futureOf({ fog, history, weights, wideDepth }, history.trail, 0, from);
  const moods = moodsOf(fog, history, now.chances, weights);
  setCosts(value, moods);

  // These are the costs that do not depend on how far the hedgehog looks.
  const fixedCosts = UNRATED.slice().fill(0);
  if (hunting) addHuntCosts(fixedCosts, hunting, fog, belief, now.chances);
  if (!patterns[from] || idle > MAX_DETOUR) addApproachCosts(fixedCosts, fog, idle);
  const glances = UNRATED.slice();
  for (let rest = legalMoves(fog, fog.x, fog.y); rest; rest &= rest - 1) {
    const move = lowestBit(rest);
    fixedCosts[move] += positionCost(fog, move, from + MOVE_OFFSETS[move]);
    glances[move] = fixedCosts[move] + glance(now, from + MOVE_OFFSETS[move]);
  }

  const moves = contenders(glances, CLOSE_CALL.always + CLOSE_CALL.led * moods.led);
  // A lone contender needs no search.
  if (moves === 1 << lowestBit(moves)) return glances;
  const costs = UNRATED.slice();
  for (let rest = moves; rest; rest &= rest - 1) {
    const move = lowestBit(rest);
    costs[move] = fixedCosts[move] + playOut(now, from, move, 1);
  }
  return costs;
});
