// Decides whether a run is rejected, from the way in which the program ended. The first of these that applies decides:
//   1. In a dialogue, the referee rejected what the program wrote, or the program's output ended too early.
//   2. The program failed by itself: too many processes (RE), then ILE, OLE, MLE, TLE, and last a crash (RE).
//   3. Otherwise nothing is decided here, and the referee gives the verdict once it has seen all the output.
import { constants } from "node:os";
import { quote } from "@pursuit/core";
import { count, InputError, readStart } from "../files/mod.ts";
import { describeInheritedLimits, type Ending } from "../sandbox/mod.ts";
import { crashLine } from "./crash_message.ts";
import type { ProcessLimits, Rejection } from "./game.ts";
import { crashOf, megabytes } from "./limits.ts";
import { EXITED_EARLY, overOutputLimit } from "./match.ts";

/** Where a dialogue stood when the program ended. */
export interface DialogueState {
  /** The first mistake that the referee found in the program's output. */
  readonly violation: Rejection | undefined;
  /** The program had written everything that the referee needed. */
  readonly complete: boolean;
  /** What the program has written since its last newline. */
  readonly unfinishedLine: string;
  /** How many tokens the referee has read since it last replied. It is 0 if that is not known. */
  readonly unanswered: number;
}

/** What a run's ending is judged against. */
export interface RunConditions {
  readonly limits: ProcessLimits;
  /** The memory of an empty program of the same runtime, which does not count towards the limit. */
  readonly sparedKb: number;
  /** The memory of an empty program could not be measured, so `sparedKb` is only an upper bound. */
  readonly isSparedUnknown?: boolean;
  /** The file that was started. */
  readonly executable: string;
  /** The user's source files, in which the line of a crash is looked for. */
  readonly inputs: readonly string[];
}

/**
 * How runtimes say that they were refused memory. The name of an error counts only where a runtime reports it, since
 * a traceback also quotes lines of the source.
 */
const ALLOCATION_FAILED = [
  /(?<=instance of '|exception of type |what\(\): +)std::bad_alloc/, // C++
  /(?<=^(?:numpy[\w.]*_Array)?)MemoryError(?=:|\r?$)/m, // Python
  /(?<=java\.lang\.|System\.)OutOfMemory(?:Error|Exception)/, // Java, Kotlin and C#
  /(?<=FATAL ERROR: .*)heap out of memory|(?<=RangeError: )Array buffer allocation failed/, // Node
  /memory allocation of \d+ bytes failed/, // Rust
  /runtime: out of memory/, // Go
  /Runtime error 203|EOutOfMemory(?=:)/, // Pascal
];

/** A runtime reports a failed allocation within this many characters of the end of stderr. */
const STDERR_SEARCHED = 4096;

/** How testlib, and referees in Python, Java and C++, say that the program's output ended too soon. */
const OUTPUT_ENDED = /\bEOF\b|EOFError|\bend of (file|input|output|stream)\b/i;

const TEMP_REFUSED =
  "confinement kept it out of /tmp and /dev/shm, as it could not be given its own (see --unconfined)";

/** Whether confinement refused the program something that judges allow. */
export function wasBlockedByConfinement({ wasRefusedTemp, signal }: Ending): boolean {
  return wasRefusedTemp === true || signal === constants.signals.SIGSYS;
}

/** Makes the message of a blocked program name confinement as the cause, unless it does already. */
export function withConfinementNote(message: string): string {
  return /\bconfinement (kept|forbids)\b/.test(message) ? message : `${TEMP_REFUSED}; then: ${message}`;
}

/** An interactor sees only that its input ended. The judge knows that the program exited, and adds that. */
function withEarlyExitNote(violation: Rejection, ending: Ending): Rejection {
  const hasExited = ending.cause === "exit" && crashOf(ending) === undefined;
  if (!hasExited || !OUTPUT_ENDED.test(violation.message)) return violation;
  return { ...violation, message: `${EXITED_EARLY}: ${violation.message}` };
}

/**
 * Explains why both sides waited. The runner closes an idle program's input, and `afterIdle` is what the program
 * wrote then. Output that appears only at that point had been sitting in a buffer.
 */
function idleRejection(
  { complete, unfinishedLine, unanswered }: DialogueState,
  afterIdle: string | undefined,
): Rejection {
  const idle = (message: string): Rejection => ({ verdict: "ILE", message });
  if (complete) return idle("the game is over, but it does not exit");
  if (afterIdle === undefined) return idle("closed its output before the end of the game, and waits");
  if (unfinishedLine !== "" && !/^\s*\n/.test(afterIdle)) {
    return idle(`unfinished line: it wrote ${quote(unfinishedLine)} with no newline, and both sides wait`);
  }
  if (unanswered > 0 && unfinishedLine === "") {
    return idle(`unfinished move: it wrote ${count(unanswered, "token")}, and the judge waits for more`);
  }
  if (afterIdle === "") {
    return idle(
      "both sides wait: it sleeps, reads more than the judge has sent, or holds its move in a buffer with no flush",
    );
  }
  const late = quote(afterIdle.trimStart().split(/\r?\n/)[0]);
  return idle(`missing flush, or a read too many: both sides waited, and ${late} came only once its input was closed`);
}

/** The layout of a 64-bit little-endian ELF file, in bytes. */
const ELF = {
  magic: "\x7fELF\x02\x01",
  headerSize: 64,
  segmentCountOffset: 56,
  segmentHeaderSize: 56,
  memorySizeOffset: 40,
} as const;
/** The headers of this many segments fit in the bytes that are read. */
const MAX_SEGMENTS = 64;
const ELF_BYTES_READ = 4096;

/**
 * The size of an executable's largest segment, or 0 if it is not an ELF file. When the kernel has no room for a
 * program's static arrays, it kills the program with SIGSEGV, which would otherwise look like a crash.
 */
function staticMemoryKb(executable: string): number {
  const head = readStart(executable, ELF_BYTES_READ);
  if (head.length < ELF_BYTES_READ || head.toString("latin1", 0, ELF.magic.length) !== ELF.magic) return 0;
  const segmentCount = Math.min(head.readUInt16LE(ELF.segmentCountOffset), MAX_SEGMENTS);
  let largestBytes = 0;
  for (let segment = 0; segment < segmentCount; segment++) {
    const header = ELF.headerSize + ELF.segmentHeaderSize * segment;
    largestBytes = Math.max(largestBytes, Number(head.readBigUInt64LE(header + ELF.memorySizeOffset)));
  }
  return largestBytes / 1024;
}

/** A crash is RE, unless its cause was a lack of memory. */
function crashRejection(ending: Ending, crash: string, { limits, executable, inputs }: RunConditions): Rejection {
  const tooMuch = (what: string): Rejection => ({
    verdict: "MLE",
    message: `${what}; the limit is ${limits.memoryMb} MB`,
  });
  const lastWords = ending.stderr.slice(-STDERR_SEARCHED);
  const refused = ALLOCATION_FAILED.map((pattern) => pattern.exec(lastWords)?.[0]).find(Boolean);
  if (refused) return tooMuch([`an allocation failed (${refused})`, ...describeInheritedLimits("memory")].join("; "));
  const arraysKb = ending.signal === constants.signals.SIGSEGV ? staticMemoryKb(executable) : 0;
  if (arraysKb > limits.memoryMb * 1024) return tooMuch(`its static arrays take ${megabytes(arraysKb)}`);
  const isKilled = ending.signal === constants.signals.SIGKILL || ending.signal === constants.signals.SIGXCPU;
  const cause = [crash, ...(isKilled ? describeInheritedLimits("time") : [])].join("; ");
  const message = [cause, crashLine(ending.stderr, inputs)].filter(Boolean).join(": ");
  return { verdict: "RE", message: wasBlockedByConfinement(ending) ? withConfinementNote(message) : message };
}

/** Returns undefined if the run ended well, so that the referee decides. A run on files has no `dialogueState`. */
export function rejectionOf(
  ending: Ending,
  conditions: RunConditions,
  dialogueState?: DialogueState,
): Rejection | undefined {
  const { cause, timeMs, memoryKb, signal } = ending;
  const { limits, sparedKb, isSparedUnknown } = conditions;
  if (cause === "disk") {
    const causes = [...describeInheritedLimits("file size"), "the disk of the cache is full"];
    throw new InputError(`cannot keep the program's output: ${causes.join(", or ")}`);
  }
  if (cause === "unconfined") throw new InputError("the system refused to confine the program; see --unconfined");
  if (dialogueState?.violation) return withEarlyExitNote(dialogueState.violation, ending);

  if (cause === "processes") {
    return { verdict: "RE", message: `started more than ${ending.processLimit} processes and threads at once` };
  }
  // What an idle program does once its input is closed is not held against it.
  if (cause === "idle" && dialogueState) return idleRejection(dialogueState, ending.afterIdle);
  if (cause === "output") return overOutputLimit(limits);
  if (cause === "folder" || signal === constants.signals.SIGXFSZ) {
    const [inherited] = cause === "folder" ? [] : describeInheritedLimits("file size");
    const message = `its files ${overOutputLimit(limits).message.replace("wrote", "took")}`;
    return { verdict: "OLE", message: inherited ? `wrote too large a file; ${inherited}` : message };
  }
  if (memoryKb !== null && memoryKb - sparedKb > limits.memoryMb * 1024) {
    const above = sparedKb > 0 && !isSparedUnknown ? `, ${megabytes(memoryKb - sparedKb)} above an empty program` : "";
    return { verdict: "MLE", message: `used ${megabytes(memoryKb)}${above}; the limit is ${limits.memoryMb} MB` };
  }
  if (cause === "cpu" || (timeMs ?? 0) > limits.timeMs) {
    const used = timeMs === null ? "stayed silent for too long" : `used ${Math.ceil(timeMs)} ms of CPU time`;
    return { verdict: "TLE", message: `${used}; the limit is ${limits.timeMs} ms` };
  }
  if (cause === "asleep" || cause === "idle") {
    return { verdict: "TLE", message: "kept the judge waiting for too long in all" };
  }
  const crash = crashOf(ending);
  return crash === undefined ? undefined : crashRejection(ending, crash, conditions);
}
