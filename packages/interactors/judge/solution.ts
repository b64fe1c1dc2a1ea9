// Turns what a user names into something that can be played.
import { existsSync } from "node:fs";
import { extname, resolve } from "node:path";
import { join as shellJoin } from "shlex";
import { digest } from "../cache/mod.ts";
import { InputError, isFile, only, quoted, readText, unknownName } from "../files/mod.ts";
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
import type { LoadedProblem, Program, Solution } from "./loaded.ts";

export const OURS = "ours";

/** A file, a folder, a built-in strategy or a command line; or a command as its words. */
export type SolutionName = string | readonly string[];

export function uncompiled(name: string, log: string, inputs: readonly string[] = []): Solution {
  return { name, fingerprint: digest([log]), kind: "uncompiled", log, inputs };
}

async function processSolution(
  problem: LoadedProblem,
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
  problem: LoadedProblem,
  words: readonly string[],
  name = shellJoin([...words]),
): Promise<Solution> {
  return processSolution(problem, name, commandProgram(words), {});
}

function answerSolution(problem: LoadedProblem, path: string): Solution {
  if (problem.kind !== "output-only") {
    throw new InputError(`${problem.name} is ${problem.kind}, so it takes a program and not the text ${quoted(path)}`);
  }
  const text = readText(path);
  const fingerprint = digest([text.replaceAll("\r\n", "\n")]);
  return { name: path, fingerprint, inputs: [resolve(path)], kind: "answer", text };
}

/** A source with or without arguments, a folder of sources, an executable, or an output-only problem's answer in .txt. */
export async function fileSolution(problem: LoadedProblem, name: string, given: BuildSettings = {}): Promise<Solution> {
  const [path] = wordsIn(name);
  if (extname(path).toLowerCase() === ".txt" && !isSource(path)) return answerSolution(problem, path);
  const { memoryMb, debug } = problem.limits;
  const settings = await problem.settingsFor(path, { memoryMb, debug, ...given });
  return findProgram(name, settings).then(
    (built) => processSolution(problem, name, built, settings),
    only(CompileError, ({ message, inputs }) => uncompiled(name, message, [resolve(path), ...inputs])),
  );
}

export async function findSolution(
  problem: LoadedProblem,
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

/** The end of a `judge` command that names this solution. */
export function solutionArguments(name: SolutionName | undefined): string[] {
  if (name === undefined) return [];
  return typeof name === "string" ? [name.startsWith("-") ? `./${name}` : name] : ["--", ...name];
}
