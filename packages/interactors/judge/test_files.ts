// Runs the jury's programs, and gets a test's files ready outside the package: normalized, generated or answered.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { stampOf } from "../cache/mod.ts";
import { appendBytes, InputError, isUtf16, piecesOf, readStart, textOf, writeFile } from "../files/mod.ts";
import type { Command, Run } from "../sandbox/mod.ts";
import { cutShort, juryFault } from "./checker_protocols.ts";
import type { Jury, Test } from "./jury.ts";
import { capsFor, crashOf } from "./limits.ts";
import type { RunContext } from "./run_context.ts";

const MIN_JURY_TIME_MS = 10_000;
/** By default a program of the jury has this many times the solution's time limit. */
const JURY_TIME_FACTOR = 3;
const JURY_MEMORY_MB = 4096;
const JURY_OUTPUT_MB = 1024;
const JURY_STACK_KB = 1 << 21;
/** How much of a file is read to tell text from binary data. */
const SNIFF_BYTES = 4096;
const CARRIAGE_RETURN = 13;

/** Describes a run of one of the jury's programs. A confined one may read the problem's folder and the files in `reads`. */
export function juryRun(
  context: RunContext,
  jury: Pick<Jury, "reads" | "refereeMs">,
  program: Command,
  words: readonly string[],
  reads: readonly string[] = [],
): Run {
  const timeMs =
    context.limits.refereeMs ?? jury.refereeMs ?? Math.max(MIN_JURY_TIME_MS, JURY_TIME_FACTOR * context.limits.timeMs);
  const usual = capsFor({ timeMs, memoryMb: JURY_MEMORY_MB, outputMb: JURY_OUTPUT_MB }, 0);
  return {
    ...program,
    command: [...program.command, ...words],
    reads: program.reads && [...program.reads, ...jury.reads, ...reads],
    folder: context.freshFolder("jury"),
    caps: { ...usual, cpuMs: timeMs, asleepMs: timeMs, stackKb: JURY_STACK_KB },
  };
}

export function emptyFile({ folder }: RunContext): string {
  const path = join(folder, "empty");
  if (!existsSync(path)) writeFile(path);
  return path;
}

/** Runs a program of the jury on an input file, and returns the path of its output. */
export async function produce(
  context: RunContext,
  jury: Jury,
  role: "generator" | "reference" | "grader",
  words: readonly string[],
  input: string,
  test: Test,
): Promise<string> {
  const output = join(context.folder, role);
  const ending = await (await context.runner()).redirect(
    juryRun(context, jury, jury[role] as Command, words),
    input,
    output,
  );
  const reason = cutShort(ending) ?? crashOf(ending);
  // Unlike a referee's fault, this one is the same for every solution.
  if (reason) throw new InputError(juryFault(role, test, reason, ending.stderr).message);
  return output;
}

/** The stamps of files that need no tidying. */
const cleanStamps = new Set<string>();

function isClean(path: string): boolean {
  const stamp = path + stampOf(path);
  if (cleanStamps.has(stamp)) return true;
  const start = readStart(path, SNIFF_BYTES);
  if (isUtf16(start) || start.toString("latin1", 0, 3) === "\xef\xbb\xbf") return false;
  // A file that holds a NUL byte is binary, and is left unchanged.
  const rest = start.includes(0) ? [] : start.length < SNIFF_BYTES ? [start] : piecesOf(path);
  for (const piece of rest) if (piece.includes(CARRIAGE_RETURN)) return false;
  cleanStamps.add(stamp);
  return true;
}

/** The file itself, or a copy without its byte order mark and carriage returns. */
export function normalizedCopy({ folder }: RunContext, path: string, name: string): string {
  if (isClean(path)) return path;
  const copy = join(folder, name);
  writeFile(copy);
  let pendingReturn = "";
  for (const piece of textOf(path)) {
    const bytes = (pendingReturn + piece).replaceAll("\r\n", "\n");
    pendingReturn = bytes.endsWith("\r") ? "\r" : "";
    appendBytes(copy, pendingReturn ? bytes.slice(0, -1) : bytes);
  }
  appendBytes(copy, pendingReturn);
  return copy;
}

/** Returns the paths of a test's input and answer. They stay valid until the context runs its next test. */
export async function prepareTest(
  context: RunContext,
  jury: Jury,
  test: Test,
): Promise<{ input: string; answer: string }> {
  if (test.isUngenerated) throw new Error(`the test ${test.name} is run, though it was not generated`);
  let input = test.input === undefined ? emptyFile(context) : normalizedCopy(context, test.input, "input");
  if (test.seed !== undefined) input = await produce(context, jury, "generator", [`${test.seed}`], input, test);
  if (test.answer !== undefined) return { input, answer: normalizedCopy(context, test.answer, "answer") };
  return {
    input,
    answer: jury.reference ? await produce(context, jury, "reference", [], input, test) : emptyFile(context),
  };
}
