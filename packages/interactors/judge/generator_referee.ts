// A program against a referee in this thread.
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

/** Whatever a referee throws is its own fault, and is told by file and line. */
export function catchRefereeFault<Result>(action: () => Result): Result {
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
  const [runner, run] = [await context.runner(), context.prepareRun(program, {}, watcher)];
  if (rules.kind === "interactive") {
    const ending = await runner.interact(run, match);
    const rejection = context.rejectionOf(program, ending, match);
    return gameOf(conclude(rejection), ending, program);
  }
  // On files, as any judge would run it: only a run that ended well is checked.
  const [input, output] = [join(context.folder, "input"), join(context.folder, "output")];
  writeFile(input, match.takeReplies());
  const ending = await runner.redirect(run, input, output);
  const rejection = context.rejectionOf(program, ending);
  match.feedAnswer(readFileSync(output, "latin1"));
  const outcome = conclude(rejection);
  return gameOf(rejection ? { ...outcome, ...rejection, errorLine: undefined } : outcome, ending, program);
}
