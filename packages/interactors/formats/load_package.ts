// Makes a problem of somebody else's package: reads it, builds its jury and settles its limits.
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { InputError, isFile, isFolder } from "../files/mod.ts";
import { inLanes, type PackageAddress, type PackageProblem, slowestMs, type Test, tryExample } from "../judge/mod.ts";
import { type Built, buildProgram, CompileError, findProgram, remembered } from "../toolchain/mod.ts";
import { openPackage, type Package, saveTest } from "./package.ts";
import type { PackageOptions } from "./package_options.ts";
import { readTestsFolder } from "./tests_folder.ts";

export const PACKAGE_OPTIONS = [
  "checker",
  "interactor",
  "protocol",
  "generator",
  "reference",
  "tolerance",
  "scoring",
] as const;

export interface LoadOptions extends PackageOptions {
  /** A time limit here spares inferring one. */
  readonly limits?: { readonly timeMs?: number };
  /** Hears of slow work before it starts. */
  notify?(note: string): void;
}

const DEFAULT_TIME_MS = 2000;
/** What an accepted solution may take while the limit is being inferred. */
const TRIAL_TIME_MS = 30_000;

async function read(folder: string): Promise<Package | undefined> {
  const has = (...names: string[]): boolean => names.some((name) => existsSync(join(folder, name)));
  // The readers bring parsers that other commands need not load.
  if (has("problem.xml")) return (await import("./polygon/read.ts")).readPolygon(folder);
  if (has("problem.yaml", "domjudge-problem.ini", "data/secret"))
    return (await import("./kattis/read.ts")).readKattis(folder);
  return undefined;
}

async function build(role: string, named: string | undefined, own?: Package["checker"]): Promise<Built | undefined> {
  try {
    return named === undefined
      ? own && (await buildProgram(...(await own())))
      : await findProgram(named, { includeDirs: isFile(named) ? [dirname(named)] : [] });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const log = error.message.split("\n").slice(0, 30).join("\n");
    throw new InputError(
      error instanceof CompileError ? `the ${role} does not compile:\n${log}` : `the ${role}: ${log}`,
    );
  }
}

async function inferTime(
  problem: PackageProblem,
  { timing }: Package,
  { notify }: LoadOptions,
): Promise<[number, string]> {
  const accepted = problem.examples?.filter((example) => example.accepted) ?? [];
  const sources = await Promise.all(accepted.map(async (example) => (await example.source())[0]));
  const { fingerprints, tests } = problem.address as PackageAddress;
  const inputs = tests.flatMap(({ input }) => input ?? []);
  const slowest = await remembered(["slowest accepted", sources, inputs, fingerprints], async () => {
    if (accepted.length > 0) notify?.("the package has no time limit: timing its accepted solutions, once");
    const limits = { ...problem.limits, timeMs: TRIAL_TIME_MS };
    const trials = await inLanes(accepted, availableParallelism(), (example) => tryExample(problem, example, limits));
    const times = trials.flatMap((trial) =>
      typeof trial === "string" || trial.grades.get("")?.verdict !== "AC" ? [] : (slowestMs(trial) ?? []),
    );
    return { value: times.length === 0 ? null : Math.max(...times), restsOn: [...sources, ...inputs] };
  });
  if (slowest === null || !timing) return [DEFAULT_TIME_MS, "the default, as none is stated"];
  const { factor, stepMs } = timing;
  const how = `inferred: ${factor} times the slowest accepted run (${Math.ceil(slowest)} ms), rounded up`;
  return [Math.max(1, Math.ceil((slowest * factor) / stepMs)) * stepMs, how];
}

function expectJudgeable(place: string, tests: readonly Test[], hasReferee: boolean, options: PackageOptions): void {
  const { checker, interactor, protocol, generator, reference, tolerance } = options;
  const unanswered =
    hasReferee || reference !== undefined ? undefined : tests.find(({ answer }) => answer === undefined);
  const refusal = [
    protocol && !(checker ?? interactor) && "--protocol needs --checker or --interactor",
    tolerance !== undefined &&
      hasReferee &&
      "--tolerance is for comparing tokens, and here a checker or an interactor decides",
    checker &&
      interactor &&
      (protocol ?? "testlib") !== "testlib" &&
      "only the testlib protocol has both a checker and an interactor",
    tests.length === 0 &&
      !generator &&
      `${JSON.stringify(place)} is no problem: it has no problem.ts, no tests of a package and no X.in files`,
    unanswered && `the test ${unanswered.name} has no .ans or .out; add one, or --reference or --checker`,
  ].find(Boolean);
  if (refusal) throw new InputError(refusal);
}

export async function loadPackage(place: string, options: LoadOptions): Promise<PackageProblem> {
  if (!isFolder(place) && !(isFile(place) && /\.(zip|kpp)$/i.test(place))) {
    throw new InputError(
      `${JSON.stringify(place)} is no problem: a problem is a folder or a zip, and comes before the solution`,
    );
  }
  const folder = isFolder(place) ? resolve(place) : await (await import("./unzip.ts")).unzip(place);
  const formatted = await read(folder);
  const found = formatted ?? readTestsFolder(folder);
  // The user's referee takes the place of the package's, with what the package would have told it.
  const replaced = (options.checker ?? options.interactor) !== undefined;
  const own = replaced ? undefined : found;
  const interactive = (options.interactor ?? own?.interactor) !== undefined;
  const { tolerance } = options;
  const adapt = <Some extends Partial<Test>>(test: Some): Some => ({
    ...test,
    ...(replaced && { refereeWords: undefined, worth: undefined }),
    ...(tolerance !== undefined && { rules: { ...test.rules, absolute: tolerance, relative: tolerance } }),
  });
  const tests = (
    found.tests.length === 0 && options.interactor && !options.generator ? [{ name: "empty" }] : found.tests
  ).map(adapt);
  expectJudgeable(place, tests, replaced || (own?.checker ?? own?.interactor) !== undefined, options);
  if (options.generator && !options.reference && !interactive && !options.checker) {
    throw new InputError("--generator needs --reference to answer its inputs, or --checker");
  }

  const built = await Promise.all([
    build("checker", options.checker, own?.checker),
    build("interactor", options.interactor, own?.interactor),
    build("generator", options.generator),
    build("reference", options.reference),
  ]);
  // A command may name files from the user's folder; a source runs where it can leave nothing in a package.
  const [checker, interactor, generator, reference] = built.map(
    (one) =>
      one && {
        command: one.command,
        env: one.env,
        cwd: one.language || (formatted && !replaced) ? undefined : resolve("."),
      },
  );
  const { rules, refereeWords, worth }: Partial<Test> = adapt(found.tests.at(-1) ?? {});
  const protocol = own?.protocol ?? options.protocol ?? "testlib";
  const words = [
    place,
    ...PACKAGE_OPTIONS.flatMap((name) => (options[name] === undefined ? [] : [`--${name}`, `${options[name]}`])),
  ];

  function open(timeMs: number, timeLimitFrom?: string): PackageProblem {
    const address: PackageAddress = {
      ...{ name: basename(resolve(place)).replace(/\.(zip|kpp)$/i, ""), folder, tests },
      // Real judges let a program sleep for about its time limit.
      limits: { ...found.limits, timeMs, idleMs: Math.min(timeMs, 2000) + 1000 },
      scoring: options.scoring ? { name: "score", better: options.scoring } : own?.scoring,
      jury: {
        protocol,
        checker,
        interactor,
        generator,
        reference,
        live: Object.assign({}, ...built.map((one) => one?.live)),
        passes: own?.passes ?? (protocol === "kattis" ? 100 : 1),
        tidy: found.tidy,
      },
      fingerprints: built.map((one) => one?.fingerprint ?? ""),
      likeTest: { rules, refereeWords, worth },
    };
    return Object.assign(openPackage(address, words), {
      ...{ timeLimitFrom, groups: own?.groups, examples: found.examples, includes: found.includes },
      saveTest: (test: unknown) => saveTest(address, test as Test, formatted || !isFolder(place) ? "games" : folder),
    });
  }

  const stated = found.limits.timeMs ?? options.limits?.timeMs;
  return stated === undefined ? open(...(await inferTime(open(TRIAL_TIME_MS), found, options))) : open(stated);
}
