import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { onExit } from "signal-exit";
import { makeFolder, onFile } from "../files.ts";

export function digest(parts: readonly unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 24);
}

/** The folder that `fill` makes for this key, made only once. It appears whole or not at all, even on Ctrl-C. */
export async function cached(
  key: readonly unknown[],
  fill: (folder: string, interrupted: AbortSignal) => Promise<void> | void,
): Promise<string> {
  const { PURSUIT_CACHE, XDG_CACHE_HOME } = process.env;
  const root = resolve(PURSUIT_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "pursuit"));
  const folder = join(root, digest(key));
  if (existsSync(folder)) return folder;

  const draft = onFile("write the build cache (PURSUIT_CACHE moves it)", root, () => {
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
