// Turns the name that a user typed into a `Solution`, and builds it if it is a source.
import { existsSync } from "node:fs";
import { extname, resolve } from "node:path";
import { digest } from "../cache/mod.ts";
import { InputError, isFile, joinCommand, only, quoted, readText, unknownName } from "../files/mod.ts";
import type { BuildSettings, Built } from "../toolchain/mod.ts";
import {
  CompileError,
  commandProgram,
  findProgram,
  isSource,
  which,
  withoutPrompts,
  wordsIn,
} from "../toolchain/mod.ts";
import { findBaseline } from "./baseline.ts";
import type { ProblemRules, ProblemSolutions, Program, Solution } from "./loaded.ts";

/** The name of a problem's own solver. */
export const OURS = "ours";

/** A string names a file, a folder, a built-in strategy or a command line. An array is a command and its arguments. */
export type SolutionName = string | readonly string[];

/** A source that does not compile. It is still a solution, which gets CE on every case. */
export function uncompiled(name: string, log: string, inputs: readonly string[] = []): Solution {
  return { name, fingerprint: digest([log]), kind: "uncompiled", log, inputs };
}

async function processSolution(
  problem: ProblemRules,
  name: string,
  asBuilt: Built,
  settings: BuildSettings,
): Promise<Solution> {
  const built = problem.ignoresPrompts ? withoutPrompts(asBuilt) : asBuilt;
  const baseline = problem.sparesRuntime ? await findBaseline(built, settings) : { baselineKb: null };
  const program: Program = { ...built, ...baseline, placed: built.language ? settings.alongside : undefined };
  return { name, fingerprint: built.fingerprint, inputs: built.inputs, kind: "process", program };
}

export function commandSolution(
  problem: ProblemRules,
  words: readonly string[],
  name = joinCommand(words),
): Promise<Solution> {
  return processSolution(problem, name, commandProgram(words), {});
}

function answerSolution(problem: ProblemRules, path: string): Solution {
  if (problem.kind !== "output-only") {
    throw new InputError(`${problem.name} is ${problem.kind}, so it takes a program and not the text ${quoted(path)}`);
  }
  const text = readText(path);
  const fingerprint = digest([text.replaceAll("\r\n", "\n")]);
  return { name: path, fingerprint, inputs: [resolve(path)], kind: "answer", text };
}

/** `name` is a source, which may have arguments, a folder of sources, an executable, or an answer in a .txt file. */
export async function fileSolution(
  problem: ProblemRules & ProblemSolutions,
  name: string,
  given: BuildSettings = {},
): Promise<Solution> {
  const [path] = wordsIn(name);
  if (extname(path).toLowerCase() === ".txt" && !isSource(path)) return answerSolution(problem, path);
  const { memoryMb, debug } = problem.limits;
  const settings = await problem.settingsFor(path, { memoryMb, debug, ...given });
  return findProgram(name, settings).then(
    (built) => processSolution(problem, name, built, settings),
    only(CompileError, ({ message, inputs }) => uncompiled(name, message, [resolve(path), ...inputs])),
  );
}

/** Tries the name as a built-in strategy, then as a file or a folder, and then as a command on the PATH. */
export async function findSolution(
  problem: ProblemRules & ProblemSolutions,
  name: SolutionName,
  settings?: BuildSettings,
): Promise<Solution> {
  if (typeof name !== "string") return commandSolution(problem, name);
  const builtIn = Object.keys(problem.builtIns);
  if (builtIn.includes(name) && !isFile(name)) return problem.builtIns[name]();
  const [first = "", ...rest] = wordsIn(name);
  if (existsSync(name) || (isFile(first) && isSource(first))) return fileSolution(problem, name, settings);
  if (which(first)) return commandSolution(problem, [first, ...rest], name);
  if (rest.length > 0) throw new InputError(`there is no file ${quoted(name)} and no program ${quoted(first)}`);
  if (/[./\\]/.test(name)) throw new InputError(`cannot read ${quoted(name)}: no such file or folder`);
  throw unknownName("solution (no file, program or strategy)", name, builtIn);
}

/** The last arguments of a `judge` command that runs this solution. */
export function solutionArguments(name: SolutionName | undefined): string[] {
  if (name === undefined) return [];
  return typeof name === "string" ? [name.startsWith("-") ? `./${name}` : name] : ["--", ...name];
}
