// The pieces that the teacher's page and a student's page share.
import { count, decodeText, isFile, readStart } from "../files/mod.ts";
import type { Assessment, Failure, SubmittedFile } from "../grade/mod.ts";
import type { Verdict } from "../problem/mod.ts";
import { html, type Markup, wholePage } from "./html.ts";
import { VERDICT_NAMES } from "./page.ts";

const SOURCE_BYTES = 1 << 16;

export function marksPage(title: string, body: Markup): string {
  return wholePage(title, html`<h1>${title}</h1>\n${body}`, ["gradebook.css"]);
}

/** A file with a flaw may be a link to somebody else's, and is never read. */
export function sourceOf({ path, ownName, flaw }: SubmittedFile): Markup {
  if (flaw || !isFile(path)) return html`<p class="soft">${ownName}</p>`;
  const bytes = readStart(path, SOURCE_BYTES);
  const text = decodeText(bytes).replaceAll("\r\n", "\n").replaceAll("\t", "    ").trimEnd();
  const lines = text.includes("\0") ? "(not text)" : text === "" ? "(empty)" : text;
  const numbers = lines.split("\n").map((_, line) => line + 1);
  return html`<p class="soft">${ownName}${bytes.length === SOURCE_BYTES ? ", its start" : ""}</p>
<div class="source"><pre aria-hidden="true">${numbers.join("\n")}</pre><pre>\n${lines}</pre></div>`;
}

/** `label` spells a verdict for the page's reader. */
export function testsOf({ verdicts, accepted, tests }: Assessment, label: (verdict: Verdict) => string): Markup {
  if (tests === 0) return html``;
  let last = 0;
  const items = verdicts.map(([verdict, length]) => {
    last += length;
    return html`<li class="${verdict}">${length > 1 ? `${last - length + 1}–` : ""}${last} ${label(verdict)}</li>`;
  });
  return html`<p>${accepted} of ${count(tests, "test")} accepted</p><ol class="tests">${items}</ol>`;
}

/** "Wrong answer on test 3", with the test's name if the reader may know it. */
export function failureHeading({ verdict, test, name }: Failure, showsName: boolean): string {
  const place = test > 0 && verdict !== "CE" ? ` on test ${test}${showsName ? ` (${name})` : ""}` : "";
  return VERDICT_NAMES[verdict] + place;
}

export function listOf(title: string, items: readonly Markup[]): Markup {
  return items.length === 0 ? html`` : html`<h2>${title}</h2><ul>${items.map((item) => html`<li>${item}</li>\n`)}</ul>`;
}
