// A student's page. It holds nothing of anybody else's, and speaks without the teacher's options or the verdicts' codes.
import { CAUSES, type Cell, type Failure, FULL_MARK, type Gradebook, type Row } from "../grade/mod.ts";
import type { ProblemRules } from "../judge/mod.ts";
import type { Verdict } from "../problem/mod.ts";
import { failureHeading, listOf, marksPage, sourceOf, testsOf } from "./gradebook_parts.ts";
import { html, type Markup } from "./html.ts";
import { VERDICT_NAMES } from "./page.ts";

/** A student may have handed in a whole library. */
const MOST_LISTED = 30;
/** The judge's advice at the end of a message, such as "(see --output-limit)" or ", which --ignore-case accepts". */
const ADVICE = / \(see --[^()]*\)|(?:[,;]| and) (?:which |see |add |use )?--[a-z][^()"]*(?=\)?$)/g;

export const withoutOptions = (message: string): string => message.replace(ADVICE, "");

function inWords(verdict: Verdict): string {
  return verdict === "NC" ? "not run" : VERDICT_NAMES[verdict].replace(/^The program /, "").toLowerCase();
}

function explained(failure: Failure): Markup {
  return html`<p><b>${failureHeading(failure, true)}</b></p><pre>${[withoutOptions(failure.message), ...failure.details].join("\n")}</pre>`;
}

/** What a program prints may repeat its input, so of a secret test only the verdict is told. */
function resultOf({ files, assessment }: NonNullable<Cell["counted"]>, shows: "all" | "samples" | "none"): Markup {
  const { failure, sampleFailure, cause } = assessment;
  const isOpen =
    shows === "all" || (shows === "samples" && (failure?.verdict === "CE" || failure?.test === sampleFailure?.test));
  const first =
    failure &&
    (isOpen
      ? explained(failure)
      : html`<p><b>${failureHeading(failure, false)}</b></p><p class="soft">The details are secret.</p>`);
  const sample = !isOpen && shows === "samples" && sampleFailure && explained(sampleFailure);
  const why = cause && html`<p>The program ${CAUSES[cause.kind].what}.</p>`;
  return html`${testsOf(assessment, inWords)}${why || ""}${first || ""}${sample || ""}${files.map(sourceOf)}`;
}

function sectionOf({ name, limits }: ProblemRules, cell: Cell, shows: "all" | "samples" | "none"): Markup {
  const { mark, counted, isByHand, comment } = cell;
  const shown = mark === "?" ? "no mark yet" : mark === "" ? "nothing to grade" : `${mark} of ${FULL_MARK}`;
  const state =
    mark === "?"
      ? "Your teacher still has to look at this one."
      : isByHand
        ? "Your teacher gave this mark by hand."
        : "";
  return html`<h2>${name}: ${shown}</h2><p class="soft">Each test allows ${limits.timeMs / 1000} s and ${limits.memoryMb} MB.</p>
${state && html`<p>${state}</p>`}${comment ? html`<pre>${comment}</pre>` : ""}${counted ? resultOf(counted, shows) : ""}`;
}

export function feedbackPage({ columns, isConfined }: Gradebook, row: Row, showsTests: boolean): string {
  const { student, cells, total = 0, isPending, isLate, comment, leftOut } = row;
  const shows = showsTests ? "all" : isConfined ? "samples" : "none";
  const remarks = [
    isPending && "This total is not final: some marks are still to come.",
    isLate && "It was handed in late.",
  ];
  const listed = leftOut
    .slice(0, MOST_LISTED)
    .map(({ file, reason }) => html`<b>${file.ownName}</b>: ${withoutOptions(reason)}`);
  const more = leftOut.length > MOST_LISTED ? [html`and ${leftOut.length - MOST_LISTED} more`] : [];
  return marksPage(
    `${student}: ${isPending ? "so far " : ""}${total} of ${FULL_MARK * columns.length}`,
    html`${remarks.map((remark) => (remark ? html`<p>${remark}</p>` : ""))}${comment ? html`<pre>${comment}</pre>` : ""}
${columns.map((problem, column) => sectionOf(problem, cells[column], shows))}${listOf("Not graded", [...listed, ...more])}`,
  );
}
