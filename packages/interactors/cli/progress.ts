import { createRequire } from "node:module";
import type { SingleBar } from "cli-progress";

interface ProgressDisplay {
  update(played: number, total: number): void;
  advance(more: number, total: number): void;
  /** Prints something else without running it into the bar. */
  aside(print: () => void): void;
  stop(): void;
}

/** How much had been done at some time. */
interface Moment {
  readonly played: number;
  readonly at: number;
}

/** How often a line of progress is printed when stderr is not a terminal. */
const LINE_MS = 5000;
const MINUTE_MS = 60_000;
const CLEAR_LINE = "\r\x1b[K";

function duration(ms: number): string {
  return ms < 2 * MINUTE_MS ? `${Math.ceil(ms / 1000)} s` : `${Math.round(ms / MINUTE_MS)} min`;
}

function describe(first: Moment, { played, at }: Moment, total: number, unit: string): string {
  const left = played === first.played ? "?" : duration(((total - played) * (at - first.at)) / (played - first.played));
  const percent = total === 0 ? 100 : Math.floor((100 * played) / total);
  return `${played}/${total} ${unit}, ${percent}%, ${left} left`;
}

function makeBar(): SingleBar {
  // Most commands never draw one, and need not load the library.
  const library: typeof import("cli-progress") = createRequire(import.meta.url)("cli-progress");
  return new library.SingleBar({
    format: "{bar} {text}",
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 24,
    clearOnComplete: true,
    // If the library turned line wrapping off and the command were killed, the terminal would stay that way.
    linewrap: true,
  });
}

/** Shows progress on stderr: a bar on a terminal, and elsewhere a line every few seconds, so a short run prints none. */
export function showProgress(unit: string = "games"): ProgressDisplay {
  const { isTTY } = process.stderr;
  let bar: SingleBar | undefined;
  let first: Moment | undefined;
  let lastLine: Moment | undefined;
  let done = 0;
  let isStopped = false;

  function update(played: number, total: number): void {
    // A job that ends after another has failed must not start a bar, whose timer would keep the command running.
    if (isStopped) return;
    done = played;
    const now = { played, at: performance.now() };
    first ??= now;
    lastLine ??= now;
    if (isTTY) {
      const text = describe(first, now, total, unit);
      if (!bar) {
        bar = makeBar();
        bar.start(total, played, { text });
      }
      bar.setTotal(total);
      bar.update(played, { text });
    } else if (now.at - lastLine.at >= LINE_MS && played > lastLine.played && played < total) {
      // The library would print its line on a timer and again at the end, whether or not anything had changed.
      lastLine = now;
      process.stderr.write(`${describe(first, now, total, unit)}\n`);
    }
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
