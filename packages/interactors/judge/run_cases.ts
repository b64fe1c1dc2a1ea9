// The run loop. Every command plays its games through `runCases`.
import { join } from "node:path";
import { createContext, Script } from "node:vm";
import { expectRoom } from "../cache/mod.ts";
import { appendBytes, writeFile } from "../files/mod.ts";
import type { Verdict } from "../problem/mod.ts";
import { expectUnchanged } from "../toolchain/mod.ts";
import { JuryFault } from "./checker_protocols.ts";
import type { Game, ProcessLimits, Watcher } from "./game.ts";
import type { Player, ProblemJudge, ProblemRules, Program, Solution } from "./loaded.ts";
import { type RunContext, withRunContext } from "./run_context.ts";
import { playWithSanitizers } from "./sanitizer.ts";
import { withConfinementNote } from "./verdict.ts";

/** A request to run one solution on one case. A caller may extend it with fields of its own. */
export interface CaseRun {
  readonly solution: Solution;
  readonly name: string;
  readonly gameCase: unknown;
}

/** A game together with what was run. Saved games, results files and JSON each show a part of it. */
export interface CaseResult<Requested extends CaseRun = CaseRun> {
  readonly caseRun: Requested;
  readonly game: Game;
  /** The moves that the reference solution took on the same case, for a problem with points. */
  readonly referenceMoves?: number;
  /** The files that hold the whole of each stream in `keptStreams`. The next game overwrites them. */
  readonly kept?: Readonly<Partial<Record<"output" | "stderr", string>>>;
}

export interface RunOptions {
  /** The solution that is also run on each case, to find `referenceMoves`. */
  readonly reference?: Solution;
  readonly watcher?: Watcher;
  /** The program's streams that are written to files in full. A `Game` holds only a part of each. */
  readonly keptStreams?: readonly ("output" | "stderr")[];
  /** A `JuryFault` gives that one game the verdict JE, and is not thrown. */
  readonly continuesAfterJuryFault?: boolean;
}

type NamedCases = Iterable<readonly [name: string, gameCase: unknown]>;

/** One game to play. A step without a `caseRun` runs the reference solution for the steps that follow it. */
interface Step<Requested extends CaseRun> {
  readonly solution: Solution;
  readonly gameCase: unknown;
  readonly caseRun: Requested | undefined;
}

/** Setting a timeout costs more than a short in-process game, so a slice of such games shares one timeout. */
const SLICE_MS = 100;
/** The results of a larger slice would live long enough to burden the garbage collector. */
const SLICE_GAMES = 48;
/** An in-process solver has no time limit. It is taken to hang after this grace and this many time limits. */
const HANG_GRACE_MS = 3000;
const HANG_TIME_LIMITS = 5;
/** The characters of a compiler's log that a game with the verdict CE keeps. */
const LOG_KEPT = 4000;
/** With less free room than this on the disk, a rejection may be the machine's fault. */
const MIN_FREE_BYTES = 64 * 1024;

/** The result of a game that could not be played to its end. */
function unfinishedGame(verdict: Verdict, message: string, stderr: string = ""): Game {
  const nothing = { moves: 0, dialogue: [], linesByMove: [0], timeMs: null, memoryKb: null };
  return { ...nothing, verdict, message, stderr, stalled: true };
}

let timeoutVm: { script: Script; context: object } | undefined;

/** Runs `action`, and returns false if it timed out. Only `node:vm` can interrupt a loop on this thread. */
function finishesWithin(timeout: number | undefined, action: () => void): boolean {
  timeoutVm ??= { script: new Script("action()"), context: createContext() };
  try {
    timeoutVm.script.runInContext(Object.assign(timeoutVm.context, { action }), { timeout });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    return false;
  }
}

/** The watcher for one game. It is the caller's, extended to write each stream in `keptStreams` to a new file. */
function startWatching(context: RunContext, options: RunOptions): { watcher?: Watcher; kept?: CaseResult["kept"] } {
  const { watcher, keptStreams = [] } = options;
  if (keptStreams.length === 0) return { watcher };
  const kept = Object.fromEntries(keptStreams.map((stream) => [stream, join(context.folder, `whole.${stream}`)]));
  for (const path of Object.values(kept)) writeFile(path);
  const stderr = (bytes: Uint8Array): void => {
    watcher?.stderr?.(bytes);
    appendBytes(kept.stderr, bytes);
  };
  const output = (bytes: string): void => appendBytes(kept.output, bytes);
  return { watcher: { ...watcher, ...(kept.stderr && { stderr }), ...(kept.output && { output }) }, kept };
}

/** Plays a solution that runs as a process, and checks that nothing outside the program spoiled the game. */
async function playProgram(
  problem: ProblemJudge,
  context: RunContext,
  program: Program,
  gameCase: unknown,
  watcher?: Watcher,
): Promise<Game> {
  const play = (gameWatcher?: Watcher): Promise<Game> => problem.play(context, program, gameCase, gameWatcher);
  const game = await (context.limits.debug ? playWithSanitizers(play, watcher, program.inputs) : play(watcher));
  expectUnchanged(program.live);
  expectUnchanged(problem.live);
  if (game.verdict !== "AC") expectRoom(context.folder, MIN_FREE_BYTES);
  return {
    ...game,
    ...(game.isBlockedByConfinement && { message: withConfinementNote(game.message) }),
    ...(context.isMemoryInDoubt(program, game) && { uncheckedLimits: ["memory"] }),
  };
}

function isReference(solution: Solution, reference: Solution | undefined): boolean {
  return solution.kind === "module" && reference?.kind === "module" && solution.url === reference.url;
}

/** Puts a run of the reference solution before each new case, unless that case starts with the reference anyway. */
function planSteps<Requested extends CaseRun>(caseRuns: readonly Requested[], reference?: Solution): Step<Requested>[] {
  return caseRuns.flatMap((caseRun, index): Step<Requested>[] => {
    const { solution, gameCase } = caseRun;
    const step = { solution, gameCase, caseRun };
    const isNewCase = gameCase !== caseRuns[index - 1]?.gameCase;
    const needsReference = reference && isNewCase && !isReference(solution, reference);
    return needsReference ? [{ solution: reference, gameCase, caseRun: undefined }, step] : [step];
  });
}

/** A player for each solution that needs no process. That of a source which does not compile always gives CE. */
async function loadPlayers(problem: ProblemJudge, steps: readonly Step<CaseRun>[]): Promise<Map<Solution, Player>> {
  const players = new Map<Solution, Player>();
  for (const { solution } of steps) {
    if (solution.kind === "process" || players.has(solution)) continue;
    if (solution.kind === "uncompiled") {
      players.set(solution, () => unfinishedGame("CE", "does not compile", solution.log.slice(0, LOG_KEPT)));
    } else {
      players.set(solution, await problem.playerOf(solution));
    }
  }
  return players;
}

/** Plays the `caseRuns` in order, and passes each result to `onResult`, which may return true to stop the loop. */
export async function runCases<Requested extends CaseRun>(
  problem: ProblemJudge,
  context: RunContext,
  caseRuns: readonly Requested[],
  onResult: (result: CaseResult<Requested>) => unknown,
  options: RunOptions = {},
): Promise<void> {
  const { reference, continuesAfterJuryFault } = options;
  const steps = planSteps(caseRuns, reference);
  const players = await loadPlayers(problem, steps);
  const hangMs = Math.ceil(HANG_GRACE_MS + HANG_TIME_LIMITS * context.limits.timeMs);

  /** Appends the games of the in-process steps from `first` on. A watched game is a slice by itself. */
  function playSlice(first: number, games: Game[], watcher: Watcher | undefined): void {
    const isWatched = options.watcher !== undefined || Boolean(options.keptStreams?.length);
    const deadline = performance.now() + SLICE_MS;
    for (let index = first; index < steps.length; index++) {
      const player = players.get(steps[index].solution);
      if (!player) return;
      games.push(player(steps[index].gameCase, context.limits, watcher));
      if (isWatched || games.length === SLICE_GAMES || performance.now() > deadline) return;
    }
  }

  let referenceMoves: number | undefined;
  let next = 0;
  while (next < steps.length) {
    const { solution, gameCase, caseRun } = steps[next];
    const { watcher, kept } = startWatching(context, caseRun ? options : {});
    const games: Game[] = [];
    try {
      if (solution.kind === "process") {
        games.push(await playProgram(problem, context, solution.program, gameCase, watcher));
      } else {
        // Printing the dialogue may block on a pager, and the solver must not be blamed for that time.
        const timeout = watcher?.line ? undefined : hangMs;
        const hasFinished = finishesWithin(timeout, () => playSlice(next, games, watcher));
        if (!hasFinished) games.push(unfinishedGame("TLE", `did not finish the game in ${hangMs} ms`));
      }
    } catch (error) {
      if (!continuesAfterJuryFault || !(error instanceof JuryFault)) throw error;
      games.push(unfinishedGame("JE", error.message));
    }
    for (const game of games) {
      const step = steps[next++];
      if (isReference(step.solution, reference)) referenceMoves = game.moves;
      if (step.caseRun && onResult({ caseRun: step.caseRun, game, referenceMoves, kept }) === true) return;
    }
  }
}

/** Plays one game. */
export async function runCase(
  problem: ProblemJudge,
  context: RunContext,
  caseRun: CaseRun,
  options?: RunOptions,
): Promise<Game> {
  const games: Game[] = [];
  await runCases(problem, context, [caseRun], ({ game }) => games.push(game), options);
  return games[0];
}

export function caseRunsOf(solution: Solution, cases: NamedCases): CaseRun[] {
  return [...cases].map(([name, gameCase]) => ({ solution, name, gameCase }));
}

/** Commands stop after such a game, because each further one would probably take as long. */
export function hungOrFlooded({ stalled, verdict }: Game): boolean {
  return stalled === true || verdict === "TLE" || verdict === "OLE";
}

/** Runs one solution on these cases in a new `RunContext`, and stops after the first game that hangs or floods. */
export async function runSuite(
  problem: ProblemJudge & Pick<ProblemRules, "limits">,
  solution: Solution,
  cases: NamedCases,
  limits: ProcessLimits = problem.limits,
): Promise<CaseResult[]> {
  const results: CaseResult[] = [];
  await withRunContext(limits, (context) =>
    runCases(problem, context, caseRunsOf(solution, cases), (result) => {
      results.push(result);
      return hungOrFlooded(result.game);
    }),
  );
  return results;
}
