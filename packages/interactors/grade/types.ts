import type { Handed, LeftOut } from "../formats/mod.ts";
import type { LoadedProblem, ProcessLimits } from "../judge/mod.ts";
import type { Verdict } from "../problem/mod.ts";

/** A submission's result. Small, and kept in the cache. */
export interface Marked {
  /** From 0 to 100; null if the referee failed on it. */
  readonly mark: number | null;
  /** By test. */
  readonly verdicts: readonly Verdict[];
  readonly failure?: {
    readonly test: number;
    readonly name: string;
    /** It may quote the test. */
    readonly explanation: readonly string[];
  };
}

export interface Cell extends Marked {
  /** The entry first. */
  readonly files: readonly Handed[];
  /** How the file was found to be for this problem. */
  readonly by: "its name" | "its first tests" | "--assign" | "the only problem";
}

export interface Row {
  readonly student: string;
  /** By problem; undefined where nothing was graded. */
  readonly cells: readonly (Cell | undefined)[];
  readonly total: number;
}

export interface Gradebook {
  readonly problems: readonly { readonly problem: LoadedProblem; readonly limits: ProcessLimits }[];
  readonly rows: readonly Row[];
  /** Every file that was not graded. */
  readonly leftOut: readonly LeftOut[];
  /** Those among them that may be worth marks, and wait for the teacher. */
  readonly unsettled: readonly LeftOut[];
  /** How many submissions had to be judged, and not only looked up. */
  readonly judged: number;
}
