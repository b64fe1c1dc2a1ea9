export { causeOf } from "./cause.ts";
export { changesOf } from "./changes.ts";
export { mergeResults } from "./merge.ts";
export type { BatchOptions } from "./options.ts";
export type { RenderReport } from "./outputs.ts";
export {
  compare,
  isRejection,
  MAX_PAIRED_SOLUTIONS,
  meanObjective,
  objectiveOf,
  objectiveSign,
  passedGames,
} from "./ranking.ts";
export type {
  BatchResult,
  Change,
  Comparison,
  Group,
  Interval,
  Reading,
  SolutionStats,
  Standing,
  Summary,
  WeakGame,
} from "./results.ts";
export { playBatch } from "./run.ts";
export type { SolutionSource } from "./solutions.ts";
export { Mean } from "./statistics.ts";
export { MIN_GAMES_PER_OPPONENT } from "./summary.ts";
