// The phantoms that a jury is likeliest to write: each takes a step that keeps the most possible cells, and breaks ties
// by one simple rule. Saved cases hold the seeds, so no draw may ever change. phantom.h plays the same games in C++.
import type { Random } from "pursuit";
import { withRoom } from "./hostile.ts";
import { type Temper, watchMoves } from "./policy.ts";
import { afterStep, cellsAround, cellsLeft, idleMoves, type Position, roomOf, STAND, type Step } from "./position.ts";

/** What a rule knows of a step that the horse considers. */
interface Option {
  readonly step: Step;
  /** The position after the step. */
  readonly next: Position;
  readonly hedgehogMove: Step;
  readonly lastStep: Step;
}

const dot = (first: Step, second: Step): number => first.dx * second.dx + first.dy * second.dy;
const cross = (first: Step, second: Step): number => first.dx * second.dy - first.dy * second.dx;

/** The squared distance, in half cells, from the hedgehog to the middle of the rectangle round the possible cells. */
function gapToMiddle(position: Position): number {
  const { left, right, up, down } = roomOf(position);
  const across = position.columns - 1 + left - right - 2 * position.x;
  const along = position.lines.length - 1 + up - down - 2 * position.y;
  return across ** 2 + along ** 2;
}

/** Among the steps that keep the most cells, a horse takes one that its rule scores highest. */
const RULES: Readonly<Record<string, (option: Option) => number>> = {
  copy: ({ step, hedgehogMove }) => dot(hedgehogMove, step),
  oppose: ({ step, hedgehogMove }) => -dot(hedgehogMove, step),
  veerRight: ({ step, hedgehogMove }) => cross(hedgehogMove, step),
  veerLeft: ({ step, hedgehogMove }) => -cross(hedgehogMove, step),
  retreat: ({ next }) => gapToMiddle(next),
  advance: ({ next }) => -gapToMiddle(next),
  keepOutOfReach: ({ next }) => idleMoves(next),
  leaveFewestInReach: ({ next }) => -cellsAround(next),
  goOn: ({ step, lastStep }) => dot(lastStep, step),
  goBack: ({ step, lastStep }) => -dot(lastStep, step),
};

function highest(options: readonly Option[], score: (option: Option) => number): Option[] {
  const scores = options.map(score);
  const best = Math.max(...scores);
  return options.filter((_, index) => scores[index] === best);
}

/** Draws a rule, and then whether the horse ever stands, first gives up a line on each axis, and throws dice for ties. */
export function thrifty(random: Random): Temper {
  const rule = random.pick(Object.values(RULES));
  const neverStands = random.pick([false, true]);
  const linesGivenUp = random.pick([0, 1]);
  const throwsDice = random.pick([false, true]);
  return withRoom(linesGivenUp, (dice) => {
    const moveTo = watchMoves();
    let lastStep = STAND;
    return ({ position, legal }) => {
      const hedgehogMove = moveTo(position);
      const options = legal
        .filter((step) => step !== STAND || !neverStands)
        .map((step) => ({ step, next: afterStep(position, step), hedgehogMove, lastStep }));
      const thriftiest = highest(options, ({ next }) => cellsLeft(next));
      const best = highest(thriftiest, rule);
      lastStep = (throwsDice ? dice.pick(best) : best[0]).step;
      return lastStep;
    };
  });
}
