// The running figures of one group of games: each solution's, and each pair's.
import type { Verdict } from "../problem/mod.ts";
import type { GameRecord } from "../results/mod.ts";
import { hasObjective, meanObjective, objectiveOf, objectiveSign, passedGames, readingOf } from "./ranking.ts";
import type { Comparison, Group, RankingRules, SolutionStats } from "./results.ts";
import { CELLS_PER_MEAN, Counts, Mean, percentile } from "./statistics.ts";

/** A histogram of scores has at most this many bins. */
const MAX_SCORE_BINS = 400;

/**
 * The result that a rejection counts as in a `charged` mean: the run's worst accepted one, known only at the end.
 * It is null if no game was accepted, or if the problem has neither a score nor moves.
 */
type Charge = number | null;

class SolutionTally {
  private games = 0;
  private readonly verdicts: Partial<Record<Verdict, number>> = {};
  private readonly moves = new Mean();
  private readonly moveCounts = new Counts();
  private readonly score = new Mean();
  private readonly scoreCounts = new Counts(MAX_SCORE_BINS);
  private readonly relative = new Mean();
  private readonly points = new Mean();
  private readonly time = new Mean();

  constructor(private readonly solution: string) {}

  add(record: GameRecord, relative: number | undefined): void {
    const { verdict, moves, points, timeMs } = record;
    this.games++;
    this.verdicts[verdict] = (this.verdicts[verdict] ?? 0) + 1;
    if (relative !== undefined) this.relative.add(relative);
    if (points !== undefined) this.points.add(points);
    if (timeMs !== null) this.time.add(timeMs);
    if (verdict !== "AC") return;
    this.moves.add(moves);
    this.moveCounts.add(moves);
    if (!record.scoring) return;
    this.score.add(objectiveOf(record));
    this.scoreCounts.add(objectiveOf(record));
  }

  result(rules: RankingRules, charge: Charge): SolutionStats {
    const histogram = this.moveCounts.histogram();
    const score = this.score.interval();
    const { least, most } = this.scoreCounts;
    const [worst, best] = objectiveSign(rules) > 0 ? [least, most] : [most, least];
    const charged = new Mean();
    if (charge !== null && this.moves.count > 0) {
      charged.addAll(rules.scoring ? this.score : this.moves);
      charged.add(charge, this.games - this.moves.count);
    }
    return {
      solution: this.solution,
      games: this.games,
      verdicts: this.verdicts,
      moves: this.moves.interval(),
      p95: percentile(histogram, 95),
      worst: percentile(histogram, 100),
      histogram,
      score: score && { ...score, worst, best, histogram: this.scoreCounts.histogram() },
      relative: this.relative.interval()?.mean ?? null,
      charged: charged.interval()?.mean ?? null,
      points: this.points.interval()?.mean ?? null,
      meanTimeMs: this.time.interval()?.mean ?? null,
    };
  }
}

/**
 * The means that are kept for each pair of solutions. The first four are differences. `onlyOne` and `onlyOther` are
 * each side's results in the games that the other side failed.
 */
const PAIR_MEANS = ["moves", "score", "relative", "points", "onlyOne", "onlyOther"] as const;

/** Numbers the pairs (1, 0), (2, 0), (2, 1), (3, 0) and so on from 0. */
function pairNumber(slot: number, earlier: number): number {
  return (slot * (slot - 1)) / 2 + earlier;
}

export class GroupTally {
  private readonly label: Pick<Group, "opponent" | "size">;
  private readonly tallies: SolutionTally[];
  /**
   * The cells of every pair's means. All pairs are tracked, since the best solution is known only at the end.
   * They share one array, because as objects they would take most of the run's memory.
   */
  private readonly pairs: Float64Array | undefined;

  /** `row` is the group's first game. */
  constructor(
    row: readonly GameRecord[],
    private readonly rules: RankingRules,
    paired: boolean,
  ) {
    this.label = { opponent: row[0]?.opponent, size: row[0]?.size };
    this.tallies = row.map(({ solution }) => new SolutionTally(solution));
    const pairCount = (row.length * (row.length - 1)) / 2;
    if (paired && hasObjective(rules)) this.pairs = new Float64Array(CELLS_PER_MEAN * PAIR_MEANS.length * pairCount);
  }

  add(row: readonly GameRecord[], relatives: readonly number[]): void {
    for (const one of row) {
      this.tallies[one.slot].add(one, relatives[one.slot]);
      for (let slot = 0; this.pairs && slot < one.slot; slot++) {
        const other = row[slot];
        const pair = pairNumber(one.slot, slot);
        this.mean("relative", pair).add(relatives[one.slot] - relatives[slot]);
        if (one.points !== undefined && other.points !== undefined) {
          this.mean("points", pair).add(one.points - other.points);
        }
        if (one.verdict === "AC" && other.verdict === "AC") {
          this.mean("moves", pair).add(one.moves - other.moves);
          if (one.scoring) this.mean("score", pair).add(objectiveOf(one) - objectiveOf(other));
        } else if (one.verdict === "AC") this.mean("onlyOne", pair).add(objectiveOf(one));
        else if (other.verdict === "AC") this.mean("onlyOther", pair).add(objectiveOf(other));
      }
    }
  }

  results(charge: Charge): SolutionStats[] {
    return this.tallies.map((tally) => tally.result(this.rules, charge));
  }

  /** Compares the later of the two slots with the earlier one. */
  comparison(results: readonly SolutionStats[], first: number, second: number, charge: Charge): Comparison {
    const slots = [Math.max(first, second), Math.min(first, second)] as const;
    const [one, other] = slots.map((slot) => results[slot]);
    const pair = pairNumber(...slots);
    const [moves, score, relative, points, onlyOne, onlyOther] = PAIR_MEANS.map((kind) => this.mean(kind, pair));
    const charged = new Mean();
    if (charge !== null) {
      charged.addAll(this.rules.scoring ? score : moves);
      charged.addAll(onlyOne, 1, -charge);
      charged.addAll(onlyOther, -1, charge);
      charged.add(0, one.games - charged.count);
    }
    const gaps = { moves: moves.interval(), score: score.interval(), relative: relative.interval() };
    return {
      solution: one.solution,
      against: other.solution,
      slots,
      accepted: passedGames(one) - passedGames(other),
      ...gaps,
      charged: charged.interval(),
      points: points.interval(),
      reading: readingOf(one, other, this.rules.relative ? gaps.relative : meanObjective(gaps), this.rules),
    };
  }

  group(charge: Charge, wanted: (slot: number, other: number) => boolean): Group {
    const results = this.results(charge);
    const comparisons = results.flatMap((_, slot) =>
      [...Array(slot).keys()]
        .filter((other) => wanted(slot, other))
        .map((other) => this.comparison(results, slot, other, charge)),
    );
    return { ...this.label, results, comparisons };
  }

  /** The means of one kind lie side by side, so that the memory of an unused kind is never touched. */
  private mean(kind: (typeof PAIR_MEANS)[number], pair: number): Mean {
    if (!this.pairs) return new Mean();
    const start = (PAIR_MEANS.indexOf(kind) * this.pairs.length) / PAIR_MEANS.length;
    return new Mean(this.pairs, start + CELLS_PER_MEAN * pair);
  }
}
