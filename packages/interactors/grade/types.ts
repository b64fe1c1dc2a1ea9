import type { Handed } from "../formats/mod.ts";
import type { LoadedProblem } from "../judge/mod.ts";
import type { Verdict } from "../problem/mod.ts";

/** A submission's result. Small, and kept in the cache. */
export interface Marked {
  /** From 0 to 100; null if the referee failed on it. */
  readonly mark: number | null;
  /** The tests' verdicts in order, with equal neighbours joined. */
  readonly runs: readonly (readonly [verdict: Verdict, tests: number])[];
  readonly accepted: number;
  readonly tests: number;
  readonly failure?: {
    readonly verdict: Verdict;
    /** From 1, and 0 for the whole. */
    readonly test: number;
    readonly name: string;
    /** It may quote the test. */
    readonly explanation: readonly string[];
    /** For the teacher. */
    readonly hints: readonly string[];
  };
}

export interface Cell extends Marked {
  /** The entry first. */
  readonly files: readonly Handed[];
  /** How the file was found to be for this problem. */
  readonly by: "its name" | "its first tests" | "--assign" | "being for the only problem";
}

export interface Row {
  readonly student: string;
  /** By problem; undefined where nothing was graded. */
  readonly cells: readonly (Cell | undefined)[];
  /** A "?" waits for the teacher, and "" had nothing handed in for it. */
  readonly marks: readonly (number | "?" | "")[];
  /** It is no 0 while nothing has a mark and something waits. */
  readonly total: number | "?";
}

export interface LeftOut {
  /** As the teacher and as the student know it. */
  readonly file: string;
  readonly name: string;
  readonly student: string | undefined;
  readonly reason: string;
  /** For a file that may be worth marks: what the teacher can do. */
  readonly advice?: string;
  /** The column whose mark waits for it, if that is known. */
  readonly problem?: number;
  /** The advice holds only if that column, or any if that is unknown, has no mark; or only if none has. */
  readonly waitsIf?: "one is missing" | "all are missing";
}

export interface Gradebook {
  readonly columns: readonly LoadedProblem[];
  readonly rows: readonly Row[];
  /** Every file that was not graded, those with advice first. */
  readonly leftOut: readonly LeftOut[];
  /** How many submissions had to be judged, and not only looked up. */
  readonly judged: number;
  /** Otherwise anything that a program or its compiler says may quote any file. */
  readonly isConfined: boolean;
}
