export { ACCEPT_CODES, cutShort, JuryFault } from "./checker_protocols.ts";
export { crashReport, splitHeadline } from "./crash_message.ts";
export { describeLimits, explain, locate, showLine } from "./explain.ts";
export type { Game, ProcessLimits, Watcher } from "./game.ts";
export { catchRefereeFault, playAgainstReferee } from "./generator_referee.ts";
export { fileFlagsFor, hintsFor } from "./hints.ts";
export { startHumanGame } from "./human_player.ts";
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
export { buildLabelled, expectVerdict, OVERRUN, runLabelled, slowestMs } from "./labelled_solutions.ts";
export { fileHasLayout } from "./layout.ts";
export { crashOf, limitsFor, megabytes } from "./limits.ts";
export type {
  LabelledSolution,
  LoadedProblem,
  Player,
  ProblemCases,
  ProblemJudge,
  ProblemOrigin,
  ProblemRules,
  ProblemSolutions,
  Solution,
  SuiteResult,
  Validating,
  Validation,
} from "./loaded.ts";
export { Match } from "./match.ts";
export {
  type CaseResult,
  type CaseRun,
  caseRunsOf,
  hungOrFlooded,
  type RunOptions,
  runCase,
  runCases,
  runSuite,
} from "./run_cases.ts";
export { RunContext, withRunContext } from "./run_context.ts";
export {
  commandSolution,
  fileSolution,
  findSolution,
  OURS,
  type SolutionName,
  solutionArguments,
  uncompiled,
} from "./solution.ts";
export { emptyFile, juryRun, normalizedCopy, prepareTest, produce } from "./test_files.ts";
export { type Grade, gradeGroups, singleGroup, type TestGroup } from "./test_groups.ts";
export { playTest } from "./test_runs.ts";
