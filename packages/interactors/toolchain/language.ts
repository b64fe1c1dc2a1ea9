// What a language must tell, and the compiling that all of them share.
import { basename, isAbsolute, relative } from "node:path";
import { InputError } from "../files/mod.ts";
import { cached, hashOf } from "./cache.ts";
import { digest, stampOf } from "./modules.mjs";
import type { Tool, ToolNames } from "./tools.ts";

/** What a build depends on besides its sources. */
export interface BuildSettings {
  /** Sizes the heap or the stack of a runtime that has its own. */
  readonly memoryMb?: number;
  readonly debug?: boolean;
  /** As at a judge: Node keeps its default stack and heap, and C and C++ get none of the user's library folders. */
  readonly plain?: boolean;
  /** Folders whose files are laid over the program's. Those that do not exist are passed over. */
  readonly alongside?: readonly string[];
  /** Where C and C++ also look for headers. */
  readonly includeDirs?: readonly string[];
  /** A Kattis language code, which overrides the file's ending. */
  readonly language?: string;
  /** The file to start from; in Java and C#, the class. */
  readonly entry?: string;
  /** The compiler's flags on the system that the source was written for: after ours, and before the user's. */
  readonly flags?: readonly string[];
  /** A program to use in place of the language's usual one, if it is installed. */
  readonly prefer?: string;
}

export interface Job extends BuildSettings {
  readonly folder: string;
  /** The full paths of the sources, the one to start from first. */
  readonly files: readonly string[];
  /** As the language lists them. */
  readonly tools: readonly Tool[];
  /** Changes with the tools, their flags and their versions. */
  readonly toolchain: string;
}

export interface Inputs {
  /** The files that went in besides the sources. */
  readonly read?: readonly string[];
  /** The compiler's own files, which differ between machines and so stay out of the fingerprint. */
  readonly system?: readonly string[];
}

export interface Made extends Inputs {
  readonly command: string[];
  readonly env?: Record<string, string>;
  /** The cache's folder that it runs from. Without one, every run reads the user's files again. */
  readonly home?: string;
}

export interface Drafting {
  readonly draft: string;
  readonly signal: AbortSignal;
}

export interface Language {
  readonly name: string;
  readonly extensions: readonly string[];
  readonly tools: readonly ToolNames[];
  /** A program that does nothing, for the memory baseline. */
  readonly empty: string;
  build(job: Job): Promise<Made>;
}

export const BINARY = process.platform === "win32" ? "main.exe" : "main";

/** A tool that the variable PURSUIT_<NAME> sets, after any customary ones. */
export function tool(name: string, usual: readonly string[] = [name], ...customary: string[]): ToolNames {
  return { usual, variables: [...customary, `PURSUIT_${name.toUpperCase()}`] };
}

/** A path as a compiler should get it, and so show it: short if it lies under the current folder. */
export function shown(path: string): string {
  const short = relative(".", path);
  return /^(\.\.|[-@]|$)/.test(short) ? path : short;
}

/** Of the contents of a job's sources and of what else it read, wherever they lie and whatever the first is called. */
export function digestOfSources(
  { folder, files }: Pick<Job, "folder" | "files">,
  read: readonly string[] = [],
): string {
  const [first, ...rest] = new Set([...files, ...read]);
  const nameOf = (path: string, inner: string = relative(folder, path)): string =>
    inner.startsWith("..") || isAbsolute(inner) ? basename(path) : inner.replaceAll("\\", "/");
  return digest([hashOf(first), ...rest.map((path) => `${nameOf(path)} ${hashOf(path)}`).sort()]);
}

/** Runs `fill` once for each toolchain and contents, and returns the folder that it filled. */
export function compile(
  job: Job,
  { read = [], system = [] }: Inputs,
  fill: (place: Drafting) => Promise<unknown>,
): Promise<string> {
  const contents = digestOfSources(job, read);
  // A debug build holds the paths of its sources.
  const key = [job.toolchain, job.entry, job.debug && job.files, contents, system.map(stampOf)];
  return cached(key, async (draft, signal) => {
    await fill({ draft, signal });
    if (digestOfSources(job, read) !== contents)
      throw new InputError(`${shown(job.files[0])} changed while it was built`);
  });
}

/** The files in make's rules, as gcc and rustc write them. */
export function prerequisites(rules: string): string[] {
  const lists = [...rules.replace(/\\\r?\n/g, " ").matchAll(/^(?!#).*?: (.*)/gm)].map(([, list]) => list);
  const words = lists.join(" ").match(/(\\ |[^ \t\r])+/g) ?? [];
  return [...new Set(words.map((word) => word.replace(/\\([ #])|\$(\$)/g, "$1$2")))];
}
