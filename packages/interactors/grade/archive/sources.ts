// What a student's source says of the other files that it needs: its includes and imports, and the names that it uses.
import { parse } from "node:path";
import { basename, dirname, join, relative } from "node:path/posix";
import { decodeText, holds, readStart, withSlashes } from "../../files/mod.ts";
import { isSource, LANGUAGES, languageByEnding } from "../../toolchain/mod.ts";
import { keyOf, stemOf } from "./names.ts";
import type { SubmittedFile } from "./read_class.ts";

const BYTES_READ = 1 << 22;

const COMMENTS = /\/\/.*|\/\*[\s\S]*?(\*\/|$)/g;
/** A language without a `main` starts a program wherever it prints. */
const PRINTS = /print|stdout|write|console\.log/i;
/** A type anywhere, or a function or a variable at the start of a line. */
const DEFINITION =
  /\b(?:class|interface|enum|record|object|type)\s+([A-Z]\w*)|^(?!extern|import)\w[^\n;(){}=]{0,200}?\b(\w+)\s*(?:\([^;{}]{0,400}\{|[=[])/gm;
/** C and C++ can use only what they declare. */
const DECLARATION =
  /\bextern\b[^;(]{0,200}?(\w+)\s*[;[]|(?:^|[;{}])[ \t]*(?!return|else)\w[\w \t:<>,*&]{0,200}?[\s*&](\w+)\s*\([^;{}]{0,400}\)[\w\s]{0,20};/gm;

export interface Source {
  readonly file: SubmittedFile;
  /** Its Kattis language code. */
  readonly language: string;
  /** It has a `main`, or in a language without one it prints something. */
  readonly starts: boolean;
  /** The names that it and the files in `included` may be taking from other files. */
  readonly uses: ReadonlySet<string>;
  readonly defines: readonly string[];
  /** It and the files that it includes or imports at any depth, by the names that it gives them. */
  readonly included: ReadonlyMap<string, SubmittedFile>;
}

/** As compilers take it. ".C" is C++, and ".c" is not. */
export function buildName(name: string): string {
  return isSource(name) ? name.replace(/\.txt$/i, "").replace(/\.\w{2,}$/, (ending) => ending.toLowerCase()) : name;
}

export const latestFirst = (one: SubmittedFile, other: SubmittedFile): number =>
  (other.version?.number ?? 0) - (one.version?.number ?? 0);

/** A full path as an archive spells it on every system: with "/", and without a drive. */
function archivePath(path: string): string {
  return `/${withSlashes(path.slice(parse(path).root.length))}`;
}

/** Finds the latest version of a file that a source names, in any letter case as on Windows. */
function finderAmong(files: readonly SubmittedFile[]): (path: string) => SubmittedFile | undefined {
  const byPath = new Map<string, SubmittedFile>();
  for (const file of files.toSorted(latestFirst)) {
    const spellings = [file.name, file.version?.original ?? file.name, join(dirname(file.name), basename(file.shown))];
    for (const key of spellings.map((name) => join("/", buildName(name)).toLowerCase()))
      if (!byPath.has(key)) byPath.set(key, file);
  }
  // A project's settings may name a folder of headers, as "include" beside "src".
  const headers = files.filter(({ name }) => /\.h(pp)?$/i.test(name));
  const nearestHeader = (path: string): SubmittedFile | undefined =>
    headers
      .filter((file) => basename(file.name) === basename(path))
      .map((file) => ({ file, steps: relative(dirname(path), join("/", file.name)).split("/").length }))
      .sort((one, other) => one.steps - other.steps)[0]?.file;
  return (path) => byPath.get(path.normalize().toLowerCase()) ?? nearestHeader(path);
}

const namesIn = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, one, other]) => one ?? other);

/** Reads those of `wanted` that are in a known language. They may include or import any of `files`. */
export function readSources(wanted: readonly SubmittedFile[], files: readonly SubmittedFile[]): Source[] {
  const find = finderAmong(files);
  const scans = new Map<string, { mentions: string[]; starts: boolean; uses: string[]; defines: string[] }>();

  /** Many sources include one header, so each file is read once. */
  function scan(file: SubmittedFile, name: string, language: string): NonNullable<ReturnType<typeof scans.get>> {
    const key = JSON.stringify([file.path, name, language]);
    const known = scans.get(key);
    if (known) return known;
    const { main, mentions } = LANGUAGES.get(language) ?? {};
    const text = decodeText(readStart(file.path, BYTES_READ));
    const code = main ? text.replace(COMMENTS, "") : text;
    const found = {
      mentions: [...new Set(mentions?.(text, join("/", name), []).map(archivePath))],
      starts: (main ?? PRINTS).test(code),
      uses: [...new Set(namesIn(code, ["c", "cpp"].includes(language) ? DECLARATION : /(\w+)/g))],
      defines: main ? namesIn(code, DEFINITION) : [],
    };
    scans.set(key, found);
    return found;
  }

  return wanted.toSorted(latestFirst).flatMap((file): Source[] => {
    const language = languageByEnding(file.name);
    if (language === undefined) return [];
    const included = new Map([[buildName(file.name), file]]);
    const uses = new Set<string>();
    for (const [name, one] of included) {
      const facts = scan(one, name, language);
      for (const word of facts.uses) uses.add(word);
      for (const path of facts.mentions) {
        const found = find(path);
        if (found && found !== file) included.set(path.slice(1), found);
      }
    }
    const { starts, defines } = scan(file, buildName(file.name), language);
    return [{ file, language, starts, uses, defines, included }];
  });
}

/** Whether a program, as found so far, needs a source that it does not include or import. */
function needs(program: readonly Source[], part: Source): boolean {
  const [{ language }] = program;
  const isUsed = (name: string): boolean => program.some(({ uses }) => uses.has(name));
  const isDefined = (name: string): boolean => program.some(({ defines }) => defines.includes(name));
  const has = (file: SubmittedFile): boolean => program.some(({ included }) => [...included.values()].includes(file));
  const titleOf = ({ name, version }: SubmittedFile): string => stemOf(version?.original ?? name);
  if (part.language !== language || has(part.file)) return false;
  // A script may find its modules by a search path of its own.
  if (!LANGUAGES.get(language)?.main) return !part.starts && isUsed(stemOf(part.file.name)) && isUsed("path");
  // Only Java lets two classes have a `main`.
  if (part.starts) return language === "java" && part.defines.some(isUsed) && !part.defines.some(isDefined);
  if (part.defines.length > 0 && part.defines.every(isDefined)) return false;
  const isItsHeader = (file: SubmittedFile): boolean =>
    !isSource(file.name) && keyOf(titleOf(file)) === keyOf(titleOf(part.file));
  return (
    part.defines.some((name) => isUsed(name) && !isDefined(name)) ||
    [...part.included.values()].filter(isItsHeader).some(has)
  );
}

/** The entry, and the sources that must be linked with it. Of two that would do, the one with the shorter name is no draft. */
export function linkedWith(entry: Source, sources: readonly Source[]): Source[] {
  const foldersOfPrograms = new Set(sources.filter(({ starts }) => starts).map(({ file }) => dirname(file.name)));
  const isOfAnotherProgram = ({ file }: Source): boolean =>
    !holds(dirname(file.name), entry.file.name) && foldersOfPrograms.has(dirname(file.name));
  const lengthOf = ({ file }: Source): number => (file.version?.original ?? file.name).length;
  const candidates = sources
    .filter((part) => !isOfAnotherProgram(part))
    .sort((one, other) => lengthOf(one) - lengthOf(other));
  const program = [entry];
  for (;;) {
    const next = candidates.find((part) => needs(program, part));
    if (!next) return program;
    program.push(next);
  }
}
