// Runs in the browser: the moments that a page names under the verdict, and the marks along its slider.
import type { Moment } from "../problem/mod.ts";
import { element, moveOf, type Replay } from "./dialogue.ts";

const MAX_QUOTED_LENGTH = 60;
/** Marks are placed in steps of about a pixel, so that 10,000 flagged moves make few stripes. */
const STEPS_PER_PERCENT = 4;

interface JumpTarget extends Moment {
  /** The line of the dialogue to show. */
  readonly line?: number;
}

function endingOf(game: Replay): JumpTarget {
  const { dialogue, errorLine: line, linesByMove } = game;
  const last = linesByMove.length - 1;
  if (line === undefined) return { move: last, name: "the end", text: "", line: dialogue.length };
  const refused = dialogue[line].slice(1);
  const quoted = refused.length > MAX_QUOTED_LENGTH ? `${refused.slice(0, MAX_QUOTED_LENGTH)}…` : refused;
  const text = `The judge refused the line “${quoted}”.`;
  return { move: Math.min(last, moveOf(game, line)), name: "the error", text, line };
}

/** The game's end and the view's own moment. The one that decided the verdict comes first. */
export function jumpTargetsOf(game: Replay, moment: Moment | undefined): JumpTarget[] {
  const ending = game.dialogue.length === 0 ? [] : [endingOf(game)];
  if (!moment) return ending;
  if (game.verdict === "AC") return [moment];
  const isRefused = game.errorLine !== undefined;
  if (game.verdict !== "WA" || !(moment.decisive ?? !isRefused)) return [...ending, moment];
  return isRefused ? [moment, ...ending] : [moment];
}

/** Leaves out a text that the judge's `message` has already said. */
export function listJumpTargets(
  list: HTMLElement,
  targets: readonly JumpTarget[],
  message: string,
  go: (target: JumpTarget) => void,
): void {
  list.replaceChildren();
  for (const target of targets) {
    const jump = element("button", "jump", `Go to ${target.name}`);
    jump.onclick = () => go(target);
    list.appendChild(element("li", "")).append(jump, message.includes(target.text.slice(1, -1)) ? "" : target.text);
  }
}

/** A pin for each target, and a stripe wherever a move is flagged. */
export function markSlider(marks: HTMLElement, targets: readonly JumpTarget[], flags: readonly unknown[]): void {
  const place = (move: number): string =>
    `${Math.round((100 * STEPS_PER_PERCENT * move) / Math.max(1, flags.length - 1)) / STEPS_PER_PERCENT}%`;
  const stripes = new Set(flags.flatMap((flag, move) => (flag ? [`var(--stripe) ${place(move)} 95% / 3px 8px`] : [])));
  marks.style.background = [...stripes].map((stripe) => `${stripe} no-repeat`).join();
  marks.replaceChildren();
  for (const { move } of targets) marks.appendChild(element("i", "pin")).style.left = place(move);
}
