// Forecasts the horse's next step from its earlier ones. Several forecasters count what followed each context,
// and each is trusted as far as it has been right. Steps are indexes into STEPS. O(1) a step.

interface Past {
  readonly last: number;
  readonly beforeLast: number;
  /** The last step that was not a stand, or 0. */
  readonly heading: number;
}

interface Forecaster {
  /** Imagined counts of the five steps that each context starts with. */
  readonly prior: readonly number[];
  /** Numbers the contexts from 0. */
  readonly context: (past: Past) => number;
  /** Counts steps as stand, straight on, right, back and left instead of by the compass. */
  readonly turns: boolean;
}

export interface Habit extends Past {
  /** By forecaster, context and step. */
  readonly counts: readonly (readonly (readonly number[] | undefined)[])[];
  readonly trust: readonly number[];
  /** What each forecaster expects next. */
  readonly opinions: readonly (readonly number[])[];
  /** The chance of each step next, away from the walls. */
  readonly forecast: Float64Array;
}

const FORECASTERS: readonly Forecaster[] = [
  // A plain random walk, which no evidence moves far.
  { prior: [0.1, 200, 200, 200, 200], context: () => 0, turns: false },
  // Laziness and drift.
  { prior: [1, 1, 1, 1, 1], context: () => 0, turns: false },
  // Momentum, mild and strong.
  { prior: [0.3, 1.5, 0.3, 0.3, 0.3], context: ({ last }) => Number(last === 0), turns: true },
  { prior: [0.05, 12, 0.5, 0.5, 0.5], context: ({ last }) => Number(last === 0), turns: true },
  // Zigzags and small circles.
  { prior: [0.2, 0.2, 0.2, 0.2, 0.2], context: ({ last, beforeLast }) => 5 * last + beforeLast, turns: false },
];

/** The trust that is shared out afresh at each step, as a horse may change its ways. */
const DOUBT = 0.002;

function slot({ turns }: Forecaster, { heading }: Past, step: number): number {
  return turns && step !== 0 && heading !== 0 ? ((step - heading + 4) % 4) + 1 : step;
}

function withForecast(past: Past, counts: Habit["counts"], trust: readonly number[]): Habit {
  const forecast = new Float64Array(5);
  const opinions = FORECASTERS.map((forecaster, index) => {
    const seen = counts[index][forecaster.context(past)] || forecaster.prior;
    const total = seen.reduce((sum, count) => sum + count);
    const opinion = seen.map((_, step) => seen[slot(forecaster, past, step)] / total);
    for (let step = 0; step < 5; step++) forecast[step] += trust[index] * opinion[step];
    return opinion;
  });
  return { last: past.last, beforeLast: past.beforeLast, heading: past.heading, counts, trust, opinions, forecast };
}

export function unknownHabit(): Habit {
  return withForecast(
    { last: 0, beforeLast: 0, heading: 0 },
    FORECASTERS.map(() => []),
    FORECASTERS.map(() => 1 / FORECASTERS.length),
  );
}

export function learn(habit: Habit, step: number): Habit {
  const counts = FORECASTERS.map((forecaster, index) => {
    const contexts = habit.counts[index].slice();
    const context = forecaster.context(habit);
    const seen = (contexts[context] || forecaster.prior).slice();
    seen[slot(forecaster, habit, step)]++;
    contexts[context] = seen;
    return contexts;
  });
  const trust = habit.trust.map(
    (old, index) =>
      ((1 - DOUBT) * old * habit.opinions[index][step]) / habit.forecast[step] + DOUBT / FORECASTERS.length,
  );
  return withForecast({ last: step, beforeLast: habit.last, heading: step || habit.heading }, counts, trust);
}
