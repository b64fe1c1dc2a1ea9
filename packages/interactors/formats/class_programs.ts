// Tells which of a student's files are programs, which are parts of one, and which are neither.
import { statSync } from "node:fs";
import { basename, dirname, extname, join, relative } from "node:path";
import { decodeText, holds, readStart } from "../files/mod.ts";
import { type BuildSettings, isSource, LANGUAGES, languageByEnding } from "../toolchain/mod.ts";
import type { Handed } from "./class_folder.ts";
import { copyNumberOf, keyOf, stemOf, titleOf } from "./class_names.ts";

export interface Submission {
  readonly entry: Handed;
  /** The entry, and the files that go with it. */
  readonly files: readonly Handed[];
  /** Their paths by the names that the program knows them by, the entry first. */
  readonly layout: ReadonlyMap<string, string>;
  /** The names of those that the toolchain must be told of. */
  readonly linked: readonly string[];
  /** It looks like a whole program, and not like a library. */
  readonly starts: boolean;
  /** Another program uses it. */
  readonly isPart: boolean;
}

/** A file that is no program. Work may still be hidden in it: surely, or only if the student has no other. */
export interface Spare {
  readonly file: Handed;
  readonly reason: string;
  readonly holdsWork?: "likely" | "perhaps";
}

const MAX_SOURCE_MB = 16;

/** Any other file may be somebody's program, in a language that we lack. */
const NO_PROGRAMS: readonly (readonly [RegExp, string, Spare["holdsWork"]?])[] = [
  [/\.(h|hh|hpp|hxx|inc)$/i, "it is a header that no program includes", "perhaps"],
  [/\.(o|obj|class|pyc|exe|dll|pdb|jar|ppu)$/i, "it is a compiled file", "perhaps"],
  [/\.(rar|7z|tar|gz|tgz|xz|bz2)$/i, "it is an archive, and only zips are opened", "likely"],
  [/(^|\/)(onlinetext|text|link)\.html$/i, "it is online text, and only files are run", "likely"],
  [/(^|\/)(makefile|license|readme|cmakelists|requirements)(\.txt)?$/i, "it is no program"],
  [/\.ipynb$/i, "it is a notebook, and only sources are run", "likely"],
  [/\.(md|pdf|docx?|odt|rtf|html?|txt|png|jpe?g|gif|pptx?|xlsx?|tex)$/i, "it is a document", "perhaps"],
  [
    /\.(csv|jsonl?|xml|ya?ml|toml|log|bak|iml|sln|\w+proj|filters|user|cbp|layout|depend|interaction|in|ans|out|dat)$/i,
    "it is no program",
  ],
];

const COMMENTS = /\/\/.*|\/\*[\s\S]*?(\*\/|$)/g;
/** A type anywhere, or a function or a variable at the start of a line. */
const DEFINITION =
  /\b(?:class|interface|enum|record|object|type)\s+([A-Z]\w*)|^(?!extern|import)\w[^\n;(){}=]{0,200}?\b(\w+)\s*(?:\([^;{}]{0,400}\{|[=[])/gm;
/** C and C++ can use only what they declare. */
const DECLARATION =
  /\bextern\b[^;(]{0,200}?(\w+)\s*[;[]|(?:^|[;{}])[ \t]*(?!return|else)\w[\w \t:<>,*&]{0,200}?[\s*&](\w+)\s*\([^;{}]{0,400}\)[\w\s]{0,20};/gm;

interface Source {
  readonly file: Handed;
  readonly code: string;
  /** It has a `main`, or in a language without one it prints something. */
  readonly starts: boolean;
  /** The names that it may be taking from other files. */
  readonly words: ReadonlySet<string>;
  readonly defines: readonly string[];
  /** The files that it includes or imports at any depth, by the names that it gives them. */
  readonly reach: ReadonlyMap<string, Handed>;
}

const textOf = ({ path }: Handed): string => decodeText(readStart(path, 1 << 22));

/** As compilers take it. ".C" is C++, and ".c" is not. */
function cleanName({ name }: Handed): string {
  const typed = isSource(name) ? name.replace(/\.txt$/i, "") : name;
  return isSource(name) ? typed.replace(/\.\w{2,}$/, (ending) => ending.toLowerCase()) : typed;
}

/** Equal for the versions of a file. */
const familyOf = (name: string): string => join("/", dirname(name), titleOf(name) + extname(name)).toLowerCase();

/** Sorts the later first, and is 0 if nothing tells. */
export function byLateness(one: readonly Handed[], other: readonly Handed[]): number {
  const latest = (files: readonly Handed[]): number => Math.max(...files.map(({ order }) => order));
  return Math.trunc(latest(other) - latest(one)) || copyNumberOf(other[0].name) - copyNumberOf(one[0].name);
}

export function areVersions({ entry: one }: Submission, { entry: other }: Submission): boolean {
  return (
    dirname(one.name) === dirname(other.name) && titleOf(one.name).toLowerCase() === titleOf(other.name).toLowerCase()
  );
}

/** Finds the latest version of a file that a source names, in any letter case as on Windows. */
function finderAmong(files: readonly Handed[]): (name: string) => Handed | undefined {
  const found = new Map<string, Handed[]>();
  const add = (key: string, file: Handed): unknown => found.get(key)?.push(file) ?? found.set(key, [file]);
  for (const file of files.toSorted((one, other) => byLateness([one], [other]))) {
    const spellings = [cleanName(file), join(dirname(file.name), basename(file.shown))];
    for (const name of spellings) add(join("/", name).toLowerCase(), file);
    // Only a number makes a version of a part: "tree_old.h" is not for those who ask for "tree.h".
    if (copyNumberOf(file.name) > 0) add(familyOf(cleanName(file)), file);
  }
  // A project's settings may name a folder of headers, as "include" beside "src".
  const headers = files.filter(({ name }) => /\.h(pp)?$/i.test(name));
  const nearest = (name: string): Handed | undefined =>
    headers
      .filter((file) => basename(file.name) === basename(name))
      .map((file) => ({ file, steps: relative(dirname(name), join("/", file.name)).split("/").length }))
      .sort((one, other) => one.steps - other.steps)[0]?.file;
  return (name) => found.get(name.normalize().toLowerCase())?.[0] ?? nearest(name);
}

function sourceOf(file: Handed, find: (name: string) => Handed | undefined): Source[] {
  const code = languageByEnding(file.name);
  if (code === undefined) return [];
  const { main, mentions } = LANGUAGES.get(code) ?? {};
  const reach = new Map([[cleanName(file), file]]);
  for (const [name, one] of reach) {
    for (const named of mentions?.(textOf(one), join("/", name), []) ?? []) {
      const found = find(named);
      if (found && found !== file) reach.set(named.slice(1), found);
    }
  }
  const text = [...new Set(reach.values())].map((one) => (main ? textOf(one).replace(COMMENTS, "") : textOf(one)));
  const starts = (main ?? /print|stdout|write|console\.log/i).test(text[0]);
  const namesIn = (part: string, pattern: RegExp): string[] =>
    [...part.matchAll(pattern)].map(([, one, other]) => one ?? other);
  const words = new Set(namesIn(text.join("\n"), ["c", "cpp"].includes(code) ? DECLARATION : /(\w+)/g));
  return [{ file, code, starts, words, defines: namesIn(text[0], DEFINITION), reach }];
}

/** Whether a program, as found so far, needs a source that it does not include or import. */
function needs(program: readonly Source[], part: Source): boolean {
  const [{ code }] = program;
  const uses = (name: string): boolean => program.some(({ words }) => words.has(name));
  const isDefined = (name: string): boolean => program.some(({ defines }) => defines.includes(name));
  const has = (file: Handed): boolean => program.some(({ reach }) => [...reach.values()].includes(file));
  if (part.code !== code || has(part.file)) return false;
  // A script may find its modules by a search path of its own.
  if (!LANGUAGES.get(code)?.main) return !part.starts && uses(stemOf(part.file.name)) && uses("path");
  // Only Java lets two classes have a `main`.
  if (part.starts) return code === "java" && part.defines.some(uses) && !part.defines.some(isDefined);
  if (part.defines.length > 0 && part.defines.every(isDefined)) return false;
  const isItsHeader = (file: Handed): boolean =>
    !isSource(file.name) && keyOf(titleOf(file.name)) === keyOf(titleOf(part.file.name));
  return (
    part.defines.some((name) => uses(name) && !isDefined(name)) ||
    [...part.reach.values()].filter(isItsHeader).some(has)
  );
}

function submissionOf(entry: Source, sources: readonly Source[]): Omit<Submission, "isPart"> {
  const isElsewhere = (part: Source): boolean =>
    !holds(dirname(part.file.name), entry.file.name) &&
    sources.some(({ starts, file }) => starts && dirname(file.name) === dirname(part.file.name));
  const candidates = sources.filter((part) => !isElsewhere(part));
  const program = [entry];
  for (const _ of program) program.push(...candidates.filter((part) => needs(program, part)).slice(0, 1));
  const laid = new Map(program.flatMap(({ reach }) => [...reach]));
  const isScript = !LANGUAGES.get(entry.code)?.main;
  // A script's own library may have a standard module's name.
  const libraries = sources
    .filter(({ starts, code }) => !starts && code === "python3" && isScript)
    .map(({ file }) => file);
  return {
    entry: entry.file,
    files: [...new Set(laid.values())],
    layout: new Map([...laid].map(([name, { path }]) => [name, path])),
    linked: isScript
      ? [...laid].flatMap(([name, file]) => (file !== entry.file && libraries.includes(file) ? [name] : []))
      : program.slice(1).map(({ file }) => cleanName(file)),
    starts: entry.starts,
  };
}

/** What a build must be told, unless the entry's path says it all. */
export function treeFor({ layout, linked }: Submission): BuildSettings["tree"] {
  const [[entry, entryPath], ...parts] = layout;
  const isThere = ([name, path]: [string, string]): boolean =>
    join(dirname(entryPath), relative(dirname(entry), name)) === path;
  const isInPlace = isSource(entry) === isSource(entryPath) && parts.every(isThere);
  if (isInPlace && linked.length === 0) return undefined;
  const told = parts.filter(([name]) => (isInPlace ? linked.includes(name) : holds(dirname(entry), name)));
  const named = told.map(([name, path]) => [relative(dirname(entry), name), path]);
  return Object.fromEntries([[basename(isInPlace ? entryPath : entry), entryPath], ...named]);
}

function spareOf(file: Handed, takesText: boolean, hasSources: boolean): Spare | undefined {
  const { flaw, name, path } = file;
  if (flaw) return { file, reason: flaw.reason, holdsWork: flaw.mayHoldWork ? "likely" : undefined };
  const [, reason, holdsWork] = NO_PROGRAMS.find(([names]) => names.test(name)) ?? [];
  const isAnswer = takesText && /\.txt$/i.test(name) && holdsWork !== undefined;
  if ((isSource(name) || isAnswer) && statSync(path).size > MAX_SOURCE_MB << 20)
    return { file, reason: `it is larger than ${MAX_SOURCE_MB} MB`, holdsWork: "likely" };
  if (isSource(name) || isAnswer) return undefined;
  if (hasSources && readStart(path, 4).toString("latin1") === "\x7fELF")
    return { file, reason: "it is a compiled file" };
  return reason === undefined ? undefined : { file, reason, holdsWork };
}

/** Every file is in a program or among the spares. `takesText` makes a text a program, as an answer is. */
export function programsOf(files: readonly Handed[], takesText: boolean): { programs: Submission[]; spares: Spare[] } {
  const hasSources = files.some(({ name }) => isSource(name));
  const spares = files.flatMap((file) => spareOf(file, takesText, hasSources) ?? []);
  const usable = files.filter((file) => !spares.some((spare) => spare.file === file));
  const find = finderAmong(files.filter(({ flaw }) => !flaw));
  const sources = usable.toSorted((one, other) => byLateness([one], [other])).flatMap((file) => sourceOf(file, find));
  const whole = sources.filter(({ starts }) => starts).map((source) => submissionOf(source, sources));
  const isUsed = (file: Handed): boolean => whole.some((one) => one.entry !== file && one.files.includes(file));
  const programs = usable.flatMap((file): Submission[] => {
    const source = sources.find((one) => one.file === file);
    if (!source?.starts && isUsed(file)) return [];
    const alone = { entry: file, files: [file], layout: new Map([[file.name, file.path]]), linked: [], starts: true };
    const found = whole.find(({ entry }) => entry === file) ?? (source ? submissionOf(source, [source]) : alone);
    return [{ ...found, isPart: isUsed(file) }];
  });
  return { programs, spares: spares.filter(({ file }) => !isUsed(file)) };
}
