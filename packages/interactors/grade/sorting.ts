// Finds each program's problem, and which of a student's programs for one problem counts.
import { readStart } from "../files/mod.ts";
import { areVersions, byLateness, problemCalled, problemHinted, type Submission } from "../formats/mod.ts";
import type { LoadedProblem } from "../judge/mod.ts";
import { hashOf, isSource } from "../toolchain/mod.ts";
import { ADVICE, leave } from "./left_out.ts";
import { isText, type Marking, markAll, type Result } from "./marking.ts";
import type { Cell, LeftOut } from "./types.ts";

const FIRST_TESTS = 3;
/** A student with more has handed in a library or old work, and trying it all would hold up the class. */
const MAX_TRIED = 50;

export interface Work extends Submission {
  readonly student: string;
  readonly assigned: number | undefined;
  /** By problem, the result on its first tests, once it is tried on them. */
  readonly tried: (Result | undefined)[];
}

interface Placed extends Work {
  readonly problem: number;
  readonly by: Cell["by"];
  /** How surely it is a solution, and not a generator or a draft beside one. */
  readonly weight: number;
  readonly isCalled: boolean;
}

const WEIGHTS = { unrunnable: 0, fails: 1, passesSome: 2, sure: 3, assigned: 4 };

const namesOf = (homework: readonly LoadedProblem[]): string[] => homework.map(({ name }) => name);
const shareOf = (result: Result | undefined): number =>
  typeof result === "object" ? result.accepted / result.tests : 0;
const isUncompiled = ({ tried }: Work): boolean =>
  tried.some((result) => typeof result === "object" && result.failure?.verdict === "CE");

/** What needs no tests: the teacher's word, and a source, a script or an answer that has just its problem's name. */
function placedByName(work: Work, homework: readonly LoadedProblem[]): Placed | undefined {
  const { assigned, entry } = work;
  const problem = assigned ?? problemCalled(namesOf(homework), entry.name);
  if (problem === undefined) return undefined;
  if (problem === assigned) return { ...work, problem, by: "--assign", weight: WEIGHTS.assigned, isCalled: true };
  const isSolution = isText(work)
    ? homework[problem].kind === "output-only"
    : isSource(entry.name) || `${readStart(entry.path, 2)}` === "#!";
  return isSolution ? { ...work, problem, by: "its name", weight: WEIGHTS.sure, isCalled: true } : undefined;
}

function hintOf({ files }: Work, names: readonly string[]): number | undefined {
  if (names.length === 1) return 0;
  return files.map(({ name }) => problemHinted(names, name)).find((hint) => hint !== undefined);
}

/** The one problem whose first tests it passes: all of them, or else most, with none of another's. */
function bestFit(shares: readonly number[]): number | undefined {
  const best = Math.max(...shares);
  const fits = shares.filter((share) => (best === 1 ? share === 1 : share > 0));
  return fits.length === 1 && best > 0.5 ? shares.indexOf(best) : undefined;
}

/** A part of a name may mislead, so it yields to the tests. A string says why nothing tells. */
function placedByTests(work: Work, names: readonly string[]): Placed | string {
  const { tried, entry } = work;
  const shares = names.map((_, problem) => shareOf(tried[problem]));
  const [fit, hint] = [bestFit(shares), hintOf(work, names)];
  const problem = fit !== undefined && shares[fit] === 1 ? fit : (hint ?? fit);
  if (problem === undefined) {
    if (tried.every((result) => typeof result === "string")) return tried[0];
    if (isUncompiled(work)) return "it is named after no problem, and does not compile";
    const passed = names.filter((_, index) => shares[index] > 0).join(", ");
    return `it is named after no problem, and passes ${passed ? "some" : "the"} first tests of ${passed || "none"}`;
  }
  const by = problem !== hint ? "its first tests" : names.length === 1 ? "being for the only problem" : "its name";
  const failing = typeof tried[problem] === "string" ? WEIGHTS.unrunnable : WEIGHTS.fails;
  const weight = shares[problem] === 1 ? WEIGHTS.sure : shares[problem] > 0 ? WEIGHTS.passesSome : failing;
  return { ...work, problem, by, weight, isCalled: problemCalled(names, entry.name) === problem };
}

/** Tries a program on the problem that its name hints at, and then, unless it passed or cannot, on the others. */
async function tryAll(homework: readonly LoadedProblem[], works: readonly Work[], marking: Marking): Promise<void> {
  const isHinted = (work: Work, problem: number): boolean => hintOf(work, namesOf(homework)) === problem;
  const isKnown = (work: Work): boolean =>
    isUncompiled(work) || work.tried.some((result, problem) => isHinted(work, problem) && shareOf(result) === 1);
  for (const isWanted of [isHinted, (work: Work, problem: number) => !isHinted(work, problem) && !isKnown(work)]) {
    for (const [problem, column] of homework.entries()) {
      const wanted = works.filter((work) => isWanted(work, problem));
      for (const [work, result] of await markAll(column, wanted, marking, FIRST_TESTS)) work.tried[problem] = result;
    }
  }
}

/** Each program with its problem, or left out for having none. */
export async function placeAll(
  homework: readonly LoadedProblem[],
  works: readonly Work[],
  marking: Marking,
): Promise<(Placed | LeftOut)[]> {
  const names = namesOf(homework);
  const othersOf = (work: Work): Work[] => works.filter((one) => one !== work && one.student === work.student);
  function withoutTests(work: Work): Placed | string | undefined {
    const isLost = othersOf(work).length >= MAX_TRIED && problemHinted(names, work.entry.name) === undefined;
    if (isLost) return `it is named after no problem, among over ${MAX_TRIED} programs`;
    return names.length === 1 && othersOf(work).length === 0 ? placedByTests(work, names) : undefined;
  }
  const known = works.map((work) => placedByName(work, homework) ?? withoutTests(work));
  const unknown = works.filter((_, index) => !known[index]);
  await tryAll(homework, unknown, marking);
  return works.flatMap<Placed | LeftOut>((work, index) => {
    const placed = known[index] ?? placedByTests(work, names);
    if (typeof placed !== "string") return placed;
    const gap = isText(work) ? "all are missing" : "one is missing";
    // It may be the later version of a program that has a mark.
    const waitsIf = othersOf(work).some((other) => areVersions(other, work)) ? undefined : gap;
    return leave(work, placed, { advice: ADVICE.problem, waitsIf });
  });
}

/** The one that counts, or all that are tied. A version is as sure as another. */
function leadersOf(rivals: readonly Placed[]): Placed[] {
  const weightOf = (work: Placed): number => {
    if (work.weight === WEIGHTS.assigned || work.weight === WEIGHTS.unrunnable) return work.weight;
    const versions = rivals.filter((other) => areVersions(work, other) && isText(work) === isText(other));
    return Math.min(WEIGHTS.sure, Math.max(...versions.map(({ weight }) => weight)));
  };
  const compare = (one: Placed, other: Placed): number =>
    weightOf(other) - weightOf(one) ||
    Number(one.isPart) - Number(other.isPart) ||
    byLateness(one.files, other.files) ||
    Number(other.starts) - Number(one.starts) ||
    Number(other.isCalled) - Number(one.isCalled);
  const [first] = rivals.toSorted(compare);
  const tied = rivals.filter((work) => compare(first, work) === 0);
  const contents = new Set(tied.map(({ files }) => `${files.map(({ path }) => hashOf(path))}`));
  return contents.size === 1 ? tied.slice(0, 1) : tied;
}

/** Of a student's programs for the problem with this `name`, leaves out all but the one that counts, if one does. */
export function choose(rivals: readonly Placed[], name: string): (Placed | LeftOut)[] {
  const leaders = leadersOf(rivals);
  const [leader] = leaders;
  return rivals.flatMap<Placed | LeftOut>((work) => {
    if (leaders.length > 1) {
      if (!leaders.includes(work)) return leave(work, `other files are likelier to count for ${name}`);
      const reason = `it is one of ${leaders.length} for ${name}, and none is the latest`;
      return leave(work, reason, { advice: ADVICE.choice, problem: work.problem });
    }
    if (work === leader) return work;
    const isEarlier = areVersions(work, leader) || (work.isCalled && leader.by !== "its first tests");
    const reason = `${leader.entry.name} counts for ${name} in its place`;
    return leave(work, reason, isEarlier ? {} : { advice: ADVICE.problem, waitsIf: "one is missing" });
  });
}
