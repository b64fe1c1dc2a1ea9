// The peak memory of an empty program of a solution's runtime, for a problem that does not count it.
import { basename } from "node:path";
import { only, readStart } from "../files/mod.ts";
import type { Command } from "../process/mod.ts";
import type { BuildSettings, Built } from "../toolchain/mod.ts";
import {
  buildEmpty,
  CompileError,
  findSupervisor,
  remembered,
  runAlone,
  stampOf,
  which,
  withDraft,
} from "../toolchain/mod.ts";
import { capsFor, crashOf } from "./limits.ts";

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
async function measure(empty: Command): Promise<number | null> {
  const caps = capsFor({ timeMs: 5000, memoryMb: 4096 }, 0);
  const ending = await withDraft((folder) => runAlone({ ...empty, folder, caps }));
  return ending.cause === "exit" && !crashOf(ending) ? ending.memoryKb : null;
}

/** Measured once for each runtime; null where there is none, or memory is not measured. */
export async function baselineOf(built: Built, settings: BuildSettings): Promise<number | null> {
  const { language, runtime, command } = built;
  const supervisor = await findSupervisor();
  const ofCommand = language || !supervisor ? undefined : await emptyOfCommand(command);
  if (!supervisor || (!language && !ofCommand)) return null;
  const key = ["baseline", supervisor, runtime, ofCommand, ofCommand && stampOf(ofCommand.command[0])];
  return remembered(key, async () => {
    // The user's flags may suit only the user's program.
    const empty = ofCommand ?? (await buildEmpty(language as string, settings).catch(only(CompileError, () => null)));
    return { value: empty && (await measure(empty)), restsOn: [] };
  });
}
