// C and C++ programs on Windows, compilers among them, get their arguments in the system's code page. A path with other
// letters reaches them as question marks. So such paths are passed by their short "8.3" names, which are ASCII.
import { basename, dirname, join } from "node:path";
import { windows } from "./windows_api.ts";

/** The longest path that Windows allows, in UTF-16 units. */
const MAX_PATH_UNITS = 32_768;
const UNIT_BYTES = 2;

/** These runtimes read their arguments as Unicode, and their messages should show the real paths. */
const READS_UNICODE = /(^|[\\/])(node|py|python|pypy)[\d.]*\.exe$/i;

/** A full path at the end of a word, which may start with an option, as "-IC:\lib" does. */
const PATH_IN_WORD = /[a-z]:\\.*$/i;

export function isAscii(text: string): boolean {
  return /^\p{ASCII}*$/u.test(text);
}

/** The same path in ASCII. A part stays as it is if it does not exist yet, or if its drive keeps no short names. */
export function asciiPath(path: string): string {
  if (isAscii(path) || dirname(path) === path) return path;
  const folder = asciiPath(dirname(path));
  if (isAscii(basename(path))) return join(folder, basename(path), path.endsWith("\\") ? "\\" : "");
  const short = Buffer.alloc(MAX_PATH_UNITS * UNIT_BYTES);
  const units = windows().GetShortPathNameW(path, short, MAX_PATH_UNITS);
  return join(folder, basename(units === 0 ? path : short.toString("utf16le", 0, units * UNIT_BYTES)));
}

export function withAsciiPaths(command: readonly string[]): readonly string[] {
  return READS_UNICODE.test(command[0]) ? command : command.map((word) => word.replace(PATH_IN_WORD, asciiPath));
}
