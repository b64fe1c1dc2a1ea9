// Runs one generator, or one solution that makes an answer, and keeps what it wrote in the cache.
import { lstatSync, mkdirSync, readdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { cached, expectRoom, hashOf } from "../cache/mod.ts";
import { InputError, printable, quoted, readText, writeFile } from "../files/mod.ts";
import { crashOf, cutShort, emptyFile, juryRun, normalizedCopy, type RunContext, type Test } from "../judge/mod.ts";
import type { Ending, Run } from "../sandbox/mod.ts";
import { type Built, copyTree, type Tree, treeOf } from "../toolchain/mod.ts";
import type { GeneratorCall } from "./package.ts";

const STDERR_LINES = 20;
const STDERR_LINE_LENGTH = 500;
const ROOM_PROBE_BYTES = 1 << 16;

/** In a cache entry: what the program printed, the folder of the files that it wrote, and the hashes of them all. */
const PRINTED = "stdout";
const WRITTEN = "files";
const HASHES = "hashes.json";

/** The settings of a test that change how it is judged or validated. */
const JUDGING_SETTING = /^(args|(in|out)put_validator_(args|flags))\s*:/m;

/** A test's input or answer. The hash lets an answer be reused when another generator gives the same input. */
export interface TestFile {
  readonly path: string;
  readonly hash: string;
}

/** The solution that makes answers, and the way in which the package runs a solution. */
export interface Answering {
  /** The solution as a message names it. */
  readonly title: string;
  readonly solution: Built;
  /** The folders whose files the solution finds where it runs. */
  readonly placed: readonly string[];
  readonly inputFile?: string;
  readonly outputFile?: string;
  /** In an interactive Polygon package, the answer is what this interactor writes while it talks to the solution. */
  readonly interactor?: Built;
}

export interface Workplace {
  readonly context: RunContext;
  /** Called before a program is run, which means that the cache did not have its result. */
  onRun(): void;
}

/** A program may read nothing of the package but its own sources, so these parts say all that its output depends on. */
function identityOf({ fingerprint, runtime, reads }: Built): unknown[] {
  const isConfined = reads !== undefined;
  return [fingerprint, runtime, isConfined];
}

/** The output limit of the context bounds a generated file, and its `refereeMs` bounds the time. */
function runOf(context: RunContext, program: Built, words: readonly string[], reads: readonly string[] = []): Run {
  const run = juryRun(context, { reads: [] }, program, words, reads);
  return { ...run, caps: { ...run.caps, outputBytes: (context.limits.outputMb as number) * 2 ** 20 } };
}

function failure(title: string, reason: string, test: Test, stderr: string = ""): InputError {
  const lines = stderr.split(/\r?\n/).filter((line) => line.trim() !== "");
  const last = lines.slice(-STDERR_LINES).map((line) => `\n  ${printable(line.slice(0, STDERR_LINE_LENGTH))}`);
  return new InputError(`cannot generate the test ${test.name}: ${title} ${reason}${last.join("")}`);
}

function expectSuccess(context: RunContext, title: string, ending: Ending, test: Test): void {
  const reason = cutShort(ending) ?? crashOf(ending);
  if (reason === undefined) return;
  expectRoom(context.folder, ROOM_PROBE_BYTES);
  throw failure(title, reason, test, ending.stderr);
}

/** A link does not count, as it could lead to a file that the program itself was not allowed to read. */
const isPlainFile = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false })?.isFile() === true;

function titleOf({ program }: GeneratorCall, words: readonly string[]): string {
  return `the generator ${quoted([program.name, ...words].join(" "))}`;
}

/** Runs a generator into `folder`. Returns the arguments of the attempt that succeeded. */
async function generateInto(
  folder: string,
  context: RunContext,
  generator: Built,
  call: GeneratorCall,
  test: Test,
): Promise<readonly string[]> {
  for (let attempt = 0; ; attempt++) {
    const words = call.attempts[attempt];
    const run = runOf(context, generator, words);
    const ending = await (await context.runner()).redirect(run, emptyFile(context), join(folder, PRINTED));
    const mayRetry = attempt + 1 < call.attempts.length && !cutShort(ending);
    if (crashOf(ending) && mayRetry) continue;
    expectSuccess(context, titleOf(call, words), ending, test);
    mkdirSync(join(folder, WRITTEN));
    const named = [call.inputFile, call.answerFile, call.settingsFile];
    const wanted = readdirSync(run.folder).filter((name) => call.writesSeveral || named.includes(name));
    for (const name of wanted.filter((one) => isPlainFile(join(run.folder, one))))
      renameSync(join(run.folder, name), join(folder, WRITTEN, name));
    return words;
  }
}

/** The hashes of what a generator wrote, by the files' paths in `folder`. */
function hashesIn(folder: string, call: GeneratorCall): Record<string, string> {
  const written = readdirSync(join(folder, WRITTEN)).sort();
  const isPrintedIgnored = call.writesSeveral || written.includes(call.inputFile ?? "");
  const names = [...(isPrintedIgnored ? [] : [PRINTED]), ...written.map((name) => `${WRITTEN}/${name}`)];
  return Object.fromEntries(names.map((name) => [name, hashOf(join(folder, name))]));
}

/** The same for two tests that need the same run of a generator. */
export function keyOfCall(generator: Built, call: GeneratorCall): unknown[] {
  const files = call.writesSeveral ? "all" : [call.inputFile, call.answerFile, call.settingsFile];
  // Links to one source may serve as several generators, which tell themselves apart by their names.
  return ["generated test", call.program.name, ...identityOf(generator), call.attempts, files];
}

/** Returns the cache entry with the generator's output. A new call is run twice, and both runs must agree. */
export function runGenerator(place: Workplace, generator: Built, call: GeneratorCall, test: Test): Promise<string> {
  const { context } = place;
  return cached(keyOfCall(generator, call), async (draft) => {
    place.onRun();
    const words = await generateInto(draft, context, generator, call, test);
    const hashes = JSON.stringify(hashesIn(draft, call));
    const again = context.freshFolder("second run");
    await generateInto(again, context, generator, call, test);
    if (JSON.stringify(hashesIn(again, call)) !== hashes) {
      const reason = "gave different bytes when it was run twice; take its random seed from its arguments";
      throw failure(titleOf(call, words), reason, test);
    }
    writeFile(join(draft, HASHES), hashes);
  });
}

/** A test's files among those that `runGenerator` has kept in `entry`. */
export function filesIn(entry: string, call: GeneratorCall, test: Test): { input: TestFile; answer?: TestFile } {
  const hashes: Record<string, string> = JSON.parse(readText(join(entry, HASHES)));
  const fileAt = (name: string): TestFile | undefined =>
    Object.hasOwn(hashes, name) ? { path: join(entry, name), hash: hashes[name] } : undefined;
  const written = (name?: string): TestFile | undefined => (name ? fileAt(`${WRITTEN}/${name}`) : undefined);
  const refuse = (reason: string): InputError => failure(titleOf(call, call.attempts[0]), reason, test);

  const settings = written(call.settingsFile);
  const setting = settings && JUDGING_SETTING.exec(readText(settings.path))?.[1];
  if (setting) throw refuse(`sets ${setting} in ${call.settingsFile}, which Pursuit does not support`);
  const printed = fileAt(PRINTED);
  const input = written(call.inputFile) ?? (printed && statSync(printed.path).size > 0 ? printed : undefined);
  if (!input) throw refuse(call.writesSeveral ? `did not write the file ${quoted(call.inputFile)}` : "printed nothing");
  return { input, answer: written(call.answerFile) };
}

async function answerByDialogue(
  context: RunContext,
  run: Run,
  answering: Answering,
  test: Test,
  paths: { input: string; answer: string },
): Promise<void> {
  const { input, answer } = paths;
  writeFile(answer);
  const interactor = runOf(context, answering.interactor as Built, [input, answer], [input]);
  const referee = { ...interactor, folder: context.freshFolder("interactor"), writes: [answer], acceptCodes: [0] };
  const endings = await (await context.runner()).relay(run, referee);
  // When the interactor rejects, the solution is killed, so the interactor's message is the one that explains.
  if (endings.referee.cause !== "stopped")
    expectSuccess(context, `the interactor, talking to ${answering.title},`, endings.referee, test);
  expectSuccess(context, answering.title, endings.program, test);
}

/** Returns the path of the solution's answer to an input. */
export async function runSolution(
  place: Workplace,
  answering: Answering,
  input: TestFile,
  test: Test,
): Promise<string> {
  const { context } = place;
  const { title, solution, placed, inputFile, outputFile, interactor } = answering;
  const words = test.programWords ?? [];
  const extraFiles: Tree = new Map([...placed, test.files ?? []].flat().flatMap((folder) => [...treeOf(folder)]));
  const extraHashes = [...extraFiles].map(([name, path]) => [name, hashOf(path)]);
  const programs = [identityOf(solution), interactor && identityOf(interactor)];
  const key = ["generated answer", programs, input.hash, words, extraHashes, inputFile, outputFile];

  const entry = await cached(key, async (draft) => {
    place.onRun();
    const paths = { input: normalizedCopy(context, input.path, "input"), answer: join(draft, PRINTED) };
    const usual = runOf(context, solution, words);
    // A typed command starts in the user's folder, unless it has to find files where it runs.
    const run = extraFiles.size > 0 || inputFile || outputFile ? { ...usual, cwd: undefined } : usual;
    copyTree([...extraFiles, ...(inputFile ? [[inputFile, paths.input] as const] : [])], run.folder);
    if (interactor) return answerByDialogue(context, run, answering, test, paths);
    const stdin = inputFile ? emptyFile(context) : paths.input;
    expectSuccess(context, title, await (await context.runner()).redirect(run, stdin, paths.answer), test);
    if (!outputFile) return;
    if (!isPlainFile(join(run.folder, outputFile))) throw failure(title, `did not write ${outputFile}`, test);
    renameSync(join(run.folder, outputFile), paths.answer);
  });
  return join(entry, PRINTED);
}
