// The types of a batch's summary.
import type { Verdict } from "../problem/problem.ts";
import type { GameRecord, RunStamp } from "../results/game_record.ts";

/** What solutions are compared by. */
export interface RankingRules extends Pick<RunStamp, "scoring" | "moveless"> {
  /** Ranks and readings go by the relative score alone. */
  readonly relative?: true;
}

export interface Interval {
  readonly games: number;
  readonly mean: number;
  /** The 95% interval of the mean; null with fewer than two games. */
  readonly low: number | null;
  readonly high: number | null;
}

/** Values in rising order, each with how often it came. */
export type Histogram = readonly (readonly [value: number, count: number])[];

export interface Scores extends Interval {
  readonly worst: number;
  readonly best: number;
  /** Many different scores are rounded down into a few hundred steps. */
  readonly histogram: Histogram;
}

/** One solution's games in a group. Figures of moves and of scores cover its accepted games only. */
export interface SolutionStats {
  readonly solution: string;
  readonly games: number;
  readonly verdicts: Partial<Record<Verdict, number>>;
  readonly moves: Interval | null;
  readonly p95: number | null;
  readonly worst: number | null;
  readonly histogram: Histogram;
  readonly score: Scores | null;
  /** The mean, from 0 to 100, against the best on each case; 0 for a rejection. Null with nothing to compare. */
  readonly relative: number | null;
  /**
   * The mean score, or else moves, when a rejection is charged the worst accepted result of the whole run.
   * Null without an accepted game, or for a problem with neither.
   */
  readonly charged: number | null;
  /** The mean, counting 0 for a rejection; null for a problem without points. */
  readonly points: number | null;
  readonly meanTimeMs: number | null;
}

/** "unknown" is a difference in a single game; "mixed" is a lead that depends on which games each solution failed. */
export type Reading = "better" | "worse" | "noise" | "same" | "unknown" | "mixed";

/** `solution` minus `against`, game by game: moves and score where both were accepted, the rest in every game. */
export interface Comparison {
  readonly solution: string;
  readonly against: string;
  readonly slots: readonly [solution: number, against: number];
  /** The difference in games that were not rejected. */
  readonly accepted: number;
  readonly moves: Interval | null;
  readonly score: Interval | null;
  readonly relative: Interval | null;
  readonly charged: Interval | null;
  readonly points: Interval | null;
  /** By `accepted`, and where that is 0 by `score` or else `moves`; or by `relative` alone. */
  readonly reading: Reading;
}

export interface Group {
  readonly opponent: string;
  readonly size: string;
  /** By slot. */
  readonly results: SolutionStats[];
  /** Each solution against each one before it. With over 20 solutions, only `overall` has comparisons, and not all. */
  readonly comparisons: Comparison[];
}

/** A game in which two solutions did not do equally well. Each pair of values is `[solution, against]`. */
export interface Change extends Pick<GameRecord, "game" | "case" | "caseName" | "opponent" | "size"> {
  readonly verdicts: readonly [Verdict, Verdict];
  /** The score, or else the moves. Null unless the game was accepted and the problem has either. */
  readonly results: readonly [number | null, number | null];
  /** The difference in the relative score, if the run is ranked by that. */
  readonly relative?: number;
  readonly isBetter: boolean;
}

/** In how many games `solution` did better than `against`, worse, and the same. Two rejections are the same. */
export interface Changes {
  readonly slots: readonly [solution: number, against: number];
  readonly better: number;
  readonly worse: number;
  readonly same: number;
  /** Games that only one of them failed come first, then the largest differences. A very long list is cut short. */
  readonly largest: Change[];
}

export interface WeakGame extends GameRecord {
  /** How much worse it is than the mean of the other accepted solutions on that case; null if nothing compares. */
  readonly behind: number | null;
  readonly relative: number | null;
}

export interface Standing {
  /** From 1; solutions that tie share it. */
  readonly rank: number;
  readonly slot: number;
  /** The slot above it that explains its rank: the nearest that beats it, or in a tie its neighbour. */
  readonly rival: number | null;
  readonly solution: string;
  readonly accepted: number;
  readonly charged: number | null;
  readonly relative: number | null;
  readonly firstFailure: GameRecord | null;
  /** Its first rejections, then the games in which it is furthest behind, and its worst accepted one. */
  readonly weakGames: WeakGame[];
}

export interface Summary
  extends RankingRules,
    Pick<RunStamp, "problem" | "seed" | "tests">,
    Pick<GameRecord, "uncheckedLimits"> {
  readonly version: 1;
  /** The cases were drawn from the seed. */
  readonly drawn?: true;
  /** Games that every solution has played. */
  readonly games: number;
  /** The first rejection; else NC if any output was not checked; else AC. */
  readonly verdict: Verdict;
  /** If any output was not checked, why the first was not. */
  readonly whyNotChecked?: string;
  /** Best first. */
  readonly ranking: Standing[];
  readonly overall: Group;
  readonly groups: Group[];
  /** Each solution against each one before it, in a run of 2 to 20. */
  readonly changes?: Changes[];
  /** In a whole run, the opponents that got no game and those that got under 10. */
  readonly sparse?: { readonly unplayed: string[]; readonly few: string[] };
  /** A few games of each solution: its first rejections, then its longest games or worst scores. */
  readonly worstGames: GameRecord[];
}

/** The first rejection of an `untilFail` run, on the smallest case found. */
export interface Failure {
  readonly game: number;
  readonly slot: number;
  readonly solution: string;
  readonly verdict: Verdict;
  readonly case: string;
  readonly explanation: readonly string[];
  /** Where a generator's input was saved as a test. */
  readonly test?: string;
}

export interface BatchResult extends Summary {
  /** False if the run was stopped before its last game. */
  readonly complete: boolean;
  /** The paths of each solution's first 20 saved games. */
  readonly savedGames: readonly string[];
  /** What went wrong without harming the results. */
  readonly warnings: string[];
  readonly failure?: Failure;
}
