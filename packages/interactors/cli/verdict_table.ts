// What `judge` prints: a row for each case, then what went wrong.
import kleur from "kleur";
import { count } from "../files/mod.ts";
import { explain, type Grade, hintsFor, type LoadedProblem, megabytes, type Played } from "../judge/mod.ts";
import { pointsOf, type Verdict } from "../problem/mod.ts";
import { escaped, paint, printTable, say } from "./print.ts";

/** A game, with what was made of it for the user. */
export interface Told extends Played {
  readonly saved?: string;
  readonly savedStderr?: string;
  readonly rerun?: string;
}

/** In a folder of at most this many tests, each is taken for a sample. */
const SAMPLES = 10;

const figure = (score: number | undefined): string => (score === undefined ? "-" : `${Number(score.toPrecision(12))}`);
const memory = (kilobytes: number | null): string => (kilobytes === null ? "unknown" : megabytes(kilobytes));
const colour = (text: string, side: string): string => (side === "got" ? kleur.red(text) : kleur.green(text));

export const isRejected = ({ game }: Played): boolean => game.verdict !== "AC" && game.verdict !== "NC";

export function baselineKbOf({ solution }: Pick<Played["turn"], "solution">): number | null {
  return solution.kind === "process" ? solution.program.baselineKb : null;
}

export function aboveBaselineKb({ turn, game }: Played): number | null {
  return game.memoryKb && Math.max(0, game.memoryKb - (baselineKbOf(turn) ?? 0));
}

/** Without a game, it prints the heading. */
export function rowPrinter(problem: LoadedProblem, names: readonly string[]): (played?: Played) => void {
  const { kind, points, scoring, sparesRuntime, noun } = problem;
  const nameWidth = names.reduce((most, name) => Math.max(most, escaped(name).length), 4);
  const columns: [heading: string, shown: unknown, cell: (played: Played) => unknown][] = [
    [points ? "S (moves)" : "moves", kind !== "input-output", ({ game }) => game.moves],
    ["J (ours)", points, ({ referenceMoves }) => referenceMoves],
    ["points", points, ({ game, referenceMoves = 0 }) => pointsOf(problem, game, referenceMoves)],
    [escaped(scoring?.name ?? ""), scoring, ({ game }) => figure(game.score)],
    ["CPU time", true, ({ game }) => (game.timeMs === null ? "unknown" : `${game.timeMs.toFixed(1)} ms`)],
    ["memory", true, ({ game }) => memory(game.memoryKb)],
    ["above empty", sparesRuntime, (played) => memory(aboveBaselineKb(played))],
  ];
  return (played) => {
    const cells = columns
      .filter(([, shown]) => shown)
      .map(([heading, , cell]) => ` ${`${played ? cell(played) : heading}`.padStart(Math.max(11, heading.length))}`);
    const name = escaped(played?.turn.name ?? (noun === "test" ? noun : "case")).padEnd(nameWidth);
    const line = `${name}  ${played ? paint(played.game.verdict, played.game.verdict.padEnd(7)) : "verdict"}${cells.join("")}`;
    console.log(played ? line : kleur.bold(line));
  };
}

interface Judged {
  readonly games: readonly Told[];
  /** How many cases there were to play. */
  readonly total: number;
  readonly verdict: Verdict;
  /** Of a scored package, the whole last. */
  readonly grades: readonly Grade[] | undefined;
}

function printScore(problem: LoadedProblem, { games, grades }: Judged, noun: string): void {
  const { points, scoring } = problem;
  const outOf = ({ score, most }: Grade): string =>
    `${figure(score)}${most === undefined ? "" : ` of ${figure(most)}`}`;
  const scores = games.flatMap(({ game }) => (game.verdict === "AC" ? (game.score ?? []) : []));
  if (points) {
    const sum = games.reduce(
      (total, { game, referenceMoves = 0 }) => total + (pointsOf(problem, game, referenceMoves) ?? 0),
      0,
    );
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

function printDetails(problem: LoadedProblem, told: Told, isSample: boolean, isFirst: boolean): void {
  const { turn, game, saved, rerun } = told;
  if (game.verdict === "AC" && isSample && game.stderr.trim() !== "") {
    say();
    for (const line of [
      `${turn.name}: stderr`,
      ...game.stderr
        .trimEnd()
        .split(/\r?\n/)
        .slice(-16)
        .map((text) => `  ${text}`),
    ])
      say(line);
  }
  // One explanation for each kind of verdict: more would bury the first.
  if (game.verdict === "AC" || !(isFirst || (game.verdict === "NC" && isSample))) return;
  const [first, ...details] = explain(problem, game, colour);
  const hints = hintsFor(turn.solution, game, problem.usesFiles).map((hint) => `hint: ${hint}`);
  console.log(`\n${paint(game.verdict, `${escaped(turn.name)}: ${first}`)}`);
  for (const line of details) console.log(`  ${line}`);
  for (const line of [...hints, saved && `saved: ${saved}`, rerun && `rerun: ${rerun}`]) if (line) say(`  ${line}`);
}

export function printConclusion(problem: LoadedProblem, judged: Judged, showsStderr: boolean): void {
  const { games, total, verdict } = judged;
  const noun = problem.noun === "test" ? "test" : "case";
  const seen = new Set<Verdict>();
  for (const told of games) {
    const isSample = /sample|example/i.test(told.turn.name) || (noun === "test" && total <= SAMPLES);
    printDetails(problem, told, isSample && (showsStderr || told.game.verdict !== "AC"), !seen.has(told.game.verdict));
    seen.add(told.game.verdict);
  }
  say();
  for (const told of games)
    for (const path of [!isRejected(told) && told.saved, told.savedStderr]) if (path) say(`saved: ${path}`);
  printScore(problem, judged, noun);
  const [accepted, unchecked] = ["AC", "NC"].map(
    (wanted) => games.filter(({ game }) => game.verdict === wanted).length,
  );
  const parts = [
    unchecked < total && `${accepted} of ${count(total - unchecked, noun)} accepted`,
    unchecked > 0 && `${count(unchecked, noun)} not checked`,
    games.length < total && verdict !== "CE" && `${total - games.length} not run (--keep-going runs them)`,
  ];
  console.log(`${paint(verdict)}: ${parts.filter(Boolean).join("; ")}`);
}
