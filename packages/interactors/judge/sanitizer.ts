// Finds a sanitizer's report in a program's stderr. Its cause comes first, and is lost from the end that a game keeps.
import { firstCrashLine } from "./crash_message.ts";
import { isOwnFrame, ownPlace } from "./crash_place.ts";
import type { Game, Watcher } from "./game.ts";

const START =
  /^(?:.*(?:ERROR: \w+Sanitizer: |:\d+: runtime error: |Assertion .* failed)|Error: attempt to |terminate called ).*/m;
const STACK_FRAME = /^\s*#\d+ 0x/;
/** In characters: of the report, and of what came before it and may be the start of its first line. */
const [REPORT_KEPT, LOOK_BACK] = [65_536, 2000];
/** What a game keeps of a report. */
const [LINES_SHOWN, CHARACTERS_SHOWN] = [12, 2048];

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

function withReport(game: Game, report: string, inputs: readonly string[]): Game {
  // Only a call of abort() comes with no report of its cause.
  const aborted = (): string => ["the program aborted", ownPlace(report.split("\n"), inputs) ?? []].flat().join(" at ");
  const message = firstCrashLine(report, inputs) ?? aborted();
  // What a broken program wrote before is beside the point.
  return { ...game, verdict: "RE", message, stderr: abridged(report, inputs), score: undefined, errorLine: undefined };
}

/** Plays a game, and makes a sanitizer's error its result. `inputs` are the program's sources. */
export async function sanitized(
  play: (watcher: Watcher) => Promise<Game>,
  watcher: Watcher = {},
  inputs: readonly string[] = [],
): Promise<Game> {
  let [text, found] = ["", false];
  const decoder = new TextDecoder();
  const game = await play({
    ...watcher,
    stderr(bytes) {
      watcher.stderr?.(bytes);
      if (found && text.length > REPORT_KEPT) return;
      text += decoder.decode(bytes, { stream: true });
      if (found) return;
      const start = text.search(START);
      found = start >= 0;
      text = found ? text.slice(start) : text.slice(-LOOK_BACK);
    },
  });
  return found && game.verdict !== "AC" ? withReport(game, text, inputs) : game;
}
