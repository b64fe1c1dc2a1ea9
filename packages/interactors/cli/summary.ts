// The summary of `batch` and `merge` on a terminal.
import type { BatchResult } from "../batch/mod.ts";
import {
  cautions,
  changeList,
  conclusions,
  differencesTable,
  explanations,
  failureLine,
  pointsNote,
  rankingTable,
  resultsTable,
  runTitle,
  termsOf,
  whyNoChanges,
} from "../report/mod.ts";
import { printTable, say } from "./print.ts";

/** The cause of a first failure is cut to this many characters, so that its row stays short. */
const CAUSE_WIDTH = 72;

function paragraph(lines: readonly string[]): void {
  if (lines.length > 0) for (const line of ["", ...lines]) say(line);
}

function printChanges(summary: BatchResult, slot: number, other: number): void {
  const list = changeList(summary, slot, other);
  if (!list) return;
  paragraph([list.counts, list.note].filter(Boolean));
  if (list.table.length > 1) printTable(list.table);
}

export function printSummary(summary: BatchResult, detail: boolean = false): void {
  const [best, ...rest] = summary.ranking;
  say(runTitle(summary));
  if (!best) return;
  say();
  const sentences = conclusions(summary);
  const warnings = cautions(summary);
  if (rest.length === 0) {
    printTable(resultsTable(summary));
    const rejected = summary.worstGames.filter(({ verdict }) => verdict !== "AC");
    const causes = new Set(rejected.map((record) => `  ${failureLine(summary, record)}`));
    // The rejection that ended a run is printed in full afterwards.
    const rejections = summary.failure ? [] : [...sentences, ...causes];
    paragraph([...explanations(summary), ...pointsNote(summary), ...rejections, ...warnings]);
    return;
  }
  printTable(rankingTable(summary, CAUSE_WIDTH));
  const { game, opponent } = termsOf(summary);
  const shows = summary.groups.length > 1 ? `every ${opponent}` : "more figures";
  const lists = summary.changes ? ` and each changed ${game}` : "";
  const more = `--detail shows ${shows}${lists}, and --report opens the worst ${game}s.`;
  paragraph([...explanations(summary), ...(detail ? sentences : sentences.slice(0, 1)), ...warnings]);
  if (!detail) {
    say(more);
    return;
  }
  say();
  printTable(resultsTable(summary));
  // With two solutions the better is compared with the worse, as in the conclusion. With more, each is compared with the best.
  const [subjects, against] = rest.length === 1 ? [[best], rest[0]] : [rest, best];
  const slots = subjects.map(({ slot }) => slot);
  paragraph([...pointsNote(summary), `${slots.length > 1 ? "Each" : best.solution} against ${against.solution}:`]);
  printTable(differencesTable(summary, slots, against.slot));
  if (!summary.changes) paragraph([whyNoChanges(summary)]);
  for (const slot of slots) printChanges(summary, slot, against.slot);
}
