#!/usr/bin/env tsx
import { availableParallelism } from "node:os";
import {
  addLimits,
  addPackageOptions,
  defineCommand,
  givenLimits,
  integer,
  main,
  namedProblem,
  PROBLEM_HELP,
  paint,
  printTable,
  say,
  timeLimitNote,
} from "@pursuit/interactors/cli";
import { count, InputError } from "@pursuit/interactors/files";
import {
  inLanes,
  type Labelled,
  labelledOf,
  limitsFor,
  slowestMs,
  type Trial,
  tryLabelled,
} from "@pursuit/interactors/judge";

/** Slow solutions run this far past the limit, to show how safely they miss it. */
const OVERRUN = 1.5;

const cli = defineCommand("verify", "Run a problem's own solutions, and hold each to its label.", [
  "./guess",
  "package.zip --time-limit 2000",
  "duck",
])
  .argument("<problem>", PROBLEM_HELP)
  .option("--jobs <N>", "solutions at a time (default: all cores)", integer("--jobs", 1, 256))
  .option("--json", "print one JSON object");
for (const add of [addLimits, addPackageOptions]) add(cli);

interface Row {
  readonly name: string;
  readonly expected: string;
  readonly result: "ok" | "mismatch" | "not run";
  /** Why it was not run, or how it goes against its label. */
  readonly reason?: string;
  readonly verdict?: string;
  readonly score?: number;
  readonly slowestMs?: number | null;
  readonly firstRejection?: { readonly case: string; readonly verdict: string; readonly message: string };
}

function rowOf({ name, label: expected, mismatch }: Labelled, trial: Trial | string, scored: boolean): Row {
  if (typeof trial === "string") return { name, expected, result: "not run", reason: trial };
  const [reason, whole] = [mismatch?.(trial), trial.grades.get("")];
  const [test, game] = [...trial.games].find(([, { verdict }]) => verdict !== "AC") ?? [];
  const message = game?.verdict === "CE" ? game.stderr : game?.message;
  return {
    ...{ name, expected, result: reason ? "mismatch" : "ok", reason, verdict: whole?.verdict },
    ...{ score: scored ? whole?.score : undefined, slowestMs: slowestMs(trial) },
    firstRejection: game && { case: test as string, verdict: game.verdict, message: message as string },
  };
}

function tell(rows: Row[], limitMs: number): void {
  const margin = (ms: number): string =>
    `${ms > OVERRUN * limitMs ? "over " : ""}${Math.round(100 * Math.min(OVERRUN, ms / limitMs))}%`;
  printTable([
    ["solution", "expected", "got", "slowest", "of the limit", "result"],
    ...rows.map(({ name, expected, verdict = "", score, slowestMs: ms, result, reason }) => [
      ...[name, expected, score === undefined ? verdict : `${verdict} ${Number(score.toPrecision(10))}`],
      ...(typeof ms === "number" ? [`${Math.ceil(ms)} ms`, margin(ms)] : ["-", "-"]),
      reason === undefined ? result : `${result === "mismatch" ? "MISMATCH" : result}: ${reason}`,
    ]),
  ]);
  for (const { name, result, firstRejection: first } of rows) {
    if (result !== "mismatch" || !first) continue;
    for (const line of `\n${name}, on ${first.case}: ${first.verdict}: ${first.message}`.split("\n").slice(0, 9))
      say(line);
  }
}

main(async () => {
  const problem = await namedProblem(cli.parse().args[0], cli);
  const { jobs = availableParallelism(), json } = cli.opts<{ jobs?: number; json?: true }>();
  const limits = limitsFor(problem.limits, givenLimits(cli));
  const labelled = labelledOf(problem);
  if (labelled.length === 0) throw new InputError(`${problem.name} has no labelled solutions`);

  const scored = problem.scoring !== undefined;
  const rows = await inLanes(labelled, jobs, async (one) => {
    const trial = await tryLabelled(problem, one, { ...limits, overrun: OVERRUN }).catch((error) => {
      throw error instanceof InputError ? new InputError(`with ${one.name}: ${error.message}`) : error;
    });
    return rowOf(one, trial, scored);
  });

  const [ok, wrong, notRun] = ["ok", "mismatch", "not run"].map(
    (kind) => rows.filter(({ result }) => result === kind).length,
  );
  const timeLimitFrom = problem.jury && problem.timeLimitFrom;
  if (json)
    console.log(JSON.stringify({ version: 1, problem: problem.name, limits, timeLimitFrom, solutions: rows }, null, 2));
  else {
    say(timeLimitNote(problem, limits));
    tell(rows, limits.timeMs);
    const tally = `${ok} of ${count(ok + wrong, "solution")} as labelled${notRun > 0 ? `; ${notRun} not run` : ""}`;
    console.log(`\n${paint(wrong > 0 ? "WA" : "AC", tally)}`);
  }
  if (ok + wrong === 0) throw new InputError("no solution could be run here");
  return wrong > 0 ? 1 : 0;
});
