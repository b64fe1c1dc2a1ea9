#!/usr/bin/env tsx
import {
  type CommandOptions,
  chosenCases,
  defineCommand,
  JUDGING_OPTIONS,
  judgeAndReport,
  loadNamedProblem,
  main,
  PROBLEM_HELP,
  parse,
  problemAndSolution,
  repeatOnChange,
  warn,
} from "@pursuit/interactors/cli";
import { InputError } from "@pursuit/interactors/files";
import { findSolution, type ProblemCases } from "@pursuit/interactors/judge";
import { rememberSettings } from "@pursuit/interactors/options";
import { usualSaving } from "@pursuit/interactors/results";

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

/** The standard cases and a few generated ones, if --generator was typed. One from pursuit.json is not run unasked. */
function withGeneratedCases(
  problem: ProblemCases,
  { generator, seed }: CommandOptions,
): Map<string, unknown> | undefined {
  const generated = generator === undefined ? undefined : problem.generatedCases?.(seed);
  return generated && new Map([...problem.cases(seed), ...generated]);
}

main(async () => {
  const shared = ["limits.debug", "Choice", "seed", "Saving", "force", ...JUDGING_OPTIONS] as const;
  const { args, command, options } = await parse<{ watch?: true; remember?: true }>(cli, ...shared);
  const { place, named, beside } = problemAndSolution(args, command);
  let { remember } = options;
  let exitCode = 0;

  /** Judges once, and returns the files that --watch should watch. */
  async function judge(): Promise<string[]> {
    const problem = await loadNamedProblem(place, { ...options, beside, mayBeEmpty: options.case !== undefined });
    if (remember) {
      if (!problem.settingsFolder) throw new InputError("--remember is for a folder of tests");
      warn(`the options are kept in ${rememberSettings(problem.settingsFolder, options)}`, "note");
      remember = undefined;
    }
    const cases = chosenCases(problem, options) ?? withGeneratedCases(problem, options);
    const solution = await (named === undefined ? problem.usualSolution() : findSolution(problem, named));
    exitCode = await judgeAndReport(problem, solution, { ...usualSaving(problem, options), named }, cases);
    return [...(solution.inputs ?? []), ...problem.inputs];
  }

  await (options.watch ? repeatOnChange(judge, [".", place, ...args.slice(1)]) : judge());
  return exitCode;
});
