import { isAbsolute, relative } from "node:path";

/** Whether a path is the folder, or lies under it. */
export function holds(folder: string, path: string): boolean {
  const inner = relative(folder, path);
  return !/^\.\.($|[\\/])/.test(inner) && !isAbsolute(inner);
}

/** A path as a person or a compiler should get it: short if it lies under the current folder. */
export function shown(path: string): string {
  const short = relative(".", path);
  return holds(".", path) && !/^([-@]|$)/.test(short) ? short : path;
}
