// Reads the games that results files already hold: the run's own file with --resume, and earlier files that are named
// as solutions. The run may have more games or solutions than before, but nothing that decided a stored game may have
// changed, and no stored game is dropped.
import { existsSync } from "node:fs";
import { count, InputError, openDraft, quoted } from "../files/mod.ts";
import type { ProblemRules, Solution } from "../judge/mod.ts";
import { type GameRecord, isTestRecord, readRecords, recordLine } from "../results/mod.ts";
import { findMeasurer } from "../toolchain/mod.ts";
import type { OrderedResults } from "./ordered_results.ts";
import type { Setup } from "./setup.ts";
import { gamesInShard, isInShard } from "./shard.ts";

export interface StoredResults {
  /** How many records there are. */
  readonly size: number;
  /** Reads on until `ordered` has every stored record of this game. */
  loadGame(game: number, ordered: OrderedResults): void;
  close(): void;
}

/** Gives one solution's records, roughly in the order of the games. */
interface Reader {
  readonly slot: number;
  readonly records: Generator<GameRecord>;
  remaining: number;
}

const KB_PER_MB = 1024;

/** A record does not say which release wrote it, so a digest that differs may always be due to an upgrade. */
const OR_UPGRADED = "(an upgrade of Pursuit can also cause this)";

/** Why a record was not played on this run's cases under this run's rules, or undefined if it was. */
function settingMismatch(
  problem: ProblemRules,
  { stamp, reference, listed }: Setup,
  record: GameRecord,
): string | undefined {
  if (record.version === 1) return "a file of version 1 cannot show that the judging is the same";
  if (!record.scoring !== !stamp.scoring) return `its results have ${record.scoring ? "" : "no "}scores; see --scoring`;
  if (record.setting === stamp.setting) {
    // Release 0.2.0 did not count a runtime's own memory on any problem, and its digests do not show that.
    const isOverLimit = !problem.sparesRuntime && (record.memoryKb ?? 0) > problem.limits.memoryMb * KB_PER_MB;
    return record.verdict === "AC" && isOverLimit ? "it accepts a run that is over today's memory limit" : undefined;
  }
  const suspects =
    stamp.tests && listed && record.seed === stamp.seed
      ? "the tests, the referee"
      : `the problem, ${reference ? "our solver, " : ""}the seed, the cases`;
  return `${suspects} or the limits were different ${OR_UPGRADED}`;
}

/** Why a record does not fit this run's games and solutions, or undefined if it does. */
function runMismatch({ stamp, shard }: Setup, record: GameRecord, solution: Solution | undefined): string | undefined {
  if (!isInShard(record.game, shard)) return "the shard was different";
  if (record.game >= stamp.games) return `--games must be at least ${record.games} to keep all that it holds`;
  if (!solution) return `${record.solution} played in it, and is not named now`;
  if (record.fingerprint !== solution.fingerprint) return `${solution.name} has changed since ${OR_UPGRADED}`;
  return undefined;
}

function cannotResume(path: string, record: GameRecord, reason: string): InputError {
  const { problem, games, seed } = record;
  const size = isTestRecord(record) ? count(games, "test") : `${count(games, "game")}, seed ${seed}`;
  const advice = "To start afresh, choose another file as --out; pursuit merge still reads this one";
  return new InputError(`${quoted(path)} is from another run (${problem}, ${size}): ${reason}. ${advice}`);
}

function cannotCompare(path: string, reason: string): InputError {
  const advice = "Name its solutions in its place, to run them again; pursuit merge still reads the file";
  return new InputError(`${quoted(path)} cannot be compared with this run: ${reason}. ${advice}`);
}

/** Opens a solution of an earlier results file, after checking that the file has every game of this run. */
function openStoredSolution(
  problem: ProblemRules,
  setup: Setup,
  slot: number,
  solution: Solution & { kind: "stored" },
): Reader {
  const { stamp, shard } = setup;
  const { name, path } = solution;
  function* records(): Generator<GameRecord> {
    for (const record of readRecords(path)) {
      const reason = settingMismatch(problem, setup, record);
      if (reason) throw cannotCompare(path, reason);
      const isNeeded = record.slot === solution.slot && record.game < stamp.games && isInShard(record.game, shard);
      if (isNeeded) yield { ...record, ...stamp, slot, solution: name };
    }
  }
  const games = new Set<number>();
  let remaining = 0;
  for (const { game } of records()) {
    games.add(game);
    remaining++;
  }
  const needed = gamesInShard(stamp.games, shard);
  if (games.size < needed) {
    const held = `${games.size} of this run's ${count(needed, stamp.tests ? "test" : "case")}`;
    throw new InputError(`${quoted(path)} holds only ${held}; resume it, or lower --games`);
  }
  return { slot, records: records(), remaining };
}

/** Whether a run of this solution would now be held to all its limits. */
async function canCheckLimits({ sparesRuntime }: ProblemRules, solution: Solution): Promise<boolean> {
  if (solution.kind !== "process" || (sparesRuntime && solution.program.baselineKb === null)) return false;
  return (await findMeasurer()) !== null;
}

/** Whether a stored record gives way to a new result. */
function isReplaced(record: GameRecord, solution: Solution | undefined, canCheckNow: boolean): boolean {
  // The records of a stored solution are read from its own file again.
  if (solution?.kind === "stored") return true;
  // A solution that did not compile has played nothing, so it may be fixed or withdrawn.
  if (record.verdict === "CE" && record.fingerprint !== solution?.fingerprint) return true;
  // A result that may come from a fault of the referee or of the machine is tried again.
  if (record.verdict === "JE" || record.isBlockedByConfinement) return true;
  return record.uncheckedLimits !== undefined && canCheckNow;
}

/** Rewrites the results file as a part of this run, ready for appending. Returns how many records each slot has. */
async function rewriteForResume(path: string, problem: ProblemRules, setup: Setup): Promise<number[]> {
  const { stamp, solutions } = setup;
  const slots = new Map(solutions.map(({ name }, slot) => [name, slot]));
  const recordCounts = solutions.map(() => 0);
  const canCheckNow = await Promise.all(solutions.map((solution) => canCheckLimits(problem, solution)));

  const draft = openDraft(path, "resumed");
  try {
    for (const record of readRecords(path)) {
      const slot = slots.get(record.solution) ?? -1;
      const solution: Solution | undefined = solutions[slot];
      if (record.setting === stamp.setting && isReplaced(record, solution, canCheckNow[slot])) continue;
      const reason = settingMismatch(problem, setup, record) ?? runMismatch(setup, record, solution);
      if (reason) throw cannotResume(path, record, reason);
      draft.write(recordLine({ ...record, ...stamp, slot }));
      recordCounts[slot]++;
    }
    draft.commit();
  } finally {
    draft.discard();
  }
  return recordCounts;
}

/**
 * Each solution gets a reader of its own, since its records may lie far from the others' in the file. Records are read
 * only as the run reaches them, so memory does not grow with the file.
 */
export async function openStoredResults(
  problem: ProblemRules,
  setup: Setup,
  resumes: boolean | undefined,
): Promise<StoredResults> {
  const { out, solutions } = setup;
  const readers: Reader[] = [];
  for (const [slot, solution] of solutions.entries())
    if (solution.kind === "stored") readers.push(openStoredSolution(problem, setup, slot, solution));
  if (resumes && out !== undefined && existsSync(out)) {
    for (const [slot, remaining] of (await rewriteForResume(out, problem, setup)).entries())
      readers.push({ slot, records: readRecords(out, slot), remaining });
  }
  return {
    size: readers.reduce((sum, { remaining }) => sum + remaining, 0),
    loadGame(game, ordered) {
      for (const reader of readers) {
        while (reader.remaining > 0 && !ordered.has(game, reader.slot)) {
          const { value: record } = reader.records.next();
          if (record) ordered.add(record);
          reader.remaining--;
        }
      }
    },
    close() {
      for (const { records } of readers) records.return(undefined);
    },
  };
}
