// A run's limits, and the caps at which it is cut short.
import { constants } from "node:os";
import type { Caps, Ending } from "../sandbox/mod.ts";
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

/** What each signal means to the author of the program that it killed. */
const SIGNAL_WORDS: Readonly<Record<string, string>> = {
  SIGSEGV: "crashed with a segmentation fault",
  SIGFPE: "crashed on a division by zero or an overflowing division",
  SIGABRT: "aborted",
  SIGBUS: "crashed on a bad memory access",
  SIGILL: "crashed on an illegal instruction",
  SIGTRAP: "crashed on a trap",
  SIGPIPE: "wrote to a closed pipe",
  SIGKILL: "was killed, perhaps because the machine ran out of memory",
  SIGTERM: "was terminated",
  SIGINT: "was interrupted",
  SIGHUP: "lost its terminal",
  SIGALRM: "was ended by an alarm that it had set",
  SIGXCPU: "passed the system's limit on CPU time",
  SIGXFSZ: "wrote too large a file",
  SIGSYS: "made a system call that confinement forbids, as any 32-bit program does",
};

/** How a process ended, if not by exiting with 0. The words follow the name of the program. */
export function crashOf({ signal, exitCode }: Ending): string | undefined {
  if (signal === 0) return exitCode === 0 ? undefined : `exited with code ${exitCode}`;
  const name = Object.entries(constants.signals).find(([, number]) => number === signal)?.[0] ?? `signal ${signal}`;
  return name in SIGNAL_WORDS ? `${SIGNAL_WORDS[name]} (${name})` : `was killed by ${name}`;
}
