// Finds a sanitizer's report while a program's stderr streams by. A report starts with its cause, so the end of
// stderr that a game keeps would not show it.
import { firstCrashLine } from "./crash_message.ts";
import { isOwnFrame, ownPlace } from "./crash_place.ts";
import type { Game, Watcher } from "./game.ts";

const REPORT_START =
  /^(?:.*(?:ERROR: \w+Sanitizer: |:\d+: runtime error: |Assertion .* failed)|Error: attempt to |terminate called ).*/m;
const STACK_FRAME = /^\s*#\d+ 0x/;
/** The characters of a report that are read. */
const REPORT_KEPT = 65_536;
/** Until a report is found, this many characters are held, as they may be the start of its first line. */
const LOOK_BACK = 2000;
/** How much of a report a game keeps. */
const LINES_SHOWN = 12;
const CHARACTERS_SHOWN = 2048;

/** The report up to the end of its first stack. The library's frames are dropped, or they would bury the user's. */
function abridged(report: string, inputs: readonly string[]): string {
  const all = report.split("\n");
  const stackStart = all.findIndex((line) => STACK_FRAME.test(line));
  const stackEnd = all.findIndex((line, index) => index > stackStart && !STACK_FRAME.test(line));
  const lines = stackStart < 0 || stackEnd < 0 ? all : all.slice(0, stackEnd);
  const own = lines.filter((line) => !STACK_FRAME.test(line) || isOwnFrame(line, inputs));
  const shown = own.some((line) => STACK_FRAME.test(line)) ? own : lines;
  return shown.slice(0, LINES_SHOWN).join("\n").slice(0, CHARACTERS_SHOWN);
}

/** Only a call of abort() gives a report that names no cause. */
function abortMessage(report: string, inputs: readonly string[]): string {
  const place = ownPlace(report.split("\n"), inputs);
  return place ? `the program aborted at ${place}` : "the program aborted";
}

function withReport(game: Game, report: string, inputs: readonly string[]): Game {
  const message = firstCrashLine(report, inputs) ?? abortMessage(report, inputs);
  // The sanitizer's error replaces any verdict on the output, which a broken program may have garbled.
  return { ...game, verdict: "RE", message, stderr: abridged(report, inputs), score: undefined, errorLine: undefined };
}

/** Plays a game, and makes a sanitizer's error its result. `inputs` are the program's sources. */
export async function playWithSanitizers(
  play: (watcher: Watcher) => Promise<Game>,
  watcher: Watcher = {},
  inputs: readonly string[] = [],
): Promise<Game> {
  let text = "";
  let hasReport = false;
  const decoder = new TextDecoder();
  const game = await play({
    ...watcher,
    stderr(bytes) {
      watcher.stderr?.(bytes);
      if (hasReport && text.length > REPORT_KEPT) return;
      text += decoder.decode(bytes, { stream: true });
      if (hasReport) return;
      const start = text.search(REPORT_START);
      hasReport = start >= 0;
      text = hasReport ? text.slice(start) : text.slice(-LOOK_BACK);
    },
  });
  return hasReport && game.verdict !== "AC" ? withReport(game, text, inputs) : game;
}
