// The teacher's page: the table of marks, in which each cell opens all that bears on it.
import { count } from "../files/mod.ts";
import type { Cell, Evidence, Gradebook, Row } from "../grade/mod.ts";
import { describeLimits } from "../judge/mod.ts";
import { failureHeading, listOf, marksPage, sourceOf, testsOf } from "./gradebook_parts.ts";
import { lostMarks, notGraded, openQuestions } from "./gradebook_summary.ts";
import { html, type Markup } from "./html.ts";
import { headingOf, remarkOn, totalOf } from "./marks_table.ts";
import { badge } from "./page.ts";

function evidenceOf({ files, assessment }: Evidence): Markup {
  const { failure, obstacle, mark } = assessment ?? {};
  const why = failure
    ? html`<p>${badge(failure.verdict)} ${failureHeading(failure, true)}</p><pre>${[failure.message, ...failure.details, ...failure.hints].join("\n")}</pre>`
    : "";
  return html`<h3>${files[0].shown}${typeof mark === "number" ? `: ${mark}` : ""}</h3>
${obstacle ? html`<p>No mark, as ${obstacle}.</p>` : ""}${assessment ? testsOf(assessment, (verdict) => verdict) : ""}${why}${files.map(sourceOf)}`;
}

function workOf(title: string, { mark, counted, others, question, basis, isByHand, comment }: Cell): Markup {
  const lead = question
    ? html`<p>It waits, as ${question.reason}.</p><p class="soft">${question.advice}</p>`
    : html`<p class="soft">${isByHand ? "Marked by hand." : `The program that counts was ${basis}.`}</p>`;
  return html`<h2>${title}: ${mark}</h2>${lead}${comment ? html`<pre>${comment}</pre>` : ""}
${counted ? evidenceOf(counted) : ""}${counted && others.length > 0 ? html`<h2>Other files for it</h2>` : ""}${others.map(evidenceOf)}`;
}

function lineOf(row: Row, index: number): Markup {
  const cells = row.cells.map(({ mark, counted, isByHand }, column) => {
    if (mark === "") return html`<td></td>`;
    const label = isByHand ? "by hand" : counted?.assessment.failure?.verdict;
    const isGood = mark !== "?" && (isByHand || label === undefined);
    return html`<td class="${isGood ? "AC" : ""}"><a href="#work-${index}-${column}">${label ? html`<small>${label}</small> ` : ""}${mark}</a></td>`;
  });
  const remark = remarkOn(row) && html` <small>${remarkOn(row)}</small>`;
  return html`<tr id="row-${index}"><th>${row.student}${remark}</th>${cells}<td>${totalOf(row)}</td></tr>\n`;
}

export function gradebookPage(book: Gradebook): string {
  const { columns, rows, layout, notes } = book;
  const questions = openQuestions(book).map(
    ({ subject, reason, advice, files }) =>
      html`<b>${subject}</b>: ${reason}<br>${files.join(", ")}<br><span class="soft">${advice}</span>`,
  );
  const lost = lostMarks(book).map(
    ({ heading, cure, cells }) => html`<b>${heading}</b>: ${cells.join(", ")}<br><span class="soft">${cure}</span>`,
  );
  const leftOut = notGraded(book)
    .flat()
    .map(({ file, reason }) => html`<b>${file.shown}</b>: ${reason}`);
  const works = rows.flatMap(({ student, cells }, index) =>
    cells.map((cell, column) =>
      cell.mark === ""
        ? ""
        : html`<section class="work" id="work-${index}-${column}"><a href="#row-${index}">Back to the table</a>
${workOf(`${student}, ${columns[column].name}`, cell)}</section>\n`,
    ),
  );
  return marksPage(
    "Marks",
    html`<p class="soft">The archive was read as ${layout.description}. A mark, from 0 to 100, is the problem's own score where that has a maximum, and else the share of accepted tests. Each opens its submission.</p>
<ul class="soft">${columns.map((one) => html`<li>${one.name}: ${describeLimits(one)}</li>`)}</ul>
${questions.length > 0 ? html`<p><a href="#settle">${count(questions.length, "question")} to settle</a>, which may change the marks.</p>` : ""}
<div class="marks"><table><tr>${headingOf(book).map((name) => html`<th>${name}</th>`)}</tr>
${rows.map(lineOf)}</table></div>
<div id="settle">${listOf("To settle", questions)}</div>${listOf("Marks lost to something other than the algorithm", lost)}
${listOf(
  "Notes",
  notes.map((note) => html`${note}`),
)}${listOf("Not graded", leftOut)}
${works}`,
  );
}
