import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { FOG, keyOf } from "./_test_util.ts";
import { afterMove, afterStep, type Fog, fullFog, inValley, RIGHT, STAND, STEPS } from "./fog.ts";
import { advance, begin, choose, type State } from "./state.ts";
import { countCells } from "./survey.ts";

/** A hedgehog whose horse has moved, and whose patience has run out. */
const IMPATIENT: State = { ...advance(begin(30, 30, 1, 1), STEPS[STAND], STEPS[RIGHT]), moves: 2700 };

/** The most moves that any horse can force from the chase. */
function longestChase(fog: Fog, known: Map<number, number>): number {
  if (countCells(fog) === 0) return 0;
  const key = keyOf(fog);
  if (!known.has(key)) {
    known.set(key, Infinity);
    const called = afterMove(fog, choose({ ...IMPATIENT, fog }));
    known.set(key, 1 + Math.max(...STEPS.map((step) => longestChase(afterStep(called, step), known))));
  }
  return known.get(key) as number;
}

test("the chase keeps its bound against every horse on small boards", () => {
  for (const [rows, columns] of [
    [2, 12],
    [12, 2],
    [5, 6],
  ]) {
    const known = new Map<number, number>();
    for (let cell = 0; cell < rows * columns; cell++) {
      const fog = fullFog(rows, columns, cell % columns, Math.floor(cell / columns));
      assert.ok(longestChase(fog, known) <= rows * (rows + 3 * columns));
    }
  }
});

test("the chase keeps its bound from any set of possible cells", () => {
  const large = FOG.filter(({ rows, columns }) => rows * columns > 16);
  const property = fc.property(
    large,
    fc.array(fc.constantFrom(...STEPS), { minLength: 1, maxLength: 40 }),
    (start, steps) => {
      let fog = start;
      for (let moves = 0; countCells(fog) > 0; moves++) {
        assert.ok(moves < fog.rows * (fog.rows + 3 * fog.columns));
        fog = afterMove(fog, choose({ ...IMPATIENT, fog }));
        assert.ok(inValley(fog, fog.x, fog.y));
        const stepped = afterStep(fog, steps[moves % steps.length]);
        if (countCells(stepped) > 0) fog = stepped;
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a state can be branched: advancing it changes neither it nor its choice", () => {
  let state = begin(12, 20, 5, 5);
  for (const step of [1, 2, 3, 3, 0, 4, 1, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 0, 1, 3]) {
    const [copy, move] = [structuredClone({ ...state, skill: 0 }), choose(state)];
    for (const other of STEPS) choose(advance(state, move, other));
    assert.equal(structuredClone({ ...state, skill: 0 }), copy);
    assert.is(choose(state), move);
    state = advance(state, move, STEPS[step]);
  }
});

test.run();
