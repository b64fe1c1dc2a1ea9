// How a batch's figures are written, in the problem's own words.
import { type Comparison, type Group, type Interval, meanObjective, type Summary } from "../batch/mod.ts";

interface Unit {
  readonly name: string;
  /** As in "more moves" and "fewer moves". */
  readonly more: string;
  readonly less: string;
  /** Formats a mean. */
  show(value: number): string;
  /** Formats a difference, with its sign. */
  signed(value: number): string;
}

const SCORE_DIGITS = 5;
const RELATIVE_DIFFERENCE_DIGITS = 3;
/** Scores outside this range are written with an exponent. */
const SMALLEST_PLAIN_SCORE = 1e-5;
const LARGEST_PLAIN_SCORE = 1e15;

/** Writes every digit, with commas between the thousands. */
export function showExactly(value: number): string {
  // The first `toLocaleString` would cost as much as Node's own start.
  return `${value}`.replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ",");
}

/** Keeps the whole part in full, and at least `SCORE_DIGITS` digits in all. */
function showScore(value: number): string {
  const size = Math.abs(value);
  if (size >= LARGEST_PLAIN_SCORE || (size > 0 && size < SMALLEST_PLAIN_SCORE))
    return value.toExponential(SCORE_DIGITS - 1);
  const digits = size === 0 ? 0 : Math.max(0, SCORE_DIGITS - 1 - Math.floor(Math.log10(size)));
  return showExactly(Number(value.toFixed(digits)));
}

function unit(name: string, more: string, less: string, show: Unit["show"], gap: Unit["show"]): Unit {
  return { name, more, less, show, signed: (value) => (value > 0 ? "+" : "") + gap(value) };
}

function fixed(digits: number): Unit["show"] {
  return (value) => value.toFixed(digits);
}

export const RELATIVE = unit("relative score", "higher", "lower", fixed(2), (gap) =>
  showScore(+gap.toPrecision(RELATIVE_DIFFERENCE_DIGITS)),
);

/** Undefined for a problem with neither a score nor moves. */
export function unitOf({ scoring, moveless }: Summary): Unit | undefined {
  if (scoring) return unit(scoring.name, "higher", "lower", showScore, showScore);
  return moveless ? undefined : unit("moves", "more", "fewer", fixed(1), fixed(2));
}

/** The difference that the ranking goes by: that of the relative score, or that of the games which both passed. */
export function rankedDifference(summary: Summary, comparison: Comparison): Interval | null {
  return summary.relative ? comparison.relative : meanObjective(comparison);
}

export function differenceUnit(summary: Summary): Unit | undefined {
  return summary.relative ? RELATIVE : unitOf(summary);
}

/** What this run's users call a game and an opponent. */
export function termsOf({ tests }: Pick<Summary, "tests">): { game: string; opponent: string } {
  return tests ? { game: "test", opponent: "group" } : { game: "game", opponent: "opponent" };
}

/** Empty where the problem does not group its games. */
export function groupTitle({ groups, overall, tests }: Summary, group: Group): string {
  const title = `${group.opponent} ${group.size}`.trim();
  if (title !== "all" || group === overall) return title;
  return groups.length === 1 ? "" : tests ? "(no group)" : title;
}

/** The groups to show, followed by their total if there are several. */
export function groupsOf({ groups, overall }: Summary): Group[] {
  return groups.length > 1 ? [...groups, overall] : groups;
}

export function showRange(unit: Unit, { low, high }: Interval): string {
  return low === null || high === null ? "-" : `${unit.signed(low)} to ${unit.signed(high)}`;
}
