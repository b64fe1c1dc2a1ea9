// Holds a problem's own solutions to their labels.
import type { Verdict } from "../problem/mod.ts";
import { MissingTool } from "../toolchain/mod.ts";
import type { Game, ProcessLimits } from "./game.ts";
import { gradeGroups, plainGroup } from "./grading.ts";
import { casesOf, type Labelled, type LoadedProblem, type Trial } from "./loaded.ts";
import { findSolution, OURS, ourBundle } from "./naming.ts";
import { playOne, withPlayer } from "./player.ts";

/** A check that the whole gets one of these verdicts. */
export function overall(...verdicts: Verdict[]): (trial: Trial) => string | undefined {
  return ({ grades }) =>
    verdicts.includes(grades.get("")?.verdict as Verdict) ? undefined : `not ${verdicts.join(" or ")}`;
}

export function labelledOf(problem: LoadedProblem): readonly Labelled[] {
  if (problem.jury) return problem.labelled ?? [];
  const labels = [
    ...[...(problem.solver ? [OURS] : []), ...Object.keys(problem.strategies ?? {})].map(
      (name) => [name, "AC"] as const,
    ),
    ...Object.entries(problem.wrong ?? {}).map(([name, { verdict }]) => [name, verdict] as const),
  ];
  return labels.map(([name, label]) => ({ name, label, source: async () => [name, {}], mismatch: overall(label) }));
}

/** Plays the tests that a solution's label needs. Returns a reason if it cannot be run here. */
export async function tryLabelled(
  problem: LoadedProblem,
  labelled: Labelled,
  limits: ProcessLimits,
): Promise<Trial | string> {
  if (!labelled.mismatch)
    return labelled.label ? `Pursuit has no rule for the label "${labelled.label}"` : "it has no label";
  const [name, settings] = await labelled.source();
  const finding =
    name === OURS ? ourBundle(problem) : findSolution(problem, name, { ...settings, memoryMb: limits.memoryMb });
  const solution = await finding.catch((error) => (error instanceof MissingTool ? error : Promise.reject(error)));
  if (solution instanceof MissingTool) return solution.reason;
  const cases = casesOf(problem);
  const games = new Map<string, Game>();
  return withPlayer(problem, solution, { ...limits, elsewhere: true }, async (player) => {
    async function play(test: string): Promise<Game> {
      // A dialogue may be megabytes, and only the ruling is needed.
      if (!games.has(test))
        games.set(test, { ...(await playOne(player, cases.get(test))), dialogue: [], linesByMove: [] });
      return games.get(test) as Game;
    }
    for (const test of labelled.thorough ? cases.keys() : []) await play(test);
    const grades = await gradeGroups((problem.jury && problem.groups) || plainGroup(cases.keys()), play);
    return { games, grades: new Map(grades.map((grade) => [grade.name, grade])) };
  });
}

export function slowestMs({ games }: Trial): number | null {
  const times = [...games.values()].flatMap(({ timeMs }) => timeMs ?? []);
  return times.length === 0 ? null : times.reduce((one, other) => Math.max(one, other));
}
