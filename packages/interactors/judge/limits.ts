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

/** On Windows, a crash is an exit with one of these codes. */
const WINDOWS_CRASH_WORDS: ReadonlyMap<number, string> = new Map([
  [0x80000003, "crashed on a trap"],
  [0xc0000005, "crashed with an access violation"],
  [0xc0000017, "ran out of memory"],
  [0xc000001d, "crashed on an illegal instruction"],
  [0xc000007b, "could not start, as a library that it needs is for another kind of processor"],
  [0xc000008e, "crashed on a division by zero"],
  [0xc0000094, "crashed on a division by zero"],
  [0xc0000095, "crashed on an overflowing division"],
  [0xc00000fd, "crashed with a stack overflow"],
  [0xc0000135, "could not start, as a library (DLL) that it needs is missing"],
  [0xc0000139, "could not start, as the PATH leads to a wrong version of a library (DLL)"],
  [0xc000013a, "was interrupted"],
  [0xc0000374, "crashed on a corrupted heap"],
  [0xc0000409, "aborted, or overran a buffer on its stack"],
]);

function describeExit(exitCode: number): string {
  const words = WINDOWS_CRASH_WORDS.get(exitCode);
  const hex = `0x${exitCode.toString(16).toUpperCase()}`;
  if (words) return `${words} (${hex})`;
  // Windows' own codes start with 0xC. Any other large code is a negative number, as from `return -1`.
  return `exited with code ${/^0xC.{7}$/.test(hex) ? hex : exitCode | 0}`;
}

/** How a process ended, if not by exiting with 0. The words follow the name of the program. */
export function crashOf({ signal, exitCode, cappedStackKb }: Ending): string | undefined {
  if (signal === 0) return exitCode === 0 ? undefined : describeExit(exitCode);
  const name = Object.entries(constants.signals).find(([, number]) => number === signal)?.[0] ?? `signal ${signal}`;
  const crash = name in SIGNAL_WORDS ? `${SIGNAL_WORDS[name]} (${name})` : `was killed by ${name}`;
  if (cappedStackKb === undefined || (name !== "SIGSEGV" && name !== "SIGBUS")) return crash;
  const stack = megabytes(cappedStackKb);
  return `${crash}; this system limits the stack to ${stack} (ulimit -Hs), which is less than the memory limit`;
}
