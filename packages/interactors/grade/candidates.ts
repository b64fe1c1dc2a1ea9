// A student's programs, each with what its name or the teacher says of its problem.

import { InputError } from "../files/mod.ts";
import type { ProblemRules } from "../judge/mod.ts";
import { problemCalled, problemMentioned, stemOf } from "./archive/names.ts";
import { type OtherFile, programsOf, type Submission } from "./archive/programs.ts";
import type { SubmittedFile } from "./archive/read_class.ts";
import { isText } from "./assess.ts";
import type { Assessment } from "./types.ts";

/** A student with more has handed in a library or old work, and judging it all would hold up the class. */
const MOST_JUDGED = 20;

/** How a program's problem is known, the surest way first. */
const WAYS = ["the teacher's decision", "its exact name", "its name", "being for the only problem"] as const;

export interface Candidate extends Submission {
  /** Undefined if only the tests can tell. */
  readonly problem?: number;
  readonly foundBy?: (typeof WAYS)[number];
  /** It looks like a library or a note, so no mark waits for it if it passes nothing. */
  readonly isOptional: boolean;
  /** By problem, its result on all the tests, and on the first few. Both are filled in as it is judged. */
  readonly results: (Assessment | undefined)[];
  readonly probes: (Assessment | undefined)[];
}

export interface Work {
  readonly candidates: readonly Candidate[];
  readonly others: readonly OtherFile[];
}

export const depthOf = ({ entry }: Submission): number => entry.name.split("/").length;

function placeOf(
  program: Submission,
  names: readonly string[],
  assigned: number | undefined,
  isAlone: boolean,
): Pick<Candidate, "problem" | "foundBy" | "isOptional"> {
  const { entry, files, starts, isPart } = program;
  if (assigned !== undefined) return { problem: assigned, foundBy: "the teacher's decision", isOptional: false };
  const spellings = [entry.name, entry.version?.original ?? entry.name];
  const exact = spellings.map((name) => problemCalled(names, stemOf(name))).find((problem) => problem !== undefined);
  if (exact !== undefined) return { problem: exact, foundBy: "its exact name", isOptional: false };
  if (!isAlone && (isPart || !starts || isText(program))) return { isOptional: true };
  const ofParts = new Set(files.flatMap(({ name }) => problemMentioned(names, name) ?? []));
  const mentioned = problemMentioned(names, entry.name) ?? (ofParts.size === 1 ? [...ofParts][0] : undefined);
  if (mentioned !== undefined) return { problem: mentioned, foundBy: "its name", isOptional: false };
  return names.length === 1
    ? { problem: 0, foundBy: "being for the only problem", isOptional: false }
    : { isOptional: false };
}

/** `assigned` has the problem of each file that the teacher has chosen. */
export function workOf(
  files: readonly SubmittedFile[],
  homework: readonly ProblemRules[],
  assigned: ReadonlyMap<SubmittedFile, number>,
): Work {
  const names = homework.map(({ name }) => name);
  const takesText = homework.some(({ kind }) => kind === "output-only");
  const isWanted = (file: SubmittedFile): boolean =>
    assigned.has(file) || problemMentioned(names, file.name) !== undefined;
  const { programs, others } = programsOf(files, { takesText, isWanted });
  const unusable = others.find(({ file }) => assigned.has(file));
  if (unusable) {
    const advice = "FILE=PROBLEM.py reads it as a source with that ending, and FILE=- leaves it out";
    throw new InputError(`${unusable.file.shown} cannot be graded, as ${unusable.reason}; --assign ${advice}`);
  }

  const entries = new Set(programs.map(({ entry }) => entry));
  const hasWholeProgram = programs.some((one) => one.starts && !one.isPart && !isText(one));
  const all = programs.map((program): Candidate => {
    const own = program.files.filter((file) => file === program.entry || !entries.has(file));
    const decided = own.map((file) => assigned.get(file)).find((problem) => problem !== undefined);
    return { ...program, ...placeOf(program, names, decided, !hasWholeProgram), results: [], probes: [] };
  });
  const rankOf = ({ foundBy }: Candidate): number => (foundBy ? WAYS.indexOf(foundBy) : WAYS.length);
  const ranked = all.toSorted((one, other) => rankOf(one) - rankOf(other) || depthOf(one) - depthOf(other));
  const most = Math.max(MOST_JUDGED, 2 * homework.length);
  const unjudged = ranked
    .slice(most)
    .map(({ entry }): OtherFile => ({ file: entry, reason: "it is one of too many sources", holdsWork: "likely" }));
  return { candidates: ranked.slice(0, most), others: [...others, ...unjudged] };
}
