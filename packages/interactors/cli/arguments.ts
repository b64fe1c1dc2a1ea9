// Parses a command line. A command has options of its own, options that it shares with other commands through the
// table in options/, and options that the named problem adds.
import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import type { BatchOptions } from "../batch/mod.ts";
import { InputError, parseInteger } from "../files/mod.ts";
import { BUILT_IN_NAMES, findFolder, loadFolder } from "../import/mod.ts";
import type { OptionName, OptionPart } from "../options/mod.ts";
import { checkOption, flagOf, namesIn, nest, OPTIONS } from "../options/mod.ts";
import type { CaseOptions } from "../problem/mod.ts";

/** The shared options under the names that the API uses, and a few that only commands have. */
export interface CommandOptions extends Omit<BatchOptions, "problem"> {
  readonly json?: boolean;
  readonly case?: readonly string[];
  readonly caseText?: readonly string[];
  /** The values of the options that the problem adds, such as the duck's --start. */
  readonly caseOptions?: CaseOptions;
}

interface ParsedArguments<Own> {
  readonly args: string[];
  /** The solution's command and its arguments, which follow "--". */
  readonly command?: string[];
  readonly options: CommandOptions & Own;
}

const HEADINGS: Partial<Record<OptionPart, string>> = {
  Limits: "Limits and rights:",
  Rights: "Limits and rights:",
  Package: "For a package or a folder of tests (a program is a source or a quoted command):",
};

/** The groups of options that every command takes if it judges programs on any kind of problem. */
export const JUDGING_OPTIONS = ["ignorePrompts", "Limits", "Rights", "Package"] as const;

/** Makes a parser for an option whose value is an integer in a range. */
export function integer(name: string, min: number, max: number): (text: string) => number {
  return (text) => parseInteger(text, name, min, max);
}

/** A parser for an option that may be given several times. It collects the values. */
export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

/** An option whose value is kept under this name. */
function optionNamed(name: string, flags: string, help: string): Option {
  return Object.assign(new Option(flags, help), { attributeName: () => name });
}

function sharedOption(name: OptionName): Option {
  const [flags, help] = OPTIONS[name];
  const check = (text: string): unknown => checkOption(name, text, flagOf(name));
  const collect = (text: string, earlier: unknown[] = []): unknown[] => [...earlier, check(text)];
  const option = optionNamed(name, flags, help);
  if (!option.required) return option;
  if (name === "allow") return option.argParser(repeated);
  return name === "rejectLine" ? option.argParser(collect) : option.argParser(check);
}

/**
 * Finds the problem's name before the line can be parsed: it is the first word that is neither an option nor a value.
 * An unknown option may be one of the problem's, and all of those take a value.
 */
function firstArgument(cli: Command, words: readonly string[]): string | undefined {
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    if (!word.startsWith("-")) return word;
    const known = cli.options.find(({ long }) => long === word);
    const isFollowedByValue = known ? known.required : !/=|^(-h|--help)$/.test(word);
    if (isFollowedByValue) index++;
  }
  return undefined;
}

async function addOptionsOfProblem(cli: Command, place: string | undefined): Promise<void> {
  if (place === undefined) {
    cli.addHelpText("after", `\nA problem may have options of its own: ${cli.name()} ${BUILT_IN_NAMES[0]} --help`);
    return;
  }
  // Only a folder with a problem.ts adds options. A bare word that names nothing is loaded too, so that the user reads
  // of the mistyped problem, and not of its options being unknown.
  const isMistypedName = !existsSync(place) && /^[\w-]+$/.test(place);
  if (!findFolder(place) && !isMistypedName) return;
  const { name: problem, options = {} } = await loadFolder(place);
  for (const option of cli.options) if (option.helpGroupHeading === HEADINGS.Package) option.hideHelp();
  cli.optionsGroup(`Cases of ${problem}:`);
  for (const [name, [value, help]] of Object.entries(options)) {
    if (cli.options.some(({ long }) => long === `--${name}`))
      throw new InputError(`the option --${name} of ${problem} is one of the command's`);
    cli.addOption(optionNamed(`caseOptions.${name}`, `--${name} <${value.replace("...", "…")}>`, help));
  }
  const flags = Object.keys(options).map((name) => `--${name}`);
  const reworded = `${problem} has no $1; its own options: ${flags.join(", ") || "none"}`;
  const { outputError } = cli.configureOutput();
  cli.configureOutput({
    outputError: (text, write) => outputError?.(text.replace(/unknown option '(--[\w-]+)[^']*'/, reworded), write),
  });
}

/**
 * Adds these groups of shared options to a command, and parses its arguments. The group "Choice" is --case and
 * --case-text. A command that picks or draws cases also takes the problem's options, and a command after "--".
 */
export async function parse<Own = unknown>(
  cli: Command,
  ...parts: (OptionPart | "Choice")[]
): Promise<ParsedArguments<Own>> {
  for (const part of parts) {
    if (part === "Choice") {
      cli.option("--case <name|file>", "a test or a standard case; an input, a case file or a saved game", repeated);
      cli.option("--case-text <text>", "a case, written as in a case file", repeated);
    } else {
      for (const name of namesIn(part)) cli.addOption(sharedOption(name).helpGroup(HEADINGS[part] ?? "Options:"));
    }
  }
  const words = process.argv.slice(2);
  const playsCases = parts.includes("Choice") || parts.includes("cases");
  const command = playsCases && words.includes("--") ? words.splice(words.indexOf("--")).slice(1) : undefined;
  if (command?.length === 0) throw new InputError("a command must follow --");
  if (playsCases) await addOptionsOfProblem(cli, firstArgument(cli, words));
  return { args: cli.parse(words, { from: "user" }).args, command, options: nest(Object.entries(cli.opts())) };
}
