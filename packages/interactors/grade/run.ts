// From a class's files to its gradebook. Every file is either graded, or listed with the reason.
import { availableParallelism } from "node:os";
import { InputError, unknownName } from "../files/mod.ts";
import { type GivenLimits, type LeftOut, programsOf, type Rights, readClass, type Submission } from "../formats/mod.ts";
import { type LoadedProblem, limitsFor } from "../judge/mod.ts";
import { expectConfinement, inNaturalOrder } from "../toolchain/mod.ts";
import { type Marking, markAll } from "./marking.ts";
import { problemNamed, withStudents } from "./names.ts";
import type { Cell, Gradebook } from "./types.ts";

const FIRST_TESTS = 3;

export interface GradeOptions extends Rights {
  readonly limits?: GivenLimits;
  readonly jobs?: number;
  readonly seed?: number;
  /** Each "FILE=PROBLEM", "FILE=STUDENT/PROBLEM" or, to leave a file out, "FILE=-". */
  readonly assign?: readonly string[];
  onProgress?(marked: number, total: number): void;
}

interface Work extends Submission {
  readonly student: string;
  problem?: number;
  by?: Cell["by"];
}

/** The teacher's word on files, by the end of their paths. A problem of -1 leaves one out. */
function readAssignments(
  texts: readonly string[],
  problems: readonly string[],
  files: readonly string[],
): Map<string, { student?: string; problem: number }> {
  return new Map(
    texts.map((text) => {
      const [, end, student, name] = /^(.+)=(?:([^=/]+)\/)?([^=/]+)$/s.exec(text) ?? [];
      if (end === undefined) throw new InputError(`--assign must look like FILE=PROBLEM, got ${JSON.stringify(text)}`);
      const found = files.filter((file) => `/${file.normalize()}`.endsWith(`/${end.normalize()}`));
      if (found.length !== 1)
        throw new InputError(
          `--assign: ${found.length === 0 ? "no file's path" : "more than one path"} ends with ${JSON.stringify(end)}`,
        );
      const problem = problems.findIndex((one) => one.toLowerCase() === name.toLowerCase());
      if (problem < 0 && name !== "-") throw unknownName("problem", name, problems);
      return [found[0], { student, problem }];
    }),
  );
}

/** The one problem whose first tests it passes best. */
function bestFit(shares: readonly number[]): number | undefined {
  const fits =
    Math.max(...shares) === 1 ? (share: number): boolean => share === 1 : (share: number): boolean => share > 0;
  return shares.filter(fits).length === 1 ? shares.findIndex(fits) : undefined;
}

/** Of a student's several files for one problem: the teacher's choice, else the latest. Undefined for a tie. */
function chosenOf(works: readonly Work[]): Work | undefined {
  const certainty = ({ by }: Work): number =>
    ["its first tests", "the only problem", "its name", "--assign"].indexOf(by as string);
  const latest = ({ files }: Work): number => Math.max(...files.map(({ order }) => order));
  const copy = ({ entry }: Work): number =>
    Number(/(?:\((\d+)\)|-(\d+))\.[^/]*$/.exec(entry.name)?.slice(1).find(Boolean) ?? 0);
  const compare = (one: Work, other: Work): number =>
    certainty(other) - certainty(one) || latest(other) - latest(one) || copy(other) - copy(one);
  const [first, second] = works.toSorted(compare);
  return second && compare(first, second) === 0 ? undefined : first;
}

export async function gradeClass(
  homework: readonly LoadedProblem[],
  place: string,
  options: GradeOptions,
): Promise<Gradebook> {
  const { jobs = availableParallelism(), assign = [], onProgress } = options;
  if (!options.unconfined) await expectConfinement(`the solutions in ${JSON.stringify(place)}`);
  const problems = homework.map((problem) => ({ problem, limits: limitsFor(problem.limits, options.limits) }));
  const names = homework.map(({ name }) => name);
  const read = await readClass(place);
  const assigned = readAssignments(
    assign,
    names,
    read.owners.flatMap(({ files }) => files.map(({ shown }) => shown)),
  );
  const owners = withStudents(read.owners, names, (shown) => assigned.get(shown)?.student);
  const [leftOut, unsettled]: LeftOut[][] = [[...read.leftOut], []];
  const leave = (
    list: LeftOut[],
    { files, student }: Pick<Work, "files"> & { student?: string },
    reason: string,
  ): void => void list.push(...files.map(({ shown }) => ({ file: shown, student, reason })));

  const works = owners.flatMap((owner): Work[] => {
    const { student } = owner;
    const isMeant = ({ name, shown }: { name: string; shown: string }): boolean =>
      assigned.has(shown) || problemNamed(names, name.replace(/.*\//, "")) !== undefined;
    const found = programsOf(
      owner,
      ({ name }) => homework[problemNamed(names, name) ?? (names.length > 1 ? -1 : 0)]?.kind === "output-only",
      isMeant,
    );
    leftOut.push(...found.leftOut);
    return found.programs.flatMap((program): Work[] => {
      const [given, named] = [assigned.get(program.entry.shown)?.problem, problemNamed(names, program.entry.name)];
      if (given === -1) leave(leftOut, { ...program, student }, "--assign leaves it out");
      else if (student === undefined)
        leave(unsettled, program, "its name holds no student's; --assign FILE=STUDENT/PROBLEM says whose it is");
      else if (given !== undefined) return [{ ...program, student, problem: given, by: "--assign" }];
      else if (named !== undefined) return [{ ...program, student, problem: named, by: "its name" }];
      else return [{ ...program, student, ...(names.length === 1 && { problem: 0, by: "the only problem" as const }) }];
      return [];
    });
  });
  const students = inNaturalOrder(
    owners.flatMap(({ student }) => (student === undefined ? [] : [{ name: student }])),
  ).map(({ name }) => name);
  if (students.length === 0) throw new InputError(`there is no student's work in ${JSON.stringify(place)}`);

  const unnamed = works.filter(({ problem }) => problem === undefined);
  let [marked, judged, total] = [0, 0, works.length + unnamed.length * names.length];
  const hidden = [...owners.flatMap(({ roots }) => roots), ...homework.map(({ folder }) => folder)];
  const marking: Marking = { ...options, jobs, hidden, onMarked: () => onProgress?.(++marked, total) };
  onProgress?.(0, total);

  const tried: Awaited<ReturnType<typeof markAll>>[] = [];
  for (const { problem, limits } of unnamed.length > 0 ? problems : [])
    tried.push(await markAll(problem, limits, unnamed, marking, FIRST_TESTS));
  for (const [index, work] of unnamed.entries()) {
    const results = tried.map((all) => all[index]);
    const shares = results.map((one) =>
      typeof one === "string" ? 0 : one.verdicts.filter((verdict) => verdict === "AC").length / one.verdicts.length,
    );
    Object.assign(work, { problem: bestFit(shares), by: "its first tests" });
    const trouble =
      typeof results[0] === "string"
        ? `it cannot be run (${results[0]})`
        : results[0].verdicts[0] === "CE"
          ? "it does not compile"
          : `it passes first tests of ${Math.max(...shares) > 0 ? "several" : "none"}`;
    if (work.problem === undefined)
      leave(unsettled, work, `it is named after no problem, and ${trouble}; --assign FILE=PROBLEM settles it`);
  }

  const cells = new Map(students.map((student) => [student, names.map((): Cell | undefined => undefined)]));
  for (const [column, { problem, limits }] of problems.entries()) {
    const chosen = students.flatMap((student) => {
      const rivals = works.filter((work) => work.student === student && work.problem === column);
      const work = chosenOf(rivals);
      for (const other of rivals.filter((one) => one !== work)) {
        const own = { student, files: other.files.filter((file) => !work?.files.includes(file)) };
        if (work)
          leave(
            leftOut,
            own,
            `${work.entry.shown} counts for ${problem.name}, as ${work.by === other.by ? "the latest" : `it was found by ${work.by}`}`,
          );
        else
          leave(
            unsettled,
            own,
            `it is one of ${rivals.length} for ${problem.name}, and none is the latest; --assign FILE=${problem.name} chooses`,
          );
      }
      total -= rivals.length - (work ? 1 : 0);
      return work ?? [];
    });
    const onMarked = (isNew: boolean): void => {
      judged += Number(isNew);
      marking.onMarked(isNew);
    };
    for (const [index, result] of (await markAll(problem, limits, chosen, { ...marking, onMarked })).entries()) {
      const { student, files, by } = chosen[index];
      if (typeof result === "string")
        leave(unsettled, chosen[index], `it is for ${problem.name}, and cannot be run: ${result}`);
      else (cells.get(student) as (Cell | undefined)[])[column] = { ...result, files, by: by as Cell["by"] };
    }
  }
  const sumOf = (row: (Cell | undefined)[]): number =>
    Math.round(100 * row.reduce((sum, cell) => sum + (cell?.mark ?? 0), 0)) / 100;
  const rows = [...cells].map(([student, row]) => ({ student, cells: row, total: sumOf(row) }));
  return { problems, rows, leftOut: [...unsettled, ...leftOut], unsettled, judged };
}
