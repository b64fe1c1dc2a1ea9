// One offline page: its style, its script and its games are all inside.
import { count, printable } from "../files/mod.ts";
import { crashReport } from "../judge/mod.ts";
import type { Verdict } from "../problem/mod.ts";
import type { SavedGame } from "../results/mod.ts";
import type { Replay } from "./dialogue.ts";
import { fileViewsSection } from "./file_views.ts";
import { dataBlock, html, type Markup, wholePage } from "./html.ts";
import { pageScript } from "./script.ts";

/** In moves a second. A replay starts at the lowest speed that plays it within `MAX_PLAY_SECONDS`. */
const SPEEDS = [2, 10, 50, 250, 1000];
const MAX_PLAY_SECONDS = 45;
const MAX_TITLE_LENGTH = 60;

export const VERDICT_NAMES: Readonly<Record<Verdict, string>> = {
  AC: "Accepted",
  WA: "Wrong answer",
  PE: "Output in the wrong format",
  TLE: "Too slow",
  ILE: "Stuck waiting",
  MLE: "Too much memory",
  OLE: "Too much output",
  RE: "The program crashed",
  CE: "The program did not compile",
  JE: "Not judged: the referee failed",
  NC: "Not checked",
};

/** Cuts out the middle, as a path's end says the most. */
function shorten(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength / 3)}…${text.slice((-2 * maxLength) / 3)}` : text;
}

/** A page with replays. The picture comes from the view.ts in the problem's `folder`, if it has one. */
export async function page(title: string, body: Markup, folder?: string, ...sheets: string[]): Promise<string> {
  const headed = html`<h1>${shorten(title, MAX_TITLE_LENGTH)}</h1>\n${body}`;
  return wholePage(title, headed, ["replay.css", "file_views.css", ...sheets], await pageScript(folder));
}

export function badge(verdict: Verdict): Markup {
  return html`<span class="verdict ${verdict}">${verdict}</span>`;
}

/** The controls have autocomplete off, or the browser's Back would restore their values without the picture. */
export function replaySection(game: SavedGame): Markup {
  const { verdict, message, moves, score, linesByMove, errorLine, scene, stderr, fileViews } = game;
  // The dialogue of a plain test is only the start of the same files, unless the test took several passes.
  const dialogue = fileViews && !game.dialogue.includes("---") ? [] : game.dialogue.map(printable);
  const adaptive = game.witness !== undefined;
  const data: Replay = { verdict, linesByMove, scene, dialogue, errorLine, adaptive };
  const defaultSpeed = SPEEDS.find((speed) => moves / speed <= MAX_PLAY_SECONDS) ?? SPEEDS.at(-1);
  const figures = [moves > 0 && count(moves, "move"), score && `${score.name} ${score.value}`].filter(Boolean);
  const [shownMessage, log] = [message, stderr].map((text) =>
    text.replaceAll("\r\n", "\n").replaceAll("\t", "    ").trimEnd(),
  );
  // A crash in a second thread, or one that was caught, ends the output early and exits with 0.
  const report = verdict === "RE" || (verdict === "WA" && errorLine === undefined) ? crashReport(log) : undefined;
  const cause = report ?? (verdict === "RE" ? log.slice(log.lastIndexOf("\n") + 1) : "");
  const causeTitle = report ? "From stderr" : "The last line of stderr";
  const logTitle = verdict === "CE" ? "The compiler said" : "End of stderr";
  const keys = moves > 0 ? "Space plays, pauses · ← → step, ×10 with Shift · Home, End" : "Home and End jump";
  return html`<section class="replay" tabindex="-1">
<p class="outcome">${badge(verdict)} <b>${VERDICT_NAMES[verdict]}</b>${figures.map((figure) => ` · ${figure}`)}
<span class="soft">· case ${shorten(game.case, MAX_TITLE_LENGTH)}</span></p>
${shownMessage === "accepted" ? "" : html`<p class="message">${shownMessage}</p>`}
${shownMessage.includes(cause) ? "" : html`<p class="soft">${causeTitle}</p><pre class="cause">${cause}</pre>`}
${fileViews ? fileViewsSection(fileViews) : ""}
<ul class="moments"></ul>
<p class="fault" hidden></p>
<div class="bar">
<button class="back" aria-label="Step back">&lsaquo;</button>
<button class="play">Play</button>
<button class="step" aria-label="Step forward">&rsaquo;</button>
<select class="speed" aria-label="Speed" autocomplete="off">${SPEEDS.map(
    (speed) => html`<option value="${speed}" ${speed === defaultSpeed ? "selected" : ""}>${speed} moves/s</option>`,
  )}</select>
<div class="track">
<input class="slider" type="range" min="0" max="${moves}" value="0" aria-label="Move" autocomplete="off">
<div class="marks"></div>
</div>
<output class="counter"></output>
</div>
<div class="stage">
<div class="dialogue" tabindex="0" aria-label="Dialogue"></div>
<p class="caption"></p>
<canvas role="img" aria-label="The game at the chosen move"></canvas>
<div class="notes">
<label class="reveal"><input type="checkbox" autocomplete="off"> <span></span> (T)</label>
<ul class="legend"></ul>
</div>
</div>
${dialogue.length === 0 ? "" : html`<p class="soft keys">${keys}</p>`}
${log === "" ? "" : html`<p class="soft">${logTitle}</p><pre class="stderr">${log}</pre>`}
${dataBlock(data)}
</section>`;
}

export function replayPage(game: SavedGame, folder: string | undefined): Promise<string> {
  return page(`${game.problem}: ${game.solution}`, replaySection(game), folder);
}
