import type { ProblemRules } from "../judge/mod.ts";
import type { Verdict } from "../problem/mod.ts";
import type { Class, SubmittedFile } from "./archive/read_class.ts";
import type { Cause } from "./causes.ts";

export const FULL_MARK = 100;

export interface Failure {
  readonly verdict: Verdict;
  /** Counted from 1. It is 0 for a failure of the whole. */
  readonly test: number;
  readonly name: string;
  /** Both may quote the test. */
  readonly message: string;
  readonly details: readonly string[];
  /** For the teacher. */
  readonly hints: readonly string[];
}

/** How one program did on one problem. It is small, and is kept in the cache. */
export interface Assessment {
  /** From 0 to 100; null if the program could not be judged. */
  readonly mark: number | null;
  /** Why it has no mark. */
  readonly obstacle?: string;
  /** The tests' verdicts in order, with equal neighbours joined. A test that was not run is NC. */
  readonly verdicts: readonly (readonly [verdict: Verdict, tests: number])[];
  readonly accepted: number;
  readonly tests: number;
  readonly failure?: Failure;
  /** The first failure on a sample, which the student may be shown. */
  readonly sampleFailure?: Failure;
  /** What made it fail, if that is not its algorithm. */
  readonly cause?: Cause;
  readonly uncheckedLimits?: readonly string[];
}

/** A program or another file that bears on a mark. */
export interface Evidence {
  /** The entry first. */
  readonly files: readonly SubmittedFile[];
  readonly assessment?: Assessment;
}

/** Why a mark waits for the teacher, and what they can do. */
export interface Question {
  readonly reason: string;
  readonly advice: string;
  readonly files: readonly SubmittedFile[];
}

export interface Cell {
  /** A "?" waits for the teacher, and "" had nothing handed in for it. */
  readonly mark: number | "?" | "";
  /** The program that earned the mark, or that a mark given by hand replaces. */
  readonly counted?: Evidence & { readonly assessment: Assessment };
  /** How the mark was arrived at, for the teacher. */
  readonly basis?: string;
  readonly isByHand?: boolean;
  /** The other files that competed for the mark, or that keep it waiting. */
  readonly others: readonly Evidence[];
  readonly question?: Question;
  readonly comment?: string;
}

export interface LeftOut {
  readonly file: SubmittedFile;
  /** The student may read it, so it names no option. */
  readonly reason: string;
}

export interface Row {
  readonly student: string;
  /** By problem. */
  readonly cells: readonly Cell[];
  /** The sum of the marks that are known; undefined if there are none. */
  readonly total: number | undefined;
  /** Some mark is a "?". */
  readonly isPending: boolean;
  readonly leftOut: readonly LeftOut[];
  readonly isLate: boolean;
  /** The student is on the roster, and the archive has nothing of theirs. */
  readonly isAbsent: boolean;
  readonly comment?: string;
  /** The ids under which Moodle takes their feedback: a team has several. */
  readonly moodleFolders: readonly string[];
  /** The indexes of their lines in the roster. */
  readonly rosterLines: readonly number[];
}

export interface Gradebook {
  readonly columns: readonly ProblemRules[];
  readonly layout: Class["layout"];
  readonly rows: readonly Row[];
  /** The files that belong to no student, and whether each is a program. */
  readonly unowned: readonly (LeftOut & { readonly isProgram: boolean })[];
  /** What else the teacher should know. They name several students, so no student may see them. */
  readonly notes: readonly string[];
  /** How many programs had to be judged, and not only looked up. */
  readonly judged: number;
  /** Otherwise anything that a program or its compiler says may quote any file. */
  readonly isConfined: boolean;
}
