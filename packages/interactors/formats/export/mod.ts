export { contentsOf } from "./contents.ts";
export { deliver, expectRoomFor, markAsCommonJs } from "./deliver.ts";
export { type EntryOptions, entryFile, JUDGES, type JudgeFile, problemFiles, submissionBytes } from "./judge_files.ts";
export { saveFolder, withDrafts } from "./own_files.ts";
export { runNode } from "./proofs.ts";
export { joinCpp } from "./referee.ts";
export { savePackage } from "./save.ts";
export type { ExportedTest } from "./tests.ts";
export { WRITERS } from "./writers.ts";
