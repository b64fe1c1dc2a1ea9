// The ways in which a horse with a real cell may choose its steps. They are what lets a step tell where it is.
// A gait depends on the horse's situation: by which walls it stands (one of 3x3), and its bearing from the hedgehog
// (one of 5x5: on each axis 0, ±1, or ±2 along the longer side).
import { apart, once } from "./_jit.ts";
import { type Fog, STEPS } from "./fog.ts";

/**
 * Gaits that answer the hedgehog. `odds` weighs a step by the ground that it gains, an odd number from -3 to 5, or 0
 * for standing. `noise` is how often the horse takes any legal step instead.
 */
const REACTIVE = [
  // Flees by the best step; does so half-heartedly; flees by any step that gains ground; comes closer.
  { noise: 0.02, odds: (gain: number): number => 64 ** gain },
  { noise: 0.4, odds: (gain: number): number => 8 ** gain },
  { noise: 0.2, odds: (gain: number): number => 64 ** Math.sign(gain) },
  { noise: 0.4, odds: (gain: number): number => 8 ** -gain },
];

/** The first two follow the habit: at a wall the horse chooses again, or it bumps and stands. The reactive ones follow. */
export const GAIT_PRIORS = Float64Array.of(0.5, 0.15, 0.15, 0.07, 0.07, 0.06);
export const SITUATIONS = 9 * 25;

/** By walls, the steps that stay in the valley. */
const LEGAL = Array.from({ length: 9 }, (_, walls) =>
  [0, 1, 2, 3, 4].filter(
    (step) => STEPS[step].dx * ((walls % 3) - 1) + STEPS[step].dy * (Math.floor(walls / 3) - 1) < 1,
  ),
);

export function situationAt(fog: Fog, x: number, y: number): number {
  const walls = +(x > 0) + +(x === fog.columns - 1) + 3 * (+(y > 0) + +(y === fog.rows - 1));
  const across = Math.abs(x - fog.x);
  const down = Math.abs(y - fog.y);
  return 25 * walls + 5 * (Math.sign(y - fog.y) << +(down > across)) + (Math.sign(x - fog.x) << +(across > down)) + 12;
}

/** By step, the chances by gait and situation. The habitual gaits' part is filled in at each use. */
const chanceTables = once(() => {
  const tables = STEPS.map(() => new Float64Array(GAIT_PRIORS.length * SITUATIONS));
  REACTIVE.forEach(({ noise, odds }, index) => {
    for (let bearing = 0; bearing < 25; bearing++) {
      const [awayX, awayY] = [(bearing % 5) - 2, Math.floor(bearing / 5) - 2];
      const weights = STEPS.map(({ dx, dy }) => odds(2 * (awayX * dx + awayY * dy) + dx * dx + dy * dy));
      LEGAL.forEach((legal, walls) => {
        const total = legal.reduce((sum, step) => sum + weights[step], 0);
        const at = (2 + index) * SITUATIONS + 25 * walls + bearing;
        for (const step of legal) tables[step][at] = ((1 - noise) * weights[step]) / total + noise / legal.length;
      });
    }
  });
  return tables;
});

/** The chance of `step` by gait and situation, given the habit's forecast. The next call may overwrite the table. */
export const chancesOf = apart((step: number, forecast: readonly number[]): Float64Array => {
  const table = chanceTables()[step];
  for (let walls = 0; walls < 9; walls++) {
    if (!LEGAL[walls].includes(step)) continue;
    const shut =
      (walls % 3 === 1 ? 0 : forecast[3 - (walls % 3)]) + (walls < 3 ? forecast[4] : walls > 5 ? forecast[2] : 0);
    table.fill(forecast[step] / (1 - shut), 25 * walls, 25 * walls + 25);
    table.fill(forecast[step] + shut * +(step === 0), SITUATIONS + 25 * walls, SITUATIONS + 25 * walls + 25);
  }
  return table;
});
