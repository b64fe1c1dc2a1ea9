// Finds each program's problem, and which of a student's programs for one problem counts.
import { readStart } from "../files/mod.ts";
import { areVersions, byLateness, problemCalled, problemHinted, type Submission } from "../formats/mod.ts";
import { hashOf, isSource } from "../toolchain/mod.ts";
import { isText, type Marking, markAll, type Result } from "./marking.ts";
import type { Cell, Column } from "./types.ts";

const FIRST_TESTS = 3;
/** A student with more has handed in a library or old work, and trying it all would hold up the class. */
const MAX_TRIED = 50;

export interface Work extends Submission {
  readonly student: string;
  readonly assigned: number | undefined;
}

export interface Placing {
  readonly problem: number;
  readonly by: Cell["by"];
  /** How surely it is a solution, and not a generator or a draft beside one. */
  readonly weight: number;
  readonly isCalled: boolean;
}

/** By problem, the result on its first tests. */
type Tried = (Result | undefined)[];

const WEIGHTS = { unrunnable: 0, fails: 1, passesSome: 2, sure: 3, assigned: 4 };

const namesOf = (columns: readonly Column[]): string[] => columns.map(({ problem }) => problem.name);
const shareOf = (result: Result | undefined): number =>
  typeof result === "object" ? result.accepted / result.tests : 0;
const isUncompiled = (result: Result | undefined): boolean =>
  typeof result === "object" && result.failure?.verdict === "CE";

/** The one problem whose first tests it passes: all of them, or else most, with none of another's. */
function bestFit(shares: readonly number[]): number | undefined {
  const best = Math.max(...shares);
  const fits = shares.filter((share) => (best === 1 ? share === 1 : share > 0));
  return fits.length === 1 && best > 0.5 ? shares.indexOf(best) : undefined;
}

/** What needs no tests: the teacher's word, and a source, a script or an answer that has just its problem's name. */
function placingByName(work: Work, columns: readonly Column[]): Placing | undefined {
  const { assigned, entry } = work;
  if (assigned !== undefined) return { problem: assigned, by: "--assign", weight: WEIGHTS.assigned, isCalled: true };
  const problem = problemCalled(namesOf(columns), entry.name);
  if (problem === undefined) return undefined;
  const isSolution = isText(work)
    ? columns[problem].problem.kind === "output-only"
    : isSource(entry.name) || `${readStart(entry.path, 2)}` === "#!";
  return isSolution ? { problem, by: "its name", weight: WEIGHTS.sure, isCalled: true } : undefined;
}

function hintOf({ files }: Work, names: readonly string[]): number | undefined {
  return names.length === 1
    ? 0
    : files.map(({ name }) => problemHinted(names, name)).find((hint) => hint !== undefined);
}

/** A part of a name may mislead, so it yields to the tests. A string says why nothing tells. */
function placingByTests(work: Work, names: readonly string[], results: Tried): Placing | string {
  const [shares, hint] = [results.map(shareOf), hintOf(work, names)];
  const fit = bestFit(shares);
  const problem = hint === undefined || (fit !== undefined && shares[fit] === 1) ? fit : hint;
  if (problem === undefined) {
    if (results.every((result) => typeof result === "string")) return results[0];
    const passed = names.filter((_, index) => shares[index] > 0).join(", ");
    const trouble = results.some(isUncompiled)
      ? "does not compile"
      : passed
        ? `passes some first tests of ${passed}`
        : "passes the first tests of none";
    return `it is named after no problem, and ${trouble}`;
  }
  const share = shares[problem];
  const failing = typeof results[problem] === "string" ? WEIGHTS.unrunnable : WEIGHTS.fails;
  return {
    problem,
    by: problem !== hint ? "its first tests" : names.length === 1 ? "being for the only problem" : "its name",
    weight: share === 1 ? WEIGHTS.sure : share > 0 ? WEIGHTS.passesSome : failing,
    isCalled: problemCalled(names, work.entry.name) === problem,
  };
}

/** Tries a program on the problem that its name hints at, and then, unless it passed or cannot, on the others. */
async function tryAll(columns: readonly Column[], works: readonly Work[], marking: Marking): Promise<Map<Work, Tried>> {
  const tried = new Map(works.map((work): [Work, Tried] => [work, columns.map(() => undefined)]));
  const isHinted = (work: Work, problem: number): boolean => hintOf(work, namesOf(columns)) === problem;
  const isKnown = (work: Work): boolean =>
    (tried.get(work) as Tried).some(
      (result, at) => isUncompiled(result) || (isHinted(work, at) && shareOf(result) === 1),
    );
  for (const isWanted of [isHinted, (work: Work, problem: number) => !isHinted(work, problem) && !isKnown(work)]) {
    for (const [problem, column] of columns.entries()) {
      const wanted = works.filter((work) => isWanted(work, problem));
      for (const [work, result] of await markAll(column, wanted, marking, FIRST_TESTS))
        (tried.get(work) as Tried)[problem] = result;
    }
  }
  return tried;
}

/** A string says why a program has no problem. */
export async function placeAll(
  columns: readonly Column[],
  works: readonly Work[],
  marking: Marking,
): Promise<Map<Work, Placing | string>> {
  const names = namesOf(columns);
  const countOf = (work: Work): number => works.filter(({ student }) => student === work.student).length;
  function withoutTests(work: Work): Placing | string | undefined {
    const named = placingByName(work, columns);
    if (named) return named;
    if (names.length === 1 && countOf(work) === 1) return placingByTests(work, names, []);
    const isHinted = problemHinted(names, work.entry.name) !== undefined;
    return countOf(work) > MAX_TRIED && !isHinted
      ? `it is named after no problem, among over ${MAX_TRIED} programs`
      : undefined;
  }
  const known = works.map(withoutTests);
  const tried = await tryAll(
    columns,
    works.filter((_, index) => !known[index]),
    marking,
  );
  return new Map(
    works.map((work, index) => [work, known[index] ?? placingByTests(work, names, tried.get(work) as Tried)]),
  );
}

/** Of a student's programs for one problem, the one that counts, or all that are tied. A version is as sure as another. */
export function leadersOf<Some extends Work & Placing>(rivals: readonly Some[]): Some[] {
  const weightOf = (work: Some): number => {
    if (work.weight === WEIGHTS.assigned || work.weight === WEIGHTS.unrunnable) return work.weight;
    const versions = rivals.filter((other) => areVersions(work, other) && isText(work) === isText(other));
    return Math.min(WEIGHTS.sure, Math.max(...versions.map(({ weight }) => weight)));
  };
  const compare = (one: Some, other: Some): number =>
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
