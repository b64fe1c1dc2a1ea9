// The cache's folders: those that are found by the contents that made them, and those that are only lent.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, makeFolder, onFile, piecesOf } from "../files/mod.ts";
import { cacheRoot, digest, hold, keepBounded } from "./store.mjs";

export function hashOf(path: string): string {
  const hash = createHash("sha256");
  for (const piece of piecesOf(path)) hash.update(piece);
  return hash.digest("hex").slice(0, 24);
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Also one in which a program has taken away our rights, nested deeper than a path may go, or used odd names. */
export function removeFolder(folder: string): void {
  try {
    fs.rmSync(folder, { recursive: true, force: true });
  } catch {
    spawnSync("sh", ["-c", 'chmod -R u+rwx "$0"; rm -rf "$0"', folder]);
  }
}

/** A new empty folder. Those that killed runs have left are removed, so no signal needs handling. */
export function makeScratch(): string {
  const root = join(cacheRoot(), `scratch-${hostname()}`);
  return onFile("write the cache", root, () => {
    makeFolder(root);
    for (const name of fs.readdirSync(root)) if (!isAlive(Number.parseInt(name, 10))) removeFolder(join(root, name));
    return fs.mkdtempSync(join(root, `${process.pid}-`));
  });
}

/** Lends an empty folder. */
export async function withDraft<Result>(use: (draft: string) => Promise<Result> | Result): Promise<Result> {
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
  if (fs.existsSync(folder)) return folder;
  await withDraft(async (draft) => {
    await fill(draft);
    // A tool that ran out of room may have left half a file, and still have reported success.
    expectRoom(draft, 1 << 14);
    try {
      fs.renameSync(draft, folder);
    } catch (error) {
      // Another judge may have finished the same build first.
      if (!fs.existsSync(folder)) throw error;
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

function tryLock(lock: string): boolean {
  try {
    fs.writeFileSync(lock, `${process.pid}`, { flag: "wx" });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
  try {
    const owner = Number(fs.readFileSync(lock, "utf8"));
    const isOld = Date.now() - fs.statSync(lock).mtimeMs > (owner ? LOCK_MS : 1000);
    if (isOld || (owner && !isAlive(owner))) fs.rmSync(lock);
  } catch (error) {
    // Its owner has just finished.
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
  return false;
}

/** Waits until no process on this host is running an action with this key, so that costly work is not done twice. */
export async function oneAtATime<Result>(key: readonly unknown[], action: () => Promise<Result>): Promise<Result> {
  const lock = join(cacheRoot(), `lock-${digest([hostname(), key])}`);
  while (!onFile("write the cache", lock, () => tryLock(lock))) await sleep(50);
  try {
    return await action();
  } finally {
    fs.rmSync(lock, { force: true });
  }
}

/** Not every program says why it could not write. So before one is blamed for anything, we try ourselves. */
export function expectRoom(folder: string, bytes: number): void {
  const probe = join(folder, ".room");
  try {
    fs.writeFileSync(probe, Buffer.alloc(bytes));
  } catch {
    throw new InputError(`the disk of ${cacheRoot()} is full: a fault of the judge, not of the solution`);
  } finally {
    fs.rmSync(probe, { force: true });
  }
}

export function writeInto(folder: string, name: string, contents: string | Buffer, mode?: number): void {
  makeFolder(dirname(join(folder, name)));
  fs.writeFileSync(join(folder, name), contents, { mode });
}

/** Puts a file where it can be run without touching the user's folders. */
export async function stage(name: string, contents: string | Buffer): Promise<string> {
  const folder = await cached([basename(name), Buffer.from(contents).toString("latin1")], (draft) => {
    writeInto(draft, basename(name), contents);
    // Keeps a package.json further up from choosing a script's module type.
    writeInto(draft, "package.json", "{}");
  });
  return join(folder, basename(name));
}
