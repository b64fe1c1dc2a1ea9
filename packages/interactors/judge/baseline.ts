// The peak memory of an empty program of a solution's runtime, for a problem that does not count it.
import { devNull } from "node:os";
import { basename } from "node:path";
import { readStart } from "../files/mod.ts";
import type { Command } from "../process/mod.ts";
import type { BuildSettings, Built } from "../toolchain/mod.ts";
import {
  buildEmpty,
  CompileError,
  findSupervisor,
  openRunner,
  remembered,
  stampOf,
  which,
  withDraft,
} from "../toolchain/mod.ts";
import { capsFor } from "./limits.ts";

/** An empty program of the runtime that a command names, or that its script's "#!" line does. */
async function emptyOfCommand(command: readonly string[]): Promise<Command | undefined> {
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

/** Null if it fails. */
function measure(empty: Command): Promise<number | null> {
  return withDraft(async (folder) => {
    const runner = await openRunner();
    const run = { ...empty, folder, caps: capsFor({ timeMs: 5000, memoryMb: 4096 }, 0) };
    const { cause, exitCode, signal, memoryKb } = await runner.redirect(run, devNull, devNull).finally(runner.close);
    return cause === "exit" && exitCode + signal === 0 ? memoryKb : null;
  });
}

/** Measured once for each runtime; null where there is none, or memory is not measured. */
export async function baselineOf(
  { language, runtime, command }: Built,
  settings: BuildSettings,
): Promise<number | null> {
  const supervisor = await findSupervisor();
  const ofCommand = language || !supervisor ? undefined : await emptyOfCommand(command);
  if (!supervisor || (!language && !ofCommand)) return null;
  return remembered(
    ["baseline", supervisor, runtime, ofCommand, ofCommand && stampOf(ofCommand.command[0])],
    async () => {
      try {
        return { value: await measure(ofCommand ?? (await buildEmpty(language as string, settings))), restsOn: [] };
      } catch (error) {
        // The user's flags may suit only the user's program.
        if (!(error instanceof CompileError)) throw error;
        return { value: null, restsOn: [] };
      }
    },
  );
}
