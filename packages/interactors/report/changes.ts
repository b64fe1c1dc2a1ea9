// The games in which one solution did better or worse than another, for the terminal and the page alike.
import { type Change, changesOf, MAX_PAIRED_SOLUTIONS, type Summary } from "../batch/mod.ts";
import { count } from "../files/mod.ts";
import type { ChangeList } from "./batch_controls.ts";
import { RELATIVE, showExactly, termsOf } from "./figures.ts";
import { gameTitle } from "./sentences.ts";
import type { Table } from "./tables.ts";

/** Subtraction leaves noise in the last digits of a fraction. */
const DIFFERENCE_DIGITS = 10;

function differenceOf({ results: [result, other] }: Change): string {
  if (result === null || other === null) return "-";
  const difference = result - other;
  const rounded = Number.isInteger(difference) ? difference : Number(difference.toPrecision(DIFFERENCE_DIGITS));
  return `${rounded > 0 ? "+" : ""}${showExactly(rounded)}`;
}

function tableOf(summary: Summary, names: readonly string[], changes: readonly Change[]): Table {
  const hasResults = changes.some(({ results }) => !results.includes(null));
  const heading = [
    termsOf(summary).game,
    ...names,
    hasResults && "difference",
    summary.relative && "relative",
    "change",
  ];
  const rows = changes.map((change) => [
    summary.tests ? (change.caseName ?? change.case) : gameTitle(summary, change),
    ...change.results.map((result, side) => (result === null ? change.verdicts[side] : showExactly(result))),
    hasResults && differenceOf(change),
    summary.relative && RELATIVE.signed(change.relative ?? 0),
    change.isBetter ? "better" : "worse",
  ]);
  return [heading, ...rows].map((row) => row.filter((cell) => typeof cell === "string"));
}

/** The changes of `slot` against `other`. Undefined if the run had too many solutions to track their pairs. */
export function changeList(summary: Summary, slot: number, other: number): ChangeList | undefined {
  const changes = changesOf(summary.changes, slot, other);
  if (!changes) return undefined;
  const { better, worse, same, largest } = changes;
  const { game } = termsOf(summary);
  const names = [slot, other].map((one) => summary.overall.results[one].solution);
  const leftOut = better + worse - largest.length;
  const note =
    leftOut > 0
      ? `Only the ${largest.length} largest changes are listed, and ${leftOut} are left out; --csv has every ${game}.`
      : `Every changed ${game}, largest change first.`;
  return {
    counts: `${names[0]} against ${names[1]}: better in ${count(better, game)}, worse in ${worse}, the same in ${same}.`,
    note: largest.length > 0 ? note : "",
    table: tableOf(summary, names, largest),
  };
}

/** The sentence that replaces the lists when there are too many solutions. */
export function whyNoChanges(summary: Summary): string {
  const { game } = termsOf(summary);
  return `Changed ${game}s are listed only among up to ${MAX_PAIRED_SOLUTIONS} solutions; --csv has every ${game}.`;
}
