// What every writer takes: the readers' model of a package, together with the parts that only people see.
import { InputError, quoted } from "../files/mod.ts";
import type { SettledPackage } from "../import/mod.ts";
import type { Presentation } from "../import/presentation.ts";
import type { Files } from "../results/mod.ts";

/** The programs that judge an output and check an input. */
export type Referees = Pick<SettledPackage, "protocol" | "checker" | "interactor" | "inputValidators">;

export interface WholePackage extends Omit<SettledPackage, "format" | "samples">, Presentation {
  readonly format: SettledPackage["format"] | "problem.ts";
  readonly samples: readonly string[];
  /** The tests besides the samples that a handout may hold. */
  readonly practiceTests?: readonly string[];
  /** The same programs under testlib's protocol, if the problem has them both ways. Otherwise they are adapted. */
  readonly testlibReferees?: Referees;
  /** The memory limit is counted above what an empty program in the same language takes. */
  readonly sparesRuntime?: boolean;
  /** The user asked for no scores, although the referee may still give some. */
  readonly dropsScores?: boolean;
}

/** A package that is being written. A writer adds its files, and a warning for all that its format cannot say. */
export interface Output {
  /** The format's name, as --format has it. */
  readonly format: string;
  readonly files: Files;
  readonly warnings: string[];
  /** The names of the solutions that have been written. */
  readonly solutions: string[];
}

/** For a feature without which solutions would be judged differently. */
export function cannotSay({ format }: Pick<Output, "format">, feature: string, advice?: string): InputError {
  return new InputError(`the format ${quoted(format)} cannot express ${feature}${advice ? `; ${advice}` : ""}`);
}

/** For a format in which the greatest score wins. */
export function expectHigherWins({ name, scoring }: WholePackage, { format }: Output): void {
  if (scoring?.better !== "lower") return;
  const ways = 'use --format kattis, add --pass-fail, or make the score one that is better "higher"';
  throw new InputError(`${format} ranks the highest score first, and ${name}'s is better lower; ${ways}`);
}

/** Refuses tests that give a solution more than its input, which only Kattis's 2025 format can say. */
export function expectPlainTests({ tests }: Pick<WholePackage, "tests">, output: Output): void {
  const test = tests.find(({ programWords, files }) => programWords?.length || files);
  if (test)
    throw cannotSay(output, `the arguments or files that ${test.name} gives a solution`, "use --format kattis-2025");
}

/** Adds files under a folder of the package. */
export function addFiles({ files }: Output, folder: string, added: Files): void {
  for (const [path, content] of Object.entries(added)) files[`${folder}/${path}`] = content;
}
