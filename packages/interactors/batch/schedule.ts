// Hands the games of a batch to its workers, and collects their records.
import { setImmediate } from "node:timers/promises";
import { writeFile } from "../files/mod.ts";
import type { ProblemCases, ProblemRules } from "../judge/mod.ts";
import type { GameRecord } from "../results/mod.ts";
import { type SavedGame, saveGame } from "../results/mod.ts";
import type { WorkerPool } from "../workers/mod.ts";
import type { BatchOptions } from "./options.ts";
import { OrderedResults } from "./ordered_results.ts";
import type { BatchResult } from "./results.ts";
import { openStoredResults } from "./resume.ts";
import type { Setup } from "./setup.ts";
import { firstGameOf, gamesInShard } from "./shard.ts";
import type { BatchTasks, Task } from "./worker.ts";

/** A task should take long enough to hide the cost of a message, yet let the workers finish together. */
const TASK_MS = 100;
const MAX_TASK_GAMES = 500;
/** Each of a worker's tasks has at most this many times the games of the one before. */
const MAX_TASK_GROWTH = 4;
/** How many failed games of each solution are saved, unless all games are asked for. */
const FAILURES_SAVED = 20;
/** Enough draws to meet every opponent that the options allow. */
const DRAWS = 2000;
/** After loading this many stored games, the event loop gets to handle Ctrl-C. */
const GAMES_PER_PAUSE = 1000;

export interface PlayedGames {
  readonly result: BatchResult;
  /** The rejection that ended an `untilFail` run. */
  readonly rejection: GameRecord | undefined;
  /** The first game on which the referee failed. */
  readonly fault: GameRecord | undefined;
}

/** The opponents that random cases may have. */
function opponentsOf({ group, drawCase }: ProblemCases, { listed, stamp, caseOptions }: Setup): string[] {
  if (listed || stamp.tests || !group || !drawCase) return [];
  const drawn = Array.from({ length: DRAWS }, (_, game) => group(drawCase(stamp.seed, game, caseOptions)).opponent);
  return [...new Set(drawn)];
}

export async function playAllGames(
  problem: ProblemRules & ProblemCases,
  setup: Setup,
  pool: WorkerPool<BatchTasks>,
  options: BatchOptions,
  warnings: string[],
): Promise<PlayedGames> {
  const { stamp, shard, jobs, out } = setup;
  const { resume, onProgress } = options;
  const slots = [...setup.solutions.keys()];
  const total = gamesInShard(stamp.games, shard) * slots.length;
  const unsaved = new Map<GameRecord, SavedGame>();
  const savedGames: string[] = [];
  const savedBySlot = slots.map(() => 0);
  const saveModeOf = (slot: number): Task["save"][number] =>
    setup.save === "failed" && savedBySlot[slot] >= FAILURES_SAVED ? "none" : setup.save;
  let fault: GameRecord | undefined;
  let nextGame = firstGameOf(shard);

  function stopSaving(why: string): void {
    warnings.push(`failed ${stamp.tests ? "test" : "game"}s are not saved: ${why}`);
    savedBySlot.fill(FAILURES_SAVED);
  }

  function onRecord(record: GameRecord): void {
    const { slot, game, caseName } = record;
    const saved = unsaved.get(record);
    unsaved.delete(record);
    if (saved && saveModeOf(slot) !== "none") {
      const path = saveGame(saved, caseName ?? (stamp.tests ? saved.case : `game-${game}`), setup, stopSaving);
      if (path && savedBySlot[slot]++ < FAILURES_SAVED) savedGames.push(path);
    }
    if (record.verdict === "JE" && setup.solutions[slot].kind !== "stored") fault ??= record;
    options.onRecord?.(record);
  }

  async function* unplayedGames(): AsyncGenerator<Task["games"][number]> {
    for (; nextGame < stamp.games && !ordered.complete && !pool.isStopped(); nextGame += shard.count) {
      stored.loadGame(nextGame, ordered);
      if (stored.size > 0 && nextGame % GAMES_PER_PAUSE < shard.count) await setImmediate();
      const unplayed = slots.filter((slot) => !ordered.has(nextGame, slot));
      if (unplayed.length > 0) yield { game: nextGame, slots: unplayed };
    }
  }

  /** Takes up to `size` games, but near the end of the run no more than one worker's share of the rest. */
  async function takeGames(size: number): Promise<Task["games"]> {
    const fairShare = (stamp.games - nextGame) / shard.count / jobs;
    const games: Task["games"][number][] = [];
    while (games.length < Math.min(size, fairShare)) {
      const { value } = await queue.next();
      if (!value) break;
      games.push(value);
    }
    return games;
  }

  async function feedWorker(): Promise<void> {
    let size = 1;
    while (true) {
      const games = await takeGames(size);
      if (games.length === 0 || ordered.complete) return;
      const started = performance.now();
      const results = await pool.ask("play", { games, save: slots.map(saveModeOf) });
      if (!results) return;
      const fittingSize = Math.ceil((size * TASK_MS) / (performance.now() - started));
      size = Math.min(MAX_TASK_GROWTH * size, MAX_TASK_GAMES, fittingSize);
      for (const { record, saved } of results) {
        if (saved) unsaved.set(record, saved);
        ordered.add(record);
      }
      played += results.length;
      onProgress?.(played, total);
    }
  }

  const stored = await openStoredResults(problem, setup, resume);
  const queue = unplayedGames();
  const ordered = new OrderedResults(stamp, shard, { ...options, onRecord, opponents: opponentsOf(problem, setup) });
  let played = stored.size;
  try {
    if (out !== undefined && !resume) writeFile(out);
    onProgress?.(played, total);
    await Promise.all(Array.from({ length: jobs }, feedWorker)).finally(stored.close);
    const { complete, failure } = ordered;
    // An interrupted run that can be resumed leaves only its results file, as the workers wrote it.
    const mayHoldLaterGames = resume === true && stored.size > 0 && failure !== undefined;
    if (complete || out === undefined) ordered.commit(mayHoldLaterGames);
    return { result: { ...ordered.summarizer.summary(), complete, savedGames, warnings }, rejection: failure, fault };
  } finally {
    ordered.discard();
  }
}
