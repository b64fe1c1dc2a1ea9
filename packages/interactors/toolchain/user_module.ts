// Loads a user's TypeScript into this process, and reports its errors by file and line.
import { existsSync, readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { dirname, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { BuildFailure } from "esbuild";
import { InputError } from "../files/mod.ts";
import { compileModule, importUrl, type Module, ownSource, ROOT } from "./modules.mjs";

/** The source file and line of a stack frame. With --enable-source-maps, Node has mapped the frame already. */
function sourceOf(place: string, line: number, column: number): [file: string, line: number] | undefined {
  if (!place.startsWith("file:")) return [place, line];
  const map = `${fileURLToPath(place)}.map`;
  const entry = existsSync(map) && new SourceMap(JSON.parse(readFileSync(map, "utf8"))).findEntry(line - 1, column - 1);
  if (!entry || !("originalSource" in entry)) return undefined;
  return [resolve(dirname(map), decodeURI(entry.originalSource)), entry.originalLine + 1];
}

/** "fox/referee.ts:12" for an error thrown in, or under, a user's compiled module; else undefined. */
export function placeOf(error: unknown): string | undefined {
  const frames = /^ +at (?:.*? \()?(file:\S+\.mjs|(?:\/|[a-zA-Z]:\\).+\.ts):(\d+):(\d+)/gm;
  for (const [, place, frameLine, frameColumn] of `${(error as Error)?.stack}`.matchAll(frames)) {
    const [file, line] = sourceOf(place, Number(frameLine), Number(frameColumn)) ?? [];
    const isOurs = ["packages", "scripts"].some((part) => file?.startsWith(ROOT + part + sep));
    if (file && !isOurs && !file.includes("node_modules")) return `${relative(".", file)}:${line}`;
  }
  return undefined;
}

/** Compiles and imports a module. Throws an `InputError` if either fails. */
export async function loadUserModule(entry: string): Promise<Module & { exports: Record<string, unknown> }> {
  const module = await compileUserModule(entry);
  try {
    return { ...module, exports: await importUrl(module.url) };
  } catch (error) {
    throw new InputError(
      `${placeOf(error) ?? relative(".", entry)}: ${error instanceof Error ? error.message : error}`,
    );
  }
}

/** What to throw for a failed build of `entry`: its first fault, by file and line. Any other error stays as it is. */
export function firstFault(error: unknown, entry: string): unknown {
  const [first] = (error as BuildFailure).errors ?? [];
  if (!first) return error;
  const { location, text } = first;
  return new InputError(`${relative(".", location?.file ?? entry)}${location ? `:${location.line}` : ""}: ${text}`);
}

export function compileUserModule(entry: string, aliases?: Record<string, string>): Promise<Module> {
  return compileModule(entry, { aliases }).catch((error) => Promise.reject(firstFault(error, entry)));
}

/** The full path of a file that a problem names: from its folder, or as "@pursuit/PACKAGE/FILE". */
export function sourceIn(folder: string, name: string): string {
  return ownSource(name) ?? resolve(folder, name);
}
