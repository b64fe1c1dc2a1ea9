// Holds a problem's own solutions to their labels.
import type { Verdict } from "../problem/mod.ts";
import { MissingTool, Unbuildable } from "../toolchain/mod.ts";
import type { Game } from "./game.ts";
import type { LabelledSolution, LoadedProblem, Solution, SuiteResult } from "./loaded.ts";
import { runCase } from "./run_cases.ts";
import { withRunContext } from "./run_context.ts";
import { findSolution, OURS } from "./solution.ts";

/** A slow solution runs to this many times the limit, to show how safely it misses it. */
export const OVERRUN = 1.5;

/** A check that the whole gets one of these verdicts. */
export function expectVerdict(...verdicts: Verdict[]): (trial: SuiteResult) => string | undefined {
  return ({ grades }) =>
    verdicts.includes(grades.get("")?.verdict as Verdict) ? undefined : `not ${verdicts.join(" or ")}`;
}

/** Returns a reason if it cannot be run here. */
export async function buildLabelled(problem: LoadedProblem, labelled: LabelledSolution): Promise<Solution | string> {
  if (labelled.whyNotRun) return labelled.whyNotRun;
  if (!labelled.mismatch)
    return labelled.label ? `Pursuit has no rule for the label "${labelled.label}"` : "it has no label";
  try {
    const [name, settings] = await labelled.source();
    const solution = await (name === OURS ? problem.usualSolution() : findSolution(problem, name, settings));
    // Even unconfined, it must leave nothing in the user's folder.
    return solution.kind === "process" ? { ...solution, program: { ...solution.program, cwd: undefined } } : solution;
  } catch (error) {
    if (!(error instanceof Unbuildable)) throw error;
    return error instanceof MissingTool ? error.reason : error.message;
  }
}

/** Plays the tests that the label needs. `advance` hears of each, and at the end of those that were not needed. */
export async function runLabelled(
  problem: LoadedProblem,
  { thorough }: LabelledSolution,
  solution: Solution,
  advance?: (tests: number) => void,
): Promise<SuiteResult> {
  const cases = problem.cases();
  const games = new Map<string, Game>();
  const grades = await withRunContext({ ...problem.limits, overrun: OVERRUN }, async (context) => {
    context.dedupeTests = true;
    context.skipTranscript = true;
    async function play(name: string): Promise<Game> {
      if (!games.has(name)) {
        const game = await runCase(problem, context, { solution, name, gameCase: cases.get(name) });
        // A dialogue may be megabytes, and only the ruling is needed.
        games.set(name, { ...game, dialogue: [], linesByMove: [] });
        advance?.(1);
      }
      return games.get(name) as Game;
    }
    for (const name of thorough ? cases.keys() : []) await play(name);
    return problem.grade(context, play);
  });
  advance?.(cases.size - games.size);
  return { games, grades: new Map(grades.map((grade) => [grade.name, grade])) };
}

export function slowestMs({ games }: SuiteResult, counts: (test: string) => boolean = () => true): number | null {
  const times = [...games].flatMap(([name, { timeMs }]) => (timeMs !== null && counts(name) ? [timeMs] : []));
  return times.length === 0 ? null : times.reduce((one, other) => Math.max(one, other));
}
