// A batch's report: the ranking, any two solutions by opponent, the worst games, and the rest in collapsed sections.
import type { Standing, Summary, WeakGame } from "../batch/mod.ts";
import { causeOf, MAX_PAIRED_SOLUTIONS, objectiveOf } from "../batch/mod.ts";
import { count } from "../files/mod.ts";
import type { GameRecord, SavedGame } from "../results/mod.ts";
import type { ChangeList, PairCells, PairChanges } from "./batch_controls.ts";
import { changeList, whyNoChanges } from "./changes.ts";
import { groupsOf, RELATIVE, termsOf, unitOf } from "./figures.ts";
import { dataBlock, html, type Markup } from "./html.ts";
import { badge, page, replaySection } from "./page.ts";
import { plot } from "./plot.ts";
import { cautions, conclusions, explanations, gameTitle, oneLine, pointsNote, runTitle } from "./sentences.ts";
import { differencesTable, figureColumns, rankingTable, resultsTable, type Table } from "./tables.ts";

type Replays = ReadonlyMap<GameRecord, SavedGame>;

/** The columns that a phone leaves out. */
const MINOR_COLUMNS = ["p95", "best", "worst", "moves", "points", "ms/game", "ms/test", "95% interval"];

/** With more solutions than this, the plots start collapsed. */
const MAX_SOLUTIONS_PLOTTED_OPENLY = 2;

const WHY_NO_REPLAYS_FROM_FILE =
  "the results were read from a file, which keeps no input or output. Only pursuit batch, given the solution itself, makes replays";

/** In a ranking, a row's failure leads to its solution's first failed game. */
function table(rows: Table, kind: string = ""): Markup {
  const [heading, ...body] = rows;
  const failure = heading.indexOf("first failure");
  const classes = figureColumns(rows).map((isFigure, column) =>
    [isFigure && "figure", MINOR_COLUMNS.includes(heading[column]) && "minor", column === failure && "failure"]
      .filter(Boolean)
      .join(" "),
  );
  const line = (row: string[], place: number): Markup[] =>
    row.map((cell, column) => {
      const content = column === failure && cell ? html`<a href="#failure-${place}">${cell}</a>` : cell;
      return html`<td class="${classes[column]}">${content}</td>`;
    });
  return html`<div class="table ${kind}"><table>
<tr>${heading.map((cell, column) => html`<th class="${classes[column]}">${cell}</th>`)}</tr>
${body.map((row, place) => html`<tr>${line(row, place)}</tr>\n`)}
</table></div>`;
}

function notes(lines: readonly string[], kind: string = "soft"): Markup {
  return lines.length === 0 ? html`` : html`<p class="${kind}">${lines.join(" ")}</p>`;
}

function collapsed(title: string, content: Markup): Markup {
  return html`<details class="more"><summary>${title}</summary>${content}</details>`;
}

/** The games that differ between the two solutions chosen above it. The page starts with the first two of `slots`. */
function changedGames(summary: Summary, slots: readonly number[]): Markup {
  const lists: PairChanges = slots.map((slot) =>
    slots.map((other) => (slot === other ? null : (changeList(summary, slot, other) ?? null))),
  );
  const { counts, note, table: rows } = lists[0][1] as ChangeList;
  const [heading, ...body] = rows;
  return html`<section class="changes"><p class="counts">${counts}</p><p class="soft note">${note}</p>
<div class="table" tabindex="0" ${body.length === 0 ? "hidden" : ""}><table>
<tr>${heading.map((cell) => html`<th>${cell}</th>`)}</tr>
${body.map((row) => html`<tr class="${row.at(-1) ?? ""}">${row.map((cell) => html`<td>${cell}</td>`)}</tr>\n`)}
</table></div>${dataBlock(lists)}</section>`;
}

function comparisons(summary: Summary, results: () => Markup): Markup {
  const { ranking, groups } = summary;
  const slots = ranking.map(({ slot }) => slot);
  if (slots.length > MAX_PAIRED_SOLUTIONS) {
    const differences = table(differencesTable(summary, slots.slice(1), slots[0]));
    return collapsed(`Each against ${ranking[0].solution}`, html`${differences}${notes([whyNoChanges(summary)])}`);
  }
  const cells: PairCells = slots.map((slot) =>
    slots.map((other) => (slot === other ? [] : differencesTable(summary, [slot], other).slice(1))),
  );
  const picker = (label: string, chosen: number): Markup =>
    html`<select aria-label="${label}">${ranking.map(
      ({ solution }, place) => html`<option ${place === chosen ? "selected" : ""}>${solution}</option>`,
    )}</select>`;
  const by = groups.length > 1 ? ` by ${termsOf(summary).opponent}` : "";
  return html`<h2>Two solutions${by}</h2><section class="pair">
<p>${picker("Solution", 0)} against ${picker("Against", 1)}</p>
${table(differencesTable(summary, [slots[0]], slots[1]))}${dataBlock(cells)}</section>
${changedGames(summary, slots)}
${collapsed(`Every solution${by}`, results())}`;
}

function outcomeOf(summary: Summary, record: WeakGame): string {
  const { verdict, moves, behind, relative, slot } = record;
  const unit = unitOf(summary);
  if (verdict !== "AC" || !unit) return oneLine(causeOf(record));
  const { score, worst } = summary.overall.results[slot];
  const result = summary.scoring ? `${unit.name} ${unit.show(objectiveOf(record))}` : count(moves, "move");
  const isWorst = objectiveOf(record) === (score?.worst ?? worst);
  const outcome = isWorst ? `${result} (its worst)` : result;
  if (summary.relative) return `${outcome}, ${RELATIVE.name} ${RELATIVE.show(relative ?? 0)}`;
  if (!behind) return outcome;
  return `${outcome}, ${unit.show(Math.abs(behind))} ${behind > 0 ? "worse" : "better"} than the others' mean`;
}

function weakGame(summary: Summary, record: WeakGame, replay: SavedGame | undefined, id: string): Markup {
  const { verdict, moves, score } = record;
  const outcome = outcomeOf(summary, record);
  const rescored = score !== undefined && replay?.score?.value !== score;
  const differs = replay && (replay.verdict !== verdict || replay.moves !== moves || rescored);
  return html`<details id="${id}"><summary>${badge(verdict)} ${gameTitle(summary, record)}${outcome && `: ${outcome}`}</summary>
${differs ? html`<p>The solution did something else when it was rerun for the replay.</p>` : ""}
${replay ? replaySection(replay) : html`<p>Case: ${record.case}</p><pre>${record.message ?? ""}</pre>`}</details>`;
}

/** Says how the worst games were chosen. */
function describeOrder(summary: Summary): string {
  const { ranking, scoring, relative } = summary;
  const { game } = termsOf(summary);
  const worstEnd = scoring?.better === "higher" ? "lowest" : "highest";
  const extreme = scoring ? `the ${worstEnd} ${scoring.name}` : "the most moves";
  if (ranking.length === 1) return `The first failures, then the ${game}s with ${extreme}.`;
  const gap = relative ? "with the lowest relative score" : `furthest behind the others in ${unitOf(summary)?.name}`;
  if (ranking.length > MAX_PAIRED_SOLUTIONS) return `Each solution's first failure, or else its ${game} ${gap}.`;
  return `Each solution's first failures, then its ${game}s ${gap}, and the one with ${extreme}.`;
}

function worstGames(summary: Summary, replays: Replays, whyNone: string): Markup {
  const { ranking } = summary;
  const unit = unitOf(summary);
  const { game } = termsOf(summary);
  const why = notes([`No replays: ${whyNone}.`]);
  const section = ({ solution, firstFailure, weakGames }: Standing, place: number): Markup => {
    if (firstFailure?.verdict === "CE") {
      return html`<h3>${solution}</h3><div class="log" id="failure-${place}">${badge("CE")} It could not be built.<pre>${firstFailure.log ?? ""}</pre></div>`;
    }
    const id = (index: number): string => (index === 0 && firstFailure ? `failure-${place}` : `game-${place}-${index}`);
    return html`<h3>${solution}</h3>${replays.size === 0 || weakGames.some((record) => replays.has(record)) ? "" : why}
${weakGames.map((record, index) => weakGame(summary, record, replays.get(record), id(index)))}`;
  };
  const shown = ranking
    .filter(({ weakGames }) => weakGames.length > 0)
    .sort((one, other) => Number(!one.firstFailure) - Number(!other.firstFailure));
  if (shown.length === 0) return html``;
  const unexplained = replays.size === 0 && shown.some(({ firstFailure }) => firstFailure?.verdict !== "CE");
  return html`<h2>${unit ? "Worst" : "First failed"} ${game}s</h2>${notes(unit ? [describeOrder(summary)] : [])}${unexplained ? why : ""}
${shown.map((standing) => section(standing, ranking.indexOf(standing)))}`;
}

/** A game without a replay is only listed, with the reason. The picture comes from the view.ts in the problem's `folder`. */
export async function batchPage(
  summary: Summary,
  replays: Replays,
  folder: string | undefined,
  whyNoReplays: string = WHY_NO_REPLAYS_FROM_FILE,
): Promise<string> {
  const { length } = summary.ranking;
  const unit = unitOf(summary);
  const results = (): Markup => html`${table(resultsTable(summary))}${notes(pointsNote(summary))}`;
  const plotted = length > MAX_PAIRED_SOLUTIONS ? [summary.overall] : groupsOf(summary);
  const plots = html`<div class="plots">${plotted.map((group) => plot(summary, group))}</div>`;
  const spread = `Accepted ${termsOf(summary).game}s by ${unit?.name}`;
  const plotSection =
    length > MAX_SOLUTIONS_PLOTTED_OPENLY ? collapsed(spread, plots) : html`<h2>${spread}</h2>${plots}`;
  const body = html`<main>
${length > 1 ? table(rankingTable(summary), "ranking") : results()}
${notes(explanations(summary))}${notes(conclusions(summary).slice(0, 1), "")}${notes(cautions(summary), "")}
${length > 1 ? comparisons(summary, results) : ""}
${unit ? plotSection : ""}
${worstGames(summary, replays, whyNoReplays)}</main>`;
  return page(runTitle(summary), body, folder, "batch_page.css");
}
