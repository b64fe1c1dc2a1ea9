// A gradebook on a terminal. What waits for the teacher comes last, where it stays on the screen.
import { count } from "../files/mod.ts";
import type { Gradebook } from "../grade/mod.ts";
import { lostMarks, marksTable, notGraded, openQuestions } from "../report/mod.ts";
import { printLimits, printTable, say } from "./print.ts";

/** Of one student's files, and of the students who share a cause. The report lists them all. */
const MOST_LISTED = 8;

function shortened(items: readonly string[]): string[] {
  return items.length > MOST_LISTED + 1
    ? [...items.slice(0, MOST_LISTED), `and ${items.length - MOST_LISTED} more`]
    : [...items];
}

function section(title: string, lines: readonly string[]): void {
  if (lines.length === 0) return;
  say();
  say(title);
  for (const line of lines) say(`  ${line}`);
}

export function printGradebook(book: Gradebook): void {
  const { columns, rows, notes, judged } = book;
  for (const problem of columns) printLimits(problem);
  say();
  printTable(marksTable(book));
  section(
    "Not graded:",
    notGraded(book).flatMap((list) => shortened(list.map(({ file, reason }) => `${file.shown}: ${reason}`))),
  );
  section("Notes:", notes);
  section(
    "Marks lost to something other than the algorithm:",
    lostMarks(book).flatMap(({ heading, cure, cells }) => [
      `${heading}: ${shortened(cells).join(", ")}`,
      `  cure: ${cure}`,
    ]),
  );
  const questions = openQuestions(book);
  for (const advice of new Set(questions.map((one) => one.advice))) {
    const asked = questions.filter((one) => one.advice === advice);
    section(
      `TO SETTLE (${advice}):`,
      asked.flatMap(({ subject, reason, files }) => [
        `${subject}: ${reason}`,
        ...shortened(files).map((file) => `  ${file}`),
      ]),
    );
  }
  const marks = rows.flatMap(({ cells }) => cells.filter(({ mark }) => typeof mark === "number")).length;
  const open = questions.length > 0 ? `; ${count(questions.length, "question")} to settle` : "";
  say();
  say(`${count(rows.length, "student")}, ${count(marks, "mark")}, ${count(judged, "program")} judged now${open}`);
}
