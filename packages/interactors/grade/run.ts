// From a class's files to its gradebook. Every file is either graded, or listed with the reason.
import { availableParallelism } from "node:os";
import { InputError } from "../files/mod.ts";
import {
  areVersions,
  type GivenLimits,
  type Handed,
  type Owner,
  problemHinted,
  programsOf,
  type Rights,
  readClass,
} from "../formats/mod.ts";
import type { LoadedProblem } from "../judge/mod.ts";
import { expectConfinement, inNaturalOrder } from "../toolchain/mod.ts";
import { type Assignment, readAssignments } from "./assign.ts";
import { isText, type Marking, markAll } from "./marking.ts";
import { leadersOf, type Placing, placeAll, type Work } from "./sorting.ts";
import type { Cell, Column, Gradebook, LeftOut, Row } from "./types.ts";

export interface GradeOptions extends Rights {
  readonly limits?: GivenLimits;
  readonly jobs?: number;
  readonly seed?: number;
  readonly assign?: readonly string[];
  /** The teacher's own files and folders, which may lie among the students' and which no build may read. */
  readonly own?: readonly string[];
  onProgress?(marked: number, total: number): void;
}

/** Files that were put aside. Whether they wait for the teacher depends on the marks that their student has. */
interface Aside extends Omit<LeftOut, "file" | "name"> {
  readonly files: readonly Handed[];
  /** They wait only if their problem, or any if that is unknown, has no mark; or only if none has. */
  readonly waitsIf?: "one is missing" | "all are missing";
}

type Placed = Work & Placing;

const ADVICE = {
  student: "--assign FILE=STUDENT/PROBLEM says whose it is",
  problem: "--assign FILE=PROBLEM says what it is for, and FILE=- leaves it out",
  choice: "--assign FILE=PROBLEM chooses",
  language: "--assign FILE=PROBLEM.py reads it as a source with that ending, and FILE=- leaves it out",
  again: "look at it, or ask for the source; --assign FILE=- leaves it out",
};

/** An owner's programs. The other files go to `asides`. */
function worksOf(
  { student, files }: Owner,
  columns: readonly Column[],
  assigned: ReadonlyMap<string, Assignment>,
  asides: Aside[],
): Work[] {
  const names = columns.map(({ problem }) => problem.name);
  const isDropped = ({ shown }: Handed): boolean => assigned.has(shown) && assigned.get(shown)?.problem === undefined;
  asides.push({ student, files: files.filter(isDropped), reason: "the teacher left it out" });
  const kept = files
    .filter((file) => !isDropped(file))
    .map((file) => ({ ...file, name: file.name + (assigned.get(file.shown)?.ending ?? "") }));
  const { programs, spares } = programsOf(
    kept,
    columns.some(({ problem }) => problem.kind === "output-only"),
  );
  for (const { file, reason, holdsWork } of spares) {
    const advice = /\.txt$/i.test(file.name) ? ADVICE.language : ADVICE.again;
    if (assigned.has(file.shown))
      throw new InputError(`--assign: ${file.shown} cannot be graded, as ${reason}; ${advice}`);
    const problem = holdsWork === "perhaps" ? problemHinted(names, file.name) : undefined;
    const gap = holdsWork === "perhaps" && problem === undefined ? "all are missing" : "one is missing";
    // A program that has a mark may lack this part.
    const waitsIf = file.flaw ? undefined : gap;
    const mayCount = student === undefined ? holdsWork === "likely" : holdsWork;
    asides.push({ student, files: [file], reason, problem, waitsIf, advice: (mayCount && advice) || undefined });
  }
  const isPart = (file: Handed): boolean => !programs.some(({ entry }) => entry === file);
  return programs.flatMap((program) => {
    const word = program.files
      .filter((file) => file === program.entry || isPart(file))
      .map(({ shown }) => assigned.get(shown))
      .find(Boolean);
    const whose = word?.student ?? student;
    if (whose !== undefined) return [{ ...program, student: whose, assigned: word?.problem }];
    asides.push({ student, files: program.files, reason: "its name holds no student's", advice: ADVICE.student });
    return [];
  });
}

/** Those that have found a problem. The others go to `asides`. */
function placedOf(placings: ReadonlyMap<Work, Placing | string>, asides: Aside[]): Placed[] {
  return [...placings].flatMap(([work, placing]) => {
    if (typeof placing !== "string") return [{ ...work, ...placing }];
    const { student, files } = work;
    // It may be the later version of a program that has a mark.
    const hasVersion = [...placings.keys()].some(
      (one) => one !== work && one.student === student && areVersions(one, work),
    );
    const waitsIf = hasVersion ? undefined : isText(work) ? "all are missing" : "one is missing";
    asides.push({ student, files, reason: placing, advice: ADVICE.problem, waitsIf });
    return [];
  });
}

/** The one of a student's programs for a problem that counts, if one does. The others go to `asides`. */
function choose(rivals: readonly Placed[], name: string, asides: Aside[]): Placed[] {
  const leaders = rivals.length > 0 ? leadersOf(rivals) : [];
  for (const work of rivals) {
    const { student, files, problem } = work;
    if (!leaders.includes(work) && leaders.length > 1) {
      asides.push({ student, files, reason: `other files are likelier to count for ${name}` });
    } else if (!leaders.includes(work)) {
      const isEarlier = areVersions(work, leaders[0]) || (work.isCalled && leaders[0].by !== "its first tests");
      const reason = `${leaders[0].entry.name} counts for ${name} in its place`;
      asides.push({ student, files, reason, ...(!isEarlier && { advice: ADVICE.problem, waitsIf: "one is missing" }) });
    } else if (leaders.length > 1) {
      const reason = `it is one of ${leaders.length} for ${name}, and none is the latest`;
      asides.push({ student, files, reason, problem, advice: ADVICE.choice });
    }
  }
  return leaders.length === 1 ? leaders : [];
}

/** The cells of one problem, by student. What cannot be run goes to `asides`. */
async function markColumn(
  column: Column,
  works: readonly Placed[],
  marking: Marking,
  asides: Aside[],
): Promise<Map<string, Cell>> {
  const cells = new Map<string, Cell>();
  for (const [work, result] of await markAll(column, works, marking)) {
    const { student, files, by, problem } = work;
    if (typeof result === "string") asides.push({ student, files, problem, reason: result, advice: ADVICE.language });
    else cells.set(student, { ...result, files, by });
  }
  return cells;
}

/** Everybody who handed anything in, but for a name whose every file the teacher gave to another or left out. */
function studentsOf(
  owners: readonly Owner[],
  works: readonly Work[],
  assigned: ReadonlyMap<string, Assignment>,
): string[] {
  const stays = ({ toldBy, files }: Owner): boolean =>
    toldBy !== "names" || files.some(({ shown }) => !assigned.has(shown));
  const names = new Set([...owners.filter(stays), ...works].flatMap(({ student }) => student ?? []));
  return inNaturalOrder(
    [...names].map((student) => ({ student, name: student.toLowerCase().replaceAll("ё", "е") })),
  ).map(({ student }) => student);
}

function nobodyIn(place: string, asides: readonly Aside[]): InputError {
  const example = asides.find(({ advice }) => advice === ADVICE.student)?.files[0].shown;
  const advice = example ? `; for ${example}, ${ADVICE.student}` : "";
  return new InputError(`there is no student's work in ${JSON.stringify(place)}${advice}`);
}

function rowOf(student: string, marked: readonly ReadonlyMap<string, Cell>[]): Row {
  const cells = marked.map((column) => column.get(student));
  return { student, cells, total: Math.round(100 * cells.reduce((sum, cell) => sum + (cell?.mark ?? 0), 0)) / 100 };
}

/** Each file that is in no cell, once. */
function leftOutOf(asides: readonly Aside[], rows: readonly Row[]): LeftOut[] {
  const seen = new Set(
    rows.flatMap(({ cells }) => cells.flatMap((cell) => cell?.files.map(({ shown }) => shown) ?? [])),
  );
  const all = asides.flatMap(({ files, waitsIf, advice, ...aside }) => {
    const cells = rows.find(({ student }) => student === aside.student)?.cells ?? [undefined];
    const concerned = aside.problem === undefined ? cells : [cells[aside.problem]];
    // A program that does not compile may lack these very files.
    const isMissing = (cell: Cell | undefined): boolean => !cell || cell.failure?.verdict === "CE";
    const waits = !waitsIf || (waitsIf === "one is missing" ? concerned.some(isMissing) : !concerned.some(Boolean));
    return files.map(({ shown, name }, index) => ({
      ...aside,
      file: shown,
      name: name === "." ? "the hand-in" : name,
      advice: waits && index === 0 ? advice : undefined,
    }));
  });
  const waitingFirst = all.toSorted((one, other) => Number(!one.advice) - Number(!other.advice));
  return waitingFirst.filter(({ file }) => !seen.has(file) && seen.add(file));
}

export async function gradeClass(
  homework: readonly LoadedProblem[],
  place: string,
  options: GradeOptions,
): Promise<Gradebook> {
  const { jobs = availableParallelism(), assign = [], own = [], onProgress, unconfined } = options;
  if (!unconfined) await expectConfinement(`the solutions in ${JSON.stringify(place)}`);
  const columns = homework.map((problem) => ({ problem, limits: problem.limits }));
  const names = homework.map(({ name }) => name);
  const owners = await readClass(place, names, own);
  const assigned = readAssignments(assign, names, owners);
  const asides: Aside[] = [];
  const works = owners.flatMap((owner) => worksOf(owner, columns, assigned, asides));
  const students = studentsOf(owners, works, assigned);
  if (students.length === 0) throw nobodyIn(place, asides);

  // A built-in problem's solver lies outside its folder.
  const secret = homework.flatMap(({ folder, builtIn, inputs }) => (builtIn ? inputs : [folder]));
  const hidden = [place, ...own, ...owners.flatMap(({ roots }) => roots), ...secret];
  const progress = { done: 0, total: works.length, judged: 0 };
  const marking: Marking = {
    ...options,
    jobs,
    hidden,
    progress,
    onStep: () => onProgress?.(progress.done, progress.total),
  };
  const placed = placedOf(await placeAll(columns, works, marking), asides);
  const chosen = names.map((name, problem) => {
    const forIt = placed.filter((work) => work.problem === problem);
    const rivalsOf = (student: string): Placed[] => forIt.filter((work) => work.student === student);
    return students.flatMap((student) => choose(rivalsOf(student), name, asides));
  });
  progress.total -= works.length - chosen.flat().length;
  const marked: Map<string, Cell>[] = [];
  for (const [index, column] of columns.entries())
    marked.push(await markColumn(column, chosen[index], marking, asides));
  const rows = students.map((student) => rowOf(student, marked));
  return { columns, rows, leftOut: leftOutOf(asides, rows), judged: progress.judged, isConfined: !unconfined };
}
