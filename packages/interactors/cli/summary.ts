// The summary of `batch` and `merge` on a terminal.
import type { BatchResult } from "../batch/mod.ts";
import {
  cautions,
  conclusions,
  differencesTable,
  explanations,
  failureLine,
  pointsNote,
  rankingTable,
  resultsTable,
  runTitle,
  wordsOf,
} from "../report/mod.ts";
import { printTable, say } from "./print.ts";

/** Of a first failure's cause, so that its row stays short. */
const CAUSE_WIDTH = 72;

function paragraph(lines: readonly string[]): void {
  if (lines.length > 0) for (const line of ["", ...lines]) say(line);
}

export function printSummary(summary: BatchResult, detail: boolean = false): void {
  const [best, ...rest] = summary.ranking;
  say(runTitle(summary));
  if (!best) return;
  say();
  const [sentences, warnings] = [conclusions(summary), cautions(summary)];
  if (rest.length === 0) {
    printTable(resultsTable(summary));
    const rejected = summary.worstGames.filter(({ verdict }) => verdict !== "AC");
    const causes = new Set(rejected.map((record) => `  ${failureLine(summary, record)}`));
    // The rejection that ended a run is told in full afterwards.
    const rejections = summary.failure ? [] : [...sentences, ...causes];
    paragraph([...explanations(summary), ...pointsNote(summary), ...rejections, ...warnings]);
    return;
  }
  printTable(rankingTable(summary, CAUSE_WIDTH));
  const shows = summary.groups.length > 1 ? `every ${wordsOf(summary).opponent}` : "more figures";
  const more = `--detail shows ${shows}, and --report opens the worst ${wordsOf(summary).game}s.`;
  paragraph([...explanations(summary), ...(detail ? sentences : sentences.slice(0, 1)), ...warnings]);
  if (!detail) {
    say(more);
    return;
  }
  say();
  printTable(resultsTable(summary));
  paragraph([...pointsNote(summary), `${rest.length > 1 ? "Each" : rest[0].solution} against ${best.solution}:`]);
  const others = rest.map(({ slot }) => slot);
  printTable(differencesTable(summary, others, best.slot));
}
