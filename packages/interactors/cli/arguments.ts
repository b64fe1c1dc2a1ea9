// Reads a command line: the command's own options, those that it shares, and those that its problem brings.
import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import type { BatchOptions } from "../batch/mod.ts";
import { InputError, parseInteger } from "../files/mod.ts";
import { BUILT_IN_NAMES, findFolder, loadFolder } from "../import/mod.ts";
import type { OptionName, OptionPart } from "../options/mod.ts";
import { checkOption, flagOf, namesIn, nest, OPTIONS } from "../options/mod.ts";
import type { CaseOptions } from "../problem/mod.ts";

/** The options by the names that the API has for them, and those that only commands have. */
export interface CommandOptions extends Omit<BatchOptions, "problem"> {
  readonly json?: boolean;
  readonly case?: readonly string[];
  readonly caseText?: readonly string[];
  /** The problem's own. */
  readonly caseOptions?: CaseOptions;
}

interface Call<Own> {
  readonly args: string[];
  /** The user's own, after "--". */
  readonly command?: string[];
  readonly options: CommandOptions & Own;
}

const HEADINGS: Partial<Record<OptionPart, string>> = {
  Limits: "Limits and rights:",
  Rights: "Limits and rights:",
  Package: "For a package or a folder of tests (a program is a source or a quoted command):",
};

/** Those of every command that plays a program against any problem. */
export const JUDGING_OPTIONS = ["ignorePrompts", "Limits", "Rights", "Package"] as const;

export function integer(name: string, min: number, max: number): (text: string) => number {
  return (text) => parseInteger(text, name, min, max);
}

export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

/** An option whose value is kept under this name. */
function named(name: string, flags: string, help: string): Option {
  return Object.assign(new Option(flags, help), { attributeName: () => name });
}

function shared(name: OptionName): Option {
  const [flags, help] = OPTIONS[name];
  const check = (text: string): unknown => checkOption(name, text, flagOf(name));
  const option = named(name, flags, help);
  return option.required ? option.argParser<never>((name === "allow" ? repeated : check) as never) : option;
}

/** The first word that is no option or value. An option that the command lacks may be the problem's, and has a value. */
function firstArgument(cli: Command, words: readonly string[]): string | undefined {
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    if (!word.startsWith("-")) return word;
    const known = cli.options.find(({ long }) => long === word);
    if (known ? known.required : !/=|^(-h|--help)$/.test(word)) index++;
  }
  return undefined;
}

async function addOptionsOfProblem(cli: Command, place: string | undefined): Promise<void> {
  if (place === undefined) {
    cli.addHelpText("after", `\nA problem may have options of its own: ${cli.name()} ${BUILT_IN_NAMES[0]} --help`);
    return;
  }
  // A mistyped problem is refused here, as it would be the cause of its options being unknown.
  if (!findFolder(place) && (existsSync(place) || !/^[\w-]+$/.test(place))) return;
  const { name: problem, options = {} } = await loadFolder(place);
  for (const option of cli.options) if (option.helpGroupHeading === HEADINGS.Package) option.hideHelp();
  cli.optionsGroup(`Cases of ${problem}:`);
  for (const [name, [value, help]] of Object.entries(options)) {
    if (cli.options.some(({ long }) => long === `--${name}`))
      throw new InputError(`the option --${name} of ${problem} is one of the command's`);
    cli.addOption(named(`caseOptions.${name}`, `--${name} <${value.replace("...", "…")}>`, help));
  }
  const flags = Object.keys(options).map((name) => `--${name}`);
  const reworded = `${problem} has no $1; its own options: ${flags.join(", ") || "none"}`;
  const { outputError } = cli.configureOutput();
  cli.configureOutput({
    outputError: (text, write) => outputError?.(text.replace(/unknown option '(--[\w-]+)[^']*'/, reworded), write),
  });
}

/**
 * Adds the shared options, and parses. "Choice" is the two that pick cases. A command that picks or draws cases also
 * takes its problem's options, and a solution's command after "--".
 */
export async function parse<Own = unknown>(cli: Command, ...parts: (OptionPart | "Choice")[]): Promise<Call<Own>> {
  for (const part of parts) {
    if (part === "Choice") {
      cli.option("--case <name|file>", "a test or a standard case; an input, a case file or a saved game", repeated);
      cli.option("--case-text <text>", "a case, written as in a case file", repeated);
    } else for (const name of namesIn(part)) cli.addOption(shared(name).helpGroup(HEADINGS[part] ?? "Options:"));
  }
  const words = process.argv.slice(2);
  const playsCases = parts.includes("Choice") || parts.includes("cases");
  const command = playsCases && words.includes("--") ? words.splice(words.indexOf("--")).slice(1) : undefined;
  if (command?.length === 0) throw new InputError("a command must follow --");
  if (playsCases) await addOptionsOfProblem(cli, firstArgument(cli, words));
  return { args: cli.parse(words, { from: "user" }).args, command, options: nest(Object.entries(cli.opts())) };
}
