// What one layout makes of an archive's programs.
import { identityOf, type Layout, type Ownership } from "./layout.ts";
import type { ArchiveFile } from "./list_archive.ts";

export interface Owned {
  readonly file: ArchiveFile;
  readonly owner: Ownership;
}

export interface Reading {
  readonly layout: Layout;
  readonly owned: readonly Owned[];
  /** The programs to which the layout gives no student. */
  readonly strays: readonly ArchiveFile[];
}

export const distinct = (values: readonly unknown[]): number => new Set(values).size;

export function readWith(layout: Layout, programs: readonly ArchiveFile[]): Reading {
  const found = programs.map((file) => ({ file, owner: layout.read(file) }));
  const owned = found.flatMap(({ file, owner }) => (owner ? [{ file, owner }] : []));
  return { layout, owned, strays: found.flatMap(({ file, owner }) => (owner ? [] : [file])) };
}

export function byStudent({ owned }: Pick<Reading, "owned">): Owned[][] {
  const students = new Map<string, Owned[]>();
  for (const one of owned) {
    const identity = identityOf(one.owner);
    if (!students.has(identity)) students.set(identity, []);
    students.get(identity)?.push(one);
  }
  return [...students.values()];
}
