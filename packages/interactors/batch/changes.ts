// Which games went better or worse for one solution than for another, in memory that does not grow with their number.

import type { GameRecord } from "../results/mod.ts";
import { hasObjective, isRejection, MAX_PAIRED_SOLUTIONS, objectiveOf, objectiveSign } from "./ranking.ts";
import type { Change, Changes, RankingRules } from "./results.ts";

const MAX_CHANGES_PER_PAIR = 3000;
const MAX_CHANGES_IN_ALL = 10_000;
/** No change is this small, so every change passes this threshold. */
const NO_THRESHOLD = -1;

interface SizedChange {
  readonly change: Change;
  /** Infinite where only one of the two was rejected, as that outweighs any difference in score. */
  readonly size: number;
}

/** Counts every game of one pair, and keeps its largest changes. */
class PairChanges {
  private readonly counts = { better: 0, worse: 0, same: 0 };
  private largest: SizedChange[] = [];
  /** Once the list is full, a change has to be larger than this to enter it. */
  private threshold = NO_THRESHOLD;

  constructor(
    private readonly slots: Changes["slots"],
    private readonly rules: RankingRules,
    private readonly capacity: number,
  ) {}

  add(row: readonly GameRecord[], relatives: readonly number[]): void {
    const [slot, otherSlot] = this.slots;
    const one = row[slot];
    const other = row[otherSlot];
    const gain = this.gainOf(one, other);
    if (gain === 0) {
      this.counts.same++;
      return;
    }
    this.counts[gain > 0 ? "better" : "worse"]++;
    const relative = this.rules.relative && relatives[one.slot] - relatives[other.slot];
    const size = Math.abs(Number.isFinite(gain) ? (relative ?? gain) : gain);
    if (size <= this.threshold) return;
    const { game, caseName, opponent } = one;
    const identity = { game, case: one.case, caseName, opponent, size: one.size };
    const verdicts = [one.verdict, other.verdict] as const;
    const results = [this.resultOf(one), this.resultOf(other)] as const;
    this.largest.push({ change: { ...identity, verdicts, results, relative, isBetter: gain > 0 }, size });
    // Sorting only when the list has doubled keeps the cost of a game low.
    if (this.largest.length >= 2 * this.capacity) this.trim();
  }

  changes(): Changes {
    this.trim();
    return { slots: this.slots, ...this.counts, largest: this.largest.map(({ change }) => change) };
  }

  private resultOf(record: GameRecord): number | null {
    return record.verdict === "AC" && hasObjective(this.rules) ? objectiveOf(record) : null;
  }

  /** Above 0 if `one` did better. Two rejections are the same, whatever their verdicts. */
  private gainOf(one: GameRecord, other: GameRecord): number {
    const isRejected = isRejection(one.verdict);
    if (isRejected !== isRejection(other.verdict)) return isRejected ? -Infinity : Infinity;
    const result = this.resultOf(one);
    const otherResult = this.resultOf(other);
    return result === null || otherResult === null ? 0 : objectiveSign(this.rules) * (result - otherResult);
  }

  /** The sort is stable, so of equal changes the earlier game comes first. */
  private trim(): void {
    this.largest.sort((one, other) => (one.size === other.size ? 0 : other.size - one.size));
    this.largest = this.largest.slice(0, this.capacity);
    this.threshold = this.largest[this.capacity - 1]?.size ?? NO_THRESHOLD;
  }
}

/** Tracks each solution against each one before it. With too many solutions, it tracks no pair at all. */
export class ChangeTracker {
  private readonly pairs: PairChanges[];

  constructor(solutions: number, rules: RankingRules) {
    const slots = solutions > MAX_PAIRED_SOLUTIONS ? [] : [...Array(solutions).keys()];
    const pairs = slots.flatMap((slot) => slots.slice(0, slot).map((earlier) => [slot, earlier] as const));
    const capacity = Math.min(MAX_CHANGES_PER_PAIR, Math.floor(MAX_CHANGES_IN_ALL / pairs.length));
    this.pairs = pairs.map((pair) => new PairChanges(pair, rules, capacity));
  }

  /** Takes one game's records and relative scores, by slot. Games come in order. */
  add(row: readonly GameRecord[], relatives: readonly number[]): void {
    for (const pair of this.pairs) pair.add(row, relatives);
  }

  /** Undefined if no pair is tracked. */
  changes(): Changes[] | undefined {
    return this.pairs.length > 0 ? this.pairs.map((pair) => pair.changes()) : undefined;
  }
}

function reversed(change: Change): Change {
  const { verdicts, results, relative, isBetter } = change;
  return {
    ...change,
    verdicts: [verdicts[1], verdicts[0]],
    results: [results[1], results[0]],
    relative: relative && -relative,
    isBetter: !isBetter,
  };
}

/** The changes of `slot` against `other`. Each pair is stored in one direction only, and reversed when needed. */
export function changesOf(all: readonly Changes[] | undefined, slot: number, other: number): Changes | undefined {
  const stored = all?.find(({ slots }) => slots.includes(slot) && slots.includes(other));
  if (!stored || stored.slots[0] === slot) return stored;
  const { better, worse, same, largest } = stored;
  return { slots: [slot, other], better: worse, worse: better, same, largest: largest.map(reversed) };
}
