// A bundle is CommonJS, as judges expect. Under a package.json with "type": "module", an old Node refuses it in place.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isFile, isFolder, onFile, readText, shown } from "../files/mod.ts";
import { wasWritten, writeOurs } from "../results/mod.ts";

const MANIFEST = "package.json";

/** The names of files whose meaning a package.json may change: Node's scripts, which need not have an ending. */
const SCRIPT_NAME = /\.[cm]?[jt]sx?$|^[^.]+$/;

/** The package.json that holds in a folder. */
function manifestOf(folder: string): string | undefined {
  if (isFile(join(folder, MANIFEST))) return join(folder, MANIFEST);
  return dirname(folder) === folder ? undefined : manifestOf(dirname(folder));
}

function makesModules(manifest: string): boolean {
  try {
    return JSON.parse(readText(manifest)).type === "module";
  } catch {
    // Node itself reports a package.json that it cannot read.
    return false;
  }
}

/**
 * Gives a folder of bundles a package.json of its own, unless that could change a script of the user's.
 * Returns a note for the user if the bundles then remain ES modules.
 */
export function markAsCommonJs(dist: string): string | undefined {
  const names = isFolder(dist)
    ? onFile("read", dist, () => readdirSync(dist, { encoding: "utf8", recursive: true }))
    : [];
  const scripts = names
    .map((name) => join(dist, name))
    .filter((path) => SCRIPT_NAME.test(basename(path)) && isFile(path));
  if (!scripts.some(wasWritten)) return undefined;
  const marker = join(dist, MANIFEST);
  const obstacle = [marker, ...scripts].find((path) => existsSync(path) && !wasWritten(path));
  if (obstacle === undefined) {
    writeOurs(marker, Buffer.from('{ "type": "commonjs" }\n'));
    return undefined;
  }
  const manifest = manifestOf(resolve(dist));
  if (manifest === undefined || !makesModules(manifest)) return undefined;
  return (
    `${shown(manifest)} makes ES modules of the bundles, and that is left so because ${shown(obstacle)} is yours. ` +
    "A judge is not affected. To run one here on a Node before 20.16, copy it to a name that ends in .cjs"
  );
}
