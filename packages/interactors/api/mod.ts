// What "pursuit" exports. The bundle of every problem takes this file in, so it imports single small files and not
// whole folders. `pnpm types` generates scripts/launcher/api.d.mts from it.
import type { Solver } from "@pursuit/core";
import type { BatchOptions } from "../batch/options.ts";
import type { BatchResult } from "../batch/results.ts";
import type { Game } from "../judge/game.ts";
import { playAnswer as judgeAnswer, playInProcess as judgeSolver } from "../judge/in_process.ts";
import type { Problem } from "../problem/problem.ts";
import { importSource } from "../toolchain/modules.mjs";

export { expectNoMore, InputError, parseChoice, parseInteger, splitPair } from "../files/input.ts";
export type { Packaging } from "../problem/packaging.ts";
export type { CaseOptions, Random, Sheet, Verdict } from "../problem/problem.ts";
export { createRandom, MAX_SEED } from "../problem/random.ts";
export type { GameRecord } from "../results/game_record.ts";
export type { BatchOptions, BatchResult, Game, Problem };

// The declared types of the next two functions leave out the parameters that only the judge passes.

/** Judges a text as if a program had printed it. */
export const playAnswer: <Case, Scene>(
  problem: Problem<Case, Scene>,
  gameCase: Case,
  answer: string,
) => Game<Case, Scene> = judgeAnswer;

/** Plays a solver against a problem's referee, without starting a process. */
export const playInProcess: <Case, Scene>(
  problem: Problem<Case, Scene>,
  gameCase: Case,
  solver: Solver,
) => Game<Case, Scene> = judgeSolver;

/** Plays every solution on the same cases and returns the summary. Rejects with an `InputError` on wrong options. */
export async function runBatch(options: BatchOptions): Promise<BatchResult> {
  return (await importSource(new URL("run_batch.ts", import.meta.url))).runBatch(options);
}
