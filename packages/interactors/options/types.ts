// What a user may give, on the command line or to `runBatch`. Types only, so that a user's compiler can read this file.
import type { ProcessLimits } from "../judge/game.ts";

/** A limit that is left out keeps the problem's value. */
export type GivenLimits = Partial<Omit<ProcessLimits, "overrun">>;

/** For a package or a folder of tests. Programs are sources, folders, executables or command lines. */
export interface PackageOptions {
  readonly checker?: string;
  readonly interactor?: string;
  /** A testing tool that starts the solution by itself. */
  readonly tester?: string;
  /** How the checker, interactor or tester is called. The default is "testlib", and for a tester "atcoder". */
  readonly protocol?: "testlib" | "kattis" | "plain" | "atcoder";
  /** That referee accepts only by printing a line that starts with this text. */
  readonly acceptLine?: string;
  /** That referee rejects by printing a line that starts with this text, or with any of these. */
  readonly rejectLine?: string | readonly string[];
  /** That referee's exit with 0 is an acceptance, even if it is not seen to reject anything. */
  readonly trustExitCode?: boolean;
  /** Prints an input for the seed in its argument. Unless something checks the output, a run that ends well is NC. */
  readonly generator?: string;
  /** The generator gets this seed, and then the next ones, instead of random ones. */
  readonly firstSeed?: number;
  /** A correct solution, which answers the tests that have no answer. */
  readonly reference?: string;
  /** Which white space must match: none, all but trailing, or all. The default is "lines" if the answer has a layout, else "tokens". */
  readonly compare?: "tokens" | "lines" | "exact";
  /** Numbers may differ from the answer's by this much, absolutely or relatively. */
  readonly tolerance?: number;
  readonly ignoreCase?: boolean;
  /** Which of the referee's scores are better. */
  readonly scoring?: "higher" | "lower";
  /** The names of the files that a solution uses in place of its input and output. */
  readonly inputFile?: string;
  readonly outputFile?: string;
}

export interface Rights {
  /** Files and folders that a source may read. */
  readonly allow?: readonly string[];
  /** Sources and a package's programs run in your folder, with your environment and your rights. */
  readonly unconfined?: boolean;
}

export interface Saving {
  readonly save?: "failed" | "all" | "none";
  readonly saveDir?: string;
  /** Also in Kattis's .interaction form. */
  readonly interaction?: boolean;
  readonly saveStderr?: boolean;
  /** A folder for every whole output. */
  readonly saveOutputs?: string;
  /** Replace files that exist. */
  readonly force?: boolean;
}
