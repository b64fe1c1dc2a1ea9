// One offline page: its style, its script and its games are all inside.
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { SavedGame } from "../judge/saved_game.ts";
import type { Problem, Verdict } from "../problem.ts";
import { count, printable } from "../text.ts";
import type { ReplayData } from "./controls.ts";
import { dataBlock, html, type Markup } from "./html.ts";

const SPEEDS = [2, 10, 50, 250, 1000];

async function pageScript(problem: Problem): Promise<string> {
  const view = `../${problem.name}/view.ts`;
  const imported = existsSync(new URL(view, import.meta.url))
    ? `import { view } from "${view}"`
    : "const view = undefined";
  const folder = fileURLToPath(new URL(".", import.meta.url));
  const { outputFiles } = await build({
    stdin: {
      contents: `import { mountReplays } from "./controls.ts"; ${imported}; mountReplays(view);`,
      resolveDir: folder,
    },
    absWorkingDir: folder,
    tsconfigRaw: {},
    bundle: true,
    target: "es2020",
    logLevel: "silent",
    write: false,
  });
  return outputFiles[0].text;
}

export async function page(problem: Problem, title: string, body: Markup): Promise<string> {
  const style = readFileSync(new URL("style.css", import.meta.url), "utf8");
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>${title}</title>
<style>${{ markup: style }}</style>
<h1>${title}</h1>
${body}
<script>${{ markup: await pageScript(problem) }}</script>
</html>
`.markup;
}

export function badge(verdict: Verdict): Markup {
  return html`<span class="verdict ${verdict === "AC" ? "accepted" : ""}">${verdict}</span>`;
}

export function replaySection(game: SavedGame): Markup {
  const { verdict, message, moves, linesByMove, scene, stderr } = game;
  const data: ReplayData = { dialogue: game.dialogue.map(printable), linesByMove, scene };
  const usual = SPEEDS.find((speed) => moves / speed <= 45);
  return html`<p>${badge(verdict)} ${verdict === "AC" ? "" : `${message} · `}${count(moves, "move")}
<span class="soft">· case ${game.case.length > 80 ? `${game.case.slice(0, 80)}...` : game.case}</span></p>
<section class="replay" tabindex="-1">
<div class="bar">
<button class="back" aria-label="Step back">&lsaquo;</button>
<button class="play">Play</button>
<button class="step" aria-label="Step forward">&rsaquo;</button>
<select class="speed" aria-label="Speed">${SPEEDS.map(
    (speed) => html`<option value="${speed}" ${speed === usual ? "selected" : ""}>${speed} moves/s</option>`,
  )}</select>
<input class="slider" type="range" min="0" max="${moves}" value="0" aria-label="Move">
<output class="counter"></output>
</div>
<div class="picture"><canvas role="img" aria-label="The game at the chosen move"></canvas></div>
<div class="dialogue" tabindex="0" aria-label="Dialogue"></div>
<div class="notes">
<p class="caption"></p>
<ul class="legend"></ul>
<label class="reveal"><input type="checkbox"> </label>
<p class="soft keys">Space plays and pauses · ← and → step, by ten with Shift · Home and End jump</p>
${stderr === "" ? "" : html`<p class="soft">End of stderr</p><pre>${stderr}</pre>`}
</div>
${dataBlock(data)}
</section>`;
}

export function replayPage(problem: Problem, game: SavedGame): Promise<string> {
  return page(problem, `${problem.name}: ${game.solution}`, replaySection(game));
}
