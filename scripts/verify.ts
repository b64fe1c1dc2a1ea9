#!/usr/bin/env tsx
import { availableParallelism } from "node:os";
import {
  addJudgingOptions,
  addOptions,
  defineCommand,
  givenOptions,
  limitsNote,
  main,
  namedProblem,
  PROBLEM_HELP,
  paint,
  say,
  showProgress,
} from "@pursuit/interactors/cli";
import { count, InputError } from "@pursuit/interactors/files";
import type { LoadOptions } from "@pursuit/interactors/formats";
import {
  buildLabelled,
  hintsFor,
  JuryFault,
  type Labelled,
  type LoadedProblem,
  limitsFor,
  type ProcessLimits,
  slowestMs,
  tryLabelled,
} from "@pursuit/interactors/judge";
import pMap from "p-map";

/** Slow solutions run this far past the limit, to show how safely they miss it. */
const OVERRUN = 1.5;

const cli = defineCommand("verify", "Run a problem's own solutions, and hold each to its label.", [
  "./guess",
  "package.zip --time-limit 2000",
  "duck",
])
  .argument("<problem>", PROBLEM_HELP)
  .option("--json", "print one JSON object");
addOptions(cli, "jobs");
addJudgingOptions(cli);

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

async function rowOf(
  problem: LoadedProblem,
  labelled: Labelled,
  limits: ProcessLimits,
  onGame: () => void,
): Promise<Row> {
  const { name, label: expected, mismatch } = labelled;
  const solution = await buildLabelled(problem, labelled, limits);
  if (typeof solution === "string") return { name, expected, result: "not run", reason: solution };
  // What was run to find the time limit is not run again.
  const tried = JSON.stringify(limits) === JSON.stringify(problem.limits) && problem.tried?.get(name);
  const trial = tried || (await tryLabelled(problem, labelled, solution, { ...limits, overrun: OVERRUN }, onGame));
  const [reason, whole] = [mismatch?.(trial), trial.grades.get("")];
  const [test = "", game] = [...trial.games].find(([, { verdict }]) => verdict !== "AC") ?? [];
  const said =
    game && [game.verdict === "CE" ? game.stderr : game.message, ...hintsFor(solution, game, true)].join("\n");
  return {
    name,
    expected,
    result: reason ? "mismatch" : "ok",
    reason,
    verdict: whole?.verdict,
    score: problem.scoring && whole?.score,
    slowestMs: slowestMs(trial),
    firstRejection: game && { case: test, verdict: game.verdict, message: said as string },
  };
}

function cellsOf(
  { name, expected, verdict = "", score, slowestMs: ms, result, reason }: Row,
  limitMs: number,
): string[] {
  const got = score === undefined ? verdict : `${verdict} ${Number(score.toPrecision(10))}`;
  const share =
    (ms ?? 0) > OVERRUN * limitMs ? `over ${100 * OVERRUN}%` : `${Math.round((100 * (ms ?? 0)) / limitMs)}%`;
  const times = typeof ms === "number" ? [`${Math.ceil(ms)} ms`, share] : ["-", "-"];
  return [
    name,
    expected,
    got,
    ...times,
    reason === undefined ? result : `${result === "mismatch" ? "MISMATCH" : result}: ${reason.split("\n")[0]}`,
  ];
}

main(async () => {
  const problem = await namedProblem(cli.parse().args[0], cli);
  const { jobs = availableParallelism(), limits: given } = givenOptions<LoadOptions>(cli);
  const { json } = cli.opts();
  const { labelled } = problem;
  const limits = limitsFor(problem.limits, given);
  if (labelled.length === 0) throw new InputError(`${problem.name} has no labelled solutions`);

  const widest = (texts: string[]): number => Math.max(8, ...texts.map(({ length }) => length));
  const widths = [
    widest(labelled.map(({ name }) => name)),
    widest(labelled.map(({ label }) => label)),
    problem.scoring ? 12 : 3,
    8,
    12,
    0,
  ];
  const print = (cells: string[]): void =>
    say(
      cells
        .map((cell, column) => cell[column === 3 || column === 4 ? "padStart" : "padEnd"](widths[column]))
        .join("  "),
    );
  if (!json) say(limitsNote(problem, limits));
  if (!json) print(["solution", "expected", "got", "slowest", "of the limit", "result"]);

  const progress = showProgress("runs");
  const perSolution = problem.cases().size;
  const played = labelled.map(() => 0);
  const faults: string[] = [];
  async function verify(one: Labelled, index: number): Promise<Row> {
    function advance(games: number): void {
      played[index] = games;
      progress.update(
        played.reduce((sum, more) => sum + more),
        perSolution * labelled.length,
      );
    }
    const row = await rowOf(problem, one, limits, () => advance(played[index] + 1)).catch((error): Row => {
      if (!(error instanceof JuryFault)) throw error;
      faults.push(`with ${one.name}: ${error.message}`);
      return { name: one.name, expected: one.label, result: "not run", reason: error.message };
    });
    if (!json) progress.aside(() => print(cellsOf(row, limits.timeMs)));
    advance(perSolution);
    return row;
  }
  const rows = await pMap(labelled, verify, { concurrency: jobs }).finally(progress.stop);

  const [ok, wrong, notRun] = ["ok", "mismatch", "not run"].map(
    (kind) => rows.filter(({ result }) => result === kind).length,
  );
  if (json)
    console.log(
      JSON.stringify(
        { version: 1, problem: problem.name, limits, timeLimitFrom: problem.timeLimitFrom, solutions: rows },
        null,
        2,
      ),
    );
  else {
    for (const { name, result, firstRejection: first } of rows) {
      const lines =
        result === "mismatch" && first
          ? `\n${name}, on ${first.case}: ${first.verdict}: ${first.message}`.split("\n")
          : [];
      for (const line of lines.slice(0, 9)) say(line);
    }
    const tally = `${ok} of ${count(ok + wrong, "solution")} as labelled${notRun > 0 ? `; ${notRun} not run` : ""}`;
    console.log(`\n${paint(wrong > 0 ? "WA" : "AC", tally)}`);
  }
  if (faults.length > 0 || ok + wrong === 0) throw new InputError(faults[0] ?? "no solution could be run here");
  return wrong > 0 ? 1 : 0;
});
