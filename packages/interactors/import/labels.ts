// Translates the labels that other systems give to solutions into demands on Pursuit's verdicts.
import type { LabelledSolution, SuiteResult } from "../judge/mod.ts";
import type { Verdict } from "../problem/mod.ts";

/** The verdicts that count as each of Kattis's four. Systems disagree on OLE, so it counts as both WA and RTE. */
export const KINDS = {
  AC: ["AC"],
  WA: ["WA", "PE", "OLE"],
  TLE: ["TLE", "ILE"],
  RTE: ["RE", "MLE", "OLE"],
} satisfies Record<string, Verdict[]>;

export const REJECTIONS: Verdict[] = ["WA", "PE", "OLE", "TLE", "ILE", "RE", "MLE"];

export interface Demand {
  /** Every test must get one of these verdicts. */
  readonly permitted?: readonly Verdict[];
  /** At least one test must get one of these verdicts. */
  readonly required?: readonly Verdict[];
  /** At least one test's message must contain this text. */
  readonly message?: string;
  readonly score?: readonly [low: number, high: number];
  /** Selects the tests or groups to which the demand applies. By default it applies to all. */
  readonly covers?: (name: string) => boolean;
  /** The time on those tests bounds the time limit from below. */
  readonly timed?: boolean;
}

function coversTest(demand: Demand, test: string): boolean {
  return (
    !demand.covers || demand.covers(test) || (test.includes("/") && coversTest(demand, test.replace(/\/[^/]*$/, "")))
  );
}

const SCORE_TOLERANCE = 1e-6;

/** Says how a solution's results fail the demand. Returns undefined if they meet it. */
export function unmet(demand: Demand, trial: SuiteResult): string | undefined {
  const { permitted, required, message, score, covers } = demand;
  const games = [...trial.games].filter(([name]) => coversTest(demand, name));
  const forbidden = games.find(([, { verdict }]) => permitted?.includes(verdict) === false);
  if (forbidden) return `${forbidden[1].verdict} on ${forbidden[0]} is not permitted`;
  if (required && !games.some(([, { verdict }]) => required.includes(verdict)))
    return `no test is ${required.join(" or ")}`;
  if (message && !games.some(([, game]) => (game.notes ?? game.message).includes(message)))
    return `no message holds "${message}"`;
  const graded = [...trial.grades.values()].filter(({ name }) => (covers ? name !== "" && covers(name) : name === ""));
  const off =
    score &&
    graded.find((grade) => grade.score < score[0] - SCORE_TOLERANCE || grade.score > score[1] + SCORE_TOLERANCE);
  return off && `the score ${off.score} is not ${score[0] === score[1] ? score[0] : `from ${score[0]} to ${score[1]}`}`;
}

export function demanding(demands: readonly Demand[]): Pick<LabelledSolution, "thorough" | "mismatch" | "timedOn"> {
  const timed = demands.filter((demand) => demand.timed);
  return {
    thorough: true,
    mismatch: (trial) => demands.map((demand) => unmet(demand, trial)).find(Boolean),
    timedOn: timed.length > 0 ? (test) => timed.some((demand) => coversTest(demand, test)) : undefined,
  };
}
