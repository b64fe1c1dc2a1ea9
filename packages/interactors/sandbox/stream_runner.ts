// A runner on Node's own streams, for every system without the Linux supervisor. A `ProcessSystem` starts, measures
// and kills the programs, and this file carries their bytes. It confines nothing.
import { appendFileSync, existsSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { type Child, GRACE_MS, type ProcessSystem, type Usage } from "./child.ts";
import type { Ending, Endings, InProcessReferee, RefereeRun, Run, Runner } from "./runner.ts";
import { startWatchdog, type WatchdogHooks } from "./watchdog.ts";

/** How long a referee has to notice the end of an idle game. */
const REACTION_MS = 1000;
/** A referee that closes its output has this long to reject, before the program can crash on the end of its input. */
const REJECTION_MS = 50;
/** A read of more than this from stderr means that the program may have been waiting for the judge. */
const STDERR_FLOOD_BYTES = 4096;

function settlesWithin(delayMs: number, promise: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, delayMs, false);
    const settled = (): void => {
      clearTimeout(timer);
      resolve(true);
    };
    promise.then(settled, settled);
  });
}

interface WatchOptions extends Pick<WatchdogHooks, "isRefereeBusy"> {
  readonly outputBytes?: number;
  readonly inputFile?: string;
}

interface WatchedRun {
  readonly child: Child;
  readonly ending: Promise<Ending>;
  noteTraffic(): void;
  stop(cause: Ending["cause"]): void;
}

/** A process that was killed may be missing from the final figures, though the last sample saw it. */
function withSample(ending: Ending, usage: Usage | undefined): Ending {
  if (usage === undefined || ending.timeMs === null || ending.memoryKb === null) return ending;
  const memoryKb = ending.cause === "memory" ? Math.max(ending.memoryKb, usage.memoryKb) : ending.memoryKb;
  return { ...ending, timeMs: Math.max(ending.timeMs, usage.timeMs), memoryKb };
}

/** Starts a program under its caps, and hands its output to `onOutput`. */
function watch(
  system: ProcessSystem,
  run: Run,
  onOutput: (bytes: string) => void,
  { outputBytes = run.caps.outputBytes, inputFile, isRefereeBusy }: WatchOptions = {},
): WatchedRun {
  const child = system.start({ ...run, onStderr }, inputFile);
  let afterIdle: string | undefined;
  let wasIdle = false;
  let writtenBytes = 0;
  let isOver = false;
  let settle: (ending: Promise<Ending>) => void;
  const ending = new Promise<Ending>((resolve) => (settle = resolve));
  const hooks = inputFile === undefined ? { stop, closeInput, isRefereeBusy } : { stop };
  const watchdog = startWatchdog(child, run.caps, hooks);

  function stop(cause: Ending["cause"], usage?: Usage, error?: unknown): void {
    if (isOver) return;
    isOver = true;
    watchdog.cancel();
    const finished = child.finish(cause === "exit" && wasIdle ? "idle" : cause);
    settle(finished.then((ended) => (error ? Promise.reject(error) : { ...withSample(ended, usage), afterIdle })));
  }

  function onStderr(bytes: Buffer): void {
    if (bytes.length > STDERR_FLOOD_BYTES) watchdog.noteTraffic();
    run.onStderr?.(bytes);
  }

  function fail(error: unknown): void {
    stop("exit", undefined, error);
  }

  function closeInput(): boolean {
    const wasOpen = !child.input.writableEnded;
    if (!wasOpen) return false;
    wasIdle = true;
    if (!child.output.readableEnded) afterIdle = "";
    child.cutOff();
    return true;
  }

  child.ended.then(() => stop("exit"), fail);
  child.output.setEncoding("latin1").on("data", (bytes: string) => {
    if (isOver) return;
    if (afterIdle !== undefined) {
      afterIdle = bytes;
      return stop("idle");
    }
    writtenBytes += bytes.length;
    if (writtenBytes > outputBytes) return stop("output");
    watchdog.noteTraffic();
    try {
      onOutput(bytes);
    } catch (error) {
      fail(error);
    }
  });
  return { child, ending, noteTraffic: watchdog.noteTraffic, stop };
}

function interact(system: ProcessSystem, run: Run, referee: InProcessReferee): Promise<Ending> {
  // The referee counts the output itself.
  const { child, ending, stop } = watch(system, run, feed, { outputBytes: Number.POSITIVE_INFINITY });

  function feed(bytes: string): void {
    referee.feed(bytes);
    reply();
  }

  function reply(): void {
    if (referee.violation) stop("exit");
    if (child.input.writable) child.input.write(referee.takeReplies());
    if (referee.saidAll) child.input.end();
  }

  reply();
  return ending;
}

async function redirect(system: ProcessSystem, run: Run, input: string, output: string): Promise<Ending> {
  writeFileSync(output, "");
  const { ending, stop } = watch(system, run, save, { inputFile: input });

  function save(bytes: string): void {
    try {
      appendFileSync(output, bytes, "latin1");
    } catch {
      stop("disk");
    }
  }

  // On Windows the null device does not count as existing.
  if (input !== devNull && !existsSync(input)) stop("disk");
  return ending;
}

/** Makes a function that tells whether a child has worked since the last call. */
function activityOf(child: Child): () => Promise<boolean> {
  let lastCpuMs = 0;
  return async () => {
    const usage = await child.sample?.();
    const isBusy = usage !== undefined && (usage.isRunnable === true || usage.timeMs > lastCpuMs);
    lastCpuMs = usage?.timeMs ?? lastCpuMs;
    return isBusy;
  };
}

function endedWell({ cause, exitCode, signal, timeMs, memoryKb }: Ending, { caps }: Run): boolean {
  const isWithinLimits = (timeMs ?? 0) <= caps.cpuLimitMs && (memoryKb ?? 0) <= caps.memoryLimitKb;
  return cause === "exit" && exitCode === 0 && signal === 0 && isWithinLimits;
}

async function relay(system: ProcessSystem, run: Run, refereeRun: RefereeRun): Promise<Endings> {
  const referee = system.start(refereeRun);
  const withRefereesTime = { ...run, caps: { ...run.caps, asleepMs: run.caps.asleepMs + refereeRun.caps.cpuMs } };
  const toReferee = (bytes: string): void => {
    refereeRun.onBytes?.(">", bytes);
    referee.input.write(bytes, "latin1");
  };
  const options = { isRefereeBusy: activityOf(referee) };
  const { child, ending, noteTraffic, stop } = watch(system, withRefereesTime, toReferee, options);
  referee.output.setEncoding("latin1").on("data", (bytes: string) => {
    refereeRun.onBytes?.("<", bytes);
    if (child.input.writable) child.input.write(bytes, "latin1");
    noteTraffic();
  });
  referee.output.on("end", () => setTimeout(() => child.input.end(), REJECTION_MS).unref());
  // If the referee could not be run at all, `finish` throws the error below.
  const refereeExit = referee.ended
    .catch(() => -1)
    .then((code) => {
      if (refereeRun.acceptCodes.includes(code)) child.input.end();
      else stop("exit");
    });

  const program = await ending.catch((error) => referee.finish("stopped").then(() => Promise.reject(error)));
  const isClean = endedWell(program, run);
  const wasIdle = program.cause === "idle";
  if (isClean || wasIdle) referee.input.end();
  const hasExited = await settlesWithin(
    isClean ? refereeRun.caps.cpuMs : wasIdle ? REACTION_MS : GRACE_MS,
    refereeExit,
  );
  // After an idle game, a referee that ignores the end of its input was not waiting for the program: it hangs.
  const wasWaiting = wasIdle ? hasExited : !hasExited && !isClean;
  return { program, referee: await referee.finish(wasWaiting ? "stopped" : hasExited ? "exit" : "cpu") };
}

export function streamRunner(system: ProcessSystem): Runner {
  return {
    interact: (run, referee) => interact(system, run, referee),
    redirect: (run, input, output) => redirect(system, run, input, output),
    relay: (run, referee) => relay(system, run, referee),
    runInTerminal: (run) => system.runInTerminal(run),
    close() {},
  };
}
