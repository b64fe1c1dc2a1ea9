export { crashReport, splitHeadline } from "./cause.ts";
export { JuryFault } from "./checker_protocols.ts";
export { explain, limitsInWords, locate, showLine } from "./explain.ts";
export { playTest } from "./external_checker.ts";
export type { Game, ProcessLimits, Watcher } from "./game.ts";
export { fileFlagsFor, hintsFor } from "./hints.ts";
export { startPersonsGame } from "./human_player.ts";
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
export type {
  Labelled,
  LoadedProblem,
  Player,
  ProblemCases,
  ProblemJudge,
  ProblemOrigin,
  ProblemRules,
  ProblemSolutions,
  Solution,
  Trial,
} from "./loaded.ts";
export { Match } from "./match.ts";
export {
  type CaseResult,
  type CaseRun,
  type RunOptions,
  runCase,
  runCases,
  runSuite,
  runsOf,
  wasCostly,
} from "./run_cases.ts";
export { RunContext, withRunContext } from "./run_context.ts";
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
export { type Grade, gradeGroups, plainGroup, type TestGroup } from "./test_groups.ts";
export { buildLabelled, OVERRUN, overall, slowestMs, tryLabelled } from "./trial.ts";
export { blamingReferee, playReferee } from "./with_referee.ts";
