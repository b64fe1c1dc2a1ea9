import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { FOG } from "./_test_util.ts";
import { afterMove, type Fog, isPossible, MOVES } from "./fog.ts";
import { HERE, patchAt, raggedness, viewOf, windowCosts } from "./shape.ts";

const WINDOWS = { tip: 1, edge: 10, bridge: 100, notch: 1000 };

function costOfAllWindows(fog: Fog): number {
  let cost = 0;
  for (let y = -1; y < fog.rows; y++) {
    for (let x = -1; x < fog.columns; x++) {
      const corners = [0, 1, 2, 3].map((corner) => isPossible(fog, x + (corner & 1), y + (corner >> 1)));
      const pair = corners[0] === corners[3] ? WINDOWS.bridge : WINDOWS.edge;
      cost += [0, WINDOWS.tip, pair, WINDOWS.notch, 0][corners.filter(Boolean).length];
    }
  }
  return cost;
}

test("raggedness is the change in the cost of the whole shape", () => {
  const property = fc.property(FOG, (fog) => {
    for (const move of MOVES.filter(({ dx, dy }) => isPossible(fog, fog.x + dx, fog.y + dy))) {
      assert.is(
        raggedness(patchAt(viewOf(fog), HERE + move.dx, HERE + move.dy), windowCosts(WINDOWS)),
        costOfAllWindows(afterMove(fog, move)) - costOfAllWindows(fog),
      );
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.run();
