import { InputError, replaceFile } from "../files/mod.ts";
import { Ledger, WHOLE } from "./ledger.ts";
import type { Outputs } from "./options.ts";
import { type DrawPage, unusedRelative, withOutputs, writeRanking } from "./outputs.ts";
import { isTest, readRecords } from "./records.ts";
import type { BatchResult, GameRecord, Summary } from "./results.ts";

interface Part {
  readonly path: string;
  readonly records: AsyncGenerator<GameRecord>;
  head: GameRecord;
}

function runOf({ run, games, solutions, scoring }: GameRecord): string {
  return `${run} ${games} ${solutions} ${scoring?.better}`;
}

async function join(paths: readonly string[], outputs: Outputs): Promise<Summary> {
  const parts: Part[] = [];
  for (const path of paths) {
    const records = readRecords(path);
    const { value: head } = await records.next();
    if (head) parts.push({ path, records, head });
  }
  if (parts.length === 0) throw new InputError(`there are no results in ${paths.join(", ")}`);
  const { head: stamp, path: firstPath } = parts[0];
  const ledger = new Ledger(stamp, WHOLE, outputs);
  try {
    while (parts.length > 0) {
      const part = parts.reduce((earliest, other) => (other.head.game < earliest.head.game ? other : earliest));
      if (runOf(part.head) !== runOf(stamp)) {
        throw new InputError(
          `${JSON.stringify(part.path)} holds results of another run than ${JSON.stringify(firstPath)}`,
        );
      }
      ledger.add(part.head);
      const { value: head } = await part.records.next();
      if (head) part.head = head;
      else parts.splice(parts.indexOf(part), 1);
    }
    if (!ledger.complete) {
      throw new InputError(
        `${isTest(stamp) ? "test" : "game"} ${ledger.nextGame} of ${stamp.games} is missing: a shard is absent, or needs --resume`,
      );
    }
    ledger.commit();
    return ledger.summarizer.summary();
  } finally {
    ledger.discard();
  }
}

/** Joins the results files of one run's shards into what a single run would have given. Streams them. */
export function mergeResults(paths: readonly string[], outputs: Outputs, drawPage: DrawPage): Promise<BatchResult> {
  return withOutputs(outputs, paths, async () => {
    const summary = await join(paths, outputs);
    writeRanking(outputs, summary);
    if (outputs.report !== undefined) replaceFile(outputs.report, await drawPage(summary, new Map(), undefined));
    return { ...summary, complete: true, savedGames: [], warnings: unusedRelative(outputs, summary) };
  });
}
