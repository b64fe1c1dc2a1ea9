#!/usr/bin/env tsx
import { join } from "node:path";
import {
  defineCommand,
  type Given,
  JUDGING,
  main,
  namedProblem,
  parse,
  printTable,
  repeated,
  say,
  sayLimits,
  showProgress,
  warn,
} from "@pursuit/interactors/cli";
import { count, expectFreeOutputs, InputError, isFile, quoted, replaceFile } from "@pursuit/interactors/files";
import { problemsIn } from "@pursuit/interactors/formats";
import { type Gradebook, gradeClass } from "@pursuit/interactors/grade";
import type { LoadedProblem } from "@pursuit/interactors/judge";
import { feedbackPage, gradebookPage, marksCsv, marksTable } from "@pursuit/interactors/report";
import { noteWritten, wasWritten } from "@pursuit/interactors/toolchain";

const cli = defineCommand("grade", "Mark a class's homework: a row for each student, and a column for each problem.", [
  "homework/ class.zip --csv marks.csv --report report.html --feedback feedback/",
  'homework/ class/ --assign "Ivanov/task.py=sum"',
])
  .argument("<homework>", "a problem of any kind, or a folder of them")
  .argument("<class>", "a folder or a zip, as Moodle, Canvas or a shared drive gives it")
  .option("--csv <table>", "write the marks for a spreadsheet")
  .option("--report <page>", "write the table as a page, whose cells open the submissions")
  .option("--feedback <folder>", "write a page for each student, with only their own work")
  .option("--show-tests", "let those pages show a secret test on which the student failed")
  .option("--assign <file=problem>", "FILE=PROBLEM, FILE=STUDENT/PROBLEM, FILE=PROBLEM.py or FILE=-", repeated);

interface Own {
  readonly feedback?: string;
  readonly showTests?: true;
  readonly assign?: string[];
}

/** Names that differ only in case or in signs must not share a page. */
function pagesOf({ rows }: Gradebook, folder: string): string[] {
  const stems = rows.map(({ student }) =>
    [...student.replace(/[^\p{L}\p{M}\p{N} ()'-]+|^-/gu, "_")].slice(0, 50).join(""),
  );
  return stems.map((stem, index) => {
    const earlier = stems.slice(0, index).filter((other) => other.toLowerCase() === stem.toLowerCase()).length;
    return join(folder, `${stem}${earlier > 0 ? `.${earlier + 1}` : ""}.html`);
  });
}

async function loadHomework(homework: string, except: readonly string[], options: Given): Promise<LoadedProblem[]> {
  const { places, others } = await problemsIn(homework, except);
  for (const other of others) warn(`${other} is no problem, and is passed over`);
  const problems: LoadedProblem[] = [];
  for (const place of places) {
    const problem = await namedProblem(place, options);
    if (problems.some(({ name }) => name.toLowerCase() === problem.name.toLowerCase()))
      throw new InputError(`two problems in ${quoted(homework)} are named ${quoted(problem.name)}`);
    const unchecked = [...problem.cases()].flatMap(([name, test]) => (problem.isChecked?.(test) === false ? name : []));
    if (unchecked.length === problem.cases().size) throw new InputError(`${problem.name} has no test with an answer`);
    if (unchecked.length > 0) warn(`tests of ${problem.name} without answers are left out: ${unchecked.join(", ")}`);
    problems.push(problem);
  }
  return problems;
}

function printBook(book: Gradebook): void {
  const { columns, rows, leftOut, judged } = book;
  for (const problem of columns) sayLimits(problem);
  say();
  printTable(marksTable(book));
  // A 0 may be the homework's fault, as when it is silent about input.txt.
  for (const cell of rows.flatMap(({ cells }) => cells))
    for (const hint of cell?.mark === 0 ? (cell.failure?.hints ?? []) : [])
      say(`hint for ${cell?.files[0].shown}: ${hint}`);
  // What waits for the teacher comes last, where it stays on the screen.
  for (const advice of new Set([undefined, ...leftOut.map((one) => one.advice)])) {
    const files = leftOut.filter((one) => one.advice === advice);
    if (files.length === 0) continue;
    say();
    say(advice ? `TO SETTLE (${advice}):` : "Not graded:");
    for (const { file, reason } of files) say(`  ${file}: ${reason}`);
  }
  const graded = count(rows.flatMap(({ cells }) => cells.filter(Boolean)).length, "submission");
  const waiting = leftOut.filter(({ advice }) => advice).length;
  say();
  say(
    `${count(rows.length, "student")}, ${graded}, ${judged} of them judged now${waiting > 0 ? `; ${count(waiting, "file")} to settle` : ""}`,
  );
}

function write(path: string, text: string): void {
  replaceFile(path, text);
  noteWritten(path);
}

main(async () => {
  const { args, options } = await parse<Own>(cli, "jobs", "seed", "force", ...JUDGING);
  const [homework, classPlace] = args;
  const { csv, report, feedback, showTests = false, force } = options;
  const expectFree = (paths: string[]): void =>
    expectFreeOutputs([csv, report, ...paths], [homework, classPlace], (path) => force || wasWritten(path));
  expectFree([]);
  if (feedback !== undefined && isFile(feedback))
    throw new InputError(`--feedback takes a folder, and ${quoted(feedback)} is a file`);
  const outputs = [csv, report, feedback].filter((path) => path !== undefined);
  const problems = await loadHomework(homework, [classPlace, ...outputs], options);

  const progress = showProgress("steps");
  process.once("SIGINT", () => {
    progress.stop();
    warn("stopped; the same command goes on from here", "note");
    process.kill(process.pid, "SIGINT");
  });
  const grading = { ...options, own: [homework, ...outputs], onProgress: progress.update };
  const book = await gradeClass(problems, classPlace, grading).finally(progress.stop);
  printBook(book);

  const pages = feedback === undefined ? [] : pagesOf(book, feedback);
  expectFree(pages);
  if (csv !== undefined) write(csv, marksCsv(book));
  if (report !== undefined) write(report, gradebookPage(book));
  for (const [row, path] of pages.entries()) write(path, feedbackPage(book, book.rows[row], showTests));

  const fault = book.rows.flatMap(({ cells }) => cells).find((cell) => cell?.mark === null);
  if (fault)
    throw new InputError(`${fault.files[0].shown} has no mark: ${fault.failure?.explanation.slice(0, 9).join("\n")}`);
  return 0;
});
