#!/usr/bin/env tsx
import type { BatchOptions, BatchResult, Shard } from "@pursuit/interactors/batch";
import { listSolutions, playBatch, RANGES } from "@pursuit/interactors/batch";
import {
  addBatchOutputs,
  addLimits,
  addPackageOptions,
  addSaving,
  addSeed,
  caseOptions,
  defineCommand,
  givenLimits,
  integer,
  main,
  namedProblem,
  PROBLEM_HELP,
  parseArguments,
  printSummary,
  rerunCommand,
  say,
  showProgress,
  timeLimitNote,
  warn,
  warnIfUnmeasured,
} from "@pursuit/interactors/cli";
import { InputError, parseInteger } from "@pursuit/interactors/files";
import { type LoadedProblem, limitsFor, OURS } from "@pursuit/interactors/judge";
import { batchPage } from "@pursuit/interactors/report";

function parseShard(text: string): Shard {
  const [, first, second] = /^(\d+)\/(\d+)$/.exec(text) ?? [];
  if (first === undefined) throw new InputError(`--shard must look like 2/4, got ${JSON.stringify(text)}`);
  const count = parseInteger(second, "--shard: the number of shards", ...RANGES.shards);
  return { index: parseInteger(first, "--shard: the shard", 1, count), count };
}

const cli = defineCommand("batch", "Play solutions on the same cases and rank them.", [
  "hedgehog ours nearest --games 1000 --report report.html",
  "hedgehog class/ --cases standard --ranking-csv marks.csv",
  "duck my_duck.cpp --games 100000 --until-fail",
  "./tests my.cpp --generator gen.py --reference brute.py --until-fail",
  'hedgehog old.cpp "python3 new.py" --board 30x30,4x30 --out results.jsonl',
])
  .usage("<problem> [solution...] [options] [-- command...]")
  .argument("<problem>", PROBLEM_HELP)
  .argument("[solution...]", `source files, folders of them, quoted commands or built-in strategies (default: ${OURS})`)
  .option(
    "--games <N>",
    "games for each solution (default: 100, or all of --cases)",
    integer("--games", ...RANGES.games),
  )
  .option("--cases <standard|folder>", "play the standard cases or a folder of cases instead of random ones")
  .option("--jobs <N>", "games at a time (default: all cores)", integer("--jobs", ...RANGES.jobs))
  .option("--until-fail", "stop at the first rejection and shrink its case")
  .option("--shard <i/n>", "play only part i of n, counting from 1", parseShard)
  .option("--resume", "play only what the --out file lacks, which may be more games or another solution");
for (const add of [addBatchOutputs, addSeed, addLimits, addSaving, addPackageOptions]) add(cli);

function tell(
  problem: LoadedProblem,
  result: BatchResult,
  rerun: string | undefined,
  detail: boolean | undefined,
): void {
  const { failure, savedGames } = result;
  printSummary(result, detail);
  if (failure) {
    say();
    const found = problem.shrink ? "The smallest case found" : "The case";
    say(`${failure.solution} was rejected in game ${failure.game}. ${found} is ${failure.case}`);
    for (const line of failure.explanation) say(`  ${line}`);
    if (failure.test) say(`saved as a test: ${failure.test}`);
  }
  if (savedGames.length > 0) say(`saved: ${savedGames[0]}${savedGames.length > 1 ? ", and more beside it" : ""}`);
  if (rerun) say(`rerun: ${rerun}`);
}

main(async () => {
  const { args, command } = await parseArguments(cli);
  const [place, ...named] = args;
  const problem = await namedProblem(place, cli);
  const { json, detail, ...options } = cli.opts<BatchOptions & { json?: true; detail?: true }>();
  const solutions = listSolutions(problem, command ? [...named, command] : named);
  const limits = givenLimits(cli);
  if (problem.jury && !json) say(timeLimitNote(problem, limitsFor(problem.limits, limits)));
  const narrowing = caseOptions(problem, cli);
  const [narrowed] = Object.keys(narrowing);
  if (options.cases !== undefined && narrowed) {
    throw new InputError(`--cases and --${narrowed} both choose the cases; give only one`);
  }

  const interruption = new AbortController();
  const { signal } = interruption;
  const progress = showProgress();
  const interrupt = (): void => interruption.abort();
  function onProgress(played: number, total: number): void {
    // Until the games begin there is nothing to wind down, and Ctrl-C simply ends the process.
    for (const name of ["SIGINT", "SIGTERM"] as const) {
      if (!process.listeners(name).includes(interrupt)) process.on(name, interrupt);
    }
    progress.update(played, total);
  }
  const batch = { ...options, solutions, limits, cases: options.cases ?? narrowing, signal, onProgress };
  const result = await playBatch(problem, batch, batchPage, warnIfUnmeasured).finally(progress.stop);

  const rejections = result.ranking.flatMap(({ firstFailure }) => firstFailure ?? []);
  const rejected = result.failure ?? rejections.find(({ verdict }) => verdict !== "CE") ?? rejections[0];
  const rerun = rejected && rerunCommand(problem, rejected.case, solutions[rejected.slot], limits);
  for (const warning of result.warnings) warn(warning);
  if (json) console.log(JSON.stringify({ ...result, rerun }, null, 2));
  else tell(problem, result, rerun, detail);
  if (!signal.aborted) return result.verdict === "AC" ? 0 : 1;
  const advice = options.out ? "The same command with --resume goes on." : "With --out, a run can be resumed.";
  console.error(result.complete ? "Interrupted after the last game." : `Interrupted. ${advice}`);
  return 130;
});
