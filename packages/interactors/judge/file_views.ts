// The parts of a plain test's files that a replay shows: the start of each, or the lines around their first difference.
import { closeSync, fstatSync, openSync } from "node:fs";
import { fromBytes } from "../files/mod.ts";
import { bytesAt, MOST_BYTES_A_CHARACTER } from "./excerpt.ts";
import type { Difference, Excerpt, FileView, Game } from "./game.ts";
import { CUT_SIGN } from "./transcript.ts";

/** A view ends at whichever of these bounds it meets first, on each side of its marked line. */
const LINES_A_SIDE = 500;
const CHARACTERS_A_SIDE = 10_000;
/** The characters that are kept of a line. The marked line keeps this many on each side of its difference. */
const LINE_WIDTH = 400;
/** How much of a file is searched for lines on each side, so that a huge one costs no more than a small one. */
const SEARCHED_BYTES = 256 * 1024;
const WIDTH_IN_BYTES = MOST_BYTES_A_CHARACTER * (LINE_WIDTH + 1);

const withoutReturn = (bytes: string): string => bytes.replace(/\r$/, "");

function lineStart(bytes: string, isCut: boolean = false): string {
  const characters = [...fromBytes(bytes.slice(0, WIDTH_IN_BYTES))];
  return characters.slice(0, LINE_WIDTH).join("") + (isCut || characters.length > LINE_WIDTH ? CUT_SIGN : "");
}

function lineEnd(bytes: string): string {
  const characters = [...fromBytes(bytes.slice(-WIDTH_IN_BYTES))];
  return (characters.length > LINE_WIDTH ? CUT_SIGN : "") + characters.slice(-LINE_WIDTH).join("");
}

/** The first lines that fit one side of a view. With `isLastCut`, the last of them goes on in the file. */
function linesThatFit(lines: readonly string[], isLastCut: boolean = false): string[] {
  const kept: string[] = [];
  for (let size = 0; kept.length < Math.min(lines.length, LINES_A_SIDE) && size < CHARACTERS_A_SIDE; ) {
    const line = lineStart(withoutReturn(lines[kept.length]), isLastCut && kept.length === lines.length - 1);
    kept.push(line);
    size += line.length;
  }
  return kept;
}

/** The lines from an offset on, as bytes. `isCut` tells that the search ended inside the last one. */
function linesFrom(file: number, offset: number): { lines: string[]; isCut: boolean; hasMore: boolean } {
  const left = Math.max(0, fstatSync(file).size - offset);
  const lines = bytesAt(file, offset, Math.min(left, SEARCHED_BYTES)).split("\n");
  const hasMore = left > SEARCHED_BYTES;
  const endsLine = lines.at(-1) === "";
  return { lines: endsLine ? lines.slice(0, -1) : lines, isCut: hasMore && !endsLine, hasMore };
}

function viewFromStart(file: number): FileView {
  const { lines, isCut, hasMore } = linesFrom(file, 0);
  const kept = linesThatFit(lines, isCut);
  return { firstLine: 1, lines: kept, hasMore: hasMore || kept.length < lines.length };
}

/** `line` is the number of the line in which the differing bytes start. */
function viewAround(file: number, line: number, [from, to]: readonly [number, number]): FileView {
  const searchStart = Math.max(0, from - SEARCHED_BYTES);
  const bytesBefore = bytesAt(file, searchStart, from - searchStart).replace(/^\xef\xbb\xbf/, "");
  const [prefix, ...earlier] = bytesBefore.split("\n").reverse();
  // The search may have begun in the middle of the earliest line.
  const before = linesThatFit(searchStart > 0 ? earlier.slice(0, -1) : earlier).reverse();
  const { lines, isCut, hasMore } = linesFrom(file, from);
  const firstLine = line - before.length;
  if (prefix === "" && lines.length === 0) return { firstLine, lines: before, hasMore, mark: { line, from: 0, to: 0 } };

  const [rest = "", ...later] = lines;
  const [lead, remainder] = [lineEnd(prefix), lineStart(withoutReturn(rest))];
  const differing = lineStart(withoutReturn(rest).slice(0, to - from));
  const after = linesThatFit(later, isCut);
  return {
    firstLine,
    lines: [...before, lead + remainder, ...after],
    hasMore: hasMore || after.length < later.length,
    mark: { line, from: lead.length, to: lead.length + differing.length },
  };
}

function viewOf(path: string, difference?: Excerpt): FileView {
  const file = openSync(path, "r");
  try {
    return difference?.bytes ? viewAround(file, difference.line, difference.bytes) : viewFromStart(file);
  } finally {
    closeSync(file);
  }
}

/** Takes the paths of a test's files. An empty answer is left out, unless the output was compared with it. */
export function viewFiles(
  { input, output, answer }: Readonly<Record<"input" | "output" | "answer", string>>,
  difference: Difference | undefined,
): NonNullable<Game["fileViews"]> {
  const expected = viewOf(answer, difference?.expected);
  return {
    input: viewOf(input),
    output: viewOf(output, difference?.got),
    expected: difference || expected.lines.length > 0 ? expected : undefined,
  };
}
