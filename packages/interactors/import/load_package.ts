// Makes a problem of a package or a folder of tests: generates its tests, builds its jury and settles its limits.
import { statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cacheRoot } from "../cache/mod.ts";
import { holds, InputError, isFolder } from "../files/mod.ts";
import type { Jury, LoadedProblem, ProcessLimits, Test } from "../judge/mod.ts";
import { optionWords, type Settings } from "../options/mod.ts";
import { expectConfinement, languageOf } from "../toolchain/mod.ts";
import type { Generating } from "./generate.ts";
import { buildJury } from "./jury_programs.ts";
import type { Package } from "./package.ts";
import { openPackage, type PackageAddress } from "./package_problem.ts";
import { type Reading, type ReadOptions, readPackage } from "./read_package.ts";
import { readingOf, withUsersRules } from "./referees.ts";
import { inferTime, type Timing } from "./time_limit.ts";

/** How many passes a Kattis validator may ask for outside a Kattis package, where nothing states a limit. */
const DEFAULT_MAX_PASSES = 100;
/** Real judges let a program sleep for about its time limit. Pursuit waits that long, up to a bound, plus a margin. */
const MAX_SLEEP_MS = 2000;
const IDLE_MARGIN_MS = 1000;

export interface LoadOptions extends ReadOptions, Timing, Generating {
  readonly ignorePrompts?: boolean;
  /** The values of --case. If the command will run only these tests or groups, the others are not generated. */
  readonly case?: readonly string[];
}

/** Files that a solution must use take the place of those that it may use. */
function namedFiles(found: Package, options: Settings): Pick<Jury, "inputFile" | "outputFile" | "allowsStreams"> {
  const { inputFile = found.inputFile, outputFile = found.outputFile, optionalFiles } = options;
  if (!optionalFiles || (inputFile ?? outputFile) !== undefined) return { inputFile, outputFile };
  return { inputFile: optionalFiles.input, outputFile: optionalFiles.output, allowsStreams: true };
}

export function statedTimeMs({ stored, found, given }: Reading): number | undefined {
  return stored.limits?.timeMs ?? found.limits.timeMs ?? given.limits?.timeMs;
}

/** The limits of a package whose tests have been generated, before the user's typed limits are applied. */
export function limitsOf({ own, stored }: Reading, timeMs: number): ProcessLimits {
  const limits = { ...own.limits, idleMs: Math.min(timeMs, MAX_SLEEP_MS) + IDLE_MARGIN_MS };
  if (own.outputLimitFollowsAnswers) {
    const largest = own.tests.reduce((most, { answer }) => Math.max(most, answer ? statSync(answer).size : 0), 0);
    limits.outputMb = Math.max(limits.outputMb ?? 0, Math.ceil((2 * largest) / 2 ** 20));
  }
  return { ...limits, ...stored.limits, timeMs };
}

/** Selects the tests that the command needs. Returns undefined if it may need any of them. */
function neededTests(reading: Reading, { case: chosen }: LoadOptions): ((test: Test) => boolean) | undefined {
  // A saved game may name any test, and a time limit is inferred from all of them.
  if (!chosen || chosen.some((name) => /\.json$/i.test(name)) || statedTimeMs(reading) === undefined) return undefined;
  return (test) => chosen.some((name) => test.name === name || test.name.startsWith(`${name}/`));
}

async function withNeededTests(reading: Reading, options: LoadOptions): Promise<Reading> {
  const { whyIncomplete, recipes, warnings } = reading.own;
  const isNeeded = neededTests(reading, options);
  if (whyIncomplete && !isNeeded) throw new InputError(whyIncomplete);
  // Grades would make the tests that are there look like the whole problem.
  if (whyIncomplete)
    return { ...reading, own: { ...reading.own, groups: undefined, warnings: [...warnings, whyIncomplete] } };
  if (!recipes?.size) return reading;
  const { withGeneratedTests } = await import("./generate.ts");
  return withGeneratedTests(reading, options, isNeeded);
}

/** Where the games of a command that is run inside a package are saved. */
function gamesFolderOutsidePackage(): string {
  const cache = cacheRoot();
  // Without a writable home the cache is a temporary folder that is removed at exit, and saved games must outlive it.
  const isTemporary = !process.env.PURSUIT_CACHE && cache.startsWith(join(tmpdir(), "pursuit-"));
  return isTemporary ? `${cache}-games` : join(cache, "games");
}

async function juryOf(reading: Reading): Promise<{ jury: Jury; programFiles: (readonly string[])[] }> {
  const { folder, format, own, settings } = reading;
  const { protocol } = own;
  const isPackage = format !== "tests";
  const built = await buildJury(reading);
  const checksWithoutAnswers = built.checker && (isPackage || own.tests.every(({ answer }) => answer === undefined));
  const jury: Jury = {
    ...built,
    protocol,
    // A folder of tests may be the user's own working folder.
    reads: isPackage ? [folder] : [],
    refereeMs: own.refereeMs,
    passes: protocol === "kattis" ? (own.passes ?? DEFAULT_MAX_PASSES) : 1,
    reading: readingOf(settings, protocol),
    hasTwins: isPackage,
    needsAnswers: !(built.interactor || built.tester || built.reference || checksWithoutAnswers),
    // A package's own checker expects an answer, which only a reference can give to a generated input.
    checksGenerated: Boolean(built.interactor || built.tester || built.reference || settings.checker),
    ...namedFiles(own, settings),
  };
  return { jury, programFiles: Object.values(built).map(({ inputs }) => inputs) };
}

/** Makes a problem of a package whose tests have been generated. `place` is the path by which the user named it. */
export async function problemOf(place: string, reading: Reading, given: LoadOptions): Promise<LoadedProblem> {
  const { name, folder, format, found, own, stored, settings } = reading;
  const { jury, programFiles } = await juryOf(reading);
  const isUsersFolder = format === "tests" && isFolder(place);
  const { rules, refereeWords, worth }: Partial<Test> = own.tests.at(-1) ?? withUsersRules({}, settings, own.protocol);
  const testFiles = [...found.tests, ...own.tests].flatMap(({ input, answer }) => [input ?? [], answer ?? []].flat());
  const hidden = [folder, ...new Set(testFiles), ...programFiles.flatMap((files) => files.slice(0, 1))];

  function open(timeMs: number, more: Partial<LoadedProblem> = {}): LoadedProblem {
    const address: PackageAddress = {
      name,
      folder,
      limits: limitsOf(reading, timeMs),
      scoring: settings.scoring ? { name: "score", better: settings.scoring } : own.scoring,
      jury,
      tests: own.tests,
      groups: own.groups,
      likeTest: { rules, refereeWords, worth },
      firstSeed: settings.firstSeed,
      keepsIn: isUsersFolder ? folder : "games",
    };
    const loaded: Partial<LoadedProblem> = {
      words: [...(given.beside ? [] : [place]), ...optionWords(given, "Package")],
      warnings: [...own.warnings, ...(more.warnings ?? [])],
      inputs: [folder, ...programFiles.flat()],
      settingsFolder: isUsersFolder ? stored.folder : undefined,
      // Nothing is written into a package unasked, even from inside it.
      saveDir: format !== "tests" && holds(folder, ".") ? gamesFolderOutsidePackage() : undefined,
      labelled: (own.labelled ?? []).map((one) => ({
        ...one,
        async source() {
          if (!given.unconfined) await expectConfinement("the problem's own programs");
          const [path, build] = await one.source();
          return [path, { ...build, unconfined: given.unconfined }];
        },
      })),
      async settingsFor(path, build) {
        const alongside = await own.includes?.(build.language ?? languageOf(path));
        return { ...build, alongside, hidden: [...hidden, ...(build.hidden ?? [])] };
      },
      validateTests: async (running) => (await import("./validate.ts")).validateTests(reading, running),
    };
    return { ...openPackage(address), ...more, ...loaded };
  }

  const stated = statedTimeMs(reading);
  return stated === undefined ? inferTime(open, own, given) : open(stated);
}

export async function loadPackage(place: string, given: LoadOptions): Promise<LoadedProblem> {
  const reading = await withNeededTests(await readPackage(place, given), given);
  return problemOf(place, reading, given);
}
