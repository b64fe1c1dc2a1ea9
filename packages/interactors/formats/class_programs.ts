// Tells which of a student's files are programs, which are parts of one, and which are neither.
import { basename, dirname, extname, join, relative } from "node:path";
import { holds, readStart, textOf } from "../files/mod.ts";
import { type BuildSettings, LANGUAGES, languageByEnding } from "../toolchain/mod.ts";
import type { Handed, LeftOut, Owner } from "./class_folder.ts";

export interface Submission {
  readonly entry: Handed;
  /** The entry, and the files that go with it. */
  readonly files: readonly Handed[];
  /** It looks like a whole program, and not like a library. */
  readonly starts: boolean;
  readonly tree?: BuildSettings["tree"];
}

/** Any other file may be somebody's program, in a language that we lack. */
const NO_PROGRAMS: readonly (readonly [RegExp, string])[] = [
  [/\.(h|hh|hpp|hxx|inc)$/i, "it is a header that no program includes"],
  [/\.(o|obj|class|pyc|exe|dll|pdb|jar|ppu)$/i, "it is a compiled file"],
  [/\.(rar|7z|tar|gz|tgz|xz|bz2)$/i, "it is an archive, and only zips are opened"],
  [/\.(md|pdf|docx?|odt|rtf|html?|txt|png|jpe?g|gif|pptx?|xlsx?|tex|ipynb)$/i, "it is a document"],
  [
    /\.(csv|jsonl?|xml|ya?ml|toml|log|bak|iml|sln|\w+proj|cbp|interaction|in|ans|out|dat)$|(^|\/)makefile$/i,
    "it is no program",
  ],
];

interface Source {
  readonly file: Handed;
  readonly code: string;
  readonly text: string;
  /** It has a `main`, or in a language without one it prints something. */
  readonly starts: boolean;
}

function sourceOf(file: Handed): Source[] {
  const code = languageByEnding(file.name);
  if (code === undefined) return [];
  const [bytes = ""] = textOf(file.path);
  const text = Buffer.from(bytes, "latin1").toString();
  return [{ file, code, text, starts: (LANGUAGES.get(code)?.main ?? /print|stdout|write|console\.log/i).test(text) }];
}

/** The files that a source names, at any depth. */
function reachOf(source: Source, files: readonly Handed[]): Handed[] {
  const byName = new Map(files.map((file) => [join("/", file.name).replace(/(?<=\.\w+)\.txt$/i, ""), file]));
  const found = new Set([source.file]);
  for (const file of found) {
    const named =
      LANGUAGES.get(source.code)?.mentions?.(`${readStart(file.path, 1 << 20)}`, join("/", file.name), []) ?? [];
    for (const name of named) if (byName.has(name)) found.add(byName.get(name) as Handed);
  }
  return [...found].slice(1);
}

/** Whether a loose file is only there for others to import. */
export function isLibrary(file: Handed, neighbours: readonly Handed[]): boolean {
  const isNamedBy = (other: Handed): boolean =>
    other !== file && sourceOf(other).some((source) => reachOf(source, [file]).length > 0);
  return !sourceOf(file)[0]?.starts && neighbours.some(isNamedBy);
}

/** `isAnswer` picks texts that are solutions, and `isEntry` the sources that are programs even if another imports them. */
export function programsOf(
  { student, files }: Owner,
  isAnswer: (file: Handed) => boolean,
  isEntry: (file: Handed) => boolean = () => false,
): { programs: Submission[]; leftOut: LeftOut[] } {
  const sources = files.flatMap(sourceOf);
  const reach = new Map(sources.map((source) => [source, reachOf(source, files)]));
  const imported = new Set([...reach].flatMap(([source, named]) => (source.starts ? named : [])));
  const free = sources.filter(({ file, starts }) => !imported.has(file) || (starts && isEntry(file)));
  const entries = free.filter(
    (one) => one.starts || isEntry(one.file) || !free.some((other) => other.starts && other.code === one.code),
  );

  const programs = entries.map((entry): Submission => {
    const folder = dirname(entry.file.name);
    const isOnly = entries.every((other) => other === entry || other.code !== entry.code);
    const mentions = ({ file }: Source): boolean => entry.text.includes(basename(file.name).split(".")[0]);
    const parts = free.filter(
      (one) => one.code === entry.code && !entries.includes(one) && holds(folder, one.file.name),
    );
    const linked = LANGUAGES.get(entry.code)?.main ? parts.filter((one) => isOnly || mentions(one)) : [];
    const all = [...new Set([entry, ...linked].flatMap((one) => [one.file, ...(reach.get(one) ?? [])]))];
    const isRenamed = all.some(({ name, path }) => basename(name) !== basename(path));
    const laid = isRenamed ? all.filter(({ name }) => holds(folder, name)) : [entry, ...linked].map(({ file }) => file);
    const tree = Object.fromEntries(laid.map(({ name, path }) => [relative(folder, name), path]));
    return {
      entry: entry.file,
      files: all,
      starts: entry.starts,
      tree: isRenamed || linked.length > 0 ? tree : undefined,
    };
  });

  const leftOut: LeftOut[] = [];
  for (const file of files.filter((one) => !programs.some((program) => program.files.includes(one)))) {
    const isBinary = sources.length > 0 && readStart(file.path, 4).toString("latin1") === "\x7fELF";
    const isUnused = sources.some((source) => source.file === file);
    const reason = isUnused
      ? "no program uses it"
      : isBinary
        ? "it is a compiled file"
        : NO_PROGRAMS.find(([names]) => names.test(file.name))?.[1];
    if (reason === undefined || (extname(file.name).toLowerCase() === ".txt" && !isUnused && isAnswer(file)))
      programs.push({ entry: file, files: [file], starts: true });
    else leftOut.push({ file: file.shown, student, reason });
  }
  return { programs, leftOut };
}
