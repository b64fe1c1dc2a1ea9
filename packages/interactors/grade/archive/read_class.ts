// A class's work, as Moodle, Canvas, Blackboard or a shared drive gives it: whose each file is, and what it was called.
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { holds, readStart } from "../../files/mod.ts";
import { inNaturalOrder } from "../../toolchain/mod.ts";
import { chooseLayout } from "./choose_layout.ts";
import { joinKnown, type Outline, outlineOf } from "./drive_layouts.ts";
import { isSurelyProgram, mayBeAnswer, ONLINE_TEXT, UNOPENED_ARCHIVE, whyNoProgram } from "./file_kinds.ts";
import { identityOf, type Layout, type Ownership, type Version } from "./layout.ts";
import { type Archive, type ArchiveFile, type Flaw, isZip } from "./list_archive.ts";
import { isGeneric, isGroupName } from "./names.ts";
import { byStudent, type Owned } from "./reading.ts";

export interface SubmittedFile {
  /** Its path among its student's files. For a notebook, that of the source which was made of it. */
  readonly name: string;
  /** The same path as the student knows it. */
  readonly ownName: string;
  /** Its path from the archive's root. */
  readonly inArchive: string;
  /** As the teacher sees it: with the archive's own name in front. */
  readonly shown: string;
  /** Where it can be read. */
  readonly path: string;
  readonly version?: Version;
  readonly flaw?: Flaw;
}

export interface Student {
  /** As the archive spells it. */
  readonly spelling: string;
  /** The spelling, and for a namesake the id too. No two students have the same. */
  readonly name: string;
  /** The system's id, or the folder of the student's group. */
  readonly id?: string;
  readonly isLate: boolean;
  /** The files and folders that hold the work. */
  readonly roots: readonly string[];
  readonly files: readonly SubmittedFile[];
}

export interface Class {
  readonly layout: Pick<Layout, "name" | "description" | "kind">;
  /** The folders that hold all the students. */
  readonly wrappers: readonly string[];
  readonly students: readonly Student[];
  /** The files that the layout gives to nobody. */
  readonly unowned: readonly SubmittedFile[];
}

export interface ClassOptions {
  readonly problems: readonly string[];
  /** Some problem takes a text as its answer. */
  readonly takesText?: boolean;
  /** The name of a layout, or a pattern. */
  readonly layout?: string;
  /** The teacher has said whose this file is or has left it out, so no layout has to fit it. */
  isSettled?(inArchive: string): boolean;
}

/** The files by which the layout is chosen. A document is none, so that adding one changes nothing. */
export function programsIn({ files }: Archive, takesText: boolean = false): ArchiveFile[] {
  return files.filter(({ parts, places, flaw, isClosed }) => {
    const name = parts.at(-1) as string;
    if (isClosed) return flaw ? flaw.holdsWork === "likely" : UNOPENED_ARCHIVE.test(name);
    if (isSurelyProgram(name) || (takesText && mayBeAnswer(name))) return true;
    return !flaw && !whyNoProgram(name) && /^(#!|.ELF)/s.test(readStart(places.at(-1) as string, 4).toString("latin1"));
  });
}

/** The folders, one inside another, that hold every program. */
export function outerFolders(archive: Archive, takesText: boolean): readonly string[] {
  return outlineOf(programsIn(archive, takesText), []).wrappers;
}

export function submitted(place: string, file: ArchiveFile, owner?: Omit<Ownership, "student">): SubmittedFile {
  const inArchive = file.parts.join("/");
  const path = file.places.at(-1) as string;
  const name = owner?.name ?? inArchive;
  // An unpacked zip holds no links, and a student's folder may.
  const root = file.places[Math.min(owner?.level ?? 0, file.places.length - 1)];
  const isZipped = file.parts.slice(0, -1).some(isZip);
  const leadsOut = !file.flaw && !isZipped && !holds(realpathSync.native(root), realpathSync.native(path));
  const flaw: Flaw | undefined = leadsOut
    ? { reason: "it is a link that leads out of the student's folder", holdsWork: "likely" }
    : file.flaw;
  return {
    name,
    ownName: name || "the hand-in",
    inArchive,
    shown: join(place, inArchive),
    path,
    version: owner?.version,
    flaw,
  };
}

/** Every file that has a student. Only programs make students, unless the files lie in a folder of their own. */
function ownersOf(archive: Archive, programs: readonly ArchiveFile[], layout: Layout, outline: Outline): Owned[] {
  const isProgram = new Set(programs);
  const named = programs.flatMap((file) => layout.read(file) ?? []);
  const known = [...new Map(named.map((owner) => [identityOf(owner), owner])).values()];
  const identities = new Set(known.map(identityOf));

  function ownerOf(file: ArchiveFile): Ownership | undefined {
    const owner = layout.read(file);
    if (owner && identities.has(identityOf(owner))) return owner;
    // Only a program makes a student of a loose file's name, or of a folder such as "docs".
    const isOwnFolder =
      owner && layout.kind === "folders" && !isGeneric(outline.problems, owner.student) && !isGroupName(owner.student);
    if (layout.kind === "system" || isOwnFolder || (owner && programs.length === 0)) return owner;
    return layout.kind === "names" && !isProgram.has(file) ? joinKnown(file, known, outline) : undefined;
  }
  return archive.files.flatMap((file) => {
    const owner = ownerOf(file);
    return owner ? [{ file, owner }] : [];
  });
}

/** The student's own folder or file, and each zip that was unpacked from inside it. */
function rootsOf({ file, owner }: Owned): string[] {
  return file.places.filter((_, level) => level === owner.level || (level > owner.level && isZip(file.parts[level])));
}

export function inOrderOfNames<Some extends { readonly name: string }>(students: readonly Some[]): Some[] {
  const keyed = students.map((student) => ({
    student,
    name: `${student.name.toLowerCase().replaceAll("ё", "е")}\0${student.name}`,
  }));
  return inNaturalOrder(keyed).map(({ student }) => student);
}

/** Two spellings or two ids are two students. Throws an `UnclearLayout` unless exactly one layout fits. */
export function readClass(place: string, archive: Archive, options: ClassOptions): Class {
  const { problems, takesText, isSettled = () => false } = options;
  const isOpen = ({ parts }: ArchiveFile): boolean => !isSettled(parts.join("/"));
  const programs = programsIn(archive, takesText);
  // A class that handed in only online text or documents still has a layout.
  const others = archive.files.filter(({ parts }) => ONLINE_TEXT.test(parts.at(-1)?.replace(/^.*_/, "") ?? ""));
  const deciding =
    [programs.filter(isOpen), others, archive.files.filter(isOpen)].find((some) => some.length > 0) ?? [];
  const outline = outlineOf(programs.length > 0 ? programs : deciding, problems);
  const layout = chooseLayout(archive.files, deciding, outline, options.layout);
  const owned = ownersOf(archive, programs, layout, outline);
  const groups = byStudent({ owned });
  const students = groups.map((own): Student => {
    const { student: spelling, id } = own[0].owner;
    const hasNamesake = groups.some(([other]) => other.owner.student === spelling && other.owner.id !== id);
    return {
      spelling,
      name: hasNamesake && id !== undefined ? `${spelling} (${id})` : spelling,
      id,
      isLate: own.some(({ owner }) => owner.isLate),
      roots: [...new Set(own.flatMap(rootsOf))],
      files: own.map(({ file, owner }) => submitted(place, file, owner)),
    };
  });
  const isOwned = new Set(owned.map(({ file }) => file));
  const unowned = archive.files.filter((file) => !isOwned.has(file)).map((file) => submitted(place, file));
  // In a class of one, the student's own folder and a group's hold every program too.
  const level = owned.reduce((least, { owner }) => Math.min(least, owner.level), outline.wrappers.length);
  const group = outline.wrappers.findIndex(isGroupName);
  return {
    layout,
    wrappers: outline.wrappers.slice(0, group < 0 ? level : Math.min(level, group)),
    students: inOrderOfNames(students),
    unowned,
  };
}
