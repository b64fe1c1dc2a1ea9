// Notes in the cache of the outputs that Pursuit wrote, by which it knows that nobody has edited them since.
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { cacheRoot, digest, hashOf } from "../cache/mod.ts";
import { isFile, readText, replaceFile } from "../files/mod.ts";

const noteOf = (path: string): string => join(cacheRoot(), `written-${digest([realpathSync(path)])}`);

/** Remembers an output as it is now. The path lets a sweep of the cache drop the note once the output is gone. */
export function recordOurs(path: string): void {
  replaceFile(noteOf(path), `${hashOf(path)}\n${realpathSync(path)}`);
}

/** Whether the file is still exactly what `recordOurs` saw there. */
export function wasWritten(path: string): boolean {
  return isFile(path) && isFile(noteOf(path)) && readText(noteOf(path)).split("\n")[0] === hashOf(path);
}
