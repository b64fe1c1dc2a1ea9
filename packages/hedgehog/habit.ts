// Forecasts the horse's steps. Several forecasters count what followed each context, and each is trusted as far as it
// has been right.
import { apart } from "./_jit.ts";
import { type Echo, hear, SILENCE } from "./echo.ts";
import { STEPS } from "./fog.ts";

/** The end of the horse's path, heard or imagined. */
export interface Trail {
  readonly last: number;
  readonly beforeLast: number;
  /** The last step that was not a stand, or 0; and the stands since. */
  readonly heading: number;
  readonly pause: number;
  /** How many of its strides are only imagined. */
  readonly ahead: number;
  /** How far the horse is from its start. */
  readonly x: number;
  readonly y: number;
}

export interface Habit {
  readonly trail: Trail;
  readonly echo: Echo;
  /** How far the horse has been to the right, down, left and up; and the steps since that last grew. */
  readonly range: readonly number[];
  readonly calm: number;
  /** By forecaster, context and step. They fade, and trust is shared out afresh, as a horse may change its ways. */
  readonly counts: readonly number[];
  readonly trust: readonly number[];
}

/** By forecaster and context, the counts that it starts with. */
const PRIORS: readonly number[][][] = [
  [[0.1, 200, 200, 200, 200]], // A plain walk.
  [[1, 1, 1, 1, 1]], // Laziness and drift.
  Array(25).fill([0.2, 0.2, 0.2, 0.2, 0.2]), // The last two steps.
  // A tether, by the ends of its range at which the horse is.
  Array.from({ length: 16 }, (_, ends) => [0.5, ...[1, 2, 4, 8].map((end) => (ends & end ? 0.1 : 1))]),
  // Mild and strong momentum. From here on: stand, as expected, right, back and left.
  Array(2).fill([0.3, 1.5, 0.3, 0.3, 0.3]),
  Array(2).fill([0.05, 12, 0.5, 0.5, 0.5]),
  // The echo, by the length of its match and what is left of its pause.
  [0.3, 0.1, 0.02].flatMap((odd) => [0.3, 0.1, 0.1, 1, 8].map((stand) => [stand, 1, odd, odd, odd])),
];
const COUNTS = PRIORS.flat(2);
const STARTS = PRIORS.map((_, index) => PRIORS.slice(0, index).flat(2).length);

/** Where a step is counted, by the expected one. */
const SLOTS = new Int32Array(25).map((_, at) =>
  at < 5 || at % 5 === 0 ? at % 5 : (((at % 5) - ((at / 5) | 0)) & 3) + 1,
);

/** At each step: the trust that is shared out afresh, and the share of a context's counts that is lost. */
const DOUBT = 0.002;
const FADING = 0.01;

export const UNKNOWN_HABIT: Habit = {
  trail: { last: 0, beforeLast: 0, heading: 0, pause: 0, ahead: 0, x: 0, y: 0 },
  echo: SILENCE,
  range: [0, 0, 0, 0],
  calm: 0,
  counts: COUNTS,
  trust: PRIORS.map(() => 1 / 7),
};

export function extend({ last, heading, pause, ahead, x, y }: Trail, step: number, imagined: number): Trail {
  const { dx, dy } = STEPS[step];
  pause = step ? 0 : pause + 1;
  ahead += step ? imagined : 0;
  return { last: step, beforeLast: last, heading: step || heading, pause, ahead, x: x + dx, y: y + dy };
}

// By forecaster, what the last forecast found.
const contexts = new Int32Array(7);
const expected = new Int32Array(7);
const opinions = new Float64Array(35);

/** The chance of each step after `trail`, away from the walls. */
export const forecast = apart(({ echo, range, counts, trust }: Habit, trail: Trail): number[] => {
  const { last, pause, x, y } = trail;
  const stride = echo.strides[echo.period - 1 - (trail.ahead % echo.period)];
  const match = echo.matches[echo.period - 1];
  const rest = Math.max(-1, Math.min((stride >> 3) - pause, 2));
  contexts[2] = 5 * last + trail.beforeLast;
  contexts[3] = +(x >= range[0]) + 2 * +(y >= range[1]) + 4 * +(x + range[2] <= 0) + 8 * +(y + range[3] <= 0);
  contexts[4] = contexts[5] = +(last === 0);
  contexts[6] = 5 * (+(match > 6) + +(match > 16)) + rest + 2 - +(rest < 0 || rest + pause === 0);
  expected[4] = expected[5] = trail.heading;
  expected[6] = stride & 7;
  const chances = [1e-9, 1e-9, 1e-9, 1e-9, 1e-9];
  for (let index = 0; index < 7; index++) {
    const row = STARTS[index] + 5 * contexts[index];
    const total = counts[row] + counts[row + 1] + counts[row + 2] + counts[row + 3] + counts[row + 4];
    for (let step = 0; step < 5; step++) {
      opinions[5 * index + step] = (trust[index] * counts[row + SLOTS[5 * expected[index] + step]]) / total;
      chances[step] += opinions[5 * index + step];
    }
  }
  return chances;
});

export const learn = apart((habit: Habit, step: number): Habit => {
  const chance = forecast(habit, habit.trail)[step];
  const counts = habit.counts.slice();
  const trust = habit.trust.slice();
  for (let index = 0; index < 7; index++) {
    const row = STARTS[index] + 5 * contexts[index];
    for (let at = row; at < row + 5; at++) counts[at] += FADING * (COUNTS[at] - counts[at]);
    counts[row + SLOTS[5 * expected[index] + step]]++;
    trust[index] = ((1 - DOUBT) * opinions[5 * index + step]) / chance + DOUBT / 7;
  }
  const trail = extend(habit.trail, step, 0);
  const side = (step + 3) & 3;
  const gone = Math.imul(side & 1 ? trail.y : trail.x, 1 - (side & 2));
  const range = habit.range.slice();
  const calm = gone > range[side] ? 0 : habit.calm + 1;
  range[side] = Math.max(range[side], gone);
  const echo = step ? hear(habit.echo, 8 * habit.trail.pause + step) : habit.echo;
  return { trail, echo, range, calm, counts, trust };
});
