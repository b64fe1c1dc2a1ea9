import type { Problem } from "pursuit";
import { type Party, readInt } from "pursuit/core";

/** Walks to the first corner, then along the rows and back for ever, always with the same call flag. */
function* patrol(call: string, swapped: boolean = false): Party {
  const sides = [yield* readInt("N", 2, 30), yield* readInt("M", 2, 30)];
  const [rows, columns] = swapped ? sides.reverse() : sides;
  let x = yield* readInt("x0", 1, 30);
  let y = yield* readInt("y0", 1, 30);
  for (let goal = 0; ; ) {
    const row = Math.floor(goal / columns);
    const goalX = row % 2 === 0 ? (goal % columns) + 1 : columns - (goal % columns);
    const [dx, dy] = [Math.sign(goalX - x), Math.sign(row + 1 - y)];
    x += dx;
    y += dy;
    if (x === goalX && y === row + 1) goal = (goal + 1) % (rows * columns);
    yield `${dx} ${dy} ${call}`;
    const found = yield* readInt("the answer", 0, 1);
    yield* readInt("dx", -1, 1);
    yield* readInt("dy", -1, 1);
    if (found === 1) return;
  }
}

export const WRONG: Problem["wrong"] = {
  "ignores-the-horse": { verdict: "WA", solve: () => patrol("1") },
  "swaps-the-sides": { verdict: "WA", solve: () => patrol("0", true) },
  "never-calls": { verdict: "WA", solve: () => patrol("0") },
  "prints-a-boolean": { verdict: "PE", solve: () => patrol("true") },
};
