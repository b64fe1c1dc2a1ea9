import { READ } from "@pursuit/core";
import { playInProcess } from "@pursuit/interactors";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HORSES } from "../interactors/problems/hedgehog/horses.ts";
import { STEPS } from "../interactors/problems/hedgehog/position.ts";
import { problem } from "../interactors/problems/hedgehog/problem.ts";
import type { HedgehogCase } from "../interactors/problems/hedgehog/referee.ts";
import { YARDSTICKS } from "../interactors/problems/hedgehog/yardsticks.ts";
import { SIDE } from "./_test_util.ts";
import { solve } from "./solve.ts";

const BOARD = fc.tuple(SIDE, SIDE).chain(([rows, columns]) => {
  const cell = fc.record({ x: fc.integer({ min: 1, max: columns }), y: fc.integer({ min: 1, max: rows }) });
  return fc.record({ rows: fc.constant(rows), columns: fc.constant(columns), start: cell, horseStart: cell });
});

/** The moves of a game, which must be won before the hedgehog has to fall back on its chase. */
function movesIn(gameCase: HedgehogCase): number {
  const { verdict, message, moves } = playInProcess(problem, gameCase, solve);
  assert.is(verdict, "AC", message);
  assert.ok(moves <= 3 * gameCase.rows * gameCase.columns, `${moves} moves in ${problem.formatCase(gameCase)}`);
  return moves;
}

test("finds every named horse on any board, from any start", () => {
  const names = fc.constantFrom(
    ...Object.keys(HORSES).filter((name) => !HORSES[name].maxCells && name !== "phantom-learned"),
  );
  const property = fc.property(BOARD, names, fc.nat(), (board, name, seed) => {
    movesIn({ ...board, horse: { name, seed } });
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
});

test("finds a horse that repeats any steps, standing where a wall is in the way", () => {
  const pattern = fc.array(fc.constantFrom(...Object.keys(STEPS)), { minLength: 1, maxLength: 30 });
  const property = fc.property(BOARD, pattern, (board, letters) => {
    let { x, y } = board.horseStart;
    const path = Array.from({ length: 3 * board.rows * board.columns }, (_, index) => {
      const letter = letters[index % letters.length];
      const { dx, dy } = STEPS[letter];
      if (x + dx < 1 || x + dx > board.columns || y + dy < 1 || y + dy > board.rows) return ".";
      [x, y] = [x + dx, y + dy];
      return letter;
    });
    movesIn({ ...board, horse: { start: board.horseStart, path: path.join("") } });
  });
  fc.assert(property, { seed: 2, numRuns: 80 });
});

test("the still phantom takes exactly N*M moves on boards above 16 cells", () => {
  const property = fc.property(
    BOARD.filter(({ rows, columns }) => rows * columns > 16),
    (board) => {
      assert.is(movesIn({ ...board, horse: { name: "phantom-still", seed: 1 } }), board.rows * board.columns);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 100 });
});

test("the perfect horse gets exactly the value of the board", () => {
  assert.is(movesIn(problem.parseCase("3 4 2 2 phantom-perfect".split(" "))), 13);
  assert.is(movesIn(problem.parseCase("4 4 1 1 phantom-perfect".split(" "))), 18);
});

test("on 30x30 it takes at most 7% more moves than these scripts keep cells", () => {
  const kept = { R: 870, "+15R15L": 450, "+R20.L20.": 870, "450.+2R2D2L2U": 812 };
  for (const [script, cells] of Object.entries(kept)) {
    const moves = movesIn(problem.parseCase(["30", "30", "9", "12", `phantom:${script}`]));
    assert.ok(moves < 1.07 * cells, `${moves} moves against ${script}`);
  }
});

// One of these changes without the minimax, the spiral, the hunt, the search, a feature or a gait, the allowance,
// the grudge or the network. Training again changes them too.
test("pinned games", () => {
  const games = [
    ["30 30 15 15 hidden-walk 3", 80],
    ["30 30 4 20 hidden-flee 1", 27],
    ["20 20 3 4 phantom-lazy 1", 209],
    ["20 20 3 4 phantom-circle 2", 261],
    ["20 20 10 10 phantom-search 1", 402],
    ["14 18 2 9 phantom-ambush 1", 262],
    ["4 30 9 2 phantom-learned 1", 184],
    ["12 12 3 4 phantom-thrifty 7", 122],
    ["2 8 2 2 phantom-perfect", 22],
  ];
  const played = games.map(([text]) => [text, movesIn(problem.parseCase(text.split(" ")))]);
  assert.equal(played, games);
});

test("it drives a horse that does the opposite of its moves against the walls", () => {
  const cases = [1, 2, 3, 4].map((game) =>
    problem.parseCase(`30 30 ${5 * game} 12 phantom-react:580 ${game}`.split(" ")),
  );
  const total = (solver) => cases.reduce((sum, gameCase) => sum + playInProcess(problem, gameCase, solver).moves, 0);
  const [ours, ...yardsticks] = [solve, ...Object.values(YARDSTICKS)].map(total);
  assert.ok(ours < 0.6 * Math.min(...yardsticks), `${ours} moves against ${yardsticks}`);
});

test("refuses replies that no horse could give", () => {
  const hear = (text: string) => (): void => {
    const [tokens, party] = [text.split(" "), solve()];
    for (let turn = party.next(); !turn.done; ) turn = party.next(turn.value === READ ? tokens.shift() : undefined);
  };
  assert.throws(hear("9 9 1 1 0 1 1"), /diagonally/);
  assert.throws(hear("9 9 1 1 0 2"), /from -1 to 1, got "2"/);
  assert.throws(hear("9 9 1 1 0"), /got no more/);
  assert.throws(hear("2 30 1 1 0 0 1 0 0 1"), /fit no horse/);
});

test.run();
