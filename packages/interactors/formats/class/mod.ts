export { asSource } from "./as_source.ts";
export type { HoldsWork } from "./file_kinds.ts";
export { type Archive, listArchive } from "./list_archive.ts";
export { keyOf, problemCalled, problemMentioned, stemOf, wordsOf } from "./names.ts";
export { type OtherFile, programsOf, type Submission, treeFor } from "./programs.ts";
export {
  type Class,
  inOrderOfNames,
  outerFolders,
  programsIn,
  readClass,
  type Student,
  type SubmittedFile,
} from "./read_class.ts";
export { readSolutions } from "./solutions.ts";
