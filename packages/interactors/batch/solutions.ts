// Finds and builds the solutions of a batch, and gives each a name of its own.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import pMap from "p-map";
import { stage } from "../cache/mod.ts";
import { InputError, isFile, isFolder, quoted } from "../files/mod.ts";
import { readSolutions, treeFor } from "../grade/mod.ts";
import {
  findSolution,
  type LoadedProblem,
  OURS,
  type ProblemRules,
  type ProblemSolutions,
  type Solution,
  type SolutionName,
  uncompiled,
} from "../judge/mod.ts";
import { MAX_SOLUTIONS, readRecords } from "../results/mod.ts";
import { type BuildSettings, expectConfinement, inNaturalOrder, isSource, Unbuildable } from "../toolchain/mod.ts";

export interface SolutionSource {
  /** The argument that `pursuit judge` would take for this solution. */
  readonly named: SolutionName;
  /** The name to show, for a solution that was found in a folder or a zip. */
  readonly shown?: string;
  readonly tree?: BuildSettings["tree"];
}

export interface SolutionList {
  readonly sources: readonly SolutionSource[];
  /** The files of all solutions. No solution's build may read another's. */
  readonly hidden: readonly string[];
  readonly leftOut: readonly { readonly file: string; readonly reason: string }[];
}

async function readFolder(problem: ProblemRules, folder: string): Promise<SolutionList> {
  const { programs, leftOut, hidden } = await readSolutions(folder, problem.name, problem.kind === "output-only");
  if (programs.length === 0) throw new InputError(`there are no solutions in ${quoted(folder)}`);
  const sources = await pMap(programs, async (program) => {
    const { name, shown, path } = program.entry;
    let named = isFile(shown) && isSource(shown) === isSource(path) ? shown : path;
    // A download such as "a.py (1).txt" is recognised as a source only when it is copied to its proper name.
    if (isSource(name) !== isSource(path)) named = await stage(name, readFileSync(path));
    return { name: shown, named, shown, tree: treeFor(program) };
  });
  return { sources: inNaturalOrder(sources), hidden, leftOut };
}

/** The names, with each folder or zip replaced by the solutions in it. */
export async function listSolutions(
  problem: ProblemRules & ProblemSolutions,
  names: readonly SolutionName[],
  unconfined?: boolean,
): Promise<SolutionList> {
  const lists: SolutionList[] = [];
  for (const named of names.length > 0 ? names : [OURS]) {
    const isPath = typeof named === "string" && !Object.hasOwn(problem.builtIns, named);
    const isCollection = isPath && (isFolder(named) || (isFile(named) && /\.zip$/i.test(named)));
    if (isCollection && !unconfined) await expectConfinement(`the solutions in ${quoted(named)}`);
    lists.push(
      isCollection
        ? await readFolder(problem, named)
        : { sources: [{ named }], hidden: isPath && isFile(named) ? [resolve(named)] : [], leftOut: [] },
    );
  }
  return {
    sources: lists.flatMap(({ sources }) => sources),
    hidden: lists.flatMap(({ hidden }) => hidden),
    leftOut: lists.flatMap(({ leftOut }) => leftOut),
  };
}

/** The solutions of an earlier results file. */
function storedSolutions(path: string): Solution[] {
  const found: Solution[] = [];
  for (const { slot, solution, solutions, fingerprint = "", games } of readRecords(path)) {
    const name = solutions > 1 ? `${path}: ${solution}` : path;
    found[slot] ??= { name, fingerprint, kind: "stored", path, slot, games };
  }
  if (found.length === 0) throw new InputError(`there are no results in ${quoted(path)}`);
  return found.filter(Boolean);
}

function expectAllowedCount(count: number): void {
  if (count > MAX_SOLUTIONS) throw new InputError(`a batch takes at most ${MAX_SOLUTIONS} solutions, got ${count}`);
}

/** Among several solutions, one that cannot be built or run here gets CE. A name that repeats gets a number. */
export async function buildSolutions(
  problem: LoadedProblem,
  { sources, hidden }: SolutionList,
  jobs: number,
): Promise<(Solution & SolutionSource)[]> {
  async function build(source: SolutionSource): Promise<(Solution & SolutionSource)[]> {
    const { named, shown, tree } = source;
    if (typeof named === "string" && /\.jsonl$/i.test(named))
      return storedSolutions(named).map((one) => ({ ...one, named }));
    const solution = await findSolution(problem, named, { hidden, tree }).catch((error) => {
      if (sources.length === 1 || !(error instanceof Unbuildable)) throw error;
      return uncompiled(`${named}`, error.message);
    });
    return [{ ...solution, name: shown ?? solution.name, named, shown }];
  }
  expectAllowedCount(sources.length);
  const solutions = (await pMap(sources, build, { concurrency: jobs })).flat();
  expectAllowedCount(solutions.length);
  return solutions.map((one, slot) =>
    solutions.findIndex(({ name }) => name === one.name) < slot ? { ...one, name: `${one.name} #${slot + 1}` } : one,
  );
}
