import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { FOG, possibleCells } from "./_test_util.ts";
import { afterStep, boundsOf, type Cell, countCells, distance, inValley, nearestCell, STEPS } from "./fog.ts";

test("a step moves every possible cell and drops those that leave the valley", () => {
  const property = fc.property(FOG, fc.constantFrom(...STEPS), (fog, step) => {
    const moved = possibleCells(fog).map(({ x, y }) => ({ x: x + step.dx, y: y + step.dy }));
    const kept = moved.filter(({ x, y }) => inValley(fog, x, y));
    assert.equal(possibleCells(afterStep(fog, step)), kept);
    assert.is(countCells(afterStep(fog, step)), kept.length);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("the bounds and the nearest cell agree with a scan of every cell", () => {
  const property = fc.property(FOG, (fog) => {
    const cells = possibleCells(fog);
    const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
    const bounds = { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
    assert.equal(boundsOf(fog), bounds);
    const away = ({ x, y }: Cell): number => distance(x - fog.x, y - fog.y);
    assert.is(away(nearestCell(fog)), Math.min(...cells.map(away)));
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test.run();
