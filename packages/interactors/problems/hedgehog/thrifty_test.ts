import { createRandom } from "@pursuit/interactors/problem";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ALL_STEPS, afterMove, afterStep, cellsLeft, firstPosition, plainMoves, STAND } from "./position.ts";
import { thrifty } from "./thrifty.ts";

/** It may give up a line on each axis first. */
const OPENING_STEPS = 2;

test("after its opening, a thrifty horse keeps as many cells as any step would, or any but standing", () => {
  for (let seed = 0; seed < 60; seed++) {
    const policy = thrifty(createRandom(seed))(createRandom(seed, 1));
    let position = afterMove(firstPosition(6, 9, 3, 2), STAND);
    for (let turn = 0; cellsLeft(position) > 0; turn++) {
      const kept = (step) => cellsLeft(afterStep(position, step));
      const legal = ALL_STEPS.filter((step) => kept(step) > 0);
      const step = policy({ position, start: position, legal });
      assert.ok(turn < OPENING_STEPS || legal.every((other) => other === STAND || kept(other) <= kept(step)));
      position = afterStep(position, step);
      position = afterMove(position, plainMoves(position)[0]);
    }
  }
});

test.run();
