// The cache's folders: entries, which are named after a hash of what made them, and temporary scratch folders.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, makeFolder, onFile, piecesOf, renameWhenFree } from "../files/mod.ts";
import { cacheRoot, digest, hold, keepBounded } from "./store.mjs";

/** As many hexadecimal digits as `digest` gives. */
const HASH_DIGITS = 24;

/** A cache in which not even this much can be written has no room. */
const PROBE_BYTES = 16 * 1024;

export function hashOf(path: string): string {
  const hash = createHash("sha256");
  for (const piece of piecesOf(path)) hash.update(piece);
  return hash.digest("hex").slice(0, HASH_DIGITS);
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Windows cannot delete a program that is still running, nor every file that is open. */
const BUSY_RETRIES = 10;
const BUSY_DELAY_MS = 50;

function removeOnWindows(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: BUSY_RETRIES, retryDelay: BUSY_DELAY_MS });
  } catch {
    // A later command clears what is left of a scratch folder.
  }
}

/** Removes a folder, even if a program has taken away our rights in it, nested it too deeply or used odd names. */
export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    if (process.platform === "win32") removeOnWindows(folder);
    else spawnSync("sh", ["-c", 'chmod -R u+rwx "$0"; rm -rf "$0"', folder]);
  }
}

/**
 * Makes an empty folder. It also removes those left by killed commands, so no command needs a signal handler for that.
 */
export function makeScratch(): string {
  const root = join(cacheRoot(), `scratch-${hostname()}`);
  return onFile("write the cache", root, () => {
    makeFolder(root);
    for (const name of readdirSync(root)) if (!isAlive(Number.parseInt(name, 10))) removeFolder(join(root, name));
    return mkdtempSync(join(root, `${process.pid}-`));
  });
}

/** Calls `use` with an empty folder, which is removed afterwards. */
export async function withDraft<Value>(use: (draft: string) => Promise<Value> | Value): Promise<Value> {
  const draft = makeScratch();
  try {
    return await use(draft);
  } catch (error) {
    return onFile("write the cache", cacheRoot(), () => {
      throw error;
    });
  } finally {
    removeFolder(draft);
  }
}

/** The folder that `fill` makes for this key. It appears whole or not at all, and stays while this process lives. */
export async function cached(key: readonly unknown[], fill: (draft: string) => unknown): Promise<string> {
  const root = cacheRoot();
  const folder = join(root, digest(key));
  await keepBounded(root);
  hold(folder);
  if (existsSync(folder)) return folder;
  await withDraft(async (draft) => {
    await fill(draft);
    // A tool that ran out of room may have left half a file, and still have reported success.
    expectRoom(draft);
    try {
      renameWhenFree(draft, folder);
    } catch (error) {
      // Another judge may have finished the same build first.
      if (!existsSync(folder)) throw error;
    }
  });
  await keepBounded(root, [folder]);
  return folder;
}

/** A folder for what cannot be moved once it is made, or keeps changing. It is dropped as `cached` ones are. */
export function fixedFolder(kind: "built" | "go", key: readonly unknown[]): string {
  const folder = join(cacheRoot(), `${kind}-${digest(key)}`);
  hold(folder);
  onFile("write the cache", folder, () => makeFolder(folder));
  return folder;
}

/** No build takes this long. An older lock was left by a killed process, whose id is now another's. */
const LOCK_MS = 3 * 60 * 1000;
/** A process writes its id into a new lock at once, so a lock that stays empty for this long is abandoned. */
const EMPTY_LOCK_MS = 1000;
const LOCK_POLL_MS = 50;

function tryLock(lock: string): boolean {
  try {
    writeFileSync(lock, `${process.pid}`, { flag: "wx" });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
  try {
    const owner = Number(readFileSync(lock, "utf8"));
    const isOld = Date.now() - statSync(lock).mtimeMs > (owner ? LOCK_MS : EMPTY_LOCK_MS);
    if (isOld || (owner && !isAlive(owner))) rmSync(lock);
  } catch (error) {
    // The lock's owner has just finished.
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
  return false;
}

/** Waits until no process on this host is running an action with this key, so that costly work is not done twice. */
export async function oneAtATime<Value>(key: readonly unknown[], action: () => Promise<Value>): Promise<Value> {
  const lock = join(cacheRoot(), `lock-${digest([hostname(), key])}`);
  while (!onFile("write the cache", lock, () => tryLock(lock))) await sleep(LOCK_POLL_MS);
  try {
    return await action();
  } finally {
    rmSync(lock, { force: true });
  }
}

/** Throws if this much cannot be written. Not every program says why it could not write, so ask before blaming one. */
export function expectRoom(folder: string, bytes: number = PROBE_BYTES): void {
  const probe = join(folder, ".room");
  try {
    onFile("write the cache", cacheRoot(), () => writeFileSync(probe, Buffer.alloc(bytes)));
  } catch (error) {
    throw new InputError(`${(error as Error).message}; this is a fault of the judge, not of the solution`);
  } finally {
    rmSync(probe, { force: true });
  }
}

export function writeInto(folder: string, name: string, contents: string | Buffer, mode?: number): void {
  makeFolder(dirname(join(folder, name)));
  writeFileSync(join(folder, name), contents, { mode });
}

/** Writes a file into the cache, where it can be built or run without touching the user's folders. Returns its path. */
export async function stage(name: string, contents: string | Buffer): Promise<string> {
  const folder = await cached([basename(name), Buffer.from(contents).toString("latin1")], (draft) => {
    writeInto(draft, basename(name), contents);
    // Keeps a package.json further up from choosing a script's module type.
    writeInto(draft, "package.json", "{}");
  });
  return join(folder, basename(name));
}
