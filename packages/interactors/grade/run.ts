// From a class's files to its gradebook. Every file is either graded, or listed with the reason.
import { availableParallelism } from "node:os";
import { InputError, quoted } from "../files/mod.ts";
import { type Owner, problemHinted, programsOf, type Rights, readClass } from "../formats/mod.ts";
import type { LoadedProblem } from "../judge/mod.ts";
import { expectConfinement, inNaturalOrder } from "../toolchain/mod.ts";
import { type Assignments, readAssignments } from "./assign.ts";
import { ADVICE, leave, settle } from "./left_out.ts";
import { markAll } from "./marking.ts";
import { choose, placeAll, type Work } from "./sorting.ts";
import type { Cell, Gradebook, LeftOut, Row } from "./types.ts";

export interface GradeOptions extends Rights {
  readonly jobs?: number;
  readonly seed?: number;
  readonly assign?: readonly string[];
  /** The teacher's own files and folders, which may lie among the students' and which no build may read. */
  readonly own?: readonly string[];
  onProgress?(marked: number, total: number): void;
}

/** An owner's programs, and the files that are in none. */
function worksOf(owner: Owner, homework: readonly LoadedProblem[], assigned: Assignments): (Work | LeftOut)[] {
  const { student, files } = owner;
  const names = homework.map(({ name }) => name);
  const takesText = homework.some(({ kind }) => kind === "output-only");
  const dropped = files.filter(({ shown }) => assigned.has(shown) && assigned.get(shown)?.problem === undefined);
  const kept = files
    .filter((file) => !dropped.includes(file))
    .map((file) => ({ ...file, name: file.name + (assigned.get(file.shown)?.ending ?? "") }));
  const { programs, spares } = programsOf(kept, takesText);
  const others = spares.flatMap(({ file, reason, holdsWork }) => {
    const advice = /\.txt$/i.test(file.name) ? ADVICE.language : ADVICE.again;
    if (assigned.has(file.shown))
      throw new InputError(`--assign: ${file.shown} cannot be graded, as ${reason}; ${advice}`);
    const problem = holdsWork === "perhaps" ? problemHinted(names, file.name) : undefined;
    const gap = holdsWork === "perhaps" && problem === undefined ? "all are missing" : "one is missing";
    // A program that has a mark may lack this part.
    const waitsIf = file.flaw ? undefined : gap;
    const mayCount = student === undefined ? holdsWork === "likely" : holdsWork;
    return leave({ student, files: [file] }, reason, mayCount ? { advice, problem, waitsIf } : {});
  });
  const works = programs.flatMap<Work | LeftOut>((program) => {
    const own = program.files.filter((file) => file === program.entry || programs.every(({ entry }) => entry !== file));
    const { student: whose = student, problem } = own.map(({ shown }) => assigned.get(shown)).find(Boolean) ?? {};
    if (whose !== undefined) return { ...program, student: whose, assigned: problem, tried: [] };
    return leave({ student, files: program.files }, "its name holds no student's", { advice: ADVICE.student });
  });
  return [...leave({ student, files: dropped }, "the teacher left it out"), ...others, ...works];
}

/** Everybody who handed anything in, but for a name whose every file the teacher gave to another or left out. */
function studentsOf(owners: readonly Owner[], works: readonly Work[], assigned: Assignments): string[] {
  const stays = ({ toldBy, files }: Owner): boolean =>
    toldBy !== "names" || files.some(({ shown }) => !assigned.has(shown));
  const students = new Set([...owners.filter(stays), ...works].flatMap(({ student }) => student ?? []));
  const listed = [...students].map((student) => ({ student, name: student.toLowerCase().replaceAll("ё", "е") }));
  return inNaturalOrder(listed).map(({ student }) => student);
}

function rowOf(student: string, cells: Row["cells"], leftOut: readonly LeftOut[]): Row {
  const waits = (column: number): boolean =>
    leftOut.some((one) => one.advice && one.student === student && (one.problem ?? column) === column);
  const marks = cells.map((cell, column) => (cell ? (cell.mark ?? "?") : waits(column) ? "?" : ""));
  const known = marks.filter((mark) => typeof mark === "number");
  const total = Math.round(100 * known.reduce((sum, mark) => sum + mark, 0)) / 100;
  return { student, cells, marks, total: known.length === 0 && marks.includes("?") ? "?" : total };
}

export async function gradeClass(
  homework: readonly LoadedProblem[],
  place: string,
  options: GradeOptions,
): Promise<Gradebook> {
  const { jobs = availableParallelism(), assign = [], own = [], onProgress, unconfined } = options;
  if (!unconfined) await expectConfinement(`the solutions in ${quoted(place)}`);
  const leftOut: LeftOut[] = [];
  /** Notes what a step has left out, and gives the programs that go on to the next. */
  function sift<Kept extends Work>(found: readonly (Kept | LeftOut)[]): Kept[] {
    for (const one of found) if ("reason" in one) leftOut.push(one);
    return found.filter((one): one is Kept => !("reason" in one));
  }

  const names = homework.map(({ name }) => name);
  const owners = await readClass(place, names, own);
  const assigned = readAssignments(assign, names, owners);
  const works = sift(owners.flatMap((owner) => worksOf(owner, homework, assigned)));
  const students = studentsOf(owners, works, assigned);
  if (students.length === 0) {
    const example = leftOut.find(({ advice }) => advice === ADVICE.student);
    const advice = example ? `; for ${example.file}, ${example.advice}` : "";
    throw new InputError(`there is no student's work in ${quoted(place)}${advice}`);
  }

  // A built-in problem's solver lies outside its folder.
  const secret = homework.flatMap(({ folder, builtIn, inputs }) => (builtIn ? inputs : [folder]));
  const hidden = [place, ...own, ...owners.flatMap(({ roots }) => roots), ...secret];
  const progress = { done: 0, total: works.length, judged: 0 };
  const marking = { ...options, jobs, hidden, progress, onStep: () => onProgress?.(progress.done, progress.total) };
  const placed = sift(await placeAll(homework, works, marking));
  const chosen = names.map((name, problem) => {
    const rivals = students.map((student) =>
      placed.filter((one) => one.student === student && one.problem === problem),
    );
    return sift(rivals.flatMap((some) => choose(some, name)));
  });
  progress.total -= works.length - chosen.flat().length;

  const marked = new Map(students.map((student) => [student, homework.map((): Cell | undefined => undefined)]));
  for (const [problem, column] of homework.entries()) {
    for (const [work, result] of await markAll(column, chosen[problem], marking)) {
      if (typeof result === "string") leftOut.push(...leave(work, result, { problem, advice: ADVICE.language }));
      else (marked.get(work.student) as Cell[])[problem] = { ...result, files: work.files, by: work.by };
    }
  }
  const settled = settle(leftOut, marked);
  const rows = [...marked].map(([student, cells]) => rowOf(student, cells, settled));
  return { columns: homework, rows, leftOut: settled, judged: progress.judged, isConfined: !unconfined };
}
