export {
  type EntryOptions,
  entryFile,
  type JudgeFile,
  type ListedFile,
  problemFiles,
  solverFile,
  submissionBytes,
} from "./judge_files.ts";
export { JUDGES } from "./judges.ts";
export { markAsCommonJs } from "./module_type.ts";
export { bundleParts } from "./problem_parts.ts";
export { inputKey, inputOf, type PackagedTests } from "./standalone.ts";
export { runNode } from "./verify_bundle.ts";
export { type BundleCheck, expectRoomFor, removeStaleBundle, tryBundle } from "./write_bundle.ts";
