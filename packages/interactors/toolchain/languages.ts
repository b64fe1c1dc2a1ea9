import { extname, join } from "node:path";
import { entriesOf, InputError, isFile, isFolder, readStart } from "../files/mod.ts";
import type { Language } from "./language.ts";
import { CSHARP, JAVA } from "./managed.ts";
import { C, CPP, GO, PASCAL, RUST } from "./native.ts";
import { JAVASCRIPT, PYTHON, TYPESCRIPT } from "./scripted.ts";

const MAX_FILES = 2000;

/** By Kattis's codes. A folder is in the first of them that it holds. */
export const LANGUAGES: ReadonlyMap<string, Language> = new Map(
  Object.entries({
    ...{ cpp: CPP, c: C, java: JAVA, csharp: CSHARP, rust: RUST, go: GO, pascal: PASCAL },
    ...{ python3: PYTHON, typescript: TYPESCRIPT, javascript: JAVASCRIPT },
  }),
);

/** The files of a program's folder, as sorted paths from it. Links are followed. */
export function filesIn(folder: string): string[] {
  const found: string[] = [];
  const folders = [""];
  for (const inner of folders) {
    for (const name of entriesOf(join(folder, inner))) {
      if (isFolder(join(folder, inner, name))) folders.push(join(inner, name));
      else if (isFile(join(folder, inner, name))) found.push(join(inner, name));
    }
    if (found.length + folders.length > MAX_FILES) {
      throw new InputError(`${JSON.stringify(folder)} has over ${MAX_FILES} files, too many for one program`);
    }
  }
  return found.sort();
}

export function languageByEnding(path: string): string | undefined {
  // ".C" is C++, but ".CPP" is too.
  for (const ending of [extname(path), extname(path).toLowerCase()]) {
    for (const [code, { extensions }] of LANGUAGES) if (extensions.includes(ending)) return code;
  }
  return undefined;
}

export function isSource(path: string): boolean {
  return languageByEnding(path) !== undefined;
}

/** The Kattis code of a source or a folder of them; undefined if Pursuit does not know the language. */
export function languageOf(path: string): string | undefined {
  if (isFolder(path)) {
    const found = filesIn(path).map((name) => languageOf(join(path, name)));
    const first = [...LANGUAGES.keys()].find((code) => found.includes(code));
    return found.includes("python2") && (first ?? "python3") === "python3" ? "python2" : first;
  }
  const code = languageByEnding(path);
  const isOld = code === "python3" && isFile(path) && /^#!.*(python2|pypy2)/.test(readStart(path, 200).toString());
  return isOld || extname(path) === ".py2" ? "python2" : code;
}
