// Takes up the games that results files hold: the run's own, and earlier ones that stand as solutions. The run may have
// grown by games or solutions since, but nothing that decided a stored game may have changed, and none is dropped.
import { existsSync } from "node:fs";
import { count, InputError, openDraft, quoted } from "../files/mod.ts";
import type { LoadedProblem, Solution } from "../judge/mod.ts";
import type { GameRecord } from "../results/mod.ts";
import { readRecords, recordLine } from "../results/mod.ts";
import { findSupervisor } from "../toolchain/mod.ts";
import { upgradeFingerprints } from "./older/fingerprints.ts";
import { isTest, upgradeFromRelease02 } from "./older/release_0_2.ts";
import { doubtsOfVersion1 } from "./older/version_1.ts";
import type { OrderedResults } from "./ordered_results.ts";
import type { Setup } from "./setup.ts";

export interface StoredResults {
  /** How many records there are. */
  readonly size: number;
  /** Reads on until the ledger has all that is stored of this game. */
  book(game: number, ordered: OrderedResults): void;
  close(): void;
}

/** A source of one slot's records, in about the order of the games. */
interface Reader {
  readonly slot: number;
  readonly records: Generator<GameRecord>;
  left: number;
}

/** Why a record is not of this run's cases and judging, if it is not. */
function otherSetting({ stamp, reference, listed }: Setup, record: GameRecord): string | undefined {
  if (record.version === 1) return "a file of version 1 cannot show that the judging is the same";
  if (!record.scoring !== !stamp.scoring) return `its results have ${record.scoring ? "" : "no "}scores; see --scoring`;
  if (record.setting === stamp.setting) return undefined;
  if (stamp.tests && listed && record.seed === stamp.seed) return "the tests, the referee or the limits were different";
  return `the problem, ${reference ? "our solver, " : ""}the seed, the cases or the limits were different`;
}

/** Reads a file's records as this release would have written them. */
type Read = (path: string) => Generator<GameRecord>;

function readStored(
  read: Read,
  setup: Setup,
  slot: number,
  { name, path, slot: own }: Solution & { kind: "stored" },
): Reader {
  const { stamp, shard } = setup;
  function* records(): Generator<GameRecord> {
    for (const record of read(path)) {
      const reason = otherSetting(setup, record);
      if (reason) throw new InputError(`${quoted(path)} cannot be compared with this run: ${reason}`);
      const isDue = record.slot === own && record.game < stamp.games && record.game % shard.count === shard.index - 1;
      if (isDue) yield { ...record, ...stamp, slot, solution: name };
    }
  }
  const games = new Set<number>();
  let left = 0;
  for (const { game } of records()) {
    games.add(game);
    left++;
  }
  const wanted = Math.ceil((stamp.games - shard.index + 1) / shard.count);
  if (games.size < wanted) {
    const held = `${games.size} of this run's ${count(wanted, stamp.tests ? "test" : "case")}`;
    throw new InputError(`${quoted(path)} holds only ${held}; resume it, or lower --games`);
  }
  return { slot, records: records(), left };
}

/** Whether a run of this solution would now be held to all its limits. */
async function isMeasurable({ sparesRuntime }: LoadedProblem, solution: Solution): Promise<boolean> {
  if (solution.kind !== "process" || (sparesRuntime && solution.program.baselineKb === null)) return false;
  return (await findSupervisor()) !== null;
}

/** Rewrites the file as part of this run, ready for appending. Returns how many records each slot has. */
async function adopt(read: Read, path: string, problem: LoadedProblem, setup: Setup): Promise<number[]> {
  const { stamp, solutions, shard } = setup;
  const slots = new Map(solutions.map(({ name }, slot) => [name, slot]));
  const sizes = solutions.map(() => 0);
  const measurable = await Promise.all(solutions.map((solution) => isMeasurable(problem, solution)));
  let doubtOf: ((record: GameRecord) => string | undefined) | undefined;

  function objection(record: GameRecord, solution: Solution | undefined): string | undefined {
    if (record.game % shard.count !== shard.index - 1) return "the shard was different";
    if (record.game >= stamp.games) return `--games must be at least ${record.games} to keep all that it holds`;
    if (!solution) return `${record.solution} played in it, and is not named now`;
    return record.version > 1 && record.fingerprint !== solution.fingerprint
      ? `${solution.name} has changed since`
      : undefined;
  }

  const clean = openDraft(path, "resumed");
  try {
    for (const record of read(path)) {
      const slot = slots.get(record.solution) ?? -1;
      const solution: Solution | undefined = solutions[slot];
      // What did not compile has played nothing, so it may be mended or withdrawn.
      const isMended = record.verdict === "CE" && record.fingerprint !== solution?.fingerprint;
      // A result that came from a fault of the referee or of the machine is tried again.
      const isDoubtful =
        record.verdict === "JE" || record.isBlockedByConfinement || (record.uncheckedLimits && measurable[slot]);
      const unplayed = isMended || isDoubtful || solution?.kind === "stored";
      if (unplayed && record.setting === stamp.setting) continue;
      if (record.version === 1) doubtOf ??= await doubtsOfVersion1(problem, setup);
      const doubt = record.version === 1 ? doubtOf?.(record) : otherSetting(setup, record);
      const reason = doubt ?? objection(record, solution);
      if (reason) {
        const run = `${record.problem}, ${isTest(record) ? count(record.games, "test") : `${count(record.games, "game")}, seed ${record.seed}`}`;
        throw new InputError(`${quoted(path)} is from another run (${run}): ${reason}`);
      }
      if (unplayed) continue;
      clean.write(recordLine({ ...record, ...stamp, slot, fingerprint: solution.fingerprint }));
      sizes[slot]++;
    }
    clean.commit();
  } finally {
    clean.discard();
  }
  return sizes;
}

/** Each solution's records are read apart, as they may lie far from the others', and only as the run reaches them. */
export async function openStoredResults(
  problem: LoadedProblem,
  setup: Setup,
  resumes: boolean | undefined,
): Promise<StoredResults> {
  const { out, solutions } = setup;
  const readers: Reader[] = [];
  const upgrade = await upgradeFromRelease02(problem, setup);
  const upgradeFingerprint = upgradeFingerprints(solutions);
  function* read(path: string): ReturnType<Read> {
    for (const record of readRecords(path)) yield upgradeFingerprint(upgrade(record));
  }
  for (const [slot, one] of solutions.entries())
    if (one.kind === "stored") readers.push(readStored(read, setup, slot, one));
  if (resumes && out !== undefined && existsSync(out)) {
    for (const [slot, left] of (await adopt(read, out, problem, setup)).entries())
      readers.push({ slot, records: readRecords(out, slot), left });
  }
  return {
    size: readers.reduce((sum, { left }) => sum + left, 0),
    book(game, ordered) {
      for (const reader of readers) {
        for (; reader.left > 0 && !ordered.has(game, reader.slot); reader.left--) {
          const { value } = reader.records.next();
          if (value) ordered.add(value);
        }
      }
    },
    close: () => readers.map(({ records }) => records.return(undefined)),
  };
}
