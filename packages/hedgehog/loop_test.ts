import { test } from "uvu";
import * as assert from "uvu/assert";
import { loopOutlook, remember } from "./loop.ts";

/** The outlook after these steps, written as digits. */
const after = (steps) => loopOutlook([...steps].map(Number).reduce(remember, []));
const SQUARE = [1, 2, 3, 4].map((step) => `${step}`.repeat(6)).join("");

test("foresees the corner of a loop of 24 steps", () => {
  const { chances, second } = after(SQUARE + SQUARE + SQUARE.slice(0, 5));
  assert.equal([[...chances], second], [[0, 1, 0, 0, 0], 2]);
});

test("standing, running straight and leaving a loop are no loops", () => {
  for (const steps of ["0".repeat(50), "1".repeat(25), `${"13".repeat(20)}2`]) assert.is(after(steps), undefined);
});

test.run();
