// One batch from start to end.
import { InputError, isFile, replaceFile } from "../files/mod.ts";
import type { Game, LoadedProblem, SavedGame, Solution } from "../judge/mod.ts";
import { explain, inLanes, toSavedGame } from "../judge/mod.ts";
import { caseLine, parseCaseText } from "../problem/mod.ts";
import { type Crew, hireCrew } from "./crew.ts";
import { listSolutions } from "./entrants.ts";
import type { BatchOptions } from "./options.ts";
import { type DrawPage, withOutputs, writeRanking } from "./outputs.ts";
import type { BatchResult, Failure, GameRecord, Summary } from "./results.ts";
import { playAllGames } from "./schedule.ts";
import { prepare, type Setup } from "./setup.ts";
import { shrinkFailure } from "./shrink.ts";

/** What can be found out about the rejection that ended a run. */
async function investigate(
  problem: LoadedProblem,
  crew: Crew,
  record: GameRecord,
  warnings: string[],
): Promise<Failure> {
  const { game, slot, solution, verdict } = record;
  const original = parseCaseText(problem, record.case);
  const play = (gameCase: unknown): Promise<Game | undefined> => crew.tryOut(0, { slot, gameCase });
  const { gameCase, game: again } = (await shrinkFailure(problem, play, original)) ?? { gameCase: original };
  const explanation = !again
    ? [[verdict, record.message].filter(Boolean).join(": ")]
    : again.verdict === "AC"
      ? [`${verdict} did not come again: the solution is not deterministic`]
      : explain(problem, again);
  const failure: Failure = { game, slot, solution, verdict, case: caseLine(problem, gameCase), explanation };
  if (crew.stopped || verdict === "CE") return failure;
  const test = await problem.saveTest?.(gameCase).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    warnings.push(`the failing input is not saved: ${error.message}`);
    return undefined;
  });
  return { ...failure, test };
}

/** Games are not kept during a run, so those that a report shows are played again. */
async function replay(
  problem: LoadedProblem,
  { jobs }: Setup,
  crew: Crew,
  { ranking }: Summary,
): Promise<Map<GameRecord, SavedGame>> {
  const replays = new Map<GameRecord, SavedGame>();
  const records = ranking.flatMap(({ weakGames }) => weakGames).filter(({ verdict }) => verdict !== "CE");
  await inLanes(records, jobs, async (record, lane) => {
    const gameCase = parseCaseText(problem, record.case);
    const game = await crew.tryOut(lane, { slot: record.slot, gameCase });
    if (game) replays.set(record, toSavedGame(problem, gameCase, record.solution, game));
  });
  return replays;
}

/** Takes options whose values have been checked one by one. Its errors name them as flags. */
export function playBatch(
  problem: LoadedProblem,
  options: BatchOptions,
  drawPage: DrawPage,
  onBuilt?: (solutions: readonly Solution[]) => void,
): Promise<BatchResult> {
  const { signal, report } = options;
  const names = listSolutions(problem, options.solutions);
  return withOutputs(options, names.flat().filter(isFile), async () => {
    const setup = await prepare(problem, names, options);
    onBuilt?.(setup.solutions);
    const crew = await hireCrew(setup);
    signal?.addEventListener("abort", crew.stop);
    try {
      if (signal?.aborted) await crew.stop();
      const { result, rejection } = await playAllGames(problem, setup, crew, options);
      if (!result.complete) return result;
      writeRanking(options, result);
      if (report !== undefined) {
        const page = await replay(problem, setup, crew, result)
          .then((replays) => drawPage(result, replays, problem.jury ? undefined : problem.folder))
          .catch((error) => {
            // A broken view.ts, or an edit since the last game, must not cost the results.
            if (!(error instanceof InputError)) throw error;
            result.warnings.push(`the report has no replays: ${error.message}`);
            return drawPage(result, new Map(), undefined, error.message);
          });
        replaceFile(report, page);
      }
      return { ...result, failure: rejection && (await investigate(problem, crew, rejection, result.warnings)) };
    } finally {
      signal?.removeEventListener("abort", crew.stop);
      await crew.stop();
    }
  });
}
