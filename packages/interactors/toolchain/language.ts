// What a language must tell.
import { dirname, resolve } from "node:path";
import { decodeText, readStart } from "../files/mod.ts";
import type { Command } from "../sandbox/mod.ts";
import type { BuildAccess } from "./build_access.ts";
import type { Tool, ToolNames } from "./tools.ts";

/** What a build depends on besides its sources. */
export interface BuildSettings {
  /** Sizes the heap or the stack of a runtime that has its own. */
  readonly memoryMb?: number;
  readonly debug?: boolean;
  /** As on a judge that has none of the user's libraries, and leaves Node's stack as it is. */
  readonly plain?: boolean;
  /** A contest system's own flags, and the program that it would use. The user's win over both. */
  readonly flags?: readonly string[];
  readonly prefer?: string;
  /** A Kattis language code, which overrides the file's ending. */
  readonly language?: string;
  /** The file to start from; in Java and C#, the class. */
  readonly entry?: string;
  /** For a program whose files lie scattered or misnamed: each by the name that it should have, the entry first. */
  readonly tree?: Readonly<Record<string, string>>;
  /** Folders whose files are laid over the program's. */
  readonly alongside?: readonly string[];
  /** Where headers and modules are also looked for. */
  readonly includeDirs?: readonly string[];
  /** Files and folders that must not enter the build. */
  readonly hidden?: readonly string[];
  /** Files and folders that it may read, hidden or not. */
  readonly allow?: readonly string[];
  /** It is built and run with the user's rights. */
  readonly unconfined?: boolean;
  /** The compiler runs even if the cache has this build. */
  readonly afresh?: boolean;
}

export interface Sources extends BuildSettings {
  readonly folder: string;
  /** Full paths, the one to start from first. */
  readonly files: readonly string[];
  /** It came as a folder, and not as one file among other people's. */
  readonly isWhole: boolean;
  /** As the language lists them. */
  readonly tools: readonly Tool[];
  readonly access: BuildAccess;
}

export interface Job extends Sources {
  readonly libraries: readonly string[];
  /** The sources, and all that they bring in. */
  readonly inputs: readonly string[];
}

export interface ToolRun extends Pick<Command, "cwd" | "env"> {
  /** A folder that it may write besides the draft. */
  readonly writes?: string;
  /** Rewords what it prints. */
  reword?(log: string): string;
}

export interface Place {
  /** Becomes the build's home. */
  readonly draft: string;
  /** Runs a tool, in the user's folder unless told otherwise, and returns what it printed. */
  run(command: string[], more?: ToolRun): Promise<string>;
  /** Runs it in the draft, on copies of the sources that have these names and no byte order mark. */
  runOnCopies(command: string[], names: readonly string[], more?: ToolRun): Promise<string>;
}

export interface Language {
  readonly name: string;
  readonly extensions: readonly string[];
  readonly tools: readonly ToolNames[];
  /** A program that does nothing. */
  readonly empty: string;
  /** Finds the function that a program starts from. A language with one compiles all its sources together. */
  readonly main?: RegExp;
  /** The build holds copies under their own paths. */
  readonly mirrors?: true;
  /** The folders that are searched after a file's own. */
  libraries?(sources: Sources): string[];
  /** The paths that a file may be naming. Too many do no harm. */
  mentions?(text: string, path: string, libraries: readonly string[]): string[];
  /** For a language that knows better than to follow mentions. */
  inputs?(sources: Sources, libraries: readonly string[]): Promise<string[]>;
  /** Returns the compiler's warnings. */
  compile(job: Job, place: Place): Promise<string>;
  start(job: Job, home: string): Pick<Command, "command" | "env">;
}

/** The first group that matched, of each match. */
export function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map((match) => match.slice(1).find(Boolean) ?? "");
}

/** Each name beside the file, and in each of the folders. */
export function near(path: string, names: readonly string[], folders: readonly string[] = []): string[] {
  return names.flatMap((name) => [dirname(path), ...folders].map((folder) => resolve(folder, name)));
}

/** The files, and those that they name at any depth. A compiler is never asked: it would have to read them first. */
export function follow(
  files: readonly string[],
  mentions: (text: string, path: string) => string[],
  mayEnter: (path: string) => boolean,
): string[] {
  const found = new Set(files);
  for (const path of found) {
    const named = new Set(mentions(decodeText(readStart(path, 4 << 20)), path));
    for (const other of named) if (!found.has(other) && mayEnter(other)) found.add(other);
  }
  return [...found];
}
