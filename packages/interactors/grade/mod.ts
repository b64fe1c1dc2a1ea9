export { type GradeOptions, gradeClass } from "./run.ts";
export type { Cell, Gradebook, Marked, Row } from "./types.ts";
