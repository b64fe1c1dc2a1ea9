import type { Problem } from "pursuit";
import { formatCase, parseCase, randomCase, shrink, standardCases } from "./cases.ts";
import { HORSES, horseNamed } from "./horses.ts";
import { type HedgehogCase, type HedgehogScene, referee } from "./referee.ts";
import { WRONG } from "./wrong.ts";
import { YARDSTICKS } from "./yardsticks.ts";

function locate({ frames, horseStart }: HedgehogScene): string {
  const { x, y, shiftX, shiftY } = frames[frames.length - 1];
  const horse = `(${horseStart.x + shiftX}, ${horseStart.y + shiftY})`;
  return `the horse started at (${horseStart.x}, ${horseStart.y}) and was at ${horse}; the hedgehog was at (${x}, ${y})`;
}

function draw({ rows, columns, frames, ruledOutAt }: HedgehogScene): string {
  const { x, y, shiftX, shiftY } = frames[frames.length - 1];
  const board = Array.from({ length: rows }, () => new Array<string>(columns).fill("."));
  ruledOutAt.forEach((move, start) => {
    if (move === 0) board[Math.floor(start / columns) + shiftY][(start % columns) + shiftX] = "#";
  });
  board[y - 1][x - 1] = board[y - 1][x - 1] === "#" ? "@" : "H";
  const lines = board.map((row, index) => `${String(index + 1).padStart(2)} ${row.join(" ")}`);
  const ruler = board[0].map((_, index) => (index + 1) % 10).join(" ");
  return [`   ${ruler}`, ...lines, `# the horse may be here   H you, at (${x}, ${y})   @ both`].join("\n");
}

const SOLVER = "@pursuit/hedgehog";

export const problem: Problem<HedgehogCase, HedgehogScene> = {
  name: "hedgehog",
  kind: "interactive",
  solver: `${SOLVER}/mod.ts`,
  limits: { timeMs: 1000, memoryMb: 1024 },
  submissions: [
    {
      form: "js",
      source: `${SOLVER}/main.ts`,
      judge: "Baekjoon 21583 (closed)",
      language: "node.js",
      maxBytes: 64_000,
    },
  ],
  moveHelp: 'Type "dx dy call": dx (right) and dy (down) are -1, 0 or 1, and call is 1 to call the horse, else 0.',
  referee,
  witness: (gameCase, { horseStart, path }) =>
    "name" in gameCase.horse && horseNamed(gameCase.horse.name).phantom
      ? { ...gameCase, horse: { start: horseStart, path: path.replace(/(?<!\.)\.+$/, "") } }
      : undefined,
  locate,
  draw,
  points: (moves, referenceMoves) => Math.min(10, Math.round((10 * referenceMoves ** 2) / moves ** 2)),
  parseCase,
  formatCase,
  standardCases,
  options: {
    board: ["NxM,...", "rows and columns (30x30 unless given)"],
    start: ["X,Y", "the hedgehog's column and row"],
    horse: ["NAME,...", `${Object.keys(HORSES).join(", ")}; or a script, as in phantom:R+15R15L`],
    "horse-start": ["X,Y", "a fixed horse's column and row"],
    "horse-path": ["STEPS", 'its steps, in L, R, U, D and "."; then it stands'],
  },
  randomCase,
  group: ({ rows, columns, horse }) => ({
    opponent: "name" in horse ? horse.name : "fixed",
    size: `${rows}x${columns}`,
  }),
  shrink,
  strategies: YARDSTICKS,
  wrong: WRONG,
};
