// A gradebook as a table, as the teacher's page and as a page for each student.
import { stringify } from "csv-stringify/sync";
import { count, decodeText, readStart } from "../files/mod.ts";
import type { Cell, Gradebook, LeftOut, Row } from "../grade/mod.ts";
import { limitsInWords } from "../judge/mod.ts";
import { html, type Markup, wholePage } from "./html.ts";
import { badge, IN_WORDS } from "./page.ts";
import type { Table } from "./tables.ts";

const SOURCE_BYTES = 1 << 16;
/** The tests that students have seen. Kattis's "secret/counterexample" is none. */
const SAMPLE = /^(tests?\/)?(sample|example)s?(\/|[-_ .]?\d*$)/i;
/** What a spreadsheet may take for a number or a date, and then write otherwise. */
const LIKE_A_NUMBER = /^(?![1-9]\d{0,10}$)(?=.*\d)[\d\s.,:/e%()-]+$/i;

export function marksTable({ columns, rows }: Gradebook): Table {
  const heading = ["student", ...columns.map(({ name }) => name), "total"];
  return [heading, ...rows.map(({ student, marks, total }) => [student, ...marks, total].map(String))];
}

export function marksCsv(book: Gradebook): string {
  const [heading, ...body] = marksTable(book);
  const rows = body.map(([name, ...marks]) => [
    LIKE_A_NUMBER.test(name) ? `'${name}` : name,
    ...marks.map((mark) => (mark === "?" ? "" : mark)),
  ]);
  // Without the byte order mark, Excel misreads anything but ASCII. LibreOffice also splits at ";" and tabs.
  return stringify([heading, ...rows], { bom: true, escape_formulas: true, quoted_match: /[;\t\r]/ });
}

function sourceOf({ path, name }: Cell["files"][number]): Markup {
  const bytes = readStart(path, SOURCE_BYTES);
  const text = decodeText(bytes).replaceAll("\r\n", "\n").replaceAll("\t", "    ").trimEnd();
  const lines = text.includes("\0") ? "(not text)" : text === "" ? "(empty)" : text;
  const numbers = lines.split("\n").map((_, line) => line + 1);
  return html`<p class="soft">${name}${bytes.length === SOURCE_BYTES ? ", its start" : ""}</p>
<div class="source"><pre aria-hidden="true">${numbers.join("\n")}</pre><pre>\n${lines}</pre></div>`;
}

/** `told` is what the reader may know of the first failure. */
function details({ runs, accepted, tests, failure, files }: Cell, told: readonly string[] | undefined): Markup {
  let last = 0;
  const marks = runs.map(([verdict, length]) => {
    last += length;
    return html`<li class="${verdict}">${length > 1 ? `${last - length + 1}–` : ""}${last} ${verdict}</li>`;
  });
  const where =
    failure?.test && failure.verdict !== "CE" ? ` on test ${failure.test}${told ? ` (${failure.name})` : ""}` : "";
  const why = told ? html`<pre>${told.join("\n")}</pre>` : html`<p class="soft">The details are secret.</p>`;
  return html`<p>${accepted} of ${count(tests, "test")} accepted</p><ol class="tests">${marks}</ol>
${failure ? html`<p>${badge(failure.verdict)} ${IN_WORDS[failure.verdict]}${where}</p>${why}` : ""}${files.map(sourceOf)}`;
}

function listOf(title: string, files: readonly LeftOut[]): Markup {
  const items = files.map(
    ({ file, reason, advice }) =>
      html`<li><b>${file}</b>: ${reason}${advice ? html`<br><span class="soft">${advice}</span>` : ""}</li>\n`,
  );
  return files.length === 0 ? html`` : html`<h2>${title}</h2><ul>${items}</ul>`;
}

function page(title: string, body: Markup): string {
  return wholePage(title, html`<h1>${title}</h1>\n${body}`, ["gradebook.css"]);
}

function lineOf({ student, cells, marks, total }: Row, index: number): Markup {
  const links = cells.map((cell, column) => {
    if (!cell) return html`<td>${marks[column] && html`<a href="#settle">?</a>`}</td>`;
    const verdict = cell.failure ? html`<small>${cell.failure.verdict}</small> ` : "";
    return html`<td class="${cell.failure ? "" : "AC"}"><a href="#work-${index}-${column}">${verdict}${marks[column]}</a></td>`;
  });
  return html`<tr id="row-${index}"><th>${student}</th>${links}<td>${total}</td></tr>\n`;
}

function worksOf({ columns }: Gradebook, { student, cells }: Row, index: number): Markup[] {
  return cells.flatMap((cell, column) => {
    if (!cell) return [];
    const { explanation = [], hints = [] } = cell.failure ?? {};
    return html`<section class="work" id="work-${index}-${column}"><a href="#row-${index}">Back to the table</a>
<h2>${student}, ${columns[column].name}: ${cell.mark ?? "not judged"}</h2>
<p class="soft">${cell.files[0].shown}, found by ${cell.by}</p>${details(cell, [...explanation, ...hints])}</section>\n`;
  });
}

export function gradebookPage(book: Gradebook): string {
  const { columns, rows, leftOut } = book;
  const [heading] = marksTable(book);
  const [waiting, others] = [true, false].map((wanted) => leftOut.filter(({ advice }) => Boolean(advice) === wanted));
  return page(
    "Marks",
    html`<p class="soft">A mark, from 0 to 100, is the problem's own score where that has a maximum, and else the share of accepted tests. Each opens its submission.</p>
<ul class="soft">${columns.map((one) => html`<li>${one.name}: ${limitsInWords(one)}</li>`)}</ul>
${waiting.length > 0 ? html`<p><a href="#settle">${count(waiting.length, "file")} to settle</a>, which may change the marks.</p>` : ""}
<div class="marks"><table><tr>${heading.map((name) => html`<th>${name}</th>`)}</tr>
${rows.map(lineOf)}</table></div>
<div id="settle">${listOf("To settle", waiting)}</div>${listOf("Not graded", others)}
${rows.map((row, index) => worksOf(book, row, index))}`,
  );
}

/** Holds nothing of anybody else's. What a program says may repeat its input, so of a secret test only the verdict is told. */
export function feedbackPage(book: Gradebook, row: Row, showsTests: boolean): string {
  const { columns, leftOut, isConfined } = book;
  const sections = columns.map((one, column) => {
    const cell = row.cells[column];
    const { verdict, name = "", explanation } = cell?.failure ?? {};
    const isOpen = showsTests || (isConfined && (verdict === "CE" || (verdict !== "JE" && SAMPLE.test(name))));
    const mark = row.marks[column] === "?" ? "no mark yet" : cell ? `${cell.mark} of 100` : "nothing to grade";
    return html`<h2>${one.name}: ${mark}</h2><p class="soft">${limitsInWords(one)}</p>
${cell ? details(cell, isOpen ? explanation : undefined) : ""}`;
  });
  const own = leftOut
    .filter(({ student }) => student === row.student)
    .map((one) => ({ ...one, file: one.name, advice: undefined }));
  return page(`${row.student}: ${row.total} of ${100 * columns.length}`, html`${sections}${listOf("Not graded", own)}`);
}
