// From a class's files to its gradebook: read the archive, apply the teacher's decisions, judge, and decide the marks.
import { availableParallelism } from "node:os";
import { InputError, quoted } from "../files/mod.ts";
import type { LoadedProblem } from "../judge/mod.ts";
import type { Rights } from "../options/mod.ts";
import { describeShortfall, expectConfinement } from "../toolchain/mod.ts";
import { listArchive } from "./archive/list_archive.ts";
import { inOrderOfNames, programsIn } from "./archive/read_class.ts";
import { type Work, workOf } from "./candidates.ts";
import { decide } from "./decide.ts";
import { type Decisions, readDecisions } from "./decisions_file.ts";
import { type Remarks, remarksOf } from "./hand_marks.ts";
import { judgeCandidates } from "./judge_candidates.ts";
import { moodleFoldersOf } from "./moodle_folders.ts";
import { identicalWork, similarSpellings, uncheckedLimits } from "./notes.ts";
import type { Roster, RosterLine } from "./roster.ts";
import { matchRoster } from "./roster_match.ts";
import { type SettledClass, settleClass, type TypedDecisions } from "./settle.ts";
import { type Member, newMember } from "./students.ts";
import type { Cell, Gradebook, Row } from "./types.ts";

export interface GradeOptions extends Rights, TypedDecisions {
  readonly jobs?: number;
  readonly seed?: number;
  readonly keepGoing?: boolean;
  readonly rejudge?: boolean;
  readonly roster?: Roster;
  /** The saved ones. Those on the command line are added to them. */
  readonly decisions?: Decisions;
  /** The teacher's own files and folders, which may lie among the students' and which no build may read. */
  readonly own?: readonly string[];
  /** Called once the class is read and the decisions are checked, before anything is judged. */
  onRead?(summary: {
    readonly layout: Gradebook["layout"];
    readonly students: number;
    readonly hasMoodleIds: boolean;
  }): void;
  onProgress?(done: number, total: number): void;
}

/** Adds the students who handed in nothing, and gives everybody's lines in the roster. */
function joinRoster({ members, layout, notes }: SettledClass, roster: Roster): Map<Member, RosterLine[]> {
  const lines = matchRoster(members, roster, layout.name);
  const unlisted = members.filter((member) => !lines.has(member)).map(({ name }) => name);
  if (unlisted.length > 0) {
    const loss = roster.system ? ", so their marks do not go back" : "";
    notes.push(`not in the roster${loss}: ${unlisted.join(", ")}; --same NAME=STUDENT gives one the roster's spelling`);
  }
  const taken = new Set([...lines.values()].flat());
  const absent = roster.students.filter((line) => !taken.has(line));
  for (const line of absent) {
    const hasNamesake = [...members, ...absent].some((other) => other !== line && other.name === line.name);
    const id = line.id ?? (hasNamesake ? `line ${line.row + 1}` : undefined);
    const member = newMember(hasNamesake ? `${line.name} (${id})` : line.name, { spelling: line.name, id });
    lines.set(member, [line]);
  }
  members.push(...[...lines.keys()].filter((member) => !members.includes(member)));
  return lines;
}

function rowOf(
  member: Member,
  work: Work,
  remarks: Remarks,
  problems: readonly string[],
): Omit<Row, "moodleFolders" | "rosterLines"> {
  const decided = decide(work, problems);
  const cells = decided.cells.map((cell, problem): Cell => {
    const [mark, comment] = [remarks.marks[problem], remarks.comments[problem]];
    return mark === undefined ? { ...cell, comment } : { ...cell, comment, mark, isByHand: true, question: undefined };
  });
  const known = cells.flatMap(({ mark }) => (typeof mark === "number" ? [mark] : []));
  return {
    student: member.name,
    cells,
    total: known.length === 0 ? undefined : Math.round(100 * known.reduce((sum, mark) => sum + mark)) / 100,
    isPending: cells.some(({ mark }) => mark === "?"),
    leftOut: [...member.dropped, ...decided.leftOut],
    isLate: member.isLate,
    isAbsent: member.files.length + member.dropped.length === 0,
    comment: remarks.comment,
  };
}

export async function gradeClass(
  homework: readonly LoadedProblem[],
  place: string,
  options: GradeOptions,
): Promise<Gradebook> {
  const { jobs = availableParallelism(), decisions = readDecisions(), own = [], roster, unconfined } = options;
  if (!unconfined) await expectConfinement(`the solutions in ${quoted(place)}`);
  const problems = homework.map(({ name }) => name);
  const archive = await listArchive(place, { except: own, codePage: decisions.codePage });
  if (archive.files.length === 0) throw new InputError(`there is no student's work in ${quoted(place)}`);
  const settled = await settleClass(homework, place, archive, decisions, options);
  const { layout, notes } = settled;
  const students = settled.members.length;
  if (students === 0) throw new InputError(`the layout ${quoted(layout.name)} finds no student in ${quoted(place)}`);
  if (archive.usesCodePage && decisions.codePage === undefined)
    notes.push("some names in the zip are not UTF-8, and were read as IBM866; --code-page names another");
  if (layout.kind !== "system") notes.push(...similarSpellings(settled.members));
  const lines = roster ? joinRoster(settled, roster) : new Map<Member, RosterLine[]>();
  const remarks = remarksOf(settled, problems, decisions, options);
  const members = inOrderOfNames(settled.members);
  const works = members.map(({ files, assigned }) => workOf(files, homework, assigned));
  options.onRead?.({ layout, students, hasMoodleIds: layout.name === "moodle" || roster?.system === "moodle" });

  // A built-in problem's solver lies outside its folder.
  const secret = homework.flatMap(({ folder, builtIn, inputs }) => (builtIn ? inputs : [folder]));
  const hidden = [place, ...own, ...archive.unpacked, ...archive.files.map(({ places }) => places[0]), ...secret];
  const progress = { done: 0, total: 0, judged: 0 };
  const onStep = (): void => options.onProgress?.(progress.done, progress.total);
  const candidates = works.flatMap((work) => work.candidates);
  await judgeCandidates(homework, candidates, { ...options, jobs, hidden: [...new Set(hidden)], progress, onStep });

  const rows = members.map((member, index): Row => {
    const listed = lines.get(member) ?? [];
    return {
      ...rowOf(member, works[index], remarks.get(member) as Remarks, problems),
      moodleFolders: moodleFoldersOf(member, layout.name, roster?.system === "moodle" ? listed : []),
      rosterLines: listed.map(({ row }) => row),
    };
  });
  const programs = new Set(programsIn(archive).map(({ parts }) => parts.join("/")));
  const unowned = settled.unowned.map((file) => {
    const isDropped = settled.decided.has(file.inArchive);
    const reason = isDropped ? "the teacher left it out" : "its name holds no student's";
    return { file, reason, isProgram: !isDropped && programs.has(file.inArchive) };
  });
  const shortfall = await describeShortfall();
  if (shortfall) notes.push(shortfall);
  notes.push(...uncheckedLimits(rows), ...identicalWork(rows, problems));
  return { columns: homework, layout, rows, unowned, notes, judged: progress.judged, isConfined: !unconfined };
}
