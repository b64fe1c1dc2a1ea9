// Looks ahead by expectimax: the horse steps as the model forecasts, in answer to each imagined move, and the hedgehog
// makes its cheapest reply. Only likely steps are followed; the others count by the cells that they leave in reach.
// The search clears cells in the survey as it goes, and puts them all back.
import { noInline } from "./_jit.ts";
import { describeAnswer, describeHabit, threats } from "./features.ts";
import { cheapest, type Fog, legalMoves, lowestBit, MOVES, moveIndex, RIGHT, STAND, STEPS, UNRATED } from "./fog.ts";
import { extend, type History, type Trail } from "./history.ts";
import { chancesBy, oddsByHabit } from "./model.ts";
import { COUNT, MIDDLE } from "./shapes.ts";
import { columnOf, flip, MOVE_OFFSETS, occupied, patterns, rowOf, STEP_OFFSETS } from "./survey.ts";
import { herdingCosts, landingCost, prospects, weightOf } from "./value.ts";

const MAX_DEPTH = 12;
/** A step is followed if it has the first chance, and its whole line the second. */
const LIKELY = { step: 0.45, line: 0.25 };
/** Each later turn counts a little less. */
const DISCOUNT = 0.95;
/** Where the search is wide, a reply is played out if it costs less than this much more than the best, at a glance. */
const REPLY_MARGIN = 13;

/** What stays the same throughout one search. */
interface Search {
  readonly fog: Fog;
  readonly history: History;
  readonly weights: readonly number[];
  /** Up to this many steps ahead, every close reply is played out. Further on, only the one that looks best. */
  readonly wideDepth: number;
}

/** A run of imagined steps. Many lines share one, so what the horse's habit says of it is worked out only once. */
interface Future {
  readonly search: Search;
  readonly trail: Trail;
  readonly depth: number;
  readonly habitOdds: readonly number[];
  /** The forecast if the hedgehog stays, which is good enough for a glance at any move. */
  readonly chances: number[];
  /** By step, filled in on first use. */
  readonly next: Future[];
}

/** The hedgehog is at `place`. */
export const futureOf = noInline((search: Search, trail: Trail, depth: number, place: number): Future => {
  describeHabit(search.history, trail);
  describeAnswer(search.fog, trail, STEPS[STAND], place);
  const habitOdds = oddsByHabit(search.weights);
  return { search, trail, depth, habitOdds, chances: chancesBy(search.weights, habitOdds), next: Array(STEPS.length) };
});

/** By step, the bits of the hedgehog's pattern after it, without the cell in which it has just called. */
const UNCALLED = STEPS.map(({ dx, dy }) => ~(1 << moveIndex(dx, dy)));

/** A quick estimate of `playOut` for a move that lands on `place`, which follows no step. */
export const glance = noInline(({ chances }: Future, place: number): number => {
  let cost = landingCost(place);
  for (let step = RIGHT; step <= STAND; step++) {
    cost += chances[step] * prospects[COUNT[patterns[place - STEP_OFFSETS[step]] & UNCALLED[step]]];
  }
  return cost;
});

/** The cost of `move` from the place `from`, and of what follows. `likelihood` is that of the line so far. */
export const playOut = noInline((future: Future, from: number, move: number, likelihood: number): number => {
  const { search, trail, depth, next } = future;
  const place = from + MOVE_OFFSETS[move];
  const clears = patterns[place] & MIDDLE;
  let cost = landingCost(place);
  if (clears) flip(place);
  describeAnswer(search.fog, trail, MOVES[move], place);
  const chances = chancesBy(search.weights, future.habitOdds);
  // After the last cell there is nothing more to pay for.
  const goesOn = occupied.rows !== 0;
  cost += +goesOn * (weightOf.opening * +(threats.pounces > 0) + weightOf.roomToFlee * threats.flight);
  for (let step = RIGHT; step <= STAND && goesOn; step++) {
    const chance = chances[step];
    const pushed = place - STEP_OFFSETS[step];
    const isLikely = chance > LIKELY.step && chance * likelihood > LIKELY.line;
    // Herding counts only for the first step, or else a line would gain by merely being followed further.
    if (!depth) cost += chance * herdingCosts[step];
    // A hedgehog that has wasted a move and still has nothing in reach would only be guessing, so that line ends too.
    if (isLikely && depth + 1 < MAX_DEPTH && clears | patterns[pushed]) {
      if (!next[step]) next[step] = futureOf(search, extend(trail, step, 1), depth + 1, pushed);
      cost += chance * DISCOUNT * bestReply(next[step], pushed, chance * likelihood);
    } else cost += chance * prospects[COUNT[patterns[pushed]]];
  }
  if (clears) flip(place);
  return cost;
});

/** The cost of the hedgehog's best move from `from`. It clears a cell if it can. */
const bestReply = noInline((future: Future, from: number, likelihood: number): number => {
  const { search, trail, depth } = future;
  const legal = legalMoves(search.fog, columnOf(from) + trail.shiftX, rowOf(from) + trail.shiftY);
  const glances = UNRATED.slice();
  for (let rest = legal & patterns[from] || legal; rest; rest &= rest - 1) {
    glances[lowestBit(rest)] = glance(future, from + MOVE_OFFSETS[lowestBit(rest)]);
  }
  let least = Infinity;
  for (let rest = contenders(glances, REPLY_MARGIN * +(depth <= search.wideDepth)); rest; rest &= rest - 1) {
    least = Math.min(least, playOut(future, from, lowestBit(rest), likelihood));
  }
  return least;
});

/** The set of the cheapest move and of those that cost less than `margin` more. */
export const contenders = noInline((costs: readonly number[], margin: number): number => {
  const best = cheapest(costs);
  let moves = 1 << best;
  for (let move = 0; move < costs.length; move++) moves |= +(costs[move] < costs[best] + margin) << move;
  return moves;
});
