// Runs a compiler as a solution is run: confined, and within limits.
import { join, resolve } from "node:path";
import { InputError, makeFolder, readSourceBytes, readStart, shown } from "../files/mod.ts";
import type { Caps, Command } from "../process/mod.ts";
import { equipped, withOwnPaths } from "./built.ts";
import { expectRoom, withDraft, writeInto } from "./cache.ts";
import { CompileError, MissingTool } from "./errors.ts";
import type { Job, Place, ToolRun } from "./language.ts";
import { runAlone } from "./supervisor.ts";
import { mirrored } from "./tree.ts";

const SECONDS = 60;
const MEMORY_KB = 8 << 20;
const LOG_BYTES = 1 << 16;

const CAPS: Caps = {
  cpuMs: 1000 * SECONDS,
  memoryKb: MEMORY_KB,
  idleMs: 1000,
  asleepMs: 1000 * SECONDS,
  outputBytes: 2 ** 31,
  stackKb: 1 << 16,
  cpuLimitMs: 1000 * SECONDS,
  memoryLimitKb: MEMORY_KB,
};

/** Returns what it printed. It may write only in `writes`. Only a refusal of the source is a `CompileError`. */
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
    const { cause, exitCode, signal } = await runAlone(run, output);
    if (cause === "unconfined") throw new InputError(`cannot confine ${tool.command[0]}; see --unconfined`);
    if (cause !== "exit" || exitCode + signal !== 0) expectRoom(folder, 8 << 20);
    const log = reword(`${readStart(output, LOG_BYTES)}${errors}`).trim();
    if (exitCode === 127) throw new MissingTool(`cannot run ${tool.command[0]}: ${log}`);
    if (cause === "exit" && exitCode + signal === 0) return log;
    const stop =
      { exit: "", cpu: `${SECONDS} s`, asleep: `${SECONDS} s`, memory: "8 GB" }[cause as "cpu"] ?? "2 GB of files";
    throw new CompileError(`${log}${stop && `\nthe compiler was stopped at ${stop}`}`.trim() || "the compiler failed");
  });
}

/** Where a language builds this job. Its tools can read only the job's inputs, and their logs name the user's files. */
export function placeFor(job: Job, draft: string): Place {
  const { env, reads } = equipped(job.tools, job.fence);
  const readable = [...reads, ...job.inputs, ...job.libraries.filter(job.fence.mayShare), ...(job.allow ?? [])];

  function run(
    command: string[],
    { cwd = resolve("."), env: more, writes = draft, reword }: ToolRun = {},
  ): Promise<string> {
    makeFolder(writes);
    const rights = job.unconfined ? { env: more } : { env: { ...env, ...more }, reads: readable };
    const inOwnPaths = (log: string): string => withOwnPaths(reword?.(log) ?? log, [[mirrored(draft), ""]]);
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
