// Runs a compiler as a solution is run: confined, and within limits.
import { constants } from "node:os";
import { join, resolve } from "node:path";
import { expectRoom, withDraft, writeInto } from "../cache/mod.ts";
import { InputError, makeFolder, readSourceBytes, readStart, shown } from "../files/mod.ts";
import type { Caps, Command, Ending } from "../sandbox/mod.ts";
import { runWithoutInput } from "./backend.ts";
import { toolEnvironment, withOwnPaths } from "./built.ts";
import { CompileError, MissingTool } from "./errors.ts";
import type { BuildJob, BuildPlace, ToolRun } from "./language.ts";
import { mirroredRoots } from "./tree.ts";

const SECONDS = 60;
const MEMORY_GB = 8;
const MEMORY_KB = MEMORY_GB * 2 ** 20;
const FILES_GB = 2;
const STACK_KB = 64 * 1024;
const LOG_BYTES = 64 * 1024;
/** With less room than this on the disk, a failed build is blamed on the disk. */
const NEEDED_ROOM_BYTES = 8 * 2 ** 20;
/** The exit code of a command that could not be started. */
const NOT_STARTED = 127;

const CAPS: Caps = {
  cpuMs: 1000 * SECONDS,
  memoryKb: MEMORY_KB,
  idleMs: 1000,
  asleepMs: 1000 * SECONDS,
  outputBytes: FILES_GB * 2 ** 30,
  stackKb: STACK_KB,
  cpuLimitMs: 1000 * SECONDS,
  memoryLimitKb: MEMORY_KB,
};

/** The cap at which a compiler was stopped, if it was. */
function capOf({ cause, processLimit }: Ending): string | undefined {
  if (cause === "exit") return undefined;
  if (cause === "memory") return `${MEMORY_GB} GB`;
  if (cause === "processes") return `${processLimit} processes and threads`;
  return cause === "output" || cause === "folder" ? `${FILES_GB} GB of files` : `${SECONDS} s`;
}

/**
 * Runs a tool that may write only in `writes`, and returns what it printed. Throws a `CompileError` only if the tool
 * refused the source.
 */
export function runTool(
  tool: Command,
  writes: readonly string[],
  reword = (log: string): string => log,
): Promise<string> {
  return withDraft(async (folder) => {
    let errors = Buffer.alloc(0);
    // A compiler's first complaint is the one that matters.
    const onStderr = (bytes: Buffer): void => {
      if (errors.length < LOG_BYTES) errors = Buffer.concat([errors, bytes]);
    };
    const output = join(folder, "output");
    const run = { ...tool, folder, writes, builds: true, caps: CAPS, onStderr };
    const ending = await runWithoutInput(run, output);
    const { cause, exitCode, signal } = ending;
    if (cause === "unconfined") throw new InputError(`cannot confine ${tool.command[0]}; see --unconfined`);
    const hasSucceeded = cause === "exit" && exitCode === 0 && signal === 0;
    if (!hasSucceeded) expectRoom(folder, NEEDED_ROOM_BYTES);
    if (cause === "disk") throw new InputError(`cannot keep the output of ${tool.command[0]} in ${folder}`);
    // Compilers on Windows end their lines with CRLF.
    const log = reword(`${readStart(output, LOG_BYTES)}${errors}`.replaceAll("\r\n", "\n")).trim();
    if (exitCode === NOT_STARTED) throw new MissingTool(`cannot run ${tool.command[0]}: ${log}`);
    if (hasSucceeded) return log;
    // A source can make too large a file. Any other signal is the fault of the compiler or of the machine.
    if (cause === "exit" && signal !== 0 && signal !== constants.signals.SIGXFSZ)
      throw new MissingTool(`${tool.command[0]} was killed by signal ${signal}\n${log}`.trim());
    const cap = capOf(ending);
    const message = cap ? `${log}\nthe compiler was stopped at ${cap}`.trim() : log;
    throw new CompileError(message || "the compiler failed");
  });
}

/** Where a language builds this job. Its tools can read only the job's inputs, and their logs name the user's files. */
export function placeFor(job: BuildJob, draft: string): BuildPlace {
  const { env, reads } = toolEnvironment(job.tools, job.access);
  const readable = [...reads, ...job.inputs, ...job.libraries.filter(job.access.mayShare), ...(job.allow ?? [])];

  function run(
    command: string[],
    { cwd = resolve("."), env: more, writes = draft, reword }: ToolRun = {},
  ): Promise<string> {
    makeFolder(writes);
    const rights = job.unconfined ? { env: more } : { env: { ...env, ...more }, reads: readable };
    const inOwnPaths = (log: string): string => withOwnPaths(reword?.(log) ?? log, mirroredRoots(draft, job.inputs));
    return runTool({ command, cwd, ...rights }, [draft, writes], inOwnPaths);
  }

  function runOnCopies(command: string[], names: readonly string[], more: ToolRun = {}): Promise<string> {
    for (const [index, path] of job.files.entries())
      writeInto(draft, names[index], Buffer.from(readSourceBytes(path), "latin1"));
    const original = (whole: string, name: string): string =>
      names.includes(name) ? shown(job.files[names.indexOf(name)]) : whole;
    const reword = (log: string): string => (more.reword?.(log) ?? log).replace(/^(?:\.\/)?([^\s:]+)(?=:)/gm, original);
    return run([...command, ...names], { ...more, cwd: draft, reword });
  }

  return { draft, run, runOnCopies };
}
