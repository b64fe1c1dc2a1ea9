#!/usr/bin/env tsx
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import {
  type CommandOptions,
  defineCommand,
  isFeedbackZip,
  JUDGING_OPTIONS,
  loadNamedProblem,
  main,
  pagePaths,
  parse,
  printGradebook,
  repeated,
  say,
  showProgress,
  warn,
  writeFeedbackFolder,
  writeFeedbackZip,
  writeOutput,
} from "@pursuit/interactors/cli";
import { count, expectFreeOutputs, InputError, isFile, quoted, shown } from "@pursuit/interactors/files";
import {
  filledRoster,
  type GradeOptions,
  gradeClass,
  marksColumnOf,
  readDecisions,
  readRoster,
  SETTINGS,
  saveDecisions,
  type TypedDecisions,
} from "@pursuit/interactors/grade";
import { isSample, problemsIn } from "@pursuit/interactors/import";
import type { LoadedProblem } from "@pursuit/interactors/judge";
import { gradebookPage, marksCsv } from "@pursuit/interactors/report";
import { wasWritten } from "@pursuit/interactors/results";

const cli = defineCommand("grade", "Mark a class's homework: a row for each student, and a column for each problem.", [
  "homework/ class.zip --csv marks.csv --report report.html --feedback feedback/",
  "homework/ class.zip --roster worksheet.csv --csv filled.csv --feedback feedback.zip",
  'homework/ class/ --assign "Kim/task.py=sum" --mark "Lee/sum=80"',
])
  .argument("<homework>", "a problem of any kind, or a folder of them")
  .argument("<class>", "a folder or a zip, as Moodle, Canvas, Blackboard or a shared drive gives it")
  .optionsGroup("What to write:")
  .option("--csv <table>", "the marks for a spreadsheet; with Moodle's or Canvas's roster, that file filled in")
  .option("--report <page>", "the table as a page, whose cells open the submissions")
  .option("--feedback <folder|zip>", "a page for each student; a name that ends in .zip gives a zip for Moodle")
  .option("--show-tests", "let those pages show a secret test on which the student failed")
  .optionsGroup("The class:")
  .option("--roster <file>", "Moodle's grading worksheet, Canvas's gradebook export or a list of names")
  .option("--roster-encoding <name>", "its code page, if it is not Unicode")
  .option("--column <heading>", "the roster's column for the marks, if it has several")
  .option("--out-of <points>", "what the homework is worth there, if the roster does not say")
  .option("--layout <name|pattern>", 'moodle, canvas, blackboard, folders, dash, beside, or such as "{student}_*.py"')
  .option("--code-page <name>", "of the names in a zip, such as windows-1251, cp850 or gbk (default: ibm866)")
  .optionsGroup("Your decisions, which are saved for the next run:")
  .option("--assign <file=problem>", "FILE=PROBLEM, FILE=STUDENT/PROBLEM, FILE=PROBLEM.py or FILE=-", repeated)
  .option("--mark <student/problem=mark>", "give a mark by hand", repeated)
  .option("--comment <student=text>", "add a comment to a page; STUDENT/PROBLEM puts it under the problem", repeated)
  .option("--same <name=student>", "two spellings are one student", repeated)
  .option("--decisions <file>", "where they are kept (default: HOMEWORK.decisions.yaml)")
  .optionsGroup("Options:")
  .option("--rejudge", "judge everything again, and reuse no earlier result")
  .option("--keep-going", "run a program that sleeps on every test");

interface Own
  extends TypedDecisions,
    Pick<GradeOptions, "rejudge" | "keepGoing">,
    Partial<Record<(typeof SETTINGS)[number], string>> {
  readonly feedback?: string;
  readonly showTests?: true;
  readonly roster?: string;
  readonly rosterEncoding?: string;
  readonly decisions?: string;
}

async function loadHomework(
  homework: string,
  except: readonly string[],
  options: CommandOptions,
): Promise<LoadedProblem[]> {
  const { places, others } = await problemsIn(homework, except);
  for (const other of others) warn(`${other} is no problem, and is passed over`);
  const problems: LoadedProblem[] = [];
  for (const place of places) {
    const problem = await loadNamedProblem(place, options);
    if (problems.some(({ name }) => name.toLowerCase() === problem.name.toLowerCase()))
      throw new InputError(`two problems in ${quoted(homework)} are named ${quoted(problem.name)}`);
    const unchecked = [...problem.cases()].flatMap(([name, test]) => (problem.isChecked?.(test) === false ? name : []));
    if (unchecked.length === problem.cases().size) throw new InputError(`${problem.name} has no test with an answer`);
    if (unchecked.length > 0) warn(`tests of ${problem.name} without answers are left out: ${unchecked.join(", ")}`);
    problems.push(problem);
  }
  return problems;
}

function warnOfNoSamples(problems: readonly LoadedProblem[]): void {
  for (const { name } of problems.filter((problem) => ![...problem.cases().keys()].some(isSample)))
    warn(
      `no test of ${name} counts as a sample, so its feedback explains no failed test; call one "sample", or add --show-tests`,
    );
}

main(async () => {
  const { args, options } = await parse<Own>(cli, "jobs", "seed", "force", ...JUDGING_OPTIONS);
  const [homework, classPlace] = args;
  const { csv, report, feedback, showTests = false, force } = options;

  // Beside the homework and not in it, since the homework's folder may be handed out.
  const decisionsPath =
    options.decisions ?? `${existsSync(homework) ? shown(resolve(homework)) : homework}.decisions.yaml`;
  const [saved, decisions] = [readDecisions(decisionsPath), readDecisions(decisionsPath)];
  for (const name of SETTINGS) decisions[name] = options[name] ?? saved[name];
  const roster = options.roster === undefined ? undefined : await readRoster(options.roster, options.rosterEncoding);
  const column =
    roster?.system && csv !== undefined ? marksColumnOf(roster, decisions.column, decisions.outOf) : undefined;

  const zip = feedback !== undefined && isFeedbackZip(feedback) ? feedback : undefined;
  const folder = zip === undefined ? feedback : undefined;
  const inputs = [homework, classPlace, decisionsPath, ...(roster ? [roster.path] : [])];
  const expectFree = (pages: Iterable<string>): void =>
    expectFreeOutputs([csv, report, zip, ...pages], inputs, (path) => force || wasWritten(path));
  expectFree([]);
  if (folder !== undefined && isFile(folder))
    throw new InputError(`--feedback takes a folder or a zip, and ${quoted(folder)} is a file`);
  const teachers = [csv, report, feedback, decisionsPath, roster?.path].filter((path) => path !== undefined);
  const problems = await loadHomework(homework, [classPlace, ...teachers], options);
  if (feedback !== undefined && !showTests) warnOfNoSamples(problems);

  const progress = showProgress("steps");
  const onRead: GradeOptions["onRead"] = ({ layout, students, hasMoodleIds }) => {
    if (zip !== undefined && !hasMoodleIds)
      throw new InputError(
        "a zip of feedback needs Moodle's ids: give Moodle's download, or its worksheet as --roster",
      );
    say(`layout: ${layout.description}; ${count(students, "student")}`);
    if (saveDecisions(decisionsPath, saved, decisions)) say(`decisions: saved in ${decisionsPath}`);
    else if (isFile(decisionsPath)) say(`decisions: read from ${decisionsPath}`);
    // Until now nothing is worth a message, and a handler would keep Ctrl-C waiting while the archive is read.
    process.once("SIGINT", () => {
      progress.stop();
      warn("stopped; the same command goes on from here", "note");
      process.kill(process.pid, "SIGINT");
    });
  };
  const grading = { ...options, decisions, roster, own: [homework, ...teachers], onRead, onProgress: progress.update };
  const book = await gradeClass(problems, classPlace, grading).finally(progress.stop);
  printGradebook(book);

  if (folder !== undefined) expectFree(pagePaths(book, folder).values());
  if (csv !== undefined) writeOutput(csv, roster && column ? filledRoster(book, roster, column) : marksCsv(book));
  if (column) say(`${csv}: the column ${quoted(column.heading)} is filled in, out of ${column.maximum}`);
  if (report !== undefined) writeOutput(report, gradebookPage(book));
  if (folder !== undefined) writeFeedbackFolder(book, folder, showTests);
  if (zip !== undefined) await writeFeedbackZip(book, zip, showTests);

  const waiting = book.rows.flatMap(({ cells }) => cells).flatMap(({ question, others }) => (question ? others : []));
  const fault = waiting.find(({ assessment }) => assessment?.failure?.verdict === "JE");
  if (fault) throw new InputError(`${fault.files[0].shown} has no mark: ${fault.assessment?.failure?.message}`);
  return 0;
});
