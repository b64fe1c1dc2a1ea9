// Reads a class under the teacher's decisions: those that were saved, with those on the command line added to them.
import { InputError, quoted } from "../files/mod.ts";
import type { ProblemRules } from "../judge/mod.ts";
import type { Archive } from "./archive/list_archive.ts";
import { type Class, outerFolders, readClass, type SubmittedFile } from "./archive/read_class.ts";
import type { Decisions } from "./decisions_file.ts";
import { type Assignment, parseAssignment, pathEnding, pathSaved, savedPath } from "./file_decisions.ts";
import {
  applyAssignments,
  expectMember,
  joinSpellings,
  lastingName,
  type Member,
  membersOf,
  memberTyped,
} from "./students.ts";

/** The decisions on a command line, each as "SUBJECT=VALUE". */
export interface TypedDecisions {
  readonly assign?: readonly string[];
  readonly same?: readonly string[];
  readonly mark?: readonly string[];
  readonly comment?: readonly string[];
}

export interface SettledClass extends Pick<Class, "layout"> {
  readonly members: Member[];
  readonly unowned: readonly SubmittedFile[];
  /** The paths of the files that the teacher has made a decision on, and of those decided on just now. */
  readonly decided: ReadonlySet<string>;
  readonly decidedNow: ReadonlySet<string>;
  readonly notes: string[];
}

/** Splits at the first "=" if the value may hold another, and else at the last. */
export function splitDecision(
  text: string,
  form: string,
  at: "first" | "last" = "last",
): [subject: string, value: string] {
  const cut = at === "first" ? text.indexOf("=", 1) : text.lastIndexOf("=");
  if (cut <= 0 || (at === "last" && cut === text.length - 1))
    throw new InputError(`expected ${form}, got ${quoted(text)}`);
  return [text.slice(0, cut).normalize(), text.slice(cut + 1).normalize()];
}

/** Adds the new decisions on files and spellings to `decisions`. */
export async function settleClass(
  homework: readonly ProblemRules[],
  place: string,
  archive: Archive,
  decisions: Decisions,
  typed: TypedDecisions,
): Promise<SettledClass> {
  const problems = homework.map(({ name }) => name);
  const takesText = homework.some(({ kind }) => kind === "output-only");
  const paths = archive.files.map(({ parts }) => parts.join("/"));
  const notes: string[] = [];

  /** By today's path. `savedAs` is the line of the file that a decision came from. */
  const assignments = new Map<string, Assignment & { readonly text: string; readonly savedAs?: string }>();
  const [outer, isThere] = [outerFolders(archive, takesText), new Set(paths)];
  for (const [savedAs, text] of decisions.files) {
    const path = pathSaved(savedAs, outer, isThere);
    if (path === undefined) notes.push(`the decision on ${savedAs} is not used: the archive has no such file`);
    else assignments.set(path, { ...parseAssignment(text, problems), text, savedAs });
  }
  const decidedNow = new Set<string>();
  for (const [end, text] of (typed.assign ?? []).map((one) => splitDecision(one, "--assign FILE=PROBLEM"))) {
    const path = pathEnding(end, place, paths);
    decisions.files.delete(assignments.get(path)?.savedAs ?? "");
    assignments.set(path, { ...parseAssignment(text, problems), text });
    decidedNow.add(path);
  }

  const isSettled = (path: string): boolean => {
    const assignment = assignments.get(path);
    return assignment !== undefined && (assignment.problem === undefined || assignment.student !== undefined);
  };
  const found = readClass(place, archive, { problems, takesText, layout: decisions.layout, isSettled });
  const spellings = membersOf(found);
  for (const [spelling, student] of (typed.same ?? []).map((one) => splitDecision(one, "--same NAME=STUDENT"))) {
    const target = memberTyped(spellings, student);
    decisions.same.set(lastingName(expectMember(spellings, spelling)), target ? lastingName(target) : student);
  }
  const joined = joinSpellings(spellings, decisions.same);

  // A file that is chosen now takes the place of the one that was chosen before.
  const ownerOf = new Map(joined.flatMap((member) => member.files.map(({ inArchive }) => [inArchive, member])));
  function cellOf(path: string): string | undefined {
    const { problem, student } = assignments.get(path) as Assignment;
    const member = student === undefined ? ownerOf.get(path) : memberTyped(joined, student);
    return problem === undefined ? undefined : JSON.stringify([member?.name ?? student, problem]);
  }
  const chosenNow = new Set([...decidedNow].flatMap((path) => cellOf(path) ?? []));
  for (const [path, { savedAs, text, student }] of assignments) {
    if (savedAs === undefined) decisions.files.set(savedPath(path, found.wrappers), text);
    else if (student === undefined && chosenNow.has(cellOf(path) ?? "")) {
      decisions.files.delete(savedAs);
      assignments.delete(path);
    }
  }

  const { members, unowned } = await applyAssignments(joined, found.unowned, assignments);
  // A name that stood only on files which the teacher gave away was no student's.
  const stays = ({ files }: Member): boolean => files.length > 0 || found.layout.kind !== "names";
  return {
    layout: found.layout,
    members: members.filter(stays),
    unowned,
    decided: new Set(assignments.keys()),
    decidedNow,
    notes,
  };
}
