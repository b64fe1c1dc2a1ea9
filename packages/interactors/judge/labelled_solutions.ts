// Runs the solutions that come with a problem. Each has a label, such as "wrong_answer", that says what it should get.
import type { Verdict } from "../problem/mod.ts";
import { MissingTool, Unbuildable } from "../toolchain/mod.ts";
import type { Game } from "./game.ts";
import type {
  LabelledSolution,
  ProblemCases,
  ProblemJudge,
  ProblemRules,
  ProblemSolutions,
  Solution,
  SuiteResult,
} from "./loaded.ts";
import { runCase } from "./run_cases.ts";
import { withRunContext } from "./run_context.ts";
import { findSolution, OURS } from "./solution.ts";

/** A slow solution is stopped at this many times the time limit, to show by what margin it fails. */
export const OVERRUN = 1.5;

/** Returns a check that a solution's overall verdict is one of these. The check returns what is wrong, if anything. */
export function expectVerdict(...verdicts: Verdict[]): (result: SuiteResult) => string | undefined {
  return ({ grades }) =>
    verdicts.includes(grades.get("")?.verdict as Verdict) ? undefined : `not ${verdicts.join(" or ")}`;
}

/** Builds a labelled solution. If it cannot be run or checked here, returns the reason as a string. */
export async function buildLabelled(
  problem: ProblemRules & ProblemSolutions,
  labelled: LabelledSolution,
): Promise<Solution | string> {
  if (labelled.whyNotRun) return labelled.whyNotRun;
  if (!labelled.mismatch) {
    return labelled.label ? `Pursuit has no rule for the label "${labelled.label}"` : "it has no label";
  }
  try {
    const [name, settings] = await labelled.source();
    const solution = await (name === OURS ? problem.usualSolution() : findSolution(problem, name, settings));
    // Without a `cwd` it runs in a scratch folder, so that even unconfined it leaves nothing in the user's folder.
    return solution.kind === "process" ? { ...solution, program: { ...solution.program, cwd: undefined } } : solution;
  } catch (error) {
    if (!(error instanceof Unbuildable)) throw error;
    return error instanceof MissingTool ? error.reason : error.message;
  }
}

/** Runs the tests that the label needs. `advance` is called after each, and at the end with the number skipped. */
export async function runLabelled(
  problem: ProblemRules & ProblemCases & ProblemJudge,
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
        // A dialogue may be megabytes, and only the verdict is needed.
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

/** The longest CPU time on the tests that count, or null if none was measured. */
export function slowestMs({ games }: SuiteResult, counts: (test: string) => boolean = () => true): number | null {
  const times = [...games].flatMap(([name, { timeMs }]) => (timeMs !== null && counts(name) ? [timeMs] : []));
  return times.length === 0 ? null : times.reduce((one, other) => Math.max(one, other));
}
