// Fills the marks into Moodle's or Canvas's own file, so that the system takes it back.
import { stringify } from "csv-stringify/sync";
import { InputError, quoted, unknownName } from "../files/mod.ts";
import type { Roster } from "./roster.ts";
import { FULL_MARK, type Gradebook } from "./types.ts";

/** "Homework 1 (1234)". The totals that Canvas computes have no id. */
const CANVAS_ASSIGNMENT = /^(.*) \(\d+\)$/s;
/** Canvas's mark for an excused student, which only the teacher should take back. */
const EXCUSED = /^\s*EX\s*$/i;

/** Where the marks go, and what the whole homework is worth there. */
export interface MarksColumn {
  readonly index: number;
  readonly heading: string;
  readonly maximum: number;
}

/** NaN unless the text is a number, with a decimal point or a decimal comma. */
export function numberIn(text: string = ""): number {
  const [, whole, fraction = ""] = /^(\d+|\d{1,3}(?:[ ,.\u00a0]\d{3})+(?=[.,]))(?:[.,](\d+))?$/.exec(text.trim()) ?? [];
  return whole === undefined ? Number.NaN : Number(`${whole.replace(/\D/g, "")}.${fraction}`);
}

/** In any language the maximum is the same number on every line, and the grade stands just before it. */
function moodleColumns({ table, students }: Roster): number[] {
  const [heading, lines] = [table[0], students.map(({ row }) => table[row])];
  const isMaximum = (column: number): boolean =>
    lines.every((cells) => numberIn(cells[column]) > 0 && numberIn(cells[column]) === numberIn(lines[0][column]));
  const isGrade = (column: number): boolean =>
    lines.every((cells) => !cells[column]?.trim() || numberIn(cells[column]) >= 0);
  const found = heading.findLastIndex((_, column) => column > 0 && isGrade(column) && isMaximum(column + 1));
  return heading.includes("Grade") ? [heading.indexOf("Grade")] : found < 0 ? [] : [found];
}

function canvasColumns({ table: [heading] }: Roster): number[] {
  return heading.flatMap((title, column) => (CANVAS_ASSIGNMENT.test(title.trim()) ? [column] : []));
}

/** `column` and `outOf` are the teacher's, for a file that does not tell them. */
export function marksColumnOf(roster: Roster, column?: string, outOf?: string): MarksColumn {
  const { path, system, table, students } = roster;
  const headings = table[0].map((title) => title.normalize().trim());
  const usual = system === "moodle" ? moodleColumns(roster) : canvasColumns(roster);
  const isNamed = (index: number): boolean =>
    [headings[index], CANVAS_ASSIGNMENT.exec(headings[index])?.[1]].some(
      (title) => title?.toLowerCase() === column?.toLowerCase(),
    );
  const found = column === undefined ? usual : [...headings.keys()].filter(isNamed);
  if (found.length === 0 && column !== undefined) throw unknownName(`column of ${quoted(path)}`, column, headings);
  if (found.length !== 1) {
    const choices = (found.length > 0 ? found.map((index) => headings[index]) : headings).map(quoted).join(", ");
    throw new InputError(`--column must say where in ${quoted(path)} the marks go: ${choices}`);
  }
  const [index] = found;
  const pointsPossible = table.find(([first]) => first.includes("Points Possible"));
  const maximumColumn = headings.includes("Maximum Grade") ? headings.indexOf("Maximum Grade") : index + 1;
  const stated = system === "moodle" ? table[students[0].row][maximumColumn] : pointsPossible?.[index];
  if (system === "moodle" && stated?.includes("\n"))
    throw new InputError(`${quoted(path)} is marked on a scale, and Pursuit gives points`);
  const maximum = numberIn(outOf ?? stated);
  if (maximum > 0) return { index, heading: headings[index], maximum };
  if (outOf !== undefined) throw new InputError(`--out-of must be a number above 0, got ${quoted(outOf)}`);
  throw new InputError(`${quoted(path)} states no maximum for ${quoted(headings[index])}: give one with --out-of`);
}

/** Every other cell stays as it was, and so does the mark of a student who has none here yet. */
export function filledRoster({ rows, columns }: Gradebook, roster: Roster, { index, maximum }: MarksColumn): string {
  const width = roster.table[0].length;
  const table = roster.table.map((cells) =>
    Array.from({ length: Math.max(width, cells.length) }, (_, column) => cells[column] ?? ""),
  );
  for (const { total, isPending, rosterLines } of rows) {
    if (total === undefined || isPending) continue;
    // Moodle skips a mark above the maximum, which rounding could give.
    const mark = Math.min(maximum, Math.round((100 * maximum * total) / (FULL_MARK * columns.length)) / 100);
    for (const line of rosterLines) if (!EXCUSED.test(table[line][index])) table[line][index] = `${mark}`;
  }
  // Both read a decimal point in every language. Moodle expects commas, and Canvas also takes semicolons.
  const delimiter = roster.system === "canvas" && roster.delimiter === ";" ? ";" : ",";
  return stringify(table, { delimiter, bom: roster.hasByteOrderMark, quoted_match: /[\r\n]/ });
}
