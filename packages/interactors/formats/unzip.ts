// Unpacks a zip into the cache, and nowhere else.
import { isUtf8 } from "node:buffer";
import { createWriteStream, linkSync, mkdirSync, statSync, utimesSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";
import { type Entry, getFileNameLowLevel, openPromise, validateFileName, type ZipFile } from "yauzl";
import { entriesOf, InputError, isFolder } from "../files/mod.ts";
import { cached, decodeName, stampOf } from "../toolchain/mod.ts";

const MAX_GB = 2;
const MAX_ENTRIES = 100_000;
const UTF8_FLAG = 0x800;
const UNICODE_NAME_FIELD = 0x7075;

/** What may still be unpacked. Zips inside a zip share one, and each takes its part from it. */
export interface Budget {
  bytes: number;
  entries: number;
}

export class OverBudget extends InputError {}

export const fullBudget = (): Budget => ({ bytes: MAX_GB * 2 ** 30, entries: MAX_ENTRIES });

const modeOf = (entry: Entry): number => entry.externalFileAttributes >>> 16;
const isLink = (entry: Entry): boolean => (modeOf(entry) & 0o170000) === 0o120000;

/** Packers often leave out the flag that says UTF-8. Refuses a name that is absolute or has "..". */
function nameOf({ fileNameRaw: raw, extraFields }: Entry): string {
  const isUnicode = isUtf8(raw) || extraFields.some(({ id }) => id === UNICODE_NAME_FIELD);
  const name = getFileNameLowLevel(UTF8_FLAG, isUnicode ? raw : Buffer.from(decodeName(raw)), extraFields, false);
  const flaw = validateFileName(name);
  if (flaw) throw new Error(flaw);
  return posix.normalize(name);
}

/** The stated sizes can be trusted, as yauzl refuses an entry that outgrows its own. */
async function listEntries(zip: ZipFile, budget: Budget): Promise<Entry[]> {
  if (zip.entryCount > budget.entries) throw new OverBudget(`it would make more than ${MAX_ENTRIES} files in all`);
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  const bytes = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (bytes > budget.bytes) throw new OverBudget(`it would take more than ${MAX_GB} GB in all`);
  budget.bytes -= bytes;
  budget.entries -= entries.length;
  return entries;
}

async function* contentsOf(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  const name = JSON.stringify(nameOf(entry));
  if (entry.isEncrypted()) throw new Error(`${name} needs a password`);
  let checksum = 0;
  for await (const chunk of await zip.openReadStreamPromise(entry)) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== entry.crc32) throw new Error(`${name} is damaged: its checksum is wrong`);
}

async function unpackInto(zip: ZipFile, entries: readonly Entry[], folder: string): Promise<void> {
  const files = new Map<string, number>();
  const links = new Map<string, string>();
  for (const entry of entries) {
    const name = nameOf(entry);
    const path = join(folder, name);
    mkdirSync(name.endsWith("/") ? path : dirname(path), { recursive: true });
    if (name.endsWith("/")) continue;
    if ((files.get(name) ?? entry.crc32) !== entry.crc32)
      throw new Error(`two files are named ${JSON.stringify(name)}`);
    if (isLink(entry) && entry.uncompressedSize < 4096) links.set(name, `${await buffer(contentsOf(zip, entry))}`);
    else {
      await pipeline(contentsOf(zip, entry), createWriteStream(path, { mode: 0o644 | (modeOf(entry) & 0o111) }));
      utimesSync(path, new Date(), entry.getLastModDate());
      files.set(name, entry.crc32);
    }
  }
  // No symbolic link is ever made, so nothing can be written or read through one.
  for (const name of links.keys()) {
    let target = name;
    for (let hops = 0; links.has(target) && hops < 40; hops++)
      target = posix.join(dirname(target), links.get(target) as string);
    const inside = [...files.keys()].filter((file) => file === target || file.startsWith(`${target}/`));
    if (inside.length === 0) throw new Error(`the link ${JSON.stringify(name)} leads to no file of the zip`);
    if (files.size + links.size * inside.length > 10 * MAX_ENTRIES) throw new Error("its links lead to too many files");
    for (const file of inside) {
      const copy = join(folder, name + file.slice(target.length));
      mkdirSync(dirname(copy), { recursive: true });
      linkSync(join(folder, file), copy);
    }
  }
}

/** The folder that holds what the zip does. */
export async function unpack(path: string, budget: Budget): Promise<string> {
  let zip: ZipFile | undefined;
  const refuse = (error: Error, draft?: string): never => {
    const reason = draft ? error.message.replaceAll(`${draft}/`, "") : error.message;
    throw new (error instanceof OverBudget ? OverBudget : InputError)(
      `cannot unpack ${JSON.stringify(path)}: ${reason}`,
    );
  };
  try {
    const opened = await openPromise(path, { autoClose: false, decodeStrings: false }).catch(refuse);
    zip = opened;
    // What the cache already holds is charged too, so that a second run ends as the first did.
    const entries = await listEntries(opened, budget).catch(refuse);
    return await cached(["checked zip", resolve(path), statSync(path).size, stampOf(path)], (draft) =>
      unpackInto(opened, entries, draft).catch((error) => refuse(error, draft)),
    );
  } finally {
    zip?.close();
  }
}

/** The package's folder: the zip's root, or the one folder there. */
export async function unzip(path: string, budget: Budget = fullBudget()): Promise<string> {
  const root = await unpack(path, budget);
  const [only, ...others] = entriesOf(root);
  const isWrapped = only !== undefined && only !== "data" && others.length === 0 && isFolder(join(root, only));
  return isWrapped ? join(root, only) : root;
}
