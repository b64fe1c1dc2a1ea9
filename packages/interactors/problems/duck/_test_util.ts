import { readInt } from "pursuit/core";

/** A solver that keeps the true box, and shoots where `aim` says until that is nothing. */
export const hunter = (aim) =>
  function* () {
    const [low, high] = [-1e6, 1e6].map((edge) => [edge, edge]);
    for (let shot = 1, missed = true; missed; shot++) {
      const cell = aim({ shot, low, high, middle: low.map((from, axis) => Math.floor((from + high[axis]) / 2)) });
      if (!cell) return;
      const [row, column] = cell;
      yield `${row} ${column}`;
      missed = false;
      for (const [axis, at] of [row, column].entries()) {
        const side = yield* readInt("a flight", -1, 1);
        missed ||= side !== 0;
        low[axis] = (side < 0 ? low[axis] : Math.max(low[axis], at + side)) + side;
        high[axis] = (side > 0 ? high[axis] : Math.min(high[axis], at + side)) + side;
      }
    }
  };
