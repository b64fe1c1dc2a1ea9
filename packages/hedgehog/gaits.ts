// The ways in which a horse with a real position may choose its steps. They are what lets a step tell where it is.
import { STEPS } from "./fog.ts";

/** All that a gait depends on. Steps are indexes into STEPS. */
export interface Situation {
  /** A bit for each step that would leave the valley. */
  readonly walls: number;
  /** The direction from the hedgehog to the horse: 0 or ±1 along the shorter side, ±2 along the longer. */
  readonly awayX: number;
  readonly awayY: number;
  /** The chance of each step by the horse's habit. */
  readonly forecast: readonly number[];
}

interface Gait {
  readonly prior: number;
  /** How likely a legal step is, relative to the others. */
  readonly odds: (step: number, situation: Situation) => number;
  /** How often the horse takes any legal step instead. */
  readonly noise: number;
}

/** Orders the steps by how far from the hedgehog they end. */
function gain(step: number, { awayX, awayY }: Situation): number {
  return step === 0 ? 0 : 2 * (awayX * STEPS[step].dx + awayY * STEPS[step].dy) + 1;
}

function bumping(step: number, { walls, forecast }: Situation): number {
  if (step !== 0) return forecast[step];
  return forecast.reduce((chance, blocked, other) => chance + blocked * ((walls >> other) & 1));
}

export const GAITS: readonly Gait[] = [
  // Keeps its habit, and chooses again when a wall is in the way.
  { prior: 0.5, odds: (step, { forecast }) => forecast[step], noise: 0 },
  // Keeps its habit, and stands when a wall is in the way.
  { prior: 0.15, odds: bumping, noise: 0 },
  // Flees by the best step; does so half-heartedly; flees by any step that gains ground.
  { prior: 0.15, odds: (step, situation) => 64 ** gain(step, situation), noise: 0.02 },
  { prior: 0.07, odds: (step, situation) => 8 ** gain(step, situation), noise: 0.4 },
  { prior: 0.07, odds: (step, situation) => 64 ** Math.sign(gain(step, situation)), noise: 0.2 },
  // Comes toward the hedgehog.
  { prior: 0.06, odds: (step, situation) => 8 ** -gain(step, situation), noise: 0.4 },
];

/** The chance of a legal step under each gait. */
export function chancesOf(step: number, situation: Situation): number[] {
  return GAITS.map(({ odds, noise }) => {
    let legal = 0;
    let total = 0;
    for (let other = 0; other < STEPS.length; other++) {
      if ((situation.walls >> other) & 1) continue;
      legal++;
      total += odds(other, situation);
    }
    return ((1 - noise) * odds(step, situation)) / total + noise / legal;
  });
}
