// A grading worker: marks whole submissions, so that only a small result of each is ever held.
import { hiredFor, serve } from "../batch/mod.ts";
import type { Game, Played, Solution } from "../judge/mod.ts";
import { Desk, explain, hintsFor, JuryFault, playTurn, playTurns, turnsOf } from "../judge/mod.ts";
import { pointsOf, type Verdict } from "../problem/mod.ts";
import type { Marked } from "./types.ts";

export interface Setup {
  readonly reference: Solution | undefined;
  readonly seed: number | undefined;
  /** Only so many tests are played, and the mark is the share of those accepted. */
  readonly first: number | undefined;
}

type Result = Pick<Game, "verdict" | "score" | "share" | "moves">;

const { problem, setup } = await hiredFor<Setup>();
const { reference, seed, first } = setup;
const all = [...problem.cases(seed)];
const cases = all.filter(([, gameCase]) => problem.isChecked?.(gameCase) ?? true).slice(0, first);
const desk = new Desk(problem.limits);
desk.playsOnce = true;

/** By test. They are the same for every student. */
const referenceMoves: number[] = [];
for (const turn of reference ? turnsOf(reference, cases) : [])
  referenceMoves.push((await playTurn(problem, desk, turn)).moves);

const sum = (values: readonly (number | undefined)[]): number =>
  values.reduce((total: number, value) => total + (value ?? 0), 0);

/** The problem's own score or points, if they have a maximum. */
async function ownShare(results: ReadonlyMap<string, Result>): Promise<number | undefined> {
  if (problem.hasGroups && problem.scoring?.better === "higher" && results.size === all.length) {
    const whole = (await problem.grade(desk, (name) => results.get(name) as Game)).at(-1);
    if (whole?.most) return whole.score / whole.most;
  }
  const most = sum(referenceMoves.map((moves) => problem.points?.(moves, moves)));
  if (most <= 0) return undefined;
  return sum([...results.values()].map((result, test) => pointsOf(problem, result, referenceMoves[test]))) / most;
}

async function mark(solution: Solution): Promise<Marked> {
  const results = new Map<string, Result>();
  const runs: [Verdict, number][] = [];
  let failure: Marked["failure"];
  function note({ turn: { name }, game }: Played): void {
    const { verdict, score, share, moves } = game;
    results.set(name, { verdict, score, share, moves });
    if (runs.at(-1)?.[0] !== verdict) runs.push([verdict, 0]);
    runs[runs.length - 1][1]++;
    const isWorse = failure ? verdict === "JE" && failure.verdict !== "JE" : verdict !== "AC";
    if (!isWorse) return;
    const hints = hintsFor(problem, solution, game);
    failure = { verdict, test: results.size, name, explanation: explain(problem, game), hints };
  }
  await playTurns(problem, desk, turnsOf(solution, cases), note, { tolerant: true });
  const accepted = sum(runs.map(([verdict, tests]) => (verdict === "AC" ? tests : 0)));
  const unmarked = { mark: null, runs, accepted, tests: cases.length, failure };
  if (failure?.verdict === "JE") return unmarked;
  try {
    const share = (first ? undefined : await ownShare(results)) ?? accepted / cases.length;
    return { ...unmarked, mark: Math.round(10_000 * Math.max(0, Math.min(1, share))) / 100 };
  } catch (error) {
    if (!(error instanceof JuryFault)) throw error;
    return {
      ...unmarked,
      failure: { verdict: "JE", test: 0, name: "", explanation: error.message.split("\n"), hints: [] },
    };
  }
}

const TASKS = { mark };
export type GradeTasks = typeof TASKS;

await serve(desk, TASKS);
