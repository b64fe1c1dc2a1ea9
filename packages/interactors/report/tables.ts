// A batch's summary as rows of text, for the terminal and the page alike.
import {
  compare,
  type Group,
  meanObjective,
  objectiveSign,
  passedGames,
  type Reading,
  type SolutionStats,
  type Summary,
} from "../batch/mod.ts";
import { VERDICTS } from "../problem/mod.ts";
import {
  differenceUnit,
  groupsOf,
  groupTitle,
  RELATIVE,
  rankedDifference,
  showRange,
  termsOf,
  unitOf,
} from "./figures.ts";
import { failureLine } from "./sentences.ts";

/** The first row is the heading. */
export type Table = string[][];

type Column<Row> = readonly [heading: string, cell: (row: Row) => string];

type Row = SolutionStats & { readonly group: Group };

const TIES_IN_WORDS: Readonly<Partial<Record<Reading, string>>> = {
  noise: "neither: only noise",
  same: "neither: the same",
  mixed: "neither: different rejections",
  unknown: "too few to tell",
};

/** Leaves out the columns whose cells are all empty. */
function tableOf<Row>(rows: readonly Row[], columns: readonly (Column<Row> | undefined)[]): Table {
  const kept = columns.filter((column): column is Column<Row> => rows.some((row) => column?.[1](row)));
  return [kept.map(([heading]) => heading), ...rows.map((row) => kept.map(([, cell]) => cell(row)))];
}

function figure(value: number | null | undefined, show: (value: number) => string = String): string {
  return value === null || value === undefined ? "-" : show(value);
}

function accepted({ verdicts }: SolutionStats): number {
  return verdicts.AC ?? 0;
}

/**
 * A column whose figure covers accepted games only. Failing the hard games would improve such a figure, so it is left
 * out where it beats the figure of a solution with more accepted games.
 */
function acceptedOnlyColumn(
  summary: Summary,
  heading: string,
  of: (result: SolutionStats) => number | null | undefined,
  show?: (value: number) => string,
): Column<Row> {
  const flatters = (row: Row, other: SolutionStats): boolean =>
    accepted(other) > accepted(row) && objectiveSign(summary) * ((of(row) ?? 0) - (of(other) ?? 0)) > 0;
  return [heading, (row) => figure(row.group.results.some((other) => flatters(row, other)) ? null : of(row), show)];
}

function sharedColumns(summary: Summary): Record<"mean" | "relative" | "time", Column<Row> | undefined> {
  const unit = unitOf(summary);
  return {
    mean: unit && acceptedOnlyColumn(summary, `mean ${unit.name}`, (result) => meanObjective(result)?.mean, unit.show),
    relative: ["relative", ({ relative }) => (relative === null ? "" : RELATIVE.show(relative))],
    time: [`ms/${termsOf(summary).game}`, ({ meanTimeMs }) => meanTimeMs?.toFixed(2) ?? "unknown"],
  };
}

/** A failure's cause is cut to `width` characters. */
export function rankingTable(summary: Summary, width?: number): Table {
  const { ranking, overall, games } = summary;
  const { mean, relative, time } = sharedColumns(summary);
  const isShared = (rank: number): boolean => ranking.filter((other) => other.rank === rank).length > 1;
  const rows = ranking.map((standing) => ({ ...standing, ...overall.results[standing.slot], group: overall }));
  return tableOf(rows, [
    ["rank", ({ rank }) => `${isShared(rank) ? "=" : ""}${rank}`],
    ["solution", ({ solution }) => solution],
    ["accepted", (row) => `${accepted(row)}/${games}`],
    ["not checked", ({ verdicts }) => `${verdicts.NC ?? ""}`],
    ...(summary.relative ? [relative, mean] : [mean, relative]),
    time,
    ["first failure", ({ firstFailure }) => (firstFailure ? failureLine(summary, firstFailure, width) : "")],
  ]);
}

/** A row for each opponent and solution, best solution first. */
export function resultsTable(summary: Summary): Table {
  const { ranking, scoring, moveless } = summary;
  const unit = unitOf(summary);
  const { mean, relative, time } = sharedColumns(summary);
  const rows = groupsOf(summary).flatMap((group) => ranking.map(({ slot }) => ({ group, ...group.results[slot] })));
  const verdictsOf = ({ verdicts }: SolutionStats): string =>
    VERDICTS.flatMap((verdict) => (verdicts[verdict] ? [`${verdicts[verdict]} ${verdict}`] : [])).join(", ");
  const ends = scoring
    ? (["best", "worst"] as const).map((end) =>
        acceptedOnlyColumn(summary, end, ({ score }) => score?.[end], unit?.show),
      )
    : (["p95", "worst"] as const).map((end) => acceptedOnlyColumn(summary, end, (result) => result[end]));
  return tableOf(rows, [
    [termsOf(summary).opponent, ({ group }) => groupTitle(summary, group)],
    ["solution", ({ solution }) => solution],
    ["verdicts", verdictsOf],
    mean,
    ...(unit ? ends : []),
    relative,
    ["moves", ({ moves }) => (scoring && !moveless ? figure(moves?.mean, (value) => value.toFixed(1)) : "")],
    ["points", ({ points }) => points?.toFixed(2) ?? ""],
    time,
  ]);
}

/** Compares each of `slots` with `other`. The rows go by opponent, unless there are too many solutions for that. */
export function differencesTable(summary: Summary, slots: readonly number[], other: number): Table {
  const unit = differenceUnit(summary);
  const hasUnchecked = summary.overall.results.some(({ verdicts }) => verdicts.NC);
  const byOpponent = summary.groups[0].comparisons.length > 0;
  const rows = (byOpponent ? groupsOf(summary) : [summary.overall]).flatMap((group) =>
    slots.map((slot) => {
      const pair = compare(group, slot, other);
      const gap = rankedDifference(summary, pair);
      const byAccepted = !summary.relative && pair.accepted !== 0;
      const flatters = byAccepted && pair.accepted * objectiveSign(summary) * (gap?.mean ?? 0) < 0;
      const name = pair.reading === "better" ? pair.solution : pair.against;
      const winner = byAccepted ? `${name}: ${hasUnchecked ? "fewer failures" : "more accepted"}` : name;
      return { group, pair, gap: flatters ? null : gap, better: TIES_IN_WORDS[pair.reading] ?? winner };
    }),
  );
  return tableOf(rows, [
    [termsOf(summary).opponent, ({ group }) => (byOpponent ? groupTitle(summary, group) : "")],
    slots.length > 1 ? ["solution", ({ pair }) => pair.solution] : undefined,
    [
      hasUnchecked ? "no failure" : "accepted",
      ({ group, pair }) => pair.slots.map((slot) => passedGames(group.results[slot])).join(" vs "),
    ],
    unit && [`difference in ${unit.name}`, ({ gap }) => figure(gap?.mean, unit.signed)],
    unit && ["95% interval", ({ gap }) => (gap ? showRange(unit, gap) : "-")],
    ["better", ({ better }) => better],
  ]);
}

/** A number with any unit, a fraction such as "3/5", a shared rank, a placeholder, or an undecided mark such as "75 + ?". */
const FIGURE = /^([-+=]?[\d,./]*(e[-+]\d+)?( ?(ms|MB|KB|B|x))?|unknown|([\d.]+ \+ )?\?)$/;

/** For each column, whether it holds figures and so is aligned to the right. */
export function figureColumns([heading, ...body]: Table): boolean[] {
  return heading.map((_, column) => body.every((row) => FIGURE.test(row[column])));
}
