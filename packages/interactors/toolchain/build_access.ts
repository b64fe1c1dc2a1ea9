// Which of the user's files may enter a build. Nothing else can be read by its compiler, or later by the program.
import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, relative, resolve } from "node:path";
import { cacheRoot } from "../cache/mod.ts";
import { holds, isFile } from "../files/mod.ts";

/** Code may lie anywhere. Any other file must lie with the source, or a compiler's error could be made to quote it. */
const CODE_FILE =
  /\.(h|hh|hpp|hxx|h\+\+|c|cc|cpp|cxx|inc|inl|[it]pp|tcc|rs|pas|pp|py|[cm]?[jt]s|sh)$|\bnode_modules\b/i;

/** A path through a file or folder such as .git or .env. */
const DOT_FILE = /(^|[\\/])\./;

export interface BuildAccess {
  /** Whether a build may read this file. `folders` are the source's own folder and its library folders. */
  mayEnter(path: string, folders: readonly string[]): boolean;
  /** Whether a folder is a library that can be read whole. */
  mayShare(folder: string): boolean;
}

const realPaths = new Map<string, string>();

/** Memoized, because marking a class asks about the same thousands of paths for each student. */
function realPathOf(path: string): string {
  if (!realPaths.has(path)) realPaths.set(path, existsSync(path) ? realpathSync.native(path) : resolve(path));
  return realPaths.get(path) as string;
}

/** The path, and every folder above it. */
function withAncestors(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...withAncestors(dirname(path))];
}

export const FULL_ACCESS: BuildAccess = { mayEnter: isFile, mayShare: () => true };

/** `hidden` are other people's files and folders. A hidden folder that holds the program itself is not barred. */
export function buildAccessFor(program: string, hidden: readonly string[], allowed: readonly string[]): BuildAccess {
  const barred = new Set(hidden.map((path) => realPathOf(resolve(path))));
  for (const own of withAncestors(realPathOf(resolve(program)))) barred.delete(own);
  const isBarred = (path: string): boolean => withAncestors(path).some((one) => barred.has(one));
  return {
    mayEnter(path, folders) {
      if (!isFile(path)) return false;
      const file = realpathSync.native(path);
      if (allowed.some((place) => holds(realPathOf(place), file))) return true;
      const liesIn = (folder: string): boolean =>
        holds(realPathOf(folder), file) && !DOT_FILE.test(relative(realPathOf(folder), file));
      return !isBarred(file) && (CODE_FILE.test(file) || folders.some(liesIn));
    },
    mayShare(folder) {
      const place = realPathOf(folder);
      const privatePlaces = [homedir(), ".", cacheRoot(), program].map((path) => realPathOf(resolve(path)));
      return !isBarred(place) && ![...privatePlaces, ...barred].some((path) => holds(place, path));
    },
  };
}
