export { crashReport, splitHeadline } from "./cause.ts";
export { JuryFault } from "./conventions.ts";
export { Desk, withDesk } from "./desk.ts";
export { explain, fileFlagsFor, hintsFor, limitsInWords, locate, showLine } from "./explain.ts";
export type { Game, ProcessLimits, Watcher } from "./game.ts";
export { type Grade, gradeGroups, plainGroup, type TestGroup } from "./grading.ts";
export { outputOf, playAnswer, playInProcess } from "./in_process.ts";
export {
  COMPARISONS,
  isChecked,
  type Jury,
  PROTOCOLS,
  type Protocol,
  ROLES,
  type Role,
  type Test,
  type TokenRules,
  type Worth,
} from "./jury.ts";
export { holdsLayout } from "./layout.ts";
export { limitsFor, megabytes } from "./limits.ts";
export type { Labelled, LoadedProblem, Player, Solution, Trial } from "./loaded.ts";
export { Match } from "./match.ts";
export { startPersonsGame } from "./person.ts";
export {
  commandSolution,
  fileSolution,
  findSolution,
  OURS,
  type SolutionName,
  solutionWords,
  uncompiled,
} from "./solution.ts";
export { prepareTest, produce } from "./test_files.ts";
export { buildLabelled, OVERRUN, overall, slowestMs, tryLabelled } from "./trial.ts";
export { type Played, type Playing, playSuite, playTurn, playTurns, type Turn, turnsOf, wasCostly } from "./turns.ts";
export { playTest } from "./with_jury.ts";
export { blamingReferee, playReferee } from "./with_referee.ts";
