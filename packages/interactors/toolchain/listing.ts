// A user's folder as people read it: in natural order, and with every name as text.
import { isUtf8 } from "node:buffer";
import { readdirSync, symlinkSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { cacheRoot, digest, hold } from "../cache/mod.ts";
import { HIDDEN, isFolder, makeFolder, onFile } from "../files/mod.ts";

const MAX_NAME_BYTES = 255;
/** This many letters of three bytes each still fit in a name. */
const KEPT_LETTERS = 80;
/** Numbers are padded to this length, so that they sort as text. */
const MAX_DIGITS = 20;

export interface Listed {
  readonly name: string;
  /** The entry's path. If its name is not UTF-8, this is the path of a link to it in the cache. */
  readonly path: string;
  /** Links are followed. One that leads nowhere is no folder, and no file either. */
  readonly isFolder: boolean;
}

/** Russian Windows writes the names in a zip in IBM866, and unpackers leave them so. */
export function decodeName(bytes: Buffer): string {
  return isUtf8(bytes) ? bytes.toString() : new TextDecoder("ibm866").decode(bytes);
}

/** Sorted by name, with 2 before 10, and alike in every locale. */
export function inNaturalOrder<Item extends { readonly name: string }>(items: readonly Item[]): Item[] {
  const keyOf = (name: string): string =>
    `${name.replace(/\d+/g, (digits) => digits.padStart(MAX_DIGITS, "0"))}\0${name}`;
  return items
    .map((item) => ({ item, key: keyOf(item.name) }))
    .sort((one, other) => (one.key < other.key ? -1 : 1))
    .map(({ item }) => item);
}

/** A JavaScript string cannot hold a path that is not UTF-8, so such a file is reached through a link in the cache. */
function linkTo(folder: string, bytes: Buffer, name: string): string {
  const home = join(cacheRoot(), digest(["names", resolve(folder), bytes.toString("hex")]));
  hold(home);
  // A letter of one byte takes two or three in UTF-8, so the name may have become too long.
  const link = join(home, Buffer.byteLength(name) > MAX_NAME_BYTES ? name.slice(-KEPT_LETTERS) : name);
  onFile("write", link, () => {
    makeFolder(home);
    try {
      symlinkSync(Buffer.concat([Buffer.from(resolve(folder) + sep), bytes]), link);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  });
  return link;
}

/** A folder's entries, without hidden files and the clutter of systems and tools. Empty if there is no such folder. */
export function listing(folder: string): Listed[] {
  if (!isFolder(folder)) return [];
  const found = onFile("read", folder, () => readdirSync(folder, { encoding: "buffer", withFileTypes: true }));
  const plain = new Set(found.flatMap(({ name }) => (isUtf8(name) ? [`${name}`] : [])));
  const entries = found.flatMap((entry): Listed[] => {
    const bytes = entry.name;
    let name = decodeName(bytes);
    if (HIDDEN.test(name)) return [];
    if (!isUtf8(bytes) && plain.has(name)) name = name.replace(/(\.[^.]*)?$/, " (IBM866)$1");
    const path = isUtf8(bytes) ? join(folder, name) : linkTo(folder, bytes, name);
    return [{ name, path, isFolder: !entry.isFile() && isFolder(path) }];
  });
  return inNaturalOrder(entries);
}
