// What a system must provide for stream_runner.ts to run programs on it.
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { type Ending, keepTail, type Run } from "./runner.ts";

/** How long a process has to react to something, such as the end of its input. */
export const GRACE_MS = 300;
/** A shell reports a signal as an exit status of this much more than the signal's number. */
export const SIGNAL_STATUS = 128;

const DRAIN_STEPS = 30;

/** What all the processes of a running program have used so far. */
export interface Usage {
  readonly timeMs: number;
  readonly memoryKb: number;
  /** Some process is running or waiting for a core. Without this, only a growing `timeMs` shows that it works. */
  readonly isRunnable?: boolean;
}

/** A program that has been started. */
export interface Child {
  readonly input: Writable;
  readonly output: Readable;
  /** The exit code, once the program has exited and its output has been read. For a signal, see `SIGNAL_STATUS`. */
  readonly ended: Promise<number>;
  /** Where this is absent or gives undefined, the program is watched by the clock alone. */
  sample?(): Promise<Usage | undefined>;
  /** Closes the input, and ignores what the program then says on stderr. */
  cutOff(): void;
  /** Kills whatever is left of the program, and reports on it. */
  finish(cause: Ending["cause"]): Promise<Ending>;
}

export interface ProcessSystem {
  /** With `inputFile`, the program's input is that file itself, whose size it may ask for. */
  start(run: Run, inputFile?: string): Child;
  runInTerminal(run: Run): Promise<Ending>;
}

export interface ChildStreams extends Pick<Child, "input" | "output" | "cutOff"> {
  /** The last bytes of stderr so far. */
  stderr(): string;
  /** Waits for the end of the output, but not for long: a process that was left behind may keep it open. */
  drained(): Promise<unknown>;
  destroy(): void;
}

/** The handling of standard streams that is the same on every system. */
export function streamsOf({ stdin, stdout, stderr }: ChildProcessWithoutNullStreams, run: Run): ChildStreams {
  let tail: Buffer = Buffer.alloc(0);
  let isCutOff = false;
  stdin.on("error", () => {}); // A program may stop reading, and what it has written still counts.
  stderr.on("data", (bytes: Buffer) => {
    if (isCutOff) return;
    tail = keepTail(tail, bytes);
    run.onStderr?.(bytes);
  });
  const closed = Promise.all([stdout, stderr].map((stream) => new Promise((resolve) => stream.on("close", resolve))));

  async function drained(): Promise<void> {
    const isClosed = closed.then(() => true);
    // One long timer could expire while the judge is busy, with bytes still unread. They are read between short ones.
    for (let step = 0; step < DRAIN_STEPS; step++)
      if (await Promise.race([isClosed, sleep(GRACE_MS / DRAIN_STEPS, false, { ref: false })])) return;
  }

  return {
    input: stdin,
    output: stdout,
    cutOff() {
      isCutOff = true;
      stdin.end();
    },
    stderr: () => tail.toString(),
    drained,
    destroy() {
      for (const stream of [stdin, stdout, stderr]) stream.destroy();
    },
  };
}
