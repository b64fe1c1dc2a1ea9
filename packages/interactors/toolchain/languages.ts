import { extname } from "node:path";
import { isFile, readStart } from "../files/mod.ts";
import { C, CPP } from "./c_family.ts";
import { MANIFEST } from "./cargo.ts";
import type { Language } from "./language.ts";
import { CSHARP, JAVA, KOTLIN } from "./managed.ts";
import { GO, PASCAL } from "./native.ts";
import { JAVASCRIPT, TYPESCRIPT } from "./node.ts";
import { PYTHON } from "./python.ts";
import { RUST } from "./rust.ts";
import { type Tree, treeOf } from "./tree.ts";

/** The languages by their Kattis codes. A folder with sources in several languages counts as the first of them here. */
export const LANGUAGES: ReadonlyMap<string, Language> = new Map([
  ["cpp", CPP],
  ["c", C],
  ["java", JAVA],
  ["kotlin", KOTLIN],
  ["csharp", CSHARP],
  ["rust", RUST],
  ["go", GO],
  ["pascal", PASCAL],
  ["python3", PYTHON],
  ["typescript", TYPESCRIPT],
  ["javascript", JAVASCRIPT],
]);

/** Enough of a file to hold its "#!" line. */
const SHEBANG_BYTES = 200;

/** The code of a file's language. A final ".txt" is ignored, because Notepad adds one to any name. */
export function languageByEnding(path: string): string | undefined {
  const typed = extname(path.replace(/\.txt$/i, ""));
  // The exact letter case is tried first, because ".C" is C++ while ".c" is C.
  for (const ending of [typed, typed.toLowerCase()]) {
    for (const [code, { extensions }] of LANGUAGES) if (extensions.includes(ending)) return code;
  }
  return undefined;
}

export function isSource(path: string): boolean {
  return languageByEnding(path) !== undefined;
}

export function languageOfTree(tree: Tree): string | undefined {
  if (tree.has(MANIFEST) && [...tree.keys()].some((name) => name.endsWith(".rs"))) return "rust";
  const found = [...tree].map(([name, path]) => {
    const code = languageByEnding(name);
    const isPython2 =
      code === "python3" && isFile(path) && /^#!.*(python2|pypy2)/.test(readStart(path, SHEBANG_BYTES).toString());
    return isPython2 || extname(name) === ".py2" ? "python2" : code;
  });
  const first = [...LANGUAGES.keys()].find((code) => found.includes(code));
  return found.includes("python2") && (first ?? "python3") === "python3" ? "python2" : first;
}

/** The Kattis code of a source or a folder of them; undefined if Pursuit does not know the language. */
export function languageOf(path: string): string | undefined {
  return languageOfTree(treeOf(path));
}
