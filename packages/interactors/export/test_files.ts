// The names and the bytes under which tests are written.
import { readFileSync } from "node:fs";
import { isUtf16, onFile, readSourceBytes } from "../files/mod.ts";
import type { Content } from "../results/mod.ts";

const MAX_NAME_LENGTH = 60;
/** Only so much of a file is searched for a NUL, which shows that it is no text. */
const SNIFFED_BYTES = 4096;

/** Judges' tools take few characters in a file's name. */
export function fileName(name: string): string {
  return name
    .replace(/[^A-Za-z\d_]+/g, "-")
    .replace(/^[-_]+|-$/g, "")
    .slice(0, MAX_NAME_LENGTH);
}

/** File names for the entries of a folder. They are numbered unless they sort in the given order already. */
export function namesInOrder(names: readonly string[]): string[] {
  const plain = names.map(fileName);
  const isSorted = plain.every((name, index) => name > (plain[index - 1] ?? ""));
  const areDistinct = new Set(plain.map((name) => name.toLowerCase())).size === plain.length;
  if (isSorted && areDistinct) return plain;
  const digits = `${names.length}`.length;
  return plain.map((name, index) => fileName(`${`${index + 1}`.padStart(digits, "0")}-${name}`));
}

export function bytesAt(path: string): Buffer {
  return onFile("read", path, () => readFileSync(path));
}

/** A test's file as Pursuit judges by it: text has no byte order mark and no carriage returns. No file is an empty one. */
export function testContent(path: string | undefined): Content {
  if (path === undefined) return "";
  return () => {
    const bytes = bytesAt(path);
    const hasMark = isUtf16(bytes) || bytes.toString("utf8", 0, 3) === "\ufeff";
    if (!hasMark && (bytes.subarray(0, SNIFFED_BYTES).includes(0) || !bytes.includes("\r"))) return bytes;
    return Buffer.from(readSourceBytes(path).replaceAll("\r\n", "\n"), "latin1");
  };
}

/** The lines of one side of a dialogue: "<" is the judge, and ">" the program. */
export function spokenBy(side: "<" | ">", dialogue: readonly string[]): string {
  return dialogue.map((line) => (line[0] === side ? `${line.slice(1)}\n` : "")).join("");
}
