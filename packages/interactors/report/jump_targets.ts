// Runs in the browser: the moments that a page names under the verdict, and the marks along its slider.
import type { Moment } from "../problem/mod.ts";
import { element, moveOf, type Replay } from "./dialogue.ts";

interface JumpTarget extends Moment {
  /** The line of the dialogue to show. */
  readonly line?: number;
}

function endingOf(game: Replay): JumpTarget {
  const { dialogue, errorLine: line, linesByMove } = game;
  const last = linesByMove.length - 1;
  if (line === undefined) return { move: last, name: "the end", text: "", line: dialogue.length };
  const text = `The judge refused the line “${dialogue[line].slice(1).replace(/(?<=^.{60}).+/, "…")}”.`;
  return { move: Math.min(last, moveOf(game, line)), name: "the error", text, line };
}

/** What decided the verdict comes first. */
export function jumpTargetsOf(game: Replay, seen: Moment | undefined): JumpTarget[] {
  const ending = game.dialogue.length === 0 ? [] : [endingOf(game)];
  if (!seen) return ending;
  if (game.verdict === "AC") return [seen];
  const isRefused = game.errorLine !== undefined;
  if (game.verdict !== "WA" || !(seen.decisive ?? !isRefused)) return [...ending, seen];
  return isRefused ? [seen, ...ending] : [seen];
}

/** Leaves out a text that the judge's `message` has already said. */
export function listJumpTargets(
  list: HTMLElement,
  stops: readonly JumpTarget[],
  message: string,
  go: (stop: JumpTarget) => void,
): void {
  list.replaceChildren();
  for (const stop of stops) {
    const jump = element("button", "jump", `Go to ${stop.name}`);
    jump.onclick = () => go(stop);
    list.appendChild(element("li", "")).append(jump, message.includes(stop.text.slice(1, -1)) ? "" : stop.text);
  }
}

/** A pin for each stop, and a stripe wherever a move is flagged. */
export function markSlider(marks: HTMLElement, stops: readonly JumpTarget[], flags: readonly unknown[]): void {
  // In steps of about a pixel, so that 10,000 flags make few stripes.
  const place = (move: number): string => `${Math.round((400 * move) / Math.max(1, flags.length - 1)) / 4}%`;
  const stripes = new Set(flags.flatMap((flag, move) => (flag ? [`var(--stripe) ${place(move)} 95% / 3px 8px`] : [])));
  marks.style.background = [...stripes].map((stripe) => `${stripe} no-repeat`).join();
  marks.replaceChildren();
  for (const { move } of stops) marks.appendChild(element("i", "pin")).style.left = place(move);
}
