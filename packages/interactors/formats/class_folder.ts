// A class's work as Moodle, Canvas or a shared drive gives it: whose each file is, and what it was called.
import { accessSync, constants, realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { holds, InputError, isFile, isFolder, quoted } from "../files/mod.ts";
import { isSource, type Listed, listing } from "../toolchain/mod.ts";
import * as names from "./class_names.ts";
import type { Budget } from "./unzip.ts";

export interface Handed {
  /** Its path among its owner's files, less what the system added. */
  readonly name: string;
  readonly path: string;
  /** As the teacher sees it. */
  readonly shown: string;
  /** Of two versions, the later is higher by at least 1. */
  readonly order: number;
  /** Why it cannot be read, and whether work may be lost with it. */
  readonly flaw?: { readonly reason: string; readonly mayHoldWork: boolean };
}

export interface Owner {
  /** Undefined for the files whose names tell none. */
  readonly student: string | undefined;
  /** What tells whose the files are: Moodle or Canvas, a folder or a zip of their own, or only their names. */
  readonly toldBy: "system" | "folder" | "names";
  /** The files and folders that hold the work. */
  readonly roots: string[];
  readonly files: Handed[];
}

/** A file or a folder at the top of a class. */
interface Item extends Listed {
  readonly shown: string;
  /** The problem's folder that it lies in. */
  readonly under?: string;
}

const MOODLE = /^(?<student>.+?)_(?<id>\d+)_assignsubmission_(?:file|onlinetext)(?:_(?<rest>.*))?$/s;
const CANVAS =
  /^(?<student>\D+?\d*)_(?:late_)?(?<id>\d+)_(?:late_)?(?:(?<upload>\d{3,})_|(?=(?:text|link)\.html$))(?<rest>.+)$/is;
const MADE_BY_TOOLS = /^(venv|site-packages|CMakeFiles|cmake-build-.*|obj)$/;
const MAX_NESTING = 3;
/** So that one student's archives cannot use up the class's limits. */
const SHARE = { mb: 200, files: 20_000 };
/** Files that were unpacked or copied together are equally late. */
const TICK_MS = 2000;

const isZip = (name: string): boolean => /\.zip$/i.test(name);
const marksOf = ({ name, isFolder: holdsMore }: Listed): Record<string, string> | undefined =>
  (MOODLE.exec(name) ?? (holdsMore ? null : CANVAS.exec(name)))?.groups;

function isReadable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return isFile(path) || isFolder(path);
  } catch {
    return false;
  }
}

/** Looks through the folders that only wrap a class, and through a folder for each problem. */
function itemsIn(folder: string, shown: string, problems: readonly string[], except: readonly string[]): Item[] {
  const entries = listing(folder).filter(({ path }) => !except.some((other) => resolve(other) === path));
  const isProblem = ({ name }: Listed): boolean => names.problemCalled(problems, `${name}.x`) !== undefined;
  const isByProblem = entries.every((entry) => !entry.isFolder || isProblem(entry));
  return entries.flatMap((entry) => {
    const item = { ...entry, shown: join(shown, entry.name) };
    if (!entry.isFolder || marksOf(entry) || !isReadable(entry.path)) return [item];
    const inner = listing(entry.path);
    const nameless = inner.filter(({ name }) => names.studentBeside(problems, name) === "");
    const holdsStudents = 2 * nameless.length < inner.length;
    if (isByProblem && holdsStudents)
      return inner.map((one) => ({ ...one, shown: join(item.shown, one.name), under: entry.name }));
    const wraps = (entries.length === 1 && holdsStudents) || inner.some(({ name }) => MOODLE.test(name));
    return wraps && !holds(realpathSync.native(entry.path), realpathSync.native(folder))
      ? itemsIn(entry.path, item.shown, problems, except)
      : [item];
  });
}

/** The student of each item, or "": the surer ways first, as the others lean on the names that those have found. */
function studentsOf(items: readonly Item[], problems: readonly string[]): Map<Item, string> {
  const students = new Map<Item, string>();
  const enrolled = items.map(marksOf);
  for (const [index, marks] of enrolled.entries()) {
    if (!marks) continue;
    const { student, id } = marks;
    const hasNamesake = enrolled.some((other) => other?.student.normalize() === student.normalize() && other.id !== id);
    students.set(items[index], hasNamesake ? `${student} (${id})` : student);
  }
  for (const item of items) if (item.isFolder && !students.has(item)) students.set(item, item.name);
  const mayBeWork = ({ name }: Item): boolean =>
    !/\.(h|hpp|md|pdf|docx?|html?|csv|xlsx?|jsonl?|png|jpe?g)$|^readme/i.test(name);
  const byKey = new Map([...students.values()].map((student) => [names.keyOf(student), student]));
  const among = (item: Item): string | undefined =>
    byKey.get(names.startsOf(item.name).find((key) => byKey.has(key)) as string);
  const ways = [
    (item: Item) => names.studentBeside(problems, item.name),
    among,
    (item: Item) => (mayBeWork(item) ? names.studentGuessed(item.under ? 1 : problems.length, item.name) : undefined),
    (item: Item) => among(item) ?? "",
  ];
  for (const way of ways) {
    for (const [item, found] of items.filter((one) => !students.has(one)).map((one) => [one, way(one)] as const)) {
      if (found === undefined) continue;
      const key = names.keyOf(found);
      if (!byKey.has(key)) byKey.set(key, key && found);
      students.set(item, byKey.get(key) as string);
    }
  }
  return students;
}

/**
 * Gives the owner a file, or all that a folder or a zip holds. One student's damaged file costs nobody else their marks.
 * `flaws` has, by path, the files that could not be unpacked.
 */
function gather(owner: Owner, item: Item, budgets: readonly Budget[], flaws: Map<string, string>): Promise<void> {
  const { rest, upload } = marksOf(item) ?? {};
  const seen = new Set<string>();

  /** `zips` are the folders of those that it lies in, the innermost first. */
  async function add(name: string, path: string, shown: string, zips: readonly string[]): Promise<void> {
    const leave = (reason: string, mayHoldWork: boolean = true): void =>
      void owner.files.push({ name, path, shown, order: 0, flaw: { reason, mayHoldWork } });
    if (flaws.has(path)) return leave(`it ${flaws.get(path)}`);
    if (!isReadable(path)) return leave("it is no plain file that can be read");
    const [root, real] = [realpathSync.native(zips[0] ?? item.path), realpathSync.native(path)];
    if (!holds(root, real)) return leave("it is a link that leads out of the student's folder");
    if (isFolder(path)) {
      const inner = listing(path);
      if (inner.length === 0) return leave("it is empty", false);
      if (MADE_BY_TOOLS.test(basename(name))) return leave("it is a tool's own folder", false);
      if (owner.files.length > SHARE.files) return leave(`it comes after ${SHARE.files} other files`);
      if (seen.has(real)) return leave("it is a folder that was read under another name", false);
      seen.add(real);
      for (const one of inner) await add(join(name, one.name), one.path, join(shown, one.name), zips);
    } else if (isZip(name)) {
      if (zips.length === MAX_NESTING) return leave("it is a zip inside too many others");
      const { unpack, BadZip } = await import("./unzip.ts");
      try {
        const folder = await unpack(path, budgets, flaws);
        owner.roots.push(folder);
        await add(name.slice(0, -4), folder, shown, [folder, ...zips]);
      } catch (error) {
        if (!(error instanceof BadZip)) throw error;
        leave(`it cannot be unpacked: ${error.reason}`);
      }
    } else {
      // A second "a.py.txt" is called "a.py (1).txt".
      const typed = name.replace(/(\.\w+)( ?\(\d+\)|-\d+)(\.txt)$/i, "$2$1$3");
      const order = upload ? Number(upload) : statSync(path).mtimeMs / TICK_MS;
      owner.files.push({ name: isSource(typed) ? typed : name, path, shown, order });
    }
  }

  const name = item.isFolder ? "" : (rest ?? names.withoutStudent(owner.student ?? "", item.name));
  return add(join(item.under ?? "", name), item.path, item.shown, []);
}

/** `place` is a folder or a zip, whose limits the zips inside share. The paths in `except` are not the class's. */
export async function readClass(
  place: string,
  problems: readonly string[],
  except: readonly string[] = [],
): Promise<Owner[]> {
  if (!isFolder(place) && !(isFile(place) && isZip(place)))
    throw new InputError(`${quoted(place)} is no folder and no zip`);
  const { budgetOf, unpack } = await import("./unzip.ts");
  const [whole, flaws] = [budgetOf(), new Map<string, string>()];
  const folder = isFolder(place) ? resolve(place) : await unpack(place, [whole], flaws);
  const items = itemsIn(folder, place, problems, except);
  const students = studentsOf(items, problems);
  const owners: Owner[] = [];
  for (const student of new Set([...students.values()].map((name) => name.normalize()))) {
    const own = items.filter((item) => students.get(item)?.normalize() === student);
    const hasFolder = own.some((item) => item.isFolder || isZip(item.name));
    const toldBy = own.some(marksOf) ? "system" : hasFolder ? "folder" : "names";
    const owner: Owner = { student: student || undefined, toldBy, roots: own.map(({ path }) => path), files: [] };
    const budgets = [budgetOf(SHARE.mb, SHARE.files), whole];
    for (const item of own) await gather(owner, item, budgets, flaws);
    owners.push(owner);
  }
  return owners;
}
