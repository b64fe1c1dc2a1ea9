import type { Problem } from "pursuit";
import { type Party, readInt } from "pursuit/core";

interface Mistake {
  /** How far the search believes that a missed duck flies. */
  readonly flight?: number;
  /** How far from the origin the search believes that the duck may start. */
  readonly reach?: number;
  readonly format?: (row: number, column: number) => string;
  readonly farewell?: string;
}

/** A binary search that is right except for the given mistake. */
function* search({ flight = 1, reach = 1_000_000, format = (i, j) => `${i} ${j}`, farewell }: Mistake): Party {
  const low = [-reach, -reach];
  const high = [reach, reach];
  for (let missed = true; missed; ) {
    const shot = [0, 1].map((axis) => Math.floor((low[axis] + high[axis]) / 2));
    yield format(shot[0], shot[1]);
    missed = false;
    for (const axis of [0, 1]) {
      const side = yield* readInt("a flight", -1, 1);
      missed ||= side !== 0;
      low[axis] = (side < 0 ? low[axis] : shot[axis] + side) + side * flight;
      high[axis] = (side > 0 ? high[axis] : shot[axis] + side) + side * flight;
    }
  }
  if (farewell) yield farewell;
}

export const WRONG: Problem["wrong"] = {
  "forgets-the-flight": { verdict: "WA", solve: () => search({ flight: 0 }) },
  "swaps-the-axes": { verdict: "WA", solve: () => search({ format: (i, j) => `${j} ${i}` }) },
  "misses-the-edge": { verdict: "WA", solve: () => search({ reach: 999_999 }) },
  "shoots-too-far": { verdict: "WA", solve: () => search({ reach: 2_100_000_000 }) },
  "prints-decimals": { verdict: "PE", solve: () => search({ format: (i, j) => `${i}.0 ${j}.0` }) },
  "says-goodbye": { verdict: "PE", solve: () => search({ farewell: "done" }) },
  "forgets-the-column": { verdict: "ILE", solve: () => search({ format: (i) => `${i}` }) },
};
