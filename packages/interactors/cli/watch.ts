// The loop of --watch. It looks at stamps, which outlast an editor's way of saving by replacing the file.
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stampOf } from "../cache/mod.ts";
import { entriesOf, InputError, isFile } from "../files/mod.ts";
import { wasWritten } from "../results/mod.ts";
import { showError } from "./command.ts";

const PAUSE_MS = 150;
/** The nearest files of folders that are looked at, should one be a whole home. */
const MAX_FILES = 10_000;
/** A folder's file that changes during this many runs in a row is a log, or is written by the program under test. */
const MAX_STREAK = 3;

type Stamps = ReadonlyMap<string, string>;

/** Of these files and of those under these folders, less the hidden ones. */
function stampsOf(paths: readonly string[]): Stamps {
  const stamps = new Map<string, string>();
  const found = new Set(paths);
  for (const path of found) {
    try {
      if (isFile(path)) stamps.set(path, stampOf(path));
      else for (const name of found.size < MAX_FILES ? entriesOf(path) : []) found.add(resolve(path, name));
    } catch (error) {
      // A folder may be closed to us, or go while it is read.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return stamps;
}

function changed(before: Stamps, after: Stamps): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
}

/** A file's clock may be a tick behind ours. */
function isTouchedSince(time: number, path: string): boolean {
  return (statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? time) >= time - 10;
}

/**
 * Runs `action` now, and again whenever one of the files and folders that it returns has changed, even during the
 * run. Its errors are shown, and leave the earlier paths watched. What it has given to `recordOurs` is no change.
 * `atFirst` is watched until it has returned once.
 */
export async function repeatOnChange(
  action: () => Promise<readonly string[]>,
  atFirst: readonly string[] = ["."],
): Promise<never> {
  let paths: readonly string[] = [];
  let streaks = new Map<string, number>();
  for (;;) {
    const [earlier, before, started] = [paths, stampsOf(paths), Date.now()];
    try {
      paths = (await action()).map((path) => resolve(path));
    } catch (error) {
      showError(error);
      if (paths.length === 0) paths = atFirst.map((path) => resolve(path));
    }
    const after = stampsOf(paths);
    const touched = new Set([
      ...changed(before, stampsOf(earlier)),
      ...[...after.keys()].filter((path) => !before.has(path) && isTouchedSince(started, path)),
    ]);
    streaks = new Map([...touched].map((path) => [path, (streaks.get(path) ?? 0) + 1]));
    const isByHand = (path: string): boolean => paths.includes(path) || (streaks.get(path) ?? 0) < MAX_STREAK;
    if (![...touched].some((path) => isByHand(path) && !wasWritten(path))) {
      console.error("Watching for changes; Ctrl-C stops.");
      do await sleep(PAUSE_MS + after.size / 10);
      while (!changed(after, stampsOf(paths)).some(isByHand));
    }
    // One save is often several writes.
    await sleep(50);
    console.error();
  }
}
