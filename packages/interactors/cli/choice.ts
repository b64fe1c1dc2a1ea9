// The problem, the solution and the cases that a command line names.
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, isFile, quoted, unknownName } from "../files/mod.ts";
import { BUILT_IN_NAMES, type LoadOptions, loadProblem } from "../import/mod.ts";
import type { LoadedProblem, ProblemCases, ProblemRules, SolutionName } from "../judge/mod.ts";
import { parseCaseText } from "../problem/mod.ts";
import { isSource, wordsIn } from "../toolchain/mod.ts";
import type { CommandOptions } from "./arguments.ts";
import { warn } from "./print.ts";
import { showProgress } from "./progress.ts";

export const FOLDER_HELP = `${BUILT_IN_NAMES.join(", ")}, or a folder with a problem.ts`;
export const PROBLEM_HELP = `${BUILT_IN_NAMES.join(", ")}, or the path of a problem's folder, a package or a folder of tests`;

/** Loads a problem, and prints its warnings. Generating a package's tests and timing its solutions show progress. */
export async function loadNamedProblem(place: string, options: LoadOptions): Promise<LoadedProblem> {
  const generating = showProgress("tests");
  const timing = showProgress("runs");
  function onGenerating(done: number, total: number): void {
    generating.update(done, total);
    if (done === total) generating.stop();
  }
  function onTiming(total: number): (runs: number) => void {
    warn("the package has no time limit: timing its solutions, once", "note");
    return (runs) => timing.advance(runs, total);
  }
  const problem = await loadProblem(place, { ...options, onGenerating, onTiming }).finally(() => {
    generating.stop();
    timing.stop();
  });
  for (const warning of problem.warnings ?? []) warn(warning);
  return problem;
}

interface NamedArguments {
  /** The problem's name or path. */
  readonly place: string;
  /** The solution, unless none was named. */
  readonly named?: SolutionName;
  /** If no problem was named, the solution's file, beside which the tests are looked for. */
  readonly beside?: string;
}

/** Reads `[problem] [solution]`. A solution that is named alone is judged on the tests beside it. */
export function problemAndSolution([first, second]: readonly string[], command: string[] | undefined): NamedArguments {
  if (first === undefined && command) {
    return { place: ".", named: command, beside: command.findLast(isFile) ?? command[0] };
  }
  if (first === undefined) throw new InputError("name a source, or a problem and a solution; see --help");
  const [file] = wordsIn(first);
  const isProgram = isFile(file) ? !/\.(zip|kpp)$/i.test(file) : !existsSync(file) && isSource(file);
  if (command && (isProgram || second !== undefined))
    throw new InputError("give a file or a command after --, not both");
  if (!isProgram || second !== undefined) return { place: first, named: command ?? second };
  if (!isFile(file)) throw new InputError(`cannot read ${quoted(file)}: no such file or folder`);
  return { place: dirname(file), named: first, beside: file };
}

/** Refuses options that would choose the cases in two ways. */
export function expectOneChoice({ case: names, caseText, cases, caseOptions = {} }: CommandOptions): void {
  const ways = [names && "case", caseText && "case-text", cases !== undefined && "cases", Object.keys(caseOptions)[0]];
  const [one, other] = ways.filter(Boolean);
  if (other) throw new InputError(`--${one} and --${other} both choose the case${cases ? "s" : ""}; give only one`);
}

/** The cases that the options pick or describe, by name. Returns undefined if the options choose none. */
export function chosenCases(
  problem: ProblemRules & ProblemCases,
  options: CommandOptions,
): Map<string, unknown> | undefined {
  const { case: names, caseText, caseOptions, seed = 1 } = options;
  expectOneChoice(options);
  if (caseOptions) return new Map([["custom", problem.drawCase?.(seed, 0, caseOptions)]]);
  if (caseText) {
    const nameOf = (index: number): string => (caseText.length > 1 ? `custom-${index + 1}` : "custom");
    return new Map(caseText.map((text, index) => [nameOf(index), parseCaseText(problem, text)]));
  }
  if (!names) return undefined;
  const standard = problem.cases(seed);
  // A name is a standard case, a group of them, or else a file.
  const casesNamed = (name: string): [string, unknown][] => {
    const matching = [...standard].filter(([other]) => other === name || other.startsWith(`${name}/`));
    if (matching.length > 0) return matching;
    if (!isFile(name) && !/[./\\]/.test(name)) throw unknownName(problem.noun, name, [...standard.keys()]);
    return [[names.length > 1 || problem.nameOfCase ? name : "custom", problem.readCase(name)]];
  };
  return new Map(names.flatMap(casesNamed));
}

/** The one chosen case, or else one drawn from the seed, or the first test. */
export function chosenOrRandomCase(problem: ProblemRules & ProblemCases, options: CommandOptions): unknown {
  const chosen = [...(chosenCases(problem, options)?.values() ?? [])];
  const { seed = 1 } = options;
  if (chosen.length > 1) throw new InputError(`this command plays one case, and ${chosen.length} were chosen`);
  return chosen[0] ?? problem.drawCase?.(seed, 0, {}) ?? [...problem.cases(seed).values()][0];
}
