import { InputError, readText } from "../files/mod.ts";
import { type LoadedProblem, parseSavedGame } from "../judge/mod.ts";
import { parseCaseText } from "../problem/mod.ts";
import { fileCase } from "./package_problem.ts";

/** The case in a case file or a saved game. */
export function readCaseFile(problem: LoadedProblem, path: string): unknown {
  // A package's case file is an input, which only its programs can read.
  if (problem.jury && !/\.json$/i.test(path)) return parseCaseText(problem, fileCase(path));
  const text = readText(path);
  const saved = text.trimStart().startsWith("{") ? parseSavedGame(text, path) : undefined;
  if (saved && saved.problem !== problem.name) {
    throw new InputError(`${JSON.stringify(path)} is a game of ${saved.problem}, not of ${problem.name}`);
  }
  try {
    return parseCaseText(problem, saved?.case ?? text);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`in ${JSON.stringify(path)}: ${error.message}`) : error;
  }
}
