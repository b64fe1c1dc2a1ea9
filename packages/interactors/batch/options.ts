// The options of a batch.
import type { GivenLimits, PackageOptions, Rights, Saving } from "../options/types.ts";
import type { CaseOptions } from "../problem/problem.ts";
import type { GameRecord } from "../results/game_record.ts";

/** Shard `index` (from 1) of `count` plays every `count`-th game. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** How to rank, and the files to write. */
export interface Outputs extends Pick<Saving, "force"> {
  /** Rank by the score relative to the best on each case. */
  readonly relative?: boolean;
  /** Every game, as JSON Lines. */
  readonly out?: string;
  /** A row for each game. */
  readonly csv?: string;
  /** A row for each solution. */
  readonly rankingCsv?: string;
  readonly report?: string;
}

/** Each property is the option of `pursuit batch` with the same name, but no game is saved unless asked for. */
export interface BatchOptions extends Outputs, PackageOptions, Rights, Saving {
  /** A built-in name or a path. */
  readonly problem: string;
  /** Sources, folders of sources, results files, strategies or commands. A command may be an array of its words. */
  readonly solutions?: readonly (string | readonly string[])[];
  readonly games?: number;
  readonly seed?: number;
  readonly jobs?: number;
  /** "standard", a folder of cases, or the problem's own options for random ones, such as `{ board: "4x30" }`. */
  readonly cases?: string | CaseOptions;
  readonly limits?: GivenLimits;
  /** Leaves out what Python's `input()` prints, and forgives a last read at the end of the input. */
  readonly ignorePrompts?: boolean;
  readonly shard?: Shard;
  readonly untilFail?: boolean;
  /** Plays only the games that `out` does not hold yet. */
  readonly resume?: boolean;
  /** An `AbortSignal`. It stops the run; what was finished is still returned. */
  readonly signal?: {
    readonly aborted: boolean;
    addEventListener(type: "abort", listener: () => void): void;
    removeEventListener(type: "abort", listener: () => void): void;
  };
  /** Called for each game of each solution, in order. */
  onRecord?(record: GameRecord): void;
  onProgress?(played: number, total: number): void;
}
