// Unpacks a zip into the cache, and nowhere else.
import { once } from "node:events";
import { createWriteStream, linkSync, mkdirSync, statSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { type Entry, openPromise, type ZipFile } from "yauzl";
import { entriesOf, InputError, isFolder } from "../files/mod.ts";
import { cached, stampOf } from "../toolchain/mod.ts";

const MAX_GB = 2;
const MAX_ENTRIES = 100_000;

const modeOf = (entry: Entry): number => entry.externalFileAttributes >>> 16;
const isLink = (entry: Entry): boolean => (modeOf(entry) & 0o170000) === 0o120000;

/** yauzl refuses a name that is absolute or has "..", and an entry that outgrows its stated size. */
async function listEntries(zip: ZipFile): Promise<Entry[]> {
  if (zip.entryCount > MAX_ENTRIES) throw new Error(`it has more than ${MAX_ENTRIES} files`);
  const entries: Entry[] = [];
  zip.on("entry", (entry) => {
    entries.push(entry);
    zip.readEntry();
  });
  zip.readEntry();
  await once(zip, "end");
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_GB * 2 ** 30) {
    throw new Error(`it would take more than ${MAX_GB} GB`);
  }
  return entries;
}

async function unpack(zip: ZipFile, folder: string): Promise<void> {
  const files = new Set<string>();
  const links = new Map<string, string>();
  for (const entry of await listEntries(zip)) {
    const name = posix.normalize(entry.fileName);
    mkdirSync(join(folder, name.endsWith("/") ? name : dirname(name)), { recursive: true });
    if (name.endsWith("/")) continue;
    const bytes = await zip.openReadStreamPromise(entry);
    if (isLink(entry) && entry.uncompressedSize < 4096) links.set(name, `${await buffer(bytes)}`);
    else {
      await pipeline(bytes, createWriteStream(join(folder, name), { mode: 0o644 | (modeOf(entry) & 0o111) }));
      files.add(name);
    }
  }
  // No symbolic link is ever made, so nothing can be written or read through one.
  for (const name of links.keys()) {
    let target = name;
    for (let hops = 0; links.has(target) && hops < 40; hops++)
      target = posix.join(dirname(target), links.get(target) as string);
    const inside = [...files].filter((file) => file === target || file.startsWith(`${target}/`));
    if (inside.length === 0) throw new Error(`the link ${JSON.stringify(name)} leads to no file of the zip`);
    if (files.size + links.size * inside.length > 10 * MAX_ENTRIES) throw new Error("its links lead to too many files");
    for (const file of inside) {
      const copy = join(folder, name + file.slice(target.length));
      mkdirSync(dirname(copy), { recursive: true });
      linkSync(join(folder, file), copy);
    }
  }
}

/** The package's folder: the zip's root, or the one folder there. */
export async function unzip(path: string): Promise<string> {
  const root = await cached(["zip", resolve(path), statSync(path).size, stampOf(path)], async (draft) => {
    let zip: ZipFile | undefined;
    try {
      zip = await openPromise(path, { autoClose: false });
      await unpack(zip, draft);
    } catch (error) {
      throw new InputError(
        `cannot unpack ${JSON.stringify(path)}: ${(error as Error).message.replaceAll(`${draft}/`, "")}`,
      );
    } finally {
      zip?.close();
    }
  });
  const [only, ...others] = entriesOf(root);
  return only !== undefined && only !== "data" && others.length === 0 && isFolder(join(root, only))
    ? join(root, only)
    : root;
}
