// Reads the records by which releases up to 0.3 knew their own files. Nothing writes them any more.
import { createHash } from "node:crypto";
import { lstatSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { cacheRoot, digest, hashOf } from "../cache/mod.ts";
import { isFile, readText } from "../files/mod.ts";

interface Listed {
  readonly path: string;
  readonly hash: string;
}

/** Reads `{ version: 1, files: { PATH: HASH }, pending: { PATH: HASH } }`. A damaged list names no file. */
function readHashes(list: string): Listed[] {
  if (!lstatSync(list, { throwIfNoEntry: false })?.isFile()) return [];
  try {
    const { version, files, pending } = JSON.parse(readText(list)) ?? {};
    const entries = version === 1 ? [files, pending].flatMap((hashes) => Object.entries(hashes ?? {})) : [];
    return entries.map(([path, hash]) => ({ path, hash: `${hash}` }));
  } catch (error) {
    if (error instanceof SyntaxError) return [];
    throw error;
  }
}

export function bundlesListedByEarlierRelease(folder: string): Listed[] {
  return readHashes(join(folder, ".pursuit-bundles.json"));
}

/** The list that `export` or `cases` kept in its folder. */
export function folderListOfEarlierRelease(folder: string, kind: string): { list: string; files: Listed[] } {
  const list = join(folder, `pursuit-${kind}.json`);
  return { list, files: readHashes(list) };
}

/** An exported zip ended with this text, and then the SHA-256 of all the bytes before the hash. */
const ZIP_MARK = "pursuit-export 1 sha256:";
const ZIP_HASH_LENGTH = 64;

function isMarkedZip(path: string): boolean {
  if (!/\.zip$/i.test(path)) return false;
  const bytes = readFileSync(path);
  const body = bytes.subarray(0, -ZIP_HASH_LENGTH);
  const ending = ZIP_MARK + createHash("sha256").update(body).digest("hex");
  return bytes.subarray(-ending.length).toString("latin1") === ending;
}

/** Whether a note in the cache, or a zip's own comment, says that the file is unedited. */
export function wasNotedByEarlierRelease(path: string): boolean {
  const note = join(cacheRoot(), `written-${digest([realpathSync(path)])}`);
  return (isFile(note) && readText(note).split("\n")[0] === hashOf(path)) || isMarkedZip(path);
}
