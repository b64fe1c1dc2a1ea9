// Simple correct hedgehogs to measure others against. Each calls exactly when it lands on a possible cell.
import { type Party, readInt, type Solver } from "pursuit/core";
import type { Hedgehog } from "./beam.ts";
import type { Position, Step } from "./position.ts";
import { afterMove, afterStep, cellsAround, firstPosition, nearestCell, plainMoves, toward } from "./position.ts";

/** Chases the horse's possible starts in back-and-forth row order. */
function snake({ lines, x, y, shiftY }: Position): Step {
  const row = lines.findIndex((line) => line !== 0);
  const line = lines[row];
  return toward({ dx: 31 - Math.clz32((row - shiftY) % 2 === 0 ? line & -line : line) - x, dy: row - y });
}

/** Steps toward the nearest possible cell by king's moves; among those, the nearest by rook's steps. */
function nearest(position: Position): Step {
  return toward(nearestCell(position));
}

/** Steps to the adjacent possible cell with the fewest possible neighbours, straight before diagonal. */
function fewest(position: Position): Step {
  const { x, y } = position;
  const moves = plainMoves(position);
  const ranks = moves.map(({ dx, dy }) => 3 * cellsAround(position, x + dx, y + dy) + Math.abs(dx) + Math.abs(dy));
  return moves[ranks.indexOf(Math.min(...ranks))];
}

function* converse(choose: (position: Position) => Step): Party {
  const rows = yield* readInt("N", 2, 30);
  const columns = yield* readInt("M", 2, 30);
  let position = firstPosition(rows, columns, yield* readInt("x0", 1, columns), yield* readInt("y0", 1, rows));
  for (;;) {
    const move = choose(position);
    const moved = afterMove(position, move);
    yield `${move.dx} ${move.dy} ${Number(moved.idle === 0)}`;
    const found = yield* readInt("the answer", 0, 1);
    position = afterStep(moved, { dx: yield* readInt("dx", -1, 1), dy: yield* readInt("dy", -1, 1) });
    if (found === 1) return;
  }
}

const CHOICES = Object.entries({ snake, nearest, fewest });

export const YARDSTICKS: Readonly<Record<string, Solver>> = Object.fromEntries(
  CHOICES.map(([name, choose]) => [name, () => converse(choose)]),
);

const advance = (position: Position, move: Step, step: Step): Position => afterStep(afterMove(position, move), step);

/** In the form that the beam horse takes. */
export const PURE_YARDSTICKS: Readonly<Record<string, Hedgehog<Position>>> = Object.fromEntries(
  CHOICES.map(([name, choose]) => [name, { begin: firstPosition, choose, advance }]),
);
