// Prints to the terminal. Names and messages may come from anybody, so control characters are escaped.
import kleur from "kleur";
import { printable } from "../files/mod.ts";
import { describeLimits, type ProblemRules } from "../judge/mod.ts";
import type { Verdict } from "../problem/mod.ts";
import { figureColumns, type Table } from "../report/mod.ts";

/** Makes any text safe to print on one line of a terminal. */
export function escaped(text: string): string {
  return printable(text).replaceAll("\n", "\\n");
}

/** Prints a line as it is. A table has one for each test, and `console.log` takes several times as long. */
export function printLine(line: string): void {
  process.stdout.write(`${line}\n`);
}

/** Prints one escaped line on stdout. */
export function say(line: string = ""): void {
  printLine(escaped(line));
}

export function printLimits(problem: ProblemRules): void {
  say(`${problem.name}: ${describeLimits(problem)}`);
}

export function printJson(value: object): void {
  printLine(JSON.stringify(value, null, 2));
}

export function warn(text: string, kind: "warning" | "note" = "warning"): void {
  console.error(printable(`${kind}: ${text}`));
}

/** Gives a text the colour of a verdict. */
export function paint(verdict: Verdict, text: string = verdict): string {
  return verdict === "AC" ? kleur.green(text) : verdict === "NC" ? kleur.yellow(text) : kleur.red(text);
}

/** Prints aligned columns, with the first row as their headings and with numbers to the right. */
export function printTable(table: Table): void {
  const cells = table.map((row) => row.map(escaped));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const isFigure = figureColumns(cells);
  for (const [index, row] of cells.entries()) {
    const padded = row.map((cell, column) =>
      isFigure[column] ? cell.padStart(widths[column]) : cell.padEnd(widths[column]),
    );
    printLine(index === 0 ? kleur.bold(padded.join("  ").trimEnd()) : padded.join("  ").trimEnd());
  }
}
