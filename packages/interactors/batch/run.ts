// Runs one batch from start to end.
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

/** `rerun` is the same solution's second game, unless it could not be played. */
function explainFailure(problem: LoadedProblem, { verdict, message }: GameRecord, rerun: Game | undefined): string[] {
  if (!rerun) return [[verdict, message].filter(Boolean).join(": ")];
  if (!isRejection(rerun.verdict)) return [`${verdict} did not come again: the solution is not deterministic`];
  const differs = rerun.verdict === verdict ? [] : [`${verdict} did not come again; the second run ended otherwise`];
  return [...differs, ...explain(problem, rerun)];
}

/** Shrinks and explains the rejection that ended a run, and saves a generated input as a test. */
async function investigate({ problem, setup, pool, warnings }: Batch, record: GameRecord): Promise<Failure> {
  const { game, slot, solution, verdict } = record;
  const original = parseCaseText(problem, record.case);
  const isStored = setup.solutions[slot].kind === "stored";
  const play = async (gameCase: unknown): Promise<Game | undefined> =>
    isStored ? undefined : pool.ask("playOne", { slot, gameCase });
  const { gameCase, game: rerun } = (await shrinkFailure(problem, play, original)) ?? { gameCase: original };
  const explanation = explainFailure(problem, record, rerun);
  const failure: Failure = { game, slot, solution, verdict, case: caseLine(problem, gameCase), explanation };
  if (pool.isStopped() || verdict === "CE") return failure;
  const saving = withRunContext(problem.limits, async (context) => problem.keepCase?.(context, gameCase));
  // An error after the last game is only a warning, so that the results are still returned.
  const warn = ({ message }: Error): undefined => void warnings.push(`the failing input is not saved: ${message}`);
  return { ...failure, test: await saving.catch(only(InputError, warn)) };
}

/** Games are not kept during a run, so those that a report shows are played again. */
async function replay({ problem, setup, pool }: Batch, { ranking }: Summary): Promise<Map<GameRecord, SavedGame>> {
  const replays = new Map<GameRecord, SavedGame>();
  const playable = ranking
    .flatMap(({ weakGames }) => weakGames)
    .filter(({ slot }) => !["stored", "uncompiled"].includes(setup.solutions[slot].kind));
  async function replayOne(record: GameRecord): Promise<void> {
    const caseRun = { solution: setup.solutions[record.slot], name: "", gameCase: parseCaseText(problem, record.case) };
    const game = await pool.ask("playOne", { slot: record.slot, gameCase: caseRun.gameCase });
    if (game) replays.set(record, toSavedGame(problem, { caseRun, game }));
  }
  await pMap(playable, replayOne, { concurrency: setup.jobs });
  return replays;
}

/** The report is written even if its replays cannot be made. */
async function reportOf(batch: Batch, summary: Summary, renderReport: RenderReport): Promise<string> {
  try {
    return await renderReport(summary, await replay(batch, summary), batch.problem.viewFolder);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    batch.warnings.push(`the report has no replays: ${error.message}`);
    return renderReport(summary, new Map(), undefined, error.message);
  }
}

/**
 * Runs a batch. Each option's value must have been checked already, and errors name the options as flags.
 * `fault` is set if the referee failed on some solution, which did not stop the others.
 */
export async function playBatch(
  problem: LoadedProblem,
  options: BatchOptions,
  renderReport: RenderReport,
  onBuilt?: (solutions: Setup["solutions"]) => Promise<void>,
): Promise<{ result: BatchResult; fault?: InputError }> {
  const { signal, report, solutions = [], unconfined } = options;
  const solutionList = await listSolutions(problem, solutions, unconfined);
  const warnings = solutionList.leftOut.map(({ file, reason }) => `${file} is left out: ${reason}`);
  const inputs = solutionList.sources.flatMap(({ named }) => named).filter(isFile);
  return withOutputs(options, inputs, warnings, async () => {
    const setup = await prepare(problem, solutionList, options, warnings);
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
      if (report !== undefined) replaceFile(report, await reportOf(batch, result, renderReport));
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
