// Running statistics of whole numbers. The sums are exact, so the order of the games changes nothing.

export interface Interval {
  readonly games: number;
  readonly mean: number;
  /** The 95% interval of the mean; null with fewer than two games. */
  readonly low: number | null;
  readonly high: number | null;
}

/** Student's t at 97.5%: closed forms for one and two degrees of freedom, then the Cornish-Fisher series. */
export function studentT(freedom: number): number {
  if (freedom === 1) return Math.tan(Math.PI * 0.475);
  if (freedom === 2) return 0.95 * Math.sqrt(2 / (1 - 0.95 ** 2));
  return [1.959964, 2.372272, 2.822499, 2.55585, 1.589534].reduce(
    (sum, term, power) => sum + term / freedom ** power,
    0,
  );
}

export class Mean {
  private count = 0;
  private sum = 0;
  private squares = 0;

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.squares += value * value;
  }

  interval(): Interval | null {
    const games = this.count;
    if (games === 0) return null;
    const mean = this.sum / games;
    if (games === 1) return { games, mean, low: null, high: null };
    const variance = Math.max(0, this.squares - this.sum * mean) / (games - 1);
    const margin = studentT(games - 1) * Math.sqrt(variance / games);
    return { games, mean, low: mean - margin, high: mean + margin };
  }
}

/** Values in rising order, each with how often it came. */
export type Histogram = readonly (readonly [value: number, count: number])[];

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
