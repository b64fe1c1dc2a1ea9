// Runs programs on Windows, each in a job object that measures it and ends all its processes. Nothing is confined.
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import type { Socket } from "node:net";
import { constants } from "node:os";
import { Writable } from "node:stream";
import { type Child, streamsOf, type Usage } from "./child.ts";
import type { Ending, Run, Runner } from "./runner.ts";
import { streamRunner } from "./stream_runner.ts";
import { type Handle, windows } from "./windows_api.ts";
import { hasExited, JobObject, PROCESS_LIMIT } from "./windows_job.ts";
import {
  exitCodeOf,
  openForReading,
  openPipe,
  ownStandardHandles,
  type StandardHandles,
  startProcess,
} from "./windows_process.ts";

/** How often a program is measured and checked for its exit. A blocking wait would take one of Node's four threads. */
const POLL_MS = 15;
/** A process closes its output just before it exits, so a short wait then saves a whole poll. */
const EXIT_WAIT_MS = 5;
/**
 * Windows does not readily tell whether a process is waiting for a core. So a program counts as working for a while
 * after it has used more than this much CPU time within that while, which even a starved one does and a sleeping one
 * does not.
 */
const WORK_MS = 16;
const WORK_WINDOW_MS = 300;
/** What `Child.ended` gives for a program that we killed. */
const KILLED_STATUS = 128 + constants.signals.SIGKILL;

/** A running program, apart from its streams. */
class Program {
  /** Its exit code. */
  readonly exited: Promise<number>;
  usage: Usage = { timeMs: 0, memoryKb: 0 };

  private readonly job = new JobObject();
  private readonly process: Handle;
  private readonly timer: NodeJS.Timeout;
  private settle: (code: number | Promise<number>) => void = () => {};
  private exitCode: number | undefined;
  private passedCap: "processes" | "memory" | undefined;
  private isWatched = true;
  /** The samples of the last `WORK_WINDOW_MS`, and one before them. */
  private readonly recent = [{ at: performance.now(), timeMs: 0 }];

  constructor(
    private readonly run: Run,
    handles: StandardHandles,
    private readonly isInTerminal: boolean,
  ) {
    try {
      this.process = startProcess(run, this.job, handles, isInTerminal);
    } catch (error) {
      void this.job.close();
      throw error;
    }
    this.exited = new Promise((resolve) => (this.settle = resolve));
    this.timer = setInterval(() => this.poll(), POLL_MS);
    this.poll();
  }

  poll(waitMs: number = 0): void {
    if (!this.isWatched) return;
    try {
      // The exit is checked first, so that the last sample is final.
      const isOver = hasExited(this.process, waitMs);
      this.usage = this.sample();
      if (isOver) this.exitCode = exitCodeOf(this.process);
      else if (this.job.hasTooManyProcesses) this.passedCap = "processes";
      // In the terminal there is no other watchdog.
      else if (this.isInTerminal && this.usage.memoryKb > this.run.caps.memoryKb) this.passedCap = "memory";
      else return;
      this.stopWatching(this.exitCode ?? KILLED_STATUS);
    } catch (error) {
      this.stopWatching(Promise.reject(error));
    }
  }

  /** A program that had to be killed is reported as on other systems, with SIGKILL. */
  async finish(cause: Ending["cause"]): Promise<Omit<Ending, "stderr">> {
    this.poll();
    this.stopWatching(KILLED_STATUS);
    const { timeMs, memoryKb } = this.usage;
    await this.job.close();
    windows().CloseHandle(this.process);
    return {
      cause: this.passedCap ?? cause,
      exitCode: this.exitCode ?? 0,
      signal: this.exitCode === undefined ? constants.signals.SIGKILL : 0,
      timeMs,
      memoryKb,
      ...(this.passedCap === "processes" && { processLimit: PROCESS_LIMIT }),
    };
  }

  private sample(): Usage {
    const usage = this.job.sample();
    const now = performance.now();
    this.recent.push({ at: now, timeMs: usage.timeMs });
    while (this.recent[1].at < now - WORK_WINDOW_MS) this.recent.shift();
    return { ...usage, isRunnable: usage.timeMs - this.recent[0].timeMs > WORK_MS };
  }

  private stopWatching(status: number | Promise<number>): void {
    this.isWatched = false;
    clearInterval(this.timer);
    this.settle(status);
  }
}

/** A pipe on Windows cannot be closed in one direction, so ending this stream closes the whole pipe. */
function inputStream(pipe: Socket | undefined): Writable {
  return new Writable({
    write: (bytes, _, done) => (pipe ? pipe.write(bytes, done) : done()),
    destroy(error, done) {
      pipe?.destroy();
      done(error);
    },
  });
}

/** With `inputFile`, the program reads that file instead of a pipe. */
function start(run: Run, inputFile?: string): Child {
  const input = inputFile === undefined ? openPipe() : { handle: openForReading(inputFile), stream: undefined };
  const [output, errors] = [openPipe(), openPipe()];
  const pipes = { stdin: inputStream(input.stream), stdout: output.stream, stderr: errors.stream };
  const streams = streamsOf(pipes as unknown as ChildProcessWithoutNullStreams, run);
  let program: Program;
  try {
    program = new Program(run, [input.handle, output.handle, errors.handle], false);
  } catch (error) {
    streams.destroy();
    throw error;
  }
  output.stream.on("end", () => program.poll(EXIT_WAIT_MS));

  async function waitForExit(): Promise<number> {
    const code = await program.exited;
    await streams.drained();
    return code;
  }

  async function finish(cause: Ending["cause"]): Promise<Ending> {
    const ending = await program.finish(cause).finally(streams.destroy);
    return { ...ending, stderr: streams.stderr() };
  }

  return { ...streams, ended: waitForExit(), sample: async () => program.usage, finish };
}

async function runInTerminal(run: Run): Promise<Ending> {
  const program = new Program(run, ownStandardHandles(), true);
  await program.exited;
  return { ...(await program.finish("exit")), stderr: "" };
}

/** Throws an `InputError` if the library that reaches Windows' functions is not installed. */
export function openWindowsRunner(): Runner {
  windows();
  // If a program cannot be started, its referee is still running when the runner is closed.
  const running = new Set<Child>();

  function startTracked(run: Run, inputFile?: string): Child {
    const child = start(run, inputFile);
    running.add(child);
    return {
      ...child,
      finish(cause) {
        running.delete(child);
        return child.finish(cause);
      },
    };
  }

  function close(): void {
    for (const child of running) void child.finish("stopped");
    running.clear();
  }

  return { ...streamRunner({ start: startTracked, runInTerminal }), close };
}
