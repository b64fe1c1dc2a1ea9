// The options that name a problem and choose its cases.
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import type { Command } from "commander";
import { InputError, isFile, unknownName } from "../files/mod.ts";
import { BUILT_IN_NAMES, findFolder, type LoadOptions, loadFolder, loadProblem } from "../formats/mod.ts";
import type { LoadedProblem, ProcessLimits, SolutionName } from "../judge/mod.ts";
import { type CaseOptions, parseCaseText } from "../problem/mod.ts";
import { isSource, splitWords } from "../toolchain/mod.ts";
import { splitArguments } from "./command.ts";
import { addOptions, flagValue, givenOptions, PACKAGE_GROUP } from "./options.ts";
import { warn } from "./print.ts";
import { showProgress } from "./progress.ts";

export const FOLDER_HELP = `${BUILT_IN_NAMES.join(", ")}, or a folder with a problem.ts`;
export const PROBLEM_HELP = `${BUILT_IN_NAMES.join(", ")}, or the path of a problem's folder, a package or a folder of tests`;

export function addCaseChoice(command: Command): void {
  const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text];
  command
    .option("--case <name|file>", "a test or a standard case; an input, a case file or a saved game", collect)
    .option("--case-text <text>", "a case, written as in a case file", collect);
  addOptions(command, "seed");
}

/** The first word that is no option or value. An option that the command lacks may be the problem's, and has a value. */
function firstArgument(command: Command, words: readonly string[]): string | undefined {
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    if (!word.startsWith("-")) return word;
    const known = command.options.find(({ long }) => long === word);
    if (known ? known.required : !/=|^(-h|--help)$/.test(word)) index++;
  }
  return undefined;
}

/**
 * Parses a command whose first argument is a problem, which brings options of its own.
 * Returns the arguments, and the user's own command after "--".
 */
export async function parseArguments(cli: Command): Promise<{ args: string[]; command: string[] | undefined }> {
  const { words, command } = splitArguments();
  const place = firstArgument(cli, words);
  if (place === undefined)
    cli.addHelpText("after", `\nA problem may have options of its own: ${cli.name()} ${BUILT_IN_NAMES[0]} --help`);
  else if (findFolder(place)) {
    const { name: problem, options = {} } = await loadFolder(place);
    for (const option of cli.options) if (option.helpGroupHeading === PACKAGE_GROUP) option.hideHelp();
    const flags = Object.keys(options).map((name) => `--${name}`);
    cli.configureOutput({ outputError: explainUnknown(cli, problem, flags) }).optionsGroup(`Cases of ${problem}:`);
    for (const [name, [value, help]] of Object.entries(options)) {
      const taken = cli.options.some(({ long }) => long === `--${name}`);
      if (taken) throw new InputError(`the option --${name} of ${problem} is one of the command's`);
      cli.option(`--${name} <${value.replace("...", "…")}>`, help);
    }
  }
  // A mistyped problem is the cause of its options being unknown.
  if (place !== undefined && /^[\w-]+$/.test(place) && !existsSync(place)) await loadFolder(place);
  return { args: cli.parse(words, { from: "user" }).args, command };
}

/** For a command that takes one solution, as a name or as the words after "--". */
export function oneSolution(file: string | undefined, command: string[] | undefined): SolutionName | undefined {
  if (file !== undefined && command) throw new InputError("give a file or a command after --, not both");
  return command ?? file;
}

/** A solution that is named alone, or a command after "--", goes with the tests beside it. */
export function placeAndSolution(
  [first, second]: readonly string[],
  command: string[] | undefined,
): { place: string; named?: SolutionName; beside?: string } {
  if (first === undefined && command)
    return { place: ".", named: command, beside: command.findLast(isFile) ?? command[0] };
  if (first === undefined) throw new InputError("name a source, or a problem and a solution; see --help");
  const file = existsSync(first) || !/\s/.test(first) ? first : splitWords(first)[0];
  const isProgram = isFile(file) ? !/\.(zip|kpp)$/i.test(file) : !existsSync(file) && isSource(file);
  if (!isProgram || second !== undefined) return { place: first, named: oneSolution(second, command) };
  if (!isFile(file)) throw new InputError(`cannot read ${JSON.stringify(file)}: no such file or folder`);
  return { place: dirname(file), named: oneSolution(first, command), beside: file };
}

function explainUnknown(
  cli: Command,
  problem: string,
  flags: string[],
): (text: string, write: (text: string) => void) => void {
  const { outputError } = cli.configureOutput();
  const reworded = `${problem} has no $1; its own options: ${flags.join(", ") || "none"}`;
  return (text, write) => outputError?.(text.replace(/unknown option '(--[\w-]+)[^']*'/, reworded), write);
}

/** The values given to the problem's own options. */
export function caseOptions(problem: LoadedProblem, command: Command): CaseOptions {
  const values = Object.keys(problem.options ?? {}).map((name) => [name, flagValue(command, `--${name}`)]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

/** The cases that the options pick or describe, by name; empty if they say nothing. */
export function chosenCases(problem: LoadedProblem, command: Command): Map<string, unknown> {
  const {
    case: names = [],
    caseText = [],
    seed = 1,
  } = command.opts<{ case?: string[]; caseText?: string[]; seed?: number }>();
  const options = caseOptions(problem, command);
  const ways = [names.length > 0 && "case", caseText.length > 0 && "case-text", Object.keys(options)[0]].filter(
    Boolean,
  );
  if (ways.length > 1) throw new InputError(`--${ways[0]} and --${ways[1]} both choose the case; give only one`);
  const chosen = new Map<string, unknown>();
  if (Object.keys(options).length > 0) chosen.set("custom", problem.drawCase?.(seed, 0, options));
  for (const [index, text] of caseText.entries()) {
    chosen.set(caseText.length > 1 ? `custom-${index + 1}` : "custom", parseCaseText(problem, text));
  }
  const standard = names.length > 0 ? problem.cases(seed) : new Map<string, unknown>();
  for (const name of names) {
    const matching = [...standard].filter(([other]) => other === name || other.startsWith(`${name}/`));
    for (const [other, gameCase] of matching) chosen.set(other, gameCase);
    if (matching.length > 0) continue;
    if (!isFile(name) && !/[./\\]/.test(name))
      throw unknownName(problem.noun === "test" ? "test" : "case", name, [...standard.keys()]);
    chosen.set(names.length > 1 || problem.noun === "test" ? name : "custom", problem.readCase(name));
  }
  return chosen;
}

/** The one chosen case, or else one drawn from the seed, or the first test. */
export function chosenOrRandomCase(problem: LoadedProblem, command: Command): unknown {
  const chosen = [...chosenCases(problem, command).values()];
  const seed = command.getOptionValue("seed") ?? 1;
  if (chosen.length > 1) throw new InputError(`this command plays one case, and ${chosen.length} were chosen`);
  return chosen[0] ?? problem.drawCase?.(seed, 0, {}) ?? [...problem.cases(seed).values()][0];
}

/** Loads the problem that a command names, with the options that go with it, and tells what is odd about it. */
export async function namedProblem(place: string, command: Command, more?: LoadOptions): Promise<LoadedProblem> {
  const progress = showProgress("runs");
  function onTimed(timed: number, total: number): void {
    if (timed === 0) warn("the package has no time limit: timing its solutions, once", "note");
    progress.update(timed, total);
  }
  const problem = await loadProblem(place, { ...givenOptions<LoadOptions>(command), ...more, onTimed }).finally(
    progress.stop,
  );
  for (const warning of problem.warnings ?? []) warn(warning);
  return problem;
}

export function limitsNote(problem: LoadedProblem, { timeMs, memoryMb }: ProcessLimits): string {
  const from = timeMs === problem.limits.timeMs && problem.timeLimitFrom;
  return `${problem.name}: ${timeMs} ms${from ? ` (${from})` : ""}, ${memoryMb} MB`;
}
