#!/usr/bin/env tsx
import { availableParallelism } from "node:os";
import {
  type CommandOptions,
  defineCommand,
  JUDGING_OPTIONS,
  loadNamedProblem,
  main,
  PROBLEM_HELP,
  paint,
  parse,
  printBuildNotes,
  printJson,
  printLimits,
  say,
  showProgress,
  warn,
} from "@pursuit/interactors/cli";
import { count, InputError, only } from "@pursuit/interactors/files";
import { findFolder, loadFolder, pypyWarnings } from "@pursuit/interactors/import";
import type { LabelledSolution, LoadedProblem, Solution, Validation } from "@pursuit/interactors/judge";
import {
  buildLabelled,
  describeLimits,
  hintsFor,
  JuryFault,
  limitsFor,
  OVERRUN,
  runLabelled,
  slowestMs,
} from "@pursuit/interactors/judge";
import { describeUnchecked, type LimitName, uncheckedIn } from "@pursuit/interactors/sandbox";
import pMap from "p-map";

const cli = defineCommand("verify", "Validate a problem's tests, and hold each of its solutions to its label.", [
  "./guess",
  "package.zip --time-limit 2000",
  "duck",
])
  .argument("<problem>", PROBLEM_HELP)
  .option("--json", "print one JSON object");

const INVALID_TESTS_SHOWN = 5;
const MESSAGE_LINES = 9;

/** One labelled solution's result, as the table and the JSON show it. */
interface Row {
  readonly name: string;
  readonly expected: string;
  readonly result: "ok" | "mismatch" | "not run";
  /** Why it was not run, or how it goes against its label. */
  readonly reason?: string;
  readonly verdict?: string;
  readonly uncheckedLimits?: readonly LimitName[];
  readonly score?: number;
  readonly slowestMs?: number | null;
  readonly firstRejection?: { readonly case: string; readonly verdict: string; readonly message: string };
}

function notRun({ name, label }: LabelledSolution, reason: string): Row {
  return { name, expected: label, result: "not run", reason };
}

/** Runs one labelled solution. If it could not be built, `solution` is the reason. */
async function rowOf(
  problem: LoadedProblem,
  labelled: LabelledSolution,
  solution: Solution | string,
  advance: (runs: number) => void,
): Promise<Row> {
  const { name, label: expected, mismatch } = labelled;
  // What was run to find the time limit is not run again.
  const tried = problem.tried?.get(name);
  if (tried || typeof solution === "string") advance(problem.cases().size);
  if (typeof solution === "string") return notRun(labelled, solution);
  const trial = tried ?? (await runLabelled(problem, labelled, solution, advance));
  const [reason, whole] = [mismatch?.(trial), trial.grades.get("")];
  const [test = "", game] = [...trial.games].find(([, { verdict }]) => verdict !== "AC") ?? [];
  const hints = game ? hintsFor({ ...problem, usesFiles: true }, solution, game) : [];
  const message = [game?.verdict === "CE" ? game.stderr : game?.message, ...hints].join("\n");
  return {
    name,
    expected,
    result: reason ? "mismatch" : "ok",
    reason,
    verdict: whole?.verdict,
    uncheckedLimits: uncheckedIn([...trial.games.values()]),
    score: problem.scoring && whole?.score,
    slowestMs: slowestMs(trial),
    firstRejection: game && { case: test, verdict: game.verdict, message },
  };
}

function cellsOf(row: Row, limit: number): string[] {
  const { name, expected, verdict = "", score, slowestMs: ms, result, reason, uncheckedLimits } = row;
  const got = score === undefined ? verdict : `${verdict} ${Number(score.toPrecision(10))}`;
  const share = (ms ?? 0) > OVERRUN * limit ? `over ${100 * OVERRUN}%` : `${Math.round((100 * (ms ?? 0)) / limit)}%`;
  const times = typeof ms === "number" ? [`${Math.ceil(ms)} ms`, share] : ["-", "-"];
  const why = reason === undefined ? "" : `: ${reason.split("\n")[0]}`;
  const unchecked = uncheckedLimits ? `; ${describeUnchecked(uncheckedLimits)}` : "";
  return [name, expected, got, ...times, (result === "mismatch" ? "MISMATCH" : result) + why + unchecked];
}

/** Each row is printed as soon as it is known, so the widths of the columns are fixed in advance. */
function printRow({ labelled, scoring }: LoadedProblem, [name, label, got, time, share, result]: string[]): void {
  const widest = (key: "name" | "label"): number => Math.max(8, ...labelled.map((one) => one[key].length));
  const left = [name.padEnd(widest("name")), label.padEnd(widest("label")), got.padEnd(scoring ? 12 : 3)];
  say([...left, time.padStart(8), share.padStart(12), result].join("  "));
}

function printConclusion(rows: readonly Row[], validators: readonly Validation[]): void {
  const [ok, wrong, skipped] = ["ok", "mismatch", "not run"].map((kind) => rows.filter((row) => row.result === kind));
  for (const { name, firstRejection: first } of wrong) {
    const lines = first ? `\n${name}, on ${first.case}: ${first.verdict}: ${first.message}`.split("\n") : [];
    for (const line of lines.slice(0, MESSAGE_LINES)) say(line);
  }
  const tally = `${ok.length} of ${count(ok.length + wrong.length, "solution")} as labelled`;
  const unchecked = uncheckedIn(rows);
  const invalid = new Set(validators.flatMap((one) => one.invalid.map(({ test }) => test)));
  const unrun = validators.filter(({ reason }) => reason !== undefined);
  const parts = [
    rows.length > 0 ? tally : "there are no labelled solutions",
    skipped.length > 0 && `${skipped.length} not run`,
    unchecked && describeUnchecked(unchecked),
    invalid.size > 0 && count(invalid.size, "invalid test"),
    unrun.length > 0 && `${count(unrun.length, "validator")} not run`,
  ];
  const hasFailed = wrong.length > 0 || validators.some(({ result }) => result === "failed");
  console.log(`\n${paint(hasFailed ? "WA" : "AC", parts.filter(Boolean).join("; "))}`);
}

function printValidation({ name, of, result, reason, invalid }: Validation, tests: number): void {
  const [headline, ...details] = reason?.split("\n") ?? [];
  const outcome = {
    ok: `${count(tests, "test")} valid`,
    failed: `FAILED: ${headline ?? `${invalid.length} of ${count(tests, "test")} invalid`}`,
    "not run": `not run: ${headline}`,
  }[result];
  say(`${of ?? "input"} validator ${name}: ${outcome}`);
  const shown = invalid.slice(0, INVALID_TESTS_SHOWN).flatMap(({ test, message }) => `${test}: ${message}`.split("\n"));
  for (const line of [...details.slice(0, MESSAGE_LINES), ...shown]) say(`  ${line}`);
  if (invalid.length > INVALID_TESTS_SHOWN) say(`  and ${invalid.length - INVALID_TESTS_SHOWN} more`);
}

async function verifyTests(problem: LoadedProblem, { jobs, json }: CommandOptions): Promise<Validation[]> {
  const progress = showProgress("validations");
  const validations =
    (await problem.validateTests?.({ jobs, onProgress: progress.update }).finally(progress.stop)) ?? [];
  if (!json) for (const validation of validations) printValidation(validation, problem.cases().size);
  return validations;
}

/** Also returns the faults of the problem's referee, each of which kept one solution from being judged. */
async function verifySolutions(
  problem: LoadedProblem,
  options: CommandOptions,
): Promise<{ rows: Row[]; faults: string[] }> {
  const { jobs = availableParallelism(), json } = options;
  const { labelled, limits, warnings = [] } = problem;
  for (const warning of await pypyWarnings(labelled)) if (!warnings.includes(warning)) warn(warning);
  if (!json && labelled.length > 0)
    printRow(problem, ["solution", "expected", "got", "slowest", "of the limit", "result"]);

  const progress = showProgress("runs");
  const total = problem.cases().size * labelled.length;
  const faults: string[] = [];
  const built: Solution[] = [];
  async function buildAndRun(one: LabelledSolution): Promise<Row> {
    const solution = await buildLabelled(problem, one);
    if (typeof solution !== "string") built.push(solution);
    return rowOf(problem, one, solution, (runs) => progress.advance(runs, total));
  }
  async function verify(one: LabelledSolution): Promise<Row> {
    const row = await buildAndRun(one).catch(
      only(JuryFault, ({ message }) => {
        faults.push(`with ${one.name}: ${message}`);
        return notRun(one, message);
      }),
    );
    if (!json) progress.aside(() => printRow(problem, cellsOf(row, limits.timeMs)));
    return row;
  }
  const rows = await pMap(labelled, verify, { concurrency: jobs }).finally(progress.stop);
  await printBuildNotes(built, { showsWarnings: false });
  return { rows, faults };
}

/** For a problem.ts: the same problem with the solutions, the tests and the limits of its export.ts, if it has one. */
async function exportedProblem(
  place: string,
  problem: LoadedProblem,
  options: CommandOptions,
): Promise<LoadedProblem | undefined> {
  if (findFolder(place) === undefined) return undefined;
  const { packagedProblem } = await import("@pursuit/interactors/export");
  const exported = await packagedProblem(await loadFolder(place));
  if (!exported) return undefined;
  const { labelled, cases, grade, limits } = exported;
  return { ...problem, labelled, cases, grade, limits: limitsFor(limits, options.limits) };
}

main(async () => {
  const { args, options } = await parse(cli, "jobs", ...JUDGING_OPTIONS);
  const { json } = options;
  const problem = await loadNamedProblem(args[0], options);
  const { name, limits, timeLimitFrom } = problem;
  if (!json) printLimits(problem);

  const validators = await verifyTests(problem, options);
  const { rows, faults } = await verifySolutions(problem, options);
  const exported = await exportedProblem(args[0], problem, options);
  if (exported) {
    if (!json) for (const line of ["", `export.ts: ${describeLimits(exported)}`]) say(line);
    const more = await verifySolutions(exported, options);
    rows.push(...more.rows);
    faults.push(...more.faults);
  }
  if (rows.length + validators.length === 0) throw new InputError(`${name} has no labelled solutions`);

  const uncheckedLimits = uncheckedIn(rows);
  if (json)
    printJson({ version: 1, problem: name, limits, uncheckedLimits, timeLimitFrom, validators, solutions: rows });
  else printConclusion(rows, validators);
  if (faults.length > 0) throw new InputError(faults[0]);
  if ([...rows, ...validators].some(({ result }) => result === "mismatch" || result === "failed")) return 1;
  if (rows.length > 0 && rows.every(({ result }) => result === "not run"))
    throw new InputError("no solution could be run here");
  if (rows.length === 0 && validators.every(({ result }) => result === "not run"))
    throw new InputError(`${name} has no labelled solutions, and no validator could be run here`);
  return 0;
});
