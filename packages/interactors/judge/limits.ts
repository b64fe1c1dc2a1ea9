// A run's limits, and the caps at which it is cut short.
import { constants } from "node:os";
import type { Caps, Ending } from "../process/mod.ts";
import type { ProcessLimits } from "./game.ts";
import { outputBytes } from "./match.ts";

export function megabytes(kilobytes: number): string {
  return `${(kilobytes / 1024).toFixed(1)} MB`;
}

/** The problem's limits with the given ones over them. Sanitizers need several times the time and the memory. */
export function limitsFor(own: ProcessLimits, given: Partial<ProcessLimits> = {}): ProcessLimits {
  const relaxed = given.debug && { timeMs: 5 * own.timeMs, memoryMb: 4 * own.memoryMb + 512 };
  return { ...own, ...relaxed, ...given };
}

/** Caps leave room above the limits, so that whether a later violation is seen does not hang on the watchdog's timing. */
export function capsFor(limits: ProcessLimits, sparedKb: number): Caps {
  const { timeMs, memoryMb, idleMs = 1000, overrun = 1.1 } = limits;
  return {
    cpuMs: timeMs * overrun + 50,
    memoryKb: sparedKb + (memoryMb + 256) * 1024,
    idleMs,
    asleepMs: 2 * (idleMs + timeMs),
    outputBytes: outputBytes(limits),
    stackKb: Math.max(8, memoryMb) * 1024,
    cpuLimitMs: timeMs,
    memoryLimitKb: sparedKb + memoryMb * 1024,
  };
}

/** How a process ended, if not by exiting with 0. */
export function crashOf({ signal, exitCode }: Ending): string | undefined {
  if (signal === 0) return exitCode === 0 ? undefined : `exited with code ${exitCode}`;
  const name = Object.entries(constants.signals).find(([, number]) => number === signal)?.[0];
  return `was killed by ${name ?? `signal ${signal}`}`;
}
