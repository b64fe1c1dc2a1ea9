// What a run's ending and its dialogue make of it, whoever the referee is. The first of these decides:
//   1. in a dialogue, the referee's rejection of the bytes that it was sent, or their early end;
//   2. the program's own failure: too many processes (RE), ILE, OLE, MLE, TLE, then a crash (RE);
//   3. the referee, once it has seen all the output.
import { constants } from "node:os";
import { quote } from "@pursuit/core";
import { InputError, readStart } from "../files/mod.ts";
import type { Ending } from "../sandbox/mod.ts";
import { crashLine } from "./crash_message.ts";
import type { ProcessLimits, Rejection } from "./game.ts";
import { crashOf, megabytes } from "./limits.ts";
import { EXITED_EARLY, overOutputLimit } from "./match.ts";

/** What the referee of a dialogue had made of it when the program ended. */
export interface DialogueState {
  readonly violation: Rejection | undefined;
  /** The program owed nothing more. */
  readonly complete: boolean;
  /** What the program has written since its last newline. */
  readonly unfinishedLine: string;
  /** How many tokens the referee has read since it last spoke, where that is known. */
  readonly unanswered: number;
}

export interface Terms {
  readonly limits: ProcessLimits;
  /** Memory that is not counted. */
  readonly sparedKb: number;
  /** The memory of an empty program could not be measured, so `sparedKb` is only the most that it could be. */
  readonly isSparedUnknown?: boolean;
  /** The file that was started. */
  readonly executable: string;
  /** The user's source files, by which a crash is placed. */
  readonly inputs: readonly string[];
}

/** How runtimes say that they were refused memory. */
const NO_MEMORY =
  /std::bad_alloc|\bMemoryError\b|OutOfMemory(Error|Exception)|heap out of memory|Array buffer allocation failed|memory allocation of \d+ bytes failed|runtime: out of memory|Runtime error 203|EOutOfMemory/;

/** How referees say that the program's output ended too soon: testlib's words, and those of Python, Java and C++ tools. */
const OUTPUT_ENDED = /\bEOF\b|EOFError|\bend of (file|input|output|stream)\b/i;

const KEPT_FROM_TEMP =
  "confinement kept it out of /tmp and /dev/shm, as it could not be given its own (see --unconfined)";

/** Whether confinement refused the program something that judges allow. */
export function wasBlockedByConfinement({ wasRefusedTemp, signal }: Ending): boolean {
  return wasRefusedTemp === true || signal === constants.signals.SIGSYS;
}

/** The message of a program that `wasBlockedByConfinement`, made to name confinement if it does not yet. */
export function withConfinementNote(message: string): string {
  return /\bconfinement (kept|forbids)\b/.test(message) ? message : `${KEPT_FROM_TEMP}; then: ${message}`;
}

/** A referee that is a process sees only that its input ended, while we know that the program exited. */
function explainingExit(violation: Rejection, ending: Ending): Rejection {
  const hasExited = ending.cause === "exit" && crashOf(ending) === undefined;
  if (!hasExited || !OUTPUT_ENDED.test(violation.message)) return violation;
  return { ...violation, message: `${EXITED_EARLY}: ${violation.message}` };
}

function whyIdle({ complete, unfinishedLine, unanswered }: DialogueState, afterIdle: string | undefined): Rejection {
  const idle = (message: string): Rejection => ({ verdict: "ILE", message });
  if (complete) return idle("the game is over, but it does not exit");
  if (afterIdle === undefined) return idle("closed its output before the end of the game, and waits");
  if (unfinishedLine !== "" && !/^\s*\n/.test(afterIdle)) {
    return idle(`unfinished line: it wrote ${quote(unfinishedLine)} with no newline, and both sides wait`);
  }
  if (unanswered > 0 && unfinishedLine === "") {
    return idle(
      `unfinished move: it wrote ${unanswered} token${unanswered > 1 ? "s" : ""}, and the judge waits for more`,
    );
  }
  if (afterIdle === "") {
    return idle(
      "both sides wait: it sleeps, reads more than the judge has sent, or holds its move in a buffer with no flush",
    );
  }
  const late = quote(afterIdle.trimStart().split(/\r?\n/)[0]);
  return idle(`missing flush, or a read too many: both sides waited, and ${late} came only once its input was closed`);
}

/** The largest segment of a 64-bit ELF file. The kernel kills a program for whose static arrays it has no room. */
function staticKb(executable: string): number {
  const head = readStart(executable, 4096);
  if (head.length < 4096 || head.toString("latin1", 0, 6) !== "\x7fELF\x02\x01") return 0;
  const segments = Array.from({ length: Math.min(head.readUInt16LE(56), 64) }, (_, index) => 64 + 56 * index);
  return Math.max(0, ...segments.map((at) => Number(head.readBigUInt64LE(at + 40)) / 1024));
}

function whyCrashed(ending: Ending, crash: string, { limits, executable, inputs }: Terms): Rejection {
  const tooMuch = (what: string): Rejection => ({
    verdict: "MLE",
    message: `${what}; the limit is ${limits.memoryMb} MB`,
  });
  const refused = NO_MEMORY.exec(ending.stderr.slice(-4096))?.[0];
  if (refused) return tooMuch(`an allocation failed (${refused})`);
  const arraysKb = ending.signal === constants.signals.SIGSEGV ? staticKb(executable) : 0;
  if (arraysKb > limits.memoryMb * 1024) return tooMuch(`its static arrays take ${megabytes(arraysKb)}`);
  const message = [crash, crashLine(ending.stderr, inputs)].filter(Boolean).join(": ");
  return { verdict: "RE", message: wasBlockedByConfinement(ending) ? withConfinementNote(message) : message };
}

/** Undefined if the referee is to decide. A run on files has no `dialogueState`. */
export function rejectionOf(ending: Ending, terms: Terms, dialogueState?: DialogueState): Rejection | undefined {
  const { cause, timeMs, memoryKb, signal } = ending;
  const { limits, sparedKb, isSparedUnknown } = terms;
  if (cause === "disk") throw new InputError("cannot keep the program's output: the disk of the cache is full");
  if (cause === "unconfined") throw new InputError("the system refused to confine the program; see --unconfined");
  if (dialogueState?.violation) return explainingExit(dialogueState.violation, ending);
  if (cause === "processes")
    return { verdict: "RE", message: `started more than ${ending.processLimit} processes and threads at once` };
  // What an idle program does once its input is closed is not held against it.
  if (cause === "idle" && dialogueState) return whyIdle(dialogueState, ending.afterIdle);
  if (cause === "output") return overOutputLimit(limits);
  if (cause === "folder" || signal === constants.signals.SIGXFSZ) {
    return { verdict: "OLE", message: `its files ${overOutputLimit(limits).message.replace("wrote", "took")}` };
  }
  if (memoryKb !== null && memoryKb - sparedKb > limits.memoryMb * 1024) {
    const above = sparedKb > 0 && !isSparedUnknown ? `, ${megabytes(memoryKb - sparedKb)} above an empty program` : "";
    return { verdict: "MLE", message: `used ${megabytes(memoryKb)}${above}; the limit is ${limits.memoryMb} MB` };
  }
  if (cause === "cpu" || (timeMs ?? 0) > limits.timeMs) {
    const used = timeMs === null ? "stayed silent for too long" : `used ${Math.ceil(timeMs)} ms of CPU time`;
    return { verdict: "TLE", message: `${used}; the limit is ${limits.timeMs} ms` };
  }
  if (cause === "asleep" || cause === "idle")
    return { verdict: "TLE", message: "kept the judge waiting for too long in all" };
  const crash = crashOf(ending);
  return crash === undefined ? undefined : whyCrashed(ending, crash, terms);
}
