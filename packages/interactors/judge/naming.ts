// Joins the solvers to the judge: what a solution's name on the command line stands for.
import { relative, resolve } from "node:path";
import type { Solver } from "@pursuit/core";
import { join as shellJoin } from "shlex";
import { InputError, isFile, isFolder, unknownName } from "../files/mod.ts";
import {
  type BuildSettings,
  bundleSolver,
  isSource,
  loadUserModule,
  splitWords,
  stage,
  which,
} from "../toolchain/mod.ts";
import type { LoadedProblem } from "./loaded.ts";
import { playGame, strategiesOf } from "./player.ts";
import { commandSolution, fileSolution, type Solution } from "./solution.ts";

export const OURS = "ours";

/** A file, a folder, a built-in strategy or a command line; or a command as its words. */
export type SolutionName = string | readonly string[];

/** Throws an `InputError` if the problem has no solver, or it does not load. */
export async function loadSolver(problem: LoadedProblem): Promise<{ solve: Solver; url: string; fingerprint: string }> {
  if (problem.solver === undefined) throw new InputError(`${problem.name} has no solver of its own: name a solution`);
  const entry = resolve(problem.folder, problem.solver);
  const { url, fingerprint, exports } = await loadUserModule(entry);
  if (typeof exports.solve !== "function") throw new InputError(`${relative(".", entry)}:1: it must export "solve"`);
  return { solve: exports.solve as Solver, url, fingerprint };
}

/** The problem's solver, in process. */
export async function ourSolver(problem: LoadedProblem): Promise<Solution> {
  const { url, fingerprint } = await loadSolver(problem);
  return { name: OURS, fingerprint, kind: "module", url };
}

/** J: the moves that points are measured against. */
export async function ourMoves(problem: LoadedProblem, gameCase: unknown): Promise<number> {
  return (await playGame(problem, await ourSolver(problem), gameCase)).moves;
}

/** The problem's solver as a judge would run it, or in process if it has no JavaScript submission. */
export async function ourBundle(problem: LoadedProblem): Promise<Solution> {
  const submission = problem.submissions?.find(({ form }) => form === "js");
  if (!submission) return ourSolver(problem);
  const path = await stage(`${problem.name}.js`, (await bundleSolver(resolve(problem.folder, submission.source))).text);
  return { ...(await fileSolution(problem, path)), name: "our bundle" };
}

export function builtInSolutions(problem: LoadedProblem): string[] {
  return [OURS, ...Object.keys(strategiesOf(problem))];
}

export async function findSolution(
  problem: LoadedProblem,
  name: SolutionName,
  settings: BuildSettings = {},
): Promise<Solution> {
  if (typeof name !== "string") return commandSolution(shellJoin([...name]), [...name]);
  const builtIn = builtInSolutions(problem);
  if (isFile(name)) return fileSolution(problem, name, settings);
  if (name === OURS) return ourSolver(problem);
  if (builtIn.includes(name)) return { name, fingerprint: problem.fingerprint, kind: "strategy", strategy: name };
  if (isFolder(name)) return fileSolution(problem, name, settings);
  const words = /\s/.test(name) ? splitWords(name) : [name];
  if (words.length > 0 && which(words[0])) return commandSolution(name, words);
  if (words.length > 1)
    throw new InputError(`there is no file ${JSON.stringify(name)} and no program ${JSON.stringify(words[0])}`);
  if (isSource(name) || /[./\\]/.test(name)) return fileSolution(problem, name, settings);
  throw unknownName("solution (no file, program or strategy)", name, builtIn);
}

/** The end of a `judge` command that names this solution. */
export function solutionWords(name: SolutionName | undefined): string[] {
  if (name === undefined) return [];
  return typeof name === "string" ? [name.startsWith("-") ? `./${name}` : name] : ["--", ...name];
}
