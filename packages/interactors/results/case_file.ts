import { InputError, quoted, readText } from "../files/mod.ts";
import { type Problem, parseCaseText } from "../problem/mod.ts";
import { parseSavedGame } from "./saved_game.ts";

/** The case in a case file or a saved game. */
export function readCaseFile(problem: Pick<Problem, "name" | "parseCase">, path: string): unknown {
  const text = readText(path);
  const saved = text.trimStart().startsWith("{") ? parseSavedGame(text, path) : undefined;
  if (saved && saved.problem !== problem.name) {
    throw new InputError(`${quoted(path)} is a game of ${saved.problem}, not of ${problem.name}`);
  }
  try {
    return parseCaseText(problem, saved?.case ?? text);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`in ${quoted(path)}: ${error.message}`) : error;
  }
}
