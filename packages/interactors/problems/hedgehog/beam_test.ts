import { playInProcess } from "@pursuit/interactors/judge";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { beamCase, type Hedgehog } from "./beam.ts";
import { LEARNED_GUIDE } from "./horses.ts";
import { cellsLeft, type Position, STEPS } from "./position.ts";
import { problem } from "./problem.ts";
import { PURE_YARDSTICKS, YARDSTICKS } from "./yardsticks.ts";

const start = { x: 2, y: 2 };

/** The longest game, by trying every path. */
function worstCase<State extends Position>(hedgehog: Hedgehog<State>, state: State): number {
  if (cellsLeft(state) === 0) return 0;
  const move = hedgehog.choose(state);
  return 1 + Math.max(...Object.values(STEPS).map((step) => worstCase(hedgehog, hedgehog.advance(state, move, step))));
}

for (const [name, hedgehog] of Object.entries(PURE_YARDSTICKS)) {
  test(`finds the true worst case of ${name} on a tiny board`, () => {
    const gameCase = beamCase(hedgehog, { rows: 2, columns: 4, start }, { width: 12, maxRoom: 3 });
    const { verdict, moves } = playInProcess(problem, gameCase, YARDSTICKS[name]);
    assert.is(verdict, "AC");
    assert.is(moves, worstCase(hedgehog, hedgehog.begin(2, 4, start.x, start.y)));
  });

  test(`holds ${name} off for longer than the gambit does`, () => {
    const board = { rows: 10, columns: 12, start };
    const beam = playInProcess(problem, beamCase(hedgehog, board, { width: 6, maxRoom: 2 }), YARDSTICKS[name]);
    const gambit = playInProcess(problem, { ...board, horse: { name: "phantom-gambit", seed: 1 } }, YARDSTICKS[name]);
    assert.is(beam.verdict, "AC");
    assert.ok(beam.moves > gambit.moves, `${beam.moves} and ${gambit.moves}`);
  });
}

test("follows its opening, and then its guide", () => {
  const board = { rows: 14, columns: 14, start };
  const [plain, guided] = [() => [0], LEARNED_GUIDE].map(
    (guide) => beamCase(PURE_YARDSTICKS.fewest, board, { width: 2, maxRoom: 0, guide, opening: "UL" }).horse.path,
  );
  assert.ok(guided.startsWith("UL"));
  assert.ok(guided.length > 14 * 14 && guided.length > 2 * plain.length, `${plain.length} and ${guided.length}`);
});

test.run();
