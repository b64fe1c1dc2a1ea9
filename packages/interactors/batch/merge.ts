import { InputError, quoted, replaceFile } from "../files/mod.ts";
import type { GameRecord } from "../results/mod.ts";
import { readRecords } from "../results/mod.ts";
import { isTest } from "./older/release_0_2.ts";
import type { Outputs } from "./options.ts";
import { OrderedResults, UNSHARDED } from "./ordered_results.ts";
import { type RenderReport, relativeWarnings, withOutputs, writeRanking } from "./outputs.ts";
import type { BatchResult, Summary } from "./results.ts";

function runOf({ run, games, solutions, scoring }: GameRecord): string {
  return `${run} ${games} ${solutions} ${scoring?.better}`;
}

/** Each file is read as far as the others, so that few records wait. */
function join(paths: readonly string[], outputs: Outputs): Summary {
  const files = paths.map((path) => ({ path, records: readRecords(path) }));
  let parts = files.map((file) => ({ ...file, head: file.records.next().value })).filter(({ head }) => head);
  if (parts.length === 0) throw new InputError(`there are no results in ${paths.join(", ")}`);
  const { head, path: first } = parts[0];
  const stamp = { ...head, tests: isTest(head) || undefined };
  const ordered = new OrderedResults(stamp, UNSHARDED, outputs);
  try {
    while (parts.length > 0) {
      const part = parts.reduce((earliest, other) => (other.head.game < earliest.head.game ? other : earliest));
      if (runOf(part.head) !== runOf(stamp))
        throw new InputError(`${quoted(part.path)} holds results of another run than ${quoted(first)}`);
      ordered.add(part.head);
      part.head = part.records.next().value;
      parts = parts.filter(({ head }) => head);
    }
    const next = `${stamp.tests ? "test" : "game"} ${ordered.nextGame} of ${stamp.games}`;
    if (!ordered.complete) throw new InputError(`${next} is missing: a shard is absent, or needs --resume`);
    ordered.commit();
    return ordered.summarizer.summary();
  } finally {
    ordered.discard();
  }
}

/** Joins the results files of one run's shards into what a single run would have given. Streams them. */
export function mergeResults(
  paths: readonly string[],
  outputs: Outputs,
  renderReport: RenderReport,
): Promise<BatchResult> {
  const warnings: string[] = [];
  return withOutputs(outputs, paths, warnings, async () => {
    const summary = join(paths, outputs);
    writeRanking(outputs, summary);
    if (outputs.report !== undefined) replaceFile(outputs.report, await renderReport(summary, new Map(), undefined));
    return {
      ...summary,
      complete: true,
      savedGames: [],
      warnings: [...warnings, ...relativeWarnings(outputs, summary)],
    };
  });
}
