export { type GradeOptions, gradeClass } from "./run.ts";
export type { Cell, Column, Gradebook, LeftOut, Row } from "./types.ts";
