// Tells which of a student's files are programs, which are parts of one, and which are neither.
import { statSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { holds, readStart } from "../../files/mod.ts";
import { type BuildSettings, isSource, LANGUAGES } from "../../toolchain/mod.ts";
import { type HoldsWork, isSurelyProgram, mayBeAnswer, whyNoProgram } from "./file_kinds.ts";
import type { SubmittedFile } from "./read_class.ts";
import { buildName, linkedWith, readSources, type Source } from "./sources.ts";

export interface Submission {
  readonly entry: SubmittedFile;
  /** The entry, and the files that go with it. */
  readonly files: readonly SubmittedFile[];
  /** Their paths by the names that the program knows them by, the entry first. */
  readonly paths: ReadonlyMap<string, string>;
  /** The names of those that the toolchain must be told of. */
  readonly linked: readonly string[];
  /** It looks like a whole program, and not like a library. */
  readonly starts: boolean;
  /** Another program uses it. */
  readonly isPart: boolean;
}

/** A file that is in no program. */
export interface OtherFile {
  readonly file: SubmittedFile;
  readonly reason: string;
  readonly holdsWork: HoldsWork;
}

const MAX_SOURCE_MB = 16;
/** A student with more has handed in a library, and reading all of it would hold up the class. */
const MOST_READ = { files: 100, bytes: 32 << 20 };

function submissionOf(entry: Source, sources: readonly Source[]): Omit<Submission, "isPart"> {
  const program = linkedWith(entry, sources);
  const byName = new Map(program.flatMap(({ included }) => [...included]));
  // A script's own library may have a standard module's name.
  const isLibrary = (file: SubmittedFile): boolean =>
    sources.some((source) => source.file === file && !source.starts && source.language === "python3");
  const modules = [...byName].flatMap(([name, file]) => (file !== entry.file && isLibrary(file) ? [name] : []));
  return {
    entry: entry.file,
    files: [...new Set(byName.values())],
    paths: new Map([...byName].map(([name, { path }]) => [name, path])),
    linked: LANGUAGES.get(entry.language)?.main ? program.slice(1).map(({ file }) => buildName(file.name)) : modules,
    starts: entry.starts,
  };
}

/** What a build must be told, unless the entry's path says it all. */
export function treeFor({ paths, linked }: Pick<Submission, "paths" | "linked">): BuildSettings["tree"] {
  const [[entry, entryPath], ...parts] = paths;
  const isThere = ([name, path]: [string, string]): boolean =>
    join(dirname(entryPath), relative(dirname(entry), name)) === path;
  const isInPlace = isSource(entry) === isSource(entryPath) && parts.every(isThere);
  if (isInPlace && linked.length === 0) return undefined;
  const told = parts.filter(([name]) => (isInPlace ? linked.includes(name) : holds(dirname(entry), name)));
  const named = told.map(([name, path]) => [relative(dirname(entry), name), path]);
  return Object.fromEntries([[basename(isInPlace ? entryPath : entry), entryPath], ...named]);
}

function whyNotRun(file: SubmittedFile, takesText: boolean, hasSources: boolean): Omit<OtherFile, "file"> | undefined {
  const { flaw, name, path } = file;
  if (flaw) return flaw;
  if (isSurelyProgram(name) || (takesText && mayBeAnswer(name))) {
    const isHuge = statSync(path).size > MAX_SOURCE_MB << 20;
    return isHuge ? { reason: `it is larger than ${MAX_SOURCE_MB} MB`, holdsWork: "likely" } : undefined;
  }
  const known = whyNoProgram(name);
  if (known) return known;
  const start = readStart(path, 4).toString("latin1");
  if (start === "\x7fELF") return hasSources ? { reason: "it is a compiled file", holdsWork: "no" } : undefined;
  return start.startsWith("#!")
    ? undefined
    : { reason: "it is not executable or in a known language", holdsWork: "perhaps" };
}

/** As many files as are worth reading: first those that `isWanted` picks, then those nearest to the student's folder. */
function withinBudget(files: readonly SubmittedFile[], isWanted: (file: SubmittedFile) => boolean): SubmittedFile[] {
  const rankOf = (file: SubmittedFile): number => file.name.split("/").length + (isWanted(file) ? 0 : files.length);
  const ranked = files.map((file) => ({ file, rank: rankOf(file) })).sort((one, other) => one.rank - other.rank);
  let bytes = 0;
  const kept = ranked.slice(0, MOST_READ.files).filter(({ file }) => {
    bytes += statSync(file.path).size;
    return bytes <= MOST_READ.bytes;
  });
  const isKept = new Set(kept.map(({ file }) => file));
  return files.filter((file) => isKept.has(file));
}

export interface ProgramOptions {
  /** A text counts as a program, as an output-only problem's answer does. */
  readonly takesText: boolean;
  /** Bounds the work on one student's files. Those that it picks are the last to be left unread. */
  isWanted?(file: SubmittedFile): boolean;
}

/** Every file is in a program or among the others. */
export function programsOf(
  files: readonly SubmittedFile[],
  { takesText, isWanted }: ProgramOptions,
): { programs: Submission[]; others: OtherFile[] } {
  const hasSources = files.some(({ name }) => isSource(name));
  const reasons = new Map(files.map((file) => [file, whyNotRun(file, takesText, hasSources)]));
  const runnable = files.filter((file) => !reasons.get(file));
  const read = isWanted ? withinBudget(runnable, isWanted) : runnable;
  const unread = isWanted ? runnable.filter((file) => !read.includes(file)) : [];
  for (const file of unread) reasons.set(file, { reason: "it is one of too many sources", holdsWork: "likely" });

  const includable = [
    ...read,
    ...files.filter((file) => !file.flaw && !isSurelyProgram(file.name) && reasons.get(file)),
  ];
  const sources = readSources(read, includable);
  const whole = sources.filter(({ starts }) => starts).map((source) => submissionOf(source, sources));
  const parts = new Set(whole.flatMap(({ entry, files: own }) => own.filter((file) => file !== entry)));
  const programs = read.flatMap((file): Submission[] => {
    const source = sources.find((one) => one.file === file);
    if (!source?.starts && parts.has(file)) return [];
    const alone = { entry: file, files: [file], paths: new Map([[file.name, file.path]]), linked: [], starts: true };
    const found = whole.find(({ entry }) => entry === file) ?? (source ? submissionOf(source, [source]) : alone);
    return [{ ...found, isPart: parts.has(file) }];
  });
  const others = [...reasons].flatMap(([file, why]) => (why && !parts.has(file) ? [{ file, ...why }] : []));
  return { programs, others };
}
