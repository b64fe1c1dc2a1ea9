// A few lines of text round a place in a file, however large the file and its lines are.
import { readSync } from "node:fs";
import { fromBytes, printable } from "../files/mod.ts";
import type { Excerpt } from "./game.ts";

const LINES_AROUND = 2;
/** In characters: of a whole line, and of each of the three parts of the line that differs. */
const [LINE_WIDTH, PART_WIDTH] = [100, 36];
export const MOST_BYTES_A_CHARACTER = 4;

/** One character a byte. */
export function bytesAt(file: number, from: number, length: number): string {
  const buffer = Buffer.allocUnsafe(length);
  return buffer.toString("latin1", 0, readSync(file, buffer, 0, length, from));
}

/** The offsets of a file's newlines, and of its end if the last line has none. */
function* lineEnds(file: number): Generator<number> {
  const buffer = Buffer.allocUnsafe(1 << 16);
  for (let position = 0, isOpen = false; ; ) {
    const chunk = buffer.subarray(0, readSync(file, buffer, 0, buffer.length, position));
    if (chunk.length === 0) return yield* isOpen ? [position] : [];
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) yield position + at;
    isOpen = chunk.at(-1) !== 10;
    position += chunk.length;
  }
}

function head(file: number, from: number, to: number, width: number): string {
  const text = [...fromBytes(bytesAt(file, from, Math.min(to - from, MOST_BYTES_A_CHARACTER * (width + 1))))];
  return printable(text.slice(0, width).join("")).replace("\n", "\\n") + (text.length > width ? "..." : "");
}

function tail(file: number, from: number, to: number, width: number): string {
  const length = Math.min(to - from, MOST_BYTES_A_CHARACTER * (width + 1));
  const text = [...fromBytes(bytesAt(file, to - length, length))];
  return (text.length > width ? "..." : "") + printable(text.slice(-width).join(""));
}

/** Marks the bytes `from` one offset `to` another, as far as they lie on one line. The text begins at `start`. */
export function excerptOf(file: number, start: number, from: number, to: number, isEnd: boolean): Excerpt {
  const earlier: [number, number][] = [];
  const later: [number, number][] = [];
  let [line, begin] = [1, start];
  for (const end of lineEnds(file)) {
    (end < from ? earlier : later).push([begin, end]);
    if (end < from) line++;
    if (earlier.length > LINES_AROUND) earlier.shift();
    if (later.length > LINES_AROUND) break;
    begin = end + 1;
  }
  const rest = (left: number, right: number, width: number): string => {
    const hasReturn = right > left && bytesAt(file, right - 1, 1) === "\r";
    return head(file, left, Math.max(left, hasReturn ? right - 1 : right), width);
  };
  const whole = ([left, right]: [number, number]): string => rest(left, right, LINE_WIDTH);
  const [left, right] = later.shift() ?? [from, from];
  const stop = Math.min(to, right + 1);
  const differing = head(file, from, stop, PART_WIDTH);
  // What follows a clipped token may be far away.
  const suffix =
    [...fromBytes(bytesAt(file, from, stop - from))].length > PART_WIDTH ? "" : rest(stop, right, PART_WIDTH);
  const prefix = tail(file, left, from, PART_WIDTH);
  return {
    line,
    bytes: [from, to],
    before: earlier.map(whole),
    at: isEnd ? [prefix && `${prefix} `, "(the end)", ""] : [prefix, differing, suffix],
    after: later.map(whole),
  };
}
