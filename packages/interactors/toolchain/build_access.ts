// Which of the user's files may enter a build. Nothing else can be read by its compiler, or later by the program.
import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, relative, resolve } from "node:path";
import { cacheRoot } from "../cache/mod.ts";
import { holds, isFile } from "../files/mod.ts";

/** A library may lie anywhere. Any other file must lie with the source, or a message could be made to quote it. */
const CODE = /\.(h|hh|hpp|hxx|h\+\+|c|cc|cpp|cxx|inc|inl|[it]pp|tcc|rs|pas|pp|py|[cm]?[jt]s|sh)$|\bnode_modules\b/i;

export interface BuildAccess {
  /** `folders` are the source's own and its libraries. */
  mayEnter(path: string, folders: readonly string[]): boolean;
  /** Whether a folder is a library that can be read whole. */
  mayShare(folder: string): boolean;
}

const realPaths = new Map<string, string>();

/** A class asks for the same thousands of paths once for each student. */
function real(path: string): string {
  if (!realPaths.has(path)) realPaths.set(path, existsSync(path) ? realpathSync.native(path) : resolve(path));
  return realPaths.get(path) as string;
}

function lineage(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...lineage(dirname(path))];
}

export const FULL_ACCESS: BuildAccess = { mayEnter: isFile, mayShare: () => true };

/** `hidden` are other people's files and folders; those that hold the program itself do not count. */
export function buildAccessFor(program: string, hidden: readonly string[], allowed: readonly string[]): BuildAccess {
  const barred = new Set(hidden.map((path) => real(resolve(path))));
  for (const own of lineage(real(resolve(program)))) barred.delete(own);
  const isBarred = (path: string): boolean => lineage(path).some((one) => barred.has(one));
  return {
    mayEnter(path, folders) {
      if (!isFile(path)) return false;
      const file = realpathSync.native(path);
      if (allowed.some((place) => holds(real(place), file))) return true;
      const liesIn = (folder: string): boolean =>
        holds(real(folder), file) && !/(^|[\\/])\./.test(relative(real(folder), file));
      return !isBarred(file) && (CODE.test(file) || folders.some(liesIn));
    },
    mayShare(folder) {
      const place = real(folder);
      const kept = [homedir(), ".", cacheRoot(), program].map((path) => real(resolve(path)));
      return !isBarred(place) && ![...kept, ...barred].some((path) => holds(place, path));
    },
  };
}
