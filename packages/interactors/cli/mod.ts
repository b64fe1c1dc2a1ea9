export { type Given, integer, JUDGING, parse, repeated } from "./arguments.ts";
export * from "./choice.ts";
export { commandLine, DIST, defineCommand, main } from "./command.ts";
export { judgeAndTell, rerunCommand, tellBuilds } from "./judging.ts";
export { paint, printJson, printTable, say, sayLimits, warn } from "./print.ts";
export { showProgress } from "./progress.ts";
export { repeatOnChange } from "./repeat.ts";
export { printSummary } from "./summary.ts";
export { tellUncompiled } from "./verdict_table.ts";
