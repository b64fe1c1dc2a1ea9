// Reads a list of the class: Moodle's grading worksheet, Canvas's gradebook export, or plain names.
import { isUtf8 } from "node:buffer";
import { parse } from "csv-parse/sync";
import { decodeText, InputError, isUtf16, quoted, readStart } from "../files/mod.ts";
import { decoderOf } from "../import/mod.ts";

const MAX_MB = 32;
const DELIMITERS = [",", ";", "\t"];
/** How .xlsx and .ods files begin, and .xls files, in hexadecimal. */
const WORKBOOK_STARTS = ["504b0304", "d0cf11e0"];

/** "Participant 123", in the teacher's language. */
const MOODLE_IDENTIFIER = /^\D*\p{L}\D*(\d+)$/u;
/** Its identifier, status, grade, maximum, lock and date of grading are always there. */
const MOODLE_LEAST_COLUMNS = 6;
const NAME_HEADING =
  /^((full|first|last|given|family|student)[ _]?name|surname|names?|students?|ф\.? ?и\.? ?о\.?|фамилия|имя|отчество|ученик|студент)$/i;

export interface RosterLine {
  /** Its index among the table's rows. */
  readonly row: number;
  readonly name: string;
  readonly id?: string;
}

export interface Roster {
  readonly path: string;
  readonly system?: "moodle" | "canvas";
  /** From the heading on, if it has one. */
  readonly table: readonly (readonly string[])[];
  readonly delimiter: string;
  readonly hasByteOrderMark: boolean;
  readonly students: readonly RosterLine[];
}

async function textOf(
  path: string,
  codePage: string | undefined,
): Promise<{ text: string; hasByteOrderMark: boolean }> {
  const bytes = readStart(path, (MAX_MB << 20) + 1);
  if (bytes.length > MAX_MB << 20) throw new InputError(`${quoted(path)} is larger than ${MAX_MB} MB`);
  if (WORKBOOK_STARTS.includes(bytes.toString("hex", 0, 4)))
    throw new InputError(`${quoted(path)} is a workbook: save it as CSV`);
  const hasByteOrderMark = bytes.toString("utf8", 0, 3) === "\ufeff";
  if (isUtf16(bytes) || isUtf8(bytes)) return { text: decodeText(bytes), hasByteOrderMark };
  if (codePage !== undefined) return { text: (await decoderOf(codePage))(bytes), hasByteOrderMark };
  throw new InputError(
    `${quoted(path)} is not UTF-8: save it as "CSV UTF-8", or name its code page, as in --roster-encoding windows-1252`,
  );
}

/** The delimiter is the one that gives most rows the most cells. */
function tableOf(path: string, text: string): { table: string[][]; delimiter: string } {
  const options = {
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_empty_values: true,
    record_delimiter: ["\r\n", "\n", "\r"],
  };
  const tries = DELIMITERS.map((delimiter) => {
    try {
      const table: string[][] = parse(text.replace(/^sep=.\r?\n/, ""), { ...options, delimiter });
      return {
        table,
        delimiter,
        width: table.map((row) => row.length).sort((one, other) => one - other)[table.length >> 1] ?? 0,
      };
    } catch (error) {
      return { table: [], delimiter, width: -1, fault: (error as Error).message };
    }
  });
  const best = tries.reduce((one, other) => (other.width > one.width ? other : one));
  if (best.table.length === 0)
    throw new InputError(`cannot read the roster ${quoted(path)}: ${best.fault ?? "it is empty"}`);
  return best;
}

const cellOf = (row: readonly string[], column: number): string =>
  (row[column] ?? "").normalize().replace(/\s+/g, " ").trim();

/** The column of the id, if this row is the heading of Canvas's gradebook. */
function canvasIdColumn(row: readonly string[]): number | undefined {
  const start = row.map((_, column) => cellOf(row, column));
  if (!start.includes("Section")) return undefined;
  if (start[0].includes("Student") && start[1] === "ID") return 1;
  return start[0] === "LastName" && start[1] === "FirstName" && start[2] === "ID" ? 2 : undefined;
}

function canvasStudents(table: Roster["table"]): RosterLine[] {
  const idColumn = canvasIdColumn(table[0]) as number;
  return table.flatMap((cells, row) => {
    const name = cells
      .slice(0, idColumn)
      .map((_, column) => cellOf(cells, column))
      .join(", ");
    return /^\d+$/.test(cellOf(cells, idColumn)) ? [{ row, name, id: cellOf(cells, idColumn) }] : [];
  });
}

/** The id on a line of Moodle's worksheet. The identifier comes first, unless an English heading says otherwise. */
function moodleIdOf(heading: readonly string[], cells: readonly string[]): string | undefined {
  return MOODLE_IDENTIFIER.exec(cellOf(cells, Math.max(0, heading.indexOf("Identifier"))))?.[1];
}

/** The heading is in the teacher's language, so the worksheet is known by the identifiers below it. */
function isMoodleHeading(table: Roster["table"], row: number): boolean {
  const [heading, ...lines] = table.slice(row);
  const isWide = heading.filter((cell) => cell.trim() !== "").length >= MOODLE_LEAST_COLUMNS;
  const identified = lines.filter((cells) => moodleIdOf(heading, cells) !== undefined);
  const isHeading = heading.includes("Identifier") || (isWide && moodleIdOf(heading, heading) === undefined);
  return isHeading && 2 * identified.length > lines.length;
}

function moodleStudents([heading, ...lines]: Roster["table"]): RosterLine[] {
  // Blind marking leaves the names out, so the second column is the status. Statuses repeat more than names do.
  const isBlind = heading[1] === "Status" || 2 * new Set(lines.map((cells) => cellOf(cells, 1))).size <= lines.length;
  const nameColumn = heading.includes("Full name") ? heading.indexOf("Full name") : isBlind ? 0 : 1;
  return lines.flatMap((cells, index) => {
    const id = moodleIdOf(heading, cells);
    return id === undefined ? [] : [{ row: index + 1, name: cellOf(cells, nameColumn), id }];
  });
}

/** Without a heading, a name is all of a row's text but its number and its e-mail address. */
function plainStudents(table: Roster["table"]): RosterLine[] {
  const named = table[0].flatMap((_, column) => (NAME_HEADING.test(cellOf(table[0], column)) ? [column] : []));
  return table.flatMap((cells, row) => {
    const all = cells.map((_, column) => cellOf(cells, column)).filter(Boolean);
    const words = all.filter((cell) => /\p{L}/u.test(cell) && !cell.includes("@"));
    const parts =
      named.length > 0 ? named.map((column) => cellOf(cells, column)) : words.length > 0 ? words : all.slice(-1);
    const name = parts.filter(Boolean).join(" ");
    return name === "" || (named.length > 0 && row === 0) ? [] : [{ row, name }];
  });
}

/** A title that somebody typed above the heading is passed over. */
export async function readRoster(path: string, codePage?: string): Promise<Roster> {
  const { text, hasByteOrderMark } = await textOf(path, codePage);
  const { table: whole, delimiter } = tableOf(path, text);
  const kinds = [
    { system: "canvas", heading: whole.findIndex((row) => canvasIdColumn(row) !== undefined), read: canvasStudents },
    {
      system: "moodle",
      heading: whole.slice(0, 10).findIndex((_, row) => isMoodleHeading(whole, row)),
      read: moodleStudents,
    },
    {
      heading: Math.max(
        0,
        whole.findIndex((row) => row.some((cell) => NAME_HEADING.test(cell.trim()))),
      ),
      read: plainStudents,
    },
  ] as const;
  const kind = kinds.find(({ heading }) => heading >= 0) as (typeof kinds)[number];
  const table = whole.slice(kind.heading);
  const students = kind.read(table);
  if (students.length === 0) throw new InputError(`the roster ${quoted(path)} names no student`);
  return { path, system: "system" in kind ? kind.system : undefined, table, delimiter, hasByteOrderMark, students };
}
