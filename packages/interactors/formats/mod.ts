export { type Handed, type Owner, readClass } from "./class_folder.ts";
export { keyOf, problemCalled, problemHinted } from "./class_names.ts";
export { areVersions, byLateness, programsOf, type Submission, treeFor } from "./class_programs.ts";
export { solutionsOf } from "./class_solutions.ts";
export { receiveProblem } from "./companion.ts";
export { BUILT_IN_NAMES, findFolder } from "./folder.ts";
export { type FolderProblem, loadSolver } from "./folder_problem.ts";
export type { GivenLimits, PackageOptions, Rights, Saving } from "./given.ts";
export { problemsIn } from "./homework.ts";
export { outputPaths, saveGame, saveStreams, shouldSave, streamsKept, unusedPath, usualSaving } from "./keep.ts";
export { loadFolder, loadProblem, openProblem } from "./load.ts";
export type { LoadOptions } from "./load_package.ts";
export * from "./options.ts";
export { parseSavedGame, type SavedGame, toSavedGame } from "./stored/saved_game.ts";
export {
  readSettings,
  rememberSettings,
  SETTINGS_FILE,
  type Settings,
  settingsFolderBeside,
  settingsText,
} from "./stored/settings.ts";
