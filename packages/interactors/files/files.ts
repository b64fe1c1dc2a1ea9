// Finding and reading users' files, with errors that name the file and the cause.
import { closeSync, openSync, readdirSync, readSync, type Stats, statSync } from "node:fs";
import { InputError } from "./input.ts";
import { decodeText, isUtf16, toBytes } from "./text.ts";

export { makeFolder } from "./make_folder.mjs";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of the path is not a folder",
  EACCES: "permission denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EEXIST: "a file is in the way",
};

export const HIDDEN = /^\.|^(__MACOSX|__pycache__|node_modules|Thumbs\.db|[Dd]esktop\.ini)$/;

/** Runs a file operation; `doing` completes "cannot ..." if the system refuses it. */
export function onFile<Result>(doing: string, path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === undefined || syscall === undefined) throw error;
    throw new InputError(`cannot ${doing} ${JSON.stringify(path)}: ${CAUSES[code] ?? code}`);
  }
}

function look(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function isFile(path: string): boolean {
  return look(path)?.isFile() === true;
}

export function isFolder(path: string): boolean {
  return look(path)?.isDirectory() === true;
}

/** A folder's entries in order, less what systems and tools hide there. Empty if there is no such folder. */
export function entriesOf(folder: string): string[] {
  const names = isFolder(folder) ? onFile("read", folder, () => readdirSync(folder)) : [];
  return names.filter((name) => !HIDDEN.test(name)).sort();
}

/** The first bytes of a file, which may be endless. */
export function readStart(path: string, maxBytes: number): Buffer {
  return onFile("read", path, () => {
    const file = openSync(path, "r");
    const bytes = Buffer.allocUnsafe(maxBytes);
    let length = 0;
    try {
      for (let more = 1; more > 0 && length < maxBytes; length += more) {
        more = readSync(file, bytes, length, maxBytes - length, null);
      }
    } finally {
      closeSync(file);
    }
    return bytes.subarray(0, length);
  });
}

/** A text file in any encoding that `decodeText` knows. */
export function readText(path: string, maxMb: number = 32): string {
  const bytes = readStart(path, (maxMb << 20) + 1);
  if (bytes.length > maxMb << 20) throw new InputError(`${JSON.stringify(path)} is larger than ${maxMb} MB`);
  return decodeText(bytes);
}

/** A source as a compiler should get it, one character a byte: any code page survives, and UTF-16 becomes UTF-8. */
export function readSourceBytes(path: string): string {
  const bytes = readStart(path, 32 << 20);
  return isUtf16(bytes) ? toBytes(decodeText(bytes)) : bytes.toString("latin1").replace(/^\xef\xbb\xbf/, "");
}
