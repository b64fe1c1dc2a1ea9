// What the model knows about each step that the horse might take next. Every feature is defined here, once, for both
// learning and planning. The habit features follow from the horse's own past; the others depend on the hedgehog's move.
import { noInline } from "./_jit.ts";
import { strengthOf } from "./echo.ts";
import { FITTED } from "./fitted.ts";
import { bearing, DOWN, type Fog, LEFT, opposite, RIGHT, STAND, STEPS, type Step, UP } from "./fog.ts";
import { calmness, type History, progress, type Trail } from "./history.ts";
import { COUNT } from "./shapes.ts";
import { columnOf, measureRooms, patterns, rooms, rowOf, STEP_OFFSETS } from "./survey.ts";

const NAMES = Object.keys(FITTED.priors);
/** The index of each feature. Those of habit come first, and those of the hedgehog's reach last. */
export const FEATURE = Object.fromEntries(NAMES.map((name, index) => [name, index])) as Record<
  keyof typeof FITTED.priors,
  number
>;
export const FIRST_ANSWER = FEATURE.losesCells;

/** By feature and step. The two functions below overwrite their parts of it, and the rest never changes. */
export const features = NAMES.map(() => STEPS.map(() => Number.NaN).fill(0));
/** By step, 1 if any possible cell survives it. */
export const isAllowed = STEPS.map(() => 1);
/**
 * What the horse could do, whatever the forecast. `pounces` is the set of steps that keep every possible cell and leave
 * none in the hedgehog's reach. `flight` is how far it could take the cells away from the hedgehog without losing any.
 */
export const threats = { pounces: 0, flight: 0 };

/** Makes a feature the product of each step with the vector (x, y). */
function point(feature: number, x: number, y: number): void {
  const row = features[feature];
  row[RIGHT] = x;
  row[DOWN] = y;
  row[LEFT] = 0 - x;
  row[UP] = 0 - y;
}

features[FEATURE.stands][STAND] = 1;
point(FEATURE.goesRight, 1, 0);
point(FEATURE.goesDown, 0, 1);

export const describeHabit = noInline((history: History, trail: Trail): void => {
  const { echo, range } = history;
  // The echo foretells a stride: so many stands, and then a step.
  const echoed = echo.strides[echo.period - 1 - (trail.imagined % echo.period)];
  const match = strengthOf(echo);
  features[FEATURE.standsAgain][STAND] = +(trail.pause > 0);
  features[FEATURE.keepsPause][STAND] = match * (trail.pause < echoed.pause ? 1 : -1);
  for (let step = RIGHT; step <= UP; step++) {
    // It goes farther than it has ever been. A horse on a tether does so at first, but not once it is calm.
    const strays = +(progress(trail, step) >= range[step]);
    features[FEATURE.strays][step] = strays;
    features[FEATURE.straysLate][step] = strays * calmness(history);
    features[FEATURE.goesOn][step] = +(step === trail.heading);
    features[FEATURE.goesBack][step] = +(opposite(step) === trail.heading);
    features[FEATURE.leavesLoop][step] = match * +(step !== echoed.step);
  }
});

/** The rooms at the end of the trail. The last entry stays 1, as standing loses no cell. */
const roomsAhead = Int32Array.of(...rooms, 1);

/** The hedgehog has landed on `place` by the move (dx, dy). The survey must not hold the cell that it has called in. */
export const describeAnswer = noInline((fog: Fog, trail: Trail, { dx, dy }: Step, place: number): void => {
  measureRooms(roomsAhead, fog, trail);
  point(FEATURE.copiesMove, dx, dy);
  point(FEATURE.veersRight, 0 - dy, dx);
  // The way, in half cells, from the hedgehog to a horse that started in the valley's middle.
  let x = fog.columns - 1 - 2 * columnOf(place);
  let y = fog.rows - 1 - 2 * rowOf(place);
  point(FEATURE.flees, bearing(x, y), bearing(y, x));
  // The same to the middle of the rectangle round the possible cells.
  x += roomsAhead[LEFT] - roomsAhead[RIGHT] - 2 * trail.shiftX;
  y += roomsAhead[UP] - roomsAhead[DOWN] - 2 * trail.shiftY;
  point(FEATURE.retreats, bearing(x, y), bearing(y, x));
  isAllowed[RIGHT] = +(roomsAhead[LEFT] + 1 < fog.columns);
  isAllowed[DOWN] = +(roomsAhead[UP] + 1 < fog.rows);
  isAllowed[LEFT] = +(roomsAhead[RIGHT] + 1 < fog.columns);
  isAllowed[UP] = +(roomsAhead[DOWN] + 1 < fog.rows);
  threats.pounces = threats.flight = 0;
  for (let step = RIGHT; step <= STAND; step++) {
    const inReach = COUNT[patterns[place - STEP_OFFSETS[step]]];
    const keepsCells = +(roomsAhead[step] > 0);
    features[FEATURE.losesCells][step] = 1 - keepsCells;
    features[FEATURE.cellsInReach][step] = inReach;
    features[FEATURE.strands][step] = +!inReach;
    threats.pounces |= (keepsCells & +!inReach) << step;
    threats.flight = Math.max(threats.flight, features[FEATURE.retreats][step] > 0 ? roomsAhead[step] : 0);
  }
});
