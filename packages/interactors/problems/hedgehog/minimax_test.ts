import { playInProcess } from "@pursuit/interactors/judge";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createMinimax } from "./minimax.ts";
import { firstPosition } from "./position.ts";
import { problem } from "./problem.ts";
import { YARDSTICKS } from "./yardsticks.ts";

/** Rows, columns and value. The bench solves the larger boards. */
const KNOWN = [
  [2, 2, 4],
  [2, 3, 6],
  [2, 4, 9],
  [2, 5, 12],
  [2, 6, 16],
  [2, 7, 19],
  [2, 8, 22],
  [3, 3, 9],
  [3, 4, 13],
  [3, 5, 17],
  [4, 4, 18],
];

test("gives the known values, from every start", () => {
  for (const [rows, columns, moves] of KNOWN) {
    const value = createMinimax(rows, columns);
    for (let y = 1; y <= rows; y++) {
      for (let x = 1; x <= columns; x++) {
        assert.is(value(firstPosition(rows, columns, x, y)), moves, `${rows}x${columns} from (${x}, ${y})`);
      }
    }
  }
});

test("refuses a board whose positions do not fit its keys", () => {
  assert.throws(() => createMinimax(5, 6), /5x6/);
});

test("the perfect horse holds every yardstick to the value or more", () => {
  for (const [rows, columns, moves] of KNOWN.filter(([rows, columns]) => rows * columns <= 12)) {
    for (const [name, solve] of Object.entries(YARDSTICKS)) {
      const horse = { name: "phantom-perfect", seed: 1 };
      const game = playInProcess(problem, { rows, columns, start: { x: 2, y: 1 }, horse }, solve);
      assert.is(game.verdict, "AC");
      assert.ok(game.moves >= moves, `${name} took ${game.moves} on ${rows}x${columns}`);
    }
  }
});

test.run();
