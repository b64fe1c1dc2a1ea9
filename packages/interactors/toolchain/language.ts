// The interface that each language implements, and helpers for finding the files that a source refers to.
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
  /** Build as an online judge would: without the user's libraries, and with Node's default stack. */
  readonly plain?: boolean;
  /** The flags that a package asks for. The user's flags override them. */
  readonly flags?: readonly string[];
  /** The compiler or runtime that a package asks for. It is used if it is installed and the user has chosen none. */
  readonly prefer?: string;
  /** A Kattis language code, which overrides the file's ending. */
  readonly language?: string;
  /** The file to start from; in Java and C#, the class. */
  readonly entry?: string;
  /**
   * For a program whose files are scattered or misnamed: each file's path by the name it should have, the entry first.
   */
  readonly tree?: Readonly<Record<string, string>>;
  /** Folders whose files are added to the program's, replacing those of the same name. */
  readonly alongside?: readonly string[];
  /** Where headers and modules are also looked for. */
  readonly includeDirs?: readonly string[];
  /** Files and folders that must not enter the build. */
  readonly hidden?: readonly string[];
  /** Files and folders that the program may read, even if they are hidden. */
  readonly allow?: readonly string[];
  /** The program is built and run with the user's rights. */
  readonly unconfined?: boolean;
  /** The compiler runs even if the cache has this build. */
  readonly afresh?: boolean;
}

export interface Sources extends BuildSettings {
  readonly folder: string;
  /** Full paths, the one to start from first. */
  readonly files: readonly string[];
  /** The program came as a whole folder, and not as one file among unrelated ones. */
  readonly isWhole: boolean;
  /** The tools that were found, in the order of the language's `tools`. */
  readonly tools: readonly Tool[];
  readonly access: BuildAccess;
}

/** The flags of a debug build, with a warning if the compiler lacks some of the checks. */
export interface DebugChecks {
  readonly flags: readonly string[];
  readonly warning: string;
}

export interface BuildJob extends Sources {
  /** The folders that are searched for headers and modules. */
  readonly libraries: readonly string[];
  /** The sources, and every file that they include or import. */
  readonly inputs: readonly string[];
  /** What the language's `debugChecks` found, if this is a debug build. */
  readonly checks?: DebugChecks;
}

export interface ToolRun extends Pick<Command, "cwd" | "env"> {
  /** A folder that the tool may write in, besides the draft. */
  readonly writes?: string;
  /** Rewrites the tool's log before it is shown. */
  reword?(log: string): string;
}

/** Where a build happens, and how it runs its tools. */
export interface BuildPlace {
  /** The folder for the build's output, which moves into the cache if the build succeeds. */
  readonly draft: string;
  /** Runs a tool, in the user's folder unless told otherwise, and returns what it printed. */
  run(command: string[], more?: ToolRun): Promise<string>;
  /** Runs a tool in the draft, on copies of the sources that have these names and no byte order mark. */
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
  /** The build contains copies of the inputs, each under its full path: see `mirrored`. */
  readonly mirrors?: true;
  /** The folders that are searched after a file's own. */
  libraries?(sources: Sources): string[];
  /** The paths that a file may include or import. Paths that do not exist are ignored. */
  mentions?(text: string, path: string, libraries: readonly string[]): string[];
  /** Finds all the inputs, for a language in which following `mentions` is not enough. */
  inputs?(sources: Sources, libraries: readonly string[]): Promise<string[]>;
  /** Asked before the cache is, so that a build with fewer checks is not reused once the compiler has them all. */
  debugChecks?(job: BuildJob, place: BuildPlace): Promise<DebugChecks>;
  /** Returns the compiler's warnings. */
  compile(job: BuildJob, place: BuildPlace): Promise<string>;
  /** The command that runs the build in the cache's folder `home`. */
  start(job: BuildJob, home: string): Pick<Command, "command" | "env">;
}

/** For each match of the pattern, the first of its groups that is not empty. */
export function capturedGroups(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map((match) => match.slice(1).find(Boolean) ?? "");
}

/** Resolves each name against the file's own folder, and against each of `folders`. */
export function resolveNear(path: string, names: readonly string[], folders: readonly string[] = []): string[] {
  return names.flatMap((name) => [dirname(path), ...folders].map((folder) => resolve(folder, name)));
}

/** Only this much of a file is searched for the files that it refers to. */
const SCANNED_BYTES = 4 * 1024 * 1024;

/**
 * The files, and those that they refer to at any depth. A compiler cannot be asked for this list, because the list
 * decides what the compiler may read.
 */
export function followMentions(
  files: readonly string[],
  mentions: (text: string, path: string) => string[],
  mayEnter: (path: string) => boolean,
): string[] {
  const found = new Set(files);
  for (const path of found) {
    const named = new Set(mentions(decodeText(readStart(path, SCANNED_BYTES)), path));
    for (const other of named) if (!found.has(other) && mayEnter(other)) found.add(other);
  }
  return [...found];
}
