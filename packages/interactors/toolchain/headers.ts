// Makes one file of a C or C++ source and its own headers. Every #if stays, for the judge's compiler to decide.
import { realpathSync } from "node:fs";
import { delimiter, dirname, resolve } from "node:path";
import { isFile, readSourceBytes } from "../files/mod.ts";
import { splitWords } from "./tools.ts";

/**
 * Matches a directive or a `__has_include`. It also matches comments and literals, so that their insides are skipped.
 */
const PIECE =
  /^[ \t]*#[ \t]*(?:include[ \t]*("[^"\n]+"|<[^>\n]+>)|(if|endif|pragma[ \t]+once))|\/\/(?:\\\r?\n|.)*|\/\*[\s\S]*?\*\/|R"([^(\s"]*)\([\s\S]*?\)\3"|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|\b__has_include\s*\(\s*("[^"\n]+"|<[^>\n]+>)\s*\)/gm;

/** An include guard around a whole file. */
const GUARD = /^\s*#\s*(?:ifndef\s+|if\s+!\s*defined\s*\(?\s*)(\w+)[\s)]*#\s*define\s+\1\b[\s\S]*#\s*endif\s*$/;

/** The folders of the user's libraries, from the environment variables that a compiler would get. */
function libraryFolders(): string[] {
  const { CPATH, C_INCLUDE_PATH, CPLUS_INCLUDE_PATH, CC, CXX, CFLAGS, CXXFLAGS, PURSUIT_CC, PURSUIT_CXX } = process.env;
  const flags = splitWords([CC, CXX, CFLAGS, CXXFLAGS, PURSUIT_CC, PURSUIT_CXX].join(" "));
  const flagged = flags.flatMap((flag, index) => {
    const folder = /^-(?:I|iquote|isystem)(.*)/.exec(flag)?.[1];
    return folder === undefined ? [] : [folder || flags[index + 1]];
  });
  const listed = [CPATH, C_INCLUDE_PATH, CPLUS_INCLUDE_PATH].join(delimiter).split(delimiter);
  return [...flagged, ...listed].filter((folder) => folder && !folder.startsWith("/usr/include"));
}

/**
 * Replaces each `#include` of a user's header by its text. `edit` changes each file before its includes are followed.
 */
export function inlineHeaders(
  entry: string,
  libraries: readonly string[] = libraryFolders(),
  edit = (source: string): string => source,
): { bytes: Buffer; inputs: string[] } {
  const inputs: string[] = [];
  /** The once-only headers that are sure to have been read, and need no second copy. */
  const alreadyRead = new Set<string>();
  /** The headers whose "#pragma once" had to become a guard. */
  const repeated = new Set<string>();
  /** The headers that the bundle will hold, and that a judge's `__has_include` would not find. */
  let inlined: string[] = [];

  function find(spelled: string, from: string): string | undefined {
    const name = Buffer.from(spelled.slice(1, -1), "latin1").toString();
    const folders = spelled[0] === '"' ? [dirname(from), dirname(entry), ...libraries] : libraries;
    const header = folders.map((folder) => resolve(folder, name)).find(isFile);
    return header && realpathSync(header);
  }

  function expand(path: string, includers: readonly string[], underIf: boolean): string {
    if (alreadyRead.has(path) || includers.includes(path)) return "";
    if (!inputs.includes(path)) inputs.push(path);
    const source = edit(readSourceBytes(path));
    const code = source.replace(PIECE, (piece) => (piece[0] === "/" ? "" : piece));
    const hasPragma = /^[ \t]*#[ \t]*pragma[ \t]+once/m.test(code);
    const hasGuard = GUARD.test(code);
    let depth = hasGuard ? -1 : 0;
    const text = source.replace(PIECE, (piece, included?: string, directive?: string, _?: string, asked?: string) => {
      if (asked) return inlined.includes(find(asked, path) ?? "") ? "1" : piece;
      if (directive === "if") depth++;
      if (directive === "endif") depth--;
      if (included === undefined) return directive?.startsWith("pragma") ? "" : piece;
      const header = find(included, path);
      return header === undefined ? piece : expand(header, [...includers, path], underIf || depth > 0);
    });
    if (!underIf && (hasPragma || hasGuard)) alreadyRead.add(path);
    const ended = text.endsWith("\n") ? text : `${text}\n`;
    const guard = `INCLUDED_HEADER_${inputs.indexOf(path)}`;
    const mayRepeat = hasPragma && !hasGuard && (underIf || repeated.has(path));
    if (mayRepeat) repeated.add(path);
    return mayRepeat ? `#ifndef ${guard}\n#define ${guard}\n${ended}#endif\n` : ended;
  }

  // `__has_include` may name a header before it is included, so the first pass only collects the headers.
  expand(resolve(entry), [], false);
  inlined = inputs;
  alreadyRead.clear();
  repeated.clear();
  return { bytes: Buffer.from(expand(resolve(entry), [], false), "latin1"), inputs };
}
