// Makes a problem of somebody else's package: reads it, builds its jury and settles its limits.
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError, isFile, isFolder } from "../files/mod.ts";
import type { PackageAddress, PackageProblem, Test } from "../judge/mod.ts";
import { type Built, buildProgram, CompileError, findProgram } from "../toolchain/mod.ts";
import { type Package, refuseForeign, unsupported } from "./package.ts";
import type { PackageOptions } from "./package_options.ts";
import { openPackage, saveTest } from "./package_problem.ts";
import { readTestsFolder } from "./tests_folder.ts";
import { inferTime, TRIAL_TIME_MS } from "./time_limit.ts";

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

async function read(folder: string): Promise<Package | undefined> {
  const has = (...names: string[]): boolean => names.some((name) => existsSync(join(folder, name)));
  // The readers bring parsers that other commands need not load.
  if (has("problem.xml")) return (await import("./polygon/read.ts")).readPolygon(folder);
  if (has("problem.yaml", "domjudge-problem.ini", "data/secret"))
    return (await import("./kattis/read.ts")).readKattis(folder);
  refuseForeign(folder);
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

/** What stands in the way of judging, if anything does. */
function obstacle(
  place: string,
  tests: readonly Test[],
  own: Package | undefined,
  options: PackageOptions,
): string | undefined {
  const { checker, interactor, protocol, generator, reference, tolerance } = options;
  const hasReferee = (checker ?? interactor ?? own?.checker ?? own?.interactor) !== undefined;
  if (protocol && !(checker ?? interactor)) return "--protocol needs --checker or --interactor";
  if (tolerance !== undefined && hasReferee)
    return "--tolerance is for comparing tokens, and here a checker or an interactor decides";
  if (checker && interactor && (protocol ?? "testlib") !== "testlib")
    return "only the testlib protocol has both a checker and an interactor";
  if (tests.length === 0 && !generator)
    return `${JSON.stringify(place)} is no problem: it has no problem.ts, no tests of a package and no X.in files`;
  const unanswered = !hasReferee && !reference && tests.find(({ answer }) => answer === undefined);
  if (unanswered) return `the test ${unanswered.name} has no .ans or .out; add one, or --reference or --checker`;
  if (generator && !(reference ?? checker ?? interactor ?? own?.interactor))
    return "--generator needs --reference to answer its inputs, or --checker";
  return undefined;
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
  const named = found.inputFile ?? found.outputFile;
  if (named) throw unsupported(`a named file for input or output (${named})`);
  for (const warning of found.warnings) options.notify?.(warning);
  // The user's referee takes the place of the package's, with what the package would have told it.
  const replaced = (options.checker ?? options.interactor) !== undefined;
  const own = replaced ? undefined : found;
  const { tolerance } = options;
  const adapt = <Some extends Partial<Test>>(test: Some): Some => ({
    ...test,
    ...(replaced && { refereeWords: undefined, worth: undefined, checkerWords: undefined }),
    ...(tolerance !== undefined && { rules: { ...test.rules, absolute: tolerance, relative: tolerance } }),
  });
  const tests = (
    found.tests.length === 0 && options.interactor && !options.generator ? [{ name: "empty" }] : found.tests
  ).map(adapt);
  const refusal = obstacle(place, tests, own, options);
  if (refusal) throw new InputError(refusal);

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
      limits: {
        ...found.limits,
        ...(found.refereeMs && { refereeMs: found.refereeMs }),
        timeMs,
        idleMs: Math.min(timeMs, 2000) + 1000,
      },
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
      ...{ timeLimitFrom, groups: own?.groups, labelled: found.labelled, includes: found.includes },
      saveTest: (test: unknown) => saveTest(address, test as Test, formatted || !isFolder(place) ? "games" : folder),
    });
  }

  const stated = found.limits.timeMs ?? options.limits?.timeMs;
  return stated === undefined ? open(...(await inferTime(open(TRIAL_TIME_MS), found, options.notify))) : open(stated);
}
