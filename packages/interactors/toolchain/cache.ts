// The cache's folders, each found by the contents that made it.
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { onExit } from "signal-exit";
import { makeFolder, onFile } from "../files/mod.ts";
import { cacheRoot, digest } from "./modules.mjs";

type Fill<Result> = (draft: string, interrupted: AbortSignal) => Promise<Result> | Result;

export function hashOf(path: string): string {
  return onFile("read", path, () => createHash("sha256").update(readFileSync(path)).digest("hex").slice(0, 24));
}

/** Lends an empty folder, which is removed afterwards, even on Ctrl-C. */
export async function withDraft<Result>(use: Fill<Result>): Promise<Result> {
  const root = cacheRoot();
  const draft = onFile("write the build cache", root, () => mkdtempSync(join(root, "draft-")));
  const interruption = new AbortController();
  const cleanUp = (): void => {
    interruption.abort();
    rmSync(draft, { recursive: true, force: true, maxRetries: 3 });
  };
  const forget = onExit(cleanUp);
  try {
    return await use(draft, interruption.signal);
  } catch (error) {
    return onFile("write the build cache", root, () => {
      throw error;
    });
  } finally {
    forget();
    cleanUp();
  }
}

/** The folder that `fill` makes for this key, made only once. It appears whole or not at all. */
export async function cached(key: readonly unknown[], fill: Fill<unknown>): Promise<string> {
  const folder = join(cacheRoot(), digest(key));
  if (existsSync(folder)) return folder;
  return withDraft(async (draft, interrupted) => {
    await fill(draft, interrupted);
    try {
      renameSync(draft, folder);
    } catch (error) {
      // Another judge may have finished the same build first.
      if (!existsSync(folder)) throw error;
    }
    return folder;
  });
}

export function writeInto(folder: string, name: string, contents: string | Buffer, mode?: number): void {
  makeFolder(dirname(join(folder, name)));
  writeFileSync(join(folder, name), contents, { mode });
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
