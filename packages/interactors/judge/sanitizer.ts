// Finds a sanitizer's report in a program's stderr. Its cause comes first, and is lost from the end that a game keeps.
import { basename } from "node:path";
import type { Game, Watcher } from "./game.ts";

const START = /^.*(?:ERROR: \w+Sanitizer: |: runtime error: |Assertion .* failed|^Error: attempt to ).*/m;
const KEPT = 16_384;

/** A frame of the stack, in the user's own code. */
const FRAME =
  /^\s*#\d+ 0x[\da-f]+ in .*? (?!\/usr\/|\.\.\/|\.\/(?:csu|nptl|signal|stdlib|assert)\/)([^\s:][^:()\n]*\.\w+):(\d+)/m;

function withReport(game: Game, report: string): Game {
  const [first] = report.split("\n");
  const [, file, line] = /^(.+?):(\d+):\d+: runtime error: /.exec(first) ?? FRAME.exec(report) ?? [];
  const [, ownFile = file, ownLine = line] = (file?.startsWith("/usr/") && FRAME.exec(report)) || [];
  const cause = first.replace(/^.*?(ERROR: |runtime error: )/, "").replace(/ on (unknown )?address .*/, "");
  const message = `${cause}${ownFile ? ` at ${basename(ownFile)}:${ownLine}` : ""}`;
  const stderr = report
    .split(/\nShadow bytes|\n\n/)[0]
    .split("\n")
    .slice(0, 12)
    .join("\n")
    .slice(0, 2048);
  // What a broken program wrote before is beside the point.
  return { ...game, verdict: "RE", message, stderr, score: undefined, errorLine: undefined };
}

/** Plays a game, and makes a sanitizer's error its result. */
export async function sanitized(
  play: (watcher: Watcher) => Promise<Game>,
  watcher: Watcher = {},
  _inputs: readonly string[] = [],
): Promise<Game> {
  let [text, found] = ["", false];
  const decoder = new TextDecoder();
  const game = await play({
    ...watcher,
    stderr(bytes) {
      watcher.stderr?.(bytes);
      if (found && text.length > KEPT) return;
      text += decoder.decode(bytes, { stream: true });
      if (found) return;
      const start = text.search(START);
      found = start >= 0;
      text = found ? text.slice(start) : text.slice(-1000);
    },
  });
  return found && game.verdict !== "AC" ? withReport(game, text) : game;
}
