// Makes a problem of somebody else's package or a folder of tests: reads it, builds its jury and settles its limits.
import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { holds, InputError, isFile, isFolder, quoted } from "../files/mod.ts";
import { COMPARISONS, type Jury, type LoadedProblem, type Test } from "../judge/mod.ts";
import { cacheRoot, expectConfinement, languageOf } from "../toolchain/mod.ts";
import type { GivenLimits, PackageOptions, Rights } from "./given.ts";
import { buildJury } from "./jury_programs.ts";
import { optionWords } from "./options.ts";
import { type Package, refuseForeign } from "./package.ts";
import { openPackage, type PackageAddress } from "./package_problem.ts";
import {
  overlaid,
  readSettings,
  SETTINGS_FILE,
  type Settings,
  settingsFolderBeside,
  USUAL_FOLDERS,
} from "./stored/settings.ts";
import { readTestsBeside, readTestsFolder } from "./tests_folder.ts";
import { inferTime, type Timing } from "./time_limit.ts";

export interface LoadOptions extends PackageOptions, Rights, Timing {
  /** A time limit here spares inferring one. */
  readonly limits?: GivenLimits;
  readonly ignorePrompts?: boolean;
  /** The folder is this source's own, and its tests lie beside it or in a usual subfolder. */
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

/** What stands in the way of judging, if anything does. */
function obstacle(
  found: Package,
  tests: readonly Test[],
  own: Package | undefined,
  options: Settings,
): string | undefined {
  const { checker, interactor, tester, protocol, generator, reference } = options;
  const [tokenRule] = optionWords(options, "compare", "tolerance", "ignoreCase");
  const talks = (interactor ?? tester ?? own?.interactor) !== undefined;
  const hasReferee = talks || (checker ?? own?.checker) !== undefined;
  const refusals: [unknown, string][] = [
    [protocol && !(checker ?? interactor ?? tester), "--protocol needs --checker, --interactor or --tester"],
    [options.scoring && !hasReferee, "--scoring needs a --checker, an --interactor or a --tester to give the scores"],
    [tokenRule && hasReferee, `${tokenRule} is for comparing tokens, and here a referee decides`],
    [interactor && tester, "give --interactor or --tester, not both"],
    [interactor && protocol === "atcoder", "AtCoder's tool starts the solution by itself: give it as --tester"],
    [
      tester && !["atcoder", "plain"].includes(protocol ?? "atcoder"),
      "a --tester follows the protocol atcoder or plain",
    ],
    [
      checker && interactor && (protocol ?? "testlib") !== "testlib",
      "only the testlib protocol has both a checker and an interactor",
    ],
    [talks && (options.inputFile ?? options.outputFile), "a dialogue has no --input-file or --output-file"],
    [options.interactive && !talks, "the problem is interactive: give an --interactor, or talk to it with `run`"],
    [options.firstSeed !== undefined && !generator, "--first-seed needs --generator"],
    [
      generator && !(reference ?? checker) && !talks,
      "--generator needs --reference to answer its inputs, or --checker",
    ],
    [
      checker && !reference && found.hasStrayAnswers && tests.every(({ answer }) => answer === undefined),
      `no test has an answer, yet ${found.warnings[0]}`,
    ],
  ];
  return refusals.find(([applies]) => applies)?.[1];
}

/** A test as the user's options leave it. Their referee is told nothing that the package would have told its own. */
function adapted<Some extends Partial<Test>>(test: Some, options: PackageOptions, isReplaced: boolean): Some {
  const { compare, tolerance, ignoreCase, protocol, scoring } = options;
  const rules = {
    ...(compare && COMPARISONS[compare]),
    ...(tolerance !== undefined && { absolute: tolerance, relative: tolerance }),
    ...(ignoreCase && { ignoreCase }),
  };
  return {
    ...test,
    ...(isReplaced && { refereeWords: undefined, checkerWords: undefined, worth: undefined }),
    ...(scoring && (isReplaced || !test.worth) && { worth: {} }),
    // What lies in AtCoder's out/ is the user's own output.
    ...(protocol === "atcoder" && { answer: undefined }),
    ...(Object.keys(rules).length > 0 && { rules: { ...test.rules, ...rules } }),
  };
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

export async function loadPackage(place: string, given: LoadOptions): Promise<LoadedProblem> {
  const { beside } = given;
  const folder = await unpacked(place);
  const formatted = await readPackage(folder);
  const found = formatted ?? (beside ? readTestsBeside(folder, beside) : readTestsFolder(folder));
  const settled = settingsFolderOf(folder, found, beside);
  const stored = formatted ? {} : readSettings(settled);
  const merged = overlaid(stored, given);
  const options: Settings = { ...merged, protocol: merged.protocol ?? (merged.tester ? "atcoder" : undefined) };

  const isReplaced = (options.checker ?? options.interactor ?? options.tester) !== undefined;
  const own = isReplaced ? undefined : found;
  const listed =
    found.tests.length === 0 && options.interactor && !options.generator ? [{ name: "empty" }] : found.tests;
  const tests = listed.map((test) => adapted(test, options, isReplaced));
  if (tests.length === 0 && !(options.generator || options.interactive || given.mayBeEmpty))
    throw noTests(place, found, beside);
  const refusal = obstacle(found, tests, own, options);
  const isStored = optionWords(stored, "Package").length > 0;
  if (refusal) throw new InputError(isStored ? `${refusal} (${SETTINGS_FILE} holds some of the options)` : refusal);

  const built = await buildJury({ given, stored: { ...stored, folder: settled }, own: own ?? {} });
  const protocol = own?.protocol ?? options.protocol ?? "testlib";
  const isOptional = built.checker && (formatted || tests.every(({ answer }) => answer === undefined));
  const jury: Jury = {
    ...built,
    protocol,
    // A folder of tests may be the user's own working folder.
    reads: formatted ? [folder] : [],
    refereeMs: found.refereeMs,
    passes: own?.passes ?? (protocol === "kattis" ? 100 : 1),
    hasTwins: formatted !== undefined,
    needsAnswers: !(built.interactor || built.tester || built.reference || isOptional),
    inputFile: options.inputFile ?? found.inputFile,
    outputFile: options.outputFile ?? found.outputFile,
  };
  const { rules, refereeWords, worth }: Partial<Test> = adapted(found.tests.at(-1) ?? {}, options, isReplaced);
  const files = [folder, ...found.tests.flatMap(({ input, answer }) => [input ?? [], answer ?? []].flat())];
  const hidden = [...files, ...Object.values(built).flatMap(({ inputs }) => inputs.slice(0, 1))];

  function open(timeMs: number, more: Partial<LoadedProblem> = {}): LoadedProblem {
    const address: PackageAddress = {
      name: basename(resolve(place)).replace(/\.(zip|kpp)$/i, ""),
      folder,
      // Real judges let a program sleep for about its time limit.
      limits: { ...found.limits, idleMs: Math.min(timeMs, 2000) + 1000, ...stored.limits, timeMs },
      scoring: options.scoring ? { name: "score", better: options.scoring } : own?.scoring,
      jury,
      tests,
      groups: own?.groups,
      likeTest: { rules, refereeWords, worth },
      firstSeed: options.firstSeed,
      keepsIn: formatted || !isFolder(place) ? "games" : folder,
    };
    const loaded: Partial<LoadedProblem> = {
      words: [...(beside ? [] : [place]), ...optionWords(given, "Package")],
      warnings: [...found.warnings, ...(more.warnings ?? [])],
      inputs: [folder, ...Object.values(built).flatMap(({ inputs }) => inputs)],
      settingsFolder: formatted || !isFolder(place) ? undefined : settled,
      // Nothing is written into a package unasked, even from inside it.
      saveDir: formatted && holds(folder, ".") ? join(cacheRoot(), "games") : undefined,
      labelled: (found.labelled ?? []).map((one) => ({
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
