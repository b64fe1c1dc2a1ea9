// A few lines of text around a place in a file, however large the file and its lines are.
import { readSync } from "node:fs";
import { fromBytes, printable } from "../files/mod.ts";
import type { Excerpt } from "./game.ts";

const LINES_AROUND = 2;
/** The characters that are shown of a line around the difference. */
const LINE_WIDTH = 100;
/** The characters that are shown of the difference itself, and of the text on each side of it. */
const PART_WIDTH = 36;
const NEWLINE = 10;
const BUFFER_BYTES = 65_536;
export const MOST_BYTES_A_CHARACTER = 4;

/** Reads part of an open file, as a string with one character for each byte. */
export function bytesAt(file: number, from: number, length: number): string {
  const buffer = Buffer.allocUnsafe(length);
  return buffer.toString("latin1", 0, readSync(file, buffer, 0, length, from));
}

/** The offsets of a file's newlines, and of its end if the last line has none. */
function* lineEnds(file: number): Generator<number> {
  const buffer = Buffer.allocUnsafe(BUFFER_BYTES);
  let position = 0;
  let lacksNewline = false;
  for (;;) {
    const chunk = buffer.subarray(0, readSync(file, buffer, 0, buffer.length, position));
    if (chunk.length === 0) break;
    for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1)) yield position + at;
    lacksNewline = chunk.at(-1) !== NEWLINE;
    position += chunk.length;
  }
  if (lacksNewline) yield position;
}

/** The first `width` characters between two offsets, made safe to print. */
function head(file: number, from: number, to: number, width: number): string {
  const text = [...fromBytes(bytesAt(file, from, Math.min(to - from, MOST_BYTES_A_CHARACTER * (width + 1))))];
  return printable(text.slice(0, width).join("")).replace("\n", "\\n") + (text.length > width ? "..." : "");
}

/** The last `width` characters between two offsets, made safe to print. */
function tail(file: number, from: number, to: number, width: number): string {
  const length = Math.min(to - from, MOST_BYTES_A_CHARACTER * (width + 1));
  const text = [...fromBytes(bytesAt(file, to - length, length))];
  return (text.length > width ? "..." : "") + printable(text.slice(-width).join(""));
}

type Range = [from: number, to: number];

/**
 * An excerpt that marks the bytes between `from` and `to`, as far as they lie on one line. The file's text begins at the
 * offset `start`. With `isEnd`, the mark stands for the end of the file.
 */
export function excerptOf(file: number, start: number, from: number, to: number, isEnd: boolean): Excerpt {
  const earlier: Range[] = [];
  // The first of these is the marked line itself.
  const later: Range[] = [];
  let line = 1;
  let begin = start;
  for (const end of lineEnds(file)) {
    if (end < from) {
      line++;
      earlier.push([begin, end]);
      if (earlier.length > LINES_AROUND) earlier.shift();
    } else {
      later.push([begin, end]);
      if (later.length > LINES_AROUND) break;
    }
    begin = end + 1;
  }
  const restOfLine = (left: number, right: number, width: number): string => {
    const hasReturn = right > left && bytesAt(file, right - 1, 1) === "\r";
    return head(file, left, Math.max(left, hasReturn ? right - 1 : right), width);
  };
  const whole = ([left, right]: Range): string => restOfLine(left, right, LINE_WIDTH);
  const [left, right] = later.shift() ?? [from, from];
  const stop = Math.min(to, right + 1);
  const differing = head(file, from, stop, PART_WIDTH);
  // Nothing is shown after a clipped token, as the text that follows it may be far away.
  const suffix =
    [...fromBytes(bytesAt(file, from, stop - from))].length > PART_WIDTH ? "" : restOfLine(stop, right, PART_WIDTH);
  const prefix = tail(file, left, from, PART_WIDTH);
  return {
    line,
    bytes: [from, to],
    before: earlier.map(whole),
    at: isEnd ? [prefix && `${prefix} `, "(the end)", ""] : [prefix, differing, suffix],
    after: later.map(whole),
  };
}
