export { causeOf } from "./cause.ts";
export { changesOf } from "./changes.ts";
export type { Entrant } from "./entrants.ts";
export { mergeResults } from "./merge.ts";
export type { BatchOptions } from "./options.ts";
export type { DrawPage } from "./outputs.ts";
export { compare, FEW_SOLUTIONS, isRejection, merit, meritOf, passedGames, signOf } from "./ranking.ts";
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
export { Mean } from "./statistics.ts";
export { ENOUGH_GAMES } from "./summary.ts";
