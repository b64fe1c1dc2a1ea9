// The marks that the teacher gives by hand, and their comments.

import { digest, hashOf } from "../cache/mod.ts";
import { InputError, quoted, unknownName } from "../files/mod.ts";
import type { Decisions } from "./decisions_file.ts";
import { problemNamed } from "./file_decisions.ts";
import { numberIn } from "./roster_marks.ts";
import { type SettledClass, splitDecision, type TypedDecisions } from "./settle.ts";
import { expectMember, lastingName, type Member, memberCalled } from "./students.ts";
import { FULL_MARK } from "./types.ts";

/** What the teacher has said of one student. The lists are by problem. */
export interface Remarks {
  readonly marks: (number | undefined)[];
  readonly comments: (string | undefined)[];
  comment?: string;
}

const DIGEST_LENGTH = 8;

/** Reads "STUDENT/PROBLEM" or "STUDENT". */
function subjectOf(text: string, problems: readonly string[]): { student: string; problem?: number } {
  const cut = text.lastIndexOf("/");
  const problem = cut > 0 ? problemNamed(text.slice(cut + 1), problems) : -1;
  return problem < 0 ? { student: text } : { student: text.slice(0, cut), problem };
}

function markSubjectOf(text: string, problems: readonly string[]): { student: string; problem: number } {
  const { student, problem = problems.length === 1 && !text.includes("/") ? 0 : undefined } = subjectOf(text, problems);
  if (problem !== undefined) return { student, problem };
  if (text.includes("/")) throw unknownName("problem", text.slice(text.lastIndexOf("/") + 1), problems);
  throw new InputError(`a mark is for STUDENT/PROBLEM, got ${quoted(text)}`);
}

function markIn(subject: string, text: string): number {
  if (numberIn(text) <= FULL_MARK) return numberIn(text);
  throw new InputError(`the mark of ${subject} must be a number from 0 to ${FULL_MARK}, got ${quoted(text)}`);
}

/** Adds the command line's marks and comments to `decisions`, and returns the students whom they concern. */
function addTyped(
  members: readonly Member[],
  problems: readonly string[],
  decisions: Decisions,
  typed: TypedDecisions,
): Set<Member> {
  const concerned = new Set<Member>();
  function add(section: Map<string, string>, { student, problem }: ReturnType<typeof subjectOf>, value: string): void {
    const member = expectMember(members, student);
    const key = [lastingName(member), ...(problem === undefined ? [] : [problems[problem]])].join("/");
    // The last line for a student wins, however an earlier one spells them.
    section.delete(key);
    section.set(key, value);
    concerned.add(member);
  }
  for (const [subject, value] of (typed.mark ?? []).map((one) => splitDecision(one, "--mark STUDENT/PROBLEM=MARK")))
    add(decisions.marks, markSubjectOf(subject, problems), `${markIn(subject, value)}`);
  for (const [subject, value] of (typed.comment ?? []).map((one) =>
    splitDecision(one, "--comment STUDENT=TEXT", "first"),
  ))
    add(decisions.comments, subjectOf(subject, problems), value);
  return concerned;
}

/** A decision still holds after a student's files have changed, but the teacher is told until they decide again. */
function noteChanges(
  settled: SettledClass,
  decisions: Decisions,
  hasMark: (member: Member) => boolean,
  markedNow: ReadonlySet<Member>,
): void {
  for (const member of settled.members) {
    const files = [...member.files, ...member.dropped.map(({ file }) => file)];
    if (!hasMark(member) && !files.some(({ inArchive }) => settled.decided.has(inArchive))) continue;
    const contents = files.map(({ path, flaw, ownName }) => (flaw ? ownName : hashOf(path)));
    const now = digest(contents.sort()).slice(0, DIGEST_LENGTH);
    const isDecidedNow = markedNow.has(member) || files.some(({ inArchive }) => settled.decidedNow.has(inArchive));
    const key = lastingName(member);
    if (isDecidedNow || !decisions.seen.has(key)) decisions.seen.set(key, now);
    else if (decisions.seen.get(key) !== now)
      settled.notes.push(
        `the files of ${member.name} have changed since your decision, which still holds; repeat it, or delete it from the file`,
      );
  }
}

export function remarksOf(
  settled: SettledClass,
  problems: readonly string[],
  decisions: Decisions,
  typed: TypedDecisions,
): Map<Member, Remarks> {
  const { members, notes } = settled;
  const markedNow = addTyped(members, problems, decisions, typed);
  const remarks = new Map(members.map((member): [Member, Remarks] => [member, { marks: [], comments: [] }]));
  function remarksFor(student: string): Remarks | undefined {
    const member = memberCalled(members, student);
    if (!member) notes.push(`the decision on ${student} is not used: the class has no such student`);
    return member && remarks.get(member);
  }
  for (const [subject, text] of decisions.marks) {
    const { student, problem } = markSubjectOf(subject, problems);
    const [own, mark] = [remarksFor(student), markIn(subject, text)];
    if (own) own.marks[problem] = mark;
  }
  for (const [subject, text] of decisions.comments) {
    const { student, problem } = subjectOf(subject, problems);
    const own = remarksFor(student);
    if (own && problem === undefined) own.comment = text;
    else if (own) own.comments[problem as number] = text;
  }
  noteChanges(settled, decisions, (member) => (remarks.get(member) as Remarks).marks.length > 0, markedNow);
  return remarks;
}
