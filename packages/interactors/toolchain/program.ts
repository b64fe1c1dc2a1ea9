// Turns a source, a folder of them or an executable into a command, with the user's own toolchain.
import { existsSync } from "node:fs";
import { basename, dirname, extname, join, parse, resolve, sep } from "node:path";
import { cached, digest, stage } from "../cache/mod.ts";
import { type InputError, isFile, isFolder, isUtf16, quoted, readStart, readText } from "../files/mod.ts";
import { buildAccessFor, FULL_ACCESS } from "./build_access.ts";
import { type Built, snapshot, withOwnPaths } from "./built.ts";
import { entryOfProject, MANIFEST } from "./cargo.ts";
import { commandProgram, filesOfCommand } from "./command.ts";
import { CompileError, MissingTool, Unbuildable } from "./errors.ts";
import type { BuildSettings, Language } from "./language.ts";
import { isSource, LANGUAGES, languageByEnding, languageOfTree } from "./languages.ts";
import { buildByScript, buildExecutable, isRunnable } from "./scripts.ts";
import { buildSources } from "./sources.ts";
import { findTool, which, wordsIn } from "./tools.ts";
import { copyTree, digestOfTree, type Tree, treeOf } from "./tree.ts";
import { fileStartedByScript } from "./windows_scripts.ts";

const UTF16_MARK_BYTES = 2;

/** Drops the ".txt" that Notepad adds to a source's name, and converts UTF-16 sources to UTF-8. */
async function normalizeSources(tree: Tree): Promise<Tree> {
  const normalized = new Map<string, string>();
  for (const [name, path] of tree) {
    let needsConversion: boolean;
    try {
      needsConversion = isUtf16(readStart(path, UTF16_MARK_BYTES)) && isSource(name);
    } catch (error) {
      throw new Unbuildable((error as InputError).message);
    }
    normalized.set(
      isSource(name) ? name.replace(/\.txt$/i, "") : name,
      needsConversion ? await stage(name, readText(path)) : path,
    );
  }
  return normalized;
}

/** The files that are named as a program's start: `__main__` before `main`, and the least deep first. */
function mainsAmong(names: readonly string[]): string[] {
  const byDepth = names.toSorted((one, other) => one.split(sep).length - other.split(sep).length);
  return ["__main__", "main"].flatMap((stem) => byDepth.filter((name) => parse(name).name.toLowerCase() === stem));
}

/** What is known about the file that a program starts from. Each value is a name in the program's tree. */
interface EntryHints {
  /** The entry that the user or the package stated. */
  readonly entry?: string;
  /** The files that a package added to the program's own. A main file among them, at any depth, is a driver. */
  readonly added: readonly string[];
  /** The entry that the program itself declares, by its Cargo.toml or by the order of its files. */
  readonly declared?: string;
  /** The program's only file, if the program is not a folder. */
  readonly single?: string;
}

/** The sources, the one to start from first. */
function sourcesOf(path: string, tree: Tree, code: string, { entry, added, declared, single }: EntryHints): string[] {
  const sources = [...tree.keys()].filter((name) => name === single || languageByEnding(name) === code);
  const mains = mainsAmong(sources);
  const first = [
    entry,
    mains.find((name) => added.includes(name)),
    declared,
    mains.find((name) => !name.includes(sep)),
    single,
    mains.length === 1 ? mains[0] : undefined,
  ].find((name) => name !== undefined && sources.includes(name));
  const linksAll = LANGUAGES.get(code)?.main !== undefined;
  if (sources.length === 0) throw new Unbuildable(`${path} has no source in ${code}`);
  if (!linksAll && entry !== undefined && first !== entry) throw new Unbuildable(`${path} has no entry "${entry}"`);
  if (!linksAll && first === undefined && sources.length > 1) {
    throw new Unbuildable(`${path} has several sources: name the one to start from "main${extname(sources[0])}"`);
  }
  return [...new Set([first ?? sources[0], ...sources])];
}

function unknownLanguage(path: string, code: string | undefined): MissingTool {
  const known = [...LANGUAGES.values()].flatMap(({ extensions }) => extensions).join(" ");
  const reason = code ? `in ${code}, which Pursuit does not build` : "not executable or in a known language";
  return new MissingTool(
    `${quoted(path)} is ${reason}${code ? "" : ` (${known})`}; give a command that runs it`,
    reason,
  );
}

/** Builds the file that a folder's `run` script would start, for Windows. */
function buildWithoutShell(path: string, tree: Tree, settings: BuildSettings): Promise<Built> {
  const entry = fileStartedByScript(tree);
  const reason = 'a folder with "build" or "run" scripts, which need a POSIX shell: use WSL';
  if (entry === undefined) throw new MissingTool(`${quoted(path)} is ${reason}`, reason);
  const files = [...tree].filter(([name]) => name !== "build" && name !== "run");
  return build(path, { ...settings, entry, language: undefined, alongside: [], tree: Object.fromEntries(files) });
}

async function build(path: string, settings: BuildSettings): Promise<Built> {
  const { hidden = [], allow = [], unconfined, alongside = [] } = settings;
  const access = unconfined ? FULL_ACCESS : buildAccessFor(path, hidden, allow);
  const found = settings.tree ? new Map(Object.entries(settings.tree)) : treeOf(path);
  const own = await normalizeSources(found);
  const single = isFolder(path) ? undefined : [...own.keys()][0];
  const added = new Map(alongside.filter(isFolder).flatMap((folder) => [...treeOf(folder)]));
  const tree = new Map([...own, ...added]);
  if (single === undefined && (tree.has("build") || tree.has("run"))) {
    if (process.platform !== "win32") return buildByScript(path, tree, access, unconfined);
    return buildWithoutShell(path, tree, settings);
  }

  const code =
    settings.language ??
    languageByEnding(settings.entry ?? "") ??
    languageOfTree(single ? new Map([[single, path]]) : own);
  if (code === undefined && single !== undefined && isRunnable(path)) {
    return unconfined ? commandProgram([resolve(path)]) : buildExecutable(path, access);
  }
  const language = LANGUAGES.get(code ?? "");
  if (code === undefined || language === undefined) throw unknownLanguage(path, code);
  const tools = await Promise.all(
    language.tools.map((names, index) => findTool(language.name, names, index ? {} : settings)),
  );

  const origin = isFolder(path) ? resolve(path) : dirname(resolve(path));
  const isInPlace = [...tree].every(([name, file]) => file === join(origin, name));
  const folder = isInPlace ? origin : await cached(["laid out", digestOfTree(tree)], (draft) => copyTree(tree, draft));
  const includeDirs = [...(isInPlace ? [] : [origin]), ...(settings.includeDirs ?? []).map((one) => resolve(one))];
  const inFolder = (name: string): string => join(folder, name);
  const isProject = code === "rust" && single === undefined && tree.has(MANIFEST);
  const declared = isProject && !settings.entry ? entryOfProject(folder, path) : own.size > 1 ? single : undefined;
  // A package writes its entry with "/", while the tree has this system's separator.
  const stated = settings.entry?.replaceAll("/", sep);
  const hints = { entry: stated, added: [...added.keys()], declared, single };
  const files = sourcesOf(path, tree, code, hints).map(inFolder);
  // An entry that names a file has put that file first. Any other entry is the name of a class.
  const entry = tree.has(stated ?? "") && code !== "java" ? undefined : settings.entry;
  const isWhole = single === undefined || own.size > 1;
  const sources = { ...settings, includeDirs, entry, folder, files, isWhole, tools, access };
  const moved = isInPlace ? [] : ([[folder, origin]] as const);
  const built = await buildSources(language, sources, [...tree.keys()].map(inFolder)).catch(async (error) => {
    if (error instanceof CompileError && readText(files[0]) !== language.empty)
      await expectSourceAtFault(code, error, settings);
    if (error instanceof Unbuildable) error.message = withOwnPaths(error.message, moved);
    throw error;
  });
  const inputs = isInPlace ? built.inputs : [...found.values(), ...built.inputs];
  const warnings = withOwnPaths(built.warnings ?? "", moved);
  return { ...built, language: code, inputs, warnings, moved: [...(built.moved ?? []), ...moved] };
}

/** A program that does nothing, built as one in this language would be. */
export async function buildEmpty(code: string, settings: BuildSettings = {}): Promise<Built> {
  const { empty, extensions } = LANGUAGES.get(code) as Language;
  const { memoryMb, debug, unconfined, allow, afresh } = settings;
  return buildProgram(await stage(`empty${extensions[0]}`, empty), { memoryMb, debug, unconfined, allow, afresh });
}

/** The ways of saying that a part of a compiler was stopped from outside, as by a system that is short of memory. */
const KILLED = [
  /^[^\s:]+: (fatal |internal compiler )?error: (unable to execute command: )?(Killed|Terminated)\b/m, // gcc, clang
  /^collect2: fatal error: ld terminated with signal (9|15)\b/m, // gcc's linker
  /^error: linking with .* failed: signal: (9|15)\b/m, // rustc's linker
  /^\S+: \S+: signal: (killed|terminated)$/m, // go
  /^(\S+: line \d+: +\d+ )?Killed\b/m, // a shell script that starts the compiler
];

/** Throws a `MissingTool` if the compiler was killed or refuses every source, so that this source is not blamed. */
async function expectSourceAtFault(code: string, refusal: CompileError, settings: BuildSettings): Promise<void> {
  const { name } = LANGUAGES.get(code) as Language;
  const { message, inputs } = refusal;
  if (KILLED.some((pattern) => pattern.test(message)))
    throw new MissingTool(`the compiler for ${name} was killed:\n${message}`);
  // If the log names the user's source, the compiler has just run, and a cached build of the empty program is proof
  // enough.
  const afresh = !inputs.some((path) => message.includes(basename(path)));
  await buildEmpty(code, { ...settings, afresh }).catch((error) => {
    if (!(error instanceof CompileError)) throw error;
    const advice = settings.unconfined ? "" : " (if it needs files of yours, see --allow and --unconfined)";
    throw new MissingTool(`the tools for ${name} cannot build even an empty program${advice}:\n${error.message}`);
  });
}

/** Throws an `Unbuildable`, or another `InputError` for a fault of the judge. Writes nothing beside the sources. */
export async function buildProgram(path: string, settings: BuildSettings = {}): Promise<Built> {
  const allowed = (settings.allow ?? []).map((one) => resolve(one));
  const built = await build(path, { ...settings, allow: allowed });
  const live = snapshot(allowed.filter(isFile));
  const hashes = Object.values(live).map(({ hash }) => hash);
  return {
    ...built,
    reads: settings.unconfined ? undefined : [...(built.reads ?? []), ...allowed],
    cwd: settings.unconfined ? resolve(".") : undefined,
    allowed,
    fingerprint: hashes.length > 0 ? digest([built.fingerprint, hashes]) : built.fingerprint,
    live: { ...built.live, ...live },
  };
}

/** A source, a folder or an executable; a source with its arguments, as in "tool.py 0"; or else a command line. */
export async function findProgram(text: string, settings: BuildSettings = {}): Promise<Built> {
  const [first = text, ...words] = wordsIn(text);
  const isProgramPath = words.length === 0 ? existsSync(first) || !which(first) : isFile(first) && isSource(first);
  if (!isProgramPath) return commandProgram([first, ...words]);
  const built = await buildProgram(first, settings);
  if (words.length === 0) return built;
  const isPath = (word: string): boolean => (/[./\\]/.test(word) ? existsSync(word) : isFile(word) && /\D/.test(word));
  const paths = words.filter(isPath).map((word) => resolve(word));
  const rest = words.map((word) => (isPath(word) ? resolve(word) : word));
  const { fingerprint, live } = filesOfCommand(["", ...rest]);
  return {
    ...built,
    command: [...built.command, ...rest],
    reads: built.reads && [...built.reads, ...paths],
    fingerprint: digest([built.fingerprint, fingerprint]),
    live: { ...built.live, ...live },
  };
}
