#!/usr/bin/env tsx
import {
  addCaseChoice,
  addJudgingOptions,
  addOptions,
  chosenOrRandomCase,
  defineCommand,
  givenOptions,
  main,
  namedProblem,
  oneSolution,
  PROBLEM_HELP,
  parseArguments,
  placeAndSolution,
  say,
} from "@pursuit/interactors/cli";
import { count, expectFreeOutputs, InputError, isFile, readText, replaceFile } from "@pursuit/interactors/files";
import {
  findFolder,
  type LoadOptions,
  parseSavedGame,
  type SavedGame,
  toSavedGame,
} from "@pursuit/interactors/formats";
import { findSolution, limitsFor, OURS, playSuite, type SolutionName } from "@pursuit/interactors/judge";
import { replayPage } from "@pursuit/interactors/report";
import { isSource, noteWritten, wasWritten } from "@pursuit/interactors/toolchain";

const cli = defineCommand("replay", "Write one offline page that replays a game or a test.", [
  "hedgehog --horse hidden-walk --out walk.html",
  "duck --case sample -- python3 my_duck.py",
  "games/duck-sample-WA-0123456789.json --out miss.html",
])
  .usage("<problem | saved-game> [options] [solution | -- command...]")
  .argument("<problem|saved-game>", `${PROBLEM_HELP}; or a file that judge or batch saved`)
  .argument("[solution]", `with a problem, who plays (default: ${OURS})`)
  .option("--out <page>", "the page to write (default: replay.html, in place of the last one)");
addOptions(cli, "force");
addCaseChoice(cli);
addJudgingOptions(cli);

function read(path: string, named: SolutionName | undefined): SavedGame {
  const game = parseSavedGame(readText(path), path);
  if (named === undefined && !cli.opts().case && !cli.opts().caseText) return game;
  throw new InputError(
    "a saved game has its own solution and case; to play its case again, name the problem and use --case",
  );
}

async function play({ place, named = OURS, beside }: ReturnType<typeof placeAndSolution>): Promise<SavedGame> {
  const problem = await namedProblem(place, cli, { beside });
  const gameCase = chosenOrRandomCase(problem, cli);
  const { limits: given, allow, unconfined } = givenOptions<LoadOptions>(cli);
  const limits = limitsFor(problem.limits, given);
  const solution = await findSolution(problem, named, { memoryMb: limits.memoryMb, allow, unconfined });
  const [played] = await playSuite(problem, solution, [["", gameCase]], limits);
  return toSavedGame(problem, played);
}

main(async () => {
  const { args, command } = await parseArguments(cli);
  const [source, file] = args;
  const { out = "replay.html", force, case: cases = [] } = cli.opts<{ out?: string; force?: true; case?: string[] }>();
  const mayReplace = (): boolean => force === true || (cli.opts().out === undefined && wasWritten(out));
  expectFreeOutputs([out], [...args, ...cases, ...(command ?? [])].filter(isFile), mayReplace);

  const isSaved = isFile(source) ? !isSource(source) && !/\.(zip|kpp)$/i.test(source) : /\.json$/i.test(source);
  const game =
    isSaved && !findFolder(source)
      ? read(source, oneSolution(file, command))
      : await play(placeAndSolution(args, command));
  // Only the folder's view goes into the page: a saved game runs no code here.
  replaceFile(out, await replayPage(game, game.folder ?? findFolder(game.problem)));
  noteWritten(out);
  say(`${out}: ${game.solution}, ${game.verdict}${game.moves > 0 ? ` after ${count(game.moves, "move")}` : ""}`);
  return 0;
});
