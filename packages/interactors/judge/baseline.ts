// The peak memory of an empty program of a solution's runtime, for a problem that does not count it.
import { basename, resolve } from "node:path";
import { memoizeOnDisk, stampOf, withDraft } from "../cache/mod.ts";
import { only, readStart } from "../files/mod.ts";
import type { Command } from "../sandbox/mod.ts";
import type { BuildSettings, Built } from "../toolchain/mod.ts";
import { buildEmpty, findMeasurer, runWithoutInput, Unbuildable, which } from "../toolchain/mod.ts";
import { capsFor, crashOf } from "./limits.ts";

export interface Baseline {
  /** Null for a program without a known runtime, and after a fault. */
  readonly baselineKb: number | null;
  /** Why the baseline could not be measured. */
  readonly baselineFault?: string;
}

const STDERR_LINES = 5;
const SHEBANG_BYTES = 200;
/** A Java command ends with "-cp", the folder and the class. */
const JAVA_CLASS_WORDS = 3;

function fault(baselineFault: string): Baseline {
  return { baselineKb: null, baselineFault };
}

/** An empty program of the runtime that a command names, or that its script's "#!" line does. */
async function emptyOfCommand(command: readonly string[]): Promise<Command | undefined> {
  const shebang = /^#!(.*)/.exec(readStart(command[0], SHEBANG_BYTES).toString())?.[1] ?? "";
  for (const word of [command[0], ...[shebang, ...command.slice(1)].flatMap((word) => word.split(/[\s;&|]+/))]) {
    const name = /^(node|python|pypy|java|mono)(js|[\d.]*)$/.exec(basename(word, ".exe"))?.[1];
    const runtime = name && which(word);
    if (!runtime) continue;
    if (name === "mono") return buildEmpty("csharp");
    if (name !== "java") return { command: [runtime, name === "node" ? "-e" : "-c", ""] };
    return {
      command: [
        runtime,
        ...(which("javac") ? (await buildEmpty("java")).command.slice(-JAVA_CLASS_WORDS) : ["-version"]),
      ],
    };
  }
  return undefined;
}

async function measure(empty: Command): Promise<Baseline> {
  const caps = capsFor({ timeMs: 5000, memoryMb: 4096 }, 0);
  const ending = await withDraft((folder) => runWithoutInput({ ...empty, folder, caps }));
  const failure = ending.cause === "exit" ? crashOf(ending) : `was stopped (${ending.cause})`;
  if (failure === undefined)
    return ending.memoryKb === null ? fault("memory was not measured") : { baselineKb: ending.memoryKb };
  const lines = ending.stderr.split("\n").filter((line) => line.trim() !== "");
  return fault([`an empty program ${failure}`, ...lines.slice(-STDERR_LINES)].join("\n  "));
}

async function memoizedBaseline({ language, runtime, command }: Built, settings: BuildSettings): Promise<Baseline> {
  const measurer = await findMeasurer();
  if (!measurer) return fault("memory cannot be measured here");
  const ofCommand = language ? undefined : await emptyOfCommand(command);
  if (!language && !ofCommand) return { baselineKb: null };
  // Releases up to 0.3.0 kept failures too, under the name "baseline".
  const key = ["measured baseline", measurer, runtime, ofCommand, ofCommand && stampOf(ofCommand.command[0])];
  return memoizeOnDisk(key, async () => {
    // The user's flags are left out, as they may suit only their program. The runtime may need the allowed files.
    const empty = ofCommand ?? (await buildEmpty(language as string, settings));
    const allowed = (settings.allow ?? []).map((path) => resolve(path));
    const value = await measure({ ...empty, reads: empty.reads && [...empty.reads, ...allowed] });
    return { value, dependsOn: [], doNotCache: value.baselineFault !== undefined };
  });
}

/** Measured once for each runtime. A failure is never kept, so the next command tries again. */
export function findBaseline(built: Built, settings: BuildSettings): Promise<Baseline> {
  const unbuilt = ({ message }: Unbuildable): Baseline => fault(`an empty program could not be built: ${message}`);
  return memoizedBaseline(built, settings).catch(only(Unbuildable, unbuilt));
}
