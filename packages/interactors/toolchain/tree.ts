// A program's files, and copies of them in the cache.
import { readFileSync, statSync } from "node:fs";
import { basename, join, parse, resolve, sep } from "node:path";
import { digest, hashOf, writeInto } from "../cache/mod.ts";
import { isFolder, quoted } from "../files/mod.ts";
import { MANIFEST } from "./cargo.ts";
import { Unbuildable } from "./errors.ts";
import { listing } from "./listing.ts";

const MAX_FILES = 2000;

/** The permissions that a copy's owner gets in any case. */
const READ_WRITE = 0o600;
const READ_WRITE_EXECUTE = 0o700;

/** Maps each file's name within a program to the path where the file is now. */
export type Tree = ReadonlyMap<string, string>;

/** A file, or all that is under a folder. Links are followed. */
export function treeOf(path: string, maxFiles: number = MAX_FILES): Tree {
  if (!isFolder(path)) return new Map([[basename(path), resolve(path)]]);
  const files: [string, string][] = [];
  const folders = [["", resolve(path)]];
  for (const [inner, folder] of folders) {
    const entries = listing(folder);
    // Cargo builds into target/, which soon has thousands of files.
    const skipped = entries.some(({ name }) => name === MANIFEST) ? "target" : undefined;
    for (const entry of entries.filter(({ name }) => name !== skipped))
      (entry.isFolder ? folders : files).push([join(inner, entry.name), entry.path]);
    if (files.length + folders.length > maxFiles) {
      throw new Unbuildable(`${quoted(path)} has over ${maxFiles} files, which is too many`);
    }
  }
  return new Map(files.sort(([one], [other]) => (one < other ? -1 : 1)));
}

export function digestOfTree(tree: Tree): string {
  return digest([...tree].map(([name, path]) => `${name} ${hashOf(path)}`).sort());
}

export function copyTree(tree: Iterable<readonly [string, string]>, folder: string): void {
  for (const [name, path] of tree) {
    const bytes = readFileSync(path, "latin1");
    // Windows and zips lose the executable bit, and a shell cannot read Windows' line ends.
    const isScript = /^(\xef\xbb\xbf)?#!/.test(bytes) || name === "build" || name === "run";
    const usable =
      isScript && !bytes.includes("\0") ? bytes.replace(/^\xef\xbb\xbf/, "").replaceAll("\r\n", "\n") : bytes;
    writeInto(
      folder,
      name,
      Buffer.from(usable, "latin1"),
      statSync(path).mode | (isScript ? READ_WRITE_EXECUTE : READ_WRITE),
    );
  }
}

/**
 * Where a build keeps its copy of a file. The copy's path ends with the original's full path, so relative imports
 * still work, and removing a prefix turns a message about the copy into one about the original.
 */
export function mirrored(home: string, path: string = ""): string {
  return join(home, "copy", sep === "/" ? path : path.replace(":", ""));
}

/** For each root of these paths, such as "/" or "C:\", the folder of its copies and the prefix that it stands for. */
export function mirroredRoots(home: string, paths: readonly string[]): [copy: string, original: string][] {
  const roots = new Set(paths.map((path) => parse(path).root.slice(0, -sep.length)));
  return [...roots].map((root) => [mirrored(home, root), root]);
}

export function mirror(paths: readonly string[], home: string): void {
  copyTree(new Map(paths.map((path) => [mirrored("", path), path])), home);
}
