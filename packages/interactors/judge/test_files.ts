// Runs the jury's programs, and gets a test's files ready outside the package: tidied, generated or answered.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { stampOf } from "../cache/mod.ts";
import { appendBytes, InputError, isUtf16, piecesOf, readStart, textOf, writeFile } from "../files/mod.ts";
import type { Command, Run } from "../sandbox/mod.ts";
import { cutShort, juryFault } from "./checker_protocols.ts";
import type { Jury, Test } from "./jury.ts";
import { capsFor, crashOf } from "./limits.ts";
import type { RunContext } from "./run_context.ts";

/** A run of one of the jury's programs. A source may read the problem's folder, and these files. */
export function juryRun(
  context: RunContext,
  jury: Jury,
  program: Command,
  words: readonly string[],
  reads: readonly string[] = [],
): Run {
  const timeMs = context.limits.refereeMs ?? jury.refereeMs ?? Math.max(10_000, 3 * context.limits.timeMs);
  const usual = capsFor({ timeMs, memoryMb: 4096, outputMb: 1024 }, 0);
  return {
    ...program,
    command: [...program.command, ...words],
    reads: program.reads && [...program.reads, ...jury.reads, ...reads],
    folder: context.freshFolder("jury"),
    caps: { ...usual, cpuMs: timeMs, asleepMs: timeMs, stackKb: 1 << 21 },
  };
}

export function emptyFile({ folder }: RunContext): string {
  const path = join(folder, "empty");
  if (!existsSync(path)) writeFile(path);
  return path;
}

/** Runs a program of the jury from one file into another, and returns that one. */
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
const clean = new Set<string>();

function isClean(path: string): boolean {
  const stamp = path + stampOf(path);
  if (clean.has(stamp)) return true;
  const start = readStart(path, 4096);
  if (isUtf16(start) || start.toString("latin1", 0, 3) === "\xef\xbb\xbf") return false;
  // What holds a NUL is no text, and is left alone.
  const rest = start.includes(0) ? [] : start.length < 4096 ? [start] : piecesOf(path);
  for (const piece of rest) if (piece.includes(13)) return false;
  clean.add(stamp);
  return true;
}

/** The file itself, or a copy without its byte order mark and carriage returns. */
function tidied({ folder }: RunContext, path: string, name: string): string {
  if (isClean(path)) return path;
  const copy = join(folder, name);
  writeFile(copy);
  let held = "";
  for (const piece of textOf(path)) {
    const bytes = (held + piece).replaceAll("\r\n", "\n");
    held = bytes.endsWith("\r") ? "\r" : "";
    appendBytes(copy, held ? bytes.slice(0, -1) : bytes);
  }
  appendBytes(copy, held);
  return copy;
}

/** The paths are good until the desk's next test. */
export async function prepareTest(
  context: RunContext,
  jury: Jury,
  test: Test,
): Promise<{ input: string; answer: string }> {
  let input = test.input === undefined ? emptyFile(context) : tidied(context, test.input, "input");
  if (test.seed !== undefined) input = await produce(context, jury, "generator", [`${test.seed}`], input, test);
  if (test.answer !== undefined) return { input, answer: tidied(context, test.answer, "answer") };
  return {
    input,
    answer: jury.reference ? await produce(context, jury, "reference", [], input, test) : emptyFile(context),
  };
}
