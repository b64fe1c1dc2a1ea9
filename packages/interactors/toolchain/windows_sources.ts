// MinGW cannot open a file whose path has letters outside the system's code page, and not every drive keeps short
// names. So on Windows, C and C++ sources with any letter beyond ASCII in their paths are compiled from copies.
import { dirname, join, sep } from "node:path";
import { cached, digest } from "../cache/mod.ts";
import { makeFolder, shown } from "../files/mod.ts";
import { asciiPath, isAscii } from "../sandbox/mod.ts";
import { Unbuildable } from "./errors.ts";
import type { BuildJob } from "./language.ts";
import { copyTree, digestOfTree } from "./tree.ts";

const HASH_LETTERS = 8;

/** The path of a copy inside its folder. It has the shape of the original's, so that relative includes still work. */
function nameOfCopy(path: string): string {
  const parts = path.replace(":", "").split(sep);
  return join(...parts.map((part) => (isAscii(part) ? part : digest([part]).slice(0, HASH_LETTERS))));
}

/** Calls `compile` with a job whose paths are ASCII. Its log and its errors name the user's own files. */
export async function compileWithAsciiPaths(
  job: BuildJob,
  compile: (job: BuildJob) => Promise<string>,
): Promise<string> {
  const { folder, files, inputs, includeDirs = [] } = job;
  if ([folder, ...inputs, ...includeDirs].every(isAscii)) return compile(job);
  const copies = new Map(inputs.map((path) => [nameOfCopy(path), path]));
  const home = await cached(["ASCII copies", folder, digestOfTree(copies)], (draft) => {
    copyTree(copies, draft);
    makeFolder(join(draft, nameOfCopy(folder)));
  });
  const copyOf = (path: string): string => join(asciiPath(home), nameOfCopy(path));

  /** A compiler joins a folder and an included name with "/", so folders are mapped back as well as files. */
  function inOwnPaths(log: string): string {
    const originals = [...new Set([...inputs, ...inputs.map(dirname)])];
    const longestFirst = originals.sort((one, other) => copyOf(other).length - copyOf(one).length);
    return longestFirst.reduce((text, path) => text.replaceAll(shown(copyOf(path)), () => shown(path)), log);
  }

  const copied = { folder: copyOf(folder), files: files.map(copyOf), includeDirs: includeDirs.map(copyOf) };
  try {
    return inOwnPaths(await compile({ ...job, ...copied, inputs: inputs.map(copyOf) }));
  } catch (error) {
    if (error instanceof Unbuildable) error.message = inOwnPaths(error.message);
    throw error;
  }
}
