import { createRequire } from "node:module";
import type { SingleBar } from "cli-progress";

interface ProgressDisplay {
  update(played: number, total: number): void;
  advance(more: number, total: number): void;
  /** Prints something else without running it into the bar. */
  aside(print: () => void): void;
  stop(): void;
}

const LINE_MS = 5000;

function duration(ms: number): string {
  return ms < 120_000 ? `${Math.ceil(ms / 1000)} s` : `${Math.round(ms / 60_000)} min`;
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
    // Turning line wrapping off would outlive a kill.
    linewrap: true,
  });
}

/** A bar on a terminal. Elsewhere a plain line every few seconds, so none for a short run. Both on stderr. */
export function showProgress(unit: string = "games"): ProgressDisplay {
  const { isTTY } = process.stderr;
  let bar: SingleBar | undefined;
  let first: { played: number; at: number } | undefined;
  let done = 0;

  function update(played: number, total: number): void {
    done = played;
    first ??= { played, at: performance.now() };
    const passedMs = performance.now() - first.at;
    const left = played === first.played ? "?" : duration(((total - played) * passedMs) / (played - first.played));
    bar?.setTotal(total);
    bar?.update(played, { left });
    if (bar || !(isTTY || (passedMs >= LINE_MS && played < total))) return;
    bar = makeBar(unit, isTTY);
    bar.start(total, played, { left });
  }

  return {
    update,
    advance: (more, total) => update(done + more, total),
    aside(print) {
      if (isTTY) process.stderr.write("\r\x1b[K");
      print();
    },
    stop: () => bar?.stop(),
  };
}
