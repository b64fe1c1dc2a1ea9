// What the hedgehog guesses, by Bayes' rule. The horse is one of:
// - hidden: it has a real cell and a gait;
// - careless: it follows its habit, and is never there when called while another cell is possible;
// - hostile: the same, but it hardly ever takes a step that rules out cells.
// A step costs O(possible cells * gaits) while a hidden horse is credible, and O(rows) after that.
import { boundsOf, type Fog, isPossible, STEPS } from "./fog.ts";
import { chancesOf, GAITS } from "./gaits.ts";
import { sum } from "./habit.ts";

/** The places where a hidden horse may be. */
interface Suspects {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  /** By place, and by place and gait. Multiply by `scale` for probabilities. */
  readonly weights: readonly number[];
  readonly gaitWeights: Float32Array;
}

export interface Belief {
  readonly suspects: Suspects;
  readonly scale: number;
  readonly careless: number;
  readonly hostile: number;
}

export const B = {
  hidden: 0.55,
  hostile: 0.1,
  reluctance: 0.05,
  toHostile: 0.005,
  toCareless: 0.002,
  change: 0.002,
  drop: 1e-4,
  threshold: 0.7,
};

const NO_SUSPECTS: Suspects = { xs: [], ys: [], weights: [], gaitWeights: new Float32Array(0) };

export function priorBelief(fog: Fog): Belief {
  const xs: number[] = [];
  const ys: number[] = [];
  for (let y = 0; y < fog.rows; y++) {
    for (let x = 0; x < fog.columns; x++) {
      if (!isPossible(fog, x, y)) continue;
      xs.push(x);
      ys.push(y);
    }
  }
  const gaitWeights = new Float32Array(xs.length * GAITS.length).map((_, index) => GAITS[index % GAITS.length].prior);
  return {
    suspects: { xs, ys, weights: xs.map(() => 1), gaitWeights },
    scale: B.hidden / xs.length,
    careless: 1 - B.hidden - B.hostile,
    hostile: B.hostile,
  };
}

/** A bit for each step that would take part of this rectangle out of the valley. */
function wallsAt(fog: Fog, left: number, right: number, top: number, bottom: number): number {
  return (
    (right === fog.columns - 1 ? 2 : 0) |
    (bottom === fog.rows - 1 ? 4 : 0) |
    (left === 0 ? 8 : 0) |
    (top === 0 ? 16 : 0)
  );
}

/** Moves the suspects that survive the call and the step, and weighs each by the step's chance there. */
function follow({ suspects, scale }: Belief, fog: Fog, step: number, forecast: readonly number[]): Suspects {
  const xs: number[] = [];
  const ys: number[] = [];
  const weights: number[] = [];
  const gaitWeights = new Float32Array(suspects.xs.length * GAITS.length);
  // Hundreds of cells share a few dozen situations.
  const known = new Array<number[] | undefined>(16 * 25);
  for (let index = 0; index < suspects.xs.length; index++) {
    const x = suspects.xs[index];
    const y = suspects.ys[index];
    const walls = wallsAt(fog, x, x, y, y);
    if ((walls >> step) & 1 || (x === fog.x && y === fog.y)) continue;
    const awayX = Math.sign(x - fog.x) * (Math.abs(x - fog.x) > Math.abs(y - fog.y) ? 2 : 1);
    const awayY = Math.sign(y - fog.y) * (Math.abs(y - fog.y) > Math.abs(x - fog.x) ? 2 : 1);
    const key = 25 * (walls >> 1) + 5 * (awayX + 2) + awayY + 2;
    const chances = known[key] ?? chancesOf(step, { walls, awayX, awayY, forecast });
    known[key] = chances;
    let weight = 0;
    for (let gait = 0; gait < GAITS.length; gait++) {
      const kept = (1 - B.change) * suspects.gaitWeights[index * GAITS.length + gait];
      const next = scale * chances[gait] * (kept + B.change * GAITS[gait].prior * suspects.weights[index]);
      gaitWeights[xs.length * GAITS.length + gait] = next;
      weight += next;
    }
    xs.push(x + STEPS[step].dx);
    ys.push(y + STEPS[step].dy);
    weights.push(weight);
  }
  return { xs, ys, weights, gaitWeights };
}

/** `fog` is the one between the hedgehog's move and the horse's `step`, an index into STEPS. */
export function revise(belief: Belief, fog: Fog, step: number, forecast: readonly number[]): Belief {
  const { left, right, top, bottom } = boundsOf(fog);
  const costly = wallsAt(fog, left, right, top, bottom);
  const thrifty = forecast.map((chance, other) => ((costly >> other) & 1 ? B.reluctance * chance : chance));
  const turned = B.toHostile * belief.careless - B.toCareless * belief.hostile;
  const careless = (belief.careless - turned) * forecast[step];
  const hostile = ((belief.hostile + turned) * thrifty[step]) / sum(thrifty);
  const suspects = belief.suspects === NO_SUSPECTS ? NO_SUSPECTS : follow(belief, fog, step, forecast);
  const hidden = sum(suspects.weights);
  const scale = 1 / (hidden + careless + hostile);
  return {
    suspects: hidden * scale < B.drop ? NO_SUSPECTS : suspects,
    scale,
    careless: careless * scale,
    hostile: hostile * scale,
  };
}
