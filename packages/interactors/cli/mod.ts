export { commandLine, DIST, defineCommand, main } from "./command.ts";
export { judgeAndTell, rerunCommand, tellBuilds } from "./judging.ts";
export { addJudgingOptions, addOptions, givenOptions, integer } from "./options.ts";
export { paint, printTable, say, warn } from "./print.ts";
export * from "./problem_options.ts";
export { showProgress } from "./progress.ts";
export { repeatOnChange } from "./repeat.ts";
export { printSummary } from "./summary.ts";
export { tellUncompiled } from "./verdict_table.ts";
