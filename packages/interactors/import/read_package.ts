// Reads a package or a folder of tests with the reader for its format, and applies the user's options. It runs nothing.
import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { InputError, isFile, isFolder, quoted } from "../files/mod.ts";
import type { GivenLimits, PackageOptions, Rights } from "../options/mod.ts";
import {
  optionWords,
  overlaid,
  readSettings,
  SETTINGS_FILE,
  type Settings,
  settingsFolderBeside,
  USUAL_FOLDERS,
} from "../options/mod.ts";
import { isGeneratedLibraryChecker, refuseForeign, refuseForeignWithin } from "./foreign.ts";
import type { Origins } from "./jury_programs.ts";
import type { Package, SettledPackage } from "./package.ts";
import { findConflict, withUsersReferees, withUsersRules } from "./referees.ts";
import { readTestsBeside, readTestsFolder } from "./tests_folder.ts";

export interface ReadOptions extends PackageOptions, Rights {
  /** If these include a time limit, none is inferred. */
  readonly limits?: GivenLimits;
  /** A source that was named without a problem. Its tests lie beside it, or in test/ or tests/. */
  readonly beside?: string;
  /** The command names its own inputs, so the folder need hold none. */
  readonly mayBeEmpty?: boolean;
}

/** A package as it was read. Some of its tests may still have to be generated. */
export interface Reading extends Pick<SettledPackage, "name" | "folder" | "format" | "settings">, Origins {
  /** The package as its files describe it. */
  readonly found: Package;
  /** The package with the user's referees and rules in place of its own. */
  readonly own: Package;
  /** The contents of pursuit.json, and the folder in which that file is or would be. */
  readonly stored: Settings & { readonly folder: string };
  readonly given: ReadOptions;
}

async function readByFormat(folder: string, beside: string | undefined): Promise<Pick<Reading, "format" | "found">> {
  const has = (...names: string[]): boolean => names.some((name) => existsSync(join(folder, name)));
  // The readers bring parsers that other commands need not load.
  if (has("problem.xml")) return { format: "polygon", found: (await import("./polygon/read.ts")).readPolygon(folder) };
  if (has("problem.yaml", "domjudge-problem.ini", "data/secret"))
    return { format: "kattis", found: (await import("./kattis/read.ts")).readKattis(folder) };
  refuseForeign(folder);
  return { format: "tests", found: readTests(folder, beside) };
}

function readTests(folder: string, beside: string | undefined): Package {
  if (isGeneratedLibraryChecker(folder)) return readLibraryChecker(folder);
  const found = beside ? readTestsBeside(folder, beside) : readTestsFolder(folder);
  refuseForeignWithin(
    folder,
    found.tests.map(({ name }) => name),
  );
  return found;
}

function readLibraryChecker(folder: string): Package {
  const found = readTestsFolder(folder, ["in", "out"]);
  const unread = "of a Library Checker task only the tests are read: its --checker and --time-limit are yours to give";
  return { ...found, warnings: [...found.warnings, unread] };
}

async function unpacked(place: string): Promise<string> {
  if (isFolder(place)) return resolve(place);
  if (isFile(place) && /\.(zip|kpp)$/i.test(place)) return (await import("./unzip.ts")).unzip(place);
  throw new InputError(
    `${quoted(place)} is no problem: a problem is a folder or a zip, and comes before the solution ("." is this folder)`,
  );
}

/** A source's options stay with its tests, so that naming their folder finds them too. */
function settingsFolderOf(folder: string, { tests }: Package, beside: string | undefined): string {
  if (beside === undefined) return folder;
  const holdsAll = (inner: string): boolean =>
    tests.length > 0 && tests.every(({ name }) => name.startsWith(`${inner}/`));
  return settingsFolderBeside(folder) ?? join(folder, USUAL_FOLDERS.find(holdsAll) ?? "");
}

function noTests(place: string, { warnings }: Package, beside: string | undefined): InputError {
  const where = beside
    ? `there are no tests beside ${beside}, or in test/ or tests/: add 1.in and 1.ans, or name a problem before it`
    : `${quoted(place)} is no problem: it has no problem.ts, no package and no tests`;
  return new InputError([where, ...warnings].join("; "));
}

export async function readPackage(place: string, given: ReadOptions): Promise<Reading> {
  const { beside } = given;
  const folder = await unpacked(place);
  const { format, found } = await readByFormat(folder, beside);
  const settingsFolder = settingsFolderOf(folder, found, beside);
  const stored = format === "tests" ? readSettings(settingsFolder) : {};
  const settings = overlaid(stored, given);

  const replaced = withUsersReferees(found, settings);
  const needsDummyTest = replaced.tests.length === 0 && settings.interactor && !settings.generator;
  const listed = needsDummyTest ? [{ name: "empty" }] : replaced.tests;
  const tests = listed.map((test) => withUsersRules(test, settings, replaced.protocol));
  if (tests.length === 0 && !(settings.generator || settings.interactive || given.mayBeEmpty))
    throw found.whyIncomplete ? new InputError(found.whyIncomplete) : noTests(place, found, beside);
  const conflict = findConflict(found, replaced, tests, settings);
  const isStored = optionWords(stored, "Package").length > 0;
  if (conflict) throw new InputError(isStored ? `${conflict} (${SETTINGS_FILE} holds some of the options)` : conflict);

  const name = basename(resolve(place)).replace(/\.(zip|kpp)$/i, "");
  const own = { ...replaced, tests };
  return { name, folder, format, found, own, stored: { ...stored, folder: settingsFolder }, given, settings };
}
