// Writes files among a user's own. A list beside them holds their hashes, and only what it vouches for is ever lost.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { onExit } from "signal-exit";
import * as v from "valibot";
import {
  entriesOf,
  InputError,
  isFile,
  isFolder,
  makeFolder,
  onFile,
  quoted,
  readText,
  replaceFile,
} from "../files/mod.ts";
import { recordOurs } from "./ownership.ts";

/** Texts by their paths. One that begins with "#!" is executable. */
export type Files = Record<string, string>;

const VERSION = 1;
export const NOT_OURS = "Pursuit did not write it, or it was edited since; move it away, or choose another --out";
export const NEEDS_FORCE = "it already exists; choose another name, or add --force to replace it";

const partsOf = (path: string): string[] => path.replaceAll(sep, "/").split("/");
const isInside = (path: string): boolean => partsOf(path).every((part) => !["", ".", ".."].includes(part));

const HASHES = v.pipe(
  v.custom<Hashes>((hashes) => !Array.isArray(hashes)),
  v.record(v.pipe(v.string(), v.check(isInside)), v.string()),
);
/** While there are `pending` hashes, a file may be the earlier one or the new one. */
const LIST = v.object({ version: v.literal(VERSION), files: HASHES, pending: v.optional(HASHES) });
type Hashes = Record<string, string>;

export const modeOf = (text: string): number => (text.startsWith("#!") ? 0o755 : 0o644);
export const bytesOf = (path: string): Buffer => onFile("read", path, () => fs.readFileSync(path));

export function refusal(path: string, reason: string): InputError {
  return new InputError(`cannot write ${quoted(path)}: ${reason}`);
}

/** Follows no link. */
export function entryAt(path: string): fs.Stats | undefined {
  return onFile("write", path, () => fs.lstatSync(path, { throwIfNoEntry: false }));
}

/** Git may have changed the line ends. */
function hashOf(bytes: Buffer): string {
  const text = bytes.toString("latin1").replaceAll("\r\n", "\n");
  return createHash("sha256").update(text, "latin1").digest("hex").slice(0, 24);
}

/** Refuses a list that it cannot read, as writing another would lose it. */
function readList(path: string): { files?: Hashes; pending?: Hashes } {
  const entry = entryAt(path);
  if (!entry) return {};
  const text = entry.isFile() ? readText(path) : "";
  const json = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() })), text);
  if (json.success && json.output.version > VERSION)
    throw refusal(path, `it has format version ${json.output.version}; this release reads version ${VERSION}`);
  if (v.is(LIST, json.output)) return json.output;
  throw refusal(path, "Pursuit did not write it, or it is damaged; restore it, or delete it and add --force");
}

function listText(files: Hashes, pending?: Hashes): string {
  return `${JSON.stringify({ version: VERSION, files, pending }, null, 2)}\n`;
}

/** A folder of bundles has a hidden list, as a file for a judge may have no room for a mark. */
const listBeside = (bundle: string): string => join(dirname(bundle), ".pursuit-bundles.json");

/** Whether nothing would be lost with a bundle: Pursuit wrote it, or it holds just what is `wanted` there. */
export function isOurs(path: string, wanted?: Buffer): boolean {
  const known = [readList(listBeside(path)).files?.[basename(path)], wanted && hashOf(wanted)];
  return isFile(path) && known.includes(hashOf(bytesOf(path)));
}

/** Writes a bundle. It looks again at what is there, which may have been edited while the bundle was tried. */
export function writeOurs(path: string, bytes: Buffer, force: boolean = false): void {
  const { files } = readList(listBeside(path));
  if (fs.existsSync(path) && !force && !isOurs(path, bytes)) throw refusal(path, NEEDS_FORCE);
  replaceFile(path, bytes.toString("latin1"), "latin1");
  replaceFile(listBeside(path), listText({ ...files, [basename(path)]: hashOf(bytes) }));
  recordOurs(path);
}

export function removeIfOurs(path: string): void {
  if (isOurs(path)) onFile("remove", path, () => fs.rmSync(path));
}

/** Lends an empty folder for drafts. A signal waits for the action; what a kill leaves, the next run clears. */
export function withDrafts(place: string, drafts: string, action: () => void): void {
  const clear = (): void => fs.rmSync(drafts, { recursive: true, force: true });
  const stopWatching = onExit(clear);
  onFile("write", place, () => {
    try {
      clear();
      makeFolder(drafts);
      action();
    } finally {
      clear();
      stopWatching();
    }
  });
}

/** The folders on the way to a file under `folder`, outermost first. */
function foldersTo(folder: string, path: string): string[] {
  return dirname(path) === "." ? [] : [...foldersTo(folder, dirname(path)), join(folder, dirname(path))];
}

/** Its folders go with their last file. */
function remove(folder: string, path: string): void {
  fs.rmSync(join(folder, path), { force: true });
  for (const outer of foldersTo(folder, path).reverse())
    if (entryAt(outer) && fs.readdirSync(outer).length === 0) fs.rmdirSync(outer);
}

/** What is at a path: the hash of a file that is `known`, or what is in the way. A link always is. */
function lookAt(folder: string, path: string, known: readonly unknown[]): { hash?: string; obstacle?: string } {
  if (!isInside(path)) throw refusal(path, `it is no name for a file in ${quoted(folder)}`);
  const place = join(folder, path);
  const obstacle = foldersTo(folder, path).find((outer) => entryAt(outer)?.isDirectory() === false);
  if (obstacle || !entryAt(place)) return { obstacle };
  const hash = entryAt(place)?.isFile() && hashOf(bytesOf(place));
  return hash && known.includes(hash) ? { hash } : { obstacle: place };
}

/**
 * Writes files into a folder, and refuses by name anything in their way that is not ours. An export takes the place
 * of the earlier one, and cases join those that are there. Returns the earlier files that were edited and so stay.
 */
export function saveFolder(kind: "export" | "cases", files: Files, folder: string, force: boolean = false): string[] {
  if (folder === "" || (entryAt(folder) && !isFolder(folder))) throw refusal(folder, "it is not a folder");
  // Not hidden, as problemtools refuses such names.
  const listName = `pursuit-${kind}.json`;
  const { files: listed, pending } = readList(join(folder, listName));
  const wanted = Object.fromEntries(Object.entries(files).map(([path, text]) => [path, hashOf(Buffer.from(text))]));
  const ours: Hashes = {};
  const [edited, stale]: string[][] = [[], []];
  for (const path of Object.keys({ ...wanted, ...listed, ...pending })) {
    const { hash, obstacle } = lookAt(folder, path, [wanted[path], listed?.[path], pending?.[path]]);
    if (hash) ours[path] = hash;
    if (!(path in wanted)) (obstacle ? edited : stale).push(path);
    else if (obstacle) throw refusal(obstacle, NOT_OURS);
  }

  const isExport = kind === "export";
  const replaced = Object.keys(ours).find((path) => isExport || (path in wanted && wanted[path] !== ours[path]));
  if (isExport && !listed && !replaced && entriesOf(folder).length > 0)
    throw refusal(folder, "it is not empty, and not an earlier export; choose another folder");
  if (replaced && !pending && !force) throw refusal(isExport ? folder : join(folder, replaced), NEEDS_FORCE);

  const drafts = join(folder, ".pursuit-draft");
  const finished = listText(isExport ? wanted : { ...ours, ...wanted });
  const steps = [[listName, listText(ours, wanted)], ...Object.entries(files), [listName, finished]];
  withDrafts(folder, drafts, () => {
    // All the room is taken first, so that a full disk leaves the earlier files as they were.
    for (const [index, [, text]] of steps.entries())
      fs.writeFileSync(join(drafts, `${index}`), text, { mode: modeOf(text) });
    for (const [index, [path]] of steps.entries()) {
      makeFolder(dirname(join(folder, path)));
      fs.renameSync(join(drafts, `${index}`), join(folder, path));
      if (index === 0 && isExport) for (const old of stale) remove(folder, old);
    }
  });
  return edited;
}
