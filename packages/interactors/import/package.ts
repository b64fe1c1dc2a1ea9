// The model of a package, in which the readers of every format meet the writers of every format.
import { InputError } from "../files/mod.ts";
import type { LabelledSolution, ProcessLimits, Protocol, Test, TestGroup } from "../judge/mod.ts";
import type { Settings } from "../options/mod.ts";
import type { Scoring, Verdict } from "../problem/mod.ts";
import type { BuildSettings } from "../toolchain/mod.ts";
import type { Demand } from "./labels.ts";

/** A program's file or folder, and how to build it. */
export type Source = readonly [path: string, settings: BuildSettings];

/** One of a package's programs. Its source is looked for only when the program is needed. */
export interface PackageProgram {
  readonly name: string;
  source(): Promise<Source>;
}

export interface InputValidator extends PackageProgram {
  /** The validator's arguments for a test: the flags of a Kattis group, or testlib's --testset and --group. */
  wordsFor(test: Test): readonly string[];
}

/** A labelled solution whose label is also given as data, from which a writer chooses another format's label. */
export interface PackageSolution extends LabelledSolution {
  /** What the label demands, if it constrains every test. */
  readonly demands?: readonly Demand[];
  /** The verdicts and the score that the label allows, if it constrains only the overall result. */
  readonly whole?: { readonly verdicts: readonly Verdict[]; readonly score?: number };
}

/** One call of a generator. */
export interface GeneratorCall {
  readonly program: PackageProgram;
  /** The arguments of each attempt. A later attempt is made only if the one before it crashed. */
  readonly attempts: readonly (readonly string[])[];
  /** The file in which the generator may write the input. If it writes none, the input is what it prints. */
  readonly inputFile?: string;
  /** The generator writes several tests at once, so what it prints is never the input. */
  readonly writesSeveral?: boolean;
  /** The file in which the generator may write the answer. */
  readonly answerFile?: string;
  /** A file in which the generator could write the test's settings, which Pursuit would read too late. */
  readonly settingsFile?: string;
}

export interface AnsweringSolution extends PackageProgram {
  /** The package does not say which solution makes the answers, and this is merely its first accepted one. */
  readonly isUnstated?: boolean;
}

/** How to make a test whose files the package does not hold. */
export interface Recipe {
  readonly generator?: GeneratorCall;
  /** The files that are given outright, by their endings: "in", "ans", "interaction". They win over generated ones. */
  readonly files: Readonly<Record<string, { readonly text: string } | { readonly path: string } | undefined>>;
  /** What makes the answer if nothing else gives one: a solution, or nothing if the answer is to be empty. */
  readonly answerFrom?: AnsweringSolution | "empty";
  /** The package's author expects each pattern to occur in the test's input or answer. */
  readonly patterns?: readonly { readonly file: "input" | "answer"; readonly pattern: RegExp }[];
}

export interface Package {
  readonly protocol: Protocol;
  /** The checker and the interactor are looked for only if they are needed, as the user may name others. */
  readonly checker?: () => Promise<Source>;
  readonly interactor?: () => Promise<Source>;
  /** Grades the groups that have `graderFlags`. */
  readonly grader?: () => Promise<Source>;
  readonly passes?: number;
  readonly tests: readonly Test[];
  /** The names of the tests that a statement shows. A folder of tests does not say which these are. */
  readonly samples?: readonly string[];
  /** The recipes of the tests that must be generated, by the tests' names. */
  readonly recipes?: ReadonlyMap<string, Recipe>;
  /** Says why the secret tests are missing, if the package makes them in a way that Pursuit cannot follow. */
  readonly whyIncomplete?: string;
  /** Includes the validators that Pursuit cannot run, such as .ctd files. */
  readonly inputValidators?: readonly InputValidator[];
  /** The names of the programs that check the answer files. Pursuit runs none of them. */
  readonly answerValidators?: readonly string[];
  /** What the user should know about the reading, such as files that were left out and may be meant as tests. */
  readonly warnings: string[];
  /** The settings that the model has no place for, each after its file, as in "submissions.yaml: authors". */
  readonly unreadKeys?: readonly string[];
  /** Some answer fits no input, so a test without an answer may have lost its own. */
  readonly hasStrayAnswers?: boolean;
  readonly limits: Omit<ProcessLimits, "timeMs"> & { readonly timeMs?: number };
  /** The package states no output limit, so `limits.outputMb` is raised to twice the size of the largest answer. */
  readonly outputLimitFollowsAnswers?: boolean;
  /** How long a referee or a validator may take on a test, if the format says. */
  readonly refereeMs?: number;
  /** How long a generator, or the solution that makes an answer, may take on a test, if the package says. */
  readonly generatorMs?: number;
  /** The files that a solution uses in place of its standard streams. */
  readonly inputFile?: string;
  readonly outputFile?: string;
  /** How to infer a time limit: multiply the slowest run that must fit by `factor`, and round up to `stepMs`. */
  readonly timing?: { readonly factor: number; readonly stepMs: number };
  readonly scoring?: Scoring;
  readonly groups?: TestGroup;
  readonly labelled?: readonly PackageSolution[];
  /** The folders whose files are laid over a solution in this language. */
  includes?(language: string | undefined): Promise<string[]>;
}

/** A package with nothing left to work out: its tests are files, its time limit is known, and the options are applied. */
export interface SettledPackage extends Package {
  readonly name: string;
  /** The package's folder, which is in the cache if the package came as a zip. */
  readonly folder: string;
  readonly format: "kattis" | "polygon" | "tests";
  readonly limits: ProcessLimits;
  /** Where the time limit comes from, unless it is stated. */
  readonly timeLimitFrom?: string;
  /** The options in pursuit.json, overlaid with those that the user gave. */
  readonly settings: Settings;
}

/** Whether a program of several files starts from the file of this name, unless its package says otherwise. */
export function isMainFile(name: string): boolean {
  return /^(main|__main__)\.\w+$/i.test(name);
}

export function unsupported(what: string): InputError {
  return new InputError(`the package uses ${what}, which Pursuit does not support`);
}

const NAMES_SHOWN = 5;

/** A warning that names the first few files, or the first `most`; none if there are no files. */
export function warningAbout(what: string, names: readonly string[], most: number = NAMES_SHOWN): string[] {
  const more = names.length > most ? `, and ${names.length - most} more` : "";
  const shown = names.slice(0, most).map((name) => JSON.stringify(name));
  return names.length === 0 ? [] : [`${what}: ${shown.join(", ")}${more}`];
}
