// The ways in which a hidden horse, which has a real cell, may choose its steps. They let a step tell where it is.
// A gait's chances depend on the horse's situation: the walls that it stands by, and its bearing from the hedgehog.
import { noInline, once } from "./_jit.ts";
import { bearing, type Fog, MOVES, moveIndex, STAND, STEPS } from "./fog.ts";

/**
 * The gaits that mind the hedgehog. `odds` weighs a step by the ground that it gains, which is an odd number from -3
 * to 5, or 0 for standing. `noise` is how often the horse takes any legal step instead. The first flees by the best
 * step, the second does so half-heartedly, the third flees by any step that gains ground, and the last comes closer.
 */
const WATCHFUL = [
  { prior: 0.15, noise: 0.02, odds: (gain: number): number => 64 ** gain },
  { prior: 0.07, noise: 0.4, odds: (gain: number): number => 8 ** gain },
  { prior: 0.07, noise: 0.2, odds: (gain: number): number => 64 ** Math.sign(gain) },
  { prior: 0.06, noise: 0.4, odds: (gain: number): number => 8 ** -gain },
];

/** Two more gaits follow the model's forecast. At a wall the first chooses again, and the second bumps and stands. */
const HABITUAL_PRIORS = [0.5, 0.15];
export const GAIT_PRIORS = WATCHFUL.map(({ prior }) => prior).concat(HABITUAL_PRIORS);

/** The bearings on one axis. Those on both axes are numbered in reading order, with (0, 0) in the middle. */
const AXIS = [-2, -1, 0, 1, 2];
const ON_AXIS = AXIS.length;
const BEARINGS = ON_AXIS * ON_AXIS;
const NO_BEARING = BEARINGS >> 1;
/** The walls that a horse stands by are numbered as the move that points at them. These are the steps left to it. */
const LEGAL_STEPS = MOVES.map((walls) =>
  [...STEPS.keys()].filter((step) => STEPS[step].dx * walls.dx + STEPS[step].dy * walls.dy < 1),
);
export const SITUATIONS = LEGAL_STEPS.length * BEARINGS;

export function situationAt(fog: Fog, x: number, y: number): number {
  const walls = moveIndex(+(x === fog.columns - 1) - +!x, +(y === fog.rows - 1) - +!y);
  return BEARINGS * walls + ON_AXIS * bearing(y - fog.y, x - fog.x) + bearing(x - fog.x, y - fog.y) + NO_BEARING;
}

/** By step, a table with a row of situations for each gait. Only the watchful gaits' rows never change. */
const chanceTables = once(() => {
  const tables = STEPS.map(() => new Float64Array(GAIT_PRIORS.length * SITUATIONS));
  WATCHFUL.forEach(({ noise, odds }, gait) => {
    for (let away = 0; away < BEARINGS; away++) {
      const awayX = AXIS[away % ON_AXIS];
      const awayY = AXIS[Math.floor(away / ON_AXIS)];
      const weights = STEPS.map(({ dx, dy }) => odds(2 * (awayX * dx + awayY * dy) + dx * dx + dy * dy));
      LEGAL_STEPS.forEach((legal, walls) => {
        const total = legal.reduce((sum, step) => sum + weights[step], 0);
        const at = gait * SITUATIONS + BEARINGS * walls + away;
        for (const step of legal) tables[step][at] = ((1 - noise) * weights[step]) / total + noise / legal.length;
      });
    }
  });
  return tables;
});

/** The chance of `step` by gait and situation, given the forecast away from walls. The next call may overwrite it. */
export const chancesOf = noInline((step: number, chances: readonly number[]): Float64Array => {
  const table = chanceTables()[step];
  for (let walls = 0; walls < LEGAL_STEPS.length; walls++) {
    const legal = LEGAL_STEPS[walls];
    if (!legal.includes(step)) continue;
    let open = 0;
    for (let index = 0; index < legal.length; index++) open += chances[legal[index]];
    // The two rows that follow the watchful gaits'.
    const chooses = WATCHFUL.length * SITUATIONS + BEARINGS * walls;
    const bumps = chooses + SITUATIONS;
    table.fill(chances[step] / open, chooses, chooses + BEARINGS);
    table.fill(chances[step] + (1 - open) * +(step === STAND), bumps, bumps + BEARINGS);
  }
  return table;
});
