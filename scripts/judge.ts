#!/usr/bin/env tsx
import {
  addCaseChoice,
  addJudgingOptions,
  addOptions,
  chosenCases,
  defineCommand,
  givenOptions,
  judgeAndTell,
  main,
  namedProblem,
  PROBLEM_HELP,
  parseArguments,
  placeAndSolution,
  repeatOnChange,
  warn,
} from "@pursuit/interactors/cli";
import { InputError } from "@pursuit/interactors/files";
import {
  type LoadOptions,
  rememberSettings,
  SAVING_OPTIONS,
  type Saving,
  usualSaving,
} from "@pursuit/interactors/formats";
import { findSolution, limitsFor } from "@pursuit/interactors/judge";

const cli = defineCommand("judge", "Run a program over a problem's tests or cases, and say what went wrong.", [
  "a.cpp --watch",
  "./tests my.py --checker check.cpp --remember",
  "./package.zip my.cpp",
  "duck my_duck.cpp",
  "duck --case sample --live -- python3 my_duck.py",
  "thief plan.txt",
])
  .usage("[problem] [options] [file | -- command...]")
  .argument("[problem]", `${PROBLEM_HELP}; a source alone finds its tests beside it, or in test/ or tests/`)
  .argument("[file]", "a source, an executable, an answer in .txt or a strategy (default: the problem's solver)")
  .option("--watch", "judge again on every save")
  .option("--live", "show the dialogue and stderr as they happen")
  .option("--json", "print one JSON object")
  .option("--keep-going", "run the rest after a hang")
  .option("--remember", "keep these limits and options in the tests' pursuit.json");
addOptions(cli, "limits.debug");
addCaseChoice(cli);
addOptions(cli, SAVING_OPTIONS, "force");
addJudgingOptions(cli);

main(async () => {
  const { args, command } = await parseArguments(cli);
  const { place, named, beside } = placeAndSolution(args, command);
  const options = givenOptions<LoadOptions & Saving>(cli);
  const { watch, live, json, keepGoing, case: inputs } = cli.opts();
  let { remember } = cli.opts();
  let exitCode = 0;

  /** Returns the files that the result rests on. */
  async function judge(): Promise<string[]> {
    const problem = await namedProblem(place, cli, { beside, mayBeEmpty: inputs !== undefined });
    if (remember) {
      if (!problem.settingsFolder) throw new InputError("--remember is for a folder of tests");
      warn(`the options are kept in ${rememberSettings(problem.settingsFolder, options)}`, "note");
      remember = false;
    }
    const chosen = chosenCases(problem, cli);
    const { memoryMb, debug } = limitsFor(problem.limits, options.limits);
    const settings = { memoryMb, debug, allow: options.allow, unconfined: options.unconfined };
    const solution = await (named === undefined ? problem.usualSolution() : findSolution(problem, named, settings));
    const cases = chosen.size > 0 ? chosen : undefined;
    exitCode = await judgeAndTell({
      ...usualSaving(problem, options),
      problem,
      solution,
      named,
      cases,
      live,
      json,
      keepGoing,
    });
    return [...(solution.inputs ?? []), ...problem.inputs];
  }

  await (watch ? repeatOnChange(judge, [".", place, ...args.slice(1)]) : judge());
  return exitCode;
});
