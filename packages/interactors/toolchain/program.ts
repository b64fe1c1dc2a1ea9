// Turns a source, a folder of them or an executable into a command, with the user's own toolchain.
import { existsSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, isFile, isFolder, isUtf16, readStart, readText } from "../files/mod.ts";
import { cached, hashOf, stage, writeInto } from "./cache.ts";
import { type Built, commandProgram, filesOfCommand, isRunnable, snapshot } from "./command.ts";
import { type BuildSettings, digestOfSources, type Language } from "./language.ts";
import { filesIn, LANGUAGES, languageByEnding, languageOf } from "./languages.ts";
import { digest, ROOT, remembered, stampOf } from "./modules.mjs";
import { findTool, MissingTool, runTool, splitWords, type Tool, which } from "./tools.ts";

/** A program's files: where each is now, by its path from the program's folder. */
type Tree = Map<string, string>;

/** Variables by which compilers find the user's libraries. */
const SEARCH_PATHS = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "NODE_PATH"];

/** Of the files that hold our own flags, which an update of Pursuit may change. */
let recipes: string[] | undefined;

function treeOf(path: string): Tree {
  if (!isFolder(path)) return new Map([[basename(path), resolve(path)]]);
  return new Map(filesIn(path).map((name) => [name, resolve(path, name)]));
}

function digestOfTree(tree: Tree): string {
  return digest([...tree].map(([name, path]) => `${name} ${hashOf(path)}`).sort());
}

function copyTree(tree: Tree, folder: string): void {
  for (const [name, path] of tree) {
    const isScript = name === "build" || name === "run";
    const bytes = readFileSync(path, "latin1");
    // A shell cannot read a script with Windows' line ends.
    const usable = isScript && /^#!.*\r\n/.test(bytes) ? bytes.replaceAll("\r\n", "\n") : bytes;
    writeInto(folder, name, Buffer.from(usable, "latin1"), statSync(path).mode | (isScript ? 0o700 : 0o600));
  }
}

/** Kattis's own kind of program: `build`, if there is one, leaves a `run` beside itself. */
async function buildByScript(path: string, tree: Tree): Promise<Built> {
  const fingerprint = digestOfTree(tree);
  let builtIn: string | undefined;
  const home = await cached(["scripts", fingerprint], async (draft, signal) => {
    copyTree(tree, draft);
    if (!tree.has("build")) return;
    await runTool([join(draft, "build")], { cwd: draft, draft, signal });
    if (!which(join(draft, "run"))) throw new InputError(`${join(path, "build")} made no executable "run"`);
    builtIn = draft;
  });
  // The build may have written the path of its folder into `run`.
  if (builtIn) symlinkSync(home, builtIn);
  return { command: [join(home, "run")], fingerprint, live: {} };
}

/** The sources, the one to start from first. */
function sourcesOf(path: string, tree: Tree, code: string, single?: string, entry?: string): string[] {
  const sources = [...tree.keys()].filter((name) => name === single || languageByEnding(name) === code);
  const named = ["__main__", "main"].map((stem) => sources.find((name) => name.toLowerCase() === stem + extname(name)));
  const first = sources.find((name) => name === entry) ?? named[0] ?? named[1] ?? single;
  const linksAll = ["c", "cpp", "java", "csharp", "go"].includes(code);
  if (sources.length === 0) throw new InputError(`${path} has no source in ${code}`);
  if (!linksAll && entry !== undefined && first !== entry) throw new InputError(`${path} has no entry "${entry}"`);
  if (!linksAll && first === undefined && sources.length > 1) {
    throw new InputError(`${path} has several sources: name the one to start from "main${extname(sources[0])}"`);
  }
  return [...new Set([first ?? sources[0], ...sources])];
}

async function buildSources(
  language: Language,
  tools: readonly Tool[],
  folder: string,
  files: readonly string[],
  settings: BuildSettings,
): Promise<Built> {
  const debug = settings.debug === true;
  const chosen = tools.map((tool) => tool.chosen);
  const named = tools.flatMap(({ flags }) => flags.filter(isFile).map((path) => resolve(path)));
  const versions = tools.map(({ program }) =>
    [program[0], ...program.slice(1).map(which)].map((path) => path && stampOf(path)),
  );
  recipes ??= ["native", "managed", "scripted", "bundler"].map((name) =>
    hashOf(fileURLToPath(new URL(`${name}.ts`, import.meta.url))),
  );
  const toolchain = digest([language.name, debug, settings.plain, chosen, versions, named.map(hashOf), recipes]);
  const job = { ...settings, folder, files, tools, toolchain };

  async function build(): Promise<{ value: Built; restsOn: string[] }> {
    const { command, home, read = [], system = [], ...made } = await language.build(job);
    // A language without a preprocessor looks for it here.
    const env = { ONLINE_JUDGE: "true", ...made.env };
    const inputs = [...files, ...read, ...named];
    const fingerprint = digest([language.name, debug, chosen, settings.entry, digestOfSources(job, inputs)]);
    const runtime = digest([toolchain, settings.memoryMb, !command[0].startsWith(`${home}`) && stampOf(command[0])]);
    // A new file in one of these folders may be found in place of one that was read.
    const folders = [...inputs.map(dirname), ...(settings.includeDirs ?? []).filter(existsSync)];
    return {
      value: { command, env, fingerprint, live: snapshot(home ? [] : inputs), runtime },
      restsOn: [...inputs, ...system, ...folders, ...(home ? [home] : [])],
    };
  }

  // Only a run of the interpreter tells which one a version manager has chosen.
  if (language === LANGUAGES.get("python3")) return (await build()).value;
  const isRelative = chosen.flat().length > 0 || SEARCH_PATHS.some((name) => process.env[name]);
  return remembered([ROOT, job, SEARCH_PATHS.map((name) => process.env[name]), isRelative && resolve(".")], build);
}

/** Throws a `CompileError`, a `MissingTool` or another `InputError`. Writes nothing beside the sources. */
export async function buildProgram(path: string, given: BuildSettings = {}): Promise<Built> {
  const single = isFolder(path) ? undefined : basename(path);
  // Reading it also refuses a file that is missing.
  const isWide = single !== undefined && isUtf16(readStart(path, 2));
  const own = treeOf(path);
  const extra = (given.alongside ?? []).filter(isFolder).flatMap((folder) => [...treeOf(folder)]);
  const tree = new Map([...own, ...extra]);
  if (single === undefined && (tree.has("build") || tree.has("run"))) return buildByScript(path, tree);

  const code = given.language ?? languageByEnding(given.entry ?? "") ?? languageOf(path);
  if (code === undefined && single !== undefined && isRunnable(path)) return commandProgram([resolve(path)]);
  const language = LANGUAGES.get(code ?? "");
  if (code === undefined || language === undefined) {
    const known = [...LANGUAGES.values()].flatMap(({ extensions }) => extensions).join(" ");
    const reason = code ? `in ${code}, which Pursuit does not build` : "not executable or in a known language";
    const advice = `${code ? "" : ` (${known})`}; give a command that runs it`;
    throw new MissingTool(`${JSON.stringify(path)} is ${reason}${advice}`, reason);
  }
  const tools = language.tools.map((names) => findTool(language.name, names));

  const origin = single === undefined ? resolve(path) : dirname(resolve(path));
  let folder = origin;
  // Few compilers read UTF-16.
  if (isWide) {
    tree.set(single, await stage(single, readText(path)));
    folder = dirname(tree.get(single) as string);
  }
  if (extra.length > 0) folder = await cached(["laid over", digestOfTree(tree)], (draft) => copyTree(tree, draft));
  const includeDirs = [...(folder === origin ? [] : [origin]), ...(given.includeDirs ?? []).map((dir) => resolve(dir))];
  const files = sourcesOf(path, tree, code, single, given.entry).map((name) => join(folder, name));
  const entry = given.entry !== undefined && tree.has(given.entry) && code !== "java" ? undefined : given.entry;
  const settings = { memoryMb: given.memoryMb, debug: given.debug, plain: given.plain, includeDirs, entry };
  return { ...(await buildSources(language, tools, folder, files, settings)), language: code };
}

/** A program that does nothing, built as one in this language would be. */
export async function buildEmpty(code: string, { memoryMb, debug }: BuildSettings = {}): Promise<Built> {
  const { empty, extensions } = LANGUAGES.get(code) as Language;
  return buildProgram(await stage(`empty${extensions[0]}`, empty), { memoryMb, debug });
}

/** One of Pursuit's own C programs, on which the user's flags have no say. */
export function buildOwn(path: string): Promise<Built> {
  const c = LANGUAGES.get("c") as Language;
  const { program } = findTool(c.name, { ...c.tools[0], variables: ["CC"] });
  return buildSources(c, [{ program, flags: [], chosen: [] }], dirname(path), [path], {});
}

/** A source, a folder, an executable or a command line, ready to run from any working folder. */
export async function findProgram(text: string, settings: BuildSettings = {}): Promise<Built> {
  const words = existsSync(text) ? [] : splitWords(text);
  if (words.length === 0 || (words.length === 1 && !which(words[0]))) return buildProgram(words[0] ?? text, settings);
  const isPath = (word: string): boolean => (/[./]/.test(word) ? existsSync(word) : isFile(word) && /\D/.test(word));
  const rest = words.slice(1).map((word) => (isPath(word) ? resolve(word) : word));
  // "tool.py 0": a source with its arguments.
  const built = isFile(words[0]) && languageOf(words[0]) ? await buildProgram(words[0], settings) : undefined;
  if (!built) return commandProgram([words[0], ...rest]);
  const { fingerprint, live } = await filesOfCommand(["", ...rest]);
  return {
    ...built,
    command: [...built.command, ...rest],
    fingerprint: digest([built.fingerprint, fingerprint]),
    live: { ...built.live, ...live },
  };
}
