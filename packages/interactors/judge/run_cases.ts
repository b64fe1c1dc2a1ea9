import { join } from "node:path";
import { createContext, Script } from "node:vm";
import { expectRoom } from "../cache/mod.ts";
import { appendBytes, writeFile } from "../files/mod.ts";
import type { Verdict } from "../problem/mod.ts";
import { expectUnchanged } from "../toolchain/mod.ts";
import { JuryFault } from "./checker_protocols.ts";
import type { Game, ProcessLimits, Watcher } from "./game.ts";
import type { LoadedProblem, Player, Program, Solution } from "./loaded.ts";
import { type RunContext, withRunContext } from "./run_context.ts";
import { sanitized } from "./sanitizer.ts";
import { withConfinementNote } from "./verdict.ts";

export interface CaseRun {
  readonly solution: Solution;
  readonly name: string;
  readonly gameCase: unknown;
}

/** The record of a game. Saved games, results and JSON each show a part of it. */
export interface CaseResult<Some extends CaseRun = CaseRun> {
  readonly caseRun: Some;
  readonly game: Game;
  /** J, for a problem with points. */
  readonly referenceMoves?: number;
  /** The files that hold the whole of those streams, until the next game. */
  readonly kept?: Readonly<Partial<Record<"output" | "stderr", string>>>;
}

export interface RunOptions {
  /** The solution whose moves are J. */
  readonly reference?: Solution;
  readonly watcher?: Watcher;
  readonly keptStreams?: readonly ("output" | "stderr")[];
  /** A referee's fault costs only that game, as JE. */
  readonly continuesAfterJuryFault?: boolean;
}

const SLICE_MS = 100;
/** More would live long enough to burden the garbage collector. */
const SLICE_GAMES = 48;

function unplayed(verdict: Verdict, message: string, stderr: string = ""): Game {
  const nothing = { moves: 0, dialogue: [], linesByMove: [0], timeMs: null, memoryKb: null };
  return { ...nothing, verdict, message, stderr, stalled: true };
}

let guard: { script: Script; context: object } | undefined;

/** Only `vm`'s timeout can interrupt this thread. Returns whether the action ended by itself. */
function within(timeout: number | undefined, action: () => void): boolean {
  guard ??= { script: new Script("action()"), context: createContext() };
  try {
    guard.script.runInContext(Object.assign(guard.context, { action }), { timeout });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    return false;
  }
}

/** A watcher that also fills the files of the streams that are kept. */
function keeping({ folder }: RunContext, { watcher, keptStreams = [] }: RunOptions): [Watcher, CaseResult["kept"]] {
  const kept = Object.fromEntries(keptStreams.map((stream) => [stream, join(folder, `whole.${stream}`)]));
  for (const path of Object.values(kept)) writeFile(path);
  const stderr = (bytes: Uint8Array): void => {
    watcher?.stderr?.(bytes);
    appendBytes(kept.stderr, bytes);
  };
  const output = (bytes: string): void => appendBytes(kept.output, bytes);
  return [{ ...watcher, ...(kept.stderr && { stderr }), ...(kept.output && { output }) }, kept];
}

async function playProgram(
  problem: LoadedProblem,
  context: RunContext,
  program: Program,
  gameCase: unknown,
  watcher?: Watcher,
): Promise<Game> {
  const play = (listening?: Watcher): Promise<Game> => problem.play(context, program, gameCase, listening);
  const game = await (context.limits.debug ? sanitized(play, watcher, program.inputs) : play(watcher));
  expectUnchanged(program.live);
  expectUnchanged(problem.live);
  if (game.verdict !== "AC") expectRoom(context.folder, 1 << 16);
  return {
    ...game,
    ...(game.isBlockedByConfinement && { message: withConfinementNote(game.message) }),
    ...(context.isMemoryInDoubt(program, game) && { uncheckedLimits: ["memory"] }),
  };
}

/** Plays the turns in order, and hands over each game. `onPlayed` returns true to stop. */
export async function runCases<Some extends CaseRun>(
  problem: LoadedProblem,
  context: RunContext,
  caseRuns: readonly Some[],
  onPlayed: (played: CaseResult<Some>) => unknown,
  playing: RunOptions = {},
): Promise<void> {
  const { reference, continuesAfterJuryFault, keptStreams = [] } = playing;
  const isReference = (solution: Solution): boolean =>
    solution.kind === "module" && reference?.kind === "module" && solution.url === reference.url;
  // A step without a turn only finds J for the turns after it.
  const steps = caseRuns.flatMap((caseRun, index) => {
    const step = { solution: caseRun.solution, gameCase: caseRun.gameCase, caseRun };
    const lacksJ = reference && !isReference(caseRun.solution) && caseRun.gameCase !== caseRuns[index - 1]?.gameCase;
    return lacksJ ? [{ ...step, solution: reference, caseRun: undefined }, step] : [step];
  });
  const players = new Map<Solution, Player>();
  for (const { solution } of steps) {
    if (solution.kind === "process" || players.has(solution)) continue;
    const refused = (): Game =>
      unplayed("CE", "does not compile", solution.kind === "uncompiled" ? solution.log.slice(0, 4000) : "");
    players.set(solution, solution.kind === "uncompiled" ? refused : await problem.playerOf(solution));
  }
  const timeout = Math.ceil(3000 + 5 * context.limits.timeMs);
  let referenceMoves: number | undefined;

  for (let next = 0; next < steps.length; ) {
    const { solution, gameCase, caseRun } = steps[next];
    const [watcher, kept] = !caseRun ? [] : keptStreams.length > 0 ? keeping(context, playing) : [playing.watcher];
    const games: Game[] = [];
    /** The timeout costs more than a short game, so games that nobody watches share one. */
    const slice = (): void => {
      const until = playing.watcher || keptStreams.length > 0 ? 0 : performance.now() + SLICE_MS;
      for (let step = steps[next]; players.has(step?.solution); step = steps[next + games.length]) {
        games.push((players.get(step.solution) as Player)(step.gameCase, context.limits, watcher));
        if (games.length === SLICE_GAMES || performance.now() > until) break;
      }
    };
    try {
      if (solution.kind === "process")
        games.push(await playProgram(problem, context, solution.program, gameCase, watcher));
      // A listener may block on a pager, which is no fault of the solver's.
      else if (!within(watcher?.line ? undefined : timeout, slice))
        games.push(unplayed("TLE", `did not finish the game in ${timeout} ms`));
    } catch (error) {
      if (!continuesAfterJuryFault || !(error instanceof JuryFault)) throw error;
      games.push(unplayed("JE", error.message));
    }
    for (const game of games) {
      const step = steps[next++];
      if (isReference(step.solution)) referenceMoves = game.moves;
      if (step.caseRun && onPlayed({ caseRun: step.caseRun, game, referenceMoves, kept }) === true) return;
    }
  }
}

/** One game. */
export async function runCase(
  problem: LoadedProblem,
  context: RunContext,
  caseRun: CaseRun,
  playing?: RunOptions,
): Promise<Game> {
  const games: Game[] = [];
  await runCases(problem, context, [caseRun], ({ game }) => games.push(game), playing);
  return games[0];
}

export function caseRunsOf(solution: Solution, cases: Iterable<readonly [name: string, gameCase: unknown]>): CaseRun[] {
  return [...cases].map(([name, gameCase]) => ({ solution, name, gameCase }));
}

/** A program that hangs or floods is not waited for twice. */
export function hungOrFlooded({ stalled, verdict }: Game): boolean {
  return stalled === true || verdict === "TLE" || verdict === "OLE";
}

/** One solution on these cases, at a desk of its own, up to its first costly rejection. */
export async function runSuite(
  problem: LoadedProblem,
  solution: Solution,
  cases: Iterable<readonly [name: string, gameCase: unknown]>,
  limits: ProcessLimits = problem.limits,
): Promise<CaseResult[]> {
  const all: CaseResult[] = [];
  await withRunContext(limits, (context) =>
    runCases(problem, context, caseRunsOf(solution, cases), (played) => all.push(played) && hungOrFlooded(played.game)),
  );
  return all;
}
