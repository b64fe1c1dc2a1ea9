// Forecasts the horse's steps from its own past. Each of seven forecasters counts which steps followed its contexts,
// and each is trusted as far as it has been right. A habit is never changed: `learn` makes a new one.
import { noInline } from "./_jit.ts";
import { addStride, type Echo, NO_ECHO } from "./echo.ts";
import { type Cell, DIRECTIONS, DOWN, LEFT, progress, RIGHT, STAND, STEPS, UP } from "./fog.ts";

/** The end of the horse's path, real or imagined. `x` and `y` say how far it is from its start. */
export interface Trail extends Cell {
  readonly last: number;
  readonly beforeLast: number;
  /** The last step that was not a stand, if there was any, and the stands since. */
  readonly heading: number;
  readonly pause: number;
  /** How many of its strides a search has only imagined. */
  readonly imagined: number;
}

export interface Habit {
  readonly trail: Trail;
  readonly echo: Echo;
  /** By direction, the farthest that the horse has been from its start. */
  readonly range: readonly number[];
  /** The steps since that range last grew. */
  readonly calm: number;
  /** By forecaster, context and step. */
  readonly counts: readonly number[];
  /** By forecaster. The shares add up to 1. */
  readonly trust: readonly number[];
}

const CHOICES = STEPS.length;

/**
 * For each forecaster, the counts that each of its contexts starts with. The first four count by step. The others
 * expect a direction, and count standing, that direction, and a turn right, back and left from it.
 * - `walk` is sure of a plain walk, and `bias` learns laziness and drift.
 * - `pairs` goes by the last two steps.
 * - `tether` goes by the ends of its range at which the horse is, as bits, and doubts a step beyond one.
 * - `mild` and `strong` expect the last heading again, and go by whether the horse has just stood.
 * - `echo` expects what echo.ts foretells, and goes by the length of the match and by what is left of the pause.
 */
const PRIORS: Record<string, number[][]> = {
  walk: [[0.1, 200, 200, 200, 200]],
  bias: [[1, 1, 1, 1, 1]],
  pairs: Array(CHOICES * CHOICES).fill([0.2, 0.2, 0.2, 0.2, 0.2]),
  tether: Array.from({ length: 16 }, (_, ends) => [0.5, ...[1, 2, 4, 8].map((end) => (ends & end ? 0.1 : 1))]),
  mild: Array(2).fill([0.3, 1.5, 0.3, 0.3, 0.3]),
  strong: Array(2).fill([0.05, 12, 0.5, 0.5, 0.5]),
  echo: [0.3, 0.1, 0.02].flatMap((odd) => [0.3, 0.1, 0.1, 1, 8].map((stand) => [stand, 1, odd, odd, odd])),
};
const FORECASTERS = Object.values(PRIORS);
const [, , PAIRS, TETHER, MILD, STRONG, ECHO] = FORECASTERS.keys();
const FIRST_COUNTS = FORECASTERS.flat(2);
/** Where each forecaster's counts begin. */
const STARTS = FORECASTERS.map((_, index) => FORECASTERS.slice(0, index).flat(2).length);

/** An echo's match is short, fair or long. Each of those has a context for each state of the pause. */
const MATCH = { fair: 6, long: 16 };
const PAUSE_STATES = 5;

/** By the expected direction, or STAND for none, and by step: where in a context the step is counted. */
const SLOTS = STEPS.map((_, expected) =>
  STEPS.map((_, step) => (expected && step ? ((step - expected + DIRECTIONS) % DIRECTIONS) + 1 : step)),
);

// A horse may change its ways. So at each step some trust is shared out afresh, and a context loses some counts.
const DOUBT = 0.002;
const FADING = 0.01;

export const UNKNOWN_HABIT: Habit = {
  trail: { last: STAND, beforeLast: STAND, heading: STAND, pause: 0, imagined: 0, x: 0, y: 0 },
  echo: NO_ECHO,
  range: STEPS.map(() => 0),
  calm: 0,
  counts: FIRST_COUNTS,
  trust: STARTS.map(() => 1 / STARTS.length),
};

/** `isImagined` is 1 for a step of a search, and 0 for a real one. */
export function extend({ last, heading, pause, imagined, x, y }: Trail, step: number, isImagined: number): Trail {
  const { dx, dy } = STEPS[step];
  pause = step === STAND ? pause + 1 : 0;
  imagined += step === STAND ? 0 : isImagined;
  return { last: step, beforeLast: last, heading: step || heading, pause, imagined, x: x + dx, y: y + dy };
}

// By forecaster, what the last forecast found: its context, its expected direction, and its share of each step's chance.
const contexts = new Int32Array(STARTS.length);
const expected = contexts.slice();
const opinions = new Float64Array(STARTS.length * CHOICES);

/** No step is ever ruled out. */
const LEAST_CHANCES = STEPS.map(() => 1e-9);

/** The chance of each step after `trail`, away from the walls. */
export const forecast = noInline(({ echo, range, counts, trust }: Habit, trail: Trail): number[] => {
  const { last, pause, x, y } = trail;
  const stride = echo.strides[echo.period - 1 - (trail.imagined % echo.period)];
  // The pause's state is 0 if it is overdue, 1 if none was foretold, 2 if it ends now, and 3 or 4 if stands are left.
  const standsLeft = Math.max(-1, Math.min(stride.pause - pause, 2));
  const pauseState = standsLeft + 2 - +(standsLeft < 0 || standsLeft + pause === 0);
  contexts[PAIRS] = CHOICES * last + trail.beforeLast;
  contexts[TETHER] =
    +(x >= range[RIGHT]) + 2 * +(y >= range[DOWN]) + 4 * +(x + range[LEFT] <= 0) + 8 * +(y + range[UP] <= 0);
  contexts[MILD] = contexts[STRONG] = +(last === STAND);
  contexts[ECHO] = PAUSE_STATES * (+(echo.match > MATCH.fair) + +(echo.match > MATCH.long)) + pauseState;
  expected[MILD] = expected[STRONG] = trail.heading;
  expected[ECHO] = stride.step;
  const chances = LEAST_CHANCES.slice();
  for (let index = 0; index < STARTS.length; index++) {
    const row = STARTS[index] + CHOICES * contexts[index];
    let total = 0;
    for (let at = row; at < row + CHOICES; at++) total += counts[at];
    for (let step = STAND; step <= UP; step++) {
      const opinion = (trust[index] * counts[row + SLOTS[expected[index]][step]]) / total;
      opinions[CHOICES * index + step] = opinion;
      chances[step] += opinion;
    }
  }
  return chances;
});

/** The habit after `step`. Bayes' rule moves trust to the forecasters that gave it the most chance. */
export const learn = noInline((habit: Habit, step: number): Habit => {
  const chance = forecast(habit, habit.trail)[step];
  const counts = habit.counts.slice();
  const trust = habit.trust.slice();
  for (let index = 0; index < STARTS.length; index++) {
    const row = STARTS[index] + CHOICES * contexts[index];
    for (let at = row; at < row + CHOICES; at++) counts[at] += FADING * (FIRST_COUNTS[at] - counts[at]);
    counts[row + SLOTS[expected[index]][step]]++;
    trust[index] = ((1 - DOUBT) * opinions[CHOICES * index + step]) / chance + DOUBT / STARTS.length;
  }
  const trail = extend(habit.trail, step, 0);
  const range = habit.range.slice();
  range[step] = Math.max(range[step], progress(trail.x, trail.y, step));
  const calm = range[step] > habit.range[step] ? 0 : habit.calm + 1;
  const echo = step === STAND ? habit.echo : addStride(habit.echo, { pause: habit.trail.pause, step });
  return { trail, echo, range, calm, counts, trust };
});
