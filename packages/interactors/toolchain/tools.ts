// Finding the user's compilers and runtimes, and the files that they need.
import { execFile } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import lookUp from "which";
import { stampOf } from "../cache/mod.ts";
import { holds, InputError, isFile, quoted, splitCommand } from "../files/mod.ts";
import { leanEnvironment } from "../sandbox/mod.ts";
import { MissingTool } from "./errors.ts";

/** The full path of a command, looked up as a shell would. */
export function which(command: string): string | undefined {
  // The library is slow in folders that lack the command, so they are left out. On Windows it must try endings too.
  const mayHold = (folder: string): boolean => process.platform === "win32" || existsSync(join(folder, command));
  const folders = (process.env.PATH || "/nowhere").split(delimiter).map((folder) => folder || ".");
  const found = lookUp.sync(command, { nothrow: true, path: folders.filter(mayHold).join(delimiter) || "/nowhere" });
  // On Windows the library adds the ending in the capitals of PATHEXT.
  return found === null ? undefined : resolve(found).replace(/\.(EXE|CMD|BAT|COM)$/, (ending) => ending.toLowerCase());
}

/** The full path of the first of these commands that exists. The others are not looked up. */
export function firstOnPath(commands: readonly string[]): string | undefined {
  return commands.reduce<string | undefined>((found, command) => found ?? which(command), undefined);
}

export function splitWords(line: string): string[] {
  try {
    return splitCommand(line);
  } catch {
    throw new InputError(`the command ${quoted(line)} has an unclosed quote`);
  }
}

/** The text as one word if it names a file, and otherwise its words as a command line. */
export function wordsIn(text: string, folder: string = "."): string[] {
  return existsSync(resolve(folder, text)) || !/\s/.test(text) ? [text] : splitWords(text);
}

/** What a tool says about itself. It is asked because a version manager puts only a shim on the PATH. */
export interface Located {
  readonly path: string;
  readonly reads?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly version?: string;
  /** The names of its standard modules. */
  readonly modules?: readonly string[];
}

export interface ToolNames {
  /** The commands to look for, in order. */
  readonly usual: readonly string[];
  /** Environment variables that may hold a program, flags or both. A later one wins. */
  readonly variables: readonly string[];
  locate?(program: readonly string[]): Promise<Located>;
}

/** A compiler or a runtime, as the user has set it up. */
export interface Tool extends Omit<Located, "path"> {
  /** Its full path, and for a wrapper such as "ccache g++" the words after it. */
  readonly program: string[];
  readonly flags: string[];
  /** The program and flags that the user set in variables, as they were typed. */
  readonly chosen: string[];
  readonly reads: readonly string[];
}

/** A tool that the variable PURSUIT_<NAME> sets, after any customary ones. */
export function tool(name: string, usual: readonly string[] = [name], ...customary: string[]): ToolNames {
  return { usual, variables: [...customary, `PURSUIT_${name.toUpperCase()}`] };
}

const ANSWER_TIMEOUT_MS = 60_000;
const answers = new Map<string, Promise<string>>();

/** Asks a tool about itself, with the user's rights since no source is involved. Only a success is memoized. */
export function ask([program, ...words]: readonly string[]): Promise<string> {
  const env = leanEnvironment();
  const key = JSON.stringify([program, stampOf(program), words, process.cwd(), env]);
  const run = (): Promise<string> =>
    promisify(execFile)(program, words, { env, timeout: ANSWER_TIMEOUT_MS }).then(
      ({ stdout }) => stdout.trim(),
      ({ stderr, code, signal }) => {
        answers.delete(key);
        throw new MissingTool(`cannot run ${program}: ${stderr?.trim() || signal || code}`);
      },
    );
  answers.set(key, answers.get(key) ?? run());
  return answers.get(key) as Promise<string>;
}

/** The readable parts of an installation. In ~/.local and ~/.cargo, share/ and loose files may hold secrets. */
const INSTALLED_PARTS = /^(bin|lib\w*|include|conf|etc|jmods|release|build\.txt|pyvenv\.cfg|.*-linux-(gnu|musl).*)$/;
/** A runtime from conda reads this as it starts. The folder may also hold private keys. */
const OPENSSL_SETTINGS = "ssl/openssl.cnf";

/** A program's file, or the parts of its installation if that is apart from the system and from the user's files. */
export function installationOf(path: string): string[] {
  return [...new Set([path, realpathSync(path)])].flatMap((file) => {
    const prefix = dirname(dirname(file));
    const isApart = basename(dirname(file)) === "bin" && !/^\/(usr(\/local)?)?$/.test(prefix);
    if (!isApart || holds(prefix, homedir()) || holds(prefix, ".")) return [file];
    const parts = [...readdirSync(prefix).filter((name) => INSTALLED_PARTS.test(name)), OPENSSL_SETTINGS];
    return parts.map((name) => join(prefix, name)).filter(existsSync);
  });
}

function indexOfFirstFlag(words: readonly string[]): number {
  const index = words.findIndex((word) => word.startsWith("-"));
  return index < 0 ? words.length : index;
}

/** `own` holds a contest system's flags and preferred program. The user's variables override both. */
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
    const flagsStart = variable.endsWith("FLAGS") ? 0 : indexOfFirstFlag(words);
    if (flagsStart > 0) named = words.slice(0, flagsStart);
    flags.push(...words.slice(flagsStart));
  }
  const defaults = own.prefer && which(own.prefer) ? [own.prefer] : usual;
  const names = named.length > 0 ? [named[0]] : defaults;
  const first = firstOnPath(names);
  if (first === undefined) throw new MissingTool(`${language} needs ${names.join(" or ")}, which is not on the PATH`);
  const found = [first, ...named.slice(1).map((word) => which(word) ?? word)];
  const { path, reads = [], ...facts }: Partial<Located> = (await locate?.(found)) ?? {};
  const program = path === undefined ? found : [path];
  const needed = [...program.filter(isFile).flatMap(installationOf), ...reads.filter(existsSync)];
  return { ...facts, program, flags: [...(own.flags ?? []), ...flags], chosen: [...named, ...flags], reads: needed };
}

/** The tool's command with our flags and then the user's, which win. Ours is dropped where both set one `name=`. */
export function withFlags({ program, flags }: Tool, ours: readonly string[]): string[] {
  const given = flags.map((flag) => flag.split("=")[0]);
  return [...program, ...ours.filter((flag) => !given.includes(/^(--.*|-std)=/.exec(flag)?.[1] ?? "")), ...flags];
}
