// Somebody else's package as a loaded problem, whose cases are its tests, input files and a generator's seeds.
import { copyFileSync, existsSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { cacheRoot, digest, hashOf } from "../cache/mod.ts";
import {
  expectNoMore,
  holds,
  InputError,
  isFile,
  makeFolder,
  onFile,
  parseInteger,
  quoted,
  readText,
  unknownName,
  writeFile,
} from "../files/mod.ts";
import type { Jury, LoadedProblem, ProcessLimits, RunContext, Test, TestGroup } from "../judge/mod.ts";
import {
  fileHasLayout,
  gradeGroups,
  isChecked,
  playTest,
  prepareTest,
  produce,
  ROLES,
  singleGroup,
} from "../judge/mod.ts";
import { createRandom, MAX_SEED, type Scoring } from "../problem/mod.ts";
import { readCaseFile } from "../results/mod.ts";
import { treeOf } from "../toolchain/mod.ts";
import { answerOf } from "./tests_folder.ts";

/** How many inputs are drawn from a generator when the problem has no tests. */
const SEEDS_TRIED = 10;
/** How many further seeds are tried in the search for a smaller failing input. */
const FURTHER_SEEDS = 100;
/** Seeds stay below this bound, because many generators read their argument as a 32-bit int. */
const SEED_BOUND = 2 ** 31;

/** On how many tests a named referee may be tried, to see whether it rejects anything. */
const SAMPLES_TRIED = 3;

/** The plain data from which a worker opens the same package. */
export interface PackageAddress {
  readonly name: string;
  readonly folder: string;
  readonly limits: ProcessLimits;
  readonly scoring?: Scoring;
  readonly jury: Jury;
  readonly tests: readonly Test[];
  readonly groups?: TestGroup;
  /** The settings for an input that is not among the package's tests, such as a file given with --case. */
  readonly likeTest: Partial<Test>;
  readonly firstSeed?: number;
  /** The folder in which a failing input of --generator is saved. */
  readonly keepsIn: string;
}

// A name may hold spaces and "#", which a case's text may not.
const encode = (name: string): string => name.replace(/[\s#%]/g, encodeURIComponent);
const decode = (word: string = ""): string =>
  word.replace(/(%[\dA-F]{2})+/g, (code) => `${Buffer.from(code.replaceAll("%", ""), "hex")}`);

/** Writes a generated test into a folder, under a name that replaces no other test. */
async function keepTest(
  { jury, keepsIn }: PackageAddress,
  context: RunContext,
  test: Test,
): Promise<string | undefined> {
  if (test.seed === undefined) return undefined;
  const { input, answer } = await prepareTest(context, jury, test);
  const made = Object.entries({ ".in": input, ...(jury.reference && { ".ans": answer }) });
  const isFree = (stem: string): boolean =>
    made.every(([end, path]) => !existsSync(stem + end) || hashOf(stem + end) === hashOf(path));
  let stem = join(keepsIn, test.name);
  for (let number = 2; !isFree(stem); number++) stem = join(keepsIn, `${test.name}-${number}`);
  onFile("write", `${stem}.in`, () => {
    makeFolder(keepsIn);
    for (const [ending, path] of made) copyFileSync(path, stem + ending);
  });
  return relative(".", `${stem}.in`);
}

function fingerprintOf({ jury, likeTest, tests, firstSeed, groups, scoring }: PackageAddress): string {
  // Saved results rest on this shape, which had four roles at first.
  const fingerprints = ROLES.flatMap((role, index) => jury[role]?.fingerprint ?? (index < 4 ? "" : []));
  const contents = (test: Test): unknown => ({
    ...test,
    input: test.input && hashOf(test.input),
    answer: test.answer && hashOf(test.answer),
    files: test.files && [...treeOf(test.files).values()].map(hashOf),
  });
  // Results from a release that compared only tokens stay valid, unless an answer's layout now counts.
  const hasReferee = (jury.checker ?? jury.interactor ?? jury.tester) !== undefined;
  const isLaidOut = ({ answer, rules }: Test): boolean =>
    answer !== undefined && !rules?.likeProblemtools && fileHasLayout(answer);
  const more = Object.entries({
    firstSeed,
    input: jury.inputFile,
    output: jury.outputFile,
    streams: jury.allowsStreams,
    groups: scoring && groups,
    acceptLine: jury.reading?.acceptLine,
    rejectLine: jury.reading?.rejectLine,
    trustExitCode: jury.reading?.trustExitCode || undefined,
    layout: (!hasReferee && tests.some(isLaidOut)) || undefined,
  }).filter(([, value]) => value !== undefined);
  return digest([fingerprints, jury.protocol, jury.passes, likeTest, tests.map(contents), ...more]);
}

export function openPackage(address: PackageAddress): LoadedProblem {
  const { name, folder, limits, scoring, jury, tests, likeTest, firstSeed } = address;
  const byName = new Map(tests.map((test) => [test.name, test]));
  const generated = (seed: number): Test => ({ ...likeTest, name: `seed-${seed}`, seed });
  const drawCase = (seed: number, game: number): Test =>
    generated(firstSeed === undefined ? createRandom(seed, game).int(0, SEED_BOUND - 1) : firstSeed + game);
  const noSolver = (): Promise<never> =>
    Promise.reject(new InputError(`${name} has no solver of its own, and takes only programs: name one`));

  function fileCase(path: string): Test {
    if (!isFile(path)) throw new InputError(`there is no test or file ${quoted(path)}`);
    return { ...likeTest, name: path, input: resolve(path), answer: answerOf(resolve(path)) };
  }

  function parseCase([kind, word, ...rest]: string[]): Test {
    expectNoMore(rest);
    if (kind === "seed" && !jury.generator) throw new InputError("a case with a seed needs --generator");
    if (kind === "seed") return generated(parseInteger(word, "the seed", 0, MAX_SEED));
    if (kind === "file") return fileCase(decode(word));
    if (kind !== "test") throw new InputError(`a case of ${name} is "test NAME", "file PATH" or "seed N"`);
    if (byName.has(decode(word))) return byName.get(decode(word)) as Test;
    throw unknownName("test", decode(word), [...byName.keys()]);
  }

  function generatedCases(seed: number = 1): Map<string, Test> {
    const random = createRandom(seed);
    const seeds = Array.from({ length: SEEDS_TRIED }, (_, game) =>
      firstSeed === undefined ? random.int(0, SEED_BOUND - 1) : firstSeed + game,
    );
    return new Map(seeds.map(generated).map((test) => [test.name, test]));
  }

  const cases = (seed?: number): Map<string, Test> =>
    tests.length > 0 || !jury.generator ? byName : generatedCases(seed);
  const withSamples: Jury = {
    ...jury,
    samples: [...cases().values()].filter((test) => !test.isUngenerated).slice(0, SAMPLES_TRIED),
  };

  async function askGrader(context: RunContext, flags: readonly string[], text: string): Promise<string> {
    const input = join(context.folder, "grades");
    writeFile(input, text);
    return readText(await produce(context, jury, "grader", flags, input, { name: "a group" }));
  }

  return {
    name,
    folder,
    limits,
    scoring,
    live: Object.assign({}, ...ROLES.map((role) => jury[role]?.live)),
    address,
    words: [],
    inputs: [],
    builtIn: false,
    noun: "test",
    kind: jury.interactor || jury.tester ? "interactive" : "input-output",
    hasGroups: address.groups !== undefined,
    usesFiles: (jury.inputFile ?? jury.outputFile) !== undefined,
    fingerprint: () => fingerprintOf(address),
    cases,
    generatedCases: jury.generator && generatedCases,
    drawCase: jury.generator && drawCase,
    parseCase,
    formatCase: (test: Test) =>
      test.seed === undefined
        ? `${byName.get(test.name)?.input === test.input ? "test" : "file"} ${encode(test.name)}`
        : `seed ${test.seed}`,
    // Pursuit cannot check the form of an input, so any file but a saved game is taken as one.
    readCase: (path) => (/\.json$/i.test(path) ? readCaseFile({ name, parseCase }, path) : fileCase(path)),
    nameOfCase: (line) => /^(?:test|file) ([^%]+)$/.exec(line)?.[1],
    isChecked: (test: Test) => isChecked(jury, test),
    filesOf: ({ input, answer }: Test) => [input ?? [], answer ?? []].flat(),
    fileOf: ({ name: own, input, seed }: Test) =>
      input === undefined
        ? `${`${seed ?? own}`.padStart(4, "0")}.txt`
        : holds(folder, input)
          ? relative(folder, input)
          : byName.get(own)?.input === input && holds(cacheRoot(), input)
            ? `${own}.in`
            : basename(input),
    group: ({ name: own, seed }: Test) => ({
      opponent: seed === undefined && own.includes("/") ? dirname(own) : "all",
      size: "",
    }),
    shrink:
      jury.generator &&
      (({ seed }: Test) =>
        seed === undefined
          ? []
          : Array.from({ length: FURTHER_SEEDS }, (_, step) => generated((seed + 1 + step) % SEED_BOUND))),
    keepCase: (context, test: Test) => keepTest(address, context, test),
    builtIns: {},
    usualSolution: noSolver,
    labelled: [],
    settingsFor: async (_, given) => given,
    play: (context, program, test: Test, watcher) => playTest(context, withSamples, program, test, watcher),
    playerOf: noSolver,
    grade: (context, play) =>
      gradeGroups(address.groups ?? singleGroup(cases().keys()), play, (flags, text) =>
        askGrader(context, flags, text),
      ),
  };
}
