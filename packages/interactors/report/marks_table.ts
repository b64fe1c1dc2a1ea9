// A gradebook as a table, for a terminal and for a spreadsheet.
import { stringify } from "csv-stringify/sync";
import type { Gradebook, Row } from "../grade/mod.ts";
import type { Table } from "./tables.ts";

/** What a spreadsheet may take for a number or a date, and then write otherwise. */
const LIKE_A_NUMBER = /^(?![1-9]\d{0,10}$)(?=.*\d)[\d\s.,:/e%()-]+$/i;

export const headingOf = ({ columns }: Gradebook): string[] => ["student", ...columns.map(({ name }) => name), "total"];

/** "100 + ?" while a mark waits. */
export function totalOf({ total, isPending }: Row): string {
  return [total, isPending ? "?" : undefined].filter((part) => part !== undefined).join(" + ");
}

export function remarkOn({ isLate, isAbsent }: Row): string {
  return isAbsent ? "handed in nothing" : isLate ? "late" : "";
}

export function marksTable(book: Gradebook): Table {
  const hasRemarks = book.rows.some(remarkOn);
  const body = book.rows.map((row) => [
    row.student,
    ...row.cells.map(({ mark }) => `${mark}`),
    totalOf(row),
    remarkOn(row),
  ]);
  return [[...headingOf(book), ""], ...body].map((cells) => (hasRemarks ? cells : cells.slice(0, -1)));
}

/** A mark that waits is empty, and so is its total, which a spreadsheet would otherwise pass on as final. */
export function marksCsv(book: Gradebook): string {
  const rows = book.rows.map(({ student, cells, total, isPending }) => [
    LIKE_A_NUMBER.test(student) ? `'${student}` : student,
    ...cells.map(({ mark }) => (mark === "?" ? "" : mark)),
    isPending ? "" : (total ?? ""),
  ]);
  // Without the byte order mark, Excel misreads anything but ASCII. LibreOffice also splits at ";" and tabs.
  return stringify([headingOf(book), ...rows], { bom: true, escape_formulas: true, quoted_match: /[;\t\r]/ });
}
