// Plays a line out along the horse's likeliest steps, taking the cheapest move at each turn. The steps that it does not
// follow count by the cells that they would leave in reach. It clears cells in the survey, and puts them all back.
import { noInline } from "./_jit.ts";
import { type Belief, mindWalls, RELUCTANCE } from "./belief.ts";
import { type Fog, legalMoves, lowestBit, MOVES, moveIndex, STAND, STEPS, UP } from "./fog.ts";
import { extend, forecast, type Habit } from "./habit.ts";
import { CELLS, COUNT, MIDDLE } from "./shapes.ts";
import { columnOf, flip, MOVE_OFFSETS, patterns, rowOf, STEP_OFFSETS, shapes } from "./survey.ts";
import { outlook, patternCosts, prospects } from "./value.ts";

const DEPTH = 8;
/** A line ends at a step that is less likely than the first of these, or once it is less likely than the second. */
const LIKELY_STEP = 0.45;
const LIKELY_LINE = 0.25;
/** Each later turn counts a little less. */
const DISCOUNT = 0.95;
/** The cost of a wasted move, which sets the scale of all the others. */
const WASTE = 40;

// By turn ahead: each step's chance, the likeliest step, the set of steps that keep every cell, and the horse's shift.
export const chancesAhead = new Float64Array(STEPS.length * DEPTH);
const likeliest = new Int32Array(DEPTH);
const freeSteps = likeliest.slice();
const shiftsX = likeliest.slice();
const shiftsY = likeliest.slice();
/** The places that the line has cleared. */
const cleared = likeliest.slice();

/** By step, the pattern round the pushed hedgehog without the cell in which it has just called. */
const UNCALLED = STEPS.map(({ dx, dy }) => ~(1 << moveIndex(dx, dy)));

/** Forecasts the steps from the surveyed fog on, and returns how many are likely enough to plan by. */
export const foresee = noInline((fog: Fog, habit: Habit, { thrifty }: Belief): number => {
  let ahead = 0;
  for (let trail = habit.trail, likelihood = 1; ahead < DEPTH && likelihood > LIKELY_LINE; ahead++) {
    const chances = forecast(habit, trail);
    const x = trail.x - habit.trail.x;
    const y = trail.y - habit.trail.y;
    freeSteps[ahead] = mindWalls(chances, fog, x, y, 1 - (1 - RELUCTANCE) * thrifty);
    shiftsX[ahead] = fog.shiftX + x;
    shiftsY[ahead] = fog.shiftY + y;
    let best = STAND;
    for (let step = STAND; step <= UP; step++) {
      chancesAhead[STEPS.length * ahead + step] = chances[step];
      if (chances[step] > chances[best]) best = step;
    }
    likeliest[ahead] = best;
    likelihood *= chances[best] * +(chances[best] > LIKELY_STEP);
    trail = extend(trail, best, 1);
  }
  return ahead;
});

/** What it costs to land on `place` that many turns ahead: the change of shape or a wasted move, and the prospects. */
function glance(ahead: number, place: number): number {
  let cost = WASTE;
  if (patterns[place] & MIDDLE) {
    cost = 0;
    for (let move = 0; move < MOVES.length; move++) {
      const pattern = patterns[place - MOVE_OFFSETS[move]];
      cost += patternCosts[pattern ^ (1 << move)] - patternCosts[pattern];
    }
  }
  let stranding = 0;
  for (let step = STAND; step <= UP; step++) {
    const inReach = COUNT[patterns[place - STEP_OFFSETS[step]] & UNCALLED[step]];
    cost += chancesAhead[STEPS.length * ahead + step] * prospects[inReach];
    stranding |= +(inReach === 0) << step;
  }
  return cost + outlook.opening * +((stranding & freeSteps[ahead]) !== 0);
}

/** The cost of the line that begins by landing on `first`, and is at most `horizon` turns long. */
export const playOut = noInline((fog: Fog, first: number, horizon: number): number => {
  let total = 0;
  let count = 0;
  // The first move is given, so it counts as staying on `first`.
  for (let ahead = 0, from = first, options = MIDDLE, weight = 1; ahead < horizon; ahead++) {
    let least = Infinity;
    let place = from;
    for (let rest = options; rest; rest &= rest - 1) {
      const to = from + MOVE_OFFSETS[lowestBit(rest)];
      const cost = glance(ahead, to);
      if (cost < least) place = to;
      least = Math.min(least, cost);
    }
    if (patterns[place] & MIDDLE) {
      cleared[count++] = place;
      flip(place);
    }
    // After the last cell there are no prospects to pay for.
    const ends = +(count === shapes[CELLS]);
    total += weight * (least - ends * (prospects[0] + outlook.opening));
    if (ends || ahead + 1 === horizon) break;
    // For the likeliest step, the next turn's own cost replaces its prospect.
    from = place - STEP_OFFSETS[likeliest[ahead]];
    weight *= chancesAhead[STEPS.length * ahead + likeliest[ahead]];
    total -= weight * prospects[COUNT[patterns[from]]];
    weight *= DISCOUNT;
    const legal = legalMoves(fog, columnOf(place) + shiftsX[ahead], rowOf(place) + shiftsY[ahead]);
    options = legal & patterns[from] || legal;
  }
  while (count > 0) flip(cleared[--count]);
  return total;
});
