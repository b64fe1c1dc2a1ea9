// The ways in which a hidden horse, which has a real cell, may choose its steps. They let a step tell where it is.
// A gait's chances depend on the horse's situation: the walls that it stands by, and its bearing from the hedgehog.
import { noInline, once } from "./_jit.ts";
import { type Fog, MOVES, moveIndex, STAND, STEPS } from "./fog.ts";

/**
 * The gaits that mind the hedgehog. `odds` weighs a step by the ground that it gains, which is an odd number from -3
 * to 5, or 0 for standing. `noise` is how often the horse takes any legal step instead. In order, the horse flees by the
 * best step, does so half-heartedly, flees by any step that gains ground, or comes closer.
 */
const WATCHFUL = [
  { prior: 0.15, noise: 0.02, odds: (gain: number): number => 64 ** gain },
  { prior: 0.07, noise: 0.4, odds: (gain: number): number => 8 ** gain },
  { prior: 0.07, noise: 0.2, odds: (gain: number): number => 64 ** Math.sign(gain) },
  { prior: 0.06, noise: 0.4, odds: (gain: number): number => 8 ** -gain },
];

/** Two gaits that follow the forecast come first. At a wall one chooses again, and the other bumps and stands. */
const HABITUAL_PRIORS = [0.5, 0.15];
export const GAIT_PRIORS = Float64Array.of(...HABITUAL_PRIORS, ...WATCHFUL.map(({ prior }) => prior));

/**
 * The bearings on one axis: 0, ±1, or ±2 if the gap is longer than on the other axis. Those on both axes are numbered
 * in reading order, with (0, 0) in the middle.
 */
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
  const walls = moveIndex(+(x === fog.columns - 1) - +(x === 0), +(y === fog.rows - 1) - +(y === 0));
  const across = Math.abs(x - fog.x);
  const down = Math.abs(y - fog.y);
  const awayX = Math.sign(x - fog.x) << +(across > down);
  const awayY = Math.sign(y - fog.y) << +(down > across);
  return BEARINGS * walls + ON_AXIS * awayY + awayX + NO_BEARING;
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
        const at = (HABITUAL_PRIORS.length + gait) * SITUATIONS + BEARINGS * walls + away;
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
    let shut = 0;
    for (let other = 0; other < STEPS.length; other++) shut += legal.includes(other) ? 0 : chances[other];
    const chooses = BEARINGS * walls;
    const bumps = SITUATIONS + chooses;
    table.fill(chances[step] / (1 - shut), chooses, chooses + BEARINGS);
    table.fill(chances[step] + shut * +(step === STAND), bumps, bumps + BEARINGS);
  }
  return table;
});
