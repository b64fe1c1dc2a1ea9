// The layouts of a shared drive, where people and not a system name the files.
import { firstReading, type Layout, type Ownership, pathOf } from "./layout.ts";
import type { ArchiveFile } from "./list_archive.ts";
import {
  isGeneric,
  isGroupName,
  mayBePerson,
  problemCalled,
  restAfter,
  splitBesideProblem,
  stemOf,
  withoutCopyMark,
} from "./names.ts";

/** The folders of an archive that stand above its students. */
export interface Outline {
  readonly problems: readonly string[];
  /** The folders, one inside another, that hold every program. */
  readonly wrappers: readonly string[];
  /** The paths of the folders below those that stand for a group, a problem or the like. */
  readonly groups: ReadonlySet<string>;
}

/** A part of a path, less the ending of a file or a zip. A folder called "A. Kim" has no ending. */
export function stemAt({ parts, isClosed }: ArchiveFile, level: number): string {
  const isFolder = level < parts.length - 1 || isClosed;
  return isFolder ? parts[level].replace(/\.(zip|rar|7z|tar(\.\w+)?|tgz)$/i, "") : stemOf(parts[level]);
}

function wrappersOf([first, ...rest]: readonly ArchiveFile[]): string[] {
  const wraps = (part: string, level: number): boolean =>
    rest.every(({ parts }) => level < parts.length - 1 && parts[level] === part);
  const folders = first?.parts.slice(0, -1) ?? [];
  const end = folders.findIndex((part, level) => !wraps(part, level));
  return end < 0 ? folders : folders.slice(0, end);
}

/** "10A" and "late" are groups, unless they hold a program such as "src/sum.py" whose path names nobody. */
export function outlineOf(programs: readonly ArchiveFile[], problems: readonly string[]): Outline {
  const wrappers = wrappersOf(programs);
  const [groups, students] = [new Set<string>(), new Set<string>()];
  for (const file of programs) {
    const stems = file.parts.map((_, level) => stemAt(file, level));
    for (let level = wrappers.length; level < stems.length - 1; level++) {
      if (!isGroupName(stems[level]) && !isGeneric(problems, stems[level])) break;
      // A group may number its students.
      const mayBeStudent = (stem: string): boolean =>
        isGroupName(stems[level]) ? !isGeneric(problems, stem) : mayBePerson(problems, stem);
      const namesNobody = !stems.slice(level + 1).some(mayBeStudent);
      (namesNobody ? students : groups).add(file.parts.slice(0, level + 1).join("/"));
    }
  }
  return { problems, wrappers, groups: new Set([...groups].filter((path) => !students.has(path))) };
}

/** The index of a path's first part that may name a student. Undefined for a file outside the wrappers. */
export function startOf({ wrappers, groups }: Outline, { parts }: ArchiveFile): number | undefined {
  if (parts.length <= wrappers.length || wrappers.some((folder, level) => parts[level] !== folder)) return undefined;
  let level = wrappers.length;
  while (level < parts.length - 1 && groups.has(parts.slice(0, level + 1).join("/"))) level++;
  return level;
}

/** `rest` is what remains of the part at `level` once the student's name is taken out. */
export function ownedBy(outline: Outline, file: ArchiveFile, level: number, student: string, rest: string): Ownership {
  const { problems, wrappers } = outline;
  const above = file.parts.slice(0, level).map((_, index) => stemAt(file, index));
  const group = above.slice(wrappers.length).filter((stem) => !isGeneric(problems, stem));
  // In "sum/Kim.py", the folder tells the problem.
  const problemFolders = above.filter((stem) => problemCalled(problems, stem) !== undefined);
  const inner = file.parts.slice(level + 1);
  const ending = inner.length > 0 ? "" : file.parts[level].slice(stemAt(file, level).length);
  const own = rest === "" && inner.length === 0 ? file.parts[level] : rest + ending;
  return { student, id: group.join("/") || undefined, level, name: pathOf([...problemFolders, own, ...inner]) };
}

/** "Kim helper.py", "Kim tree.h" and "Kim notes.pdf" go to a Kim whom another file has named. */
export function joinKnown(file: ArchiveFile, known: readonly Ownership[], outline: Outline): Ownership | undefined {
  const level = startOf(outline, file);
  if (level === undefined) return undefined;
  const isHeader = /\.h(pp)?$/i.test(file.parts[level]);
  // In "Kim Min notes.pdf" and "Kim New.py", the rest may be a part of somebody else's name.
  const isNoName = (rest: string): boolean =>
    isHeader || (isGeneric(outline.problems, rest) && !/^\p{Lu}\p{Ll}+$/u.test(rest));
  const found = known.flatMap(({ student, id }) => {
    const rest = restAfter(student, stemAt(file, level));
    const owner = rest === "" || (rest && isNoName(rest)) ? ownedBy(outline, file, level, student, rest) : undefined;
    return owner && owner.id === id ? [owner] : [];
  });
  return found.sort((one, other) => other.student.length - one.student.length)[0];
}

function folders(outline: Outline): Layout {
  return {
    name: "folders",
    description: "a folder or zip for each student",
    kind: "folders",
    read(file) {
      const level = startOf(outline, file);
      if (level === undefined || (level === file.parts.length - 1 && !file.isClosed)) return undefined;
      return ownedBy(outline, file, level, stemAt(file, level), "");
    },
  };
}

function dash(outline: Outline): Layout {
  const readPart = (file: ArchiveFile, level: number): Ownership | undefined => {
    const [, rest, student] = /^(.+) - (.+)$/s.exec(withoutCopyMark(stemAt(file, level))) ?? [];
    if (student === undefined || isGeneric(outline.problems, student)) return undefined;
    return ownedBy(outline, file, level, student, rest);
  };
  return {
    name: "dash",
    description: "files called STEM - NAME",
    kind: "names",
    read: (file) => firstReading(file, (_, level) => readPart(file, level), startOf(outline, file) ?? Infinity),
  };
}

function beside(outline: Outline, programs: readonly ArchiveFile[]): Layout {
  const { problems } = outline;
  function readPart(file: ArchiveFile, level: number): Ownership | undefined {
    const split = splitBesideProblem(problems, stemAt(file, level));
    return split && ownedBy(outline, file, level, split.student, split.rest);
  }
  /** The problem's name need not be repeated if there is only one, or if a folder above has it. */
  function readNameAlone(file: ArchiveFile, level: number): Ownership | undefined {
    const stem = stemAt(file, level);
    const isUnderProblem = file.parts.slice(0, level).some((part) => problemCalled(problems, part) !== undefined);
    // A drive numbers equal names, so "x(1).py" may be anybody's.
    const namesNobody = isGeneric(problems, stem) || withoutCopyMark(stem) !== stem;
    return (problems.length === 1 || isUnderProblem) && !namesNobody
      ? ownedBy(outline, file, level, stem, "")
      : undefined;
  }
  const readBeside = (file: ArchiveFile): Ownership | undefined =>
    firstReading(file, (_, level) => readPart(file, level), startOf(outline, file) ?? Infinity);
  const known = programs.flatMap((file) => readBeside(file) ?? []);
  return {
    name: "beside",
    description: "the student's name beside the problem's",
    kind: "names",
    read(file) {
      const start = startOf(outline, file);
      if (start === undefined) return undefined;
      return readBeside(file) ?? joinKnown(file, known, outline) ?? readNameAlone(file, start);
    },
  };
}

/** Where two give the same students by the same part of the path, the earlier one is taken. */
export function driveLayouts(outline: Outline, programs: readonly ArchiveFile[]): Layout[] {
  return [dash(outline), beside(outline, programs), folders(outline)];
}

/** The folders layout for a class of one, whose folder looks like a wrapper. Undefined if none could be a student's. */
export function soleStudent(outline: Outline, anyProgram: ArchiveFile): Layout | undefined {
  const { problems, wrappers } = outline;
  const level = wrappers.findLastIndex((_, index) => !isGeneric(problems, stemAt(anyProgram, index)));
  return level < 0 ? undefined : folders({ problems, wrappers: wrappers.slice(0, level), groups: new Set() });
}
