// The teacher's word on files: "FILE=PROBLEM", "FILE=STUDENT/PROBLEM", "FILE=PROBLEM.py" or "FILE=-".
import { extname, join } from "node:path";
import { InputError, quoted, unknownName, withSlashes } from "../files/mod.ts";
import { isSource } from "../toolchain/mod.ts";

export interface Assignment {
  /** Undefined leaves the file out. */
  readonly problem?: number;
  readonly student?: string;
  /** Tells the language of a file whose name does not. */
  readonly ending?: string;
}

/** The index of a problem, in any letter case, or -1. */
export function problemNamed(name: string, problems: readonly string[]): number {
  return problems.findIndex((one) => one.normalize().toLowerCase() === name.normalize().toLowerCase());
}

/** Reads what stands after the "=". */
export function parseAssignment(text: string, problems: readonly string[]): Assignment {
  if (text === "-") return {};
  const cut = text.lastIndexOf("/");
  const name = text.slice(cut + 1);
  const ending = problemNamed(name, problems) < 0 && isSource(name) ? extname(name) : undefined;
  const problem = problemNamed(name.slice(0, name.length - (ending?.length ?? 0)), problems);
  if (problem < 0) throw unknownName("problem", name, problems);
  return { problem, student: cut > 0 ? text.slice(0, cut) : undefined, ending };
}

/** The one path in the archive at `place` that ends as the teacher typed. */
export function pathEnding(typed: string, place: string, paths: readonly string[]): string {
  const end = withSlashes(typed.normalize()).replace(/^\.\//, "");
  const found = paths.includes(end)
    ? [end]
    : paths.filter((path) =>
        `/${withSlashes(join(place, path).normalize())}`.endsWith(`/${end}`.replace(/^\/\//, "/")),
      );
  if (found.length === 1) return found[0];
  const which = found.length === 0 ? "no file's path ends" : `${found.length} paths, such as ${quoted(found[0])}, end`;
  throw new InputError(`--assign: ${which} with ${quoted(typed)}`);
}

/** A path without the folders that wrap the whole class, since the next download may call those otherwise. */
export function savedPath(path: string, wrappers: readonly string[]): string {
  const prefix = wrappers.map((folder) => `${folder}/`).join("");
  return path.startsWith(prefix) ? path.slice(prefix.length) : path;
}

/** The path in today's archive that a saved one stands for. `wrappers` hold every program, and any of them may be new. */
export function pathSaved(saved: string, wrappers: readonly string[], paths: ReadonlySet<string>): string | undefined {
  const tries = [...wrappers.keys(), wrappers.length].map((count) => [...wrappers.slice(0, count), saved].join("/"));
  return tries.findLast((path) => paths.has(path));
}
