// Recognises the placeholders that git may leave in place of a package's files: links saved as text, and LFS pointers.
import { statSync } from "node:fs";
import { dirname, extname, join, relative, sep } from "node:path";
import { InputError, isFile, isFolder, readStart } from "../../files/mod.ts";

const MAX_LINK_BYTES = 256;
const MAX_HOPS = 20;

const kindOf = (path: string): string => extname(path).toLowerCase().replace(".ans", ".in");

/**
 * Where links cannot be made, as on Windows, git writes each as a file that holds its target and no newline.
 * Returns what such a file stands for within the package `root`, and any other path as it is.
 */
export function followLink(root: string, path: string, hops: number = 0): string {
  if (!isFile(path) || statSync(path).size > MAX_LINK_BYTES) return path;
  const text = readStart(path, MAX_LINK_BYTES).toString();
  const refuse = (reason: string): InputError => new InputError(`${relative(".", path)} ${reason}`);
  if (text.startsWith("version https://git-lfs.github.com/spec/"))
    throw refuse('is only a pointer of Git LFS: run "git lfs pull"');
  const target = join(dirname(path), text);
  // A real test may hold just ".." or "1", so the text must look like the name of a file of the same kind.
  if (/\p{C}/u.test(text) || !/[\p{L}\d]/u.test(text) || kindOf(text) !== kindOf(path)) return path;
  const isInside = relative(root, target).split(sep)[0] !== "..";
  if (isInside && (isFile(target) || isFolder(target))) {
    if (hops === MAX_HOPS) throw refuse("is a link that leads back to itself");
    return followLink(root, target, hops + 1);
  }
  if (/^\.\.\/\S+\.\w+$/.test(text)) throw refuse(`stands for a link to ${text}, which is not in the package`);
  return path;
}
