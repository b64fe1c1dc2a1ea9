// Restates a package's groups as a flat list of subtasks, which is all that most formats can say about scores.
import { singleGroup, type Test, type TestGroup } from "../judge/mod.ts";
import { cannotSay, type Output, type WholePackage } from "./whole_package.ts";

export interface Subtask {
  /** The name of the group that it comes from. Several subtasks may share one. */
  readonly group: string;
  /** Under "sum" the tests' scores are added. Under "min" the least one counts, so a rejected test loses it all. */
  readonly rule: "sum" | "min";
  readonly tests: readonly Test[];
  /** The full score of each of its tests. Undefined if the referee's scores have no bound. */
  readonly worth?: number;
  /** The subtasks whose tests must all be accepted, or this one earns nothing. */
  readonly requires: Subtask[];
}

/** Rounds away the error of adding or dividing fractions of a point. */
export const rounded = (score: number): number => Number(score.toPrecision(12));

export function pointsOf({ rule, tests, worth }: Subtask): number | undefined {
  return worth && rounded(rule === "sum" ? worth * tests.length : worth);
}

/** Undefined if a subtask has no bound. */
export function totalOf(subtasks: readonly Subtask[]): number | undefined {
  const total = subtasks.reduce((sum, subtask) => sum + (pointsOf(subtask) ?? Number.NaN), 0);
  return Number.isNaN(total) ? undefined : rounded(total);
}

/** Splits a list wherever the key changes. */
export function runsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const runs: Item[][] = [];
  for (const [index, item] of items.entries()) {
    if (index === 0 || keyOf(item) !== keyOf(items[index - 1])) runs.push([]);
    runs[runs.length - 1].push(item);
  }
  return runs;
}

/** The group itself, and every group inside it. */
export function groupsIn(group: TestGroup): TestGroup[] {
  return [group, ...group.parts.flatMap((part) => (typeof part === "string" ? [] : groupsIn(part)))];
}

function testsIn(group: TestGroup): string[] {
  return group.parts.flatMap((part) => (typeof part === "string" ? [part] : testsIn(part)));
}

const nameOf = ({ name }: TestGroup): string => name || "the whole";
export const ADDS_AFTER_REJECTION =
  "scores are still added after a rejected test, so a rejected solution may score more than it did";
const OTHER_WAYS = "use --format kattis, or add --pass-fail";

/** Refuses or names the rules of Kattis's legacy groups that decide a verdict, for a format that has none of them. */
export function checkVerdictRules({ groups, tests, scoring, format }: WholePackage, output: Output): void {
  const all = groupsIn(groups ?? singleGroup(tests.map(({ name }) => name)));
  const graded = all.find(({ graderFlags }) => graderFlags);
  if (graded)
    throw cannotSay(output, `the custom grader of ${nameOf(graded)}`, scoring ? OTHER_WAYS : "use --format kattis");
  const forgiving = all.find(({ anyAccepts, verdict }) => anyAccepts || verdict === "none");
  if (forgiving && !scoring)
    throw cannotSay(output, `that ${nameOf(forgiving)} forgives rejected tests`, "use --format kattis");
  if (forgiving)
    output.warnings.push("a solution that fails some tests keeps its score, but gets their verdict in place of AC");
  const stops = all.some(
    ({ name, score, parts, stopsAtRejection }) =>
      name !== "sample" && score === "sum" && stopsAtRejection && parts.length > 1,
  );
  // For a problem.ts the manual says this, as its author did not choose the rule.
  if (scoring && stops && format !== "problem.ts") output.warnings.push(ADDS_AFTER_REJECTION);
}

/** Throws an `InputError` if the package's scores follow a rule that subtasks cannot express. */
export function subtasksOf({ groups, tests, format }: WholePackage, refereeScores: boolean, output: Output): Subtask[] {
  const byName = new Map(tests.map((test) => [test.name, test]));
  const find = (name: string): Test => byName.get(name) as Test;
  function fullScore({ worth }: Test): number | undefined {
    // A Polygon checker may give points on a test that has none of its own, unless it gives percentages.
    const isOpenEnded = format === "polygon" && refereeScores && worth?.usual === 0 && worth.unit !== 0;
    return isOpenEnded ? undefined : (worth?.usual ?? worth?.most);
  }
  const requiredGroups = new Map<Subtask, readonly string[]>();
  const madeOfGroup = new Map<string, Subtask[]>();

  function split(group: TestGroup, members: readonly Test[], worthOf: typeof fullScore): Subtask[] {
    const runs = runsOf(members, worthOf);
    return runs.map((run) => ({ group: group.name, rule: "sum", tests: run, worth: worthOf(run[0]), requires: [] }));
  }

  function ownSubtasks(group: TestGroup): Subtask[] {
    const { name, score, parts, most } = group;
    const members = testsIn(group).map(find);
    const inner = groupsIn(group).slice(1);
    if (group.rejectScore) throw cannotSay(output, `the reject_score of ${nameOf(group)}`, OTHER_WAYS);
    if (score === "all") return [{ group: name, rule: "min", tests: members, worth: most, requires: [] }];
    if (score === "sum" || parts.length === 1) {
      // Neighbouring tests stay together, and each inner group is restated by itself.
      return runsOf(parts, (part) => typeof part === "string" || part).flatMap(([first, ...rest]) => {
        if (typeof first === "string") return split(group, ([first, ...rest] as string[]).map(find), fullScore);
        return first.name === group.ignores ? split(first, testsIn(first).map(find), () => 0) : restate(first);
      });
    }
    const scores = members.map(({ worth }) => worth?.usual);
    const areFixed = scores.every((one) => one !== undefined);
    if (score === "min" && inner.every((one) => one.score === "min" && !one.rejectScore && !one.requires?.length)) {
      const worth = areFixed ? scores.reduce((least, one) => Math.min(least, one)) : most;
      return [{ group: name, rule: "min", tests: members, worth, requires: [] }];
    }
    if (score === "avg" && inner.length === 0 && areFixed && !group.stopsAtRejection)
      return split(group, members, (test) => (fullScore(test) as number) / members.length);
    throw cannotSay(output, `that ${nameOf(group)} scores the ${score} of its parts`, OTHER_WAYS);
  }

  function restate(group: TestGroup): Subtask[] {
    const subtasks = ownSubtasks(group);
    madeOfGroup.set(group.name, subtasks);
    for (const subtask of subtasks)
      requiredGroups.set(subtask, [...(requiredGroups.get(subtask) ?? []), ...(group.requires ?? [])]);
    return subtasks;
  }

  const subtasks = restate(groups ?? singleGroup(byName.keys()));
  for (const subtask of subtasks) {
    const required = (requiredGroups.get(subtask) ?? []).flatMap((name) => madeOfGroup.get(name) ?? []);
    subtask.requires.push(...new Set(required.filter((other) => other !== subtask)));
  }
  return subtasks;
}

/** Whether a subtask holds only samples that earn nothing, which Kattis keeps apart from the secret tests. */
export function isOnlySamples({ tests, worth }: Subtask, samples: readonly string[]): boolean {
  return worth === 0 && tests.every(({ name }) => samples.includes(name));
}
