// A game as a file: its case, to rerun it, and everything that a replay draws.
import { join } from "node:path";
import { digest } from "../build/cache.ts";
import { caseLine } from "../case_text.ts";
import { replaceFile } from "../files.ts";
import { InputError } from "../input.ts";
import { type Problem, VERDICTS } from "../problem.ts";
import type { Game } from "./in_process.ts";

export interface SavedGame
  extends Pick<Game, "verdict" | "message" | "moves" | "dialogue" | "linesByMove" | "scene" | "stderr"> {
  readonly format: "pursuit-game";
  readonly version: 1;
  readonly problem: string;
  readonly case: string;
  /** For an adaptive opponent, the fixed case that gives the same dialogue. */
  readonly witness?: string;
  readonly solution: string;
}

export const SAVE_CHOICES = ["failed", "all", "none"] as const;

export interface SaveOptions {
  readonly save: (typeof SAVE_CHOICES)[number];
  readonly saveDir: string;
  /** Also write Kattis's .interaction form. */
  readonly interaction?: boolean;
}

export function toSavedGame(problem: Problem, gameCase: unknown, solution: string, game: Game): SavedGame {
  const { verdict, message, moves, stderr, dialogue, linesByMove, scene } = game;
  const witness = game.witness === undefined ? undefined : caseLine(problem, game.witness);
  return {
    format: "pursuit-game",
    version: 1,
    problem: problem.name,
    case: caseLine(problem, gameCase),
    witness,
    solution,
    ...{ verdict, message, moves, stderr, dialogue, linesByMove, scene },
  };
}

export function shouldSave({ save }: Pick<SaveOptions, "save">, { verdict }: Pick<Game, "verdict">): boolean {
  return save === "all" || (save === "failed" && verdict !== "AC" && verdict !== "CE");
}

/** Returns the file's path. The name holds a digest of the contents, so no other game is ever replaced. */
export function saveGame(game: SavedGame, label: string, { saveDir, interaction }: SaveOptions): string {
  const name = `${game.problem}-${label.replace(/[^\w-]+/g, "_")}-${game.verdict}-${digest([game]).slice(0, 10)}`;
  replaceFile(join(saveDir, `${name}.json`), `${JSON.stringify(game)}\n`);
  if (interaction) replaceFile(join(saveDir, `${name}.interaction`), game.dialogue.map((line) => `${line}\n`).join(""));
  return join(saveDir, `${name}.json`);
}

export function parseSavedGame(text: string, path: string): SavedGame {
  const refuse = (reason: string): InputError => new InputError(`${JSON.stringify(path)} ${reason}`);
  let game: SavedGame | null;
  try {
    game = JSON.parse(text);
  } catch {
    throw refuse("is not a saved game: it is not whole JSON");
  }
  if (game?.format !== "pursuit-game") throw refuse("is not a saved game");
  if (game.version !== 1) throw refuse(`has format version ${game.version}; this release reads version 1`);
  const sound: Partial<Record<keyof SavedGame, boolean>> = {
    problem: typeof game.problem === "string",
    case: typeof game.case === "string",
    solution: typeof game.solution === "string",
    message: typeof game.message === "string",
    stderr: typeof game.stderr === "string",
    verdict: VERDICTS.includes(game.verdict),
    dialogue: Array.isArray(game.dialogue) && game.dialogue.every((line) => typeof line === "string"),
    moves: Number.isInteger(game.moves) && game.moves >= 0,
    linesByMove: Array.isArray(game.linesByMove) && game.linesByMove.length === game.moves + 1,
  };
  const damaged = Object.entries(sound).find(([, isSound]) => !isSound);
  if (damaged) throw refuse(`is damaged: its "${damaged[0]}" is missing or wrong`);
  return game;
}
