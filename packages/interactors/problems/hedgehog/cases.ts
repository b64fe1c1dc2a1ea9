import type { CaseOptions, Random } from "pursuit";
import { expectNoMore, InputError, MAX_SEED, parseInteger, splitPair } from "pursuit";
import { HORSES, horseNamed } from "./horses.ts";
import { type Cell, STEPS } from "./position.ts";
import { type Board, type HedgehogCase, inValley } from "./referee.ts";

/** One of each family, so that a whole run takes seconds; batches draw from more. */
const STANDARD_HORSES = [
  ...["still", "walk", "gallop", "flee"].map((walk) => `hidden-${walk}`),
  ...["still", "walk", "gallop", "block", "gambit", "search", "perfect"].map((walk) => `phantom-${walk}`),
];

function parseBoard([rows, columns]: string[]): Board {
  return { rows: parseInteger(rows, "N (rows)", 2, 30), columns: parseInteger(columns, "M (columns)", 2, 30) };
}

function parseCell([x, y]: string[], whose: string, board: Board): Cell {
  return {
    x: parseInteger(x, `the ${whose}'s x`, 1, board.columns),
    y: parseInteger(y, `the ${whose}'s y`, 1, board.rows),
  };
}

function fits(name: string, { rows, columns }: Board): boolean {
  return rows * columns <= (horseNamed(name).maxCells ?? Number.POSITIVE_INFINITY);
}

function parseHorseName(name: string, board: Board): string {
  if (fits(name, board)) return name;
  throw new InputError(
    `${name} plays on at most ${HORSES[name].maxCells} cells, not on ${board.rows}x${board.columns}`,
  );
}

/** The horses that play without being named. */
function usualHorses(board: Board): string[] {
  return Object.keys(HORSES).filter((name) => fits(name, board) && !HORSES[name].onRequest);
}

/** A name with "*" stands for every usual horse that matches it. */
function horsesNamed(text: string, board: Board): string[] {
  const pattern = /^[\w-]*\*[\w*-]*$/.test(text) && new RegExp(`^${text.replace(/\*+/g, ".*")}$`);
  const matching = pattern ? usualHorses(board).filter((name) => pattern.test(name)) : [];
  return matching.length > 0 ? matching : [parseHorseName(text, board)];
}

/** How many steps of a path keep the horse in the valley. */
function legalSteps(start: Cell, path: string, board: Board): number {
  let { x, y } = start;
  for (let index = 0; index < path.length; index++) {
    x += STEPS[path[index]].dx;
    y += STEPS[path[index]].dy;
    if (!inValley(board, x, y)) return index;
  }
  return path.length;
}

function parseFixedHorse(cell: string[], path: string, board: Board): HedgehogCase["horse"] {
  const start = parseCell(cell, "horse", board);
  const stray = /[^LRUD.]/.exec(path);
  if (stray) throw new InputError(`a path is made of L, R, U, D and ".", got ${JSON.stringify(stray[0])}`);
  const legal = legalSteps(start, path, board);
  if (legal < path.length) throw new InputError(`step ${legal + 1} of the path takes the horse out of the valley`);
  return { start, path };
}

export function parseCase(words: string[]): HedgehogCase {
  const board = parseBoard(words);
  const start = parseCell(words.slice(2), "hedgehog", board);
  const [name, ...rest] = words.slice(4);
  if (name === undefined) throw new InputError('the horse is missing: add "NAME SEED" or "fixed X Y PATH"');
  if (name === "fixed") return { ...board, start, horse: parseFixedHorse(rest, rest.slice(2).join(""), board) };
  const horse = { name: parseHorseName(name, board), seed: parseInteger(rest[0] ?? "1", "the seed", 0, MAX_SEED) };
  expectNoMore(rest.slice(1));
  return { ...board, start, horse };
}

export const written = (text: string): HedgehogCase => parseCase(text.split(" "));

export function formatCase({ rows, columns, start, horse }: HedgehogCase): string {
  const text =
    "path" in horse ? `fixed ${horse.start.x} ${horse.start.y} ${horse.path}` : `${horse.name} ${horse.seed}`;
  return `${rows} ${columns}\n${start.x} ${start.y}\n${text.trimEnd()}`;
}

export function randomCase(random: Random, options: CaseOptions): HedgehogCase {
  // Every listed value is checked on every draw, so that a bad one is refused before the first game.
  const boards = (options.board ?? "30x30").split(",").map((text) => parseBoard(splitPair(text, "a board NxM")));
  const choices = boards.map((board) => ({
    board,
    start: options.start === undefined ? undefined : parseCell(splitPair(options.start, "X,Y"), "hedgehog", board),
    fixed: fixedHorse(options, board),
    names: options.horse?.split(",").flatMap((name) => horsesNamed(name.trim(), board)) ?? usualHorses(board),
  }));
  const { board, start, fixed, names } = random.pick(choices);
  return {
    ...board,
    start: start ?? { x: random.int(1, board.columns), y: random.int(1, board.rows) },
    horse: fixed ?? { name: random.pick(names), seed: random.int(0, MAX_SEED) },
  };
}

function fixedHorse(options: CaseOptions, board: Board): HedgehogCase["horse"] | undefined {
  const { horse, "horse-start": start, "horse-path": path } = options;
  if (start === undefined && path === undefined) return undefined;
  if (start === undefined) throw new InputError("--horse-path needs --horse-start");
  if (horse !== undefined) throw new InputError("--horse-start describes a fixed horse, so it cannot go with --horse");
  return parseFixedHorse(splitPair(start, "X,Y"), path ?? "", board);
}

export function standardCases(random: Random): Record<string, HedgehogCase> {
  const cases: Record<string, HedgehogCase> = {
    sample: written("2 3 1 2 fixed 2 1 R."),
    smallest: written("2 2 2 2 phantom-still"),
    "same-cell": written("30 30 7 23 fixed 7 23"),
    "far-corner": written("30 30 1 1 fixed 30 30"),
    wide: written("2 30 30 1 phantom-still"),
    tall: written("30 2 1 30 phantom-walk"),
  };
  for (const horse of STANDARD_HORSES) {
    cases[horse] = randomCase(random, { horse, board: fits(horse, { rows: 30, columns: 30 }) ? "30x30" : "3x4" });
  }
  for (let index = 1; index <= 3; index++) {
    cases[`random-${index}`] = randomCase(random, { board: `${random.int(2, 30)}x${random.int(2, 30)}` });
  }
  return cases;
}

export function shrink(gameCase: HedgehogCase): HedgehogCase[] {
  const { rows, columns, start, horse } = gameCase;
  const clamp = (cell: Cell, board: Board): Cell => ({
    x: Math.min(cell.x, board.columns),
    y: Math.min(cell.y, board.rows),
  });
  const onBoard = (board: Board): HedgehogCase => {
    if (!("path" in horse)) return { ...board, start: clamp(start, board), horse };
    const from = clamp(horse.start, board);
    const path = horse.path.slice(0, legalSteps(from, horse.path, board));
    return { ...board, start: clamp(start, board), horse: { start: from, path } };
  };
  const sides = (side: number): number[] =>
    [...new Set([2, 3, side >> 1, side - 1, side])].filter((n) => n >= 2 && n <= side);
  const smaller = sides(rows)
    .flatMap((n) => sides(columns).map((m) => ({ rows: n, columns: m })))
    .filter((board) => board.rows * board.columns < rows * columns)
    .sort((first, second) => first.rows * first.columns - second.rows * second.columns)
    .map(onBoard);
  return start.x > 1 || start.y > 1 ? [...smaller, { ...gameCase, start: { x: 1, y: 1 } }] : smaller;
}
