// The class once the teacher has had their say: which spellings are one student, and which files change hands.
import { InputError, quoted, unknownName } from "../files/mod.ts";
import { asSource } from "./archive/as_source.ts";
import type { Class, Student, SubmittedFile } from "./archive/read_class.ts";
import type { Assignment } from "./file_decisions.ts";
import type { LeftOut } from "./types.ts";

export interface Member extends Omit<Student, "roots" | "files"> {
  /** The other names under which the teacher may have made decisions. */
  readonly aliases: string[];
  readonly files: SubmittedFile[];
  /** The problem of each file that the teacher has chosen. */
  readonly assigned: Map<SubmittedFile, number>;
  /** The files that the teacher has left out. */
  readonly dropped: LeftOut[];
}

export function newMember(name: string, facts: Partial<Omit<Student, "roots" | "files">> = {}): Member {
  const { spelling = name, id, isLate = false } = facts;
  return { name, spelling, id, isLate, aliases: [], files: [], assigned: new Map(), dropped: [] };
}

/** The name under which decisions are saved. It still finds the student once a namesake has joined the class. */
export function lastingName({ spelling, id }: Pick<Student, "spelling" | "id">): string {
  return id === undefined ? spelling : `${spelling} (${id})`;
}

/** Undefined if nobody has the name. Throws if several do. */
export function memberCalled(members: readonly Member[], name: string): Member | undefined {
  const exact = members.find((one) => [one.name, lastingName(one), ...one.aliases].includes(name));
  const namesakes = members.filter(({ spelling }) => spelling === name);
  if (exact || namesakes.length < 2) return exact ?? namesakes[0];
  throw new InputError(`${quoted(name)} may be ${namesakes.map((one) => quoted(one.name)).join(" or ")}`);
}

/** For a name on the command line, whose letter case need not be right. */
export function memberTyped(members: readonly Member[], typed: string): Member | undefined {
  const alike = members.filter(({ name }) => name.toLowerCase() === typed.normalize().toLowerCase());
  return memberCalled(members, typed.normalize()) ?? (alike.length === 1 ? alike[0] : undefined);
}

export function expectMember(members: readonly Member[], typed: string): Member {
  const member = memberTyped(members, typed);
  if (member) return member;
  throw unknownName(
    "student",
    typed,
    members.map(({ name }) => name),
  );
}

/** Joins each spelling's files to its student's. A student whom the archive lacks is only a new name for the spelling. */
export function joinSpellings(members: readonly Member[], same: ReadonlyMap<string, string>): Member[] {
  let joined = [...members];
  for (const [spelling, student] of same) {
    const [from, to] = [memberCalled(joined, spelling), memberCalled(joined, student)];
    if (!from || from === to) continue;
    const kept = to ?? newMember(student, { id: from.id });
    const merged: Member = {
      ...kept,
      id: kept.id ?? from.id,
      isLate: kept.isLate || from.isLate,
      aliases: [...kept.aliases, ...from.aliases, lastingName(kept), lastingName(from), from.name],
      files: [...kept.files, ...from.files],
    };
    joined = [...joined.filter((one) => one !== from && one !== to), merged];
  }
  return joined;
}

export function membersOf({ students }: Class): Member[] {
  return students.map((student) => ({ ...newMember(student.name, student), files: [...student.files] }));
}

/** Gives each file to its student in the form in which it is built. `assignments` are by the files' paths in the archive. */
export async function applyAssignments(
  before: readonly Member[],
  unowned: readonly SubmittedFile[],
  assignments: ReadonlyMap<string, Assignment>,
): Promise<{ members: Member[]; unowned: SubmittedFile[] }> {
  const members = before.map((member) => ({ ...member, files: [] as SubmittedFile[] }));
  const stillUnowned: SubmittedFile[] = [];

  async function place(file: SubmittedFile, usual: Member | undefined): Promise<void> {
    const assignment = assignments.get(file.inArchive);
    const { problem, student, ending } = assignment ?? {};
    if (student !== undefined && !memberTyped(members, student)) members.push(newMember(student));
    const member = student === undefined ? usual : memberTyped(members, student);
    if (!member && problem !== undefined)
      throw new InputError(`${file.shown} is nobody's file; --assign FILE=STUDENT/PROBLEM says whose it is`);
    if (!member) return void stillUnowned.push(file);
    if (assignment && problem === undefined)
      return void member.dropped.push({ file, reason: "the teacher left it out" });
    const source = await asSource(file, ending);
    member.files.push(source);
    if (problem !== undefined) member.assigned.set(source, problem);
  }

  for (const [index, { files }] of before.entries()) for (const file of files) await place(file, members[index]);
  for (const file of unowned) await place(file, undefined);
  return { members, unowned: stillUnowned };
}
