import { createHash } from "node:crypto";
import { accessSync, constants, existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onExit } from "signal-exit";
import { makeFolder, onFile } from "../files.ts";

export function digest(parts: readonly unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 24);
}

let standIn: string | undefined;

/** Without a writable home, as in many containers, the cache lasts for one command. */
function cacheRoot(): string {
  const { PURSUIT_CACHE, XDG_CACHE_HOME } = process.env;
  if (PURSUIT_CACHE) return resolve(PURSUIT_CACHE);
  if (standIn) return standIn;
  try {
    const usual = resolve(XDG_CACHE_HOME || join(homedir(), ".cache"), "pursuit");
    makeFolder(usual);
    accessSync(usual, constants.W_OK);
    return usual;
  } catch {
    const folder = mkdtempSync(join(tmpdir(), "pursuit-"));
    onExit(() => rmSync(folder, { recursive: true, force: true }));
    standIn = folder;
    return folder;
  }
}

/** The folder that `fill` makes for this key, made only once. It appears whole or not at all, even on Ctrl-C. */
export async function cached(
  key: readonly unknown[],
  fill: (folder: string, interrupted: AbortSignal) => Promise<void> | void,
): Promise<string> {
  const root = cacheRoot();
  const folder = join(root, digest(key));
  if (existsSync(folder)) return folder;

  const draft = onFile("write the build cache", root, () => {
    makeFolder(root);
    return mkdtempSync(join(root, "draft-"));
  });
  const interruption = new AbortController();
  const cleanUp = (): void => {
    interruption.abort();
    rmSync(draft, { recursive: true, force: true, maxRetries: 3 });
  };
  const forget = onExit(cleanUp);
  try {
    await fill(draft, interruption.signal);
    renameSync(draft, folder);
  } catch (error) {
    // Another judge may have finished the same build first.
    if (!existsSync(folder)) throw error;
  } finally {
    forget();
    cleanUp();
  }
  return folder;
}
