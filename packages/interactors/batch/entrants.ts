// The solutions of a batch: found, built and told apart.
import { lstatSync } from "node:fs";
import { extname, join } from "node:path";
import { entriesOf, InputError, isFile, isFolder } from "../files/mod.ts";
import type { LoadedProblem, Solution, SolutionName } from "../judge/mod.ts";
import { builtInSolutions, findSolution, inLanes, OURS } from "../judge/mod.ts";
import { type BuildSettings, digest, MissingTool } from "../toolchain/mod.ts";
import { RANGES } from "./records.ts";

/** What lies among solutions without being one. Any other file gets a row, so that nobody's work is passed over. */
const BYSTANDERS = /^\.(h|hh|hpp|hxx|o|class|pyc|md|pdf|html|csv|jsonl?|interaction|in|ans|out)$/i;

/** The files in and under a folder, in natural order, without hidden and generated ones. */
export function filesUnder(folder: string): string[] {
  return entriesOf(folder)
    .sort((one, other) => one.localeCompare(other, "en", { numeric: true }))
    .map((name) => join(folder, name))
    .flatMap((path) => (lstatSync(path).isDirectory() ? filesUnder(path) : [path].filter(isFile)));
}

/** The names, with each folder replaced by the solutions in it. */
export function listSolutions(problem: LoadedProblem, names: readonly SolutionName[] = []): SolutionName[] {
  const builtIn = builtInSolutions(problem);
  const isSolution = (path: string): boolean =>
    /\.txt$/i.test(path) ? problem.kind === "output-only" : !BYSTANDERS.test(extname(path));
  const listed = names.flatMap((name) => {
    if (typeof name !== "string" || builtIn.includes(name) || !isFolder(name)) return [name];
    const files = filesUnder(name).filter(isSolution);
    if (files.length === 0) throw new InputError(`there are no solutions in ${JSON.stringify(name)}`);
    return files;
  });
  const [, most] = RANGES.solutions;
  if (listed.length > most) throw new InputError(`a batch takes at most ${most} solutions, got ${listed.length}`);
  return listed.length > 0 ? listed : [OURS];
}

/** Among several, a file that cannot be built or run here is a CE of its own. Equal names get a number. */
export async function buildSolutions(
  problem: LoadedProblem,
  names: readonly SolutionName[],
  settings: BuildSettings,
  jobs: number,
): Promise<Solution[]> {
  const solutions = await inLanes(names, jobs, (name) =>
    findSolution(problem, name, settings).catch((error): Solution => {
      if (names.length === 1 || typeof name !== "string" || !isFile(name)) throw error;
      // The judge's own troubles, such as a full disk, are not about this file.
      const isAboutIt = error instanceof InputError && error.message.includes(JSON.stringify(name));
      if (!isAboutIt && !(error instanceof MissingTool)) throw error;
      return { name, fingerprint: digest([error.message]), kind: "uncompiled", log: error.message };
    }),
  );
  return solutions.map((solution, slot) =>
    solutions.findIndex(({ name }) => name === solution.name) < slot
      ? { ...solution, name: `${solution.name} #${slot + 1}` }
      : solution,
  );
}
