export { commandLine, DIST, defineCommand, main, showError } from "./command.ts";
export { judgeAndTell, rerunCommand, warnIfUnmeasured } from "./judging.ts";
export { addLimits, addSaving, givenLimits, integer } from "./options.ts";
export { addPackageOptions, namedProblem, timeLimitNote } from "./package_options.ts";
export { paint, printTable, say, warn } from "./print.ts";
export {
  addCaseChoice,
  addSeed,
  caseOptions,
  chosenCases,
  chosenOrRandomCase,
  FOLDER_HELP,
  oneSolution,
  PROBLEM_HELP,
  parseArguments,
} from "./problem_options.ts";
export { showProgress } from "./progress.ts";
export { repeatOnChange } from "./repeat.ts";
export { addBatchOutputs, printSummary } from "./summary.ts";
