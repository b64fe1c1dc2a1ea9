// Simple correct hedgehogs to measure others against. Each calls exactly when it lands on a possible cell.
import { type Party, readInt, type Solver } from "pursuit/core";
import type { Hedgehog } from "./beam.ts";
import { afterMove, afterStep, cellsAround, isPossible, nearestCell, type Position } from "./position.ts";
import type { Step } from "./whereabouts.ts";

interface State extends Position {
  /** How far down the horse is from its start. */
  readonly shiftY: number;
}

function toward(from: Position, x: number, y: number): Step {
  return { dx: Math.sign(x - from.x), dy: Math.sign(y - from.y) };
}

/** Chases the horse's possible starts in back-and-forth row order. */
function snake(state: State): Step {
  const y = state.lines.findIndex((line) => line !== 0);
  const line = state.lines[y];
  return toward(state, 31 - Math.clz32((y - state.shiftY) % 2 === 0 ? line & -line : line), y);
}

/** Steps toward the nearest possible cell by king's moves; among those, the nearest by rook's steps. */
function nearest(state: Position): Step {
  const { dx, dy } = nearestCell(state);
  return toward(state, state.x + dx, state.y + dy);
}

/** Steps to the adjacent possible cell with the fewest possible neighbours, straight before diagonal. */
function fewest(state: Position): Step {
  let best: { rank: number; move: Step } | undefined;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      if (!isPossible(state, state.x + dx, state.y + dy)) continue;
      const rank = 3 * cellsAround(afterMove(state, { dx, dy })) + Math.abs(dx) + Math.abs(dy);
      if (!best || rank < best.rank) best = { rank, move: { dx, dy } };
    }
  }
  return best?.move ?? nearest(state);
}

function hedgehogOf(choose: (state: State) => Step): Hedgehog<State> {
  return {
    begin: (rows, columns, x, y) => {
      return { columns, lines: new Array<number>(rows).fill(2 ** columns - 1), x: x - 1, y: y - 1, shiftY: 0 };
    },
    choose,
    advance: (state, move, step) => {
      const { columns, lines, x, y } = afterStep(afterMove(state, move), step);
      return { columns, lines, x, y, shiftY: state.shiftY + step.dy };
    },
  };
}

function* converse({ begin, choose, advance }: Hedgehog<State>): Party {
  const rows = yield* readInt("N", 2, 30);
  const columns = yield* readInt("M", 2, 30);
  let state = begin(rows, columns, yield* readInt("x0", 1, columns), yield* readInt("y0", 1, rows));
  for (;;) {
    const move = choose(state);
    yield `${move.dx} ${move.dy} ${Number(isPossible(state, state.x + move.dx, state.y + move.dy))}`;
    const found = yield* readInt("the answer", 0, 1);
    const step = { dx: yield* readInt("dx", -1, 1), dy: yield* readInt("dy", -1, 1) };
    if (found === 1) return;
    state = advance(state, move, step);
  }
}

/** In the form that the beam horse takes. */
export const PURE_YARDSTICKS: Readonly<Record<string, Hedgehog<State>>> = {
  snake: hedgehogOf(snake),
  nearest: hedgehogOf(nearest),
  fewest: hedgehogOf(fewest),
};

export const YARDSTICKS: Readonly<Record<string, Solver>> = Object.fromEntries(
  Object.entries(PURE_YARDSTICKS).map(([name, hedgehog]) => [name, () => converse(hedgehog)]),
);
