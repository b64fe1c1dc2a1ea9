#!/usr/bin/env tsx
import { join } from "node:path";
import {
  addJudgingOptions,
  addOptions,
  defineCommand,
  givenOptions,
  limitsNote,
  main,
  namedProblem,
  printTable,
  say,
  showProgress,
  warn,
} from "@pursuit/interactors/cli";
import { count, expectFreeOutputs, InputError, replaceFile } from "@pursuit/interactors/files";
import { problemsIn } from "@pursuit/interactors/formats";
import { type GradeOptions, gradeClass } from "@pursuit/interactors/grade";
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
  .option(
    "--assign <file=problem>",
    "settle a file: FILE=PROBLEM, FILE=STUDENT/PROBLEM or FILE=-",
    (text, earlier: string[] = []) => [...earlier, text],
  );
addOptions(cli, "jobs", "seed", "force");
addJudgingOptions(cli);

/** Names that differ only in case or in signs must not share a page. */
function pagesOf(students: readonly string[], folder: string): string[] {
  const stems = students.map((name) => [...name.replace(/[^\p{L}\p{M}\p{N} ()'-]+|^-/gu, "_")].slice(0, 80).join(""));
  const namesakes = (stem: string, index: number): number =>
    stems.slice(0, index).filter((other) => other.toLowerCase() === stem.toLowerCase()).length;
  return stems.map((stem, index) =>
    join(folder, `${stem}${namesakes(stem, index) > 0 ? `.${namesakes(stem, index) + 1}` : ""}.html`),
  );
}

main(async () => {
  const [homework, classPlace] = cli.parse().args;
  const { csv, report, feedback, showTests = false, assign, force } = cli.opts();
  const expectFree = (paths: string[]): void =>
    expectFreeOutputs(paths, [homework, classPlace], (path) => force || wasWritten(path));
  expectFree([csv, report]);

  const { places, others } = await problemsIn(homework);
  for (const other of others) warn(`${other} is no problem, and is passed over`);
  const problems: LoadedProblem[] = [];
  for (const place of places) problems.push(await namedProblem(place, cli));
  for (const problem of problems) {
    const unchecked = [...problem.cases()]
      .filter(([, test]) => problem.isChecked?.(test) === false)
      .map(([name]) => name);
    if (unchecked.length === problem.cases().size) throw new InputError(`${problem.name} has no test with an answer`);
    if (unchecked.length > 0)
      warn(`in ${problem.name}, not checked for want of an answer, and so left out: ${unchecked.join(", ")}`);
  }

  const progress = showProgress("submissions");
  const options = { ...givenOptions<GradeOptions>(cli), assign, onProgress: progress.update };
  const book = await gradeClass(problems, classPlace, options).finally(progress.stop);
  for (const { problem, limits } of book.problems) say(limitsNote(problem, limits));
  say();
  printTable(marksTable(book));
  if (book.leftOut.length > 0) say();
  for (const one of book.leftOut)
    say(`${book.unsettled.includes(one) ? "TO SETTLE" : "not graded"}: ${one.file}: ${one.reason}`);

  const pages =
    feedback === undefined
      ? []
      : pagesOf(
          book.rows.map(({ student }) => student),
          feedback,
        );
  expectFree([csv, report, ...pages]);
  function write(path: string | undefined, make: () => string): void {
    if (path === undefined) return;
    replaceFile(path, make());
    noteWritten(path);
  }
  write(csv, () => marksCsv(book));
  write(report, () => gradebookPage(book));
  for (const [row, path] of pages.entries()) write(path, () => feedbackPage(book, book.rows[row], showTests));

  const cells = book.rows.flatMap((row) => row.cells.filter((cell) => cell !== undefined));
  const waiting = book.unsettled.length > 0 ? `; ${count(book.unsettled.length, "file")} to settle` : "";
  say();
  say(
    `${count(book.rows.length, "student")}, ${count(cells.length, "submission")}, ${book.judged} of them judged now${waiting}`,
  );
  const fault = cells.find(({ mark }) => mark === null);
  if (fault)
    throw new InputError(`${fault.files[0].shown} has no mark: ${fault.failure?.explanation.slice(0, 9).join("\n")}`);
  return 0;
});
