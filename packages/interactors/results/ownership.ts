// Which files are Pursuit's own. A list in their folder has a line of JSON for each file that Pursuit wrote, with its
// hash, and a file is Pursuit's for as long as it has a listed hash. Writers only add lines, so they need no lock.
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, lstatSync, realpathSync, type Stats } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError, isFile, onFile, piecesOf, quoted, readText, replaceFile } from "../files/mod.ts";
import { bundlesListedByEarlierRelease, wasNotedByEarlierRelease } from "./earlier_ownership.ts";

const VERSION = 1;

/** The list of a whole export or set of cases is not hidden, because problemtools refuses hidden files. */
export const FOLDER_LIST = "written-by-pursuit.jsonl";
export const HIDDEN_LIST = `.${FOLDER_LIST}`;

export interface WrittenFile {
  /** From the list's folder, with "/" between its parts. */
  readonly path: string;
  readonly hash: string;
  /** For a file that was written as a part of a whole folder. */
  readonly partOf?: "export" | "cases";
}

export function refusal(path: string, reason: string): InputError {
  return new InputError(`cannot write ${quoted(path)}: ${reason}`);
}

/** What is at a path itself. A link is not followed. */
export function entryAt(path: string): Stats | undefined {
  return onFile("write", path, () => lstatSync(path, { throwIfNoEntry: false }));
}

/** Whether a relative path stays inside its folder. */
export function staysInside(path: string): boolean {
  return path.split(/[/\\]/).every((part) => !["", ".", ".."].includes(part));
}

/** Line ends do not count, because git may have changed them. */
export function contentHash(pieces: Iterable<Buffer>): string {
  const hash = createHash("sha256");
  let heldReturn = "";
  for (const piece of pieces) {
    if (heldReturn === "" && !piece.includes("\r")) {
      hash.update(piece);
      continue;
    }
    const text = (heldReturn + piece.toString("latin1")).replaceAll("\r\n", "\n");
    heldReturn = text.endsWith("\r") ? "\r" : "";
    hash.update(text.slice(0, text.length - heldReturn.length), "latin1");
  }
  return hash.update(heldReturn).digest("hex").slice(0, 24);
}

/** A line that cannot be read, as after a crash or a merge, only makes its file count as the user's. */
function parseLine(list: string, line: string): WrittenFile[] {
  let parsed: Partial<WrittenFile> & { version?: unknown };
  try {
    parsed = JSON.parse(line) ?? {};
  } catch {
    return [];
  }
  const { version, path, hash, partOf } = parsed;
  if (typeof version === "number" && version > VERSION)
    throw refusal(list, `it has format version ${version}; this release reads version ${VERSION}`);
  return typeof path === "string" && staysInside(path) && typeof hash === "string" ? [{ path, hash, partOf }] : [];
}

function expectPlainFile(list: string): void {
  if (entryAt(list)?.isFile() === false) throw refusal(list, "Pursuit did not write it; move it away");
}

export function readList(list: string): WrittenFile[] {
  expectPlainFile(list);
  const lines = isFile(list) ? readText(list, 256).split("\n") : [];
  return lines.filter(Boolean).flatMap((line) => parseLine(list, line));
}

export function listText(files: readonly WrittenFile[]): string {
  return files.map((file) => `${JSON.stringify({ version: VERSION, ...file })}\n`).join("");
}

/** One write adds all the lines. It begins with a line break, in case a crash has cut the last line short. */
export function appendToList(list: string, files: readonly WrittenFile[]): void {
  expectPlainFile(list);
  appendFileSync(list, `\n${listText(files).trimEnd()}`);
}

/** The lines that this thread has seen in each hidden list. Reading a list again for each output would be slow. */
const seen = new Map<string, { readonly identity: string; readonly lines: Set<string> }>();

const keyOf = ({ path, hash }: WrittenFile): string => `${hash} ${path}`;

/** The lines of a list as it was last read. It is read again on request, or if another file has taken its place. */
function linesOf(list: string, isFresh: boolean): Set<string> {
  const stats = entryAt(list);
  const identity = `${stats?.ino} ${stats?.birthtimeMs}`;
  const known = seen.get(list);
  if (known?.identity === identity && !isFresh) return known.lines;
  const lines = new Set(readList(list).map(keyOf));
  seen.set(list, { identity, lines });
  return lines;
}

/** The line of a file that holds what `source` holds now, and the list that the line belongs in. */
function describe(path: string, source: string = path): { list: string; file: WrittenFile } {
  const real = existsSync(path) ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path));
  const file = { path: basename(real), hash: contentHash(piecesOf(source)) };
  return { list: join(dirname(real), HIDDEN_LIST), file };
}

/** Whether Pursuit wrote this file, and nobody has edited it since. */
export function wasWritten(path: string): boolean {
  if (!isFile(path)) return false;
  const { list, file } = describe(path);
  if (linesOf(list, false).has(keyOf(file)) || linesOf(list, true).has(keyOf(file))) return true;
  const earlier = bundlesListedByEarlierRelease(dirname(path));
  return earlier.some((one) => one.path === basename(path) && one.hash === file.hash) || wasNotedByEarlierRelease(path);
}

/** The list of a shared folder, such as /tmp, may belong to another user. The file then counts as the user's own. */
const NOT_ALLOWED = ["EACCES", "EPERM"];

/**
 * Lists a file that Pursuit has just written, or is about to replace by `source`. Any number of processes may do so
 * at once.
 */
export function recordOurs(path: string, source: string = path): void {
  const { list, file } = describe(path, source);
  if (linesOf(list, false).has(keyOf(file))) return;
  onFile("write", list, () => {
    try {
      appendToList(list, [file]);
      linesOf(list, false).add(keyOf(file));
    } catch (error) {
      if (!NOT_ALLOWED.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    }
  });
}

/** A list is rewritten once it has this many outdated lines. */
const MAX_OUTDATED_LINES = 100;

/** Drops the lines of files that are gone or have changed. No worker may be writing into the folder meanwhile. */
export function shortenList(folder: string): void {
  const list = join(folder, HIDDEN_LIST);
  const files = readList(list);
  const paths = new Set(files.map(({ path }) => path).filter((path) => isFile(join(folder, path))));
  if (files.length - paths.size < MAX_OUTDATED_LINES) return;
  const current = new Set([...paths].map((path) => keyOf({ path, hash: contentHash(piecesOf(join(folder, path))) })));
  replaceFile(list, listText(files.filter((file) => current.delete(keyOf(file)))));
}
