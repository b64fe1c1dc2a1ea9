// What `judge` prints: a row for each case, then what went wrong.
import kleur from "kleur";
import { count, decodeText, printable, readStart } from "../files/mod.ts";
import { type CaseResult, explain, type Grade, type LoadedProblem, megabytes, type Solution } from "../judge/mod.ts";
import type { Verdict } from "../problem/mod.ts";
import { describeUnchecked, uncheckedIn } from "../sandbox/mod.ts";
import { escaped, paint, printTable, say } from "./print.ts";

/** A game, with what was made of it for the user. */
export interface CaseReport extends CaseResult {
  readonly points?: number;
  readonly aboveBaselineKb: number | null;
  readonly saved?: string;
  readonly savedStderr?: string;
  readonly rerun?: string;
  readonly hints: readonly string[];
}

/** Of at most this many cases, each is taken for a sample. */
const SAMPLES = 10;
/** More wrong answers than this would bury the first. */
const WRONG_SHOWN = 3;
const LOG_LINES = 40;

const figure = (score: number | undefined): string => (score === undefined ? "-" : `${Number(score.toPrecision(12))}`);
const memory = (kilobytes: number | null): string => (kilobytes === null ? "unknown" : megabytes(kilobytes));
const colour = (text: string, side: string): string => (side === "got" ? kleur.red(text) : kleur.green(text));

export const isRejected = ({ game }: CaseResult): boolean => game.verdict !== "AC" && game.verdict !== "NC";

const isWrong = ({ verdict }: CaseResult["game"]): boolean => verdict === "WA" || verdict === "PE";

export function baselineKbOf(solution: Solution): number | null {
  return solution.kind === "process" ? solution.program.baselineKb : null;
}

/** The start of what a compiler said: later errors follow from the first. */
export function compilerLog(log: string): string {
  const lines = log.trimEnd().replaceAll("\t", "    ").split(/\r?\n/);
  const more = lines.length > LOG_LINES ? [`... and ${count(lines.length - LOG_LINES, "more line")}`] : [];
  return printable(
    [...lines.slice(0, LOG_LINES).map((line) => line.replace(/(?<=^.{400}).+/, "...")), ...more].join("\n"),
  );
}

export function printCompileError(log: string, show: (line: string) => void): void {
  show(`${compilerLog(log)}\n${paint("CE")}: does not compile`);
}

/** Without a game, it prints the heading. */
export function rowPrinter(problem: LoadedProblem, names: readonly string[]): (played?: CaseReport) => void {
  const { kind, points, scoring, sparesRuntime, noun } = problem;
  const nameWidth = names.reduce((most, name) => Math.max(most, escaped(name).length), 4);
  const columns: [heading: string, shown: unknown, cell: (told: CaseReport) => unknown][] = [
    [points ? "S (moves)" : "moves", kind !== "input-output", ({ game }) => game.moves],
    ["J (ours)", points, ({ referenceMoves }) => referenceMoves],
    ["points", points, (told) => told.points],
    [escaped(scoring?.name ?? ""), scoring, ({ game }) => figure(game.score)],
    ["CPU time", true, ({ game }) => (game.timeMs === null ? "unknown" : `${game.timeMs.toFixed(1)} ms`)],
    ["memory", true, ({ game }) => memory(game.memoryKb)],
    ["above empty", sparesRuntime, (told) => memory(told.aboveBaselineKb)],
  ];
  return (played) => {
    const cells = columns
      .filter(([, shown]) => shown)
      .map(([heading, , cell]) => ` ${`${played ? cell(played) : heading}`.padStart(Math.max(11, heading.length))}`);
    const name = escaped(played?.caseRun.name ?? noun).padEnd(nameWidth);
    const line = `${name}  ${played ? paint(played.game.verdict, played.game.verdict.padEnd(7)) : "verdict"}${cells.join("")}`;
    console.log(played ? line : kleur.bold(line));
  };
}

interface Judged {
  readonly games: readonly CaseReport[];
  /** How many cases there were to play. */
  readonly total: number;
  readonly verdict: Verdict;
  /** Of a scored package, the whole last. */
  readonly grades: readonly Grade[] | undefined;
}

function printScore(problem: LoadedProblem, { games, grades }: Judged): void {
  const { points, scoring, noun } = problem;
  const outOf = ({ score, most }: Grade): string =>
    `${figure(score)}${most === undefined ? "" : ` of ${figure(most)}`}`;
  const scores = games.flatMap(({ game }) => (game.verdict === "AC" ? (game.score ?? []) : []));
  if (points) {
    const sum = games.reduce((total, told) => total + (told.points ?? 0), 0);
    say(`${count(sum, "point")}. J is our solver's moves on the same case: a local reference, not the jury's.`);
  }
  if (grades && grades.length > 2)
    printTable([
      ["group", "verdict", "score"],
      ...grades.slice(0, -1).map((group) => [group.name, group.verdict, outOf(group)]),
    ]);
  if (grades) say(`${scoring?.name}: ${outOf(grades[grades.length - 1])}`);
  else if (scoring && scores.length > 0) {
    const sum = scores.reduce((total, score) => total + score);
    say(
      `${scoring.name}: ${figure(sum)} over ${count(scores.length, `accepted ${noun}`)}; ${scoring.better} is better`,
    );
  }
}

function printBlock(heading: string, lines: readonly string[]): void {
  console.log(`\n${heading}`);
  for (const line of lines) console.log(`  ${line}`);
}

const plainLines = (text: string): string[] => text.trimEnd().replaceAll("\t", "    ").split(/\r?\n/).map(escaped);

/** A checker's reason is easier to follow beside the answer that it was given. */
function answerLines(problem: LoadedProblem, { caseRun, game }: CaseReport): string[] {
  const [, answer] = problem.filesOf?.(caseRun.gameCase) ?? [];
  if (!answer || game.difference || problem.kind !== "input-output" || !isWrong(game)) return [];
  const bytes = readStart(answer, 1000);
  const lines = plainLines(decodeText(bytes));
  const more = bytes.length === 1000 || lines.length > 20 ? ["..."] : [];
  return ["answer:", ...[...lines.slice(0, 20), ...more].map((line) => `  ${line}`)];
}

function printDetails(problem: LoadedProblem, told: CaseReport, isFirst: boolean): void {
  const { caseRun, game, saved, rerun, hints } = told;
  const [first, ...details] = explain(problem, game, colour);
  const isCut = game.verdict === "NC" && game.dialogue.at(-1)?.[0] === "…";
  const advice = [...hints, ...(isCut ? ["--save-outputs FOLDER keeps the whole output"] : [])];
  const notes = [...advice.map((hint) => `hint: ${hint}`), saved && `saved: ${saved}`, rerun && `rerun: ${rerun}`];
  printBlock(paint(game.verdict, `${escaped(caseRun.name)}: ${first}`), [
    ...details,
    ...answerLines(problem, told),
    ...notes.flatMap((note) => (isFirst && note ? [escaped(note)] : [])),
  ]);
}

/** The first of each verdict is explained, and so are samples. Rejections come last, where the eye is. */
function printGames(problem: LoadedProblem, { games, total }: Judged, showsStderr: boolean): void {
  const seen = new Map<Verdict, number>();
  const hasRejections = games.some(isRejected);
  for (const told of games.toSorted((one, other) => Number(isRejected(one)) - Number(isRejected(other)))) {
    const { caseRun, game } = told;
    const isSample = /sample|example/i.test(caseRun.name) || total <= SAMPLES;
    const earlier = seen.get(game.verdict) ?? 0;
    seen.set(game.verdict, earlier + 1);
    const isPlain = problem.kind === "input-output";
    const isGenerated = /^seed-\d+$/.test(caseRun.name);
    const isWorthMore = isPlain && (game.verdict === "NC" ? !isGenerated : isWrong(game) && earlier < WRONG_SHOWN);
    // A rejection will give them.
    const hints = game.verdict === "NC" && hasRejections ? [] : told.hints;
    if (game.verdict !== "AC") {
      if (earlier === 0 || (isSample && isWorthMore)) printDetails(problem, { ...told, hints }, earlier === 0);
    } else if (isSample && showsStderr && game.stderr.trim() !== "") {
      const lines = plainLines(game.stderr);
      printBlock(`${escaped(caseRun.name)}: ${lines.length > 16 ? "end of stderr" : "stderr"}`, lines.slice(-16));
    }
  }
}

export function printConclusion(problem: LoadedProblem, judged: Judged, showsStderr: boolean): void {
  const { games, total, verdict } = judged;
  const { noun } = problem;
  printGames(problem, judged, showsStderr);
  say();
  for (const told of games)
    for (const path of [!isRejected(told) && told.saved, told.savedStderr]) if (path) say(`saved: ${path}`);
  printScore(problem, judged);
  const [accepted, unchecked] = ["AC", "NC"].map(
    (wanted) => games.filter(({ game }) => game.verdict === wanted).length,
  );
  const uncheckedLimits = uncheckedIn(games.map(({ game }) => game));
  const parts = [
    unchecked < total && `${accepted} of ${count(total - unchecked, noun)} accepted`,
    unchecked > 0 && `${count(unchecked, noun)} not checked`,
    games.length < total && `${total - games.length} not run (--keep-going runs them)`,
    uncheckedLimits && kleur.yellow(describeUnchecked(uncheckedLimits)),
  ];
  console.log(`${paint(verdict)}: ${parts.filter(Boolean).join("; ")}`);
}
