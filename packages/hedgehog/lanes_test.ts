import { test } from "uvu";
import * as assert from "uvu/assert";
import { afterMove, countCells, fullFog, isPossible } from "./fog.ts";
import { lanePath } from "./lanes.ts";

test("every move clears a cell, from every start of every valley two cells wide", () => {
  for (let length = 2; length <= 30; length++) {
    for (const [rows, columns] of [
      [2, length],
      [length, 2],
    ]) {
      for (let start = 0; start < 2 * length; start++) {
        let fog = fullFog(rows, columns, start % columns, Math.floor(start / columns));
        for (const move of lanePath(fog)) {
          assert.ok(
            Math.abs(move.dx) <= 1 && Math.abs(move.dy) <= 1 && isPossible(fog, fog.x + move.dx, fog.y + move.dy),
          );
          fog = afterMove(fog, move);
        }
        assert.is(countCells(fog), 0);
      }
    }
  }
});

test.run();
