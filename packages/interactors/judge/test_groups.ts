// Sums up a solution's tests by a package's groups.
import type { Verdict } from "../problem/mod.ts";
import { JuryFault, juryFault } from "./checker_protocols.ts";
import type { Game } from "./game.ts";

export interface TestGroup {
  readonly name: string;
  /** Tests by name, and groups. */
  readonly parts: readonly (string | TestGroup)[];
  /** Under "all", the group is worth `most` if every part is accepted, times the least share that one earned. */
  readonly score: "sum" | "avg" | "min" | "max" | "all";
  /** Which rejection is the group's; "first" unless given. */
  readonly verdict?: "first" | "worst" | "none";
  readonly anyAccepts?: boolean;
  readonly stopsAtRejection?: boolean;
  /** What a rejected test is worth. A rejected group keeps what it has earned. */
  readonly rejectScore?: number;
  readonly most?: number;
  /** An accepted group's score outside it is a fault of the package, and so is any score above it. */
  readonly range?: readonly [low: number, high: number];
  /** A part that is played and does not count. */
  readonly ignores?: string;
  /** Groups that must be accepted, wherever they stand. */
  readonly requires?: readonly string[];
  /** The arguments of the package's grader, which then gives the verdict and the score. */
  readonly graderFlags?: readonly string[];
}

export interface Grade {
  readonly name: string;
  readonly verdict: Verdict;
  readonly score: number;
  readonly most?: number;
}

/** Runs the package's grader, and returns what it printed. */
export type AskGrader = (flags: string[], input: string) => Promise<string>;

/** What a test or a group brings to the group above it. */
type Part = Pick<Game, "verdict" | "score" | "share">;
type ScoredPart = Part & { readonly score: number };

/** These are the whole's verdict, however forgiving its groups. */
const UNGRADED: readonly Verdict[] = ["CE", "JE", "NC"];
const WORST_FIRST: readonly Verdict[] = ["RE", "MLE", "TLE", "ILE", "OLE", "PE", "WA", "AC"];
/** The verdicts that problemtools calls otherwise. */
const FOR_GRADER: Partial<Record<Verdict, string>> = { PE: "WA", ILE: "TLE", RE: "RTE", MLE: "RTE" };

function scoreOf({ score, most = 0 }: TestGroup, parts: readonly ScoredPart[]): number {
  if (score === "all")
    return most * parts.reduce((least, { verdict, share = 1 }) => Math.min(least, verdict === "AC" ? share : 0), 1);
  const scores = parts.map((part) => part.score);
  if (scores.length === 0) return 0;
  if (score === "min" || score === "max") return scores.reduce((one, other) => Math[score](one, other));
  return scores.reduce((sum, part) => sum + part) / (score === "avg" ? scores.length : 1);
}

function byRules(group: TestGroup, parts: readonly ScoredPart[]): ScoredPart {
  const verdicts = parts.map(({ verdict }) => verdict);
  const excused = group.verdict === "none" || (group.anyAccepts && verdicts.includes("AC"));
  const order = group.verdict === "worst" ? WORST_FIRST.filter((one) => verdicts.includes(one)) : verdicts;
  const score = scoreOf(group, parts);
  return {
    verdict: (!excused && order.find((one) => one !== "AC")) || "AC",
    // Thirds of a point must add up to a whole one.
    score: Number.isInteger(score) ? score : Number(score.toPrecision(12)),
  };
}

async function byGrader(group: TestGroup, parts: readonly ScoredPart[], askGrader: AskGrader): Promise<ScoredPart> {
  const codeOf = ({ verdict }: ScoredPart): string => FOR_GRADER[verdict] ?? verdict;
  const input = parts.map((part) => `${codeOf(part)} ${part.score}\n`).join("");
  const said = await askGrader([...(group.graderFlags ?? [])], input);
  const [, code, score] = /^(AC|WA|TLE|RTE|MLE|OLE)\s+(-?[\d.]+)\s*$/.exec(said) ?? [];
  if (!Number.isFinite(Number(score)))
    throw juryFault("grader", { name: group.name || "the whole" }, "gave no verdict and score", said);
  const verdict = parts.find((part) => codeOf(part) === code)?.verdict ?? (code === "RTE" ? "RE" : (code as Verdict));
  return { verdict, score: Number(score) };
}

function expectInRange({ name, range }: TestGroup, { verdict, score }: ScoredPart): void {
  if (!range || (score <= range[1] + 1e-6 && (score >= range[0] - 1e-6 || verdict !== "AC"))) return;
  const bound = score > range[1] ? `most is ${range[1]}` : `least is ${range[0]}`;
  throw new JuryFault(
    `${name || "the whole"} scores ${score}, and its ${bound}: a fault of the package, not of the solution`,
  );
}

/** Inner ones first. */
function groupsIn(group: TestGroup): TestGroup[] {
  return [...group.parts.flatMap((part) => (typeof part === "string" ? [] : groupsIn(part))), group];
}

/** Every group's grade, inner ones first and the whole last. Asks `play` only for the tests that matter. */
export async function gradeGroups(
  root: TestGroup,
  play: (test: string) => Promise<Part> | Part,
  askGrader?: AskGrader,
): Promise<Grade[]> {
  const groups = groupsIn(root);
  /** A group that has been begun and not finished is there without a grade. */
  const grades = new Map<TestGroup, Grade | undefined>();

  async function sumUp(group: TestGroup): Promise<ScoredPart> {
    for (const needed of groups.filter(({ name }) => name !== group.name && group.requires?.includes(name))) {
      const { verdict } = await grade(needed);
      if (verdict !== "AC") return { verdict, score: 0 };
    }
    const parts: ScoredPart[] = [];
    for (const part of group.parts) {
      const { verdict, score = 0, share }: Part = await (typeof part === "string" ? play(part) : grade(part));
      if (typeof part !== "string" && part.name === group.ignores) continue;
      const isRejectedTest = typeof part === "string" && verdict !== "AC";
      parts.push({ verdict, score: isRejectedTest ? (group.rejectScore ?? score) : score, share });
      if (UNGRADED.includes(verdict)) return { verdict, score: 0 };
      if (verdict !== "AC" && group.stopsAtRejection) break;
    }
    return askGrader && group.graderFlags && parts.length > 0
      ? byGrader(group, parts, askGrader)
      : byRules(group, parts);
  }

  async function grade(group: TestGroup): Promise<Grade> {
    const known = grades.get(group);
    if (known) return known;
    if (grades.has(group)) throw new JuryFault(`${group.name} depends on itself: a fault of the package`);
    grades.set(group, undefined);
    const { verdict, score } = await sumUp(group);
    const graded = { name: group.name, verdict, score, most: group.most };
    expectInRange(group, graded);
    grades.set(group, graded);
    return graded;
  }

  await grade(root);
  return groups.flatMap((group) => grades.get(group) ?? []);
}

/** The tests in one group, which the first rejection decides. */
export function singleGroup(tests: Iterable<string>): TestGroup {
  return { name: "", parts: [...tests], score: "sum", stopsAtRejection: true };
}
