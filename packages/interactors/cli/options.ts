// The options that several commands have, and what they mean.
import { type Command, Option } from "commander";
import { parseChoice, parseInteger } from "../files/mod.ts";
import { type ProcessLimits, SAVE_CHOICES } from "../judge/mod.ts";

const FLAGS: Readonly<Record<string, string>> = {
  timeMs: "--time-limit",
  memoryMb: "--memory-limit",
  outputMb: "--output-limit",
  idleMs: "--idle-limit",
  refereeMs: "--referee-limit",
  strict: "--strict-memory",
  debug: "--debug",
};

export function integer(name: string, min: number, max: number): (text: string) => number {
  return (text) => parseInteger(text, name, min, max);
}

export function addLimits(command: Command): void {
  command
    .option("--time-limit <ms>", "CPU time a game (default: the problem's)", integer("--time-limit (ms)", 1, 3_600_000))
    .option("--memory-limit <MB>", "peak memory (default: the problem's)", integer("--memory-limit (MB)", 1, 1 << 20))
    .option(
      "--idle-limit <ms>",
      "how long both sides may wait (default: 1000)",
      integer("--idle-limit (ms)", 100, 3_600_000),
    )
    .option("--output-limit <MB>", "bytes on stdout (default: the problem's)", integer("--output-limit (MB)", 1, 4096))
    .option("--strict-memory", "count all memory, not only what is above an empty program");
}

/** The values of those options that were given, by name. */
export function givenOptions<Values>(
  command: Command,
  names: readonly string[],
  flagOf = (name: string): string => `--${name}`,
): Values {
  const given = names.map((name) => [name, command.getOptionValue(new Option(flagOf(name)).attributeName())]);
  return Object.fromEntries(given.filter(([, value]) => value !== undefined));
}

/** The limits that were given; the rest are the problem's. */
export function givenLimits(command: Command): Partial<ProcessLimits> {
  return givenOptions(command, Object.keys(FLAGS), (name) => FLAGS[name]);
}

/** The options that give these limits again. */
export function limitWords(limits: Partial<ProcessLimits>): string[] {
  return Object.entries(FLAGS).flatMap(([name, flag]) => {
    const value = limits[name as keyof ProcessLimits];
    return !value ? [] : value === true ? [flag] : [flag, `${value}`];
  });
}

export function addSaving(command: Command): void {
  command
    .option(
      "--save <which>",
      `games to save: ${SAVE_CHOICES.join(", ")}`,
      (text) => parseChoice(text, "--save", SAVE_CHOICES),
      "failed",
    )
    .option("--save-dir <folder>", "where to save them", "games")
    .option("--interaction", "also save them in Kattis's .interaction form");
}
