// What `judge` prints: a row for each case, then what went wrong.
import kleur from "kleur";
import { count, decodeText, printable, readStart } from "../files/mod.ts";
import {
  type CaseResult,
  explain,
  type Game,
  type Grade,
  megabytes,
  type ProblemCases,
  type ProblemRules,
  type Solution,
} from "../judge/mod.ts";
import { pointsOf, type Verdict } from "../problem/mod.ts";
import { describeUnchecked, uncheckedIn } from "../sandbox/mod.ts";
import { escaped, paint, printLine, printTable, say } from "./print.ts";

/** With this many tests or fewer, every test counts as a sample. */
const MAX_SAMPLES = 10;
/** More wrong answers than this would bury the first. */
const WRONG_SHOWN = 3;
const STDERR_LINES_SHOWN = 16;
/** How much of a compiler's log, and of a test's answer, is shown. */
const LOG = { lines: 40, width: 400 };
const ANSWER = { lines: 20, bytes: 1000 };
const COLUMN_WIDTH = 11;
const CLOCK_COLUMN_WIDTH = "100000 ms by the clock".length;
/** Rounding to this many digits hides the noise in sums such as 0.1 + 0.2. */
const SCORE_DIGITS = 12;

/** What a user can do next about one case: the files that were saved, the command that repeats it, and hints. */
export interface FollowUp {
  readonly saved?: string;
  readonly savedStderr?: string;
  readonly rerun?: string;
  readonly hints: readonly string[];
}

/** All that is known once `judge` has played its cases. */
export interface Conclusion {
  /** The cases that were played, in order. */
  readonly results: readonly (CaseResult & FollowUp)[];
  /** How many cases there were to play. */
  readonly total: number;
  readonly verdict: Verdict;
  /** For a scored package, the grade of each group, and last the overall grade. */
  readonly grades: readonly Grade[] | undefined;
}

const formatScore = (score: number | undefined): string =>
  score === undefined ? "-" : `${Number(score.toPrecision(SCORE_DIGITS))}`;
const memory = (kilobytes: number | null): string => (kilobytes === null ? "unknown" : megabytes(kilobytes));
const colour = (text: string, side: string): string => (side === "got" ? kleur.red(text) : kleur.green(text));

export const isRejected = ({ game }: CaseResult): boolean => game.verdict !== "AC" && game.verdict !== "NC";

const isWrong = ({ verdict }: Game): boolean => verdict === "WA" || verdict === "PE";

export function baselineKbOf(solution: Solution): number | null {
  return solution.kind === "process" ? solution.program.baselineKb : null;
}

/** The points that a game earned, if the problem gives points. */
export function pointsFor(problem: ProblemRules, { game, referenceMoves }: CaseResult): number | undefined {
  return referenceMoves === undefined ? undefined : pointsOf(problem, game, referenceMoves);
}

/** The memory that a program took beyond an empty program of its runtime. */
export function aboveBaselineKb({ caseRun, game }: CaseResult): number | null {
  return game.memoryKb && Math.max(0, game.memoryKb - (baselineKbOf(caseRun.solution) ?? 0));
}

/** The start of a compiler's log, made safe to print. Later errors tend to follow from the first. */
export function compilerLog(log: string): string {
  const lines = log.trimEnd().replaceAll("\t", "    ").split(/\r?\n/);
  const more = lines.length > LOG.lines ? [`... and ${count(lines.length - LOG.lines, "more line")}`] : [];
  const clip = (line: string): string => (line.length > LOG.width ? `${line.slice(0, LOG.width)}...` : line);
  return printable([...lines.slice(0, LOG.lines).map(clip), ...more].join("\n"));
}

export function printCompileError(log: string, show: (line: string) => void): void {
  show(`${compilerLog(log)}\n${paint("CE")}: does not compile`);
}

interface Column {
  readonly heading: string;
  readonly width: number;
  readonly cell: (result: CaseResult) => unknown;
}

function formatTime({ timeMs, wallMs }: Game): string {
  if (timeMs !== null) return `${timeMs.toFixed(1)} ms`;
  return wallMs === undefined ? "unknown" : `${wallMs.toFixed(0)} ms by the clock`;
}

/** The columns after the verdict. S and J are the statement's names for the solution's moves and the jury's. */
function columnsOf(problem: ProblemRules, isByClock: boolean): Column[] {
  const { kind, points, scoring, sparesRuntime } = problem;
  const columns: Column[] = [];
  const add = (heading: string, cell: Column["cell"], width: number = COLUMN_WIDTH): unknown =>
    columns.push({ heading, cell, width: Math.max(width, heading.length) });
  if (kind !== "input-output") add(points ? "S (moves)" : "moves", ({ game }) => game.moves);
  if (points) add("J (ours)", ({ referenceMoves }) => referenceMoves);
  if (points) add("points", (result) => pointsFor(problem, result));
  if (scoring) add(escaped(scoring.name), ({ game }) => formatScore(game.score));
  add("CPU time", ({ game }) => formatTime(game), isByClock ? CLOCK_COLUMN_WIDTH : COLUMN_WIDTH);
  add("memory", ({ game }) => memory(game.memoryKb));
  if (sparesRuntime) add("above empty", (result) => memory(aboveBaselineKb(result)));
  return columns;
}

interface VerdictTable {
  printHeading(): void;
  printRow(result: CaseResult): void;
}

/**
 * A table whose rows are printed as the games end, so its widths are fixed beforehand: by the `names` of all the
 * cases, and by whether the times will be the clock's.
 */
export function verdictTable(problem: ProblemRules, names: readonly string[], isByClock: boolean): VerdictTable {
  const columns = columnsOf(problem, isByClock);
  const nameWidth = names.reduce((most, name) => Math.max(most, escaped(name).length), problem.noun.length);

  function line(name: string, verdict: string, textOf: (column: Column) => unknown): string {
    const cells = columns.map((column) => `${textOf(column)}`.padStart(column.width));
    return `${escaped(name).padEnd(nameWidth)}  ${verdict} ${cells.join(" ")}`;
  }

  return {
    printHeading: () => printLine(kleur.bold(line(problem.noun, "verdict", ({ heading }) => heading))),
    printRow(result) {
      const { verdict } = result.game;
      const painted = paint(verdict, verdict.padEnd("verdict".length));
      printLine(line(result.caseRun.name, painted, ({ cell }) => cell(result)));
    },
  };
}

function printScore(problem: ProblemRules, { results, grades }: Conclusion): void {
  const { points, scoring, noun } = problem;
  const outOf = ({ score, most }: Grade): string =>
    `${formatScore(score)}${most === undefined ? "" : ` of ${formatScore(most)}`}`;
  const scores = results.flatMap(({ game }) => (game.verdict === "AC" ? (game.score ?? []) : []));
  if (points) {
    const sum = results.reduce((total, result) => total + (pointsFor(problem, result) ?? 0), 0);
    say(`${count(sum, "point")}. J is our solver's moves on the same case: a local reference, not the jury's.`);
  }
  // A single group would only repeat the overall grade, which comes last.
  if (grades && grades.length > 2)
    printTable([
      ["group", "verdict", "score"],
      ...grades.slice(0, -1).map((group) => [group.name, group.verdict, outOf(group)]),
    ]);
  if (grades) say(`${scoring?.name}: ${outOf(grades[grades.length - 1])}`);
  else if (scoring && scores.length > 0) {
    const sum = scores.reduce((total, score) => total + score);
    say(
      `${scoring.name}: ${formatScore(sum)} over ${count(scores.length, `accepted ${noun}`)}; ${scoring.better} is better`,
    );
  }
}

function printBlock(heading: string, lines: readonly string[]): void {
  printLine(`\n${heading}`);
  for (const line of lines) printLine(`  ${line}`);
}

const plainLines = (text: string): string[] => text.trimEnd().replaceAll("\t", "    ").split(/\r?\n/).map(escaped);

/** A checker's reason is easier to follow beside the answer that it was given. */
function answerLines(problem: ProblemRules & ProblemCases, { caseRun, game }: CaseResult): string[] {
  const [, answer] = problem.filesOf?.(caseRun.gameCase) ?? [];
  if (!answer || game.difference || problem.kind !== "input-output" || !isWrong(game)) return [];
  const bytes = readStart(answer, ANSWER.bytes);
  const lines = plainLines(decodeText(bytes));
  const more = bytes.length === ANSWER.bytes || lines.length > ANSWER.lines ? ["..."] : [];
  return ["answer:", ...[...lines.slice(0, ANSWER.lines), ...more].map((line) => `  ${line}`)];
}

/** Explains one case that was not accepted. Only the first case with each verdict is shown with its follow-up. */
function printDetails(problem: ProblemRules & ProblemCases, result: CaseResult & FollowUp, isFirst: boolean): void {
  const { caseRun, game, saved, rerun, hints } = result;
  const [first, ...details] = explain(problem, game, colour);
  const isCut = game.verdict === "NC" && game.dialogue.at(-1)?.[0] === "…";
  const advice = [...hints, ...(isCut ? ["--save-outputs FOLDER keeps the whole output"] : [])];
  const notes = [...advice.map((hint) => `hint: ${hint}`), saved && `saved: ${saved}`, rerun && `rerun: ${rerun}`];
  printBlock(paint(game.verdict, `${escaped(caseRun.name)}: ${first}`), [
    ...details,
    ...answerLines(problem, result),
    ...notes.flatMap((note) => (isFirst && note ? [escaped(note)] : [])),
  ]);
}

/**
 * Explains the first case with each verdict, and a few more samples. Accepted samples show their stderr.
 * Rejections come last, so that they stay on the screen.
 */
function printCases(problem: ProblemRules & ProblemCases, { results, total }: Conclusion, showsStderr: boolean): void {
  const seen = new Map<Verdict, number>();
  const hasRejections = results.some(isRejected);
  for (const result of results.toSorted((one, other) => Number(isRejected(one)) - Number(isRejected(other)))) {
    const { caseRun, game } = result;
    const isSample = /sample|example/i.test(caseRun.name) || total <= MAX_SAMPLES;
    const earlier = seen.get(game.verdict) ?? 0;
    seen.set(game.verdict, earlier + 1);
    const isPlain = problem.kind === "input-output";
    const isGenerated = /^seed-\d+$/.test(caseRun.name);
    const isWorthMore = isPlain && (game.verdict === "NC" ? !isGenerated : isWrong(game) && earlier < WRONG_SHOWN);
    // If a rejection follows, the hints are printed there.
    const hints = game.verdict === "NC" && hasRejections ? [] : result.hints;
    if (game.verdict !== "AC") {
      if (earlier === 0 || (isSample && isWorthMore)) printDetails(problem, { ...result, hints }, earlier === 0);
    } else if (isSample && showsStderr && game.stderr.trim() !== "") {
      const lines = plainLines(game.stderr);
      printBlock(
        `${escaped(caseRun.name)}: ${lines.length > STDERR_LINES_SHOWN ? "end of stderr" : "stderr"}`,
        lines.slice(-STDERR_LINES_SHOWN),
      );
    }
  }
}

/** Prints all that follows the table: the explanations, the saved files, the score and the overall verdict. */
export function printConclusion(
  problem: ProblemRules & ProblemCases,
  conclusion: Conclusion,
  showsStderr: boolean,
): void {
  const { results, total, verdict } = conclusion;
  const { noun } = problem;
  printCases(problem, conclusion, showsStderr);
  say();
  for (const result of results) {
    // The saved game of a rejection is named in its explanation.
    if (result.saved && !isRejected(result)) say(`saved: ${result.saved}`);
    if (result.savedStderr) say(`saved: ${result.savedStderr}`);
  }
  printScore(problem, conclusion);
  const accepted = results.filter(({ game }) => game.verdict === "AC").length;
  const unchecked = results.filter(({ game }) => game.verdict === "NC").length;
  const uncheckedLimits = uncheckedIn(results.map(({ game }) => game));
  const parts = [
    unchecked < total && `${accepted} of ${count(total - unchecked, noun)} accepted`,
    unchecked > 0 && `${count(unchecked, noun)} not checked`,
    results.length < total && `${total - results.length} not run (--keep-going runs them)`,
    uncheckedLimits && kleur.yellow(describeUnchecked(uncheckedLimits)),
  ];
  printLine(`${paint(verdict)}: ${parts.filter(Boolean).join("; ")}`);
}
