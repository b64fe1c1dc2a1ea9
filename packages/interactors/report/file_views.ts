// A plain test in a replay: its output beside the expected one, aligned at their first difference, and then its input.
import type { SavedGame } from "../results/mod.ts";
import { html, type Markup } from "./html.ts";

type FileViews = NonNullable<SavedGame["fileViews"]>;
type FileView = FileViews["input"];

/** One file's rows, each as its two cells, and the index of the row at which it is aligned with the other files. */
interface Column {
  readonly title: string;
  readonly rows: readonly Markup[];
  readonly anchor: number;
}

const NO_ROW = html`<td class="number"></td><td></td>`;

function noteRow(note: string): Markup {
  return html`<td class="number"></td><td class="note">${note}</td>`;
}

function lineRow(number: number, text: string, mark: FileView["mark"]): Markup {
  if (number !== mark?.line) return html`<td class="number">${number}</td><td>${text}</td>`;
  const [before, differing, after] = [text.slice(0, mark.from), text.slice(mark.from, mark.to), text.slice(mark.to)];
  return html`<td class="number">${number}</td><td class="differs">${before}<mark>${differing}</mark>${after}</td>`;
}

function columnOf(title: string, { firstLine, lines, hasMore, mark }: FileView): Column {
  const lastLine = firstLine + lines.length - 1;
  // Where the file ends too soon, the difference is in a line that it does not have.
  const shown = mark && mark.line > lastLine ? [...lines, ""] : lines;
  const above = firstLine > 1 ? [noteRow(`… the lines before line ${firstLine} are left out`)] : [];
  const below = hasMore ? [noteRow(`… the lines after line ${lastLine} are left out`)] : [];
  const rows = [...above, ...shown.map((text, index) => lineRow(firstLine + index, text, mark)), ...below];
  const anchor = mark ? Math.max(0, Math.min(rows.length, above.length + mark.line - firstLine)) : 0;
  return { title, rows: rows.length > 0 ? rows : [noteRow("empty")], anchor };
}

function panel(kind: string, columns: readonly Column[]): Markup {
  const rowsAbove = Math.max(...columns.map(({ anchor }) => anchor));
  const rowsBelow = Math.max(...columns.map(({ rows, anchor }) => rows.length - anchor));
  const tableRow = (_: unknown, index: number): Markup =>
    html`<tr>${columns.map(({ rows, anchor }) => rows[index - rowsAbove + anchor] ?? NO_ROW)}</tr>\n`;
  const titles = columns.map(({ title }) => title);
  return html`<div class="files ${kind}" tabindex="0" aria-label="${titles.join(" and ")}"><table>
<thead><tr>${titles.map((title) => html`<th class="number"></th><th>${title}</th>`)}</tr></thead>
<tbody>${Array.from({ length: rowsAbove + rowsBelow }, tableRow)}</tbody></table></div>`;
}

/** A file that ends where the other starts a new line is marked on a new line too, so that equal lines stay aligned. */
function aligned(view: FileView, { mark: other }: FileView): FileView {
  const { mark } = view;
  const lacksLine = mark && other && mark.from === mark.to && other.from === 0 && other.line > mark.line;
  return lacksLine && mark.from > 0 ? { ...view, mark: { line: mark.line + 1, from: 0, to: 0 } } : view;
}

export function fileViewsSection({ input, output, expected }: FileViews): Markup {
  const outputs = expected
    ? [columnOf("Your output", aligned(output, expected)), columnOf("Expected output", aligned(expected, output))]
    : [columnOf("Your output", output)];
  const jump = output.mark ? html`<p><button class="jump to-difference">Go to the difference</button></p>` : "";
  return html`${jump}${panel("outputs", outputs)}${panel("input", [columnOf("Input", input)])}`;
}
