// Finding the user's compilers and runtimes, and the files that they need.
import { execFile } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { split } from "shlex";
import lookUp from "which";
import { stampOf } from "../cache/mod.ts";
import { holds, InputError, isFile, quoted } from "../files/mod.ts";
import { leanEnvironment } from "../sandbox/mod.ts";
import { MissingTool } from "./errors.ts";

/** The full path of a command, looked up as a shell would. */
export function which(command: string): string | undefined {
  // The library pays for an exception in every folder that lacks the command. Windows adds endings to it.
  const mayHold = (folder: string): boolean => process.platform === "win32" || existsSync(join(folder, command));
  const folders = (process.env.PATH || "/nowhere").split(delimiter).map((folder) => folder || ".");
  const found = lookUp.sync(command, { nothrow: true, path: folders.filter(mayHold).join(delimiter) || "/nowhere" });
  return found === null ? undefined : resolve(found);
}

export function splitWords(line: string): string[] {
  try {
    return split(line);
  } catch {
    throw new InputError(`the command ${quoted(line)} has an unclosed quote`);
  }
}

/** A file's name, or else the words of a command line. */
export function wordsIn(text: string, folder: string = "."): string[] {
  return existsSync(resolve(folder, text)) || !/\s/.test(text) ? [text] : splitWords(text);
}

/** What a tool says of itself. A version manager puts a stand-in on the PATH, which needs the user's own files. */
export interface Located {
  readonly path: string;
  readonly reads?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly version?: string;
  /** The names of its standard modules. */
  readonly modules?: readonly string[];
}

export interface ToolNames {
  readonly usual: readonly string[];
  /** Each may hold a program, flags or both. A later one wins. */
  readonly variables: readonly string[];
  locate?(program: readonly string[]): Promise<Located>;
}

/** A compiler or a runtime, as the user has set it up. */
export interface Tool extends Omit<Located, "path"> {
  /** Its full path, and for a wrapper such as "ccache g++" the words after it. */
  readonly program: string[];
  readonly flags: string[];
  /** All that the user chose, as it was typed. */
  readonly chosen: string[];
  readonly reads: readonly string[];
}

/** A tool that the variable PURSUIT_<NAME> sets, after any customary ones. */
export function tool(name: string, usual: readonly string[] = [name], ...customary: string[]): ToolNames {
  return { usual, variables: [...customary, `PURSUIT_${name.toUpperCase()}`] };
}

const answers = new Map<string, Promise<string>>();

/** Asks a tool about itself, with the user's rights. No source is involved. An answer is kept, and a failure is not. */
export function ask([program, ...words]: readonly string[]): Promise<string> {
  const env = leanEnvironment();
  const key = JSON.stringify([program, stampOf(program), words, process.cwd(), env]);
  const run = (): Promise<string> =>
    promisify(execFile)(program, words, { env, timeout: 60_000 }).then(
      ({ stdout }) => stdout.trim(),
      ({ stderr, code, signal }) => {
        answers.delete(key);
        throw new MissingTool(`cannot run ${program}: ${stderr?.trim() || signal || code}`);
      },
    );
  answers.set(key, answers.get(key) ?? run());
  return answers.get(key) as Promise<string>;
}

/** What an installation keeps beside its bin/. Not share/, nor loose files: ~/.local and ~/.cargo hold secrets there. */
const INSTALLED_PARTS = /^(bin|lib\w*|include|conf|etc|jmods|release|build\.txt|pyvenv\.cfg|.*-linux-gnu.*)$/;

/** A program's file, and the installation that it belongs to unless that is the system's or all of the user's. */
export function installationOf(path: string): string[] {
  return [...new Set([path, realpathSync(path)])].flatMap((file) => {
    const prefix = dirname(dirname(file));
    const isApart = basename(dirname(file)) === "bin" && !/^\/(usr(\/local)?)?$/.test(prefix);
    if (!isApart || holds(prefix, homedir()) || holds(prefix, ".")) return [file];
    return readdirSync(prefix).flatMap((name) => (INSTALLED_PARTS.test(name) ? [join(prefix, name)] : []));
  });
}

/** `own` are a contest system's flags and favourite program, over which the user's win. */
export async function findTool(
  language: string,
  { usual, variables, locate }: ToolNames,
  own: { readonly flags?: readonly string[]; readonly prefer?: string } = {},
): Promise<Tool> {
  let named: string[] = [];
  const flags: string[] = [];
  for (const variable of variables) {
    const value = process.env[variable] ?? "";
    const words = isFile(value) ? [value] : splitWords(value);
    const start = variable.endsWith("FLAGS") ? 0 : [...words, "-"].findIndex((word) => word.startsWith("-"));
    if (start > 0) named = words.slice(0, start);
    flags.push(...words.slice(start));
  }
  const names = named.length > 0 ? [named[0]] : own.prefer && which(own.prefer) ? [own.prefer] : usual;
  const first = names.map(which).find(Boolean);
  if (first === undefined) throw new MissingTool(`${language} needs ${names.join(" or ")}, which is not on the PATH`);
  const found = [first, ...named.slice(1).map((word) => which(word) ?? word)];
  const { path, reads = [], ...facts }: Partial<Located> = (await locate?.(found)) ?? {};
  const program = path === undefined ? found : [path];
  const needed = [...program.filter(isFile).flatMap(installationOf), ...reads.filter(existsSync)];
  return { ...facts, program, flags: [...(own.flags ?? []), ...flags], chosen: [...named, ...flags], reads: needed };
}

/** The tool with our flags, then the user's, so that theirs win. Some tools refuse to hear a `name=` twice. */
export function withFlags({ program, flags }: Tool, ours: readonly string[]): string[] {
  const given = flags.map((flag) => flag.split("=")[0]);
  return [...program, ...ours.filter((flag) => !given.includes(/^(--.*|-std)=/.exec(flag)?.[1] ?? "")), ...flags];
}
