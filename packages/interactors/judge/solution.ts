// Turns what a user names into something that can be played.
import { extname } from "node:path";
import { InputError, readText } from "../files/mod.ts";
import type { BuildSettings, Built, Live } from "../toolchain/mod.ts";
import { buildProgram, CompileError, commandProgram, digest, languageOf } from "../toolchain/mod.ts";
import { baselineOf } from "./baseline.ts";
import type { LoadedProblem } from "./loaded.ts";
import type { Program } from "./process.ts";
import { findSupervisor } from "./supervisor.ts";

/** Plain data, so that it can be sent to a worker. */
export type Solution = {
  readonly name: string;
  /** Changes with anything that may change how it plays. */
  readonly fingerprint: string;
  /** What `expectUnchanged` looks at. */
  readonly live?: Live;
} & (
  | { readonly kind: "process"; readonly program: Program }
  /** One of the problem's strategies or wrong solutions. */
  | { readonly kind: "strategy"; readonly strategy: string }
  /** The `solve` that the module at `url` exports. */
  | { readonly kind: "module"; readonly url: string }
  | { readonly kind: "answer"; readonly text: string }
  | { readonly kind: "uncompiled"; readonly log: string }
);

async function processSolution(name: string, built: Built, settings: BuildSettings = {}): Promise<Solution> {
  const { command, env, fingerprint, live } = built;
  const supervisor = await findSupervisor();
  const baselineKb = supervisor ? await baselineOf(built, settings, supervisor) : null;
  return {
    name,
    fingerprint,
    live,
    kind: "process",
    program: { command, ...(env && { env }), supervisor, baselineKb },
  };
}

export async function commandSolution(name: string, words: readonly string[]): Promise<Solution> {
  return processSolution(name, await commandProgram(words));
}

/** A source, a folder of them, an executable, or an output-only problem's answer in a .txt file. */
export async function fileSolution(problem: LoadedProblem, path: string, given: BuildSettings = {}): Promise<Solution> {
  if (extname(path).toLowerCase() === ".txt") {
    if (problem.kind !== "output-only") {
      throw new InputError(
        `${problem.name} is ${problem.kind}, so it takes a program and not the text ${JSON.stringify(path)}`,
      );
    }
    const text = readText(path);
    return { name: path, fingerprint: digest([text.replaceAll("\r\n", "\n")]), kind: "answer", text };
  }
  const alongside = problem.jury && (await problem.includes?.(given.language ?? languageOf(path)));
  const settings = { alongside, ...given, memoryMb: given.memoryMb ?? problem.limits.memoryMb };
  try {
    return await processSolution(path, await buildProgram(path, settings), settings);
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    return { name: path, fingerprint: digest([error.message]), kind: "uncompiled", log: error.message };
  }
}
