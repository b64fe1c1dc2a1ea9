// Which files in a user's folder are bundles that Pursuit wrote, and that nobody has edited since.
// A hidden list in each folder holds their hashes, as a file for a judge may have no room for a mark.
import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isFile, onFile, readStart, readText, replaceFile } from "../files/mod.ts";

const LIST = ".pursuit-bundles.json";
const VERSION = 1;

/** Version 0.1.0 kept no list. Its scripts all began like this, and its one C++ file had this hash. */
const UNLISTED_START = '"use strict";\n// Lets the file also run where a package.json makes it an ES module.\n';
const UNLISTED_HASH = "584fa46280b0c1e274cfcfe1";

/** Git may have changed the line ends. */
function hashOfText(bytes: Buffer): string {
  return createHash("sha256")
    .update(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1")
    .digest("hex")
    .slice(0, 24);
}

/** A list that cannot be read vouches for nothing. */
function listed(folder: string): Record<string, unknown> {
  try {
    const { version, files } = JSON.parse(readText(join(folder, LIST)));
    return version === VERSION ? { ...files } : {};
  } catch {
    return {};
  }
}

/** Whether nothing would be lost with the file: Pursuit wrote it, or it holds just what is `wanted` there. */
export function isOurs(path: string, wanted?: Buffer): boolean {
  if (!isFile(path)) return false;
  const bytes = readStart(path, 64 << 20);
  const known = [listed(dirname(path))[basename(path)], UNLISTED_HASH, wanted && hashOfText(wanted)];
  return (
    known.includes(hashOfText(bytes)) ||
    bytes.toString("latin1", 0, 200).replaceAll("\r", "").startsWith(UNLISTED_START)
  );
}

export function writeOurs(path: string, bytes: Buffer): void {
  replaceFile(path, bytes.toString("latin1"), "latin1");
  const files = { ...listed(dirname(path)), [basename(path)]: hashOfText(bytes) };
  replaceFile(join(dirname(path), LIST), `${JSON.stringify({ version: VERSION, files }, null, 2)}\n`);
}

export function removeIfOurs(path: string): void {
  if (isOurs(path)) onFile("remove", path, () => rmSync(path));
}
