// One batch from start to end.
import pMap from "p-map";
import { InputError, isFile, only, replaceFile } from "../files/mod.ts";
import { explain, type Game, type LoadedProblem, withRunContext } from "../judge/mod.ts";
import { caseLine, parseCaseText } from "../problem/mod.ts";
import type { GameRecord } from "../results/mod.ts";
import { type SavedGame, toSavedGame } from "../results/mod.ts";
import { createPool, type WorkerPool } from "../workers/mod.ts";
import type { BatchOptions } from "./options.ts";
import { type RenderReport, relativeWarnings, withOutputs, writeRanking } from "./outputs.ts";
import { isRejection } from "./ranking.ts";
import type { BatchResult, Failure, Summary } from "./results.ts";
import { playAllGames } from "./schedule.ts";
import { prepare, type Setup } from "./setup.ts";
import { shrinkFailure } from "./shrink.ts";
import { listSolutions } from "./solutions.ts";
import type { BatchTasks } from "./worker.ts";

interface Batch {
  readonly problem: LoadedProblem;
  readonly setup: Setup;
  readonly pool: WorkerPool<BatchTasks>;
  readonly warnings: string[];
}

/** What can be found out about the rejection that ended a run. */
async function investigate({ problem, setup, pool, warnings }: Batch, record: GameRecord): Promise<Failure> {
  const { game, slot, solution, verdict } = record;
  const original = parseCaseText(problem, record.case);
  const isStored = setup.solutions[slot].kind === "stored";
  const play = async (gameCase: unknown): Promise<Game | undefined> =>
    isStored ? undefined : pool.ask("playOne", { slot, gameCase });
  const { gameCase, game: again } = (await shrinkFailure(problem, play, original)) ?? { gameCase: original };
  const explanation = !again
    ? [[verdict, record.message].filter(Boolean).join(": ")]
    : !isRejection(again.verdict)
      ? [`${verdict} did not come again: the solution is not deterministic`]
      : [
          ...(again.verdict === verdict ? [] : [`${verdict} did not come again; the second run ended otherwise`]),
          ...explain(problem, again),
        ];
  const failure: Failure = { game, slot, solution, verdict, case: caseLine(problem, gameCase), explanation };
  if (pool.isStopped() || verdict === "CE") return failure;
  const keeping = withRunContext(problem.limits, async (context) => problem.keepCase?.(context, gameCase));
  // Something that goes wrong after the last game must not cost the results.
  const warn = ({ message }: Error): undefined => void warnings.push(`the failing input is not saved: ${message}`);
  return { ...failure, test: await keeping.catch(only(InputError, warn)) };
}

/** Games are not kept during a run, so those that a report shows are played again. */
async function replay({ problem, setup, pool }: Batch, { ranking }: Summary): Promise<Map<GameRecord, SavedGame>> {
  const replays = new Map<GameRecord, SavedGame>();
  const playable = ranking
    .flatMap(({ weakGames }) => weakGames)
    .filter(({ slot }) => !["stored", "uncompiled"].includes(setup.solutions[slot].kind));
  async function again(record: GameRecord): Promise<void> {
    const caseRun = { solution: setup.solutions[record.slot], name: "", gameCase: parseCaseText(problem, record.case) };
    const game = await pool.ask("playOne", { slot: record.slot, gameCase: caseRun.gameCase });
    if (game) replays.set(record, toSavedGame(problem, { caseRun, game }));
  }
  await pMap(playable, again, { concurrency: setup.jobs });
  return replays;
}

/** Replays that cannot be made must not cost the report. */
async function pageOf(batch: Batch, summary: Summary, renderReport: RenderReport): Promise<string> {
  try {
    return await renderReport(summary, await replay(batch, summary), batch.problem.viewFolder);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    batch.warnings.push(`the report has no replays: ${error.message}`);
    return renderReport(summary, new Map(), undefined, error.message);
  }
}

/**
 * Takes options whose values have been checked one by one. Its errors name them as flags.
 * `fault` tells that the referee failed on some solution, which did not stop the others.
 */
export async function playBatch(
  problem: LoadedProblem,
  options: BatchOptions,
  renderReport: RenderReport,
  onBuilt?: (solutions: Setup["solutions"]) => Promise<void>,
): Promise<{ result: BatchResult; fault?: InputError }> {
  const { signal, report, solutions = [], unconfined } = options;
  const entry = await listSolutions(problem, solutions, unconfined);
  const warnings = entry.leftOut.map(({ file, reason }) => `${file} is left out: ${reason}`);
  return withOutputs(options, entry.entrants.flatMap(({ named }) => named).filter(isFile), warnings, async () => {
    const setup = await prepare(problem, entry, options, warnings);
    await onBuilt?.(setup.solutions);
    const pool = await createPool<BatchTasks>(new URL("worker.ts", import.meta.url), problem, setup);
    const batch = { problem, setup, pool, warnings };
    signal?.addEventListener("abort", pool.stop);
    try {
      if (signal?.aborted) await pool.stop();
      const { result, rejection, fault } = await playAllGames(problem, setup, pool, options, warnings);
      if (!result.complete) return { result };
      writeRanking(options, result);
      warnings.push(...relativeWarnings(options, result));
      if (report !== undefined) replaceFile(report, await pageOf(batch, result, renderReport));
      const failure = rejection && (await investigate(batch, rejection));
      return {
        result: { ...result, failure },
        fault: fault && new InputError(`with ${fault.solution}: ${fault.message}`),
      };
    } finally {
      signal?.removeEventListener("abort", pool.stop);
      await pool.stop();
    }
  });
}
