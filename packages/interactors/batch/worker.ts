// A worker thread: plays the games that it is sent, and appends each to the results file the moment it ends.
// Every game of a batch is played in one, as a game blocks its thread and the main thread must hear Ctrl-C.

import { on } from "node:events";
import { appendFileSync, openSync } from "node:fs";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { onFile } from "../files/mod.ts";
import { openProblem } from "../formats/mod.ts";
import type { Game, SavedGame, SaveOptions } from "../judge/mod.ts";
import { openPlayer, playOne, shouldSave, toSavedGame } from "../judge/mod.ts";
import { caseLine, createRandom, pointsOf } from "../problem/mod.ts";
import { expectUnchanged } from "../toolchain/mod.ts";
import { recordLine } from "./records.ts";
import type { GameRecord } from "./results.ts";
import type { Setup } from "./setup.ts";

export interface Task {
  /** Each game's number, and the slots that have not played it. */
  readonly games: readonly { readonly game: number; readonly slots: readonly number[] }[];
  /** By slot, the games to send back whole. */
  readonly save: readonly SaveOptions["save"][];
}

export interface Played {
  readonly record: GameRecord;
  readonly saved?: SavedGame;
}

/** One game that is not booked; the answer is the `Game`. */
export interface Tryout {
  readonly slot: number;
  readonly gameCase: unknown;
}

const port = parentPort as MessagePort;
const { address, stamp, solutions, reference, caseOptions, listed, limits, out, untilFail }: Setup = workerData;
const problem = await openProblem(address);
const players = await Promise.all(solutions.map((solution) => openPlayer(problem, solution, limits)));
const referencePlayer = reference && (await openPlayer(problem, reference, limits));
const journal = out === undefined ? undefined : onFile("write", out, () => openSync(out, "a"));

function toRecord(number: number, slot: number, gameCase: unknown, game: Game, referenceMoves: number): GameRecord {
  const { verdict, moves, timeMs, memoryKb } = game;
  const { opponent, size } = problem.group?.(gameCase) ?? { opponent: "all", size: "" };
  // Spreading the stamp here would be a hundred times slower.
  return {
    version: stamp.version,
    run: stamp.run,
    setting: stamp.setting,
    problem: stamp.problem,
    seed: stamp.seed,
    games: stamp.games,
    solutions: stamp.solutions,
    scoring: stamp.scoring,
    moveless: stamp.moveless,
    game: number,
    slot,
    solution: solutions[slot].name,
    fingerprint: solutions[slot].fingerprint,
    case: caseLine(problem, gameCase),
    caseName: listed?.[number][0],
    opponent,
    size,
    verdict,
    moves,
    score: stamp.scoring && verdict === "AC" ? (game.score ?? 0) : undefined,
    points: pointsOf(problem, game, referenceMoves),
    // The messages of TLE and MLE repeat the measurements, which differ from run to run.
    message: verdict === "AC" || verdict === "TLE" || verdict === "MLE" ? undefined : game.message,
    log: verdict === "CE" && number === 0 ? game.stderr : undefined,
    timeMs: timeMs === null ? null : Math.round(timeMs * 1000) / 1000,
    memoryKb,
  };
}

async function playGames({ games, save }: Task): Promise<Played[]> {
  const played: Played[] = [];
  const cases = games.map(({ game }) =>
    listed ? listed[game][1] : problem.randomCase?.(createRandom(stamp.seed, game), caseOptions),
  );
  const references: Game[] = [];
  await referencePlayer?.playAll(cases, (game) => references.push(game));
  for (const [slot, solution] of solutions.entries()) {
    const due = [...games.keys()].filter((index) => games[index].slots.includes(slot));
    const finish = (game: Game, index: number): void => {
      expectUnchanged(solution, problem.jury);
      const record = toRecord(games[index].game, slot, cases[index], game, references[index]?.moves);
      if (journal !== undefined) onFile("write", out ?? "", () => appendFileSync(journal, recordLine(record)));
      const wanted = shouldSave({ save: save[slot] }, game);
      played.push({ record, saved: wanted ? toSavedGame(problem, cases[index], solution.name, game) : undefined });
    };
    if (solution.kind === "module" && reference?.kind === "module" && solution.url === reference.url) {
      for (const index of due) finish(references[index], index);
    } else {
      await players[slot].playAll(
        due.map((index) => cases[index]),
        (game, place) => finish(game, due[place]),
      );
    }
  }
  return played;
}

async function playUntilFail(task: Task): Promise<Played[]> {
  const played: Played[] = [];
  for (const game of task.games) {
    const row = await playGames({ ...task, games: [game] });
    played.push(...row);
    if (row.some(({ record }) => record.verdict !== "AC")) break;
  }
  return played;
}

async function playTryout({ slot, gameCase }: Tryout): Promise<Game> {
  const game = await playOne(players[slot], gameCase);
  expectUnchanged(solutions[slot], problem.jury);
  return game;
}

try {
  port.postMessage(players.map((player) => player.interrupter()));
  for await (const [request] of on(port, "message") as AsyncIterable<[Task | Tryout | "close"]>) {
    if (request === "close") break;
    if ("games" in request) port.postMessage(await (untilFail ? playUntilFail(request) : playGames(request)));
    else port.postMessage(await playTryout(request));
  }
} finally {
  for (const player of players) player.close();
}
