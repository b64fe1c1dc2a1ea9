// The interface that each system implements for the judge: run a program, carry its bytes, and say how it ended.
import type { Launch } from "./launch.ts";

/** The points at which a run is stopped. Verdicts come from the problem's limits, which are lower. */
export interface Caps {
  readonly cpuMs: number;
  readonly memoryKb: number;
  /** How long the program and its referee may both wait without a break. */
  readonly idleMs: number;
  /** How long they may both wait over the whole run. */
  readonly asleepMs: number;
  /** Bounds the program's files, and also its output unless an `InProcessReferee` counts that. */
  readonly outputBytes: number;
  readonly stackKb: number;
  /** The problem's own limits. A program that passes either has failed, even if it exits with 0. */
  readonly cpuLimitMs: number;
  readonly memoryLimitKb: number;
}

export interface Run extends Launch {
  readonly caps: Caps;
  /** Receives all of stderr, in order with the output. */
  readonly onStderr?: (bytes: Buffer) => void;
}

/**
 * "exit" also covers a program that was killed because its referee rejected it. "stopped" is a referee that was
 * killed before it gave a verdict, because the program had failed.
 */
type Stop = "exit" | "stopped";
/** "folder" is a program whose files took too much room, and "processes" one that had too many at once. */
type Cap = "cpu" | "memory" | "idle" | "asleep" | "output" | "folder" | "processes";
/** The run's input or output file could not be used, or the run could not be confined. */
type FaultOfTheJudge = "disk" | "unconfined";

/** How a run ended, and what it used. */
export interface Ending {
  readonly cause: Stop | Cap | FaultOfTheJudge;
  readonly exitCode: number;
  /** The number of the signal that killed the program, or 0. */
  readonly signal: number;
  /** CPU time and peak memory. Each is null where it cannot be measured. */
  readonly timeMs: number | null;
  readonly memoryKb: number | null;
  /** The time by the clock. It is given only where `timeMs` is null. */
  readonly wallMs?: number;
  /** The last bytes that the program wrote to stderr. */
  readonly stderr: string;
  /** What an idle program wrote once its input was closed; undefined if it had closed its output first. */
  readonly afterIdle?: string;
  /** With the cause "processes", how many processes and threads this machine allows a run. */
  readonly processLimit?: number;
  /** The program tried to write in /tmp or /dev/shm, and was refused because it could not be given its own. */
  readonly wasRefusedTemp?: boolean;
  /** The stack that the program got, if the system's hard limit made that less than `caps.stackKb`. */
  readonly cappedStackKb?: number;
}

export type Endings = Readonly<Record<"program" | "referee", Ending>>;

/** A referee that runs in this thread. Each character of its strings stands for one byte. */
export interface InProcessReferee {
  takeReplies(): string;
  feed(bytes: string): void;
  /** The referee has nothing more to say, so the program's input can be closed. */
  readonly saidAll: boolean;
  /** Once this is set, the run is over. */
  readonly violation: unknown;
}

/** A referee that is a process. It may keep the program waiting for its own `caps.cpuMs`. */
export interface RefereeRun extends Run {
  /** The one or two exit codes that accept the program. After any other, the program is killed. */
  readonly acceptCodes: readonly number[];
  /** Receives what the program (">") and the referee ("<") write. A dialogue is faster without this. */
  onBytes?(side: "<" | ">", bytes: string): void;
}

/** Runs one program at a time. */
export interface Runner {
  /** Runs a program in dialogue with a referee in this thread. */
  interact(run: Run, referee: InProcessReferee): Promise<Ending>;
  /** Runs a program whose input and output are files. */
  redirect(run: Run, input: string, output: string): Promise<Ending>;
  /** Joins two processes. The referee sees the end of the program's output only if the program ended well. */
  relay(run: Run, referee: RefereeRun): Promise<Endings>;
  /** Runs a program on the user's own input and output. */
  runInTerminal(run: Run): Promise<Ending>;
  /** The process id to pass to `interrupt`. */
  readonly interrupter?: number;
  close(): void;
}

/** Ends a runner from another thread, since the runner's own thread may be blocked on the program. */
export function interrupt(interrupter: number): void {
  try {
    if (interrupter > 0) process.kill(interrupter, "SIGTERM");
  } catch {
    // The runner had ended already.
  }
}

/** Enough for a referee's longest message. */
const TAIL_BYTES = 65_536;

export function keepTail(tail: Buffer, more: Buffer): Buffer {
  return Buffer.concat([tail, more]).subarray(-TAIL_BYTES);
}
