// Joins the results files of one run's shards into what a single run would have given.
import { InputError, quoted, replaceFile } from "../files/mod.ts";
import { type GameRecord, isTestRecord, readRecords } from "../results/mod.ts";
import type { Outputs } from "./options.ts";
import { OrderedResults } from "./ordered_results.ts";
import { type RenderReport, relativeWarnings, withOutputs, writeRanking } from "./outputs.ts";
import type { BatchResult, Summary } from "./results.ts";
import { UNSHARDED } from "./shard.ts";

/** A text that all records of one run share. */
function runKey({ run, games, solutions, scoring }: GameRecord): string {
  return `${run} ${games} ${solutions} ${scoring?.better}`;
}

/** Always reads from the file that is at the earliest game, so that few records wait in memory. */
function mergeFiles(paths: readonly string[], outputs: Outputs): Summary {
  const opened = paths.map((path) => ({ path, records: readRecords(path) }));
  let files = opened.map((file) => ({ ...file, head: file.records.next().value })).filter(({ head }) => head);
  if (files.length === 0) throw new InputError(`there are no results in ${paths.join(", ")}`);
  const { head: firstRecord, path: firstPath } = files[0];
  const stamp = { ...firstRecord, tests: isTestRecord(firstRecord) || undefined };
  const ordered = new OrderedResults(stamp, UNSHARDED, outputs);
  try {
    while (files.length > 0) {
      const file = files.reduce((earliest, other) => (other.head.game < earliest.head.game ? other : earliest));
      if (runKey(file.head) !== runKey(stamp))
        throw new InputError(`${quoted(file.path)} holds results of another run than ${quoted(firstPath)}`);
      ordered.add(file.head);
      file.head = file.records.next().value;
      files = files.filter(({ head }) => head);
    }
    if (!ordered.complete) {
      const missing = `${stamp.tests ? "test" : "game"} ${ordered.nextGame} of ${stamp.games}`;
      throw new InputError(`${missing} is missing: a shard is absent, or needs --resume`);
    }
    ordered.commit();
    return ordered.summarizer.summary();
  } finally {
    ordered.discard();
    // After an error some files are still open, and on Windows their folder could then not be removed.
    for (const { records } of opened) records.return(undefined);
  }
}

/** Streams the files, writes the outputs and returns the summary. */
export function mergeResults(
  paths: readonly string[],
  outputs: Outputs,
  renderReport: RenderReport,
): Promise<BatchResult> {
  const warnings: string[] = [];
  return withOutputs(outputs, paths, warnings, async () => {
    const summary = mergeFiles(paths, outputs);
    writeRanking(outputs, summary);
    if (outputs.report !== undefined) replaceFile(outputs.report, await renderReport(summary, new Map(), undefined));
    warnings.push(...relativeWarnings(outputs, summary));
    return { ...summary, complete: true, savedGames: [], warnings };
  });
}
