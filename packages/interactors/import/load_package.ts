// Makes a problem of somebody else's package or a folder of tests: reads it, builds its jury and settles its limits.
import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { cacheRoot } from "../cache/mod.ts";
import { holds, InputError, isFile, isFolder, quoted } from "../files/mod.ts";
import type { Jury, LoadedProblem, Test } from "../judge/mod.ts";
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
import { expectConfinement, languageOf } from "../toolchain/mod.ts";
import { isGeneratedLibraryChecker, refuseForeign, refuseForeignWithin } from "./foreign.ts";
import { buildJury } from "./jury_programs.ts";
import type { Package } from "./package.ts";
import { openPackage, type PackageAddress } from "./package_problem.ts";
import { findConflict, readingOf, withUsersReferees, withUsersRules } from "./referees.ts";
import { readTestsBeside, readTestsFolder } from "./tests_folder.ts";
import { inferTime, type Timing } from "./time_limit.ts";

/** How many passes a Kattis validator may ask for outside a Kattis package, where nothing states a limit. */
const DEFAULT_MAX_PASSES = 100;

export interface LoadOptions extends PackageOptions, Rights, Timing {
  /** If these include a time limit, none is inferred. */
  readonly limits?: GivenLimits;
  readonly ignorePrompts?: boolean;
  /** A source that was named without a problem. Its tests lie beside it, or in test/ or tests/. */
  readonly beside?: string;
  /** The command names its own inputs, so the folder need hold none. */
  readonly mayBeEmpty?: boolean;
}

async function readPackage(folder: string): Promise<Package | undefined> {
  const has = (...names: string[]): boolean => names.some((name) => existsSync(join(folder, name)));
  // The readers bring parsers that other commands need not load.
  if (has("problem.xml")) return (await import("./polygon/read.ts")).readPolygon(folder);
  if (has("problem.yaml", "domjudge-problem.ini", "data/secret"))
    return (await import("./kattis/read.ts")).readKattis(folder);
  refuseForeign(folder);
  return undefined;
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

/** Files that a solution must use take the place of those that it may use. */
function namedFiles(found: Package, options: Settings): Pick<Jury, "inputFile" | "outputFile" | "allowsStreams"> {
  const { inputFile = found.inputFile, outputFile = found.outputFile, optionalFiles } = options;
  if (!optionalFiles || (inputFile ?? outputFile) !== undefined) return { inputFile, outputFile };
  return { inputFile: optionalFiles.input, outputFile: optionalFiles.output, allowsStreams: true };
}

function noTests(place: string, { warnings }: Package, beside: string | undefined): InputError {
  const where = beside
    ? `there are no tests beside ${beside}, or in test/ or tests/: add 1.in and 1.ans, or name a problem before it`
    : `${quoted(place)} is no problem: it has no problem.ts, no package and no tests`;
  return new InputError([where, ...warnings].join("; "));
}

export async function loadPackage(place: string, given: LoadOptions): Promise<LoadedProblem> {
  const { beside } = given;
  const folder = await unpacked(place);
  const packaged = await readPackage(folder);
  const found = packaged ?? readTests(folder, beside);
  const settingsFolder = settingsFolderOf(folder, found, beside);
  const stored = packaged ? {} : readSettings(settingsFolder);
  const options = overlaid(stored, given);

  const own = withUsersReferees(found, options);
  const { protocol } = own;
  const listed = own.tests.length === 0 && options.interactor && !options.generator ? [{ name: "empty" }] : own.tests;
  const tests = listed.map((test) => withUsersRules(test, options, protocol));
  if (tests.length === 0 && !(options.generator || options.interactive || given.mayBeEmpty))
    throw noTests(place, found, beside);
  const refusal = findConflict(found, own, tests, options);
  const isStored = optionWords(stored, "Package").length > 0;
  if (refusal) throw new InputError(isStored ? `${refusal} (${SETTINGS_FILE} holds some of the options)` : refusal);

  const built = await buildJury({ given, stored: { ...stored, folder: settingsFolder }, own });
  const isOptional = built.checker && (packaged || tests.every(({ answer }) => answer === undefined));
  const jury: Jury = {
    ...built,
    protocol,
    // A folder of tests may be the user's own working folder.
    reads: packaged ? [folder] : [],
    refereeMs: found.refereeMs,
    passes: protocol === "kattis" ? (own.passes ?? DEFAULT_MAX_PASSES) : 1,
    reading: readingOf(options, protocol),
    hasTwins: packaged !== undefined,
    needsAnswers: !(built.interactor || built.tester || built.reference || isOptional),
    // A package's own checker expects an answer, which only a reference can give to a generated input.
    checksGenerated: Boolean(built.interactor || built.tester || built.reference || options.checker),
    ...namedFiles(found, options),
  };
  const { rules, refereeWords, worth }: Partial<Test> = withUsersRules(own.tests.at(-1) ?? {}, options, protocol);
  const files = [folder, ...found.tests.flatMap(({ input, answer }) => [input ?? [], answer ?? []].flat())];
  const hidden = [...files, ...Object.values(built).flatMap(({ inputs }) => inputs.slice(0, 1))];

  function open(timeMs: number, more: Partial<LoadedProblem> = {}): LoadedProblem {
    const address: PackageAddress = {
      name: basename(resolve(place)).replace(/\.(zip|kpp)$/i, ""),
      folder,
      // Real judges let a program sleep for about its time limit.
      limits: { ...found.limits, idleMs: Math.min(timeMs, 2000) + 1000, ...stored.limits, timeMs },
      scoring: options.scoring ? { name: "score", better: options.scoring } : own.scoring,
      jury,
      tests,
      groups: own.groups,
      likeTest: { rules, refereeWords, worth },
      firstSeed: options.firstSeed,
      keepsIn: packaged || !isFolder(place) ? "games" : folder,
    };
    const loaded: Partial<LoadedProblem> = {
      words: [...(beside ? [] : [place]), ...optionWords(given, "Package")],
      warnings: [...own.warnings, ...(more.warnings ?? [])],
      inputs: [folder, ...Object.values(built).flatMap(({ inputs }) => inputs)],
      settingsFolder: packaged || !isFolder(place) ? undefined : settingsFolder,
      // Nothing is written into a package unasked, even from inside it.
      saveDir: packaged && holds(folder, ".") ? join(cacheRoot(), "games") : undefined,
      labelled: (own.labelled ?? []).map((one) => ({
        ...one,
        async source() {
          if (!given.unconfined) await expectConfinement("the problem's own programs");
          const [path, settings] = await one.source();
          return [path, { ...settings, unconfined: given.unconfined }];
        },
      })),
      async settingsFor(path, settings) {
        const alongside = await found.includes?.(settings.language ?? languageOf(path));
        return { ...settings, alongside, hidden: [...hidden, ...(settings.hidden ?? [])] };
      },
    };
    return { ...openPackage(address), ...more, ...loaded };
  }

  const stated = stored.limits?.timeMs ?? found.limits.timeMs ?? given.limits?.timeMs;
  return stated === undefined ? inferTime(open, found, given) : open(stated);
}
