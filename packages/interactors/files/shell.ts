// Command lines as the user's shell reads them: a POSIX shell, or PowerShell on Windows.
import { join, split } from "shlex";

/** PowerShell passes such a word to a program as it is. */
const isPlain = (word: string): boolean => /^[\p{L}\p{N}_./\\:=+-][\p{L}\p{N}_./\\:=+@~-]*$/u.test(word);

/** PowerShell splits a word such as "-Dname.key" at its dot or colon, and may drop a bare "--". */
const CHANGED_BY_POWERSHELL = /^-.*[.:]|^--$/;

/** PowerShell takes typographic quotes for plain ones. Inside a quoted word, each is written twice. */
const SINGLE_QUOTES = /['\u2018-\u201b]/g;

/** One word of a Windows command line: quoted parts and other characters, up to the next white space. */
const WINDOWS_WORD = /(?:'[^']*'|"[^"]*"|\S)+/g;
const WINDOWS_QUOTING = /'((?:[^']|'')*)'|"([^"]*)"|['"]/g;

function quoteForPowerShell(word: string): string {
  return isPlain(word) && !CHANGED_BY_POWERSHELL.test(word) ? word : `'${word.replace(SINGLE_QUOTES, "$&$&")}'`;
}

/** Joins words into a line that can be pasted into the shell, and that `splitCommand` takes apart again. */
export function joinCommand(words: readonly string[], platform: string = process.platform): string {
  return platform === "win32" ? words.map(quoteForPowerShell).join(" ") : join([...words]);
}

/** Splits a line into words. On Windows, a backslash is a part of a path and no escape. Throws at an unclosed quote. */
export function splitCommand(line: string, platform: string = process.platform): string[] {
  if (platform !== "win32") return split(line);
  return (line.match(WINDOWS_WORD) ?? []).map((word) =>
    word.replace(WINDOWS_QUOTING, (_, singleQuoted?: string, doubleQuoted?: string) => {
      const text = singleQuoted?.replace(/(['\u2018-\u201b])\1/g, "$1") ?? doubleQuoted;
      if (text === undefined) throw new Error("a quote is not closed");
      return text;
    }),
  );
}
