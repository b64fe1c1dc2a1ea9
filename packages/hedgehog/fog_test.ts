import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { FOG, possibleCells } from "./_test_util.ts";
import { afterStep, inValley, isPossible, legalMoves, MOVES, STEPS, wayToNearest } from "./fog.ts";

test("a step moves every possible cell and drops those that leave the valley", () => {
  const property = fc.property(FOG, fc.constantFrom(...STEPS), (fog, step) => {
    const moved = possibleCells(fog).map(({ x, y }) => ({ x: x + step.dx, y: y + step.dy }));
    const kept = moved.filter(({ x, y }) => inValley(fog, x, y));
    assert.equal(possibleCells(afterStep(fog, step)), kept);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("the nearest cell and the legal moves agree with a scan", () => {
  const property = fc.property(FOG, (fog) => {
    const away = (dx, dy) => 99 * Math.max(Math.abs(dx), Math.abs(dy)) + Math.abs(dx) + Math.abs(dy);
    const { dx, dy } = wayToNearest(fog);
    assert.ok(isPossible(fog, fog.x + dx, fog.y + dy));
    assert.is(away(dx, dy), Math.min(...possibleCells(fog).map(({ x, y }) => away(x - fog.x, y - fog.y))));
    assert.equal(
      MOVES.filter((_, move) => (legalMoves(fog, fog.x, fog.y) >> move) & 1),
      MOVES.filter(({ dx, dy }) => inValley(fog, fog.x + dx, fog.y + dy)),
    );
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test.run();
