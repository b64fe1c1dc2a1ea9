// Lists every file of a class's folder or zip, with the zips inside it opened. It does not ask whose a file is.
import { accessSync, constants, lstatSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { holds, InputError, isFile, isFolder, quoted } from "../../files/mod.ts";
import { type Budget, loadUnzip } from "../../import/mod.ts";
import { type Listed, listing } from "../../toolchain/mod.ts";
import { type HoldsWork, UNOPENED_ARCHIVE } from "./file_kinds.ts";

/** Why a file cannot be read. */
export interface Flaw {
  readonly reason: string;
  readonly holdsWork: HoldsWork;
}

export interface ArchiveFile {
  /** The names on its way from the archive's root. A zip stands among them as a folder does. */
  readonly parts: readonly string[];
  /** Where each of those lies on the disk. For a zip that is the folder into which it was unpacked. */
  readonly places: readonly string[];
  /** It is a folder or an archive whose files are not listed. */
  readonly isClosed: boolean;
  readonly flaw?: Flaw;
}

export interface Archive {
  readonly files: readonly ArchiveFile[];
  /** The folders in the cache that hold its zips' files. */
  readonly unpacked: readonly string[];
  /** Some names in its zips are not UTF-8. */
  readonly usesCodePage: boolean;
}

export interface ListOptions {
  /** The teacher's own files and folders, which may lie among the students'. */
  readonly except?: readonly string[];
  /** Of the names in zips that are not UTF-8. */
  readonly codePage?: string;
}

const TOOL_FOLDER = /^(site-packages|CMakeFiles|cmake-build-.*|obj)$/;
/** Beside a pyvenv.cfg or a conda-meta, these hold the environment. Students keep their own files there too. */
const ENVIRONMENT_FOLDER = /^(bin|lib|lib64|include|scripts|share|etc|conda-meta)$/i;
const MAX_ZIP_NESTING = 3;
const MAX_FILES = 250_000;
/** The limits of each inner zip, so that one student's cannot use up the class's. */
const INNER_ZIP = { mb: 200, files: 20_000 };

export const isZip = (name: string): boolean => /\.zip$/i.test(name);

function isReadable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return isFile(path) || isFolder(path);
  } catch {
    return false;
  }
}

const has = (entries: readonly Listed[], wanted: string): boolean => entries.some(({ name }) => name === wanted);

function isMadeByTool(name: string, siblings: readonly Listed[], entries: readonly Listed[]): boolean {
  const isInEnvironment = ENVIRONMENT_FOLDER.test(name) && (has(siblings, "pyvenv.cfg") || has(siblings, "conda-meta"));
  const isStandardLibrary = has(entries, "os.py") && has(entries, "abc.py");
  return TOOL_FOLDER.test(name) || isInEnvironment || isStandardLibrary;
}

/** A folder that is being listed. */
interface Parent extends Pick<ArchiveFile, "parts" | "places"> {
  readonly folder: string;
  readonly entries: readonly Listed[];
  /** One for each inner zip that it lies in. */
  readonly budgets: readonly Budget[];
}

/** Only the teacher can have put a link at the top of the class, so only there is one to a folder followed. */
function whyNotFollowed(path: string, { folder, parts }: Parent): Flaw | undefined {
  // A name that is not UTF-8 is reached through a link in the cache, which does not count.
  if (dirname(path) !== folder || !lstatSync(path).isSymbolicLink()) return undefined;
  const [target, parent] = [realpathSync.native(path), realpathSync.native(folder)];
  const isListedAnyway = holds(target, parent) || holds(parent, target);
  if (parts.length === 0 && !isListedAnyway) return undefined;
  return { reason: "it is a link to a folder", holdsWork: isListedAnyway ? "no" : "likely" };
}

/** `place` is a folder or a zip. One student's damaged file is listed with its flaw, and costs nobody else a mark. */
export async function listArchive(place: string, { except = [], codePage }: ListOptions = {}): Promise<Archive> {
  if (!isFolder(place) && !(isFile(place) && isZip(place)))
    throw new InputError(`${quoted(place)} is no folder and no zip`);
  const { BadZip, budgetOf, unpack } = await loadUnzip();
  const wholeBudget = budgetOf();
  const excluded = new Set(except.map((path) => resolve(path)));
  const damage = new Map<string, string>();
  const files: ArchiveFile[] = [];
  const unpacked: string[] = [];
  let usesCodePage = false;

  async function open(zip: string, budgets: readonly Budget[]): Promise<string> {
    const found = await unpack(zip, [...budgets, wholeBudget], { flaws: damage, codePage });
    usesCodePage ||= found.usesCodePage;
    unpacked.push(found.folder);
    return found.folder;
  }

  async function addFolder(parent: Parent): Promise<void> {
    for (const entry of parent.entries.filter(({ path }) => !excluded.has(path))) await addEntry(entry, parent);
    if (files.length > MAX_FILES) throw new InputError(`${quoted(place)} holds over ${MAX_FILES} files`);
  }

  async function addEntry({ name, path, isFolder: isPlainFolder }: Listed, parent: Parent): Promise<void> {
    const parts = [...parent.parts, name.normalize()];
    const isClosed = isPlainFolder || isZip(name) || UNOPENED_ARCHIVE.test(name);
    const add = (flaw?: Flaw): void => void files.push({ parts, places: [...parent.places, path], isClosed, flaw });
    const addUnread = (reason: string): void => add({ reason, holdsWork: "likely" });
    if (damage.has(path)) return addUnread(`it ${damage.get(path)}`);
    if (!isReadable(path)) return addUnread("it is no plain file that can be read");
    if (!isPlainFolder && !isZip(name)) return add();

    let [folder, budgets] = [path, parent.budgets];
    if (isPlainFolder) {
      const flaw = whyNotFollowed(path, parent);
      if (flaw) return add(flaw);
    } else {
      if (budgets.length === MAX_ZIP_NESTING) return addUnread("it is a zip inside too many others");
      budgets = [...budgets, budgetOf(INNER_ZIP.mb, INNER_ZIP.files)];
      try {
        folder = await open(path, budgets);
      } catch (error) {
        if (!(error instanceof BadZip)) throw error;
        return addUnread(`it cannot be unpacked: ${error.reason}`);
      }
    }
    const entries = listing(folder);
    if (entries.length === 0) return add({ reason: "it is empty", holdsWork: "no" });
    if (isMadeByTool(name, parent.entries, entries))
      return add({ reason: "it is a tool's own folder", holdsWork: "unlikely" });
    await addFolder({ parts, places: [...parent.places, folder], folder, entries, budgets });
  }

  const root = isFolder(place) ? resolve(place) : await open(place, []);
  await addFolder({ parts: [], places: [], folder: root, entries: listing(root), budgets: [] });
  return { files, unpacked, usesCodePage };
}
