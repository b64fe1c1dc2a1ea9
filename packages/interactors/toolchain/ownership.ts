// Which of a user's files Pursuit wrote, and nobody has edited since.
// A hidden list in each folder of bundles holds their hashes, as a file for a judge may have no room for a mark.
// Other outputs are noted in the cache.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expectFreeOutputs, InputError, isFile, onFile, readText, replaceFile } from "../files/mod.ts";
import { cacheRoot, digest } from "./modules.mjs";

const LIST = ".pursuit-bundles.json";
const VERSION = 1;

const bytesOf = (path: string): Buffer => onFile("read", path, () => readFileSync(path));
const hashOfBytes = (bytes: Buffer): string => createHash("sha256").update(bytes).digest("hex").slice(0, 24);

/** Git may have changed the line ends. */
function hashOfText(bytes: Buffer): string {
  return hashOfBytes(Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1"));
}

/** Refuses a list that it cannot read, as writing another would lose it. */
function listed(folder: string): Record<string, unknown> {
  const path = join(folder, LIST);
  if (!existsSync(path)) return {};
  let list: { version?: unknown; files?: object } | null = null;
  try {
    list = JSON.parse(readText(path));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  const { version, files } = list ?? {};
  if (typeof version === "number" && version > VERSION)
    throw new InputError(`${path} has format version ${version}; this release reads version ${VERSION}`);
  if (version !== VERSION || typeof files !== "object" || files === null || Array.isArray(files))
    throw new InputError(`${path} is damaged; restore it, or delete it and add --force`);
  return { ...files };
}

/** Whether nothing would be lost with the file: Pursuit wrote it, or it holds just what is `wanted` there. */
export function isOurs(path: string, wanted?: Buffer): boolean {
  const known = [listed(dirname(path))[basename(path)], wanted && hashOfText(wanted)];
  return isFile(path) && known.includes(hashOfText(bytesOf(path)));
}

/** Looks again at what is there, which may have been edited while the bundle was tried. */
export function writeOurs(path: string, bytes: Buffer, force: boolean = false): void {
  const files = { ...listed(dirname(path)), [basename(path)]: hashOfText(bytes) };
  expectFreeOutputs([path], [], () => force || isOurs(path, bytes));
  replaceFile(path, bytes.toString("latin1"), "latin1");
  replaceFile(join(dirname(path), LIST), `${JSON.stringify({ version: VERSION, files }, null, 2)}\n`);
  noteWritten(path);
}

export function removeIfOurs(path: string): void {
  if (isOurs(path)) onFile("remove", path, () => rmSync(path));
}

const noteOf = (path: string): string => join(cacheRoot(), `written-${digest([realpathSync(path)])}`);

/** Remembers an output that has no list beside it, as it is now. */
export function noteWritten(path: string): void {
  const hash = hashOfBytes(bytesOf(path));
  replaceFile(noteOf(path), hash);
}

/** Whether the file is still exactly what `noteWritten` saw there. */
export function wasWritten(path: string): boolean {
  return isFile(path) && isFile(noteOf(path)) && readText(noteOf(path)) === hashOfBytes(bytesOf(path));
}
