import { isAbsolute, relative, sep } from "node:path";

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

/** A path as it is written in packages, settings and results, which move between systems. */
export function withSlashes(path: string): string {
  return path.replaceAll(sep, "/");
}

/** On Windows these names open devices, even with an ending such as ".txt". */
const DEVICE_NAME = /^(con|prn|aux|nul|com[\d\xb9\xb2\xb3]|lpt[\d\xb9\xb2\xb3]|conin\$|conout\$)(?= *(\.|$))/i;

/** A name that every system allows for a file. It is the same everywhere, so that folders can move between systems. */
export function legalFileName(name: string): string {
  const forbiddenOnWindows = /[<>:"/\\|?*\p{Cc}]|[. ]$/gu;
  return name.replace(forbiddenOnWindows, "_").replace(DEVICE_NAME, "$1_") || "_";
}
