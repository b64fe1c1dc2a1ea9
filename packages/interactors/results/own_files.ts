// Writes files among a user's own. Only a file that Pursuit wrote, and that nobody has edited, is replaced or removed.
import { randomBytes } from "node:crypto";
import {
  appendFileSync,
  copyFileSync,
  existsSync,
  readdirSync,
  realpathSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { onExit } from "signal-exit";
import {
  entriesOf,
  isFile,
  isFolder,
  makeFolder,
  onFile,
  piecesOf,
  quoted,
  renameWhenFree,
  replaceFile,
} from "../files/mod.ts";
import { folderListOfEarlierRelease } from "./earlier_ownership.ts";
import {
  appendToList,
  contentHash,
  entryAt,
  FOLDER_LIST,
  HIDDEN_LIST,
  listText,
  readList,
  recordOurs,
  refusal,
  shortenList,
  staysInside,
  type WrittenFile,
  wasWritten,
} from "./ownership.ts";

/** A function is called whenever the bytes are needed, so that a large package never lies in memory at once. */
export type Content = string | Buffer | (() => Buffer);

/** Contents by their paths, which have "/" between their parts. */
export type Files = Record<string, Content>;

const NOT_OURS = "Pursuit did not write it, or it was edited since; move it away, or choose another --out";
const NEEDS_FORCE = "it already exists; choose another name, or add --force to replace it";

export function bytesOf(content: Content): Buffer {
  if (typeof content === "function") return content();
  return typeof content === "string" ? Buffer.from(content) : content;
}

/** A script is executable. Judges also start a program's `build` and `run`, whatever they begin with. */
export function modeOf(path: string, bytes: Buffer): number {
  const isScript = bytes.toString("latin1", 0, 2) === "#!" || ["build", "run"].includes(basename(path));
  return isScript ? 0o755 : 0o644;
}

/** Whether nothing is lost if these bytes replace the file: Pursuit wrote it, or it holds the same already. */
export function mayReplace(path: string, bytes: Buffer): boolean {
  return wasWritten(path) || (isFile(path) && contentHash(piecesOf(path)) === contentHash([bytes]));
}

/** Writes a bundle. It looks again at what is there, which may have been edited while the bundle was tried. */
export function writeOurs(path: string, bytes: Buffer, force: boolean = false): void {
  shortenList(dirname(path));
  if (existsSync(path) && !force && !mayReplace(path, bytes)) throw refusal(path, NEEDS_FORCE);
  replaceFile(path, bytes.toString("latin1"), "latin1");
  recordOurs(path);
}

/** The random part of a draft's name keeps workers apart. */
const DRAFT_NAME_BYTES = 6;

/** The copy is listed before it appears, and appears whole, so another worker never takes it for the user's file. */
export function copyOurs(source: string, path: string): void {
  // A link stays a link.
  const place = existsSync(path) ? realpathSync(path) : path;
  const draft = join(dirname(place), `.${basename(place)}.pursuit-${randomBytes(DRAFT_NAME_BYTES).toString("hex")}`);
  onFile("write", path, () => {
    makeFolder(dirname(place));
    recordOurs(place, source);
    try {
      copyFileSync(source, draft);
      renameWhenFree(draft, place);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

export function removeIfOurs(path: string): void {
  if (wasWritten(path)) onFile("remove", path, () => rmSync(path));
}

/**
 * Makes the empty folder `drafts`, and returns what removes it. A signal removes it too, once the synchronous work
 * at hand is done. After a kill, the next run does.
 */
function openDrafts(place: string, drafts: string): () => void {
  const clear = (): void => rmSync(drafts, { recursive: true, force: true });
  onFile("write", place, () => {
    clear();
    makeFolder(drafts);
  });
  const stopWatching = onExit(clear);
  return () => {
    onFile("write", place, clear);
    stopWatching();
  };
}

/** Runs `action` while the folder `drafts` exists. A failure of the disk is reported as one to write `place`. */
export function withDrafts(place: string, drafts: string, action: () => void): void {
  const close = openDrafts(place, drafts);
  try {
    onFile("write", place, action);
  } finally {
    close();
  }
}

/** Writes one large file, such as a zip, by way of a draft. `force` replaces only an unedited file of Pursuit's. */
export async function saveFile(path: string, force: boolean, pieces: () => AsyncIterable<Buffer>): Promise<void> {
  function expectReplaceable(): void {
    const entry = entryAt(path);
    if (entry && !(entry.isFile() && wasWritten(path))) throw refusal(path, NOT_OURS);
    if (entry && !force) throw refusal(path, NEEDS_FORCE);
  }

  expectReplaceable();
  const drafts = join(dirname(path), `.${basename(path)}.pursuit-draft`);
  const draft = join(drafts, "file");
  const close = openDrafts(path, drafts);
  try {
    for await (const piece of pieces()) onFile("write", path, () => appendFileSync(draft, piece));
    expectReplaceable();
    onFile("write", path, () => renameWhenFree(draft, path));
  } finally {
    close();
  }
  recordOurs(path);
}

/** The folders on the way to a file under `folder`, outermost first. */
function foldersTo(folder: string, path: string): string[] {
  return dirname(path) === "." ? [] : [...foldersTo(folder, dirname(path)), join(folder, dirname(path))];
}

/** Removes a file, and the folders that it leaves empty. */
function remove(folder: string, path: string): void {
  rmSync(join(folder, path), { force: true });
  for (const outer of foldersTo(folder, path).reverse())
    if (entryAt(outer) && readdirSync(outer).length === 0) rmdirSync(outer);
}

interface Survey {
  /** The files that are there and are Pursuit's, or equal to the new ones. */
  readonly ours: WrittenFile[];
  /** Listed paths that are no longer wanted: those that may be removed, and those that the user has edited. */
  readonly outdated: string[];
  readonly edited: string[];
}

/** Looks at every path that is wanted or listed. Throws if a file of the user's, or any link, is in a new one's way. */
function survey(folder: string, wanted: readonly WrittenFile[], listed: readonly WrittenFile[]): Survey {
  const known = new Map([...wanted, ...listed].map((file) => [`${file.hash} ${file.path}`, file]));
  const wantedPaths = new Set(wanted.map(({ path }) => path));
  const found: Survey = { ours: [], outdated: [], edited: [] };
  for (const path of new Set([...known.values()].map((file) => file.path))) {
    const place = join(folder, path);
    const blockedFolder = foldersTo(folder, path).find((outer) => entryAt(outer)?.isDirectory() === false);
    const entry = blockedFolder ? undefined : entryAt(place);
    const ours = entry?.isFile() ? known.get(`${contentHash(piecesOf(place))} ${path}`) : undefined;
    const obstacle = blockedFolder ?? (entry && !ours ? place : undefined);
    if (ours) found.ours.push(ours);
    if (!wantedPaths.has(path)) (obstacle ? found.edited : found.outdated).push(path);
    else if (obstacle) throw refusal(obstacle, NOT_OURS);
  }
  return found;
}

/**
 * Writes files into a folder, and refuses by name anything in their way that is not Pursuit's. An export takes the
 * place of the earlier one, and cases join those that are there. Returns the earlier files that were edited and stay.
 */
export function saveFolder(kind: "export" | "cases", files: Files, folder: string, force: boolean = false): string[] {
  if (folder === "" || (entryAt(folder) && !isFolder(folder))) throw refusal(folder, "it is not a folder");
  const misnamed = Object.keys(files).find((path) => !staysInside(path) || [FOLDER_LIST, HIDDEN_LIST].includes(path));
  if (misnamed !== undefined) throw refusal(misnamed, `it is no name for a file in ${quoted(folder)}`);

  const list = join(folder, FOLDER_LIST);
  const drafts = join(folder, ".pursuit-draft");
  const earlier = folderListOfEarlierRelease(folder, kind);
  const everyListed = readList(list);
  const listed = [
    ...everyListed.filter(({ partOf }) => partOf === kind),
    ...earlier.files.filter(({ path }) => staysInside(path)).map((file) => ({ ...file, partOf: kind })),
  ];
  const wanted = Object.entries(files).map(([path, content]) => ({
    path,
    hash: contentHash([bytesOf(content)]),
    partOf: kind,
  }));
  const { ours, outdated, edited } = survey(folder, wanted, listed);

  const isExport = kind === "export";
  const hashes = new Map(wanted.map(({ path, hash }) => [path, hash]));
  const replaced = ours.find(({ path, hash }) => isExport || (hashes.has(path) && hashes.get(path) !== hash));
  if (isExport && listed.length === 0 && !replaced && entriesOf(folder).length > 0)
    throw refusal(folder, "it is not empty, and not an earlier export; choose another folder");
  const wasInterrupted = entryAt(drafts)?.isDirectory() === true;
  if (replaced && !force && !wasInterrupted)
    throw refusal(isExport ? folder : join(folder, replaced.path), NEEDS_FORCE);

  const staying = isExport ? [] : ours.filter(({ path }) => !hashes.has(path));
  const finished = [...everyListed.filter(({ partOf }) => partOf !== kind), ...staying, ...wanted];
  withDrafts(folder, drafts, () => {
    // All the room is taken first, so that a full disk leaves the earlier files as they were.
    for (const [index, { path }] of wanted.entries()) {
      const bytes = bytesOf(files[path]);
      writeFileSync(join(drafts, `${index}`), bytes, { mode: modeOf(path, bytes) });
    }
    writeFileSync(join(drafts, "list"), listText(finished));
    // Until the end both the earlier files and the new ones are listed, as a kill may leave either.
    appendToList(list, wanted);
    if (isExport) for (const path of outdated) remove(folder, path);
    for (const [index, { path }] of wanted.entries()) {
      makeFolder(dirname(join(folder, path)));
      renameWhenFree(join(drafts, `${index}`), join(folder, path));
    }
    renameWhenFree(join(drafts, "list"), list);
    if (earlier.files.length > 0) rmSync(earlier.list);
  });
  return edited;
}
