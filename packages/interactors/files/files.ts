// Finding and reading users' files, with errors that name the file and the cause.
import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  type Stats,
  statSync,
} from "node:fs";
import { resolve } from "node:path";
import { InputError } from "./input.ts";
import { decodeText, fromBytes, isUtf16, quoted, toBytes } from "./text.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of the path is not a folder",
  EACCES: "permission denied",
  EPERM: "permission denied, or another program has it open",
  EBUSY: "another program has it open",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "this system limits the size of a file (ulimit -f)",
  EMFILE: "this system limits the number of open files (ulimit -n)",
  EEXIST: "a file is in the way",
};

const MEGABYTE = 1024 * 1024;
const PIECE_BYTES = 64 * 1024;
/** Pipes and devices report a size of 0, and are read in pieces of this size. */
const STREAM_PIECE_BYTES = 4096;
/** The byte order mark of UTF-8, one character a byte. */
const UTF8_MARK = "\xef\xbb\xbf";

/** Hidden files, and the clutter that systems and tools leave in a folder. */
export const HIDDEN = /^\.|^(__MACOSX|__pycache__|node_modules|Thumbs\.db|[Dd]esktop\.ini)$/;

/** Runs a file operation; `doing` completes "cannot ..." if the system refuses it. */
export function onFile<Value>(doing: string, path: string, operation: () => Value): Value {
  try {
    return operation();
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === undefined || syscall === undefined) throw error;
    throw new InputError(`cannot ${doing} ${quoted(path)}: ${CAUSES[code] ?? code}`);
  }
}

/** Makes a folder and its parents. Node's `recursive` never returns for a new path under /proc. */
export function makeFolder(path: string): void {
  if (!existsSync(path)) mkdirSync(path, { recursive: !resolve(path).startsWith("/proc/") });
}

function statOrUndefined(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function isFile(path: string): boolean {
  return statOrUndefined(path)?.isFile() === true;
}

export function isFolder(path: string): boolean {
  return statOrUndefined(path)?.isDirectory() === true;
}

/** A folder's entries in order, without the `HIDDEN` ones. Empty if there is no such folder. */
export function entriesOf(folder: string): string[] {
  const names = isFolder(folder) ? onFile("read", folder, () => readdirSync(folder)) : [];
  return names.filter((name) => !HIDDEN.test(name)).sort();
}

/** A file's bytes, a piece at a time. The pieces share one buffer, so each is valid only until the next. */
export function* piecesOf(path: string, buffer?: Buffer): Generator<Buffer> {
  const file = onFile("read", path, () => openSync(path, "r"));
  const piece = buffer ?? Buffer.allocUnsafe(Math.min(PIECE_BYTES, fstatSync(file).size || STREAM_PIECE_BYTES));
  try {
    for (;;) {
      // Node 12.16, which runs standalone referees, reads nothing without the last three arguments.
      const length = onFile("read", path, () => readSync(file, piece, 0, piece.length, null));
      if (length === 0) return;
      yield piece.subarray(0, length);
    }
  } finally {
    closeSync(file);
  }
}

/** `readStart` runs several times for each test. With this buffer it need not ask for a file's size. */
const sharedPiece = Buffer.allocUnsafe(PIECE_BYTES);

/** The first bytes of a file, which may be endless. */
export function readStart(path: string, maxBytes: number): Buffer {
  const pieces: Buffer[] = [];
  let length = 0;
  for (const piece of piecesOf(path, sharedPiece.subarray(0, maxBytes))) {
    pieces.push(Buffer.from(piece.subarray(0, maxBytes - length)));
    length += piece.length;
    if (length >= maxBytes) break;
  }
  return pieces.length === 1 ? pieces[0] : Buffer.concat(pieces);
}

/** A text file in any encoding that `decodeText` knows. */
export function readText(path: string, maxMb: number = 32): string {
  const bytes = readStart(path, maxMb * MEGABYTE + 1);
  if (bytes.length > maxMb * MEGABYTE) throw new InputError(`${quoted(path)} is larger than ${maxMb} MB`);
  return decodeText(bytes);
}

/** A text file of any size as UTF-8, one character a byte, without its byte order mark. Only UTF-16 is converted. */
export function* textOf(path: string): Generator<string> {
  const start = readStart(path, UTF8_MARK.length);
  const decoder = isUtf16(start) ? new TextDecoder(start[0] === 0xff ? "utf-16le" : "utf-16be") : undefined;
  let skipped = start.toString("latin1") === UTF8_MARK ? UTF8_MARK.length : 0;
  for (const piece of piecesOf(path)) {
    yield decoder ? toBytes(decoder.decode(piece, { stream: true })) : piece.toString("latin1", skipped);
    skipped = 0;
  }
}

export function readSourceBytes(path: string): string {
  return [...textOf(path)].join("");
}

/** The lines of a plain text file of any size. */
export function* linesOf(path: string): Generator<string> {
  if (existsSync(path) && !isFile(path) && !isFolder(path)) throw new InputError(`${quoted(path)} is not a plain file`);
  let unfinished = "";
  for (const piece of textOf(path)) {
    const lines = piece.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() as string;
    yield* lines.map(fromBytes);
  }
  yield fromBytes(unfinished);
}
