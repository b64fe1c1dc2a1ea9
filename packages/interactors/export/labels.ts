// Translates a solution's label from one format's terms into another's.
import { KINDS, type PackageSolution, REJECTIONS } from "../import/mod.ts";
import type { Verdict } from "../problem/mod.ts";

/** Kattis has four verdicts, each of which stands for several of ours. */
export type Kind = keyof typeof KINDS;

/** What a label demands, whatever its format. */
export interface Expectation {
  /** The verdicts that any test may get. Undefined if the label speaks only of the overall verdict. */
  readonly permitted?: readonly Verdict[];
  /** Some test gets one of these. Undefined if every test may be accepted. */
  readonly required?: readonly Verdict[];
  /** The overall verdict is one of these. */
  readonly overall: readonly Verdict[];
  /** It earns some points, and not all. */
  readonly isPartial?: boolean;
  readonly score?: readonly [low: number, high: number];
  /** The label also speaks of single groups or of the referee's messages, which no export carries. */
  readonly hasMore?: boolean;
}

const ANY: readonly Verdict[] = ["AC", ...REJECTIONS];

export function kindsOf(verdicts: readonly Verdict[]): Kind[] {
  // Systems disagree on OLE, so it decides nothing where the label allows another verdict.
  const telling = verdicts.length > 1 ? verdicts.filter((verdict) => verdict !== "OLE") : verdicts;
  return (Object.keys(KINDS) as Kind[]).filter((kind) => KINDS[kind].some((verdict) => telling.includes(verdict)));
}

/** `refereeScores` says that the referee may give an accepted test less than its full score. */
export function expectationOf({ label, demands, whole }: PackageSolution, refereeScores: boolean): Expectation {
  const general = (demands ?? []).filter(({ covers }) => !covers);
  const hasMore = demands?.some(({ covers, message }) => covers || message);
  const score =
    whole?.score === undefined ? general.find((one) => one.score)?.score : ([whole.score, whole.score] as const);
  const limits = general.flatMap(({ permitted }) => (permitted ? [permitted] : []));
  const permitted =
    limits.length > 0 ? ANY.filter((verdict) => limits.every((list) => list.includes(verdict))) : undefined;
  const isPartial = label === "partially_accepted";
  // Where the referee gives no scores, only a rejected test can cost points.
  if (isPartial && !permitted)
    return {
      ...(refereeScores ? { overall: ANY } : { overall: REJECTIONS, required: REJECTIONS }),
      isPartial,
      score,
      hasMore,
    };
  if (whole?.verdicts.length) {
    const { verdicts: overall } = whole;
    const isAccepted = overall.every((verdict) => verdict === "AC");
    return {
      overall,
      permitted: isAccepted ? ["AC"] : undefined,
      required: overall.includes("AC") ? undefined : overall,
      score,
    };
  }
  const required = general.find((one) => one.required && !one.required.includes("AC"))?.required;
  const overall = (permitted ?? ANY).filter((verdict) => verdict !== "AC" || !required);
  return { permitted, required, overall, isPartial, score, hasMore };
}

/** The folders of submissions/ that have a meaning, by the kinds of the overall verdict. */
const KATTIS_FOLDERS: Readonly<Record<string, string | undefined>> = {
  AC: "accepted",
  WA: "wrong_answer",
  TLE: "time_limit_exceeded",
  RTE: "run_time_error",
  "TLE RTE": "brute_force",
};

/** "other" is no label in any Kattis format, so tools do not judge its solutions by their folder. */
export function kattisFolder({ overall }: Expectation): string {
  const kinds = kindsOf(overall);
  return KATTIS_FOLDERS[kinds.join(" ")] ?? (kinds.includes("AC") || kinds.length === 0 ? "other" : "rejected");
}

/** Polygon's tags, by the overall verdicts that they allow. A label gets the first tag that fits. */
const POLYGON_TAGS: readonly (readonly [tag: string, verdicts: readonly Verdict[]])[] = [
  ["accepted", ["AC"]],
  ["presentation-error", ["PE"]],
  ["memory-limit-exceeded", ["MLE"]],
  // Polygon has no tag for a program that only waits, or floods its output.
  ["rejected", ["ILE"]],
  ["rejected", ["OLE"]],
  ["wrong-answer", KINDS.WA],
  ["time-limit-exceeded", KINDS.TLE],
  ["time-limit-exceeded-or-accepted", ["AC", ...KINDS.TLE]],
  ["time-limit-exceeded-or-memory-limit-exceeded", ["MLE", ...KINDS.TLE]],
  ["rejected", REJECTIONS],
];

export function polygonTag({ overall }: Expectation): string {
  const [tag] = POLYGON_TAGS.find(([, verdicts]) => overall.every((verdict) => verdicts.includes(verdict))) ?? [];
  return tag ?? "do-not-run";
}
