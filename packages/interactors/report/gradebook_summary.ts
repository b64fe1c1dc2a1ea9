// What the terminal and the teacher's page both say of a gradebook, as plain lines.
import { count } from "../files/mod.ts";
import { CAUSES, type Gradebook, type LeftOut } from "../grade/mod.ts";

export interface OpenQuestion {
  /** The student and the problems whose marks wait. */
  readonly subject: string;
  readonly reason: string;
  readonly advice: string;
  /** Each with the mark that it would earn, if it has one. */
  readonly files: readonly string[];
}

/** One file may keep several of a student's marks waiting, and is asked about once. */
export function openQuestions({ rows, columns, unowned }: Gradebook): OpenQuestion[] {
  const ofStudents = rows.flatMap(({ student, cells }) => {
    const asked = new Map<string, OpenQuestion>();
    for (const [column, { question, others }] of cells.entries()) {
      if (!question) continue;
      const files = question.files.map((file) => {
        const mark = question.files.length > 1 && others.find((one) => one.files[0] === file)?.assessment?.mark;
        return typeof mark === "number" ? `${file.shown} (${mark})` : file.shown;
      });
      const key = JSON.stringify([question.reason, files]);
      const subject = `${asked.has(key) ? `${asked.get(key)?.subject},` : `${student}:`} ${columns[column].name}`;
      asked.set(key, { ...question, subject, files });
    }
    return [...asked.values()];
  });
  const advice = "--assign FILE=STUDENT/PROBLEM says whose it is, and --assign FILE=- leaves it out";
  const strays = unowned.filter(({ isProgram }) => isProgram);
  return [
    ...ofStudents,
    ...strays.map(({ file, reason }) => ({ subject: "nobody's", reason, advice, files: [file.shown] })),
  ];
}

/** The files that were not graded and that no question names, in a list for each student. */
export function notGraded({ rows, unowned }: Gradebook): LeftOut[][] {
  const lists = rows.map(({ cells, leftOut }) => {
    const asked = new Set(cells.flatMap(({ question }) => question?.files ?? []));
    return leftOut.filter(({ file }) => !asked.has(file));
  });
  return [...lists, unowned.filter(({ isProgram }) => !isProgram)].filter((list) => list.length > 0);
}

export interface LostMarks {
  /** "2 programs: each prints prompts as it reads". */
  readonly heading: string;
  readonly cure: string;
  /** Each as "STUDENT/PROBLEM". */
  readonly cells: readonly string[];
}

/** The marks that were lost for a reason other than the algorithm, the commonest cause first. */
export function lostMarks({ rows, columns }: Gradebook): LostMarks[] {
  const byCause = new Map<string, { what: string; cure: string; cells: string[] }>();
  for (const { student, cells } of rows) {
    for (const [column, { counted, isByHand }] of cells.entries()) {
      const cause = isByHand ? undefined : counted?.assessment.cause;
      if (!cause) continue;
      const [what, cure] = [CAUSES[cause.kind].what, CAUSES[cause.kind].cure(cause.detail ?? "")];
      if (!byCause.has(what + cure)) byCause.set(what + cure, { what, cure, cells: [] });
      byCause.get(what + cure)?.cells.push(`${student}/${columns[column].name}`);
    }
  }
  return [...byCause.values()]
    .sort((one, other) => other.cells.length - one.cells.length)
    .map(({ what, cure, cells }) => ({
      heading: `${count(cells.length, "program")}${cells.length > 1 ? ": each" : ""} ${what}`,
      cure,
      cells,
    }));
}
