// A program that is ready to run, as plain data that a worker can be sent.
import { delimiter, dirname, resolve, sep } from "node:path";
import { hashOf, stampOf } from "../cache/mod.ts";
import { holds, InputError, isFile, quoted, shown } from "../files/mod.ts";
import type { Command } from "../sandbox/mod.ts";
import type { BuildAccess } from "./build_access.ts";
import type { Tool } from "./tools.ts";

/** A snapshot of the user's files that every run reads afresh, taken when the program was found. */
export type Live = Readonly<Record<string, { readonly stamp: string; readonly hash: string }>>;

export interface Built extends Command {
  /** A hash of the inputs' contents and of the flags. It is equal across folders and machines. */
  readonly fingerprint: string;
  /** The user's files that went in, the one to start from first. */
  readonly inputs: readonly string[];
  readonly live: Live;
  /** For a program built from source, its Kattis language code. */
  readonly language?: string;
  /** A key that changes with the program's tools and their settings on this machine. */
  readonly runtime?: string;
  readonly warnings?: string;
  /** The folders that hold copies of the sources, each with the user's folder that it stands for. */
  readonly moved?: readonly (readonly [copy: string, original: string])[];
  /** The paths of `--allow`, which the program finds by the same names as the user does. */
  readonly allowed?: readonly string[];
}

export function snapshot(files: readonly string[]): Live {
  return Object.fromEntries(files.map((path) => [path, { stamp: stampOf(path), hash: hashOf(path) }]));
}

/** Throws if a file has changed since its snapshot. This costs one stat for each file. */
export function expectUnchanged(live: Live = {}): void {
  for (const [path, { stamp, hash }] of Object.entries(live)) {
    if (stampOf(path) === stamp || (isFile(path) && hashOf(path) === hash)) continue;
    throw new InputError(`${quoted(shown(path))} changed during the run, so later results would not be comparable`);
  }
}

/** A message with the user's own paths in place of their copies'. */
export function withOwnPaths(text: string, moved: Built["moved"] = []): string {
  const reworded = moved.reduce(
    (message, [copy, original]) => message.replaceAll(copy + sep, () => original + sep),
    text,
  );
  return reworded === text || resolve(".") === sep ? reworded : reworded.replaceAll(resolve(".") + sep, "");
}

/** What a confined process needs in order to use these tools. */
export function toolEnvironment(
  tools: readonly Tool[],
  access: BuildAccess,
): { env: Record<string, string>; reads: string[] } {
  const folders = tools.flatMap(({ program }) => program.filter(isFile).map(dirname));
  const shared = (process.env.LD_LIBRARY_PATH ?? "").split(delimiter).filter((path) => path && access.mayShare(path));
  const paths = {
    PATH: [...new Set([...folders, "/usr/local/bin", "/usr/bin", "/bin"])].join(delimiter),
    ...(shared.length > 0 && { LD_LIBRARY_PATH: shared.join(delimiter) }),
  };
  // The launchers of some tools find their installation by these.
  const homes = ["JAVA_HOME", "CONDA_PREFIX"].flatMap((name) => {
    const home = process.env[name];
    return home && tools.some(({ reads }) => reads.some((path) => holds(home, path))) ? [{ [name]: home }] : [];
  });
  const env = Object.assign(paths, ...homes, ...tools.map((tool) => tool.env));
  return { env, reads: [...new Set([...tools.flatMap(({ reads }) => reads), ...shared])] };
}
