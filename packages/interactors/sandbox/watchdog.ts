// Decides when a program that stream_runner.ts runs has passed a cap or is waiting in vain.
import { type Child, GRACE_MS, type Usage } from "./child.ts";
import type { Caps, Ending } from "./runner.ts";

const TICK_MS = 50;
/** A longer gap between two ticks means that the judge was busy or suspended, which is not the program's wait. */
const LONGEST_TICK_MS = 5 * TICK_MS;
/** A dialogue with this many messages in a tick spends its time on carrying them, which is not the program's wait. */
const LIVELY_MESSAGES = 10;
/** The share of a lively dialogue that still counts as waiting, so that an endless one is stopped. */
const LIVELY_SHARE = 0.1;
/** A program that uses less than this share of the time is only polling, and counts as idle. */
const POLLING_SHARE = 0.1;

export interface Watchdog {
  /** Bytes have passed between the program and its referee, so neither is idle. */
  noteTraffic(): void;
  cancel(): void;
}

export interface WatchdogHooks {
  /** The program has passed a cap. `usage` is the sample that showed it. */
  stop(cause: Ending["cause"], usage?: Usage): void;
  /**
   * Closes the program's input to see whether it was waiting for that. Returns false if it was closed already.
   * A program without a referee has no such hook, and is never idle.
   */
  closeInput?(): boolean;
  /** Whether a referee is at work on its answer. */
  isRefereeBusy?(): Promise<boolean>;
}

/** Samples a child until it is cancelled. Where there are no samples, all silent time counts as waiting. */
export function startWatchdog(child: Pick<Child, "sample">, caps: Caps, hooks: WatchdogHooks): Watchdog {
  let timer = setTimeout(tick, TICK_MS);
  let isCancelled = false;
  let lastTickAt = performance.now();
  let lastCpuMs = 0;
  /** How often bytes have passed since the last tick. */
  let messages = 0;
  /** The wait since bytes last passed, and over the whole run. */
  let silentMs = 0;
  let waitedMs = 0;

  /** A program that reacts to the end of its input was waiting for it. If it does not, `otherwise` is the cause. */
  function probe(otherwise: Ending["cause"]): void {
    timer = setTimeout(hooks.stop, 2 * GRACE_MS, otherwise);
  }

  /** Without CPU time, a silent program may be computing, so it first gets all of its time limit. */
  function checkByClock(passedMs: number): Ending["cause"] | undefined {
    silentMs = messages > 0 ? 0 : silentMs + passedMs;
    waitedMs += passedMs;
    if (waitedMs > caps.cpuMs + caps.asleepMs) return "asleep";
    if (silentMs < caps.cpuMs + caps.idleMs / 2) return undefined;
    return hooks.closeInput?.() ? "idle" : "cpu";
  }

  function checkUsage(usage: Usage, passedMs: number, isRefereeBusy: boolean): Ending["cause"] | undefined {
    if (usage.memoryKb > caps.memoryKb) return "memory";
    if (usage.timeMs > caps.cpuMs) return "cpu";
    const usedMs = Math.max(0, usage.timeMs - lastCpuMs);
    const waitMs = usage.isRunnable ? 0 : Math.max(0, passedMs - usedMs);
    lastCpuMs = usage.timeMs;
    waitedMs += messages < LIVELY_MESSAGES ? waitMs : waitMs * LIVELY_SHARE;
    if (messages > 0 || usedMs > passedMs * POLLING_SHARE) silentMs = 0;
    else if (!isRefereeBusy) silentMs += waitMs;
    if (waitedMs > caps.asleepMs) return "asleep";
    if (!hooks.closeInput || silentMs < caps.idleMs) return undefined;
    hooks.closeInput();
    return "idle";
  }

  async function tick(): Promise<void> {
    const usage = await child.sample?.();
    const isRefereeBusy = usage?.isRunnable !== true && messages === 0 && (await hooks.isRefereeBusy?.()) === true;
    if (isCancelled) return;
    const now = performance.now();
    const passedMs = Math.min(now - lastTickAt, LONGEST_TICK_MS);
    lastTickAt = now;
    const cause = usage ? checkUsage(usage, passedMs, isRefereeBusy) : checkByClock(passedMs);
    messages = 0;
    if (cause === undefined) timer = setTimeout(tick, TICK_MS);
    else if (cause === "idle") probe(usage ? "idle" : "cpu");
    else hooks.stop(cause, usage);
  }

  return {
    noteTraffic() {
      messages++;
    },
    cancel() {
      isCancelled = true;
      clearTimeout(timer);
    },
  };
}
