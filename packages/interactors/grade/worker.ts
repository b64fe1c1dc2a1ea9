// A grading worker: marks whole submissions, so that only a small result of each is ever held.
import { workerData } from "node:worker_threads";
import { serve } from "../batch/mod.ts";
import { openProblem } from "../formats/mod.ts";
import {
  Desk,
  explain,
  type Game,
  hintsFor,
  JuryFault,
  type Played,
  type ProcessLimits,
  playTurns,
  type Solution,
  turnsOf,
} from "../judge/mod.ts";
import { pointsOf } from "../problem/mod.ts";
import type { Marked } from "./types.ts";

export interface Setup {
  readonly address: unknown;
  readonly limits: ProcessLimits;
  readonly reference: Solution | undefined;
  readonly seed: number | undefined;
}

const { address, limits, reference, seed }: Setup = workerData.setup;
const problem = await openProblem(address);
const cases = [...problem.cases(seed)].filter(([, gameCase]) => problem.isChecked?.(gameCase) ?? true);
const desk = new Desk(limits);
desk.playsOnce = true;

/** The problem's own score or points where they have a maximum, and else the share of accepted tests. */
async function shareOf(games: ReadonlyMap<string, Game>, [points, mostPoints]: number[]): Promise<number> {
  const isScored = problem.hasGroups && problem.scoring?.better === "higher" && games.size === problem.cases(seed).size;
  const whole = isScored ? (await problem.grade(desk, (name) => games.get(name) as Game)).at(-1) : undefined;
  if (whole?.most) return whole.score / whole.most;
  return mostPoints > 0
    ? points / mostPoints
    : [...games.values()].filter(({ verdict }) => verdict === "AC").length / games.size;
}

/** On all the tests, or on the `first` few. */
async function mark({ solution, first }: { solution: Solution; first?: number }): Promise<Marked> {
  const games = new Map<string, Game>();
  const points = [0, 0];
  let failure: Marked["failure"];
  function note({ turn: { name }, game, referenceMoves = 0 }: Played): void {
    const { verdict, score, share } = game;
    if (
      verdict !== "AC" &&
      (!failure || (verdict === "JE" && ![...games.values()].some((one) => one.verdict === "JE")))
    ) {
      failure = {
        test: games.size,
        name,
        explanation: [...explain(problem, game), ...hintsFor(solution, game, problem.usesFiles)],
      };
    }
    games.set(name, { verdict, score, share } as Game);
    points[0] += pointsOf(problem, game, referenceMoves) ?? 0;
    points[1] += problem.points?.(referenceMoves, referenceMoves) ?? 0;
  }
  await playTurns(problem, desk, turnsOf(solution, cases.slice(0, first)), note, { reference, tolerant: true });
  const verdicts = [...games.values()].map(({ verdict }) => verdict);
  try {
    const share = verdicts.includes("JE") ? null : Math.max(0, Math.min(1, await shareOf(games, points)));
    return { mark: share && Math.round(10_000 * share) / 100, verdicts, failure };
  } catch (error) {
    if (!(error instanceof JuryFault)) throw error;
    return { mark: null, verdicts, failure: { test: 0, name: "the whole", explanation: error.message.split("\n") } };
  }
}

const TASKS = { mark };
export type GradeTasks = typeof TASKS;

await serve(desk, TASKS);
