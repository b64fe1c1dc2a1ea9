// A layout is one rule that tells, for every file of an archive, whose it is.
import type { ArchiveFile } from "./list_archive.ts";

/** A file's place among the uploads that a system numbers. */
export interface Version {
  /** The name that all versions of the file had before the system numbered them. */
  readonly original: string;
  /** A later upload has a higher one. */
  readonly number: number;
  /** The number may have been in the name when the student uploaded it. */
  readonly mayBeOwn?: boolean;
}

/** What a layout reads in a file's path. */
export interface Ownership {
  readonly student: string;
  /** Tells namesakes apart: a system's id, or the folder of the student's group. */
  readonly id?: string;
  /** The index of the part of the path that names the student. */
  readonly level: number;
  /** The file's path among the student's own, without what the layout added. */
  readonly name: string;
  readonly version?: Version;
  readonly isLate?: boolean;
}

export interface Layout {
  /** What `--layout` takes for it. */
  readonly name: string;
  readonly description: string;
  /** What holds a student's work: a system's download, a folder of their own, or files with their name. */
  readonly kind: "system" | "folders" | "names";
  /** Undefined if the path does not follow the layout. */
  read(file: ArchiveFile): Ownership | undefined;
}

export const identityOf = ({ student, id }: Ownership): string => JSON.stringify([student, id]);

/** A path in which each opened zip is called as a folder would be. */
export function pathOf(parts: readonly string[]): string {
  const names = parts.map((part, index) => (index < parts.length - 1 ? part.replace(/\.zip$/i, "") : part));
  return names.filter(Boolean).join("/");
}

/** What `read` makes of the first part of a path that it understands, from the index `start` on. */
export function firstReading(
  { parts }: ArchiveFile,
  read: (part: string, level: number) => Ownership | undefined,
  start: number = 0,
): Ownership | undefined {
  for (let level = start; level < parts.length; level++) {
    const found = read(parts[level], level);
    if (found) return found;
  }
  return undefined;
}
