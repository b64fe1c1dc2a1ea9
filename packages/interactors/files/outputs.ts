// Writing users' files: whole or not at all, and never over one that should be kept.
import {
  appendFileSync,
  copyFileSync,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isFolder, makeFolder, onFile } from "./files.ts";
import { InputError } from "./input.ts";
import { quoted } from "./text.ts";

/** A draft collects this many characters before it writes them. */
const BUFFERED_CHARACTERS = 64 * 1024;

/** Writes a file in place. Use it only for scratch files, and others that nobody reads meanwhile. */
export function writeFile(path: string, text: string = ""): void {
  onFile("write", path, () => writeFileSync(path, text));
}

/** Appends to a file. Each character of a string is written as one byte. */
export function appendBytes(path: string, bytes: string | Uint8Array): void {
  onFile("write", path, () => appendFileSync(path, bytes, "latin1"));
}

/** Makes a symbolic link. On Windows that takes an administrator, so a folder gets a junction and a file is copied. */
export function linkOrCopy(target: string, link: string): void {
  if (process.platform !== "win32") symlinkSync(target, link);
  else if (isFolder(target)) symlinkSync(target, link, "junction");
  else copyFileSync(target, link);
}

/** Windows cannot move a file that is open, and an antivirus opens every new file for a moment. */
const BUSY_RETRIES = 10;
const BUSY_DELAY_MS = 20;

/** Renames a file or a folder. On Windows it tries again for about a second while another program has it open. */
export function renameWhenFree(from: string, to: string): void {
  for (let attempt = 1; ; attempt++) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      const mayBeBusy = /^(EPERM|EBUSY|EACCES)$/.test(`${(error as NodeJS.ErrnoException).code}`);
      if (process.platform !== "win32" || !mayBeBusy || attempt > BUSY_RETRIES) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, attempt * BUSY_DELAY_MS);
    }
  }
}

/** A file being written beside its final place, so that a reader or a kill never finds half of it. */
export interface Draft {
  write(text: string): void;
  /** Moves the draft to its final place, replacing any file there. */
  commit(): void;
  /** Deletes the draft. After `commit`, it does nothing. */
  discard(): void;
}

/** Drafts of one path that are open at once need different tags. A fixed tag reuses a draft that a kill has left. */
export function openDraft(path: string, tag: string, encoding: BufferEncoding = "utf8"): Draft {
  // If the path is a link, its target is replaced and the link stays.
  const place = existsSync(path) ? realpathSync(path) : path;
  const draft = join(dirname(place), `.${basename(place)}.pursuit-${tag}`);
  let unwritten = "";
  onFile("write", path, () => {
    makeFolder(dirname(path));
    writeFileSync(draft, "");
  });
  const flush = (): void => {
    onFile("write", path, () => appendFileSync(draft, unwritten, encoding));
    unwritten = "";
  };
  return {
    write(text) {
      unwritten += text;
      if (unwritten.length > BUFFERED_CHARACTERS) flush();
    },
    commit() {
      flush();
      onFile("write", path, () => renameWhenFree(draft, place));
    },
    discard: () => rmSync(draft, { force: true }),
  };
}

export function replaceFile(path: string, text: string, encoding?: BufferEncoding): void {
  const draft = openDraft(path, `${process.pid}`, encoding);
  try {
    draft.write(text);
    draft.commit();
  } finally {
    draft.discard();
  }
}

/**
 * Refuses, before any work is done, outputs that would replace an input, each other or a file that `mayReplace` does
 * not allow.
 */
export function expectFreeOutputs(
  outputs: readonly (string | undefined)[],
  inputs: readonly string[],
  mayReplace: (path: string) => boolean,
): void {
  // Only the native function gives one spelling for names that differ in letter case, on Windows and macOS.
  const identity = (path: string): string => (existsSync(path) ? realpathSync.native(path) : resolve(path));
  const taken = new Set(inputs.map(identity));
  for (const path of outputs) {
    if (path === undefined) continue;
    const refuse = (reason: string): InputError => new InputError(`cannot write ${quoted(path)}: ${reason}`);
    const found = onFile("write", path, () => statSync(path, { throwIfNoEntry: false }));
    if (path === "" || found?.isFile() === false) throw refuse("it is not a plain file");
    if (taken.has(identity(path))) throw refuse("the command also uses it for something else");
    if (found && !mayReplace(path))
      throw refuse("it already exists; choose another name, or add --force to replace it");
    taken.add(identity(path));
  }
}
