// Plays a program against the referee of a problem.ts, which is a generator that runs in this thread.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError, writeFile } from "../files/mod.ts";
import type { Problem } from "../problem/mod.ts";
import { placeOf } from "../toolchain/mod.ts";
import { JuryFault } from "./checker_protocols.ts";
import type { Game, Rejection, Watcher } from "./game.ts";
import type { Program } from "./loaded.ts";
import { Match } from "./match.ts";
import { gameOf, type RunContext } from "./run_context.ts";

/** Runs a referee's code. Whatever that throws becomes a `JuryFault` that names the file and line. */
export function catchRefereeFault<Value>(action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    const place = error instanceof InputError ? undefined : placeOf(error);
    throw new JuryFault([place, error instanceof Error ? error.message : `${error}`].filter(Boolean).join(": "));
  }
}

export async function playAgainstReferee(
  rules: Problem,
  context: RunContext,
  program: Program,
  gameCase: unknown,
  watcher?: Watcher,
): Promise<Game> {
  const match = catchRefereeFault(() => new Match({ ...rules, limits: context.limits }, gameCase, watcher));
  const conclude = (rejection?: Rejection): Game => catchRefereeFault(() => match.conclude(rejection));
  const runner = await context.runner();
  const run = context.prepareRun(program, {}, watcher);
  if (rules.kind === "interactive") {
    const ending = await runner.interact(run, match);
    const rejection = context.rejectionOf(program, ending, match);
    return gameOf(conclude(rejection), ending, program);
  }

  // Without a dialogue, the input and the output are files. As on any judge, a failed run outranks a wrong output.
  const input = join(context.folder, "input");
  const output = join(context.folder, "output");
  writeFile(input, match.takeReplies());
  const ending = await runner.redirect(run, input, output);
  const rejection = context.rejectionOf(program, ending);
  match.feedAnswer(readFileSync(output, "latin1"));
  const outcome = conclude(rejection);
  return gameOf(rejection ? { ...outcome, ...rejection, errorLine: undefined } : outcome, ending, program);
}
