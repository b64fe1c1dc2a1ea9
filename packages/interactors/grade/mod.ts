export { CAUSES } from "./causes.ts";
export { type Decisions, readDecisions, SETTINGS, saveDecisions } from "./decisions_file.ts";
export { type Roster, readRoster } from "./roster.ts";
export { filledRoster, type MarksColumn, marksColumnOf } from "./roster_marks.ts";
export { type GradeOptions, gradeClass } from "./run.ts";
export { isSample } from "./samples.ts";
export type { TypedDecisions } from "./settle.ts";
export * from "./types.ts";
