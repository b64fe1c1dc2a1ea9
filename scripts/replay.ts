#!/usr/bin/env tsx
import {
  type CommandOptions,
  chosenOrRandomCase,
  defineCommand,
  JUDGING_OPTIONS,
  loadNamedProblem,
  main,
  PROBLEM_HELP,
  parse,
  problemAndSolution,
  say,
} from "@pursuit/interactors/cli";
import { count, expectFreeOutputs, InputError, isFile, readText, replaceFile } from "@pursuit/interactors/files";
import { findFolder } from "@pursuit/interactors/import";
import { findSolution, OURS, runSuite } from "@pursuit/interactors/judge";
import { replayPage } from "@pursuit/interactors/report";
import { parseSavedGame, recordOurs, type SavedGame, toSavedGame, wasWritten } from "@pursuit/interactors/results";
import { isSource } from "@pursuit/interactors/toolchain";

const cli = defineCommand("replay", "Write one offline page that replays a game or a test.", [
  "hedgehog --horse hidden-walk --out walk.html",
  "duck --case sample -- python3 my_duck.py",
  "games/duck-sample-WA-0123456789.json --out miss.html",
])
  .usage("<problem | saved-game> [options] [solution | -- command...]")
  .argument("<problem|saved-game>", `${PROBLEM_HELP}; or a file that judge or batch saved`)
  .argument("[solution]", `with a problem, who plays (default: ${OURS})`)
  .option("--out <page>", "the page to write (default: replay.html, in place of the last one)");

async function play(args: string[], command: string[] | undefined, options: CommandOptions): Promise<SavedGame> {
  const { place, named = OURS, beside } = problemAndSolution(args, command);
  const problem = await loadNamedProblem(place, { ...options, beside });
  const gameCase = chosenOrRandomCase(problem, options);
  const [result] = await runSuite(problem, await findSolution(problem, named), [["", gameCase]]);
  return toSavedGame(problem, result);
}

/** Whether the first argument is meant as a saved game, and not as a problem, a package or a source. */
function namesSavedGame(argument: string): boolean {
  if (findFolder(argument)) return false;
  return isFile(argument) ? !isSource(argument) && !/\.(zip|kpp)$/i.test(argument) : /\.json$/i.test(argument);
}

main(async () => {
  const { args, command, options } = await parse(cli, "force", "Choice", "seed", ...JUDGING_OPTIONS);
  const [source, solution = command] = args;
  const { out = "replay.html", force, case: cases = [] } = options;
  const mayReplace = (): boolean => force === true || (options.out === undefined && wasWritten(out));
  expectFreeOutputs([out], [...args, ...cases, ...(command ?? [])].filter(isFile), mayReplace);

  const saved = namesSavedGame(source) ? parseSavedGame(readText(source), source) : undefined;
  if (saved && (solution ?? options.case ?? options.caseText) !== undefined) {
    const advice = "to play its case again, name the problem and use --case";
    throw new InputError(`a saved game has its own solution and case; ${advice}`);
  }
  const game = saved ?? (await play(args, command, options));
  // The folder's view.ts is only bundled into the page, so opening somebody's saved game runs none of their code here.
  replaceFile(out, await replayPage(game, game.folder ?? findFolder(game.problem)));
  recordOurs(out);
  say(`${out}: ${game.solution}, ${game.verdict}${game.moves > 0 ? ` after ${count(game.moves, "move")}` : ""}`);
  return 0;
});
