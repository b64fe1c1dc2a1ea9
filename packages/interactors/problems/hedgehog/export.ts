import type { Packaging, Random } from "pursuit";
import { randomCase, written } from "./cases.ts";
import { createMinimax } from "./minimax.ts";
import { afterStep, cellsLeft, firstPosition, STEPS } from "./position.ts";
import { drawScript } from "./programs.ts";
import { type HedgehogCase, inValley } from "./referee.ts";
import { formatScript, parseScript, type Script } from "./script.ts";

/**
 * Phantoms only: a horse with a real cell is found by luck. They are 50, so that each is worth an exact 2 points.
 * A seed draws them in this order, so new ones go last.
 */
const TESTS: readonly (readonly [group: string, walk: string, boards: string])[] = [
  ["small", "perfect", "2x4 5x2 2x6 6x2 3x3 3x4 4x3 5x3"],
  ["narrow", "still", "30x2"],
  ["narrow", "block", "2x30 30x3 4x30 30x4 5x30 30x5 6x30 30x6 7x29"],
  ["narrow", "gambit", "8x30 30x8"],
  ["large", "still", "30x30"],
  ["large", "walk", "30x30"],
  ["large", "block", "30x30 21x29"],
  ["large", "gambit", "22x30 30x22 24x24 25x25 24x28 28x24 26x26 25x29"],
  ["large", "script", "29x25 27x27 26x30 30x26 28x28 29x29 30x30 30x30"],
  ["small", "thrifty", "2x8 4x4"],
  ["narrow", "thrifty", "30x3 5x30 30x7"],
  ["large", "thrifty", "20x30 30x20 25x25 30x30 30x30"],
];

/** A script is spelt out, as the C++ referee does not draw programs. */
function phantomCase(random: Random, board: string, walk: string): HedgehogCase {
  const [rows, columns] = board.split("x").map(Number);
  const horse = walk === "script" ? `phantom:${formatScript(drawScript(random, rows, columns))}` : `phantom-${walk}`;
  return randomCase(random, { board, horse });
}

function tests(random: Random): Record<string, HedgehogCase> {
  return Object.fromEntries(
    TESTS.flatMap(([group, walk, boards]) =>
      boards.split(" ").map((board, index) => [`${group}-${walk}-${index + 1}`, phantomCase(random, board, walk)]),
    ),
  );
}

/** The cells that a script never pushes out of the valley, if its loop leads back. */
function cellsKept({ opening, loop }: Script, rows: number, columns: number): number {
  let position = firstPosition(rows, columns, 1, 1);
  for (const step of [...opening, ...loop]) {
    const next = afterStep(position, step);
    if (cellsLeft(next) > 0) position = next;
  }
  return cellsLeft(position);
}

/** Up to this many cells, J is the exact value of the game. */
const SMALL = 16;

/** J follows from the board and the kind of horse, never from a solver's game, so likeness to one earns nothing. */
function referenceMoves({ rows, columns, start, horse }: HedgehogCase): number {
  const name = "name" in horse ? horse.name : "fixed";
  if (rows * columns <= SMALL) return createMinimax(rows, columns)(firstPosition(rows, columns, start.x, start.y));
  if (name.startsWith("phantom:")) return Math.ceil(1.05 * cellsKept(parseScript(name.split(":")[1]), rows, columns));
  // A horse that blocks gains most where there is no way round it.
  const width = Math.min(rows, columns);
  const blocked = width <= 3 ? 1.3 : width === 4 ? 1.15 : width <= 8 ? 1.08 : 1.02;
  const byHorse = {
    "phantom-block": blocked,
    "phantom-thrifty": blocked,
    "phantom-gambit": 1.12,
    "phantom-walk": 0.45,
  };
  const movesPerCell = byHorse[name as keyof typeof byHorse] ?? 1;
  return Math.ceil(movesPerCell * rows * columns);
}

/** A horse that takes 2,000 random steps, written out, so that the students' referee needs no phantom. */
function stroll(random: Random, board: string): HedgehogCase {
  const gameCase = randomCase(random, { board });
  const { start } = randomCase(random, { board });
  let [{ x, y }, path] = [start, ""];
  while (path.length < 2000) {
    const [letter, { dx, dy }] = random.pick(Object.entries(STEPS));
    if (inValley(gameCase, x + dx, y + dy)) [x, y, path] = [x + dx, y + dy, path + letter];
  }
  return { ...gameCase, horse: { start, path } };
}

const first = (code: string): [string, string] => ["  search();", `  ${code}\n  search();`];

export const packaging: Packaging<HedgehogCase> = {
  source: "Baekjoon Online Judge, problem 21583",
  // Judges' tools want the limit to be twice the slowest accepted run.
  limits: { timeMs: 2000, memoryMb: 1024 },
  samples: [{ gameCase: written("2 3 1 2 fixed 2 1 R."), output: "0 0 1\n1 -1 0\n1 0 1\n" }],
  tests,
  practice: (random) => ({
    ...Object.fromEntries(["4x4", "2x30", "30x5", "30x30"].map((board) => [`strolls-${board}`, stroll(random, board)])),
    stands: written("30 30 11 8 fixed 29 30"),
  }),
  referenceMoves,
  accepted: ["@pursuit/hedgehog/main.ts", "simple.cpp"],
  mistakes: {
    source: "simple.cpp",
    edits: {
      "leaves-the-valley": ["WA", ...first("while (x > 0) move(-1, 0, false);")],
      jumps: ["WA", ...first("if (x + 2 <= columns) move(2, 0, false);")],
      "calls-too-often": ["WA", ...first("for (int i = 0; i < rows * columns; i++) move(0, 0, true);")],
      "gives-up": ["WA", "start < rows * columns", "start < columns"],
      "prints-a-boolean": ["PE", '%d\\n", dx, dy, call', '%s\\n", dx, dy, call ? "true" : "false"'],
      "says-goodbye": ["PE", "std::exit(0)", 'std::puts("found"), std::exit(0)'],
      "exits-with-an-error": ["RE", "std::exit(0)", "std::exit(1)"],
      // These two are slow to judge, so they go wrong only in the smallest valleys.
      "takes-too-many-moves": [
        "WA",
        ...first("for (int i = 0; i < 10000 && rows * columns <= 8; i++) move(0, 0, false);"),
      ],
      "forgets-to-flush": ["ILE", "std::fflush", "if (rows * columns > 8) std::fflush"],
    },
  },
};
