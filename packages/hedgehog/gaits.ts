// The ways in which a horse with a real position may choose its steps. They are what lets a step tell where it is.
// A gait depends on the horse's situation: its place (one of 3x3: by which walls it stands, if any) and its bearing
// from the hedgehog (one of 5x5: on each axis 0, ±1, or ±2 along the longer side). Steps are indexes into STEPS.
import { once } from "./_once.ts";
import { type Fog, STEPS } from "./fog.ts";

const PLACES = 9;
const BEARINGS = 25;
export const SITUATIONS = PLACES * BEARINGS;

/** Gaits that follow the habit: at a wall the horse chooses again, or it bumps into the wall and stands. */
const HABITUAL = [
  { prior: 0.5, bumps: false },
  { prior: 0.15, bumps: true },
];

/**
 * Gaits that answer the hedgehog. `odds` weighs a step by the ground that it gains, an odd number from -3 to 5, or 0
 * for standing. `noise` is how often the horse takes any legal step instead.
 */
const REACTIVE = [
  // Flees by the best step; does so half-heartedly; flees by any step that gains ground; comes closer.
  { prior: 0.15, noise: 0.02, odds: (gain: number): number => 64 ** gain },
  { prior: 0.07, noise: 0.4, odds: (gain: number): number => 8 ** gain },
  { prior: 0.07, noise: 0.2, odds: (gain: number): number => 64 ** Math.sign(gain) },
  { prior: 0.06, noise: 0.4, odds: (gain: number): number => 8 ** -gain },
];

export const GAIT_PRIORS = Float64Array.from([...HABITUAL, ...REACTIVE], ({ prior }) => prior);

/** By place, the steps that stay in the valley. */
const LEGAL = Array.from({ length: PLACES }, (_, place) =>
  [0, 1, 2, 3, 4].filter(
    (step) => STEPS[step].dx * ((place % 3) - 1) + STEPS[step].dy * (Math.floor(place / 3) - 1) < 1,
  ),
);

export function situationAt(fog: Fog, x: number, y: number): number {
  const place = (x === 0 ? 0 : x < fog.columns - 1 ? 1 : 2) + (y === 0 ? 0 : y < fog.rows - 1 ? 3 : 6);
  const across = Math.abs(x - fog.x);
  const down = Math.abs(y - fog.y);
  const awayX = Math.sign(x - fog.x) * (across > down ? 2 : 1);
  const awayY = Math.sign(y - fog.y) * (down > across ? 2 : 1);
  return place * BEARINGS + 5 * (awayY + 2) + awayX + 2;
}

/** By step, the chances by gait and situation. The habitual gaits' part is filled in at each use. */
const chanceTables = once(() => {
  const tables = STEPS.map(() => new Float64Array(GAIT_PRIORS.length * SITUATIONS));
  REACTIVE.forEach(({ noise, odds }, index) => {
    for (let bearing = 0; bearing < BEARINGS; bearing++) {
      const [awayX, awayY] = [(bearing % 5) - 2, Math.floor(bearing / 5) - 2];
      const weights = STEPS.map(({ dx, dy }) => odds(2 * (awayX * dx + awayY * dy) + dx * dx + dy * dy));
      LEGAL.forEach((legal, place) => {
        const total = legal.reduce((sum, step) => sum + weights[step], 0);
        const at = (HABITUAL.length + index) * SITUATIONS + place * BEARINGS + bearing;
        for (const step of legal) tables[step][at] = ((1 - noise) * weights[step]) / total + noise / legal.length;
      });
    }
  });
  return tables;
});

/** The chance of `step` by gait and situation, given the habit's forecast. The next call may overwrite the table. */
export function chancesOf(step: number, forecast: Float64Array): Float64Array {
  const table = chanceTables()[step];
  for (let place = 0; place < PLACES; place++) {
    if (!LEGAL[place].includes(step)) continue;
    const open = LEGAL[place].reduce((sum, other) => sum + forecast[other], 0);
    for (let gait = 0; gait < HABITUAL.length; gait++) {
      const chance = HABITUAL[gait].bumps ? forecast[step] + (step === 0 ? 1 - open : 0) : forecast[step] / open;
      const at = gait * SITUATIONS + place * BEARINGS;
      table.fill(chance, at, at + BEARINGS);
    }
  }
  return table;
}
