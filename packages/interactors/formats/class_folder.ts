// A class's work as Moodle, Canvas or a shared drive gives it: whose each file is, and what it was called.
import { statSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";
import { InputError, isFile, isFolder } from "../files/mod.ts";
import { type Listed, listing, treeOf, Unbuildable } from "../toolchain/mod.ts";

export interface Handed {
  /** Its path among its owner's files, less what the system added. */
  readonly name: string;
  readonly path: string;
  /** As the teacher sees it. */
  readonly shown: string;
  /** Of two versions, the later has the higher. */
  readonly order: number;
}

export interface Owner {
  /** Undefined for a loose file, whose name may hold a student's. */
  readonly student: string | undefined;
  /** It is a file or a zip by itself, whose name may hold a problem's. */
  readonly isLoose?: boolean;
  /** The files and folders that hold the work. */
  readonly roots: string[];
  readonly files: Handed[];
}

export interface LeftOut {
  readonly file: string;
  readonly reason: string;
  readonly student?: string;
}

const MOODLE = /^(?<student>.+?)_(?<id>\d+)_assignsubmission_(?:file|onlinetext)(?:_(?<rest>.*))?$/s;
const CANVAS = /^(?<student>[^_]+)_(?:late_)?(?<id>\d+)_(?:late_)?(?<upload>\d{3,})_(?<rest>.+)$/is;
const MAX_NESTING = 3;

const isZip = (name: string): boolean => /\.zip$/i.test(name);

/** Canvas puts a number before the ending of a file that is sent again, which replaces the earlier one. */
function withoutRepeats({ student, files }: Owner, leftOut: LeftOut[]): Handed[] {
  const bare = (file: Handed): string => file.name.replace(/-\d+(?=\.[^/]*$)/, "");
  return files.flatMap((file) => {
    const versions = files.filter((other) => bare(other) === bare(file));
    // "task-1" and "task-2" are no versions of each other.
    if (!versions.some((other) => other.name === bare(other)))
      return versions.length > 1 || !/\.(h|hpp)$/i.test(file.name) ? [file] : [{ ...file, name: bare(file) }];
    const latest = versions.reduce((one, other) => (other.order >= one.order ? other : one));
    if (file !== latest) leftOut.push({ file: file.shown, student, reason: `${latest.shown} is later` });
    return file === latest ? [{ ...file, name: bare(file) }] : [];
  });
}

/** `place` is a folder or a zip. The zips inside share its limits on size and entries. */
export async function readClass(place: string): Promise<{ owners: Owner[]; leftOut: LeftOut[] }> {
  const { fullBudget, unpack, OverBudget } = await import("./unzip.ts");
  const budget = fullBudget();
  const leftOut: LeftOut[] = [];

  async function add(
    owner: Owner,
    { name, path, isFolder: holdsMore }: Listed,
    shown: string,
    order?: number,
    depth = 0,
  ): Promise<void> {
    const leave = (reason: string): void => void leftOut.push({ file: shown, student: owner.student, reason });
    try {
      if (holdsMore) {
        const files = [...treeOf(path)];
        if (files.length === 0) leave("it is empty");
        for (const [inner, file] of files)
          await add(owner, { name: join(name, inner), path: file, isFolder: false }, join(shown, inner), order, depth);
      } else if (!isFile(path)) leave("it is no plain file");
      else if (!isZip(name)) owner.files.push({ name, path, shown, order: order ?? statSync(path).mtimeMs });
      else if (depth === MAX_NESTING) leave("it is a zip inside too many others");
      else {
        const folder = await unpack(path, budget);
        owner.roots.push(folder);
        await add(owner, { name: name.slice(0, -4), path: folder, isFolder: true }, shown, order, depth + 1);
      }
    } catch (error) {
      // One student's damaged archive costs nobody else their marks.
      if (
        error instanceof OverBudget ||
        !(error instanceof Unbuildable || (error instanceof InputError && isZip(name)))
      )
        throw error;
      leave(error.message.replace(JSON.stringify(path), "it"));
    }
  }

  if (!isFolder(place) && !(isFile(place) && isZip(place)))
    throw new InputError(`${JSON.stringify(place)} is no folder and no zip`);
  let [entries, prefix] = [listing(isFolder(place) ? resolve(place) : await unpack(place, budget)), place];
  // A zip of a folder has that folder at its top.
  if (!isFolder(place) && entries.length === 1 && entries[0].isFolder && !MOODLE.test(entries[0].name)) {
    [entries, prefix] = [listing(entries[0].path), join(place, entries[0].name)];
  }
  const owners = new Map<string, Owner>();
  const fromCanvas = new Set<Owner>();
  for (const entry of entries) {
    const marks = (MOODLE.exec(entry.name) ?? (entry.isFolder ? null : CANVAS.exec(entry.name)))?.groups;
    const isHolder = entry.isFolder || isZip(entry.name);
    const student =
      marks?.student ??
      (entry.isFolder ? entry.name : isHolder ? basename(entry.name, extname(entry.name)) : undefined);
    const key = marks ? `${student}/${marks.id}` : (student ?? `/${entry.name}`);
    const hasNamesake = marks && [...owners].some(([other, owner]) => other !== key && owner.student === student);
    const owner = owners.get(key) ?? {
      student: (hasNamesake ? `${student} (${marks.id})` : student)?.normalize(),
      isLoose: !marks && !entry.isFolder,
      roots: [],
      files: [],
    };
    owners.set(key, owner);
    if (marks?.upload) fromCanvas.add(owner);
    owner.roots.push(entry.path);
    const name = entry.isFolder ? "" : marks?.rest || (isHolder ? ".zip" : entry.name);
    await add(owner, { ...entry, name }, join(prefix, entry.name), marks?.upload ? Number(marks.upload) : undefined);
  }
  return {
    owners: [...owners.values()].map((owner) =>
      fromCanvas.has(owner) ? { ...owner, files: withoutRepeats(owner, leftOut) } : owner,
    ),
    leftOut,
  };
}
