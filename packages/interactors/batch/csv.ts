// Results for a spreadsheet.
import { stringify } from "csv-stringify/sync";
import type { GameRecord, RunStamp } from "../results/mod.ts";
import { causeOf } from "./cause.ts";
import type { Summary } from "./results.ts";

const GAME_COLUMNS = "game,solution,opponent,size,case,verdict,moves,points,timeMs,memoryKb,message".split(",");
const RANKING_COLUMNS =
  "rank,solution,accepted,games,charged,points,meanTimeMs,verdict,game,case,message,relative".split(",");

function gameColumns({ scoring }: RunStamp): string[] {
  return scoring ? [...GAME_COLUMNS, "score"] : GAME_COLUMNS;
}

function heading(columns: string[]): string {
  // Without the byte order mark, Excel misreads anything but ASCII.
  return stringify([columns], { bom: true });
}

export function gamesHeading(stamp: RunStamp): string {
  return heading(gameColumns(stamp));
}

export function gameRows(records: GameRecord[]): string {
  return stringify(records, { columns: gameColumns(records[0]), escape_formulas: true });
}

export function rankingCsv({ ranking, overall }: Summary): string {
  const rows = ranking.map(({ rank, slot, accepted, firstFailure }) => ({
    verdict: overall.results[slot].verdicts.NC ? "NC" : "AC",
    ...firstFailure,
    ...overall.results[slot],
    rank,
    accepted,
    message: firstFailure && (firstFailure.log ?? causeOf(firstFailure)),
  }));
  return heading(RANKING_COLUMNS) + stringify(rows, { columns: RANKING_COLUMNS, escape_formulas: true });
}
