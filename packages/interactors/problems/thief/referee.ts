// Decides a plan by reachability. A set of districts is a bit mask for each row, with column x at bit x - 1.

import type { Sheet } from "pursuit";
import { type Party, ProtocolError, quote, READ, readInt } from "pursuit/core";
import { beside, bit, type District, type Escape, findEscape, type ThiefFrame } from "./escape.ts";

const MAX_HOURS = 2015;

export interface ThiefCase {
  readonly width: number;
}

export interface ThiefScene {
  readonly width: number;
  /** Frame 0 is before the first hour. */
  readonly frames: ThiefFrame[];
  /** If the plan fails, the thief's district in each hour. */
  escape: District[];
}

/** The message for a wrong count of hours. If a lost or doubled line also lets the thief through, it says that too. */
function miscount(hours: number, rows: string, escapeFound: Escape | undefined): string {
  return `the count disagrees with the rows: it says ${hours}, but ${rows}${escapeFound?.slips ? `; ${escapeFound.story}` : ""}`;
}

/** Like `readInt`, but undefined if the plan has ended. */
function* readFirstColumn(hour: number, width: number): Party<number | undefined> {
  const token = yield READ;
  if (token === undefined) return undefined;
  const reader = readInt(`X1 of hour ${hour}`, 1, width);
  reader.next();
  return reader.next(token).value as number;
}

export function* referee({ width }: ThiefCase, sheet: Sheet<ThiefScene>): Party {
  const city = bit(width + 1) - BigInt(1);
  const scene: ThiefScene = { width, frames: [{ searched: [], columns: city.toString(16) }], escape: [] };
  sheet.scene = scene;
  let columns = city;

  const hours = yield* readInt("the number of hours", 0, MAX_HOURS);
  for (let hour = 1; hour <= hours; hour++) {
    const first = yield* readFirstColumn(hour, width);
    if (first === undefined) break;
    const searched: District[] = [
      [first, yield* readInt(`Y1 of hour ${hour}`, 1, 2)],
      [yield* readInt(`X2 of hour ${hour}`, 1, width), yield* readInt(`Y2 of hour ${hour}`, 1, 2)],
    ];
    // The thief must change column, and may land in either row.
    const reachable = hour === 1 ? city : beside(columns) & city;
    const rows = [reachable, reachable];
    for (const [x, y] of searched) rows[y - 1] &= ~bit(x);
    columns = rows[0] | rows[1];
    sheet.moves = hour;
    scene.frames.push({ searched, columns: columns.toString(16) });
  }

  const escapeFound = findEscape(scene.frames);
  scene.escape = escapeFound?.route ?? [];
  if (sheet.moves < hours) throw new ProtocolError("rule", miscount(hours, `the plan has ${sheet.moves}`, escapeFound));
  // A count that is too low cuts a good plan short. So extra lines are looked for before an escape is reported.
  sheet.complete = true;
  const extra = yield READ;
  if (extra !== undefined && /^\d+$/.test(extra)) {
    throw new ProtocolError(escapeFound ? "rule" : "format", miscount(hours, "the plan has more", escapeFound));
  }
  if (escapeFound) throw new ProtocolError("rule", `the thief escapes: ${escapeFound.story}`);
  if (extra !== undefined) throw new ProtocolError("format", `wrote ${quote(extra)} after the end of the game`);
}
