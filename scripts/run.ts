#!/usr/bin/env tsx
// Builds one program, runs it on the terminal, and reports how it ended and what it used.
import { existsSync, lstatSync, readFileSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { defineCommand, main, parse, printBuildNotes, printCompileError, warn } from "@pursuit/interactors/cli";
import { entriesOf, InputError, only, printable, quoted } from "@pursuit/interactors/files";
import { hintsFor, limitsFor, megabytes, RunContext } from "@pursuit/interactors/judge";
import { readSettings, settingsFolderBeside } from "@pursuit/interactors/options";
import { describeUnchecked, type Ending } from "@pursuit/interactors/sandbox";
import { buildProgram, CompileError, openRunner } from "@pursuit/interactors/toolchain";

/** A person may take any time to type. */
const NO_TIME_LIMITS = { timeMs: 1e9, idleMs: 1e9 };
const NO_OUTPUT_LIMIT_MB = 1024 * 1024;
const DEFAULT_MEMORY_MB = 1024;

const END_OF_INPUT = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";

const cli = defineCommand("run", "Build a program as the judge does, and run it on this terminal's input and output.", [
  "a.cpp",
  "a.cpp --debug < big.in",
  "gen.py 7",
  "gen.py -- -n 7",
])
  .argument("<file>", "a source, or a folder with one program")
  .argument("[argument...]", "the program's own; after --, even those that start with a dash");

/** This command has no time limit, so only the memory limit can go unchecked. */
function usageOf({ timeMs, wallMs, memoryKb }: Ending): string {
  const byClock = wallMs === undefined ? "CPU time unknown" : `${wallMs.toFixed(0)} ms by the clock`;
  const time = timeMs === null ? byClock : `${timeMs.toFixed(1)} ms of CPU time`;
  return `${time}, ${memoryKb === null ? describeUnchecked(["memory"]) : megabytes(memoryKb)}`;
}

main(async () => {
  const { args, options } = await parse(cli, "limits.debug", "limits.memoryMb", "inputFile", "outputFile", "Rights");
  const [file, ...words] = args;
  if (!existsSync(file)) throw new InputError(`cannot read ${quoted(file)}: no such file or folder`);
  const stored = readSettings(settingsFolderBeside(dirname(file)) ?? dirname(file));
  const { inputFile = stored.inputFile, outputFile = stored.outputFile, allow, unconfined } = options;
  const own = {
    ...NO_TIME_LIMITS,
    memoryMb: stored.limits?.memoryMb ?? DEFAULT_MEMORY_MB,
    outputMb: NO_OUTPUT_LIMIT_MB,
  };
  const limits = { ...limitsFor(own, options.limits), ...NO_TIME_LIMITS };
  const { memoryMb, debug } = limits;
  const built = await buildProgram(file, { allow, unconfined, memoryMb, debug }).catch(
    only(CompileError, ({ message }) => printCompileError(message, console.error)),
  );
  if (!built) return 1;
  const solution = { ...built, name: file, kind: "process", program: { ...built, baselineKb: null } } as const;
  await printBuildNotes([solution]);

  const usesFiles = (inputFile ?? outputFile) !== undefined;
  const context = new RunContext(limits, () => openRunner(true));
  try {
    const input = join(context.folder, "input");
    if (inputFile && process.stdin.isTTY) warn(`type what ${inputFile} holds, then ${END_OF_INPUT}`, "note");
    if (inputFile) writeFileSync(input, await buffer(process.stdin));
    const files = usesFiles ? new Map(inputFile ? [[inputFile, input]] : []) : undefined;
    const run = context.prepareRun(built, { words, files });
    const before = [...entriesOf(run.folder), outputFile];
    const ending = await (await context.runner()).runInTerminal(run);
    // Only a plain file is printed, since a link could lead to a file that the program may not read.
    const output = outputFile && join(run.folder, outputFile);
    if (output && lstatSync(output, { throwIfNoEntry: false })?.isFile()) process.stdout.write(readFileSync(output));
    else if (output) warn(`it did not write ${outputFile}`);
    const written = entriesOf(run.folder).filter((name) => !before.includes(name));
    if (written.length > 0)
      warn(`it wrote ${written.join(", ")} in a folder of its own, which is gone; see --unconfined`, "note");
    // SIGPIPE means that a reader such as `head` has closed the pipe, which is not the program's fault.
    const rejection = ending.signal === constants.signals.SIGPIPE ? undefined : context.rejectionOf(built, ending);
    if (rejection) console.error(printable(`${rejection.verdict}: ${rejection.message}`));
    const trouble = rejection ?? ({ verdict: written.length > 0 ? "NC" : "AC" } as const);
    for (const hint of hintsFor({ usesFiles, limits }, solution, trouble)) console.error(printable(`hint: ${hint}`));
    console.error(usageOf(ending));
    return rejection ? 1 : 0;
  } finally {
    context.close();
  }
});
