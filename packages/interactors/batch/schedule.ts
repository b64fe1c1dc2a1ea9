import { setImmediate } from "node:timers/promises";
import { writeFile } from "../files/mod.ts";
import type { LoadedProblem } from "../judge/mod.ts";
import type { GameRecord } from "../results/mod.ts";
import { type SavedGame, saveGame } from "../results/mod.ts";
import type { WorkerPool } from "../workers/mod.ts";
import type { BatchOptions } from "./options.ts";
import { OrderedResults } from "./ordered_results.ts";
import type { BatchResult } from "./results.ts";
import { openStoredResults } from "./resume.ts";
import type { Setup } from "./setup.ts";
import type { BatchTasks, Task } from "./worker.ts";

/** Long enough to hide the cost of a message, short enough to keep the workers level. */
const TASK_MS = 100;
const MAX_TASK_GAMES = 500;
/** For each solution, unless all games are asked for. */
const FAILURES_SAVED = 20;
/** Enough draws to meet every opponent that the options allow. */
const DRAWS = 2000;

export interface Finished {
  readonly result: BatchResult;
  /** The rejection that ended an `untilFail` run. */
  readonly rejection: GameRecord | undefined;
  /** The first game on which the referee failed. */
  readonly fault: GameRecord | undefined;
}

function opponentsOf({ group, drawCase }: LoadedProblem, { listed, stamp, caseOptions }: Setup): string[] {
  if (listed || stamp.tests || !group || !drawCase) return [];
  const drawn = Array.from({ length: DRAWS }, (_, game) => group(drawCase(stamp.seed, game, caseOptions)).opponent);
  return [...new Set(drawn)];
}

export async function playAllGames(
  problem: LoadedProblem,
  setup: Setup,
  pool: WorkerPool<BatchTasks>,
  options: BatchOptions,
  warnings: string[],
): Promise<Finished> {
  const { stamp, shard, jobs, out } = setup;
  const { resume, onProgress } = options;
  const slots = [...setup.solutions.keys()];
  const total = Math.ceil((stamp.games - shard.index + 1) / shard.count) * slots.length;
  const unsaved = new Map<GameRecord, SavedGame>();
  const savedGames: string[] = [];
  const savedBySlot = slots.map(() => 0);
  const wanted = (slot: number): Task["save"][number] =>
    setup.save === "failed" && savedBySlot[slot] >= FAILURES_SAVED ? "none" : setup.save;
  let fault: GameRecord | undefined;
  let cursor = shard.index - 1;

  function stopSaving(why: string): void {
    warnings.push(`failed ${stamp.tests ? "test" : "game"}s are not saved: ${why}`);
    savedBySlot.fill(FAILURES_SAVED);
  }

  function onRecord(record: GameRecord): void {
    const { slot, game, caseName } = record;
    const saved = unsaved.get(record);
    unsaved.delete(record);
    if (saved && wanted(slot) !== "none") {
      const path = saveGame(saved, caseName ?? (stamp.tests ? saved.case : `game-${game}`), setup, stopSaving);
      if (path && savedBySlot[slot]++ < FAILURES_SAVED) savedGames.push(path);
    }
    if (record.verdict === "JE" && setup.solutions[slot].kind !== "stored") fault ??= record;
    options.onRecord?.(record);
  }

  async function* dueGames(): AsyncGenerator<Task["games"][number]> {
    for (; cursor < stamp.games && !ordered.complete && !pool.isStopped(); cursor += shard.count) {
      backlog.loadGame(cursor, ordered);
      // Reading a long backlog must leave room for Ctrl-C.
      if (backlog.size > 0 && cursor % 1000 < shard.count) await setImmediate();
      const due = slots.filter((slot) => !ordered.has(cursor, slot));
      if (due.length > 0) yield { game: cursor, slots: due };
    }
  }

  async function keepBusy(): Promise<void> {
    for (let size = 1; ; ) {
      const games: Task["games"][number][] = [];
      for (const fairShare = (stamp.games - cursor) / shard.count / jobs; games.length < Math.min(size, fairShare); ) {
        const { value } = await queue.next();
        if (!value) break;
        games.push(value);
      }
      if (games.length === 0 || ordered.complete) return;
      const started = performance.now();
      const results = await pool.ask("play", { games, save: slots.map(wanted) });
      if (!results) return;
      size = Math.min(4 * size, MAX_TASK_GAMES, Math.ceil((size * TASK_MS) / (performance.now() - started)));
      for (const { record, saved } of results) {
        if (saved) unsaved.set(record, saved);
        ordered.add(record);
      }
      played += results.length;
      onProgress?.(played, total);
    }
  }

  const backlog = await openStoredResults(problem, setup, resume);
  const queue = dueGames();
  const ordered = new OrderedResults(stamp, shard, { ...options, onRecord, opponents: opponentsOf(problem, setup) });
  let played = backlog.size;
  try {
    if (out !== undefined && !resume) writeFile(out);
    onProgress?.(played, total);
    await Promise.all(Array.from({ length: jobs }, keepBusy)).finally(backlog.close);
    const { complete, failure } = ordered;
    // An interrupted run that can be resumed leaves only its results file, as the workers wrote it.
    if (complete || out === undefined) ordered.commit(resume === true && backlog.size > 0 && failure !== undefined);
    return { result: { ...ordered.summarizer.summary(), complete, savedGames, warnings }, rejection: failure, fault };
  } finally {
    ordered.discard();
  }
}
