// What a running process group has used so far, according to `ps`. No other source is common to all POSIX systems.
import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import type { Usage } from "./child.ts";

/** `ps` takes milliseconds of CPU time, so each listing waits this long, and serves all who ask meanwhile. */
const PAUSE_MS = 50;
const LISTING_BYTES = 64 * 2 ** 20;
/** On Linux, the state of a process is that of its first thread, so every thread is listed. */
const THREADS = process.platform === "linux" ? ["-L"] : [];
const COLUMNS = ["pgid", "pid", "state", "rss", "time"].flatMap((name) => ["-o", `${name}=`]);
/** Running, or in an uninterruptible wait, which Linux calls D and macOS calls U. */
const RUNNABLE = /^[RDU]/;

/** Reads a time such as "1-02:03:04" (with days), "00:00:07" or macOS's "0:07.25". */
function parseTimeMs(text: string): number {
  const [clock, days = "0"] = text.split("-").reverse();
  const seconds = clock.split(":").reduce((total, part) => 60 * total + Number(part), 0);
  return 1000 * (Number(days) * 24 * 60 * 60 + seconds);
}

/** Adds up one process group in a listing of `COLUMNS`. */
export function usageInListing(listing: string, group: number): Usage {
  const memoryOfProcess = new Map<string, number>();
  let timeMs = 0;
  let isRunnable = false;
  for (const line of listing.split("\n")) {
    const [pgid, pid, state, rssKb, time] = line.trim().split(/\s+/);
    if (pgid !== `${group}`) continue;
    memoryOfProcess.set(pid, Number(rssKb));
    timeMs += parseTimeMs(time);
    isRunnable ||= RUNNABLE.test(state);
  }
  const memoryKb = [...memoryOfProcess.values()].reduce((total, kb) => total + kb, 0);
  return { timeMs, memoryKb, isRunnable };
}

let nextListing: Promise<string | undefined> | undefined;

async function listProcesses(): Promise<string | undefined> {
  await sleep(PAUSE_MS, undefined, { ref: false });
  const options = { env: { PATH: process.env.PATH, LC_ALL: "C" }, maxBuffer: LISTING_BYTES };
  return new Promise((resolve) => {
    execFile("ps", ["-A", ...THREADS, ...COLUMNS], options, (error, listing) => resolve(error ? undefined : listing));
  });
}

/** Undefined where `ps` is missing or fails. */
export async function sampleGroup(group: number): Promise<Usage | undefined> {
  nextListing ??= listProcesses().finally(() => (nextListing = undefined));
  const listing = await nextListing;
  return listing === undefined ? undefined : usageInListing(listing, group);
}
