// Runs a compiler as a solution is run: confined, and within limits.
import { devNull } from "node:os";
import { join } from "node:path";
import { InputError, readStart } from "../files/mod.ts";
import type { Caps, Command } from "../process/mod.ts";
import { expectRoom, withDraft } from "./cache.ts";
import { CompileError, MissingTool } from "./errors.ts";
import { openRunner } from "./supervisor.ts";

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
export function runTool(tool: Command, writes: readonly string[]): Promise<string> {
  return withDraft(async (folder) => {
    const runner = await openRunner();
    let errors = Buffer.alloc(0);
    // A compiler's first complaint is the one that matters.
    const onStderr = (bytes: Buffer): void => {
      if (errors.length < LOG_BYTES) errors = Buffer.concat([errors, bytes]);
    };
    const output = join(folder, "output");
    const run = { ...tool, folder, writes, builds: true, caps: CAPS, onStderr };
    const { cause, exitCode, signal } = await runner.redirect(run, devNull, output).finally(runner.close);
    if (cause === "unconfined") throw new InputError(`cannot confine ${tool.command[0]}; see --unconfined`);
    if (cause !== "exit" || exitCode + signal !== 0) expectRoom(folder, 8 << 20);
    const log = `${readStart(output, LOG_BYTES)}${errors}`.trim();
    if (exitCode === 127) throw new MissingTool(`cannot run ${tool.command[0]}: ${log}`);
    if (cause === "exit" && exitCode + signal === 0) return log;
    const stop =
      { exit: "", cpu: `${SECONDS} s`, asleep: `${SECONDS} s`, memory: "8 GB" }[cause as "cpu"] ?? "2 GB of files";
    throw new CompileError(`${log}${stop && `\nthe compiler was stopped at ${stop}`}`.trim() || "the compiler failed");
  });
}
