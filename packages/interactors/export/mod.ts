export { contentsOf } from "./contents.ts";
export { joinCpp } from "./referee.ts";
export { savePackage } from "./save.ts";
export type { ExportedTest } from "./tests.ts";
export { WRITERS } from "./writers.ts";
