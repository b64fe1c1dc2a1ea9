// Running statistics, in memory that does not grow with the number of values.
import type { Histogram, Interval } from "./results.ts";

/** Student's t at 97.5%: closed forms for one and two degrees of freedom, then the Cornish-Fisher series. */
export function studentT(freedom: number): number {
  if (freedom === 1) return Math.tan(Math.PI * 0.475);
  if (freedom === 2) return 0.95 * Math.sqrt(2 / (1 - 0.95 ** 2));
  return [1.959964, 2.372272, 2.822499, 2.55585, 1.589534].reduce(
    (sum, term, power) => sum + term / freedom ** power,
    0,
  );
}

/** Sums distances from the running mean (Welford, Chan), so that a small spread among large values is not lost. */
export class Mean {
  /** The four numbers that it keeps may lie `at` some place in a block shared with many others. */
  constructor(
    private readonly cells: number[] | Float64Array = [0, 0, 0, 0],
    private readonly at: number = 0,
  ) {}

  get count(): number {
    return this.cells[this.at];
  }

  add(value: number, times: number = 1): void {
    this.join(times, value * times, value, 0);
  }

  /** Adds `shift + sign * value` for each value of the other. */
  addAll({ cells, at }: Mean, sign: number = 1, shift: number = 0): void {
    const [count, sum, mean, spread] = cells.slice(at, at + 4);
    this.join(count, shift * count + sign * sum, shift + sign * mean, spread);
  }

  interval(): Interval | null {
    const [games, sum, running, spread] = this.cells.slice(this.at, this.at + 4);
    if (games === 0) return null;
    // The sum gives whole numbers their exact mean.
    const mean = Number.isSafeInteger(sum) ? sum / games : running;
    if (games === 1) return { games, mean, low: null, high: null };
    const margin = studentT(games - 1) * (spread / Math.sqrt(games * (games - 1)));
    return { games, mean, low: mean - margin, high: mean + margin };
  }

  /** `spread` is the root of the summed squared distances, which does not overflow as they would. */
  private join(count: number, sum: number, mean: number, spread: number): void {
    if (count === 0) return;
    const { cells, at } = this;
    const share = count / (cells[at] + count);
    const gap = mean - cells[at + 2];
    cells[at + 3] = Math.hypot(cells[at + 3], spread, gap * Math.sqrt(cells[at] * share));
    cells[at + 2] += gap * share;
    cells[at + 1] += sum;
    cells[at] += count;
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
      // Powers of two, so that each old step lies within one new step.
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
