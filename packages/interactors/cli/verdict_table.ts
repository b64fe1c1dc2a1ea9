// What `judge` prints: a row for each case, then what went wrong.
import kleur from "kleur";
import { count } from "../files/mod.ts";
import { explain, type Grade, type LoadedProblem, megabytes, type NamedGame } from "../judge/mod.ts";
import type { Verdict } from "../problem/mod.ts";
import { escaped, paint, printTable, say } from "./print.ts";

/** An element of `cases` in the JSON. */
export interface CaseReport {
  readonly name: string;
  readonly case: string;
  readonly verdict: Verdict;
  readonly message: string;
  readonly moves: number;
  readonly score?: number;
  readonly timeMs: number | null;
  readonly memoryKb: number | null;
  readonly memoryAboveBaselineKb: number | null;
  readonly referenceMoves?: number;
  readonly points?: number;
  readonly saved?: string;
  readonly savedStderr?: string;
  readonly animal?: string;
  readonly lastExchanges?: readonly string[];
  readonly stderr?: string;
  readonly rerun?: string;
}

const figure = (score: number | undefined): string => (score === undefined ? "-" : `${Number(score.toPrecision(12))}`);
const memory = (kilobytes: number | null): string => (kilobytes === null ? "unknown" : megabytes(kilobytes));

/** Without a report, it prints the heading. */
export function rowPrinter(
  { kind, points, scoring }: LoadedProblem,
  names: readonly string[],
): (report?: CaseReport) => void {
  const nameWidth = names.reduce((most, name) => Math.max(most, escaped(name).length), 4);
  const columns: [heading: string, shown: unknown, cell: (row: CaseReport) => unknown][] = [
    [points ? "S (moves)" : "moves", kind !== "input-output", (row) => row.moves],
    ["J (ours)", points, (row) => row.referenceMoves],
    ["points", points, (row) => row.points],
    [escaped(scoring?.name ?? ""), scoring, (row) => figure(row.score)],
    ["CPU time", true, (row) => (row.timeMs === null ? "unknown" : `${row.timeMs.toFixed(1)} ms`)],
    ["memory", true, (row) => memory(row.memoryKb)],
    ["above empty", true, (row) => memory(row.memoryAboveBaselineKb)],
  ];
  return (row) => {
    const cells = columns
      .filter(([, shown]) => shown)
      .map(([heading, , cell]) => ` ${`${row ? cell(row) : heading}`.padStart(Math.max(11, heading.length))}`);
    const line = `${escaped(row?.name ?? "case").padEnd(nameWidth)}  ${row ? paint(row.verdict, row.verdict.padEnd(7)) : "verdict"}${cells.join("")}`;
    console.log(row ? line : kleur.bold(line));
  };
}

interface Judged {
  readonly reports: readonly CaseReport[];
  readonly played: readonly NamedGame[];
  /** How many cases there were to play. */
  readonly total: number;
  readonly groups: readonly Grade[] | undefined;
}

function printScore({ points, scoring }: LoadedProblem, { reports, groups }: Judged): void {
  const outOf = ({ score, most }: Grade): string =>
    `${figure(score)}${most === undefined ? "" : ` of ${figure(most)}`}`;
  const scores = reports.flatMap(({ score }) => score ?? []);
  if (points) {
    const sum = reports.reduce((total, row) => total + (row.points ?? 0), 0);
    say(`${count(sum, "point")}. J is our solver's moves on the same case: a local reference, not the jury's.`);
  }
  if (groups && groups.length > 2)
    printTable([
      ["group", "verdict", "score"],
      ...groups.slice(0, -1).map((group) => [group.name, group.verdict, outOf(group)]),
    ]);
  if (groups) say(`${scoring?.name}: ${outOf(groups[groups.length - 1])}`);
  else if (scoring && scores.length > 0) {
    const sum = scores.reduce((total, score) => total + score);
    say(`${scoring.name}: ${figure(sum)} over ${count(scores.length, "accepted case")}; ${scoring.better} is better`);
  }
}

export function printConclusion(problem: LoadedProblem, judged: Judged): void {
  const { reports, played, total } = judged;
  const rejected = reports.filter(({ verdict }) => verdict !== "AC");
  // One explanation for each kind of verdict: more would bury the first.
  for (const [index, { name, verdict, saved, rerun }] of reports.entries()) {
    if (rejected.find((other) => other.verdict === verdict) !== reports[index]) continue;
    const [first, ...details] = explain(problem, played[index].game);
    console.log(`\n${paint(verdict, `${escaped(name)}: ${first}`)}`);
    for (const line of [...details, ...(saved ? [`saved: ${saved}`] : []), `rerun: ${rerun}`]) say(`  ${line}`);
  }
  say();
  for (const { saved, savedStderr, verdict } of reports) {
    for (const path of [verdict === "AC" && saved, savedStderr]) if (path) say(`saved: ${path}`);
  }
  printScore(problem, judged);
  const stopped = reports.length < total && rejected[0].verdict !== "CE";
  const left = stopped ? `; ${total - reports.length} not run (--keep-going runs them)` : "";
  const accepted = `${reports.length - rejected.length} of ${count(total, "case")} accepted`;
  console.log(`${paint(rejected[0]?.verdict ?? "AC")}: ${accepted}${left}`);
}
