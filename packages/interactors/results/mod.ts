export { readCaseFile } from "./case_file.ts";
export type { GameRecord, RunStamp } from "./game_record.ts";
export {
  bytesOf,
  type Content,
  type Files,
  mayReplace,
  modeOf,
  removeIfOurs,
  saveFile,
  saveFolder,
  withDrafts,
  writeOurs,
} from "./own_files.ts";
export { recordOurs, wasWritten } from "./ownership.ts";
export { isTestRecord, MAX_SOLUTIONS, RESULTS_VERSION, readRecords, recordLine } from "./records.ts";
export { outputPaths, saveGame, saveStreams, shouldSave, streamsKept, usualSaving } from "./save_results.ts";
export { parseSavedGame, type SavedGame, toSavedGame } from "./saved_game.ts";
