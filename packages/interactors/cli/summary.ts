// What `batch` and `merge` share: their outputs, and the summary on a terminal.
import type { Command } from "commander";
import type { Summary } from "../batch/mod.ts";
import {
  cautions,
  conclusions,
  differencesTable,
  explanations,
  pointsNote,
  rankingTable,
  resultsTable,
  runTitle,
  wordsOf,
} from "../report/mod.ts";
import { printTable, say } from "./print.ts";

/** Of a first failure's cause, so that its row stays short. */
const CAUSE_WIDTH = 72;

export function addBatchOutputs(command: Command): void {
  command
    .option("--detail", "after the ranking, show every solution by opponent")
    .option("--out <file>", "write every game as JSON Lines")
    .option("--csv <file>", "write every game as CSV")
    .option("--ranking-csv <file>", "write a row for each solution as CSV")
    .option("--report <file>", "write an HTML report")
    .option("--force", "replace those files if they exist")
    .option("--json", "print the summary as JSON");
}

function paragraph(lines: readonly string[]): void {
  if (lines.length > 0) for (const line of ["", ...lines]) say(line);
}

export function printSummary(summary: Summary, detail: boolean = false): void {
  const [best, ...rest] = summary.ranking;
  say(runTitle(summary));
  if (!best) return;
  say();
  const [sentences, warnings] = [conclusions(summary), cautions(summary)];
  if (rest.length === 0) {
    printTable(resultsTable(summary));
    paragraph([...explanations(summary), ...pointsNote(summary), ...sentences, ...warnings]);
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
