// One way to play any kind of solution against any kind of problem.
import { rmSync } from "node:fs";
import { createContext, Script } from "node:vm";
import type { Solver } from "@pursuit/core";
import { InputError } from "../files/mod.ts";
import type { Verdict } from "../problem/mod.ts";
import { openRunner } from "../process/mod.ts";
import { importUrl } from "../toolchain/mod.ts";
import { playTest } from "./before_jury.ts";
import { makeScratch } from "./desk.ts";
import type { Game, Listener, ProcessLimits, Watcher } from "./game.ts";
import { playAnswer, playInProcess } from "./in_process.ts";
import type { Test } from "./jury.ts";
import type { LoadedProblem } from "./loaded.ts";
import { type Program, playProcess } from "./process.ts";
import { sanitized } from "./sanitizer.ts";
import type { Solution } from "./solution.ts";

interface Player {
  /** Plays the cases in order and hands over each game as soon as it ends. */
  playAll(cases: readonly unknown[], onGame: (game: Game, index: number) => void, watcher?: Watcher): Promise<void>;
  /** What `interrupt` takes, in any thread, to end the running game and make `playAll` reject. */
  interrupter(): number | undefined;
  close(): void;
}

const SLICE_MS = 100;

function unplayed(verdict: Verdict, message: string, stderr: string): Game {
  const nothing = { moves: 0, dialogue: [], linesByMove: [0], timeMs: null, memoryKb: null };
  return { verdict, message, ...nothing, stderr, stalled: true };
}

/** A game in this thread can be interrupted only by `vm`'s timeout. That costs more than a short game, so games share one. */
function localPlayer(play: (gameCase: unknown, listener?: Listener) => Game, limits: ProcessLimits): Player {
  const timeout = Math.ceil(3000 + 5 * limits.timeMs);
  const context = createContext();
  const script = new Script("slice()");
  return {
    async playAll(cases, onGame, watcher) {
      let index = 0;
      context.slice = (): void => {
        for (const until = performance.now() + SLICE_MS; index < cases.length && performance.now() < until; index++) {
          onGame(play(cases[index], watcher?.line), index);
        }
      };
      while (index < cases.length) {
        try {
          // A listener may block on a pager, which is no fault of the solver's.
          script.runInContext(context, watcher?.line ? {} : { timeout });
        } catch (error) {
          if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
          onGame(unplayed("TLE", `did not finish the game in ${timeout} ms`, ""), index++);
        }
      }
    },
    interrupter: () => undefined,
    close: () => {},
  };
}

/** Plays one game at a time, each in a new process. */
function processPlayer(problem: LoadedProblem, program: Program, limits: ProcessLimits): Player {
  const folder = problem.referee ? "" : makeScratch();
  const runner = openRunner(program.supervisor);
  const play = (gameCase: unknown, watcher?: Watcher): Promise<Game> =>
    problem.referee
      ? playProcess(runner, program, { ...problem, limits }, gameCase, watcher)
      : playTest({ jury: problem.jury, runner, limits, folder }, program, gameCase as Test, watcher);
  return {
    async playAll(cases, onGame, watcher) {
      for (const [index, gameCase] of cases.entries()) {
        onGame(await (limits.debug ? sanitized(play.bind(null, gameCase), watcher) : play(gameCase, watcher)), index);
      }
    },
    interrupter: () => runner.interrupter,
    close() {
      runner.close();
      if (folder !== "") rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

export function strategiesOf(problem: LoadedProblem): Record<string, Solver> {
  const wrong = Object.entries(problem.wrong ?? {}).map(([name, { solve }]) => [name, solve]);
  return { ...problem.strategies, ...Object.fromEntries(wrong) };
}

export async function openPlayer(problem: LoadedProblem, solution: Solution, limits: ProcessLimits): Promise<Player> {
  if (solution.kind === "process") return processPlayer(problem, solution.program, limits);
  if (solution.kind === "uncompiled") {
    return localPlayer(() => unplayed("CE", "does not compile", solution.log.slice(0, 4000)), limits);
  }
  if (!problem.referee) throw new InputError(`${problem.name} takes only programs, and ${solution.name} is none`);
  const limited = { ...problem, limits };
  if (solution.kind === "answer") {
    return localPlayer((gameCase, listener) => playAnswer(limited, gameCase, solution.text, listener), limits);
  }
  const solver: Solver =
    solution.kind === "module" ? (await importUrl(solution.url)).solve : strategiesOf(problem)[solution.strategy];
  return localPlayer((gameCase, listener) => playInProcess(limited, gameCase, solver, listener), limits);
}

export async function playOne(player: Player, gameCase: unknown, watcher?: Watcher): Promise<Game> {
  const games: Game[] = [];
  await player.playAll([gameCase], (game) => games.push(game), watcher);
  return games[0];
}

/** Opens a player for as long as `use` takes. */
export async function withPlayer<Result>(
  problem: LoadedProblem,
  solution: Solution,
  limits: ProcessLimits,
  use: (player: Player) => Promise<Result>,
): Promise<Result> {
  const player = await openPlayer(problem, solution, limits);
  try {
    return await use(player);
  } finally {
    player.close();
  }
}

/** One game, with a player of its own. */
export function playGame(
  problem: LoadedProblem,
  solution: Solution,
  gameCase: unknown,
  limits: ProcessLimits = problem.limits,
): Promise<Game> {
  return withPlayer(problem, solution, limits, (player) => playOne(player, gameCase));
}
