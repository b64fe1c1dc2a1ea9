// Writes files among a user's own. A list beside them holds their hashes, and only what it vouches for is ever lost.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { onExit } from "signal-exit";
import * as v from "valibot";
import { InputError, makeFolder, onFile, readText } from "../../files/mod.ts";

/** Texts by their paths. One that begins with "#!" is executable. */
export type Files = Record<string, string>;

const VERSION = 1;

const isInside = (path: string): boolean => path.split(/[\\/]/).every((part) => !["", ".", ".."].includes(part));

const LIST = v.object({
  version: v.literal(VERSION),
  /** While it is set, a file may be the earlier one or the new one. */
  unfinished: v.optional(v.boolean()),
  files: v.record(v.pipe(v.string(), v.check(isInside)), v.array(v.string())),
});
type List = v.InferOutput<typeof LIST>;

export const NOT_OURS = "Pursuit did not write it, or it was edited since; move it away, or choose another --out";
export const NEEDS_FORCE = "it already exists; choose another name, or add --force to replace it";

export const modeOf = (text: string): number => (text.startsWith("#!") ? 0o755 : 0o644);

export function refusal(path: string, reason: string): InputError {
  return new InputError(`cannot write ${JSON.stringify(path)}: ${reason}`);
}

/** Follows no link. */
export function entryAt(path: string): fs.Stats | undefined {
  return onFile("write", path, () => fs.lstatSync(path, { throwIfNoEntry: false }));
}

/** Git may have changed the line ends. */
function hashOf(bytes: Buffer): string {
  return createHash("sha256")
    .update(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1")
    .digest("hex")
    .slice(0, 24);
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

function readList(path: string): List | undefined {
  const entry = entryAt(path);
  if (!entry) return undefined;
  const text = entry.isFile() ? readText(path) : "";
  const json = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() })), text);
  if (json.success && json.output.version > VERSION)
    throw refusal(path, `it has format version ${json.output.version}; this release reads version ${VERSION}`);
  if (!v.is(LIST, json.output)) throw refusal(path, NOT_OURS);
  return json.output;
}

/** A path's folders and the path itself, outermost first. */
function stepsTo(path: string): string[] {
  return dirname(path) === "." ? [path] : [...stepsTo(dirname(path)), path];
}

/** The first step of a path that is a link, or is not the folder or the plain file that it should be. */
function obstacleOn(folder: string, path: string): string | undefined {
  return stepsTo(path).find((step) => {
    const entry = entryAt(join(folder, step));
    return entry && !(step === path ? entry.isFile() : entry.isDirectory());
  });
}

export interface Survey {
  /** Undefined in a folder that has none. */
  readonly list?: List;
  /** The hashes of the files that are there, and are listed or already as wanted. */
  readonly ours: ReadonlyMap<string, string>;
  /** Those of them that would change. */
  readonly differing: readonly string[];
  /** Listed and not wanted, but edited since. */
  readonly edited: readonly string[];
  /** Writes the files. Ours that are not among them are removed, or else kept. */
  write(others: "remove" | "keep"): void;
}

/** Looks at what writing `files` would touch, and refuses by name anything in their way that is not ours. */
export function survey(folder: string, listName: string, files: Files): Survey {
  if (folder === "" || (entryAt(folder) && !fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()))
    throw refusal(folder, "it is not a folder");
  const list = readList(join(folder, listName));
  const wanted = new Map(Object.entries(files).map(([path, text]) => [path, hashOf(Buffer.from(text))]));
  const listed = new Map(Object.entries(list?.files ?? {}));
  const ours = new Map<string, string>();
  const [edited, stale]: string[][] = [[], []];
  for (const path of new Set([...wanted.keys(), ...listed.keys()])) {
    if (!isInside(path)) throw refusal(path, `it is no name for a file in ${JSON.stringify(folder)}`);
    const place = join(folder, path);
    const obstacle = obstacleOn(folder, path);
    const hash = !obstacle && entryAt(place) && hashOf(onFile("read", place, () => fs.readFileSync(place)));
    const isOurs = hash && (hash === wanted.get(path) || listed.get(path)?.includes(hash));
    if (isOurs) ours.set(path, hash);
    const isForeign = obstacle || (hash && !isOurs);
    if (isForeign && wanted.has(path)) throw refusal(join(folder, obstacle ?? path), NOT_OURS);
    if (!wanted.has(path)) (isForeign ? edited : stale).push(path);
  }

  function write(others: "remove" | "keep"): void {
    const drafts = join(folder, ".pursuit-draft");
    const listOf = (hashes: (readonly [string, string])[], unfinished?: true): string => {
      const byPath = new Map<string, string[]>();
      for (const [path, hash] of hashes) byPath.set(path, [...(byPath.get(path) ?? []), hash]);
      const sorted = Object.fromEntries([...byPath].sort(([first], [second]) => (first < second ? -1 : 1)));
      return `${JSON.stringify({ version: VERSION, unfinished, files: sorted }, null, 2)}\n`;
    };
    const kept = others === "keep" ? [...ours].filter(([path]) => !wanted.has(path)) : [];
    const steps = [
      [listName, listOf([...ours, ...wanted], true)],
      ...Object.entries(files),
      [listName, listOf([...kept, ...wanted])],
    ];
    withDrafts(folder, drafts, () => {
      // All the room is taken first, so that a full disk leaves the earlier files as they were.
      for (const [index, [, text]] of steps.entries())
        fs.writeFileSync(join(drafts, `${index}`), text, { mode: modeOf(text) });
      for (const [index, [path]] of steps.entries()) {
        makeFolder(dirname(join(folder, path)));
        fs.renameSync(join(drafts, `${index}`), join(folder, path));
        if (index === 0 && others === "remove") for (const old of stale) remove(folder, old);
      }
    });
  }

  const differing = [...ours].filter(([path, hash]) => wanted.has(path) && wanted.get(path) !== hash);
  return { list, ours, differing: differing.map(([path]) => path), edited, write };
}

/** Its folders go with their last file. */
function remove(folder: string, path: string): void {
  fs.rmSync(join(folder, path), { force: true });
  for (const step of stepsTo(path).slice(0, -1).reverse()) {
    if (entryAt(join(folder, step)) && fs.readdirSync(join(folder, step)).length === 0)
      fs.rmdirSync(join(folder, step));
  }
}
