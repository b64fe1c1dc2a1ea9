// Folds games into the figures of a batch, in memory that does not grow with their number.
import type { Verdict } from "../problem/mod.ts";
import type { GameRecord, RunStamp } from "../results/mod.ts";
import { uncheckedIn } from "../sandbox/mod.ts";
import { ChangeTracker } from "./changes.ts";
import {
  hasObjective,
  isRejection,
  MAX_PAIRED_SOLUTIONS,
  objectiveOf,
  objectiveSign,
  rankSlots,
  relativeScore,
} from "./ranking.ts";
import type { Group, RankingRules, Standing, Summary, WeakGame } from "./results.ts";
import { GroupTally } from "./tally.ts";

const WORST_KEPT = 3;
/** Fewer games than this against an opponent are too few to judge by. */
export const MIN_GAMES_PER_OPPONENT = 10;

export interface SummaryOptions {
  /** Ranks by the relative score alone. */
  readonly relative?: boolean;
  /** Every opponent that the run could have drawn. */
  readonly opponents?: readonly string[];
}

interface RatedGame extends Pick<WeakGame, "behind" | "relative"> {
  readonly record: GameRecord;
}

/** Keeps the games with the highest `badness`, earliest first. */
class WorstGames {
  readonly kept: RatedGame[] = [];
  private readonly badness: number[] = [];

  add(rated: RatedGame, badness: number): void {
    const place = this.badness.findLastIndex((other) => other >= badness) + 1;
    if (place === WORST_KEPT) return;
    this.kept.splice(place, 0, rated);
    this.badness.splice(place, 0, badness);
    this.kept.length = this.badness.length = Math.min(this.kept.length, WORST_KEPT);
  }
}

export class Summarizer {
  private games = 0;
  private firstRecord: GameRecord | undefined;
  private verdict: Verdict = "AC";
  private whyNotChecked: string | undefined;
  private uncheckedLimits: Summary["uncheckedLimits"];
  private readonly changes: ChangeTracker;
  /** The worst accepted result so far. */
  private charge: number | null = null;
  private readonly rules: RankingRules;
  private readonly keepsAllPairs: boolean;
  private overall: GroupTally;
  private readonly groups = new Map<string, GroupTally>();
  /** By slot: the first rejections, the worst results, and the results furthest behind the other solutions'. */
  private worst: { rejected: WorstGames; byObjective: WorstGames; byGap: WorstGames }[] = [];

  constructor(
    private readonly stamp: RunStamp,
    private readonly options: SummaryOptions,
  ) {
    const relative = (options.relative && stamp.solutions > 1 && hasObjective(stamp)) || undefined;
    this.rules = { scoring: stamp.scoring, moveless: stamp.moveless, relative };
    this.keepsAllPairs = stamp.solutions <= MAX_PAIRED_SOLUTIONS;
    this.overall = new GroupTally([], this.rules, false);
    this.changes = new ChangeTracker(stamp.solutions, this.rules);
  }

  /** Takes one game's records, by slot. Games come in order. */
  add(row: readonly GameRecord[]): void {
    const { rules } = this;
    if (this.games++ === 0) {
      this.firstRecord = row[0];
      this.overall = new GroupTally(row, rules, true);
      this.worst = row.map(() => ({
        rejected: new WorstGames(),
        byObjective: new WorstGames(),
        byGap: new WorstGames(),
      }));
    }
    const sign = objectiveSign(rules);
    const measured = hasObjective(rules);
    const objectives = measured ? row.filter(({ verdict }) => verdict === "AC").map(objectiveOf) : [];
    const best = sign > 0 ? Math.max(...objectives) : Math.min(...objectives);
    const relatives = (measured && row.length > 1 ? row : []).map((record) =>
      record.verdict === "AC" ? relativeScore(objectiveOf(record), best) : 0,
    );
    const key = `${row[0].opponent} ${row[0].size}`;
    const group = this.groups.get(key) ?? new GroupTally(row, rules, this.keepsAllPairs);
    this.groups.set(key, group);
    group.add(row, relatives);
    this.overall.add(row, relatives);
    this.changes.add(row, relatives);

    const totalDistance = objectives.reduce((sum, value) => sum + Math.abs(best - value), 0);
    for (const record of row) {
      const { rejected, byObjective, byGap } = this.worst[record.slot];
      const relative = relatives.at(record.slot) ?? null;
      this.noteVerdict(record);
      if (record.verdict === "NC") continue;
      if (record.verdict !== "AC") {
        rejected.add({ record, behind: null, relative }, 0);
        continue;
      }
      const value = objectiveOf(record);
      const others = objectives.length - 1;
      if (measured && (this.charge === null || sign * value < sign * this.charge)) this.charge = value;
      // This equals the solution's distance from the best, less the mean distance of the others.
      const behind = others > 0 ? (Math.abs(best - value) * objectives.length - totalDistance) / others : null;
      const rated = { record, behind, relative };
      byObjective.add(rated, measured ? -sign * value : 0);
      // A game in which no other solution was accepted is the last to count as a weak one.
      if (relative !== null) byGap.add(rated, rules.relative ? -relative : (behind ?? Number.NEGATIVE_INFINITY));
    }
  }

  summary(): Summary {
    const { stamp, rules, charge, games, verdict, firstRecord, overall, keepsAllPairs } = this;
    const results = overall.results(charge);
    const places = rankSlots(results, rules, (slot, other) => overall.comparison(results, slot, other, null).reading);
    const ranking = places.map((place): Standing => {
      const { solution, verdicts, charged, relative } = results[place.slot];
      const firstFailure = this.worst[place.slot].rejected.kept.at(0)?.record ?? null;
      const weakGames = this.weakGames(place.slot);
      return { ...place, solution, accepted: verdicts.AC ?? 0, charged, relative, firstFailure, weakGames };
    });
    // Among many solutions, each is compared only with the best, with the one above it and with its rival.
    const shown = new Map(places.map(({ slot, rival }, at) => [slot, [places[0].slot, places[at - 1]?.slot, rival]]));
    const isShown = (slot: number, other: number): boolean => shown.get(slot)?.includes(other) === true;
    const groups = [...this.groups]
      .sort(([one], [other]) => one.localeCompare(other, "en", { numeric: true }))
      .map(([, tally]) => tally.group(charge, () => keepsAllPairs));
    const all = overall.group(charge, (slot, other) => keepsAllPairs || isShown(slot, other) || isShown(other, slot));
    const { tests } = stamp;
    const isDrawn =
      firstRecord && (firstRecord.caseName === undefined || (tests && firstRecord.case.startsWith("seed ")));
    return {
      version: 1,
      problem: stamp.problem,
      seed: stamp.seed,
      ...rules,
      tests,
      drawn: isDrawn || undefined,
      games,
      verdict,
      whyNotChecked: this.whyNotChecked,
      uncheckedLimits: this.uncheckedLimits,
      ranking,
      overall: { ...all, opponent: "all", size: "" },
      groups,
      changes: this.changes.changes(),
      sparse: tests || games < stamp.games ? undefined : this.sparse(groups),
      worstGames: this.worst.flatMap(({ rejected, byObjective }) =>
        [...rejected.kept, ...byObjective.kept].slice(0, WORST_KEPT).map(({ record }) => record),
      ),
    };
  }

  private noteVerdict(record: GameRecord): void {
    if (record.uncheckedLimits) this.uncheckedLimits = uncheckedIn([{ uncheckedLimits: this.uncheckedLimits }, record]);
    if (record.verdict !== "AC" && !isRejection(this.verdict)) this.verdict = record.verdict;
    if (record.verdict === "NC") this.whyNotChecked ??= record.message;
  }

  private weakGames(slot: number): WeakGame[] {
    const { rejected, byObjective, byGap } = this.worst[slot];
    const extremes = hasObjective(this.rules) ? byObjective.kept : [];
    const weakest = [...rejected.kept, ...(this.stamp.solutions > 1 ? byGap.kept : extremes)];
    const chosen = this.keepsAllPairs
      ? new Set([...weakest.slice(0, WORST_KEPT), ...extremes.slice(0, 1)])
      : weakest.slice(0, 1);
    return [...chosen].map(({ record, behind, relative }) => ({ ...record, behind, relative }));
  }

  private sparse(groups: readonly Group[]): Summary["sparse"] {
    const unplayed = (this.options.opponents ?? []).filter((name) => groups.every(({ opponent }) => opponent !== name));
    const smallGroups =
      groups.length > 1 ? groups.filter(({ results }) => results[0].games < MIN_GAMES_PER_OPPONENT) : [];
    const few = smallGroups.map(({ opponent, size }) => `${opponent} ${size}`.trim());
    return unplayed.length + few.length > 0 ? { unplayed, few } : undefined;
  }
}
