// Joins the solvers to the judge: what a solution's name on the command line stands for.
import { pathToFileURL } from "node:url";
import { join as shellJoin, split as shellSplit } from "shlex";
import { isSource } from "../packages/interactors/build/languages.ts";
import { bundleSolver, solverFile, stage } from "../packages/interactors/build/submissions.ts";
import { which } from "../packages/interactors/build/tools.ts";
import { isFile } from "../packages/interactors/files.ts";
import { InputError, unknownName } from "../packages/interactors/input.ts";
import { playGame, strategiesOf } from "../packages/interactors/judge/player.ts";
import { commandSolution, fileSolution, type Solution } from "../packages/interactors/judge/solution.ts";
import type { Problem } from "../packages/interactors/problem.ts";

export const OURS = "ours";

/** A file, a built-in strategy or a command line; or a command as its words. */
export type SolutionName = string | readonly string[];

/** Our solver, in process. */
export function ourSolver(problem: Problem): Solution {
  return { name: OURS, kind: "module", url: pathToFileURL(solverFile(problem, "mod.ts")).href };
}

/** J: the moves that points are measured against. */
export async function ourMoves(problem: Problem, gameCase: unknown): Promise<number> {
  return (await playGame(problem, ourSolver(problem), gameCase)).moves;
}

/** Our solver as a judge would run it. */
export async function ourBundle(problem: Problem): Promise<Solution> {
  const path = await stage(`${problem.name}.js`, (await bundleSolver(problem)).text);
  return { ...(await fileSolution(problem, path)), name: "our bundle" };
}

function commandWords(line: string): string[] {
  try {
    return shellSplit(line);
  } catch {
    throw new InputError(`the command ${JSON.stringify(line)} has an unclosed quote`);
  }
}

export async function findSolution(problem: Problem, name: SolutionName): Promise<Solution> {
  if (typeof name !== "string") return commandSolution(problem, shellJoin([...name]), [...name]);
  const builtIn = [OURS, ...Object.keys(strategiesOf(problem))];
  if (isFile(name)) return fileSolution(problem, name);
  if (name === OURS) return ourSolver(problem);
  if (builtIn.includes(name)) return { name, kind: "strategy", strategy: name };
  const words = /\s/.test(name) ? commandWords(name) : [name];
  if (words.length > 0 && which(words[0])) return commandSolution(problem, name, words);
  if (words.length > 1)
    throw new InputError(`there is no file ${JSON.stringify(name)} and no program ${JSON.stringify(words[0])}`);
  if (isSource(name) || /[./\\]/.test(name)) return fileSolution(problem, name);
  throw unknownName("solution (no file, program or strategy)", name, builtIn);
}

/** The end of a `judge` command that names this solution. */
export function solutionWords(name: SolutionName | undefined): string[] {
  if (name === undefined) return [];
  return typeof name === "string" ? [name.startsWith("-") ? `./${name}` : name] : ["--", ...name];
}
