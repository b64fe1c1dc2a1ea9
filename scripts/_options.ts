// The options that several commands have, and what they mean.
import { type Command, Option } from "commander";
import { parseCaseText } from "../packages/interactors/case_text.ts";
import { isFile, readText } from "../packages/interactors/files.ts";
import { InputError, parseChoice, parseInteger, unknownName } from "../packages/interactors/input.ts";
import type { ProcessLimits } from "../packages/interactors/judge/process.ts";
import { parseSavedGame, SAVE_CHOICES } from "../packages/interactors/judge/saved_game.ts";
import type { CaseOptions, Problem } from "../packages/interactors/problem.ts";
import { PROBLEMS } from "../packages/interactors/problems.ts";
import { createRandom, MAX_SEED } from "../packages/interactors/random.ts";

export const PROBLEM_NAMES = PROBLEMS.map(({ name }) => name).join(", ");

const CASE_OPTIONS = [...new Set(PROBLEMS.flatMap(({ options }) => Object.keys(options ?? {})))];

export function integer(name: string, min: number, max: number): (text: string) => number {
  return (text) => parseInteger(text, name, min, max);
}

export function addSeed(command: Command): void {
  command.option("--seed <N>", "the seed of the random cases", integer("--seed", 0, MAX_SEED), 1);
}

/** Every problem's own options; a name that several of them use is listed once. */
export function addCaseOptions(command: Command): void {
  addSeed(command);
  for (const name of CASE_OPTIONS) {
    const uses = PROBLEMS.flatMap(({ name: problem, options }) =>
      options?.[name] ? [{ problem, use: options[name] }] : [],
    );
    const value = [...new Set(uses.map(({ use }) => use[0]))].join("|");
    command.option(
      `--${name} <${value.replace("...", "…")}>`,
      uses.map(({ problem, use }) => `${problem}: ${use[1]}`).join("; "),
    );
  }
}

export function caseOptions(command: Command): CaseOptions {
  const values = CASE_OPTIONS.map((name) => [name, command.getOptionValue(new Option(`--${name}`).attributeName())]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

export function checkCaseOptions(problem: Problem, options: CaseOptions): void {
  const own = Object.keys(problem.options ?? {}).map((name) => `--${name}`);
  const foreign = Object.keys(options).find((name) => !own.includes(`--${name}`));
  if (foreign)
    throw new InputError(`${problem.name} has no --${foreign}; its own options: ${own.join(", ") || "none"}`);
}

export function addCaseChoice(command: Command): void {
  command
    .option("--case <name|file>", "a standard case, a case file or a saved game")
    .option("--case-text <text>", "a case, written as in a case file");
  addCaseOptions(command);
}

function caseFromFile(problem: Problem, path: string): unknown {
  const text = readText(path);
  const saved = text.trimStart().startsWith("{") ? parseSavedGame(text, path) : undefined;
  if (saved && saved.problem !== problem.name) {
    throw new InputError(`${JSON.stringify(path)} is a game of ${saved.problem}, not of ${problem.name}`);
  }
  try {
    return parseCaseText(problem, saved?.case ?? text);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`in ${JSON.stringify(path)}: ${error.message}`) : error;
  }
}

/** The one case that the options pick or describe, and its name; undefined if they say nothing. */
export function chosenCase(problem: Problem, command: Command): [name: string, gameCase: unknown] | undefined {
  const { case: name, caseText, seed } = command.opts<{ case?: string; caseText?: string; seed: number }>();
  const options = caseOptions(command);
  checkCaseOptions(problem, options);
  const ways = [name !== undefined && "case", caseText !== undefined && "case-text", Object.keys(options)[0]].filter(
    Boolean,
  );
  if (ways.length > 1) throw new InputError(`--${ways[0]} and --${ways[1]} both choose the case; give only one`);
  if (caseText !== undefined) return ["custom", parseCaseText(problem, caseText)];
  if (name === undefined)
    return ways.length > 0 ? ["custom", problem.randomCase(createRandom(seed), options)] : undefined;
  const standard = problem.standardCases(createRandom(seed));
  if (Object.hasOwn(standard, name)) return [name, standard[name]];
  if (isFile(name) || /[./\\]/.test(name)) return ["custom", caseFromFile(problem, name)];
  throw unknownName("case", name, Object.keys(standard));
}

/** The chosen case, or else one drawn from the seed. */
export function chosenOrRandomCase(problem: Problem, command: Command): unknown {
  return chosenCase(problem, command)?.[1] ?? problem.randomCase(createRandom(command.getOptionValue("seed")), {});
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
    .option("--strict-memory", "count all memory, not only what is above an empty program");
}

/** The limits that were given; the rest are the problem's. */
export function givenLimits(command: Command): Partial<ProcessLimits> {
  const { timeLimit, memoryLimit, idleLimit, strictMemory } = command.opts();
  const limits = { timeMs: timeLimit, memoryMb: memoryLimit, idleMs: idleLimit, strict: strictMemory };
  return Object.fromEntries(Object.entries(limits).filter(([, value]) => value !== undefined));
}

/** The options that give these limits again. */
export function limitWords({ timeMs, memoryMb, idleMs, strict }: Partial<ProcessLimits>): string[] {
  const given = Object.entries({ "--time-limit": timeMs, "--memory-limit": memoryMb, "--idle-limit": idleMs });
  return [
    ...given.flatMap(([flag, value]) => (value ? [flag, `${value}`] : [])),
    ...(strict ? ["--strict-memory"] : []),
  ];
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

export function addBatchOutputs(command: Command): void {
  command
    .option("--out <file>", "write every game as JSON Lines")
    .option("--csv <file>", "write every game as CSV")
    .option("--report <file>", "write an HTML report")
    .option("--force", "replace those files if they exist")
    .option("--json", "print the summary as JSON");
}
