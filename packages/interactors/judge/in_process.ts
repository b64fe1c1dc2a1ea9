// Plays solutions that need no process: a solver that is a generator, and a finished answer.
import { createTokens, type Party, READ, type Solver } from "@pursuit/core";
import { fromBytes, toBytes } from "../files/mod.ts";
import type { Problem } from "../problem/mod.ts";
import type { Game, Rejection, Watcher } from "./game.ts";
import { Match } from "./match.ts";

/** Names the file and line at which an error was thrown. It is passed in, as this file also ships in users' bundles. */
type PlaceOf = (error: unknown) => string | undefined;

/** The last crash is cached, because finding its line reads a source map and a solver tends to repeat an error. */
let lastCrash: { stack: unknown; place: string | undefined } | undefined;

function crashMessage(error: unknown, placeOf: PlaceOf | undefined): string {
  if (!placeOf) return `threw ${error}`;
  const stack = (error as Error | undefined)?.stack;
  if (!lastCrash || lastCrash.stack !== stack) lastCrash = { stack, place: placeOf(error) };
  return `threw ${error}${lastCrash.place ? ` at ${lastCrash.place}` : ""}`;
}

/** Plays a solver against a referee with no process in between. The solver's time is measured, but not limited. */
export function playInProcess<Case, Scene>(
  problem: Problem<Case, Scene>,
  gameCase: Case,
  solver: Solver,
  watcher?: Watcher,
  placeOf?: PlaceOf,
): Game<Case, Scene> {
  const match = new Match(problem, gameCase, watcher);
  const replies = createTokens();
  let party: Party | undefined;
  let failure: Rejection | undefined;
  let timeMs = 0;

  /** Runs the solver until it has a line to send. Returns undefined once the solver has stopped. */
  function nextLine(): string | undefined {
    party ??= solver();
    for (let step = party.next(); !step.done; ) {
      if (step.value !== READ) return step.value;
      const token = replies.next();
      if (token === undefined && !match.saidAll) {
        failure = { verdict: "ILE", message: "waits for input while the judge waits for its move" };
        break;
      }
      step = party.next(token);
    }
    return undefined;
  }

  while (!match.violation) {
    replies.push(toBytes(match.takeReplies()));
    const started = performance.now();
    let line: string | undefined;
    try {
      line = nextLine();
    } catch (error) {
      failure = { verdict: "RE", message: crashMessage(error, placeOf) };
    }
    timeMs += performance.now() - started;
    if (line === undefined) break;
    match.feed(toBytes(`${line}\n`));
  }
  return { ...match.conclude(failure), timeMs };
}

/** Everything that a solver prints on a case. A game's `dialogue` would not do, because it cuts long lines. */
export function outputOf(problem: Problem, gameCase: unknown, solver: Solver): string {
  let output = "";
  playInProcess(problem, gameCase, solver, { output: (bytes) => (output += bytes) });
  return fromBytes(output);
}

/** Judges a finished answer, as an output-only problem takes it. */
export function playAnswer<Case, Scene>(
  problem: Problem<Case, Scene>,
  gameCase: Case,
  answer: string,
  watcher?: Watcher,
): Game<Case, Scene> {
  const match = new Match(problem, gameCase, watcher);
  match.feedAnswer(toBytes(answer));
  return match.conclude();
}
