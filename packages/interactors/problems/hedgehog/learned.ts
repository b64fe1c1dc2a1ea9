// The phantom that has learned what a position is worth. It does not know the hedgehog's code.
import type { Guide } from "./guide.ts";
import { pickBest, type Temper } from "./policy.ts";
import { ALL_STEPS, afterMove, afterStep, cellsLeft, lostBy, type Position, plainMoves, STEPS } from "./position.ts";

/** How far it counts on an average reply, rather than the best: it may meet any hedgehog. */
const DOUBT = 0.3;
/** On a side of this many cells, room is worth a line of them, though too late for one step's value to show it. */
const ROOMY = 10;
/** Steps that give up more cells are not worth the time to rate: now, and a turn later. */
const MAX_LOSS = { now: 24, later: 3 };
/** Only the steps and replies that are rated within this many moves of the best get a second look. */
const MARGIN = 1.5;

function expected(values: readonly number[]): number {
  return (1 - DOUBT) * Math.min(...values) + (DOUBT * values.reduce((sum, value) => sum + value)) / values.length;
}

/** The value of a position that the hedgehog is to move in. */
function firstLook(guide: Guide, position: Position): number {
  return expected(guide(position, plainMoves(position)));
}

/** The same once the horse's next step and the reply are seen too. The first rating keeps a third of the say. */
function secondLook(guide: Guide, position: Position): number {
  const moves = plainMoves(position);
  const further = guide(position, moves).map((value, at, values) => {
    const called = afterMove(position, moves[at]);
    const cells = cellsLeft(called);
    if (cells === 0 || value > Math.min(...values) + MARGIN) return value;
    const next = ALL_STEPS.map((step) => afterStep(called, step))
      .filter((stepped) => cellsLeft(stepped) >= Math.max(1, cells - MAX_LOSS.later))
      .map((stepped) => firstLook(guide, stepped));
    return (value + 2 * (1 + Math.max(...next))) / 3;
  });
  return expected(further);
}

/** Buys a cell of room on each long axis, and then takes the step whose replies leave the longest game. */
export function learned(guide: Guide): Temper {
  return (random) => {
    const opening = [random.pick([STEPS.L, STEPS.R]), random.pick([STEPS.U, STEPS.D])];
    return ({ position, legal }) => {
      const planned = opening.shift();
      if (planned && (planned.dx === 0 ? position.lines.length : position.columns) >= ROOMY) return planned;
      const cheap = legal.filter((step) => lostBy(position, step).length <= MAX_LOSS.now);
      const values = cheap.map((step) => firstLook(guide, afterStep(position, step)));
      const close = cheap.filter((_, at) => values[at] > Math.max(...values) - MARGIN);
      if (close.length === 1) return close[0];
      // A little noise, so that the seed matters.
      return pickBest(random, close, (step) => secondLook(guide, afterStep(position, step)) + random.fraction() / 50);
    };
  };
}
