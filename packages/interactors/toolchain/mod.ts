export { type Built, expectUnchanged, type Live, withOwnPaths } from "./built.ts";
export { bundleScript, bundleSolver } from "./bundler.ts";
export { cached, expectRoom, hashOf, makeScratch, removeFolder, stage, withDraft, writeInto } from "./cache.ts";
export { commandProgram } from "./command.ts";
export { withoutComments } from "./comments.ts";
export { CompileError, MissingTool, Unbuildable } from "./errors.ts";
export { inlineHeaders } from "./headers.ts";
export { withoutPrompts } from "./ignore_prompts.ts";
export type { BuildSettings } from "./language.ts";
export { isSource, LANGUAGES, languageByEnding, languageOf } from "./languages.ts";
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
export { noteWritten, wasWritten } from "./ownership.ts";
export { buildEmpty, buildProgram, findProgram } from "./program.ts";
export * from "./supervisor.ts";
export { which, wordsIn } from "./tools.ts";
export { copyTree, type Tree, treeOf } from "./tree.ts";
export { compileUserModule, firstFault, loadUserModule, placeOf, sourceIn } from "./user_module.ts";
