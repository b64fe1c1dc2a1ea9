export { type ExportOptions, loadWholePackage } from "./load.ts";
export { contentsOf } from "./problem_folder/contents.ts";
export { packagedProblem } from "./problem_folder/packaged_problem.ts";
export { joinCpp } from "./problem_folder/referee.ts";
export type { ExportedTest } from "./problem_folder/tests.ts";
export { savePackage } from "./save.ts";
export { FORMATS, writePackage } from "./writers.ts";
