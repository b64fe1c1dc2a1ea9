// A problem as the commands hold it: a folder with a problem.ts, or somebody else's package.
import { createRandom, type Problem, type Scoring } from "../problem/mod.ts";
import type { BuildSettings } from "../toolchain/mod.ts";
import type { Game, ProcessLimits } from "./game.ts";
import type { Grade, TestGroup } from "./grading.ts";
import type { Jury, Test } from "./jury.ts";

export interface FolderAddress {
  readonly folder: string;
  readonly fingerprint: string;
  /** The compiled problem.ts. */
  readonly url: string;
}

export interface PackageAddress {
  readonly name: string;
  readonly folder: string;
  readonly limits: ProcessLimits;
  readonly scoring?: Scoring;
  readonly jury: Jury;
  /** Of the jury's programs. */
  readonly fingerprints: readonly string[];
  readonly tests: readonly Test[];
  /** The settings of a test that is not the package's own. */
  readonly likeTest: Partial<Test>;
}

/** Plain data from which a worker opens the very same problem, whatever has been edited since. */
export type Address = FolderAddress | PackageAddress;

interface Origin {
  readonly address: Address;
  /** The words that name it again in a command. */
  readonly words: readonly string[];
  readonly folder: string;
  readonly builtIn: boolean;
  /** Changes with anything that may change a verdict. */
  readonly fingerprint: string;
}

export interface FolderProblem extends Problem, Origin {
  readonly jury?: undefined;
  readonly saveTest?: undefined;
}

/** What a solution did on a package's tests. */
export interface Trial {
  readonly games: ReadonlyMap<string, Game>;
  /** By group; the whole is named "". */
  readonly grades: ReadonlyMap<string, Grade>;
}

/** A solution that comes with a problem, and what its label demands. */
export interface Labelled {
  readonly name: string;
  readonly label: string;
  /** The tests on which its time bounds the time limit from below. Absent if there are none. */
  readonly timedOn?: (test: string) => boolean;
  /** The label speaks of every test, not only of the whole. */
  readonly thorough?: boolean;
  /** Its file or folder, or a built-in name, with how to build it. */
  source(): Promise<[name: string, settings: BuildSettings]>;
  /** How the trial goes against the label, if it does. Absent for a label whose meaning is not known. */
  mismatch?(trial: Trial): string | undefined;
}

/** Its referee is a program, and its standard cases are its tests. It draws cases only if it was given a generator. */
export interface PackageProblem extends Omit<Problem, "referee" | "randomCase">, Origin {
  readonly referee?: undefined;
  readonly randomCase?: Problem["randomCase"];
  readonly limits: ProcessLimits;
  readonly jury: Jury;
  readonly tests: readonly Test[];
  /** Where the time limit comes from, unless the package states it. */
  readonly timeLimitFrom?: string;
  readonly groups?: TestGroup;
  readonly labelled?: readonly Labelled[];
  /** The folder of files to lay over a solution in a language. */
  includes?(language: string | undefined): Promise<string[]>;
  /** Keeps a generated case as a test, and returns its path. */
  saveTest?(gameCase: unknown): Promise<string | undefined>;
}

export type LoadedProblem = FolderProblem | PackageProblem;

/** The standard cases by name, in the order in which they are played. */
export function casesOf(problem: LoadedProblem, seed: number = 1): Map<string, unknown> {
  // An object would put a test named "10" before "01".
  if (problem.jury && problem.tests.length > 0) return new Map(problem.tests.map((test) => [test.name, test]));
  return new Map(Object.entries(problem.standardCases(createRandom(seed))));
}
