import { createRequire } from "node:module";
import type { SingleBar } from "cli-progress";

interface ProgressDisplay {
  update(played: number, total: number): void;
  advance(more: number, total: number): void;
  /** Prints something else without running it into the bar. */
  aside(print: () => void): void;
  stop(): void;
}

/** How often a line of progress is printed when stderr is not a terminal. */
const LINE_MS = 5000;
const MINUTE_MS = 60_000;
const CLEAR_LINE = "\r\x1b[K";

function duration(ms: number): string {
  return ms < 2 * MINUTE_MS ? `${Math.ceil(ms / 1000)} s` : `${Math.round(ms / MINUTE_MS)} min`;
}

function makeBar(unit: string, isTTY: boolean): SingleBar {
  // Most commands never draw one, and need not load the library.
  const library: typeof import("cli-progress") = createRequire(import.meta.url)("cli-progress");
  return new library.SingleBar({
    format: `${isTTY ? "{bar} " : ""}{value}/{total} ${unit}, {percentage}%, {left} left`,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 24,
    noTTYOutput: true,
    notTTYSchedule: LINE_MS,
    clearOnComplete: isTTY,
    // If the library turned line wrapping off and the command were killed, the terminal would stay that way.
    linewrap: true,
  });
}

/** Shows progress on stderr: a bar on a terminal, and elsewhere a line every few seconds, so a short run prints none. */
export function showProgress(unit: string = "games"): ProgressDisplay {
  const { isTTY } = process.stderr;
  let bar: SingleBar | undefined;
  let first: { played: number; at: number } | undefined;
  let done = 0;
  let isStopped = false;

  function update(played: number, total: number): void {
    // A job that ends after another has failed must not start a bar, whose timer would keep the command running.
    if (isStopped) return;
    done = played;
    first ??= { played, at: performance.now() };
    const passedMs = performance.now() - first.at;
    const left = played === first.played ? "?" : duration(((total - played) * passedMs) / (played - first.played));
    bar?.setTotal(total);
    bar?.update(played, { left });
    const isWorthShowing = isTTY || (passedMs >= LINE_MS && played < total);
    if (bar || !isWorthShowing) return;
    bar = makeBar(unit, isTTY);
    bar.start(total, played, { left });
  }

  return {
    update,
    advance: (more, total) => update(done + more, total),
    aside(print) {
      if (isTTY) process.stderr.write(CLEAR_LINE);
      print();
    },
    stop() {
      isStopped = true;
      bar?.stop();
    },
  };
}
