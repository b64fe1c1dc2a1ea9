// A grading worker. It assesses whole programs, so that only a small result of each is ever held.

import { printable } from "../files/mod.ts";
import { isSample } from "../import/mod.ts";
import type { CaseRun, Game, Solution } from "../judge/mod.ts";
import { caseRunsOf, explain, hintsFor, JuryFault, RunContext, runCase } from "../judge/mod.ts";
import { pointsOf, type Verdict } from "../problem/mod.ts";
import { serve, workerSetup } from "../workers/mod.ts";
import { type Cause, causeOf } from "./causes.ts";
import { type Assessment, type Failure, FULL_MARK } from "./types.ts";

/** A probe tells cheaply whether a program may be meant for this problem. */
const PROBE_TESTS = 3;
/** Each test on which a program sleeps costs the class several times the time limit. */
const MOST_WAITS = 2;

export interface Setup {
  /** The solution whose moves set the points, in a problem that has points. */
  readonly reference: Solution | undefined;
  readonly seed: number | undefined;
  /** Only the first tests are run, up to the first that takes long. */
  readonly isProbe: boolean;
  /** A program that sleeps is still run on every test. */
  readonly keepGoing: boolean;
}

export interface Request {
  readonly solution: Solution;
  /** Nothing else is running, so a TLE can be believed. */
  readonly isAlone: boolean;
}

/** What is kept of each test. */
interface TestResult extends Pick<Game, "verdict" | "score" | "share" | "moves"> {
  readonly uncheckedLimits: Game["uncheckedLimits"];
}

const { problem, setup } = await workerSetup<Setup>();
const { reference, seed, isProbe, keepGoing } = setup;
const allCases = [...problem.cases(seed)];
const checked = allCases.filter(([, gameCase]) => problem.isChecked?.(gameCase) ?? true);
const cases = isProbe ? checked.slice(0, PROBE_TESTS) : checked;
const context = new RunContext(problem.limits);
context.dedupeTests = true;

/** By test. They are the same for every student. */
const referenceMoves: number[] = [];
for (const caseRun of reference ? caseRunsOf(reference, cases) : [])
  referenceMoves.push((await runCase(problem, context, caseRun)).moves);

const sum = (values: readonly (number | undefined)[]): number =>
  values.reduce((total: number, value) => total + (value ?? 0), 0);

/** It ran out of the clock's time, and not of CPU time. */
function hasWaited({ verdict, timeMs, stalled }: Game): boolean {
  return (
    verdict === "ILE" || (verdict === "TLE" && stalled === true && timeMs !== null && timeMs < problem.limits.timeMs)
  );
}

/** The share of the problem's own score or points, if they have a maximum. */
async function ownShare(results: ReadonlyMap<string, TestResult>): Promise<number | undefined> {
  if (problem.hasGroups && problem.scoring?.better === "higher" && results.size === allCases.length) {
    const whole = (await problem.grade(context, (name) => results.get(name) as Game)).at(-1);
    if (whole?.most) return whole.score / whole.most;
  }
  const most = sum(referenceMoves.map((moves) => problem.points?.(moves, moves)));
  if (most <= 0) return undefined;
  return (
    sum(cases.map(([name], test) => pointsOf(problem, results.get(name) as TestResult, referenceMoves[test]))) / most
  );
}

function failureOf({ solution, name }: CaseRun, game: Game): Failure {
  const message = printable(game.message);
  const details = explain(problem, game).slice(message.split("\n").length);
  const test = cases.findIndex(([other]) => other === name) + 1;
  return { verdict: game.verdict, test, name, message, details, hints: hintsFor(problem, solution, game) };
}

/** Why a run gives no ground for any mark, if it does not. */
function obstacleIn(game: Game): string | undefined {
  if (game.verdict === "JE") return "the referee failed on it";
  if (game.verdict === "NC") return "its output could not be checked";
  return game.isBlockedByConfinement ? "confinement refused it something that judges allow" : undefined;
}

function joinedVerdicts(results: ReadonlyMap<string, TestResult>): Assessment["verdicts"] {
  const joined: [Verdict, number][] = [];
  for (const [name] of cases) {
    const verdict = results.get(name)?.verdict ?? "NC";
    const last = joined.at(-1);
    if (last?.[0] === verdict) last[1]++;
    else joined.push([verdict, 1]);
  }
  return joined;
}

/** Undefined if the program had a TLE while others were running, which another run must confirm. */
async function assess({ solution, isAlone }: Request): Promise<Assessment | undefined> {
  const results = new Map<string, TestResult>();
  const queue = caseRunsOf(solution, cases);
  let failure: Failure | undefined;
  let sampleFailure: Failure | undefined;
  let cause: Cause | undefined;
  let obstacle: string | undefined;
  let waits = 0;

  for (let caseRun = queue.shift(); caseRun; caseRun = queue.shift()) {
    const game = await runCase(problem, context, caseRun, { continuesAfterJuryFault: true });
    const { verdict, score, share, moves, uncheckedLimits } = game;
    if (verdict === "TLE" && !hasWaited(game) && !isAlone) return undefined;
    results.set(caseRun.name, { verdict, score, share, moves, uncheckedLimits });
    if (verdict === "AC") continue;
    obstacle = obstacleIn(game);
    if (!failure) cause = causeOf(problem, solution, caseRun.gameCase, game);
    if (!failure || obstacle) failure = failureOf(caseRun, game);
    if (isSample(caseRun.name) && !obstacle) sampleFailure ??= failureOf(caseRun, game);
    if (hasWaited(game) && !keepGoing) {
      waits++;
      // The last test is the least like the first, so it shows best whether the program waits on every one.
      queue.reverse();
    }
    if (obstacle || waits === MOST_WAITS || (isProbe && (verdict === "TLE" || verdict === "ILE"))) break;
  }

  const accepted = [...results.values()].filter(({ verdict }) => verdict === "AC").length;
  const uncheckedLimits = [...new Set([...results.values()].flatMap((result) => result.uncheckedLimits ?? []))];
  const isCutShort = results.size < cases.length;
  if (waits > 0 && isCutShort && !obstacle) {
    cause = { kind: "waiting" };
    if (accepted > 0) obstacle = "it sleeps or waits on some tests, and the rest were not run";
  }
  const facts = {
    verdicts: joinedVerdicts(results),
    accepted,
    tests: cases.length,
    failure,
    sampleFailure,
    cause,
    uncheckedLimits,
  };
  if (obstacle) return { ...facts, mark: null, obstacle };
  try {
    const share = (isProbe || isCutShort ? undefined : await ownShare(results)) ?? accepted / cases.length;
    return { ...facts, mark: Math.round(100 * FULL_MARK * Math.max(0, Math.min(1, share))) / 100 };
  } catch (error) {
    if (!(error instanceof JuryFault)) throw error;
    const fault = { verdict: "JE", test: 0, name: "", message: error.message, details: [], hints: [] } as const;
    return { ...facts, mark: null, obstacle: "the referee failed on it", failure: fault };
  }
}

const TASKS = { assess };
export type GradeTasks = typeof TASKS;

await serve(context, TASKS);
