// What "pursuit" exports. scripts/launcher/api.d.mts declares the same for users' compilers.
export type { BatchOptions, BatchResult } from "../batch/mod.ts";
export { InputError, parseInteger } from "../files/mod.ts";
export { playAnswer, playInProcess } from "../judge/mod.ts";
export { createRandom } from "../problem/mod.ts";
export { runBatch } from "./run_batch.ts";
