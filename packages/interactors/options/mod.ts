export {
  overlaid,
  programIn,
  readSettings,
  rememberSettings,
  SETTINGS_FILE,
  type Settings,
  settingsFolderBeside,
  settingsText,
  USUAL_FOLDERS,
} from "./settings_file.ts";
export {
  checkOption,
  checkOptions,
  flagOf,
  namesIn,
  nest,
  OPTIONS,
  type OptionName,
  type OptionPart,
  optionWords,
} from "./table.ts";
export type { GivenLimits, PackageOptions, Rights, Saving } from "./types.ts";
