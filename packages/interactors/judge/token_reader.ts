// Reads a file as tokens and the white space between them, in memory that does not grow with the file.
import { readSync } from "node:fs";
import { bytesAt } from "./excerpt.ts";

export const CHUNK = 65536;
/** The byte order mark of UTF-8, one character a byte. */
export const MARK = "\xef\xbb\xbf";

export const isSpace = (code: number): boolean => code === 32 || (code >= 9 && code <= 13);

/** Steps back to where a character of UTF-8 begins. */
function boundary(bytes: string, at: number): number {
  let start = at;
  while (start > 0 && start > at - 3 && (bytes.charCodeAt(start) & 0xc0) === 0x80) start--;
  return start;
}

/** Reads runs of white space and of other bytes. A run longer than CHUNK comes in pieces of about that length. */
export class Runs {
  /** Where the text begins in the file. */
  readonly start: number;
  /** The last run or piece, and its offset. At the end it is "", right after the one before it. */
  run = "";
  offset: number;
  /** The last run was cut, and goes on in the next. */
  cut = false;
  /** Small enough that its text dies young, and large enough to hold a whole piece. */
  private readonly buffer = Buffer.allocUnsafe(CHUNK + CHUNK / 2);
  private text = "";
  private at = 0;
  /** Of the end of `text` in the file. */
  private position: number;
  private ended = false;

  constructor(
    readonly file: number,
    skipsMark: boolean,
  ) {
    this.start = skipsMark && bytesAt(file, 0, MARK.length) === MARK ? MARK.length : 0;
    this.position = this.start;
    this.offset = this.start;
  }

  next(withSpaces: boolean): string {
    for (;;) {
      if (this.text.length - this.at <= CHUNK && !this.ended) this.fill();
      const { text, at: from } = this;
      const space = isSpace(text.charCodeAt(from));
      const end = Math.min(text.length, from + CHUNK);
      let at = from;
      while (at < end && isSpace(text.charCodeAt(at)) === space) at++;
      this.cut = at - from === CHUNK && at < text.length && isSpace(text.charCodeAt(at)) === space;
      this.at = this.cut ? boundary(text, at) : at;
      if (space && !withSpaces) continue;
      this.offset = at === from ? this.offset + this.run.length : this.position - text.length + from;
      this.run = text.slice(from, this.at);
      return this.run;
    }
  }

  private fill(): void {
    const { buffer } = this;
    const held = buffer.write(this.text.slice(this.at), "latin1");
    const length = readSync(this.file, buffer, held, buffer.length - held, this.position);
    this.position += length;
    this.ended = length === 0;
    this.text = buffer.toString("latin1", 0, held + length);
    this.at = 0;
  }
}
