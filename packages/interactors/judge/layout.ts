// Compares the layout of two texts: their line breaks, indentation and spacing. White space at the end of a line or of
// the file does not count.
import { createHash } from "node:crypto";
import { closeSync, openSync } from "node:fs";
import { quote } from "@pursuit/core";
import { count } from "../files/mod.ts";
import { bytesAt, excerptOf } from "./excerpt.ts";
import type { Difference, Excerpt } from "./game.ts";
import { BYTE_ORDER_MARK, CHUNK_BYTES, isSpace, TokenReader } from "./token_reader.ts";

/** The start of a token that is indented, or that follows two or more spaces or tabs. */
const SPACED_TOKEN = /[\n \t][ \t][^ \t-\r]/;
/** A match of SPACED_TOKEN may begin this many bytes before the chunk in which it ends. */
const OVERLAP = 2;
const TOKEN_BYTES_SHOWN = 200;

/** Whether an open file has leading spaces or runs of spaces, as pictures and tables do. */
export function isLaidOut(file: number): boolean {
  let before = "\n";
  for (let position = bytesAt(file, 0, BYTE_ORDER_MARK.length) === BYTE_ORDER_MARK ? BYTE_ORDER_MARK.length : 0; ; ) {
    const chunk = bytesAt(file, position, CHUNK_BYTES);
    if (chunk === "") return false;
    const text = before + chunk;
    if (SPACED_TOKEN.test(text)) return true;
    before = text.slice(-OVERLAP);
    position += chunk.length;
  }
}

/** The same as `isLaidOut`, for a file that is not open yet. */
export function fileHasLayout(path: string): boolean {
  const file = openSync(path, "r");
  try {
    return isLaidOut(file);
  } finally {
    closeSync(file);
  }
}

/** The white space before a token. */
interface Gap {
  readonly lineBreaks: number;
  /** What follows the last line break. The start of a very long stretch is replaced by its hash. */
  readonly blanks: string;
  /** The true length of `blanks`. */
  readonly width: number;
}

/** Moves the reader to the next token, and returns the gap before it. Returns undefined if no token is left. */
function nextGap(reader: TokenReader): Gap | undefined {
  // The last token may have come in pieces.
  while (reader.isCut) reader.next(true);
  let lineBreaks = 0;
  let blanks = "";
  let width = 0;
  for (let piece = reader.next(true); piece !== ""; piece = reader.next(true)) {
    if (!isSpace(piece.charCodeAt(0))) return { lineBreaks, blanks, width };
    let lineStart = 0;
    for (let at = piece.indexOf("\n"); at >= 0; at = piece.indexOf("\n", lineStart)) {
      lineBreaks++;
      lineStart = at + 1;
    }
    if (lineStart > 0) {
      blanks = "";
      width = 0;
    }
    blanks += piece.slice(lineStart);
    width += piece.length - lineStart;
    while (blanks.length > CHUNK_BYTES)
      blanks = createHash("sha256").update(blanks.slice(0, CHUNK_BYTES)).digest("hex") + blanks.slice(CHUNK_BYTES);
  }
  return undefined;
}

function describeBlanks({ blanks, width }: Gap): string {
  if (/^ +$/.test(blanks)) return count(width, "space");
  if (/^\t+$/.test(blanks)) return count(width, "tab");
  return width === blanks.length ? quote(blanks) : count(width, "blank");
}

function describeGap(gap: Gap): string {
  const parts = [gap.lineBreaks > 0 && count(gap.lineBreaks, "line break"), gap.width > 0 && describeBlanks(gap)];
  return parts.filter(Boolean).join(" and ") || "no space";
}

/** Marks the token at which the reader stands, with the blanks before it. */
function excerptAt({ file, start, offset, piece }: TokenReader, { width }: Gap): Excerpt {
  return excerptOf(file, start, offset - width, offset + Math.min(piece.length, TOKEN_BYTES_SHOWN), false);
}

/** The first difference in layout, if there is one, between two open files with equally many tokens. */
export function layoutDifference(outputFile: number, answerFile: number): Difference | undefined {
  const [output, answer] = [new TokenReader(outputFile, true), new TokenReader(answerFile, true)];
  for (;;) {
    const found = nextGap(output);
    const wanted = nextGap(answer);
    if (!found || !wanted) return undefined;
    if (found.lineBreaks === wanted.lineBreaks && found.blanks === wanted.blanks) continue;
    const [got, expected] = [excerptAt(output, found), excerptAt(answer, wanted)];
    const token = quote(output.piece.slice(0, TOKEN_BYTES_SHOWN));
    const message = `layout differs on line ${got.line}: expected ${describeGap(wanted)} before ${token}, got ${describeGap(found)}`;
    return { message, expected, got };
  }
}
