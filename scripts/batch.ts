#!/usr/bin/env tsx
import { type BatchResult, isRejection, playBatch, type SolutionSource } from "@pursuit/interactors/batch";
import {
  defineCommand,
  expectOneChoice,
  JUDGING_OPTIONS,
  loadNamedProblem,
  main,
  PROBLEM_HELP,
  parse,
  printBuildNotes,
  printJson,
  printLimits,
  printSummary,
  rerunCommand,
  say,
  showProgress,
  warn,
} from "@pursuit/interactors/cli";
import { hintsFor, type LoadedProblem, OURS, type Solution } from "@pursuit/interactors/judge";
import type { Saving } from "@pursuit/interactors/options";
import { batchPage } from "@pursuit/interactors/report";
import { usualSaving } from "@pursuit/interactors/results";

const cli = defineCommand("batch", "Run solutions on the same tests or cases, and rank them.", [
  "./tests old.cpp new.cpp --report report.html",
  "./tests my.cpp --generator gen.py --reference brute.py --until-fail",
  'tools/in "a.cpp 100" "a.cpp 200" old.jsonl --checker vis --protocol atcoder --scoring higher --relative',
  "hedgehog ours nearest --games 1000 --out results.jsonl",
])
  .usage("<problem> [solution...] [options] [-- command...]")
  .argument("<problem>", PROBLEM_HELP)
  .argument(
    "[solution...]",
    `sources, folders of them, results files, quoted commands or strategies (default: ${OURS})`,
  )
  .option("--detail", "after the ranking, show every solution by group, and each changed test")
  .option("--json", "print the summary as JSON");

const MAX_HINTS = 3;
const EXIT_INTERRUPTED = 130;

const BATCH_OPTIONS = ["games", "cases", "seed", "jobs", "untilFail", "shard", "resume", "limits.debug"] as const;

function printResult(
  problem: LoadedProblem,
  result: BatchResult,
  solutions: readonly Solution[],
  saving: Saving,
): void {
  const { failure, savedGames, ranking } = result;
  printSummary(result, cli.opts().detail);
  if (failure) {
    const where = result.tests ? "" : ` in game ${failure.game}`;
    const what = result.tests ? "input" : "case";
    say();
    say(
      `${failure.solution} was rejected${where}. The ${problem.shrink ? `smallest ${what} found` : what} is ${failure.case}`,
    );
    for (const line of failure.explanation) say(`  ${line}`);
    if (failure.test) say(`saved as a test: ${failure.test}`);
  }
  const hintLines = ranking.flatMap(({ slot, solution, firstFailure: first }) => {
    const hints = first ? hintsFor(problem, solutions[slot], { ...first, stderr: first.log }) : [];
    return hints.map((hint) => `hint for ${solution}: ${hint}`);
  });
  for (const line of hintLines.slice(0, MAX_HINTS)) say(line);
  if (savedGames.length > 0) say(`saved: ${savedGames[0]}${savedGames.length > 1 ? ", and more beside it" : ""}`);
  if (saving.saveStderr) say(`stderr, if any, is saved in ${saving.saveDir}`);
}

main(async () => {
  const { args, command, options } = await parse(
    cli,
    ...BATCH_OPTIONS,
    "Outputs",
    "Saving",
    "force",
    ...JUDGING_OPTIONS,
  );
  const [place, ...named] = args;
  const { json, cases = options.caseOptions } = options;
  expectOneChoice(options);
  const problem = await loadNamedProblem(place, options);
  if (!problem.builtIn && !json) printLimits(problem);
  if (!problem.scoring && (options.protocol ?? (options.tester && "atcoder")) === "atcoder")
    warn("the scores count only with --scoring higher or --scoring lower");

  const interruption = new AbortController();
  const { signal } = interruption;
  const progress = showProgress("runs");
  const interrupt = (): void => interruption.abort();
  function onProgress(played: number, total: number): void {
    // Until the games begin there is nothing to save, and Ctrl-C simply ends the process.
    for (const name of ["SIGINT", "SIGTERM"] as const) {
      if (!process.listeners(name).includes(interrupt)) process.on(name, interrupt);
    }
    progress.update(played, total);
  }
  let built: readonly (Solution & SolutionSource)[] = [];
  const solutions = command ? [...named, command] : named;
  const batch = { ...usualSaving(problem, options), problem: place, solutions, cases, signal, onProgress };
  const { result, fault } = await playBatch(problem, batch, batchPage, async (all) => {
    built = all;
    // The compiler's warnings are shown only for solutions that were named, not for a whole folder of them.
    await printBuildNotes(all.filter(({ shown }) => shown === undefined));
  }).finally(progress.stop);

  const rejections = result.ranking
    .flatMap(({ firstFailure }) => firstFailure ?? [])
    .filter(({ slot }) => built[slot].kind !== "stored");
  const rejected = result.failure ?? rejections.find(({ verdict }) => verdict !== "CE") ?? rejections[0];
  const rerun = rejected && rerunCommand(problem, rejected.case, built[rejected.slot].named);
  for (const warning of result.warnings) warn(warning);
  if (json) printJson({ ...result, rerun });
  else printResult(problem, result, built, batch);
  if (rerun && !json) say(`rerun: ${rerun}`);
  if (fault) throw fault;
  if (!signal.aborted) return isRejection(result.verdict) ? 1 : 0;
  const advice = options.out ? "The same command with --resume goes on." : "With --out, a run can be resumed.";
  console.error(
    result.complete ? `Interrupted after the last ${result.tests ? "test" : "game"}.` : `Interrupted. ${advice}`,
  );
  return EXIT_INTERRUPTED;
});
