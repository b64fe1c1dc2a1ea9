export { listArchive } from "./archive/list_archive.ts";
export { treeFor } from "./archive/programs.ts";
export type { SubmittedFile } from "./archive/read_class.ts";
export { readSolutions } from "./archive/solutions.ts";
export { CAUSES } from "./causes.ts";
export { readDecisions, SETTINGS, saveDecisions } from "./decisions_file.ts";
export { readRoster } from "./roster.ts";
export { filledRoster, marksColumnOf } from "./roster_marks.ts";
export { type GradeOptions, gradeClass } from "./run.ts";
export type { TypedDecisions } from "./settle.ts";
export {
  type Assessment,
  type Cell,
  type Evidence,
  type Failure,
  FULL_MARK,
  type Gradebook,
  type LeftOut,
  type Row,
} from "./types.ts";
