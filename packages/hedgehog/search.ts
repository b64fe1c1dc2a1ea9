// Plays a line out along the horse's likeliest steps, taking the cheapest move at each turn. The steps that it does not
// follow count by the cells that they would leave in reach. O(DEPTH) a line.
import { apart } from "./_jit.ts";
import { type Belief, mindWalls, RELUCTANCE } from "./belief.ts";
import { type Fog, legalMoves, lowestBit, STEPS } from "./fog.ts";
import { extend, forecast, type Habit } from "./habit.ts";
import { COUNT, MIDDLE } from "./shapes.ts";
import { flip, MARGIN, MOVE_OFFSETS, patterns, STEP_OFFSETS, shapes } from "./survey.ts";

const DEPTH = 8;
/** A line ends at a step that is less likely than the first of these, or once it is less likely than the second. */
const LIKELY_STEP = 0.45;
const LIKELY_LINE = 0.25;
const DISCOUNT = 0.95;
/** The cost of a wasted move, which sets the scale of all the others. */
const WASTE = 40;

/** What each pattern of the shape costs. The planner fills this and the next. */
export const potential = new Float64Array(512);
/** What a turn costs that begins with 0 to 9 cells in reach; then what an opening for a pounce does. */
export const prospects = new Float64Array(11);

/** By turn ahead: each step's chance, the likeliest, those that keep every cell, and what takes a place to its cell. */
export const chances = new Float64Array(5 * DEPTH);
const likeliest = new Int32Array(DEPTH);
const frees = new Int32Array(DEPTH);
const shifts = new Int32Array(DEPTH);
const cleared = new Int32Array(DEPTH);

/** By step: the pattern round the pushed hedgehog, without the cell that it has just called in. */
const UNCALLED = Int32Array.from(STEPS, ({ dx, dy }) => 511 ^ (1 << (4 + dx + 3 * dy)));

/** Forecasts the steps from the surveyed fog on, and returns how many are likely enough to plan by. */
export const foresee = apart((fog: Fog, habit: Habit, { thrifty }: Belief): number => {
  let horizon = 0;
  for (let trail = habit.trail, likelihood = 1; horizon < DEPTH && likelihood > LIKELY_LINE; horizon++) {
    const odds = forecast(habit, trail);
    const x = trail.x - habit.trail.x;
    const y = trail.y - habit.trail.y;
    frees[horizon] = mindWalls(odds, fog, x, y, 1 - (1 - RELUCTANCE) * thrifty);
    shifts[horizon] = 128 * (fog.shiftY + y - MARGIN) + fog.shiftX + x - MARGIN;
    let best = 0;
    for (let step = 0; step < 5; step++) {
      chances[5 * horizon + step] = odds[step];
      if (odds[step] > odds[best]) best = step;
    }
    likeliest[horizon] = best;
    likelihood *= odds[best] * +(odds[best] > LIKELY_STEP);
    trail = extend(trail, best, 1);
  }
  return horizon;
});

/** What it costs to land on `place` that many turns ahead: the change of shape or a wasted move, and the prospects. */
function glance(ahead: number, place: number): number {
  let cost = WASTE;
  if (patterns[place] & MIDDLE) {
    cost = 0;
    for (let move = 0; move < 9; move++) {
      const pattern = patterns[place - MOVE_OFFSETS[move]];
      cost += potential[pattern ^ (1 << move)] - potential[pattern];
    }
  }
  let stranding = 0;
  for (let step = 0; step < 5; step++) {
    const count = COUNT[patterns[place - STEP_OFFSETS[step]] & UNCALLED[step]];
    cost += chances[5 * ahead + step] * prospects[count];
    stranding |= +(count === 0) << step;
  }
  return cost + prospects[10] * +((stranding & frees[ahead]) !== 0);
}

/** The cost of the line that begins by landing on `first`. */
export const playOut = apart((fog: Fog, first: number, horizon: number): number => {
  let total = 0;
  let count = 0;
  for (let ahead = 0, from = first, options = MIDDLE, weight = 1; ahead < horizon; ahead++) {
    let least = 1e9;
    let place = from;
    for (let rest = options; rest !== 0; rest &= rest - 1) {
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
    const ends = +(count === shapes[0]);
    total += weight * (least - ends * (prospects[0] + prospects[10]));
    if (ends || ahead + 1 === horizon) break;
    // For the likeliest step, the next turn's own cost replaces its prospect.
    from = place - STEP_OFFSETS[likeliest[ahead]];
    weight *= chances[5 * ahead + likeliest[ahead]];
    total -= weight * prospects[COUNT[patterns[from]]];
    weight *= DISCOUNT;
    const legal = legalMoves(fog, (place + shifts[ahead]) & 127, (place + shifts[ahead]) >> 7);
    options = legal & patterns[from] || legal;
  }
  while (count > 0) flip(cleared[--count]);
  return total;
});
