// What the labels of other systems demand, in our verdicts.
import type { LabelledSolution, SuiteResult } from "../judge/mod.ts";
import type { Verdict } from "../problem/mod.ts";

/** Other systems have fewer verdicts, and do not agree on a flood of output. */
export const KINDS = {
  AC: ["AC"],
  WA: ["WA", "PE", "OLE"],
  TLE: ["TLE", "ILE"],
  RTE: ["RE", "MLE", "OLE"],
} satisfies Record<string, Verdict[]>;

export const REJECTIONS: Verdict[] = ["WA", "PE", "OLE", "TLE", "ILE", "RE", "MLE"];

export interface Demand {
  /** Every test has one of these. */
  readonly permitted?: readonly Verdict[];
  /** Some test has one of these. */
  readonly required?: readonly Verdict[];
  /** Some test's message holds this. */
  readonly message?: string;
  readonly score?: readonly [low: number, high: number];
  /** The tests or groups that it speaks of; all unless given. */
  readonly covers?: (name: string) => boolean;
  /** The time on those tests bounds the time limit from below. */
  readonly timed?: boolean;
}

function speaksOf(demand: Demand, test: string): boolean {
  return (
    !demand.covers || demand.covers(test) || (test.includes("/") && speaksOf(demand, test.replace(/\/[^/]*$/, "")))
  );
}

export function unmet(demand: Demand, trial: SuiteResult): string | undefined {
  const { permitted, required, message, score, covers } = demand;
  const games = [...trial.games].filter(([name]) => speaksOf(demand, name));
  const stray = games.find(([, { verdict }]) => permitted?.includes(verdict) === false);
  if (stray) return `${stray[1].verdict} on ${stray[0]} is not permitted`;
  if (required && !games.some(([, { verdict }]) => required.includes(verdict)))
    return `no test is ${required.join(" or ")}`;
  if (message && !games.some(([, game]) => (game.notes ?? game.message).includes(message)))
    return `no message holds "${message}"`;
  const graded = [...trial.grades.values()].filter(({ name }) => (covers ? name !== "" && covers(name) : name === ""));
  const off = score && graded.find((grade) => grade.score < score[0] - 1e-6 || grade.score > score[1] + 1e-6);
  return off && `the score ${off.score} is not ${score[0] === score[1] ? score[0] : `from ${score[0]} to ${score[1]}`}`;
}

export function demanding(demands: readonly Demand[]): Pick<LabelledSolution, "thorough" | "mismatch" | "timedOn"> {
  const timed = demands.filter((demand) => demand.timed);
  return {
    thorough: true,
    mismatch: (trial) => demands.map((demand) => unmet(demand, trial)).find(Boolean),
    timedOn: timed.length > 0 ? (test) => timed.some((demand) => speaksOf(demand, test)) : undefined,
  };
}
