// The games that fit the planner's weights and the hunt's numbers. No horse of a held-out family may play here.
import { type Fitted, type Hunting, type Planning, skillOf, solveWith } from "@pursuit/hedgehog";
import { playInProcess } from "@pursuit/interactors/judge";
import type { Random } from "@pursuit/interactors/problem";
import { problem } from "@pursuit/interactors/problems/hedgehog";
import { descend, type Run } from "./descent.ts";

export const ROUNDS = { planning: 16_000, hunting: 150 };

/** The columns of the planner's weights, in the order in which packages/hedgehog/value.ts blends them. */
export const MOODS = ["always", "sure", "lazy", "fast", "settled", "large", "narrow", "spiteful"];

/** The fits start at round figures from earlier fits. The names and their order go into fitted.ts as they are. */
const PLANNING: Planning = {
  cells: [0, 1, 0, 0, 3, -2, 1, 1],
  edges: [2, 2, 0, 0, 2, 0, -1, 0],
  corners: [-2, -1, 2, -4, 0, 1, -2, 0],
  bridges: [1, 0, -1, 0, 0, 0, -1, 0],
  tips: [2, 1, 0, 0, 0, -1, 1, 0],
  thinCells: [0, 1, 1, 0, 0, 1, 0, 1],
  loneCells: [0, 2, -2, 0, 0, 0, -3, 1],
  fringe: [7, 1, -2, 1, 2, 0, 0, 1],
  deadEnds: [-1, 1, 0, -2, 0, 1, 2, -1],
  noneInReach: [7, 3, 1, 0, 2, 1, 0, -2],
  oneInReach: [0, 0, -2, -2, -1, 2, 1, 0],
  eachInReach: [-2, 3, -1, -2, 0, 0, -2, 1],
  opening: [3, 1, 2, 3, 0, 1, 2, 0],
  neighbours: [2, -3, 3, 0, 3, 0, -1, 1],
  crowd: [2, -6, 0, 0, 0, 1, 1, 1],
  withDrift: [3, 1, -1, 2, 2, 0, 0, 1],
  outOfCells: [-4, 0, 1, 0, 2, 2, -4, 0],
  offCentre: [6, 1, 1, -3, -4, 2, 0, 0],
  nearWalls: [7, 0, 1, -1, -6, -1, 1, 0],
  scarceLine: [-1, -1, 0, -2, 0, 0, 0, 0],
  lengthwise: [-5, 0, -1, 0, 2, 1, 0, 1],
  toNearest: [6, 2, 0, 0, 2, -1, 1, -1],
  toDrifted: [0, 0, 0, 1, 1, -1, 0, 1],
  toMiddle: [3, -2, -1, 2, -1, -1, -1, -1],
};
const HUNTING: Hunting = {
  pull: 20,
  caution: 0.065,
  oddsPower: 1.2,
  crowdPower: 0.22,
  ifRunning: 1.8,
  ifStanding: 0.07,
  floor: 0.57,
  wallDiscount: 0.5,
  maxLead: 6,
  nextDoor: 0.41,
  falloff: 0.51,
};

/** Phantoms for the planner, each as often as it is named, and the lengths that a board's shorter side is drawn from. */
const PHANTOMS: Record<string, readonly number[]> = {
  "script script script dawdle dawdle dawdle bounce tether circle": [2, 2, 2, 3, 4, 4, 5, 8, 12, 20],
  "walk walk lazy gallop gallop biased": [2, 4, 12, 30, 30, 30],
  "pounce pounce fidget gambit": [3, 6, 10, 16, 24, 30],
};

/** A round of the hunt: its games with each horse, and how much the logarithm of their moves counts. */
const HUNTED: Record<string, [games: number, weight: number]> = {
  "hidden-walk": [6, 1],
  "hidden-gallop": [6, 1],
  "hidden-flee": [8, 1],
  "hidden-lazy": [2, 0.3],
  "hidden-drift": [2, 0.2],
  "hidden-shy": [2, 0.2],
  "hidden-moody": [2, 0.2],
  "phantom-walk": [2, 3],
  "phantom-lazy": [1, 3],
  "phantom-gallop": [4, 3],
};

/** The sum of the moves in so many games. */
export function movesOf(fitted: Fitted, horse: string, board: string, games: number, random: Random): number {
  const skill = skillOf(fitted);
  const cases = Array.from({ length: games }, () => problem.randomCase(random, { horse, board }));
  return cases.reduce((sum, drawn) => sum + playInProcess(problem, drawn, () => solveWith(skill)).moves, 0);
}

/** A descent takes the planner's weights as one list, mood by mood. */
function planningOf(numbers: readonly number[]): Planning {
  const terms = Object.keys(PLANNING) as (keyof Planning)[];
  const planning = { ...PLANNING };
  for (const [at, term] of terms.entries()) planning[term] = MOODS.map((_, mood) => numbers[mood * terms.length + at]);
  return planning;
}

/** The planner plays without the hunt, which would only add noise. */
export async function fitPlanning(network: string, run: Run, from: Planning = PLANNING): Promise<Planning> {
  const start = MOODS.flatMap((_, mood) => Object.values(from).map((weights) => weights[mood]));
  const phantoms = Object.entries(PHANTOMS).flatMap(([names, sides]) =>
    names.split(" ").map((name) => ({ name, sides })),
  );
  const cost = (numbers: readonly number[], random: Random): number => {
    const planning = planningOf(numbers);
    const { name, sides } = random.pick(phantoms);
    const side = random.pick(sides);
    const board = `${side}x${random.int(side < 6 ? 20 : side, 30)}`;
    return Math.log(5 + movesOf({ network, planning, lenient: true }, `phantom-${name}`, board, 1, random));
  };
  const fitted = await descend({ start, shake: 0.8, rate: 0.08, limit: 0.12, cost }, [network, PHANTOMS], run);
  return planningOf(fitted.map((weight) => Number(weight.toFixed(1))));
}

/** The hunt's numbers are all positive, so their logarithms are fitted. */
export async function fitHunting(given: Fitted, run: Run, board: string = "30x30"): Promise<Hunting> {
  const huntingOf = (logarithms: readonly number[]): Hunting => {
    const hunting = { ...HUNTING };
    for (const [at, name] of (Object.keys(hunting) as (keyof Hunting)[]).entries()) {
      hunting[name] = Number(Math.exp(logarithms[at]).toPrecision(3));
    }
    return hunting;
  };
  const cost = (logarithms: readonly number[], random: Random): number => {
    const fitted = { ...given, hunting: huntingOf(logarithms) };
    return Object.entries(HUNTED)
      .map(([horse, [games, weight]]) => weight * Math.log(movesOf(fitted, horse, board, games, random)))
      .reduce((sum, part) => sum + part);
  };
  const start = Object.values(HUNTING).map(Math.log);
  return huntingOf(await descend({ start, shake: 0.3, rate: 0.02, limit: 1, cost }, [given, board, HUNTED], run));
}
