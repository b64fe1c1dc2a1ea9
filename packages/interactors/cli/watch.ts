// The loop of --watch. It polls the files' stamps, because many editors save by replacing a file, which would end a
// watch set through the operating system.
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stampOf } from "../cache/mod.ts";
import { entriesOf, InputError, isFile } from "../files/mod.ts";
import { wasWritten } from "../results/mod.ts";
import { showError } from "./command.ts";

/** The pause between two polls. It grows by a millisecond for every FILES_A_MS files that are watched. */
const PAUSE_MS = 150;
const FILES_A_MS = 10;
/** One save is often several writes, so a run starts this long after the first. */
const SETTLE_MS = 50;
/** A file's times may lag this far behind `Date.now()`. */
const CLOCK_LAG_MS = 10;
/** A watched folder may be a whole home folder, so only about this many files are polled, the shallowest first. */
const MAX_FILES = 10_000;
/** A folder's file that changes during this many runs in a row is a log, or is written by the program under test. */
const MAX_STREAK = 3;

type Stamps = ReadonlyMap<string, string>;

/** The stamps of these files, and of the files under these folders that are not hidden. */
function stampsOf(paths: readonly string[]): Stamps {
  const stamps = new Map<string, string>();
  const found = new Set(paths);
  for (const path of found) {
    try {
      if (isFile(path)) stamps.set(path, stampOf(path));
      else for (const name of found.size < MAX_FILES ? entriesOf(path) : []) found.add(resolve(path, name));
    } catch (error) {
      // A folder may be unreadable, or be removed while it is read.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return stamps;
}

function changed(before: Stamps, after: Stamps): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
}

function isTouchedSince(time: number, path: string): boolean {
  return (statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? time) >= time - CLOCK_LAG_MS;
}

/**
 * Runs `action` now, and again whenever one of the files and folders that it returns has changed, even during the
 * run. If it throws, the error is shown and the earlier paths stay watched. Files that Pursuit itself wrote do not
 * count as changes. `atFirst` is watched until `action` has returned once.
 */
export async function repeatOnChange(
  action: () => Promise<readonly string[]>,
  atFirst: readonly string[] = ["."],
): Promise<never> {
  let paths: readonly string[] = [];
  let streaks = new Map<string, number>();
  for (;;) {
    const earlier = paths;
    const before = stampsOf(paths);
    const started = Date.now();
    try {
      paths = (await action()).map((path) => resolve(path));
    } catch (error) {
      showError(error);
      if (paths.length === 0) paths = atFirst.map((path) => resolve(path));
    }
    const after = stampsOf(paths);
    const changedDuringRun = new Set([
      ...changed(before, stampsOf(earlier)),
      ...[...after.keys()].filter((path) => !before.has(path) && isTouchedSince(started, path)),
    ]);
    streaks = new Map([...changedDuringRun].map((path) => [path, (streaks.get(path) ?? 0) + 1]));
    const isUserEdit = (path: string): boolean => paths.includes(path) || (streaks.get(path) ?? 0) < MAX_STREAK;
    if (![...changedDuringRun].some((path) => isUserEdit(path) && !wasWritten(path))) {
      console.error("Watching for changes; Ctrl-C stops.");
      do await sleep(PAUSE_MS + after.size / FILES_A_MS);
      while (!changed(after, stampsOf(paths)).some(isUserEdit));
    }
    await sleep(SETTLE_MS);
    console.error();
  }
}
