// What a platform must do for the judge: carry a program's bytes, and say how it ended.
import type { Launch } from "./launch.ts";

/** Where a run is cut short. Verdicts come from the limits, which are lower. */
export interface Caps {
  readonly cpuMs: number;
  readonly memoryKb: number;
  /** Both sides waiting, without a break. */
  readonly idleMs: number;
  /** Both sides waiting, in all. */
  readonly asleepMs: number;
  /** Of its output, unless a `Partner` counts that, and of its files. */
  readonly outputBytes: number;
  readonly stackKb: number;
  /** Past these two, a program has failed even if it exits with 0. */
  readonly cpuLimitMs: number;
  readonly memoryLimitKb: number;
}

export interface Run extends Launch {
  readonly caps: Caps;
  /** Hears all of stderr, in order with the output. */
  readonly onStderr?: (bytes: Buffer) => void;
}

/** "exit" also covers a program that was stopped after a rejection, and "stopped" is a referee that was not heard out. */
type Stop = "exit" | "stopped";
/** "folder" is a program whose files took too much room, and "processes" one that had too many at once. */
type Cap = "cpu" | "memory" | "idle" | "asleep" | "output" | "folder" | "processes";
type FaultOfTheJudge = "disk" | "unconfined";

export interface Ending {
  readonly cause: Stop | Cap | FaultOfTheJudge;
  readonly exitCode: number;
  /** The number of the signal that killed it, or 0. */
  readonly signal: number;
  readonly timeMs: number | null;
  readonly memoryKb: number | null;
  /** The end of it. */
  readonly stderr: string;
  /** What an idle program wrote once its input was closed; undefined if it had closed its output first. */
  readonly afterIdle?: string;
  /** With the cause "processes", how many processes and threads this machine allows a run. */
  readonly processLimit?: number;
  /** It tried to write in /tmp or /dev/shm, and was refused because it could not be given its own. */
  readonly wasRefusedTemp?: boolean;
}

export type Endings = Readonly<Record<"program" | "referee", Ending>>;

/** A referee in this thread. Bytes are characters. */
export interface Partner {
  takeReplies(): string;
  feed(bytes: string): void;
  /** The program's input can be closed. */
  readonly saidAll: boolean;
  /** Once this is set, the run is over. */
  readonly violation: unknown;
}

/** A referee that is a process. It may keep the program waiting for its `caps.cpuMs`. */
export interface Peer extends Run {
  /** One or two. After any other exit code, the program is stopped. */
  readonly acceptCodes: readonly number[];
  /** Hears what the program (">") and the referee ("<") write. A dialogue that nobody hears is faster. */
  onBytes?(side: "<" | ">", bytes: string): void;
}

/** Runs one program at a time. */
export interface Runner {
  converse(run: Run, partner: Partner): Promise<Ending>;
  /** Its input and output are files. */
  redirect(run: Run, input: string, output: string): Promise<Ending>;
  /** The referee sees the end of the program's output only if the program ended well. */
  relay(run: Run, peer: Peer): Promise<Endings>;
  /** On the user's own input and output. */
  attend(run: Run): Promise<Ending>;
  /** What `interrupt` takes. */
  readonly interrupter?: number;
  close(): void;
}

/** Ends a runner from another thread; its own may be blocked on the program. */
export function interrupt(interrupter: number): void {
  try {
    if (interrupter > 0) process.kill(interrupter, "SIGTERM");
  } catch {
    // It had ended already.
  }
}

/** Enough for a referee's longest message. */
export function keepTail(tail: Buffer, more: Buffer): Buffer {
  return Buffer.concat([tail, more]).subarray(-65_536);
}
