// Running statistics, in memory that does not grow with the number of values.
import type { Histogram, Interval } from "./results.ts";

/** A two-sided 95% interval ends at the 97.5% quantile. */
const CONFIDENCE = 0.95;
/** The Cornish-Fisher series of that quantile of Student's t, in powers of 1 / degrees of freedom. */
const CORNISH_FISHER_TERMS = [1.959964, 2.372272, 2.822499, 2.55585, 1.589534];

/** The 97.5% quantile of Student's t. One and two degrees of freedom have closed forms. */
export function studentT(freedom: number): number {
  if (freedom === 1) return Math.tan((Math.PI * CONFIDENCE) / 2);
  if (freedom === 2) return CONFIDENCE * Math.sqrt(2 / (1 - CONFIDENCE ** 2));
  return CORNISH_FISHER_TERMS.reduce((sum, term, power) => sum + term / freedom ** power, 0);
}

// The places of the numbers that a `Mean` keeps.
const COUNT = 0;
const SUM = 1;
const MEAN = 2;
/** The square root of the summed squared distances from the mean. The sum itself could overflow. */
const SPREAD = 3;
export const CELLS_PER_MEAN = 4;

/** A running mean and variance by Welford's and Chan's updates, which keep a small spread among large values. */
export class Mean {
  /** Many means may share one array of `cells`, each at its own `offset`. */
  constructor(
    private readonly cells: number[] | Float64Array = [0, 0, 0, 0],
    private readonly offset: number = 0,
  ) {}

  get count(): number {
    return this.cells[this.offset + COUNT];
  }

  add(value: number, times: number = 1): void {
    this.merge(times, value * times, value, 0);
  }

  /** Adds `shift + sign * value` for each value of the other mean. */
  addAll({ cells, offset }: Mean, sign: number = 1, shift: number = 0): void {
    const [count, sum, mean, spread] = cells.slice(offset, offset + CELLS_PER_MEAN);
    this.merge(count, shift * count + sign * sum, shift + sign * mean, spread);
  }

  interval(): Interval | null {
    const [games, sum, runningMean, spread] = this.cells.slice(this.offset, this.offset + CELLS_PER_MEAN);
    if (games === 0) return null;
    // For whole numbers the sum gives the exact mean, where the running mean has rounding errors.
    const mean = Number.isSafeInteger(sum) ? sum / games : runningMean;
    if (games === 1) return { games, mean, low: null, high: null };
    const margin = studentT(games - 1) * (spread / Math.sqrt(games * (games - 1)));
    return { games, mean, low: mean - margin, high: mean + margin };
  }

  private merge(count: number, sum: number, mean: number, spread: number): void {
    if (count === 0) return;
    const { cells, offset } = this;
    const oldCount = cells[offset + COUNT];
    const share = count / (oldCount + count);
    const gap = mean - cells[offset + MEAN];
    cells[offset + SPREAD] = Math.hypot(cells[offset + SPREAD], spread, gap * Math.sqrt(oldCount * share));
    cells[offset + MEAN] += gap * share;
    cells[offset + SUM] += sum;
    cells[offset + COUNT] += count;
  }
}

/** Counts values exactly until there are more than `limit` different ones, and then in ever wider steps. */
export class Counts {
  least = Number.POSITIVE_INFINITY;
  most = Number.NEGATIVE_INFINITY;
  private counts = new Map<number, number>();
  private step = 0;

  constructor(private readonly limit: number = Number.POSITIVE_INFINITY) {}

  add(value: number): void {
    this.least = Math.min(this.least, value);
    this.most = Math.max(this.most, value);
    this.put(value, 1);
    while (this.counts.size > this.limit) {
      // Steps are powers of two, so that each old step lies within one new step.
      const fitting = 2 ** Math.ceil(Math.log2(this.most / this.limit - this.least / this.limit));
      this.step = Math.max(2 * this.step, fitting, Number.MIN_VALUE);
      const finer = this.counts;
      this.counts = new Map();
      for (const [old, times] of finer) this.put(old, times);
    }
  }

  histogram(): Histogram {
    return [...this.counts].sort(([first], [second]) => first - second);
  }

  private put(value: number, times: number): void {
    const key = this.step === 0 ? value : Math.floor(value / this.step) * this.step;
    this.counts.set(key, (this.counts.get(key) ?? 0) + times);
  }
}

/** The least value that at least `percent` of the games do not exceed. */
export function percentile(histogram: Histogram, percent: number): number | null {
  const total = histogram.reduce((sum, [, count]) => sum + count, 0);
  let seen = 0;
  for (const [value, count] of histogram) {
    seen += count;
    if (seen * 100 >= percent * total) return value;
  }
  return null;
}
