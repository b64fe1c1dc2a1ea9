// The solutions of a batch: found, built and told apart.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import pMap from "p-map";
import { stage } from "../cache/mod.ts";
import { InputError, isFile, isFolder, quoted } from "../files/mod.ts";
import { readSolutions, treeFor } from "../grade/mod.ts";
import { findSolution, type LoadedProblem, OURS, type Solution, type SolutionName, uncompiled } from "../judge/mod.ts";
import { MAX_SOLUTIONS, readRecords } from "../results/mod.ts";
import { type BuildSettings, expectConfinement, inNaturalOrder, isSource, Unbuildable } from "../toolchain/mod.ts";

export interface SolutionSource {
  /** What `judge` would take for it. */
  readonly named: SolutionName;
  /** Its name, if that is not `named`. */
  readonly shown?: string;
  readonly tree?: BuildSettings["tree"];
}

export interface SolutionList {
  readonly entrants: readonly SolutionSource[];
  /** Everybody's files, none of which may enter another's build. */
  readonly hidden: readonly string[];
  readonly leftOut: readonly { readonly file: string; readonly reason: string }[];
}

async function readFolder(problem: LoadedProblem, folder: string): Promise<SolutionList> {
  const { programs, leftOut, hidden } = await readSolutions(folder, problem.name, problem.kind === "output-only");
  if (programs.length === 0) throw new InputError(`there are no solutions in ${quoted(folder)}`);
  const entrants = await pMap(programs, async (program) => {
    const { name, shown, path } = program.entry;
    // Nothing else would take "a.py (1).txt" for a source.
    const isAtHand = isFile(shown) && isSource(shown) === isSource(path);
    const named = isSource(name) !== isSource(path) ? await stage(name, readFileSync(path)) : isAtHand ? shown : path;
    return { name: shown, named, shown, tree: treeFor(program) };
  });
  return { entrants: inNaturalOrder(entrants), hidden, leftOut };
}

/** The names, with each folder or zip replaced by the solutions in it. */
export async function listSolutions(
  problem: LoadedProblem,
  names: readonly SolutionName[],
  unconfined?: boolean,
): Promise<SolutionList> {
  const entries: SolutionList[] = [];
  for (const named of names.length > 0 ? names : [OURS]) {
    const isPath = typeof named === "string" && !Object.hasOwn(problem.builtIns, named);
    const isClass = isPath && (isFolder(named) || (isFile(named) && /\.zip$/i.test(named)));
    if (isClass && !unconfined) await expectConfinement(`the solutions in ${quoted(named)}`);
    entries.push(
      isClass
        ? await readFolder(problem, named)
        : { entrants: [{ named }], hidden: isPath && isFile(named) ? [resolve(named)] : [], leftOut: [] },
    );
  }
  return {
    entrants: entries.flatMap(({ entrants }) => entrants),
    hidden: entries.flatMap(({ hidden }) => hidden),
    leftOut: entries.flatMap(({ leftOut }) => leftOut),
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

/** Among several, a file that cannot be built or run here is a CE of its own. Equal names get a number. */
export async function buildSolutions(
  problem: LoadedProblem,
  { entrants, hidden }: SolutionList,
  jobs: number,
): Promise<(Solution & SolutionSource)[]> {
  async function build(entrant: SolutionSource): Promise<(Solution & SolutionSource)[]> {
    const { named, shown, tree } = entrant;
    if (typeof named === "string" && /\.jsonl$/i.test(named))
      return storedSolutions(named).map((one) => ({ ...one, named }));
    const solution = await findSolution(problem, named, { hidden, tree }).catch((error) => {
      if (entrants.length === 1 || !(error instanceof Unbuildable)) throw error;
      return uncompiled(`${named}`, error.message);
    });
    return [{ ...solution, name: shown ?? solution.name, named, shown }];
  }
  const tooMany = (count: number): void => {
    if (count > MAX_SOLUTIONS) throw new InputError(`a batch takes at most ${MAX_SOLUTIONS} solutions, got ${count}`);
  };
  tooMany(entrants.length);
  const solutions = (await pMap(entrants, build, { concurrency: jobs })).flat();
  tooMany(solutions.length);
  return solutions.map((one, slot) =>
    solutions.findIndex(({ name }) => name === one.name) < slot ? { ...one, name: `${one.name} #${slot + 1}` } : one,
  );
}
