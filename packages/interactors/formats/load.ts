// Tells what kind of problem a name or a path stands for. Nothing outside this folder asks.
import { existsSync } from "node:fs";
import { InputError, unknownName } from "../files/mod.ts";
import type { LoadedProblem } from "../judge/mod.ts";
import { BUILT_IN_NAMES, findFolder, readFolder } from "./folder.ts";
import { type FolderAddress, type FolderProblem, openFolder } from "./folder_problem.ts";
import { type LoadOptions, loadPackage } from "./load_package.ts";
import { optionWords, PACKAGE_OPTIONS } from "./options.ts";
import { openPackage, type PackageAddress } from "./package_problem.ts";

/** For commands that need a referee in TypeScript. */
export async function loadFolder(place: string): Promise<FolderProblem> {
  const folder = findFolder(place);
  if (folder !== undefined) return readFolder(folder, place);
  if (existsSync(place))
    throw new InputError(`this command needs a folder with a problem.ts, and ${JSON.stringify(place)} has none`);
  throw unknownName("problem", place, BUILT_IN_NAMES, "or give the path of one");
}

/** A built-in name, or the path of a problem's folder, a package or a folder of tests. */
export async function loadProblem(place: string, options: LoadOptions = {}): Promise<LoadedProblem> {
  const missing = options.allow?.find((path) => !existsSync(path));
  if (missing !== undefined) throw new InputError(`--allow names ${JSON.stringify(missing)}, which does not exist`);
  if (!findFolder(place) && existsSync(place)) return loadPackage(place, options);
  const problem = await loadFolder(place);
  const [stray] = optionWords(options, Object.keys(PACKAGE_OPTIONS));
  if (stray) throw new InputError(`${problem.name} has its own referee and cases, so it takes no ${stray}`);
  return problem;
}

/** The problem that was loaded elsewhere, as in a worker. It builds and checks nothing. */
export async function openProblem(address: unknown): Promise<LoadedProblem> {
  return "url" in (address as object) ? openFolder(address as FolderAddress) : openPackage(address as PackageAddress);
}
