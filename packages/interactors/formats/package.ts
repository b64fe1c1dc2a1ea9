// What a reader finds in somebody else's package.
import { InputError, isFile } from "../files/mod.ts";
import type { Labelled, PackageProblem, ProcessLimits, Protocol, Test, TestGroup } from "../judge/mod.ts";
import type { Scoring } from "../problem/mod.ts";
import type { BuildSettings } from "../toolchain/mod.ts";

export type Source = readonly [path: string, settings: BuildSettings];

export interface Package {
  readonly protocol: Protocol;
  /** These two are found only if they are needed, as the user may name others. */
  readonly checker?: () => Promise<Source>;
  readonly interactor?: () => Promise<Source>;
  readonly passes?: number;
  readonly tidy?: boolean;
  readonly tests: readonly Test[];
  readonly limits: Omit<ProcessLimits, "timeMs"> & { readonly timeMs?: number };
  /** Without a time limit: the slowest accepted run times the factor, rounded up to the step. */
  readonly timing?: { readonly factor: number; readonly stepMs: number };
  readonly scoring?: Scoring;
  readonly groups?: TestGroup;
  readonly labelled?: readonly Labelled[];
  readonly includes?: PackageProblem["includes"];
}

export function unsupported(what: string): InputError {
  return new InputError(`the package uses ${what}, which Pursuit does not support`);
}

/** The answer beside an input file. */
export function answerOf(input: string): string | undefined {
  return [".ans", ".out", ".a"].map((ending) => input.replace(/\.in$/i, "") + ending).find(isFile);
}
