// The table of options on the command line.
import { type Command, Option } from "commander";
import { parseInteger } from "../files/mod.ts";
import {
  checkOption,
  flagOf,
  LIMIT_OPTIONS,
  nest,
  OPTIONS,
  type OptionName,
  PACKAGE_OPTIONS,
  RIGHTS_OPTIONS,
} from "../formats/mod.ts";

export const PACKAGE_GROUP = "For a package or a folder of tests (a program is a source or a quoted command):";

/** For an option that only one command has. */
export function integer(name: string, min: number, max: number): (text: string) => number {
  return (text) => parseInteger(text, name, min, max);
}

/** Takes names, and whole parts of the table. */
export function addOptions(command: Command, ...parts: (OptionName | Partial<typeof OPTIONS>)[]): void {
  for (const name of parts.flatMap((part) =>
    typeof part === "string" ? [part] : (Object.keys(part) as OptionName[]),
  )) {
    const [flags, help] = OPTIONS[name];
    const parse = (text: string, earlier: unknown): unknown =>
      name === "allow" ? [earlier ?? [], text].flat() : checkOption(name, text, flagOf(name));
    command.addOption(flags.includes("<") ? new Option(flags, help).argParser(parse) : new Option(flags, help));
  }
}

/** Those of every command that plays a program against any problem. */
export function addJudgingOptions(command: Command): void {
  addOptions(command.optionsGroup("Limits and rights:"), LIMIT_OPTIONS, RIGHTS_OPTIONS);
  addOptions(command.optionsGroup(PACKAGE_GROUP), PACKAGE_OPTIONS);
}

export function flagValue(command: Command, flag: string): unknown {
  return command.getOptionValue(new Option(flag).attributeName());
}

/** The options of the table that were given, named as the API names them. */
export function givenOptions<Options>(command: Command): Options {
  const taken = (Object.keys(OPTIONS) as OptionName[]).filter((name) =>
    command.options.some(({ flags }) => flags === OPTIONS[name][0]),
  );
  return nest(
    taken.map((name) => [name, flagValue(command, flagOf(name))] as const).filter(([, value]) => value !== undefined),
  );
}
