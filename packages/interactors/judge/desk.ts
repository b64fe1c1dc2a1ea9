// The scratch folder and the limits that a jury's programs run with.
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { onFile } from "../files/mod.ts";
import type { Command, Run, Runner } from "../process/mod.ts";
import { cacheRoot } from "../toolchain/mod.ts";
import type { ProcessLimits } from "./game.ts";
import type { Jury } from "./jury.ts";
import { capsFor } from "./limits.ts";

/** Where one player keeps its files, and what it runs the jury's programs with. */
export interface Desk {
  readonly jury: Jury;
  readonly runner: Runner;
  readonly limits: ProcessLimits;
  readonly folder: string;
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** A new empty folder. Those that killed runs have left are removed, so no signal needs handling. */
export function makeScratch(): string {
  const root = join(cacheRoot(), `scratch-${hostname()}`);
  return onFile("write", root, () => {
    mkdirSync(root, { recursive: true });
    for (const name of readdirSync(root)) {
      if (!isAlive(Number.parseInt(name, 10))) rmSync(join(root, name), { recursive: true, force: true });
    }
    return mkdtempSync(join(root, `${process.pid}-`));
  });
}

export function refereeLimitMs({ refereeMs, timeMs }: ProcessLimits): number {
  return refereeMs ?? Math.max(10_000, 3 * timeMs);
}

export function juryRun({ limits, folder }: Desk, program: Command, words: readonly string[]): Run {
  const timeMs = refereeLimitMs(limits);
  const caps = { ...capsFor({ timeMs, memoryMb: 4096, outputMb: 1024 }, 0), cpuMs: timeMs, asleepMs: timeMs };
  return {
    ...program,
    cwd: program.cwd ?? folder,
    command: [...program.command, ...words],
    caps: { ...caps, stackKb: 1 << 18 },
  };
}
