// One batch from start to end.
import pMap from "p-map";
import { InputError, isFile, only, replaceFile } from "../files/mod.ts";
import { type SavedGame, toSavedGame } from "../formats/mod.ts";
import { explain, type Game, type LoadedProblem, withDesk } from "../judge/mod.ts";
import { caseLine, parseCaseText } from "../problem/mod.ts";
import { type Crew, hireCrew } from "./crew.ts";
import { listEntrants } from "./entrants.ts";
import type { BatchOptions } from "./options.ts";
import { type DrawPage, unusedRelative, withOutputs, writeRanking } from "./outputs.ts";
import { isRejection } from "./ranking.ts";
import type { BatchResult, Failure, GameRecord, Summary } from "./results.ts";
import { playAllGames } from "./schedule.ts";
import { prepare, type Setup } from "./setup.ts";
import { shrinkFailure } from "./shrink.ts";
import type { BatchTasks } from "./worker.ts";

interface Batch {
  readonly problem: LoadedProblem;
  readonly setup: Setup;
  readonly crew: Crew<BatchTasks>;
  readonly warnings: string[];
}

/** What can be found out about the rejection that ended a run. */
async function investigate({ problem, setup, crew, warnings }: Batch, record: GameRecord): Promise<Failure> {
  const { game, slot, solution, verdict } = record;
  const original = parseCaseText(problem, record.case);
  const isStored = setup.solutions[slot].kind === "stored";
  const play = async (gameCase: unknown): Promise<Game | undefined> =>
    isStored ? undefined : crew.ask("tryOut", { slot, gameCase });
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
  if (crew.isStopped() || verdict === "CE") return failure;
  const keeping = withDesk(problem.limits, async (desk) => problem.keepCase?.(desk, gameCase));
  // Something that goes wrong after the last game must not cost the results.
  const warn = ({ message }: Error): undefined => void warnings.push(`the failing input is not saved: ${message}`);
  return { ...failure, test: await keeping.catch(only(InputError, warn)) };
}

/** Games are not kept during a run, so those that a report shows are played again. */
async function replay({ problem, setup, crew }: Batch, { ranking }: Summary): Promise<Map<GameRecord, SavedGame>> {
  const replays = new Map<GameRecord, SavedGame>();
  const playable = ranking
    .flatMap(({ weakGames }) => weakGames)
    .filter(({ slot }) => !["stored", "uncompiled"].includes(setup.solutions[slot].kind));
  async function again(record: GameRecord): Promise<void> {
    const turn = { solution: setup.solutions[record.slot], name: "", gameCase: parseCaseText(problem, record.case) };
    const game = await crew.ask("tryOut", { slot: record.slot, gameCase: turn.gameCase });
    if (game) replays.set(record, toSavedGame(problem, { turn, game }));
  }
  await pMap(playable, again, { concurrency: setup.jobs });
  return replays;
}

/** Replays that cannot be made must not cost the report. */
async function pageOf(batch: Batch, summary: Summary, drawPage: DrawPage): Promise<string> {
  try {
    return await drawPage(summary, await replay(batch, summary), batch.problem.viewFolder);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    batch.warnings.push(`the report has no replays: ${error.message}`);
    return drawPage(summary, new Map(), undefined, error.message);
  }
}

/**
 * Takes options whose values have been checked one by one. Its errors name them as flags.
 * `fault` tells that the referee failed on some solution, which did not stop the others.
 */
export async function playBatch(
  problem: LoadedProblem,
  options: BatchOptions,
  drawPage: DrawPage,
  onBuilt?: (solutions: Setup["solutions"]) => Promise<void>,
): Promise<{ result: BatchResult; fault?: InputError }> {
  const { signal, report, solutions = [], unconfined } = options;
  const entry = await listEntrants(problem, solutions, unconfined);
  const warnings = entry.leftOut.map(({ file, reason }) => `${file} is left out: ${reason}`);
  return withOutputs(options, entry.entrants.flatMap(({ named }) => named).filter(isFile), warnings, async () => {
    const setup = await prepare(problem, entry, options, warnings);
    await onBuilt?.(setup.solutions);
    const crew = await hireCrew<BatchTasks>(new URL("worker.ts", import.meta.url), problem, setup);
    const batch = { problem, setup, crew, warnings };
    signal?.addEventListener("abort", crew.stop);
    try {
      if (signal?.aborted) await crew.stop();
      const { result, rejection, fault } = await playAllGames(problem, setup, crew, options, warnings);
      if (!result.complete) return { result };
      writeRanking(options, result);
      warnings.push(...unusedRelative(options, result));
      if (report !== undefined) replaceFile(report, await pageOf(batch, result, drawPage));
      const failure = rejection && (await investigate(batch, rejection));
      return {
        result: { ...result, failure },
        fault: fault && new InputError(`with ${fault.solution}: ${fault.message}`),
      };
    } finally {
      signal?.removeEventListener("abort", crew.stop);
      await crew.stop();
    }
  });
}
