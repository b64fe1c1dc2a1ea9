// Reads a file as tokens and the white space between them, in memory that does not grow with the file.
import { readSync } from "node:fs";
import { bytesAt, MOST_BYTES_A_CHARACTER } from "./excerpt.ts";

export const CHUNK_BYTES = 65536;
/** The byte order mark of UTF-8, with one character for each byte. */
export const BYTE_ORDER_MARK = "\xef\xbb\xbf";

/** Whether a character code is a space, or lies from tab to carriage return, as for C's `isspace`. */
export const isSpace = (code: number): boolean => code === 32 || (code >= 9 && code <= 13);

/** Every byte of a UTF-8 character but the first has the form 10xxxxxx. */
const isContinuationByte = (code: number): boolean => (code & 0b1100_0000) === 0b1000_0000;

/** Steps back to the first byte of a UTF-8 character. */
function characterStart(bytes: string, at: number): number {
  const earliest = Math.max(0, at - (MOST_BYTES_A_CHARACTER - 1));
  let start = at;
  while (start > earliest && isContinuationByte(bytes.charCodeAt(start))) start--;
  return start;
}

/** Reads a file piece by piece. A piece is a token or a gap of white space, or about CHUNK_BYTES of a longer one. */
export class TokenReader {
  /** The offset at which the text begins, after any byte order mark that was skipped. */
  readonly start: number;
  /** The piece that was read last, and its offset. At the end of the file it is "", right after the piece before it. */
  piece = "";
  offset: number;
  /** The token or gap goes on in the next piece. */
  isCut = false;
  /** The buffer holds a whole piece, yet its text is small enough for V8 to collect it cheaply. */
  private readonly buffer = Buffer.allocUnsafe(CHUNK_BYTES + CHUNK_BYTES / 2);
  private text = "";
  private at = 0;
  /** The offset in the file at which `text` ends. */
  private position: number;
  private ended = false;

  constructor(
    readonly file: number,
    skipsMark: boolean,
  ) {
    this.start = skipsMark && bytesAt(file, 0, BYTE_ORDER_MARK.length) === BYTE_ORDER_MARK ? BYTE_ORDER_MARK.length : 0;
    this.position = this.start;
    this.offset = this.start;
  }

  /** Moves to the next piece and returns it. Without `withSpaces`, gaps are skipped. */
  next(withSpaces: boolean): string {
    for (;;) {
      if (this.text.length - this.at <= CHUNK_BYTES && !this.ended) this.fill();
      const { text, at: from } = this;
      const isGap = isSpace(text.charCodeAt(from));
      const end = Math.min(text.length, from + CHUNK_BYTES);
      let at = from;
      while (at < end && isSpace(text.charCodeAt(at)) === isGap) at++;
      this.isCut = at - from === CHUNK_BYTES && at < text.length && isSpace(text.charCodeAt(at)) === isGap;
      this.at = this.isCut ? characterStart(text, at) : at;
      if (isGap && !withSpaces) continue;
      this.offset = at === from ? this.offset + this.piece.length : this.position - text.length + from;
      this.piece = text.slice(from, this.at);
      return this.piece;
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
