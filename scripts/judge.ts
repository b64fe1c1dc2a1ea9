#!/usr/bin/env tsx
import { InputError } from "../packages/interactors/input.ts";
import type { SaveOptions } from "../packages/interactors/judge/saved_game.ts";
import { findProblem } from "../packages/interactors/problems.ts";
import { createRandom } from "../packages/interactors/random.ts";
import { defineCommand, main, splitArguments } from "./_cli.ts";
import { judgeAndTell } from "./_judging.ts";
import { addCaseChoice, addLimits, addSaving, chosenCase, givenLimits, PROBLEM_NAMES } from "./_options.ts";
import { findSolution, ourBundle } from "./_solutions.ts";

const cli = defineCommand("judge", "Run a program over a problem's cases and say what went wrong.", [
  "duck my_duck.cpp",
  "duck --start 5,-7 --live -- python3 my_duck.py",
  "hedgehog my_hedgehog.rs --board 4x30 --horse phantom-walk",
  "thief plan.txt",
])
  .usage("<problem> [options] [file | -- command...]")
  .argument("<problem>", PROBLEM_NAMES)
  .argument("[file]", "a source file, an executable, an answer in .txt or a strategy (default: our bundle)")
  .option("--live", "show the dialogue as it happens")
  .option("--json", "print one JSON object")
  .option("--keep-going", "run the remaining cases after a hang");
for (const add of [addCaseChoice, addLimits, addSaving]) add(cli);

await main(async () => {
  const { words, command } = splitArguments();
  const [name, file] = cli.parse(words, { from: "user" }).args;
  const options = cli.opts<SaveOptions & { seed: number; json?: boolean; live?: boolean; keepGoing?: boolean }>();
  const problem = findProblem(name);
  if (file !== undefined && command) throw new InputError("give a file or a command after --, not both");
  const chosen = chosenCase(problem, cli);
  const cases = chosen ? Object.fromEntries([chosen]) : problem.standardCases(createRandom(options.seed));
  const named = command ?? file;
  const solution = await (named === undefined ? ourBundle(problem) : findSolution(problem, named));
  return judgeAndTell({ ...options, problem, solution, named, cases, limits: givenLimits(cli), saving: options });
});
