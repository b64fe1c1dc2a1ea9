export { gradeClass } from "./run.ts";
export type { Cell, Gradebook, LeftOut, Row } from "./types.ts";
