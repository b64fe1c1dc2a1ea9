// A run's limits, and the caps at which it is cut short.
import { constants } from "node:os";
import type { Caps, Ending } from "../sandbox/mod.ts";
import type { ProcessLimits } from "./game.ts";
import { outputBytes } from "./match.ts";

export function megabytes(kilobytes: number): string {
  return `${(kilobytes / 1024).toFixed(1)} MB`;
}

/** Sanitizers need several times the time and the memory, so --debug relaxes the limits by this much. */
const DEBUG_TIME_FACTOR = 5;
const DEBUG_MEMORY_FACTOR = 4;
const DEBUG_EXTRA_MB = 512;

/** How far a program may pass its limits before it is stopped. */
const DEFAULT_OVERRUN = 1.1;
const CPU_MARGIN_MS = 50;
const MEMORY_MARGIN_MB = 256;

const DEFAULT_IDLE_MS = 1000;
const MIN_STACK_MB = 8;

/** The problem's own limits, overridden by those that the user gave. */
export function limitsFor(own: ProcessLimits, given: Partial<ProcessLimits> = {}): ProcessLimits {
  const relaxed = given.debug && {
    timeMs: DEBUG_TIME_FACTOR * own.timeMs,
    memoryMb: DEBUG_MEMORY_FACTOR * own.memoryMb + DEBUG_EXTRA_MB,
  };
  return { ...own, ...relaxed, ...given };
}

/**
 * The caps lie somewhat above the limits, so that the verdict of a program near a limit does not depend on when it was
 * last sampled. `sparedKb` is the memory that is not counted: that of an empty program in the same runtime.
 */
export function capsFor(limits: ProcessLimits, sparedKb: number): Caps {
  const { timeMs, memoryMb, idleMs = DEFAULT_IDLE_MS, overrun = DEFAULT_OVERRUN } = limits;
  return {
    cpuMs: timeMs * overrun + CPU_MARGIN_MS,
    memoryKb: sparedKb + (memoryMb + MEMORY_MARGIN_MB) * 1024,
    idleMs,
    asleepMs: 2 * (idleMs + timeMs),
    outputBytes: outputBytes(limits),
    stackKb: Math.max(MIN_STACK_MB, memoryMb) * 1024,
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
