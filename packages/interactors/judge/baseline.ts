// The peak memory of an empty program of a solution's runtime, which does not count against the limit.
import { basename } from "node:path";
import { readStart } from "../files/mod.ts";
import { openRunner } from "../process/mod.ts";
import type { BuildSettings, Built } from "../toolchain/mod.ts";
import { buildEmpty, CompileError, remembered, stampOf, which } from "../toolchain/mod.ts";
import { type Program, runOf } from "./process.ts";

type Empty = Pick<Built, "command" | "env">;

/** An empty program of the runtime that a command names, or that its script's "#!" line does. */
async function emptyOfCommand(command: readonly string[]): Promise<Empty | undefined> {
  const shebang = /^#!(.*)/.exec(readStart(command[0], 200).toString())?.[1] ?? "";
  for (const word of [command[0], ...[shebang, ...command.slice(1)].flatMap((word) => word.split(/[\s;&|]+/))]) {
    const name = /^(node|python|pypy|java|mono)(js|[\d.]*)$/.exec(basename(word, ".exe"))?.[1];
    const runtime = name && which(word);
    if (!runtime) continue;
    if (name === "mono") return which("mcs") ? buildEmpty("csharp") : undefined;
    if (name !== "java") return { command: [runtime, name === "node" ? "-e" : "-c", ""] };
    return { command: [runtime, ...(which("javac") ? (await buildEmpty("java")).command.slice(-3) : ["-version"])] };
  }
  return undefined;
}

/** The peak memory of a command that does nothing; null if it fails or cannot be measured. */
async function measureBaseline(program: Program): Promise<number | null> {
  const runner = openRunner(program.supervisor);
  try {
    const run = runOf(program, { timeMs: 5000, memoryMb: 1024 }, undefined);
    const { cause, exitCode, signal, memoryKb } = await runner.redirect(run, "/dev/null", "/dev/null");
    return cause === "exit" && exitCode === 0 && signal === 0 ? memoryKb : null;
  } finally {
    runner.close();
  }
}

/** Measured once for each runtime. */
export async function baselineOf(built: Built, settings: BuildSettings, supervisor: string): Promise<number | null> {
  const { language, runtime } = built;
  const ofCommand = language ? undefined : await emptyOfCommand(built.command);
  if (!language && !ofCommand) return null;
  const key = ["baseline", supervisor, runtime, ofCommand, ofCommand && stampOf(ofCommand.command[0])];
  try {
    return await remembered(key, async () => {
      const { command, env } = ofCommand ?? (await buildEmpty(language as string, settings));
      const value = await measureBaseline({ command, env, supervisor, baselineKb: null });
      if (value === null) throw new CompileError("the empty program failed");
      return { value, restsOn: [] };
    });
  } catch (error) {
    // The user's flags may suit only the user's program.
    if (error instanceof CompileError) return null;
    throw error;
  }
}
