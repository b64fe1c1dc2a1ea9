// Unpacks a zip into the cache, and nowhere else.
import { isUtf8 } from "node:buffer";
import { appendFileSync, linkSync, mkdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import { crc32 } from "node:zlib";
import { type Entry, getFileNameLowLevel, openPromise, validateFileName, type ZipFile } from "yauzl";
import { cached, stampOf } from "../cache/mod.ts";
import { entriesOf, InputError, isFolder, legalFileName, quoted, readStart, readText } from "../files/mod.ts";
import { decodeName } from "../toolchain/mod.ts";

import { decoderOf } from "./code_page.ts";

const MAX_MB = 2048;
const MAX_FILES = 100_000;
const UTF8_FLAG = 0x800;
const UNICODE_NAME_FIELD = 0x7075;
const FILE_TYPE_BITS = 0o170000;
const SYMBOLIC_LINK_TYPE = 0o120000;
const MAX_LINK_BYTES = 4096;
const MAX_LINK_HOPS = 40;
const LINK = "is a link";
/** These error codes are faults of the machine, and must not be blamed on a zip. */
const FULL_DISK = ["ENOSPC", "EDQUOT"];

/** The limits on size and on files that several zips share, and how much of them has been used. */
export interface Budget {
  readonly mb: number;
  readonly files: number;
  readonly taken: { bytes: number; files: number };
}

export function budgetOf(mb: number = MAX_MB, files: number = MAX_FILES): Budget {
  return { mb, files, taken: { bytes: 0, files: 0 } };
}

type NamedEntry = readonly [name: string, entry: Entry];

export class BadZip extends InputError {
  constructor(
    path: string,
    readonly reason: string,
  ) {
    super(`cannot unpack ${quoted(path)}: ${reason}`);
  }
}

const modeOf = (entry: Entry): number => entry.externalFileAttributes >>> 16;
const isLink = (entry: Entry): boolean => (modeOf(entry) & FILE_TYPE_BITS) === SYMBOLIC_LINK_TYPE;

/** Packers often leave out the flag that says UTF-8. */
function isUnicode({ fileNameRaw, extraFields }: Entry): boolean {
  return isUtf8(fileNameRaw) || extraFields.some(({ id }) => id === UNICODE_NAME_FIELD);
}

/** Refuses a name that is absolute or has "..". */
function nameOf(entry: Entry, decode: (bytes: Buffer) => string): string {
  const raw = isUnicode(entry) ? entry.fileNameRaw : Buffer.from(decode(entry.fileNameRaw));
  const name = getFileNameLowLevel(UTF8_FLAG, raw, entry.extraFields, false);
  const flaw = validateFileName(name);
  if (flaw) throw new Error(flaw);
  const normal = posix.normalize(name);
  if (process.platform !== "win32") return normal;
  // Windows forbids some names that other systems put into zips.
  return normal.replace(/[^/]+/g, (part) => (part === "." ? part : legalFileName(part)));
}

/** The stated sizes can be trusted, as yauzl refuses an entry that outgrows its own. */
async function listEntries(zip: ZipFile, budgets: readonly Budget[]): Promise<Entry[]> {
  const exceeded = budgets.find(({ files, taken }) => taken.files + zip.entryCount > files);
  if (exceeded) throw new Error(`it would make more than ${exceeded.files} files in all`);
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  const bytes = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  const { mb } = budgets.find((budget) => budget.taken.bytes + bytes > budget.mb * 2 ** 20) ?? {};
  if (mb) throw new Error(`it would take more than ${mb < 1024 ? `${mb} MB` : `${mb / 1024} GB`} in all`);
  for (const { taken } of budgets)
    Object.assign(taken, { bytes: taken.bytes + bytes, files: taken.files + entries.length });
  return entries;
}

/** Returns what is wrong with the entry, if anything is. */
async function extract(zip: ZipFile, entry: Entry, path: string): Promise<string | undefined> {
  writeFileSync(path, "", { mode: 0o644 | (modeOf(entry) & 0o111) });
  if (entry.isEncrypted()) return "needs a password";
  let checksum = 0;
  try {
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      appendFileSync(path, chunk);
    }
  } catch (error) {
    if ("syscall" in (error as Error)) throw error;
    return `is damaged: ${(error as Error).message}`;
  }
  utimesSync(path, new Date(), entry.getLastModDate());
  return checksum === entry.crc32 ? undefined : "is damaged: its checksum is wrong";
}

/** Returns what is wrong with each entry, by name. A link counts as a flaw, and becomes a file that holds its target. */
async function extractAll(zip: ZipFile, entries: readonly NamedEntry[], folder: string): Promise<Map<string, string>> {
  const [checksums, flaws] = [new Map<string, number>(), new Map<string, string>()];
  mkdirSync(folder);
  for (const [name, entry] of entries) {
    const path = join(folder, name);
    mkdirSync(name.endsWith("/") ? path : dirname(path), { recursive: true });
    if (name.endsWith("/")) continue;
    const isSecond = (checksums.get(name) ?? entry.crc32) !== entry.crc32;
    const flaw = isSecond ? "is the name of two files" : await extract(zip, entry, path);
    if (flaw || isLink(entry)) flaws.set(name, flaw ?? LINK);
    checksums.set(name, entry.crc32);
  }
  return flaws;
}

/** No symbolic link is ever made, so nothing can be written or read through one. */
function replaceLinksWithFiles(
  folder: string,
  entries: readonly NamedEntry[],
  flaws: ReadonlyMap<string, string>,
): void {
  const [name, flaw] = [...flaws].find(([, one]) => one !== LINK) ?? [];
  if (flaw) throw new Error(`${quoted(name)} ${flaw}`);
  const links = new Map([...flaws.keys()].map((link) => [link, `${readStart(join(folder, link), MAX_LINK_BYTES)}`]));
  const files = [...new Set(entries.map(([file]) => file))].filter((file) => !file.endsWith("/") && !links.has(file));
  for (const link of links.keys()) {
    let target = link;
    for (let hops = 0; links.has(target) && hops < MAX_LINK_HOPS; hops++)
      target = posix.join(dirname(target), links.get(target) as string);
    const inside = files.filter((file) => file === target || file.startsWith(`${target}/`));
    if (inside.length === 0) throw new Error(`the link ${quoted(link)} leads to no file of the zip`);
    if (files.length + links.size * inside.length > 10 * MAX_FILES) throw new Error("its links lead to too many files");
    rmSync(join(folder, link));
    for (const file of inside) {
      const copy = join(folder, link + file.slice(target.length));
      mkdirSync(dirname(copy), { recursive: true });
      linkSync(join(folder, file), copy);
    }
  }
}

interface UnpackOptions {
  /** Gets the path of each file that could not be unpacked. Without it, one such file refuses the whole zip. */
  readonly flaws?: Map<string, string>;
  /** The code page of the names that are not UTF-8. The default is IBM866. */
  readonly codePage?: string;
}

/** Gives the folder that holds what the zip does, and tells whether any name was in a code page. */
export async function unpack(
  path: string,
  budgets: readonly Budget[],
  { flaws, codePage }: UnpackOptions = {},
): Promise<{ folder: string; usesCodePage: boolean }> {
  const decode = codePage === undefined ? decodeName : await decoderOf(codePage);
  function refuse(error: NodeJS.ErrnoException): never {
    if (FULL_DISK.includes(error.code ?? "")) throw error;
    throw new BadZip(path, error.syscall ? `a file cannot be read or made (${error.code})` : error.message);
  }
  const zip = await openPromise(path, { autoClose: false, decodeStrings: false }).catch(refuse);
  try {
    // What the cache already holds is charged too, so that a second run ends as the first did.
    const entries = await listEntries(zip, budgets).catch(refuse);
    async function fill(draft: string): Promise<void> {
      const named = entries.map((entry): NamedEntry => [nameOf(entry, decode), entry]);
      const found = await extractAll(zip, named, join(draft, "files"));
      if (!flaws) replaceLinksWithFiles(join(draft, "files"), named, found);
      writeFileSync(join(draft, "flaws"), JSON.stringify([...found]));
    }
    const home = await cached(["zip", resolve(path), stampOf(path), !flaws, codePage], (draft) =>
      fill(draft).catch(refuse),
    );
    for (const [name, flaw] of JSON.parse(readText(join(home, "flaws")))) flaws?.set(join(home, "files", name), flaw);
    return { folder: join(home, "files"), usesCodePage: !entries.every(isUnicode) };
  } finally {
    zip.close();
  }
}

/** The package's folder: the zip's root, or the one folder there. */
export async function unzip(path: string, budget: Budget = budgetOf()): Promise<string> {
  const { folder: root } = await unpack(path, [budget]);
  const [only, ...others] = entriesOf(root);
  const isWrapped = only !== undefined && only !== "data" && others.length === 0 && isFolder(join(root, only));
  return isWrapped ? join(root, only) : root;
}
