// The spread of a group's accepted games: a histogram for each solution, one above another on the same axes.
import type { Group, Summary } from "../batch/mod.ts";
import { count } from "../files/mod.ts";
import { groupTitle, termsOf, unitOf } from "./figures.ts";
import { html, type Markup } from "./html.ts";

const BINS = 40;
/** The size of one histogram, in SVG units. */
const WIDTH = 300;
const HEIGHT = 36;
const HUES = [155, 25, 215, 45, 290, 340];

export function plot(summary: Summary, group: Group): Markup {
  const unit = unitOf(summary);
  const { game } = termsOf(summary);
  const strips = summary.ranking.flatMap(({ slot, solution }, place) => {
    const { score, histogram: moves, verdicts, games } = group.results[slot];
    const histogram = summary.scoring ? (score?.histogram ?? []) : moves;
    const ends = score ? [score.worst, score.best] : [moves.at(0)?.[0] ?? 0, moves.at(-1)?.[0] ?? 0];
    const label = verdicts.AC === games ? solution : `${solution}: only ${verdicts.AC} of ${games} accepted`;
    return histogram.length === 0 ? [] : [{ label, histogram, ends, hue: HUES[place % HUES.length] }];
  });
  if (!unit || strips.length === 0) return html``;

  const ends = strips.flatMap((strip) => strip.ends);
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  // Each bin must span equally many whole numbers, or the bars would be alternately high and low.
  const areIntegers = strips.every(({ histogram }) => histogram.every(([value]) => Number.isSafeInteger(value)));
  const width = areIntegers ? Math.ceil((most - least + 1) / BINS) : most / BINS - least / BINS || 1;
  // Halving first keeps the difference of two huge scores from overflowing.
  const binOf = (value: number): number =>
    Math.max(0, Math.min(BINS - 1, Math.floor((value / 2 - least / 2) / (width / 2))));
  const binCount = binOf(most) + 1;
  const bins = strips.map(({ histogram }) => {
    const counts = new Array<number>(binCount).fill(0);
    for (const [value, games] of histogram) counts[binOf(value)] += games;
    return counts;
  });
  const tallest = Math.max(...bins.flat());
  const barWidth = WIDTH / binCount;
  const show = summary.scoring ? unit.show : String;
  const drawn = strips.map(({ label, hue }, index) => {
    const bars = bins[index].map((games, bin) => {
      if (games === 0) return html``;
      const height = Math.max(1, Math.round((HEIGHT * games) / tallest));
      return html`<rect x="${(bin * barWidth).toFixed(1)}" y="${HEIGHT - height}" width="${(barWidth - 1).toFixed(1)}" height="${height}"><title>${count(games, game)} from ${show(least + bin * width)}</title></rect>`;
    });
    return html`<p>${label}</p><svg viewBox="0 0 ${WIDTH} ${HEIGHT + 1}" role="img" aria-label="${unit.name} of accepted ${game}s">
<rect y="${HEIGHT}" width="${WIDTH}" height="0.5"/><g fill="hsl(${hue} 55% 50%)">${bars}</g></svg>`;
  });
  return html`<figure><figcaption>${groupTitle(summary, group)}</figcaption>${drawn}
<p class="axis"><span>${show(least)}</span><span>${unit.name}</span><span>${show(most)}</span></p></figure>`;
}
