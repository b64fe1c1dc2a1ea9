// Converts between text and programs' bytes, which are held as strings of one character a byte. Escapes text for
// display.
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

/** Whether a file starts with the byte order mark of UTF-16, in which PowerShell and some editors save text. */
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

/** A name or a value, as a message shows it. On Windows, the backslashes of a path are not doubled. */
export function quoted(value: unknown): string {
  const text = JSON.stringify(value);
  return process.platform === "win32" ? text?.replace(/\\\\/g, "\\") : text;
}

/** Escapes text for HTML and XML. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** "1 move", "2 moves". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
