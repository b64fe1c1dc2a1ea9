#!/usr/bin/env tsx
import { expectFreeOutputs, isFile, readText, replaceFile } from "../packages/interactors/files.ts";
import { InputError } from "../packages/interactors/input.ts";
import { playGame } from "../packages/interactors/judge/player.ts";
import { parseSavedGame, type SavedGame, toSavedGame } from "../packages/interactors/judge/saved_game.ts";
import { findProblem, PROBLEMS } from "../packages/interactors/problems.ts";
import { replayPage } from "../packages/interactors/report/page.ts";
import { count } from "../packages/interactors/text.ts";
import { defineCommand, main } from "./_cli.ts";
import { addCaseChoice, chosenCase, chosenOrRandomCase, PROBLEM_NAMES } from "./_options.ts";
import { say } from "./_print.ts";
import { findSolution, OURS } from "./_solutions.ts";

const cli = defineCommand("replay", "Write one offline page that replays a game.", [
  "hedgehog --horse hidden-walk --out walk.html",
  "thief plan.txt --out plan.html",
  "games/duck-sample-WA-0123456789.json --out miss.html",
])
  .argument("<problem|saved-game>", `${PROBLEM_NAMES}, or a file that judge or batch saved`)
  .argument("[solution]", `with a problem, who plays (default: ${OURS})`)
  .option("--out <file>", "the page to write", "replay.html")
  .option("--force", "replace it if it exists");
addCaseChoice(cli);

function load(path: string, named: string | undefined): SavedGame {
  const game = parseSavedGame(readText(path), path);
  if (named === undefined && !chosenCase(findProblem(game.problem), cli)) return game;
  throw new InputError(
    "a saved game has its own solution and case; to play its case again, name the problem and use --case",
  );
}

async function play(name: string, named: string = OURS): Promise<SavedGame> {
  const problem = findProblem(name);
  const gameCase = chosenOrRandomCase(problem, cli);
  const solution = await findSolution(problem, named);
  const game = await playGame(problem, solution, gameCase);
  return toSavedGame(problem, gameCase, solution.name, game);
}

await main(async () => {
  const [source, named] = cli.parse().args;
  const { out, force } = cli.opts<{ out: string; force?: true }>();
  expectFreeOutputs([out], [...cli.args, cli.getOptionValue("case") ?? ""].filter(isFile), () => force === true);
  const isPath = !PROBLEMS.some(({ name }) => name === source) && (isFile(source) || /[./\\]/.test(source));
  const game = isPath ? load(source, named) : await play(source, named);
  replaceFile(out, await replayPage(findProblem(game.problem), game));
  say(`${out}: ${game.solution}, ${game.verdict} after ${count(game.moves, "move")}`);
  return 0;
});
