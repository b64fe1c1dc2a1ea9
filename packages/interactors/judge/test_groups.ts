// Combines the results of a solution's tests into a verdict and a score for each of a package's groups (subtasks).
// The groups form a tree, whose root is named "" and gives the overall grade.
import type { Verdict } from "../problem/mod.ts";
import { JuryFault, juryFault } from "./checker_protocols.ts";
import type { Game } from "./game.ts";

export interface TestGroup {
  readonly name: string;
  /** The names of its tests, and its subgroups. */
  readonly parts: readonly (string | TestGroup)[];
  /** How the parts' scores combine. "all" gives 0 if a part is rejected, or else `most` times the least `share`. */
  readonly score: "sum" | "avg" | "min" | "max" | "all";
  /** Which of the parts' rejections becomes the group's verdict. The default is "first". */
  readonly verdict?: "first" | "worst" | "none";
  /** The group is accepted if any one part is. */
  readonly anyAccepts?: boolean;
  readonly stopsAtRejection?: boolean;
  /** What a rejected test is worth. A rejected group keeps what it has earned. */
  readonly rejectScore?: number;
  readonly most?: number;
  /** A score above this range is a fault of the package, and so is an accepted group's score below it. */
  readonly range?: readonly [low: number, high: number];
  /** The name of a subgroup that is run but does not count. */
  readonly ignores?: string;
  /** The names of groups, anywhere in the tree, that must be accepted before this one is run. */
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

/** A test with one of these verdicts was not judged, so no rule of a group can excuse it. */
const UNGRADED: readonly Verdict[] = ["CE", "JE", "NC"];
const WORST_FIRST: readonly Verdict[] = ["RE", "MLE", "TLE", "ILE", "OLE", "PE", "WA", "AC"];
/** A Kattis grader knows these verdicts by other codes. */
const FOR_GRADER: Partial<Record<Verdict, string>> = { PE: "WA", ILE: "TLE", RE: "RTE", MLE: "RTE" };
/** Scores are rounded to this many digits, so that three thirds of a point add up to a whole one. */
const SCORE_DIGITS = 12;
/** How far rounding may take a score outside its group's range. */
const RANGE_SLACK = 1e-6;

function scoreOf({ score, most = 0 }: TestGroup, parts: readonly ScoredPart[]): number {
  if (score === "all") {
    return most * parts.reduce((least, { verdict, share = 1 }) => Math.min(least, verdict === "AC" ? share : 0), 1);
  }
  const scores = parts.map((part) => part.score);
  if (scores.length === 0) return 0;
  if (score === "min" || score === "max") return scores.reduce((one, other) => Math[score](one, other));
  return scores.reduce((sum, part) => sum + part) / (score === "avg" ? scores.length : 1);
}

function gradeByRules(group: TestGroup, parts: readonly ScoredPart[]): ScoredPart {
  const verdicts = parts.map(({ verdict }) => verdict);
  const excused = group.verdict === "none" || (group.anyAccepts && verdicts.includes("AC"));
  const order = group.verdict === "worst" ? WORST_FIRST.filter((one) => verdicts.includes(one)) : verdicts;
  const score = scoreOf(group, parts);
  return {
    verdict: (!excused && order.find((one) => one !== "AC")) || "AC",
    score: Number.isInteger(score) ? score : Number(score.toPrecision(SCORE_DIGITS)),
  };
}

async function gradeByGrader(
  group: TestGroup,
  parts: readonly ScoredPart[],
  askGrader: AskGrader,
): Promise<ScoredPart> {
  const codeOf = ({ verdict }: ScoredPart): string => FOR_GRADER[verdict] ?? verdict;
  const input = parts.map((part) => `${codeOf(part)} ${part.score}\n`).join("");
  const printed = await askGrader([...(group.graderFlags ?? [])], input);
  const [, code, score] = /^(AC|WA|TLE|RTE|MLE|OLE)\s+(-?[\d.]+)\s*$/.exec(printed) ?? [];
  if (!Number.isFinite(Number(score)))
    throw juryFault("grader", { name: group.name || "the whole" }, "gave no verdict and score", printed);
  const verdict = parts.find((part) => codeOf(part) === code)?.verdict ?? (code === "RTE" ? "RE" : (code as Verdict));
  return { verdict, score: Number(score) };
}

function expectInRange({ name, range }: TestGroup, { verdict, score }: ScoredPart): void {
  if (!range) return;
  const [low, high] = range;
  if (score <= high + RANGE_SLACK && (score >= low - RANGE_SLACK || verdict !== "AC")) return;
  const bound = score > high ? `most is ${high}` : `least is ${low}`;
  throw new JuryFault(
    `${name || "the whole"} scores ${score}, and its ${bound}: a fault of the package, not of the solution`,
  );
}

/** A group and all the groups under it. Each subgroup comes before its parent. */
function groupsIn(group: TestGroup): TestGroup[] {
  return [...group.parts.flatMap((part) => (typeof part === "string" ? [] : groupsIn(part))), group];
}

/** Grades the groups, and returns the root's grade last. `play` is called only for tests that can change a grade. */
export async function gradeGroups(
  root: TestGroup,
  play: (test: string) => Promise<Part> | Part,
  askGrader?: AskGrader,
): Promise<Grade[]> {
  const groups = groupsIn(root);
  /** A group that is still being graded maps to undefined, which is how a circular requirement is noticed. */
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
      ? gradeByGrader(group, parts, askGrader)
      : gradeByRules(group, parts);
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

/** The tree for a problem without groups: one group of all the tests, whose verdict is the first rejection. */
export function singleGroup(tests: Iterable<string>): TestGroup {
  return { name: "", parts: [...tests], score: "sum", stopsAtRejection: true };
}
