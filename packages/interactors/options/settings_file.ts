// pursuit.json: the options that a folder of tests remembers.
import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { InputError, isFile, joinCommand, quoted, readText, replaceFile, shown, withSlashes } from "../files/mod.ts";
import { ROLES } from "../judge/mod.ts";
import { wordsIn } from "../toolchain/mod.ts";
import { checkOption, checkOptions, flatten, namesIn, nest } from "./table.ts";
import type { GivenLimits, PackageOptions } from "./types.ts";

export const SETTINGS_FILE = "pursuit.json";
/** Where a source's tests may be, besides its own folder. */
export const USUAL_FOLDERS = ["test", "tests"];

const KNOWN = namesIn("Limits", "Package");
const DROPPED_WITH_NEW_REFEREE = namesIn(
  "compare",
  "tolerance",
  "ignoreCase",
  "acceptLine",
  "rejectLine",
  "trustExitCode",
);

/** The contents of pursuit.json. The file may come from anybody, so it names programs by relative path and holds no command. */
export interface Settings extends PackageOptions {
  readonly limits?: GivenLimits;
  /** What the problem is called, and where it is from. */
  readonly name?: string;
  readonly url?: string;
  /** The problem cannot be judged until an interactor is named. */
  readonly interactive?: boolean;
  /** A solution may use these files or its standard streams, as where contestants hand in only the output. */
  readonly optionalFiles?: { readonly input?: string; readonly output?: string };
}

const HACKER_CUP = /^https:\/\/(\w+\.)?facebook\.com\/codingcompetitions\//;

/** The `listen` of release 0.3 stored Hacker Cup's output file as a required one, and no input file. */
function upgraded(settings: Settings): Settings {
  const { outputFile, ...rest } = settings;
  if (!HACKER_CUP.test(`${rest.url}`) || rest.inputFile || rest.optionalFiles || !outputFile?.endsWith("_output.txt"))
    return settings;
  return { ...rest, optionalFiles: { input: outputFile.replace(/output\.txt$/, "input.txt"), output: outputFile } };
}

function checkOptionalFiles(files: unknown): Settings["optionalFiles"] {
  if (files === undefined) return undefined;
  if (
    typeof files !== "object" ||
    files === null ||
    Object.keys(files).some((key) => !["input", "output"].includes(key))
  )
    throw new InputError('optionalFiles must be an object with "input" and "output"');
  const checked = Object.entries(files).map(([side, name]) => [
    side,
    checkOption("inputFile", name, `optionalFiles.${side}`),
  ]);
  return Object.fromEntries(checked);
}

export function readSettings(folder: string): Settings {
  const path = join(folder, SETTINGS_FILE);
  if (!isFile(path)) return {};
  try {
    const { version, name, url, interactive, optionalFiles, ...options } = JSON.parse(readText(path, 1)) ?? {};
    if (version === undefined) throw new InputError('it lacks "version": 1');
    if (version !== 1) throw new InputError(`it has format version ${quoted(version)}; this release reads version 1`);
    const described = { name, url, interactive, optionalFiles: checkOptionalFiles(optionalFiles) };
    return upgraded({ ...described, ...checkOptions<Settings>(options, KNOWN) });
  } catch (error) {
    throw new InputError(`${shown(path)}: ${(error as Error).message}`);
  }
}

/** The folder that holds the pursuit.json for a source in `folder`: that folder itself, or its test/ or tests/. */
export function settingsFolderBeside(folder: string): string | undefined {
  return ["", ...USUAL_FOLDERS].map((inner) => join(folder, inner)).find((one) => isFile(join(one, SETTINGS_FILE)));
}

export function settingsText({ limits, ...rest }: Settings): string {
  const hasLimits = flatten({ limits }).length > 0;
  return `${JSON.stringify({ version: 1, ...rest, ...(hasLimits && { limits }) }, null, 2)}\n`;
}

/** Merges stored options with typed ones, which win. A typed referee also drops the stored rules for comparing and reading. */
export function overlaid(stored: Settings, given: Settings): Settings {
  const hasReferee = (given.checker ?? given.interactor ?? given.tester) !== undefined;
  const kept = flatten(stored).filter(([name]) => !hasReferee || !DROPPED_WITH_NEW_REFEREE.includes(name));
  return nest([...kept, ...flatten(given)]);
}

/** The file and the arguments of a program that the settings name. */
export function programIn(folder: string, text: string): string[] {
  const [file, ...words] = wordsIn(text, folder);
  if (existsSync(resolve(folder, file ?? "\0"))) return [resolve(folder, file), ...words];
  throw new InputError(`${SETTINGS_FILE} keeps a source or an executable, and ${quoted(text)} is none`);
}

/** Adds these options to those that the folder has, and returns the file. */
export function rememberSettings(folder: string, options: object): string {
  const added = flatten(options).flatMap(([name, value]): [string, unknown][] => {
    if (!ROLES.includes(name as "checker")) return KNOWN.includes(name) ? [[name, value]] : [];
    const [file, ...words] = programIn(".", value as string);
    return [[name, joinCommand([withSlashes(relative(folder, file)), ...words])]];
  });
  replaceFile(join(folder, SETTINGS_FILE), settingsText(overlaid(readSettings(folder), nest(added))));
  return shown(join(folder, SETTINGS_FILE));
}
