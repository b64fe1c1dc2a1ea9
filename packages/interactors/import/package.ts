// What a reader finds in somebody else's package.
import { InputError } from "../files/mod.ts";
import type { LabelledSolution, ProcessLimits, Protocol, Test, TestGroup } from "../judge/mod.ts";
import type { Scoring } from "../problem/mod.ts";
import type { BuildSettings } from "../toolchain/mod.ts";

export type Source = readonly [path: string, settings: BuildSettings];

export interface Package {
  readonly protocol: Protocol;
  /** These two are found only if they are needed, as the user may name others. */
  readonly checker?: () => Promise<Source>;
  readonly interactor?: () => Promise<Source>;
  /** Grades the groups that have `graderFlags`. */
  readonly grader?: () => Promise<Source>;
  readonly passes?: number;
  readonly tests: readonly Test[];
  /** What was passed over and may have been meant as a test, or the like. */
  readonly warnings: string[];
  /** Some answer fits no input, so a test without an answer may have lost its own. */
  readonly hasStrayAnswers?: boolean;
  readonly limits: Omit<ProcessLimits, "timeMs"> & { readonly timeMs?: number };
  /** How long its referee may take on a test, if the format says. */
  readonly refereeMs?: number;
  /** The files that a solution uses in place of its standard streams. */
  readonly inputFile?: string;
  readonly outputFile?: string;
  /** Without a time limit: the slowest run that bounds it times the factor, rounded up to the step. */
  readonly timing?: { readonly factor: number; readonly stepMs: number };
  readonly scoring?: Scoring;
  readonly groups?: TestGroup;
  readonly labelled?: readonly LabelledSolution[];
  /** The folders whose files are laid over a solution in this language. */
  includes?(language: string | undefined): Promise<string[]>;
}

export function unsupported(what: string): InputError {
  return new InputError(`the package uses ${what}, which Pursuit does not support`);
}

/** A warning that names the first few files; none if there are no files. */
export function warningAbout(what: string, names: readonly string[]): string[] {
  const more = names.length > 5 ? `, and ${names.length - 5} more` : "";
  const shown = names.slice(0, 5).map((name) => JSON.stringify(name));
  return names.length === 0 ? [] : [`${what}: ${shown.join(", ")}${more}`];
}
