// The phantom that has learned what a position is worth. It does not know the hedgehog's code.
import type { Guide } from "./guide.ts";
import { pickBest, type Temper } from "./policy.ts";
import { afterMove, afterStep, cellsLeft, isPossible, nearestCell, type Position, positionOf } from "./position.ts";
import { MOVES, STEPS, type Step } from "./whereabouts.ts";

/** A hedgehog is expected to clear a cell if it can, and else to head for the nearest. */
function replies(position: Position): Step[] {
  const clearing = MOVES.filter(({ dx, dy }) => isPossible(position, position.x + dx, position.y + dy));
  if (clearing.length > 0) return clearing;
  const { dx, dy } = nearestCell(position);
  return [{ dx: Math.sign(dx), dy: Math.sign(dy) }];
}

/** How far it counts on an average reply, rather than the best: it may meet any hedgehog. */
const DOUBT = 0.3;
/** On a side of this many cells, room is worth a line of them, though too late for one step's value to show it. */
const ROOMY = 10;
/** Steps that give up more cells are not worth the time to rate: now, and a turn later. */
const MAX_LOSS = { now: 24, later: 3 };
/** Only the steps and replies that are rated within this many moves of the best get a second look. */
const MARGIN = 1.5;

/** A position that the hedgehog is to move in, with what the guide makes of each likely reply. */
interface Prospect {
  readonly position: Position;
  readonly moves: readonly Step[];
  readonly values: readonly number[];
}

function prospectOf(guide: Guide, position: Position, idle: number): Prospect {
  const moves = replies(position);
  return { position, moves, values: guide(position, moves, idle) };
}

function expected(values: readonly number[]): number {
  return (1 - DOUBT) * Math.min(...values) + (DOUBT * values.reduce((sum, value) => sum + value)) / values.length;
}

/** The value once the horse's next step and the reply are seen too. The first rating keeps a third of the say. */
function secondLook(guide: Guide, { position, moves, values }: Prospect, idle: number): number {
  const further = values.map((value, at) => {
    const called = afterMove(position, moves[at]);
    const cells = cellsLeft(called);
    if (cells === 0 || value > Math.min(...values) + MARGIN) return value;
    const wasted = cells === cellsLeft(position) ? idle + 1 : 0;
    const next = Object.values(STEPS)
      .map((step) => afterStep(called, step))
      .filter((stepped) => cellsLeft(stepped) >= Math.max(1, cells - MAX_LOSS.later))
      .map((stepped) => expected(prospectOf(guide, stepped, wasted).values));
    return (value + 2 * (1 + Math.max(...next))) / 3;
  });
  return expected(further);
}

/** Buys a cell of room on each long axis, and then takes the step whose replies leave the longest game. */
export function learned(guide: Guide): Temper {
  return (random) => {
    const opening = [random.pick([STEPS.L, STEPS.R]), random.pick([STEPS.U, STEPS.D])];
    let [idle, cells] = [0, -1];

    function bestOf(position: Position, steps: readonly Step[]): Step {
      const rated = steps.map((step) => ({ step, ...prospectOf(guide, afterStep(position, step), idle) }));
      const most = Math.max(...rated.map(({ values }) => expected(values)));
      const close = rated.filter(({ values }) => expected(values) > most - MARGIN);
      if (close.length === 1) return close[0].step;
      // A little noise, so that the seed matters.
      return pickBest(random, close, (prospect) => secondLook(guide, prospect, idle) + random.fraction() / 50).step;
    }

    return ({ fog, hedgehog, legal }) => {
      idle = fog.size === cells ? idle + 1 : 0;
      const planned = opening.shift();
      const buys = planned && (planned.dx === 0 ? fog.rows : fog.columns) >= ROOMY;
      const cheap = legal.filter((tried) => fog.lostBy(tried).length <= MAX_LOSS.now);
      const step = buys ? planned : bestOf(positionOf(fog, hedgehog), cheap);
      cells = fog.size - fog.lostBy(step).length;
      return step;
    };
  };
}
