// Loads a package for the commands that write it out, which need every test as a file and every referee as a source.
import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { InputError, isFile, quoted } from "../files/mod.ts";
import { expectVerdict, limitsFor, type Test } from "../judge/mod.ts";
import { programIn } from "../options/mod.ts";
import { type BuildSettings, isSource } from "../toolchain/mod.ts";
import { type LoadOptions, limitsOf, problemOf, statedTimeMs } from "./load_package.ts";
import type { Package, PackageSolution, Recipe, SettledPackage, Source } from "./package.ts";
import { type Reading, readPackage } from "./read_package.ts";

/** Adds a recipe for each test that has no answer, if the user's reference can give one. */
function withAnswersFromReference(reading: Reading): Reading {
  const { own, settings } = reading;
  const isInteractive = (own.interactor ?? settings.interactor ?? settings.tester) !== undefined;
  if (settings.reference === undefined || isInteractive) return reading;
  const recipes = new Map<string, Recipe>(own.recipes);
  for (const { name, input, answer } of own.tests)
    if (input !== undefined && answer === undefined && !recipes.has(name))
      recipes.set(name, { files: { in: { path: input } } });
  return { ...reading, own: { ...own, recipes } };
}

async function readWithAllTests(place: string, options: LoadOptions): Promise<Reading> {
  const reading = withAnswersFromReference(await readPackage(place, options));
  if (reading.own.whyIncomplete) throw new InputError(reading.own.whyIncomplete);
  if (!reading.own.recipes?.size) return reading;
  return (await import("./generate.ts")).withGeneratedTests(reading, options);
}

/** The tests of a package or of a folder, generated if need be. No referee is built, and no time limit is inferred. */
export async function loadTests(
  place: string,
  options: LoadOptions,
): Promise<{ name: string; tests: readonly Test[]; warnings: readonly string[] }> {
  const { name, own } = await readWithAllTests(place, options);
  return { name, tests: own.tests, warnings: own.warnings };
}

/** The source of the referee that the user named, or else of the package's own. */
function refereeOf({ given, stored, own }: Reading, role: "checker" | "interactor"): Package["checker"] {
  const named = given[role] ?? stored[role];
  if (named === undefined) return own[role];
  const [path, ...words] = given[role] === undefined ? programIn(stored.folder, named) : [resolve(named)];
  if (!existsSync(path) || words.length > 0)
    throw new InputError(`a package needs the source of its ${role}, without arguments, and ${quoted(named)} is none`);
  return async (): Promise<Source> => [path, { includeDirs: [dirname(path)] }];
}

/** A folder of tests has no labelled solutions, but a reference that is a source is known to be right. */
function referenceAsSolution({ given, stored }: Reading): PackageSolution[] {
  const named = given.reference ?? stored.reference;
  if (named === undefined) return [];
  const [path, ...words] = given.reference === undefined ? programIn(stored.folder, named) : [resolve(named)];
  if (!isFile(path) || !isSource(path) || words.length > 0) return [];
  const source = async (): Promise<[string, BuildSettings]> => [path, {}];
  return [
    { name: basename(path), label: "accepted", whole: { verdicts: ["AC"] }, mismatch: expectVerdict("AC"), source },
  ];
}

export async function settlePackage(place: string, options: LoadOptions = {}): Promise<SettledPackage> {
  const reading = await readWithAllTests(place, options);
  const { name, folder, format, own, settings } = reading;
  const referees = { checker: refereeOf(reading, "checker"), interactor: refereeOf(reading, "interactor") };
  const stated = statedTimeMs(reading);
  const inferred = stated === undefined ? await problemOf(place, reading, options) : undefined;
  return {
    ...own,
    ...referees,
    name,
    folder,
    format,
    settings,
    labelled: format === "tests" ? referenceAsSolution(reading) : own.labelled,
    warnings: [...(inferred?.warnings ?? own.warnings)],
    limits: limitsFor(inferred?.limits ?? limitsOf(reading, stated as number), options.limits),
    timeLimitFrom: inferred?.timeLimitFrom,
    scoring: settings.scoring ? { name: "score", better: settings.scoring } : own.scoring,
    inputFile: settings.inputFile ?? own.inputFile,
    outputFile: settings.outputFile ?? own.outputFile,
  };
}
