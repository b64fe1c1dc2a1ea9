// Runs in the browser: the dialogue's rows. Only visible or selected rows exist, so a long dialogue scrolls fast.
import type { SavedGame } from "../results/mod.ts";

const ROW_PIXELS = 22;
/** This many rows are made above and below the visible ones. */
const SPARE_ROWS = 4;
const NUMBER_WIDTH = 5;
const SPEAKER_WIDTH = "program".length;
const SPEAKERS: Readonly<Record<string, string>> = { "<": "judge", ">": "program" };

/** What a page holds for one replay. */
export interface Replay extends Pick<SavedGame, "verdict" | "dialogue" | "linesByMove" | "errorLine" | "scene"> {
  readonly adaptive: boolean;
}

export function element(tag: string, className: string, text: string = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** The move that a line belongs to. Lines after the last move, such as one that broke a rule, count as one more move. */
export function moveOf({ linesByMove }: Replay, line: number): number {
  return linesByMove.findLastIndex((passed) => passed <= line) + 1;
}

/** Numbers each side's lines from 1 in each pass, for a game without moves. After an omission they have no number. */
function lineNumbers(dialogue: readonly string[]): number[] {
  let counts: Record<string, number> = {};
  return dialogue.map(([side], line) => {
    if (side === "-") counts = {};
    if (side === "…") counts[dialogue[line - 1]?.[0]] = Number.NaN;
    counts[side] = (counts[side] ?? 0) + 1;
    return counts[side];
  });
}

const range = (from: number, to: number): number[] => Array.from({ length: to - from }, (_, index) => from + index);
const ascending = (one: number, other: number): number => one - other;

/** A click on a row calls `pick`. Returns a function that marks a move, and scrolls to the line `middle` unless it is null. */
export function mountDialogue(
  panel: HTMLElement,
  game: Replay,
  flagOf: (move: number) => string | undefined,
  pick: (move: number) => void,
): (move: number, middle?: number | null) => void {
  const { dialogue, linesByMove, errorLine } = game;
  const last = linesByMove.length - 1;
  const numbers = last > 0 ? undefined : lineNumbers(dialogue);
  const rows = panel.appendChild(element("div", "rows"));
  const shown = new Map<number, HTMLElement>();
  let currentMove = 0;

  function row(line: number): HTMLElement {
    const speaker = SPEAKERS[dialogue[line][0]];
    if (!speaker) return element("div", "gap", dialogue[line] === "---" ? "next pass" : dialogue[line]);
    const move = moveOf(game, line);
    const rowElement = element("div", `${speaker} ${line === errorLine ? "error" : ""}`, dialogue[line].slice(1));
    const flag = line === errorLine ? "error" : speaker === "program" && flagOf(move);
    // As attributes, these stay out of the text that a reader copies.
    const number = `${(numbers?.[line] ?? move) || ""}`;
    rowElement.dataset.margin = `${number.padStart(NUMBER_WIDTH)} ${speaker.padEnd(SPEAKER_WIDTH)} ${dialogue[line][0]} `;
    rowElement.dataset.move = `${Math.min(move, last)}`;
    if (flag) rowElement.dataset.flag = flag;
    rowElement.onclick = () => getSelection()?.type === "Range" || pick(move);
    return rowElement;
  }

  /** A row that stays is never made anew, as that would drop a selection or a click that has begun. */
  function renderRows(): void {
    const selection = getSelection()?.rangeCount ? getSelection()?.getRangeAt(0) : undefined;
    const selectedLines = [...shown]
      .flatMap(([line, rowElement]) => (selection?.intersectsNode(rowElement) ? [line] : []))
      .sort(ascending);
    const first = Math.max(0, Math.floor(panel.scrollTop / ROW_PIXELS) - SPARE_ROWS);
    const visibleLines = range(
      first,
      Math.min(dialogue.length, first + Math.ceil(panel.clientHeight / ROW_PIXELS) + 2 * SPARE_ROWS),
    );
    const wanted = new Set(
      [...visibleLines, ...range(selectedLines[0], selectedLines[selectedLines.length - 1] + 1)].sort(ascending),
    );
    for (const [line, rowElement] of shown) if (!wanted.has(line) && shown.delete(line)) rowElement.remove();
    let lineAbove = -1;
    let next = rows.firstChild;
    for (const line of wanted) {
      const rowElement = shown.get(line) ?? rows.insertBefore(row(line), next);
      shown.set(line, rowElement);
      rowElement.style.marginTop = `${(line - lineAbove - 1) * ROW_PIXELS}px`;
      const move = Number(rowElement.dataset.move);
      rowElement.classList.toggle("now", last > 0 && move === currentMove);
      rowElement.classList.toggle("future", move > currentMove);
      lineAbove = line;
      next = rowElement.nextSibling;
    }
  }

  panel.hidden = dialogue.length === 0;
  panel.addEventListener("scroll", renderRows);
  document.addEventListener("selectionchange", renderRows);
  return (move, middle = move === last ? dialogue.length : linesByMove[move]) => {
    currentMove = move;
    // Spare height lets the last line scroll to the middle, since the panel's bottom may be off the screen.
    rows.style.height = `${(dialogue.length - 1) * ROW_PIXELS + panel.clientHeight / 2}px`;
    if (middle !== null) panel.scrollTop = middle * ROW_PIXELS - panel.clientHeight / 2;
    renderRows();
  };
}
