// Runs in the browser: the dialogue's rows. Only those in sight or selected exist, so 100,000 scroll like twenty.
import type { SavedGame } from "../results/mod.ts";

const ROW_PIXELS = 22;
const SPEAKERS: Readonly<Record<string, string>> = { "<": "judge", ">": "program" };

/** What a page holds for one replay. */
export interface Replay extends Pick<SavedGame, "verdict" | "dialogue" | "linesByMove" | "errorLine" | "scene"> {
  readonly adaptive: boolean;
}

export function element(tag: string, className: string, text: string = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** A line's move. What follows the last move, such as a line that broke a rule, is one more. */
export function moveOf({ linesByMove }: Replay, line: number): number {
  return linesByMove.findLastIndex((passed) => passed <= line) + 1;
}

/** For a game without moves: each side's lines count from 1 in each pass, until some of them are left out. */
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

/** A click on a row calls `pick`. Returns how to show a move, with the line `middle` in sight unless it is null. */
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
  let now = 0;

  function row(line: number): HTMLElement {
    const speaker = SPEAKERS[dialogue[line][0]];
    if (!speaker) return element("div", "gap", dialogue[line] === "---" ? "next pass" : dialogue[line]);
    const move = moveOf(game, line);
    const made = element("div", `${speaker} ${line === errorLine ? "error" : ""}`, dialogue[line].slice(1));
    const flag = line === errorLine ? "error" : speaker === "program" && flagOf(move);
    // As attributes, these stay out of the text that a reader copies.
    made.dataset.margin = `${`${(numbers?.[line] ?? move) || ""}`.padStart(5)} ${speaker.padEnd(7)} ${dialogue[line][0]} `;
    made.dataset.move = `${Math.min(move, last)}`;
    if (flag) made.dataset.flag = flag;
    made.onclick = () => getSelection()?.type === "Range" || pick(move);
    return made;
  }

  /** A row that stays is never made anew, as that would drop a selection or a click that has begun. */
  function fill(): void {
    const selection = getSelection()?.rangeCount ? getSelection()?.getRangeAt(0) : undefined;
    const held = [...shown].flatMap(([line, made]) => (selection?.intersectsNode(made) ? [line] : [])).sort(ascending);
    const first = Math.max(0, Math.floor(panel.scrollTop / ROW_PIXELS) - 4);
    const inSight = range(first, Math.min(dialogue.length, first + Math.ceil(panel.clientHeight / ROW_PIXELS) + 8));
    const wanted = new Set([...inSight, ...range(held[0], held[held.length - 1] + 1)].sort(ascending));
    for (const [line, made] of shown) if (!wanted.has(line) && shown.delete(line)) made.remove();
    let [above, next] = [-1, rows.firstChild];
    for (const line of wanted) {
      const made = shown.get(line) ?? rows.insertBefore(row(line), next);
      shown.set(line, made);
      made.style.marginTop = `${(line - above - 1) * ROW_PIXELS}px`;
      const move = Number(made.dataset.move);
      made.classList.toggle("now", last > 0 && move === now);
      made.classList.toggle("future", move > now);
      [above, next] = [line, made.nextSibling];
    }
  }

  panel.hidden = dialogue.length === 0;
  panel.addEventListener("scroll", fill);
  document.addEventListener("selectionchange", fill);
  return (move, middle = move === last ? dialogue.length : linesByMove[move]) => {
    now = move;
    // The last line can come to the middle too, as the panel's foot may be under the window's.
    rows.style.height = `${(dialogue.length - 1) * ROW_PIXELS + panel.clientHeight / 2}px`;
    if (middle !== null) panel.scrollTop = middle * ROW_PIXELS - panel.clientHeight / 2;
    fill();
  };
}
