export type { Difference } from "./compare.ts";
export { JuryFault } from "./conventions.ts";
export { makeScratch } from "./desk.ts";
export type { Excerpt } from "./excerpt.ts";
export { explain, locate, showLine } from "./explain.ts";
export type { Game, ProcessLimits, Watcher } from "./game.ts";
export { type AskGrader, type Grade, gradeGroups, type TestGroup } from "./grading.ts";
export { outputOf, playAnswer, playInProcess } from "./in_process.ts";
export { PROTOCOLS, type Protocol, type Test, type TokenRules, type Worth } from "./jury.ts";
export { inLanes } from "./lanes.ts";
export { limitsFor, megabytes } from "./limits.ts";
export {
  type Address,
  casesOf,
  type FolderAddress,
  type FolderProblem,
  type Labelled,
  type LoadedProblem,
  type PackageAddress,
  type PackageProblem,
  type Trial,
} from "./loaded.ts";
export { Match } from "./match.ts";
export {
  builtInSolutions,
  findSolution,
  loadSolver,
  OURS,
  ourBundle,
  ourMoves,
  ourSolver,
  type SolutionName,
  solutionWords,
} from "./naming.ts";
export { startPersonsGame } from "./person.ts";
export { openPlayer, playGame, playOne, withPlayer } from "./player.ts";
export {
  parseSavedGame,
  SAVE_CHOICES,
  type SavedGame,
  type SaveOptions,
  savedName,
  saveGame,
  shouldSave,
  toSavedGame,
} from "./saved_game.ts";
export { commandSolution, fileSolution, type Solution } from "./solution.ts";
export { type NamedGame, playSuite } from "./suite.ts";
export { findSupervisor } from "./supervisor.ts";
export { prepareTest } from "./test_files.ts";
export { labelledOf, overall, slowestMs, tryLabelled } from "./verify.ts";
