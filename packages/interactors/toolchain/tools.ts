// Finding and running the user's compilers and runtimes.

import { type ExecFileException, execFile } from "node:child_process";
import { accessSync, constants, statfsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { split } from "shlex";
import { onExit } from "signal-exit";
import { InputError, isFile } from "../files/mod.ts";
import { leanEnvironment } from "../process/mod.ts";

const TIMEOUT_MS = 60_000;

/** The program cannot be built on this machine, through no fault of its own. */
export class MissingTool extends InputError {
  constructor(
    message: string,
    /** For a row that names the program already. */
    readonly reason: string = message,
  ) {
    super(message);
  }
}

/** The source was refused; the message is the compiler's. */
export class CompileError extends InputError {}

function isExecutable(path: string): boolean {
  try {
    if (!isFile(path)) return false;
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The full path of a command, looked up as a shell would. */
export function which(command: string): string | undefined {
  const folders = /[\\/]/.test(command) ? ["."] : (process.env.PATH ?? "").split(delimiter);
  const endings = process.platform === "win32" ? ["", ".exe"] : [""];
  return folders.flatMap((folder) => endings.map((ending) => resolve(folder, command + ending))).find(isExecutable);
}

export function splitWords(line: string): string[] {
  try {
    return split(line);
  } catch {
    throw new InputError(`the command ${JSON.stringify(line)} has an unclosed quote`);
  }
}

/** A compiler or a runtime, as the user has set it up. */
export interface Tool {
  /** Its full path, and for a wrapper such as "ccache g++" the words after it. */
  readonly program: string[];
  /** The user's own. */
  readonly flags: string[];
  /** All that the user chose, as typed. */
  readonly chosen: string[];
}

export interface ToolNames {
  readonly usual: readonly string[];
  /** Each may hold a program, flags or both. A later one wins. */
  readonly variables: readonly string[];
}

export function findTool(language: string, { usual, variables }: ToolNames): Tool {
  let named: string[] = [];
  const flags: string[] = [];
  for (const variable of variables) {
    const value = process.env[variable] ?? "";
    const words = isFile(value) ? [value] : splitWords(value);
    const start = variable.endsWith("FLAGS") ? 0 : [...words, "-"].findIndex((word) => word.startsWith("-"));
    if (start > 0) named = words.slice(0, start);
    flags.push(...words.slice(start));
  }
  const names = named.length > 0 ? [named[0]] : usual;
  for (const name of names) {
    const path = which(name);
    if (path) return { program: [path, ...named.slice(1)], flags, chosen: [...named, ...flags] };
  }
  throw new MissingTool(`${language} needs ${names.join(" or ")}, which is not on the PATH`);
}

/** The tool with our flags, then the user's, so that theirs win. Some tools refuse to hear a `name=` twice. */
export function withFlags({ program, flags }: Tool, ours: readonly string[]): string[] {
  const given = flags.map((flag) => flag.split("=")[0]);
  return [...program, ...ours.filter((flag) => !given.includes(/^(--.*|-std)=/.exec(flag)?.[1] ?? "")), ...flags];
}

interface Place {
  readonly cwd?: string;
  /** Where its output and its temporary files go. */
  readonly draft?: string;
  readonly signal?: AbortSignal;
  readonly env?: NodeJS.ProcessEnv;
}

/** Not every compiler says why it could not write. */
function isDiskFull(log: string, draft: string | undefined): boolean {
  if (/no space left on device|disk quota exceeded/i.test(log)) return true;
  const disk = draft === undefined ? undefined : statfsSync(draft);
  return disk !== undefined && disk.blocks > 0 && disk.bfree * disk.bsize < 1 << 20;
}

/** Runs a compiler and returns what it printed. Only a refusal of the source is a `CompileError`. */
export async function runTool(
  [tool, ...words]: readonly string[],
  { cwd, draft, signal, env: given }: Place = {},
): Promise<string> {
  const env = { ...leanEnvironment(), ...given, ...(draft && { TMPDIR: draft }) };
  const options = { cwd, env, signal, timeout: TIMEOUT_MS, maxBuffer: 16 << 20 };
  const [error, stdout, stderr] = await new Promise<[ExecFileException | null, string, string]>((resolve) => {
    // Before it starts, or Ctrl-C could come in between.
    const forget = onExit(() => void child.kill());
    const child = execFile(tool, words, options, (...result) => resolve(result)).on("close", forget);
    child.stdin?.end();
  });
  if (!error) return stdout;
  const log = `${stdout}${stderr}`.trim();
  if (error.syscall || error.code === 127) throw new MissingTool(`cannot run ${tool}: ${log || error.code}`);
  if (isDiskFull(log, draft)) throw new InputError("cannot build: the disk of the build cache is full");
  if (error.killed) throw new CompileError(`${log}\nthe compiler was stopped after ${TIMEOUT_MS / 1000} s`.trim());
  if (error.signal) throw new InputError(`cannot build: ${tool} was killed by ${error.signal}`);
  throw new CompileError(log || error.message);
}
