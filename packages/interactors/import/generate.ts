// Makes the tests for which a package has only a recipe. They go into the cache, and never into the package.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import pMap from "p-map";
import { digest, hashOf, stage } from "../cache/mod.ts";
import { InputError, quoted } from "../files/mod.ts";
import type { RunContext, Test } from "../judge/mod.ts";
import { type Built, languageOf } from "../toolchain/mod.ts";
import {
  type Answering,
  filesIn,
  keyOfCall,
  runGenerator,
  runSolution,
  type TestFile,
  type Workplace,
} from "./generator_runs.ts";
import { mapInContexts } from "./in_parallel.ts";
import { blamingBuildOf, buildOwnProgram, buildRole } from "./jury_programs.ts";
import type { GeneratorCall, PackageProgram, Recipe } from "./package.ts";
import type { Reading } from "./read_package.ts";

/** The time that BAPCtools gives to a generator. */
const DEFAULT_GENERATOR_MS = 60_000;
const DEFAULT_MAX_FILE_MB = 512;

export interface Generating {
  readonly jobs?: number;
  /** Called as tests are finished, from the moment when the first one turns out not to be in the cache. */
  onGenerating?(done: number, total: number): void;
  /** A generator or a solution that writes more than this for one test is taken to be flooding. */
  readonly maxGeneratedMb?: number;
}

/** Calls `make` once for each key. */
function memoized<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as Value;
}

async function givenFile(recipe: Recipe, ending: "in" | "ans"): Promise<string | undefined> {
  const file = recipe.files[ending];
  return file && ("path" in file ? file.path : stage(`test.${ending}`, file.text));
}

function unmatchedPatterns(test: Test, recipe: Recipe): string[] {
  return (recipe.patterns ?? [])
    .filter(({ file, pattern }) => !pattern.test(readFileSync(test[file] as string, "utf8")))
    .map(({ file, pattern }) => `the ${file} of ${test.name} does not match ${quoted(pattern.source)}`);
}

/** Builds each of the programs that make a package's tests, once and only on demand. */
class Builder {
  private readonly generators = new Map<string, Promise<Built>>();
  private readonly solutions = new Map<string, Promise<Answering>>();

  constructor(private readonly reading: Reading) {}

  generator(program: PackageProgram): Promise<Built> {
    const build = async (): Promise<Built> => buildOwnProgram(await program.source(), this.reading.given);
    return memoized(this.generators, program.name, () => build().catch(blamingBuildOf(`generator ${program.name}`)));
  }

  /** The solution that answers a test: the user's reference, or else the one that the package states. */
  solution({ answerFrom }: Recipe): Promise<Answering> | undefined {
    if (answerFrom === "empty") return undefined;
    if (this.reading.settings.reference !== undefined) return memoized(this.solutions, "", () => this.buildReference());
    return answerFrom && memoized(this.solutions, answerFrom.name, () => this.buildSolution(answerFrom));
  }

  private async buildReference(): Promise<Answering> {
    const built = (await buildRole("reference", this.reading)) as Built;
    // A typed command may read any file, so no later command reuses its answers.
    const isTypedCommand = built.reads === undefined && built.language === undefined;
    const solution = isTypedCommand ? { ...built, fingerprint: randomUUID() } : built;
    return { title: "the reference", solution, placed: [], ...(await this.wayOfRunning()) };
  }

  private async buildSolution(program: PackageProgram): Promise<Answering> {
    const { own, given } = this.reading;
    const blame = blamingBuildOf(`answering solution ${program.name}`);
    const [path, settings] = await program.source().catch(blame);
    const placed = (await own.includes?.(settings.language ?? languageOf(path))) ?? [];
    const build = { ...settings, alongside: placed, memoryMb: own.limits.memoryMb };
    const solution = await buildOwnProgram([path, build], given).catch(blame);
    return { title: `the solution ${program.name}`, solution, placed, ...(await this.wayOfRunning()) };
  }

  private async wayOfRunning(): Promise<Pick<Answering, "inputFile" | "outputFile" | "interactor">> {
    const { found, given, settings } = this.reading;
    const { inputFile = found.inputFile, outputFile = found.outputFile } = settings;
    if (!found.interactor) return { inputFile, outputFile };
    return { interactor: await buildOwnProgram(await found.interactor(), given).catch(blamingBuildOf("interactor")) };
  }
}

/**
 * Returns the package with a file for the input and the answer of each test that has a recipe.
 * A test for which `isNeeded` is false is not generated, and must not be run.
 */
export async function withGeneratedTests(
  reading: Reading,
  { jobs = availableParallelism(), onGenerating, maxGeneratedMb = DEFAULT_MAX_FILE_MB }: Generating,
  isNeeded: (test: Test) => boolean = () => true,
): Promise<Reading> {
  const { own, settings } = reading;
  const recipeOf = (test: Test): Recipe | undefined => own.recipes?.get(test.name);
  const wanted = own.tests.filter((test) => recipeOf(test) && isNeeded(test));
  const builder = new Builder(reading);
  const generatorRuns = new Map<string, Promise<string>>();
  const solutionRuns = new Map<string, Promise<string>>();
  const notes = new Set<string>();
  let done = 0;
  let hasRun = false;

  function onRun(): void {
    hasRun = true;
    onGenerating?.(done, wanted.length);
  }

  async function generate(place: Workplace, call: GeneratorCall, test: Test): Promise<ReturnType<typeof filesIn>> {
    const generator = await builder.generator(call.program);
    const run = (): Promise<string> => runGenerator(place, generator, call, test);
    return filesIn(await memoized(generatorRuns, digest(keyOfCall(generator, call)), run), call, test);
  }

  async function solve(place: Workplace, recipe: Recipe, input: TestFile, test: Test): Promise<string> {
    if (recipe.answerFrom === "empty") return stage("test.ans", "");
    const answering = await builder.solution(recipe);
    if (!answering) {
      const where = reading.format === "polygon" ? 'tag a solution as "main"' : 'state a "solution" in generators.yaml';
      throw new InputError(`the test ${test.name} has no answer: ${where}, or give --reference`);
    }
    if (recipe.answerFrom?.isUnstated && settings.reference === undefined)
      notes.add(`generators.yaml states no solution, so the answers come from ${recipe.answerFrom.name}`);
    const key = digest([answering.title, input.hash, test.programWords, test.files]);
    return memoized(solutionRuns, key, () => runSolution(place, answering, input, test));
  }

  async function make(test: Test, context: RunContext): Promise<Test> {
    const recipe = recipeOf(test) as Recipe;
    const place = { context, onRun };
    const generated = recipe.generator && (await generate(place, recipe.generator, test));
    const path = await givenFile(recipe, "in");
    const input = path === undefined ? (generated?.input as TestFile) : { path, hash: hashOf(path) };
    const answer =
      (await givenFile(recipe, "ans")) ?? generated?.answer?.path ?? (await solve(place, recipe, input, test));
    done++;
    if (hasRun) onGenerating?.(done, wanted.length);
    return { ...test, input: input.path, answer };
  }

  // The programs are built first, so that no core waits for another's compiler. A failure surfaces when it matters.
  const builds = new Map<string, () => Promise<unknown> | undefined>();
  for (const recipe of wanted.map(recipeOf) as Recipe[]) {
    const { generator, answerFrom, files } = recipe;
    if (generator) builds.set(`generator ${generator.program.name}`, () => builder.generator(generator.program));
    if (!files.ans && answerFrom !== "empty")
      builds.set(`solution ${answerFrom?.name}`, () => builder.solution(recipe));
  }
  await pMap(builds.values(), (build) => build()?.catch(() => {}), { concurrency: jobs });

  const timeMs = settings.limits?.refereeMs ?? own.generatorMs ?? DEFAULT_GENERATOR_MS;
  const limits = { ...own.limits, timeMs, refereeMs: timeMs, outputMb: maxGeneratedMb };
  const made = await mapInContexts(wanted, { limits, jobs }, make);
  const byName = new Map(made.map((test) => [test.name, test]));
  const tests = own.tests.map(
    (test) => byName.get(test.name) ?? (recipeOf(test) ? { ...test, isUngenerated: true } : test),
  );
  const warnings = [
    ...own.warnings,
    ...notes,
    ...made.flatMap((test) => unmatchedPatterns(test, recipeOf(test) as Recipe)),
  ];
  return { ...reading, own: { ...own, tests, warnings } };
}
