// What "pursuit" exports, wherever it is imported. It names light files, since a problem's bundle takes it in.
// scripts/launcher/api.d.mts declares the same for users' compilers.
import type { BatchOptions } from "../batch/options.ts";
import type { BatchResult } from "../batch/results.ts";
import { importSource } from "../toolchain/modules.mjs";

export { expectNoMore, InputError, parseChoice, parseInteger, splitPair } from "../files/input.ts";
export type { Game } from "../judge/game.ts";
export { playAnswer, playInProcess } from "../judge/in_process.ts";
export type { Packaging } from "../problem/packaging.ts";
export type { CaseOptions, Problem, Random, Sheet, Verdict } from "../problem/problem.ts";
export { createRandom, MAX_SEED } from "../problem/random.ts";
export type { GameRecord } from "../results/game_record.ts";
export type { BatchOptions, BatchResult };

/** Plays every solution on the same cases and returns the summary. Rejects with an `InputError` on wrong options. */
export async function runBatch(options: BatchOptions): Promise<BatchResult> {
  return (await importSource(new URL("run_batch.ts", import.meta.url))).runBatch(options);
}
