// A referee in this thread against a program that runs as a process.
import type { Problem } from "../problem/mod.ts";
import type { Command, Ending, Run, Runner } from "../process/mod.ts";
import type { Game, Outcome, ProcessLimits, Watcher } from "./game.ts";
import { capsFor, failureOf } from "./limits.ts";
import { Match } from "./match.ts";

/** A command that is ready to run. */
export interface Program extends Command {
  readonly supervisor: string | undefined;
  /** The peak memory of an empty program of the same runtime. */
  readonly baselineKb: number | null;
}

/** What is not counted against the memory limit. */
export function allowanceKb(program: Program, limits: ProcessLimits): number {
  return limits.strict ? 0 : (program.baselineKb ?? 0);
}

export function runOf(program: Program, limits: ProcessLimits, watcher: Watcher | undefined): Run {
  const { command, env, cwd } = program;
  return { command, env, cwd, caps: capsFor(limits, allowanceKb(program, limits)), onStderr: watcher?.stderr };
}

export function gameOf(outcome: Outcome, { timeMs, memoryKb, stderr, cause }: Ending): Game {
  return { ...outcome, timeMs, memoryKb, stderr, stalled: cause !== "exit" };
}

export async function playProcess(
  runner: Runner,
  program: Program,
  problem: Problem,
  gameCase: unknown,
  watcher?: Watcher,
): Promise<Game> {
  const match = new Match(problem, gameCase, watcher?.line);
  const ending = await runner.converse(runOf(program, problem.limits, watcher), match);
  // The referee is owed no more than the end of the output, whatever the program does next.
  const hungUp = ending.cause === "idle" && ending.afterIdle === undefined && !match.complete;
  const failure = hungUp
    ? ({ verdict: "WA", message: "closed its output before the end of the game" } as const)
    : failureOf(ending, problem.limits, allowanceKb(program, problem.limits), match);
  return gameOf(match.conclude(failure), ending);
}
