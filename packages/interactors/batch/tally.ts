// The running figures of one group of games: each solution's, and each pair's.
import type { Verdict } from "../problem/mod.ts";
import type { GameRecord } from "../results/mod.ts";
import { hasObjective, meanObjective, objectiveOf, objectiveSign, passedGames, readingOf } from "./ranking.ts";
import type { Comparison, Group, RankingRules, SolutionStats } from "./results.ts";
import { Counts, Mean, percentile } from "./statistics.ts";

const SCORE_STEPS = 400;

/** What a rejection is charged is known only at the end. Null if no game was accepted or nothing is measured. */
type Charge = number | null;

class Tally {
  private games = 0;
  private readonly verdicts: Partial<Record<Verdict, number>> = {};
  private readonly moves = new Mean();
  private readonly moveCounts = new Counts();
  private readonly score = new Mean();
  private readonly scoreCounts = new Counts(SCORE_STEPS);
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

/** Differences between two solutions; `onlyOne` and `onlyOther` are each side's results in the games that the other lost. */
const OF_PAIRS = ["moves", "score", "relative", "points", "onlyOne", "onlyOther"] as const;

function pairNumber(slot: number, earlier: number): number {
  return (slot * (slot - 1)) / 2 + earlier;
}

export class GroupTally {
  private readonly label: Pick<Group, "opponent" | "size">;
  private readonly tallies: Tally[];
  /** Who is best is known only at the end, so all pairs are followed. As objects they would outweigh all else. */
  private readonly pairs: Float64Array | undefined;

  /** `row` is the group's first game. */
  constructor(
    row: readonly GameRecord[],
    private readonly rules: RankingRules,
    paired: boolean,
  ) {
    this.label = { opponent: row[0]?.opponent, size: row[0]?.size };
    this.tallies = row.map(({ solution }) => new Tally(solution));
    if (paired && hasObjective(rules))
      this.pairs = new Float64Array(2 * OF_PAIRS.length * row.length * (row.length - 1));
  }

  add(row: readonly GameRecord[], relatives: readonly number[]): void {
    for (const one of row) {
      this.tallies[one.slot].add(one, relatives[one.slot]);
      for (let slot = 0; this.pairs && slot < one.slot; slot++) {
        const [other, pair] = [row[slot], pairNumber(one.slot, slot)];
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

  /** Of the later slot against the earlier. */
  comparison(results: readonly SolutionStats[], first: number, second: number, charge: Charge): Comparison {
    const slots = [Math.max(first, second), Math.min(first, second)] as const;
    const [one, other] = slots.map((slot) => results[slot]);
    const pair = pairNumber(...slots);
    const [moves, score, relative, points, onlyOne, onlyOther] = OF_PAIRS.map((what) => this.mean(what, pair));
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

  /** Each kind lies together, so that the memory of an unused one is never touched. */
  private mean(what: (typeof OF_PAIRS)[number], pair: number): Mean {
    if (!this.pairs) return new Mean();
    const start = (OF_PAIRS.indexOf(what) * this.pairs.length) / OF_PAIRS.length;
    return new Mean(this.pairs, start + 4 * pair);
  }
}
