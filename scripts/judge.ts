#!/usr/bin/env tsx
import {
  addCaseChoice,
  addLimits,
  addPackageOptions,
  addSaving,
  chosenCases,
  defineCommand,
  givenLimits,
  judgeAndTell,
  main,
  namedProblem,
  oneSolution,
  PROBLEM_HELP,
  parseArguments,
} from "@pursuit/interactors/cli";
import { casesOf, findSolution, limitsFor, ourBundle, type SaveOptions } from "@pursuit/interactors/judge";

const cli = defineCommand("judge", "Run a program over a problem's cases and say what went wrong.", [
  "duck my_duck.cpp",
  "duck --start 5,-7 --live -- python3 my_duck.py",
  "hedgehog my_hedgehog.cpp --board 4x30 --horse phantom-walk --debug",
  "thief plan.txt",
  "./package.zip my.cpp",
  "./tests my.py --checker check.cpp",
])
  .usage("<problem> [options] [file | -- command...]")
  .argument("<problem>", PROBLEM_HELP)
  .argument("[file]", "a source file, an executable, an answer in .txt or a strategy (default: the problem's solver)")
  .option("--live", "show the dialogue and stderr as they happen")
  .option("--debug", "build with sanitizers and -DLOCAL, under looser limits")
  .option("--save-stderr", "save the whole of each game's stderr")
  .option("--json", "print one JSON object")
  .option("--keep-going", "run the remaining cases after a hang");
for (const add of [addCaseChoice, addLimits, addSaving, addPackageOptions]) add(cli);

main(async () => {
  const { args, command } = await parseArguments(cli);
  const [place, file] = args;
  const named = oneSolution(file, command);
  const problem = await namedProblem(place, cli);
  const options = cli.opts<SaveOptions & { seed: number; json?: boolean; live?: boolean; keepGoing?: boolean }>();
  const chosen = chosenCases(problem, cli);
  const cases = chosen.size > 0 ? chosen : casesOf(problem, options.seed);

  const limits = givenLimits(cli);
  const { memoryMb, debug } = limitsFor(problem.limits, limits);
  const solution = await (named === undefined ? ourBundle(problem) : findSolution(problem, named, { memoryMb, debug }));
  return judgeAndTell({ ...options, problem, solution, named, cases, limits, saving: options });
});
