// A problem and a solution as the commands hold them, wherever they came from.
import type { CaseOptions, Problem } from "../problem/mod.ts";
import type { BuildSettings, Built, Live } from "../toolchain/mod.ts";
import type { Game, ProcessLimits, Watcher } from "./game.ts";
import type { RunContext } from "./run_context.ts";
import type { Grade } from "./test_groups.ts";

export interface Program extends Built {
  /** The peak memory of an empty program of the same runtime, if the problem spares that. */
  readonly baselineKb: number | null;
  /** Why the baseline could not be measured, if the problem spares it. */
  readonly baselineFault?: string;
  /** Folders whose files it finds where it runs. */
  readonly placed?: readonly string[];
}

/** Plain data, so that it can be sent to a worker. */
export type Solution = {
  readonly name: string;
  /** Changes with anything that may change the solution's behaviour. */
  readonly fingerprint: string;
  /** The user's files that it is made of, the one to start from first. */
  readonly inputs?: readonly string[];
} & (
  | { readonly kind: "process"; readonly program: Program }
  | { readonly kind: "uncompiled"; readonly log: string }
  /** One of the problem's strategies or wrong solutions. */
  | { readonly kind: "strategy"; readonly strategy: string }
  /** The `solve` that the module at `url` exports. */
  | { readonly kind: "module"; readonly url: string }
  | { readonly kind: "answer"; readonly text: string }
  /** A solution of an earlier results file, which is read and never played. */
  | { readonly kind: "stored"; readonly path: string; readonly slot: number; readonly games: number }
);

/** Plays a solution that needs no process. */
export type Player = (gameCase: unknown, limits: ProcessLimits, watcher?: Watcher) => Game;

/** What a solution did on a problem's standard cases. */
export interface SuiteResult {
  readonly games: ReadonlyMap<string, Game>;
  /** The grade of each group by its name. The overall grade has the name "". */
  readonly grades: ReadonlyMap<string, Grade>;
}

/** A solution that comes with a problem, and what its label demands. */
export interface LabelledSolution {
  readonly name: string;
  readonly label: string;
  /** The tests on which it must not be too slow, if its time bounds the limit. */
  timedOn?(test: string): boolean;
  /** The label constrains every test and not only the overall verdict, so every test must be run. */
  readonly thorough?: boolean;
  /** Why its label cannot be checked with the referee at hand, if it cannot. */
  readonly whyNotRun?: string;
  /** Its file or folder, or a built-in name, with how to build it. */
  source(): Promise<[name: string, settings: BuildSettings]>;
  /** Says how the results contradict the label, if they do. Absent for a label whose meaning is not known. */
  mismatch?(trial: SuiteResult): string | undefined;
}

/** What one validator says of a problem's tests. */
export interface Validation {
  readonly name: string;
  /** Which file of a test it checks. Absent for the input. */
  readonly of?: "answer";
  readonly result: "ok" | "failed" | "not run";
  /** Why the validator could not be built or run. */
  readonly reason?: string;
  readonly invalid: readonly { readonly test: string; readonly message: string }[];
}

export interface Validating {
  readonly jobs?: number;
  onProgress?(done: number, total: number): void;
}

/** What a problem asks of a solution, and how its results are reported. */
export interface ProblemRules
  extends Pick<Problem, "name" | "kind" | "scoring" | "sparesRuntime" | "locate" | "points"> {
  /** What its users call a case. */
  readonly noun: "case" | "test";
  /** The problem's limits, overridden by any that the user gave. */
  readonly limits: ProcessLimits;
  /** Where the time limit comes from, unless it is stated. */
  readonly timeLimitFrom?: string;
  /** What Python's `input()` prints is no part of a solution's output. */
  readonly ignoresPrompts?: boolean;
  /** Its groups, and not the first rejection, give the verdict of the whole. */
  readonly hasGroups?: boolean;
  /** A solution reads and writes named files. */
  readonly usesFiles?: boolean;
}

/** Where a problem was loaded from, and how to load it again. */
export interface ProblemOrigin {
  /** Plain data from which a worker opens the very same problem, whatever has been edited since. */
  readonly address: unknown;
  /** The command-line words that load the problem again, with the same limits and rights. */
  readonly words: readonly string[];
  readonly folder: string;
  readonly builtIn: boolean;
  /** Where its view.ts would be. */
  readonly viewFolder?: string;
  /** The user's files and folders that it was read from. */
  readonly inputs: readonly string[];
  /** Where a folder of tests keeps its options. */
  readonly settingsFolder?: string;
  /** Where rejected games go, if not into ./games. */
  readonly saveDir?: string;
  /** What the user should know of how it was read. */
  readonly warnings?: readonly string[];
  /** Changes with anything that may change a verdict. It may cost a reading of every test. */
  fingerprint(): string;
}

/** A problem's cases: the standard ones, random ones, and those in files. */
export interface ProblemCases extends Pick<Problem, "options" | "parseCase" | "formatCase" | "group" | "shrink"> {
  /** The standard cases by name, in the order in which they are played. */
  cases(seed?: number): Map<string, unknown>;
  /** A few inputs of its generator by name, if it has one. */
  generatedCases?(seed?: number): Map<string, unknown>;
  /** Any game of a seed, without drawing those before it. Throws an `InputError` on wrong options. */
  drawCase?(seed: number, game: number, options: CaseOptions): unknown;
  /** A case file, an input or a saved game. */
  readCase(path: string): unknown;
  /** What `--case` would take for a case's line, if it has a name. */
  nameOfCase?(line: string): string | undefined;
  /** False for an input that has nothing to be checked against. */
  isChecked?(gameCase: unknown): boolean;
  /** The files that hold a case, and the path of its input from the folder of them all. */
  filesOf?(gameCase: unknown): string[];
  fileOf?(gameCase: unknown): string | undefined;
  /** Runs each of the problem's input validators on all of its tests. */
  validateTests?(options: Validating): Promise<Validation[]>;
  /** Keeps a generated case as a test, and returns its path. */
  keepCase?(context: RunContext, gameCase: unknown): Promise<string | undefined>;
}

/** The solutions that come with a problem, and what it adds to the build of any other. */
export interface ProblemSolutions {
  /** The solutions that it has a name for. */
  readonly builtIns: Readonly<Record<string, () => Promise<Solution>>>;
  /** What is judged when no solution is named. */
  usualSolution(): Promise<Solution>;
  readonly labelled: readonly LabelledSolution[];
  /** The results of the labelled solutions that were run in order to infer the time limit. */
  readonly tried?: ReadonlyMap<string, SuiteResult>;
  /** Adds to a solution's build the files that the problem supplies, and the files that must stay hidden from it. */
  settingsFor(path: string, given: BuildSettings): Promise<BuildSettings>;
}

/** Runs solutions on a problem's cases, and grades the results. */
export interface ProblemJudge {
  /** The files that its referee reads at every run. */
  readonly live?: Live;
  play(context: RunContext, program: Program, gameCase: unknown, watcher?: Watcher): Promise<Game>;
  playerOf(solution: Solution): Promise<Player>;
  /** Returns every group's grade, with the overall grade last. Asks `play` only for the standard cases that matter. */
  grade(context: RunContext, play: (name: string) => Promise<Game> | Game): Promise<Grade[]>;
}

/** A command holds the whole, and a function asks only for the parts that it needs. */
export interface LoadedProblem extends ProblemRules, ProblemOrigin, ProblemCases, ProblemSolutions, ProblemJudge {}
