// A runner on Node's own streams, for every system without the Linux supervisor. A `ProcessSystem` starts, measures
// and kills the programs, and this file carries their bytes. It confines nothing.
import { appendFileSync, createReadStream, writeFileSync } from "node:fs";
import { type Child, GRACE_MS, type ProcessSystem, type Usage } from "./child.ts";
import type { Ending, Endings, InProcessReferee, RefereeRun, Run, Runner } from "./runner.ts";
import { startWatchdog, type WatchdogHooks } from "./watchdog.ts";

/** How long a referee has to notice the end of an idle game. */
const REACTION_MS = 1000;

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

interface WatchOptions extends Pick<WatchdogHooks, "isRefereeBusy" | "readsFile"> {
  readonly outputBytes?: number;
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
  { outputBytes = run.caps.outputBytes, ...more }: WatchOptions = {},
): WatchedRun {
  const child = system.start(run);
  let afterIdle: string | undefined;
  let writtenBytes = 0;
  let isOver = false;
  let settle: (ending: Promise<Ending>) => void;
  const ending = new Promise<Ending>((resolve) => (settle = resolve));
  const watchdog = startWatchdog(child, run.caps, { stop, closeInput, ...more });

  function stop(cause: Ending["cause"], usage?: Usage, error?: unknown): void {
    if (isOver) return;
    isOver = true;
    watchdog.cancel();
    const finished = child.finish(cause === "exit" && afterIdle !== undefined ? "idle" : cause);
    settle(finished.then((ended) => (error ? Promise.reject(error) : { ...withSample(ended, usage), afterIdle })));
  }

  function fail(error: unknown): void {
    stop("exit", undefined, error);
  }

  function closeInput(): boolean {
    const wasOpen = !child.input.writableEnded;
    if (!wasOpen) return false;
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
  const save = (bytes: string): void => appendFileSync(output, bytes, "latin1");
  const { child, ending, stop } = watch(system, run, save, { readsFile: true });
  const source = createReadStream(input).on("error", () => stop("disk"));
  source.pipe(child.input);
  return ending.finally(() => source.destroy());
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
  const refereeExit = referee.ended.then((code) => {
    if (refereeRun.acceptCodes.includes(code)) child.input.end();
    else stop("exit");
  });

  const program = await ending;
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
