import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { FOG, possibleCells } from "./_test_util.ts";
import { FITTED } from "./fitted.ts";
import { DOWN, inValley, isPossible, LEFT, MOVES, STEPS } from "./fog.ts";
import { remember } from "./history.ts";
import { noKnowledge } from "./knowledge.ts";
import { plan } from "./planner.ts";
import { cellsInLine, occupied, patterns, rooms, shapes, survey } from "./survey.ts";

test("the tables agree with a scan, whichever fog they described before", () => {
  const property = fc.property(FOG, (fog) => {
    const place = survey(fog);
    const cells = possibleCells(fog);
    const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
    const open = ({ x, y }) => STEPS.filter(({ dx, dy }) => !isPossible(fog, x + dx, y + dy)).length;
    assert.equal([shapes[0], shapes[1]], [cells.length, cells.reduce((sum, cell) => sum + open(cell), 0)]);
    assert.equal(
      [...rooms],
      [fog.columns - 1 - Math.max(...xs), fog.rows - 1 - Math.max(...ys), Math.min(...xs), Math.min(...ys)],
    );
    for (const depth of [0, 1, 7]) {
      assert.is(cellsInLine(LEFT, depth), xs.filter((x) => x === Math.min(...xs) + depth).length);
      assert.is(cellsInLine(DOWN, depth), ys.filter((y) => y === Math.max(...ys) - depth).length);
    }
    MOVES.forEach(({ dx, dy }, move) => {
      assert.is((patterns[place] >> move) & 1, Number(isPossible(fog, fog.x + dx, fog.y + dy)));
    });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a plan gives some legal moves a cost and no other, and takes back every move that it tries", () => {
  const property = fc.property(FOG, fc.array(fc.nat(4), { minLength: 1, maxLength: 5 }), (fog, loop) => {
    const unknown = noKnowledge(FITTED.priors);
    const history = Array(12).fill(loop).flat().reduce(remember, unknown.history);
    const known = {
      ...unknown,
      history: { ...history, trail: { ...history.trail, shiftX: fog.shiftX, shiftY: fog.shiftY } },
    };
    survey(fog);
    const before = Buffer.from(patterns.slice().buffer);
    const linesBefore = { ...occupied };
    const costs = plan(FITTED.value, fog, 0, known);
    const rated = MOVES.filter((_, move) => costs[move] !== Infinity);
    assert.ok(costs.some(Number.isFinite) && !costs.some(Number.isNaN));
    assert.ok(rated.every(({ dx, dy }) => inValley(fog, fog.x + dx, fog.y + dy)));
    assert.ok(before.equals(Buffer.from(patterns.buffer)));
    assert.equal(occupied, linesBefore);
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});

test.run();
