// Programs speak bytes, held as strings of one character a byte. People read text, which must stay text.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

const BEYOND_ASCII = /[\u0080-\uffff]/;

export function toBytes(text: string): string {
  return BEYOND_ASCII.test(text) ? Buffer.from(text).toString("latin1") : text;
}

export function fromBytes(bytes: string): string {
  return BEYOND_ASCII.test(bytes) ? Buffer.from(bytes, "latin1").toString() : bytes;
}

/** Decodes UTF-8, or what a byte order mark names. */
export function decodeText(bytes: Buffer): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes);
}

/** As Windows' shell and editors may save a file. */
export function isUtf16(start: Buffer): boolean {
  return (getBOMEncoding(start) ?? "utf-8") !== "utf-8";
}

/** Escapes what a terminal would obey or hide. Newlines stay. */
export function printable(text: string): string {
  if (!/[^ -~\n]/.test(text)) return text;
  return text.replace(/(?![ \n])[\p{C}\p{Z}]/gu, (character) => {
    const hex = (character.codePointAt(0) ?? 0).toString(16).padStart(2, "0");
    return { "\t": "\\t", "\r": "\\r" }[character] ?? (hex.length === 2 ? `\\x${hex}` : `\\u{${hex}}`);
  });
}

/** A name or a value, as a message shows it. */
export function quoted(value: unknown): string {
  return JSON.stringify(value);
}

/** For HTML and XML. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** "1 move", "2 moves". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
