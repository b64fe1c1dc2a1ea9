// Takes records in any order and passes them on in the order of the games, to the summary and the files.
// That is why the number of jobs, a resume or a merge cannot change a result.
import { type Draft, openDraft } from "../files/mod.ts";
import type { GameRecord, RunStamp } from "../results/mod.ts";
import { recordLine } from "../results/mod.ts";
import { gameRows, gamesHeading } from "./csv.ts";
import type { BatchOptions, Shard } from "./options.ts";
import { isRejection } from "./ranking.ts";
import { firstGameOf } from "./shard.ts";
import { Summarizer, type SummaryOptions } from "./summary.ts";

type OrderedResultsOptions = Pick<BatchOptions, "out" | "csv" | "untilFail" | "onRecord"> & SummaryOptions;

export class OrderedResults {
  /** The first game that has not been passed on yet. */
  nextGame: number;
  /** With `untilFail`, the rejection that ended the run. */
  failure: GameRecord | undefined;
  readonly summarizer: Summarizer;

  /** By game and slot, the records that cannot be passed on yet. */
  private readonly waiting = new Map<number, GameRecord[]>();
  private readonly out: Draft | undefined;
  private readonly csv: Draft | undefined;

  constructor(
    private readonly stamp: RunStamp,
    private readonly shard: Shard,
    private readonly options: OrderedResultsOptions,
  ) {
    this.nextGame = firstGameOf(shard);
    this.summarizer = new Summarizer(stamp, options);
    this.csv = options.csv === undefined ? undefined : openDraft(options.csv, "sorted");
    try {
      this.out = options.out === undefined ? undefined : openDraft(options.out, "sorted");
    } catch (error) {
      this.csv?.discard();
      throw error;
    }
    this.csv?.write(gamesHeading(stamp));
  }

  get complete(): boolean {
    return this.failure !== undefined || this.nextGame >= this.stamp.games;
  }

  has(game: number, slot: number): boolean {
    return game < this.nextGame || this.waiting.get(game)?.[slot] !== undefined;
  }

  add(record: GameRecord): void {
    if (this.complete || this.has(record.game, record.slot)) return;
    const row = this.waiting.get(record.game) ?? [];
    row[record.slot] = record;
    this.waiting.set(record.game, row);
    while (!this.complete && this.waiting.get(this.nextGame)?.filter(Boolean).length === this.stamp.solutions) {
      this.append(this.waiting.get(this.nextGame) ?? []);
      this.waiting.delete(this.nextGame);
      this.nextGame += this.shard.count;
    }
  }

  /** Puts the files in place. With `keepOut` the old results file stays, because it holds games beyond these. */
  commit(keepOut: boolean = false): void {
    this.csv?.commit();
    if (!keepOut) this.out?.commit();
  }

  discard(): void {
    this.out?.discard();
    this.csv?.discard();
  }

  private append(row: GameRecord[]): void {
    this.summarizer.add(row);
    this.csv?.write(gameRows(row));
    for (const record of row) {
      this.out?.write(recordLine(record));
      this.options.onRecord?.(record);
    }
    if (this.options.untilFail) this.failure = row.find(({ verdict }) => isRejection(verdict));
  }
}
