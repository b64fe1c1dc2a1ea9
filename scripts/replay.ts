#!/usr/bin/env tsx
import {
  addCaseChoice,
  addLimits,
  addPackageOptions,
  chosenOrRandomCase,
  defineCommand,
  givenLimits,
  main,
  namedProblem,
  oneSolution,
  PROBLEM_HELP,
  parseArguments,
  say,
} from "@pursuit/interactors/cli";
import { count, expectFreeOutputs, InputError, isFile, readText, replaceFile } from "@pursuit/interactors/files";
import { findFolder } from "@pursuit/interactors/formats";
import {
  findSolution,
  limitsFor,
  OURS,
  parseSavedGame,
  playGame,
  type SavedGame,
  type SolutionName,
  toSavedGame,
} from "@pursuit/interactors/judge";
import { replayPage } from "@pursuit/interactors/report";

const cli = defineCommand("replay", "Write one offline page that replays a game.", [
  "hedgehog --horse hidden-walk --out walk.html",
  "duck --case sample -- python3 my_duck.py",
  "games/duck-sample-WA-0123456789.json --out miss.html",
])
  .usage("<problem | saved-game> [options] [solution | -- command...]")
  .argument("<problem|saved-game>", `${PROBLEM_HELP}; or a file that judge or batch saved`)
  .argument("[solution]", `with a problem, who plays (default: ${OURS})`)
  .option("--out <file>", "the page to write", "replay.html")
  .option("--force", "replace it if it exists");
for (const add of [addCaseChoice, addLimits, addPackageOptions]) add(cli);

function read(path: string, named: SolutionName | undefined): SavedGame {
  const game = parseSavedGame(readText(path), path);
  if (named === undefined && !cli.opts().case && !cli.opts().caseText) return game;
  throw new InputError(
    "a saved game has its own solution and case; to play its case again, name the problem and use --case",
  );
}

async function play(place: string, named: SolutionName = OURS): Promise<SavedGame> {
  const problem = await namedProblem(place, cli);
  const gameCase = chosenOrRandomCase(problem, cli);
  const limits = limitsFor(problem.limits, givenLimits(cli));
  const solution = await findSolution(problem, named, { memoryMb: limits.memoryMb });
  return toSavedGame(problem, gameCase, solution.name, await playGame(problem, solution, gameCase, limits));
}

main(async () => {
  const { args, command } = await parseArguments(cli);
  const [source, file] = args;
  const { out, force, case: cases = [] } = cli.opts<{ out: string; force?: true; case?: string[] }>();
  const named = oneSolution(file, command);
  expectFreeOutputs([out], [...args, ...cases, ...(command ?? [])].filter(isFile), () => force === true);

  const isSaved = !findFolder(source) && !/\.(zip|kpp)$/i.test(source) && (isFile(source) || /\.json$/i.test(source));
  const game = isSaved ? read(source, named) : await play(source, named);
  // Only the folder's view goes into the page: a saved game runs no code here.
  replaceFile(out, await replayPage(game, game.folder ?? findFolder(game.problem)));
  say(`${out}: ${game.solution}, ${game.verdict}${game.moves > 0 ? ` after ${count(game.moves, "move")}` : ""}`);
  return 0;
});
