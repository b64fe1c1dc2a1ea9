export { BundleError, bundleScript, bundleSolver } from "./bundler.ts";
export { cached, hashOf, stage, withDraft, writeInto } from "./cache.ts";
export { type Built, commandProgram, expectUnchanged, type Live } from "./command.ts";
export { inlineHeaders } from "./headers.ts";
export type { BuildSettings } from "./language.ts";
export { isSource, languageOf } from "./languages.ts";
export { decodeName, inNaturalOrder, type Listed, listing } from "./listing.ts";
export {
  cacheRoot,
  compileModule,
  digest,
  importUrl,
  ownSource,
  ROOT,
  remembered,
  runEsbuild,
  stampOf,
} from "./modules.mjs";
export { newerCalls, OLDEST_NODE } from "./node_versions.ts";
export { isOurs, noteWritten, removeIfOurs, wasWritten, writeOurs } from "./ownership.ts";
export { buildEmpty, buildOwn, buildProgram, findProgram } from "./program.ts";
export { CompileError, MissingTool, splitWords, which } from "./tools.ts";
export { compileUserModule, firstFault, loadUserModule, placeOf, sourceIn } from "./user_module.ts";
