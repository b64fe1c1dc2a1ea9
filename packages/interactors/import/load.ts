// Tells what kind of problem a name or a path stands for. Nothing outside this folder asks.
import { existsSync } from "node:fs";
import { InputError, quoted, unknownName } from "../files/mod.ts";
import { type LoadedProblem, limitsFor } from "../judge/mod.ts";
import { optionWords } from "../options/mod.ts";
import { BUILT_IN_NAMES, findFolder, readFolder } from "./folder.ts";
import { type FolderAddress, type FolderProblem, openFolder } from "./folder_problem.ts";
import { type LoadOptions, loadPackage } from "./load_package.ts";
import { openPackage, type PackageAddress } from "./package_problem.ts";

/** Loads a folder with a problem.ts, for the commands that need a referee in TypeScript. */
export async function loadFolder(place: string): Promise<FolderProblem> {
  const folder = findFolder(place);
  if (folder !== undefined) return readFolder(folder, place);
  if (existsSync(place))
    throw new InputError(`this command needs a folder with a problem.ts, and ${quoted(place)} has none`);
  throw unknownName("problem", place, BUILT_IN_NAMES, "or give the path of one");
}

async function read(place: string, options: LoadOptions): Promise<LoadedProblem> {
  if (!findFolder(place) && existsSync(place)) return loadPackage(place, options);
  const problem = await loadFolder(place);
  const [stray] = optionWords(options, "Package");
  if (stray) throw new InputError(`${problem.name} has its own referee and cases, so it takes no ${stray}`);
  return problem;
}

/** Loads a built-in name, or the path of a problem's folder, a package or a folder of tests, under the user's limits and rights. */
export async function loadProblem(place: string, options: LoadOptions = {}): Promise<LoadedProblem> {
  const { allow, unconfined } = options;
  const missing = allow?.find((path) => !existsSync(path));
  if (missing !== undefined) throw new InputError(`--allow names ${quoted(missing)}, which does not exist`);
  const own = await read(place, options);
  const limits = limitsFor(own.limits, options.limits);
  return {
    ...own,
    limits,
    words: [...own.words, ...optionWords(options, "Limits", "Rights", "limits.debug", "ignorePrompts")],
    ignoresPrompts: options.ignorePrompts,
    timeLimitFrom: limits.timeMs === own.limits.timeMs ? own.timeLimitFrom : undefined,
    tried: optionWords(options, "Limits").length === 0 ? own.tried : undefined,
    settingsFor: (path, settings) => own.settingsFor(path, { allow, unconfined, ...settings }),
  };
}

/** Opens, in a worker, a problem that the main thread has loaded. Nothing is built or checked again. */
export async function openProblem(address: unknown): Promise<LoadedProblem> {
  return "url" in (address as object) ? openFolder(address as FolderAddress) : openPackage(address as PackageAddress);
}
