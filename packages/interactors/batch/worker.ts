// A batch's worker: plays the games that it is sent, and appends each to the results file as soon as it ends.
import { appendFileSync, openSync } from "node:fs";
import { InputError, onFile } from "../files/mod.ts";
import { type CaseResult, type CaseRun, type Game, RunContext, runCase, runCases } from "../judge/mod.ts";
import type { Saving } from "../options/mod.ts";
import { caseLine, pointsOf } from "../problem/mod.ts";
import type { GameRecord } from "../results/mod.ts";
import { recordLine, type SavedGame, saveStreams, shouldSave, streamsKept, toSavedGame } from "../results/mod.ts";
import { serve, workerSetup } from "../workers/mod.ts";
import { isRejection } from "./ranking.ts";
import type { Setup } from "./setup.ts";
import { firstGameOf } from "./shard.ts";

const KB_PER_MB = 1024;
const MICROSECONDS_PER_MS = 1000;

export interface Task {
  /** Each game's number, and the slots that have not played it. */
  readonly games: readonly { readonly game: number; readonly slots: readonly number[] }[];
  /** By slot, which games to send back in full, so that they can be saved. */
  readonly save: readonly Saving["save"][];
}

interface TaskResult {
  readonly record: GameRecord;
  readonly saved?: SavedGame;
}

type NumberedRun = CaseRun & { readonly number: number; readonly slot: number };

const { problem, setup } = await workerSetup<Setup>();
const { stamp, solutions, reference, caseOptions, listed, out, untilFail } = setup;
const { limits } = problem;
const context = new RunContext(limits);
// The sorted results will replace this file, and Windows cannot replace an open one, so there each record opens it anew.
const resultsFile =
  out === undefined || process.platform === "win32" ? out : onFile("write", out, () => openSync(out, "a"));

/** A record's message holds no measurement, as those differ from run to run. */
function messageOf({ verdict, message, timeMs, memoryKb }: Game): string | undefined {
  if (verdict === "TLE" && (timeMs ?? 0) > limits.timeMs) return `over the time limit of ${limits.timeMs} ms`;
  if (verdict === "MLE" && (memoryKb ?? 0) > KB_PER_MB * limits.memoryMb)
    return `over the memory limit of ${limits.memoryMb} MB`;
  return verdict === "AC" ? undefined : message;
}

function toRecord({ caseRun, game, referenceMoves = 0 }: CaseResult<NumberedRun>): GameRecord {
  const { number, slot, solution, gameCase } = caseRun;
  const { verdict, moves, timeMs, memoryKb } = game;
  const { opponent, size } = problem.group?.(gameCase) ?? { opponent: "all", size: "" };
  // Spreading the stamp here would be a hundred times slower.
  return {
    version: stamp.version,
    run: stamp.run,
    setting: stamp.setting,
    problem: stamp.problem,
    seed: stamp.seed,
    games: stamp.games,
    solutions: stamp.solutions,
    scoring: stamp.scoring,
    moveless: stamp.moveless,
    tests: stamp.tests,
    game: number,
    slot,
    solution: solution.name,
    fingerprint: solution.fingerprint,
    case: caseLine(problem, gameCase),
    caseName: listed?.[number][0],
    opponent,
    size,
    verdict,
    moves,
    // A package may have tests that are worth nothing, such as its samples.
    score: stamp.scoring && verdict === "AC" ? (game.score ?? 0) : undefined,
    points: pointsOf(problem, game, referenceMoves),
    message: messageOf(game),
    log: verdict === "CE" && number === 0 ? game.stderr : undefined,
    timeMs: timeMs === null ? null : Math.round(timeMs * MICROSECONDS_PER_MS) / MICROSECONDS_PER_MS,
    memoryKb,
    uncheckedLimits: game.uncheckedLimits,
    isBlockedByConfinement: game.isBlockedByConfinement,
  };
}

function drawCase(number: number): [name: string, gameCase: unknown] {
  const gameCase = problem.drawCase?.(stamp.seed, number, caseOptions);
  return [stamp.tests ? caseLine(problem, gameCase) : `game-${number}`, gameCase];
}

async function play({ games, save }: Task): Promise<TaskResult[]> {
  const caseRuns = games.flatMap(({ game: number, slots }): NumberedRun[] => {
    const [name, gameCase] = listed?.[number] ?? drawCase(number);
    return slots.map((slot) => ({ solution: solutions[slot], name, gameCase, number, slot }));
  });
  const results: TaskResult[] = [];
  let failed = false;
  /** Returns true to end the task, which happens once every solution has played a game that failed. */
  function onResult(played: CaseResult<NumberedRun>): boolean {
    const { number, slot } = played.caseRun;
    const record = toRecord(played);
    // If the referee fails on a lone solution's first game, it is probably broken, and the run ends at once.
    if (record.verdict === "JE" && solutions.length === 1 && (untilFail || number === firstGameOf(setup.shard)))
      throw new InputError(played.game.message);
    saveStreams(problem, played, setup, setup.subfolders[slot]);
    if (resultsFile !== undefined) onFile("write", out ?? "", () => appendFileSync(resultsFile, recordLine(record)));
    results.push({ record, saved: shouldSave(save[slot], record) ? toSavedGame(problem, played) : undefined });
    failed ||= untilFail === true && isRejection(record.verdict);
    return failed && caseRuns[results.length]?.number !== number;
  }
  await runCases(problem, context, caseRuns, onResult, {
    reference,
    keptStreams: streamsKept(setup),
    continuesAfterJuryFault: true,
  });
  return results;
}

/** Plays one game without recording it, for shrinking or for a replay. */
function playOne({ slot, gameCase }: { slot: number; gameCase: unknown }): Promise<Game> {
  return runCase(
    problem,
    context,
    { solution: solutions[slot], name: "", gameCase },
    { continuesAfterJuryFault: true },
  );
}

const TASKS = { play, playOne };
export type BatchTasks = typeof TASKS;

await serve(context, TASKS);
