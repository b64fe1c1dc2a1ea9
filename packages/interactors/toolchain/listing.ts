// A user's folder as people read it: in natural order, and with every name as text.
import { isUtf8 } from "node:buffer";
import { readdirSync, symlinkSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { cacheRoot, digest, hold } from "../cache/mod.ts";
import { HIDDEN, isFolder, makeFolder, onFile } from "../files/mod.ts";

export interface Listed {
  readonly name: string;
  /** Of a link in the cache, if the name is not UTF-8. */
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
  const keyOf = (name: string): string => `${name.replace(/\d+/g, (digits) => digits.padStart(20, "0"))}\0${name}`;
  return items
    .map((item) => ({ item, key: keyOf(item.name) }))
    .sort((one, other) => (one.key < other.key ? -1 : 1))
    .map(({ item }) => item);
}

/** No string can spell such a path, so a link that has a name in UTF-8 stands for it. */
function linkTo(folder: string, bytes: Buffer, name: string): string {
  const home = join(cacheRoot(), digest(["names", resolve(folder), bytes.toString("hex")]));
  hold(home);
  // A letter that took one byte takes two or three now, and a name has at most 255.
  const link = join(home, Buffer.byteLength(name) > 255 ? name.slice(-80) : name);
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

/** A folder's entries, less what systems and tools hide there. Empty if there is no such folder. */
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
