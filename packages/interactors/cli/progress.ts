import { SingleBar } from "cli-progress";

interface ProgressDisplay {
  update(played: number, total: number): void;
  /** Prints something else without running it into the bar. */
  aside(print: () => void): void;
  stop(): void;
}

/** A bar on a terminal, and a plain line every few seconds elsewhere; both on stderr. */
export function showProgress(unit: string = "games"): ProgressDisplay {
  const { isTTY } = process.stderr;
  const bar = new SingleBar({
    format: `${isTTY ? "{bar} " : ""}{value}/{total} ${unit}, {percentage}%, {left} left`,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 24,
    noTTYOutput: true,
    notTTYSchedule: 5000,
    clearOnComplete: isTTY,
    // Turning line wrapping off would outlive a kill.
    linewrap: true,
  });
  let first: { played: number; at: number } | undefined;
  return {
    update(played, total) {
      if (!first) bar.start(total, played, { left: "?" });
      first ??= { played, at: performance.now() };
      bar.setTotal(total);
      if (played === first.played) return;
      const seconds = Math.ceil(((total - played) * (performance.now() - first.at)) / (played - first.played) / 1000);
      bar.update(played, { left: seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min` });
    },
    aside(print) {
      if (isTTY) process.stderr.write("\r\x1b[K");
      print();
    },
    stop: () => bar.stop(),
  };
}
