import { test } from "uvu";
import * as assert from "uvu/assert";
import { fullFog, inValley } from "./fog.ts";
import { spiral } from "./spiral.ts";

function visitsEachCellOnce(rows: number, columns: number, startX: number, startY: number): boolean {
  const fog = fullFog(rows, columns, startX, startY);
  const seen = new Uint8Array(rows * columns);
  const path = spiral(fog);
  let { x, y } = fog;
  return (
    path.length === seen.length &&
    path.every(({ dx, dy }) => {
      x += dx;
      y += dy;
      return Math.abs(dx) <= 1 && Math.abs(dy) <= 1 && inValley(fog, x, y) && seen[y * columns + x]++ === 0;
    })
  );
}

// The search tries every sequence of strips, so it succeeds on a mirrored or transposed board if it does here.
test("finds a path from every start of every board, up to symmetry", () => {
  for (let rows = 2; rows <= 30; rows++) {
    for (let columns = rows; columns <= 30; columns++) {
      for (let y = 0; 2 * y < rows; y++) {
        for (let x = 0; 2 * x < columns; x++) {
          if (!visitsEachCellOnce(rows, columns, x, y)) assert.unreachable(`${rows}x${columns} from (${x}, ${y})`);
        }
      }
    }
  }
});

test("the path is sound in every orientation", () => {
  for (const rows of [2, 3, 4, 7, 30]) {
    for (const columns of [2, 3, 4, 7, 29]) {
      for (let cell = 0; cell < rows * columns; cell++) {
        assert.ok(visitsEachCellOnce(rows, columns, cell % columns, Math.floor(cell / columns)), `${rows}x${columns}`);
      }
    }
  }
});

test.run();
