export { type EntryOptions, entryFile, JUDGES, type JudgeFile, problemFiles, submissionBytes } from "./judge_files.ts";
export { bundleParts } from "./problem_parts.ts";
export { inputOf, type Known, keyOf } from "./standalone.ts";
export { runNode } from "./verify_bundle.ts";
export { deliver, expectRoomFor, markAsCommonJs } from "./write_bundle.ts";
