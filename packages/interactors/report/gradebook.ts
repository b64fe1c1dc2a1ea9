// A gradebook as a table, as the teacher's page and as a page for each student.
import { readFileSync } from "node:fs";
import { stringify } from "csv-stringify/sync";
import { decodeText, readStart } from "../files/mod.ts";
import type { LeftOut } from "../formats/mod.ts";
import type { Cell, Gradebook, Row } from "../grade/mod.ts";
import { codeBlock, html, type Markup } from "./html.ts";
import { badge, IN_WORDS } from "./page.ts";
import type { Table } from "./tables.ts";

const SOURCE_BYTES = 1 << 16;

export function marksTable({ problems, rows }: Gradebook): Table {
  const heading = ["student", ...problems.map(({ problem }) => problem.name), "total"];
  return [
    heading,
    ...rows.map(({ student, cells, total }) => [student, ...cells.map((cell) => `${cell?.mark ?? ""}`), `${total}`]),
  ];
}

export function marksCsv(book: Gradebook): string {
  // Without the byte order mark, Excel misreads anything but ASCII.
  return stringify(marksTable(book), { bom: true, escape_formulas: true });
}

function sourceOf({ path, name }: Cell["files"][number]): Markup {
  const bytes = readStart(path, SOURCE_BYTES);
  const text = decodeText(bytes).replaceAll("\r\n", "\n").replaceAll("\t", "    ");
  return html`<p class="soft">${name}${bytes.length === SOURCE_BYTES ? ", its start" : ""}</p><pre>${text.includes("\0") ? "(not text)" : text}</pre>`;
}

/** What a program says may repeat its input, so of a secret test only the verdict is told. */
function failureOf({ failure, verdicts, mark }: Cell, showsSecrets: boolean): Markup {
  if (!failure) return html``;
  const verdict = mark === null ? "JE" : verdicts[failure.test];
  const isOpen = showsSecrets || verdict === "CE" || (verdict !== "JE" && /sample|example/i.test(failure.name));
  const where =
    verdict === "CE" ? "" : ` on test ${failure.test + 1}${isOpen ? ` (${failure.name})` : ", which is secret"}`;
  return html`<p>${badge(verdict)} ${IN_WORDS[verdict]}${where}</p>${isOpen ? html`<pre>${failure.explanation.join("\n")}</pre>` : ""}`;
}

function details(cell: Cell, showsSecrets: boolean): Markup {
  const { verdicts, files } = cell;
  const accepted = verdicts.filter((verdict) => verdict === "AC").length;
  const marks = verdicts.map((verdict, test) => html`<li class="${verdict}" title="test ${test + 1}">${verdict}`);
  return html`<p>${accepted} of ${verdicts.length} tests accepted</p><ol class="tests">${marks}</ol>${failureOf(cell, showsSecrets)}${files.map(sourceOf)}`;
}

function limitsOf({ problem, limits }: Gradebook["problems"][number]): string {
  return `${limits.timeMs} ms${problem.timeLimitFrom && limits.timeMs === problem.limits.timeMs ? ` (${problem.timeLimitFrom})` : ""}, ${limits.memoryMb} MB${problem.sparesRuntime && !limits.strict ? " above an empty program" : ""}`;
}

function notGraded(files: readonly LeftOut[]): Markup {
  return files.length === 0
    ? html``
    : html`<h2 id="left-out">Not graded</h2><ul>${files.map(({ file, reason }) => html`<li>${file}: ${reason}</li>\n`)}</ul>`;
}

function page(title: string, body: Markup): string {
  const style = ["style.css", "gradebook.css"]
    .map((name) => readFileSync(new URL(name, import.meta.url), "utf8"))
    .join("");
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
${codeBlock("style", style)}
<h1>${title}</h1>
${body}
</html>
`.markup;
}

export function gradebookPage(book: Gradebook): string {
  const { problems, rows, leftOut, unsettled } = book;
  const [heading] = marksTable(book);
  const cellOf = (cell: Cell | undefined, id: string): Markup =>
    cell
      ? html`<td class="${cell.mark === 100 ? "AC" : ""}"><a href="#${id}">${cell.mark ?? "not judged"}</a></td>`
      : html`<td></td>`;
  const waits = (student: string): Markup =>
    unsettled.some((one) => one.student === student) ? html` <a href="#left-out">has a file to settle</a>` : html``;
  const lines = rows.map(
    ({ student, cells, total }, row) =>
      html`<tr id="row-${row}"><th>${student}${waits(student)}</th>${cells.map((cell, column) => cellOf(cell, `work-${row}-${column}`))}<td>${total}</td></tr>\n`,
  );
  const works = rows.flatMap(({ student, cells }, row) =>
    cells.flatMap((cell, column) =>
      cell
        ? html`<section class="work" id="work-${row}-${column}"><a href="#row-${row}">Back to the table</a><h2>${student}, ${heading[column + 1]}: ${cell.mark ?? "not judged"}</h2>
<p class="soft">${cell.files[0].shown}, found by ${cell.by}</p>${details(cell, true)}</section>\n`
        : [],
    ),
  );
  return page(
    "Marks",
    html`<p class="soft">A mark is the problem's own score where it has a maximum, and else the share of accepted tests, from 0 to 100. An empty cell had nothing to grade.</p>
<ul class="soft">${problems.map((one) => html`<li>${one.problem.name}: ${limitsOf(one)}</li>`)}</ul>
<div class="marks"><table><tr>${heading.map((name) => html`<th>${name}</th>`)}</tr>\n${lines}</table></div>${notGraded(leftOut)}${works}`,
  );
}

/** Holds nothing of anybody else's. */
export function feedbackPage(
  { problems, leftOut }: Gradebook,
  { student, cells, total }: Row,
  showsSecrets: boolean,
): string {
  const sections = problems.map((one, column) => {
    const cell = cells[column];
    const mark = cell ? (cell.mark === null ? "not judged" : `${cell.mark} of 100`) : "nothing to grade";
    return html`<h2>${one.problem.name}: ${mark}</h2><p class="soft">${limitsOf(one)}</p>${cell ? details(cell, showsSecrets) : ""}`;
  });
  const own = leftOut
    .filter((one) => one.student === student)
    .map((one) => ({ ...one, reason: one.reason.replace(/; --assign .*/, "") }));
  return page(`${student}: ${total} of ${100 * problems.length}`, html`${sections}${notGraded(own)}`);
}
