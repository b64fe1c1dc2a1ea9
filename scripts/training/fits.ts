// The games that fit the planner's weights and the hunt's numbers. No horse of a held-out family may play here.
import { type Fitted, type Hunting, skillOf, solveWith } from "@pursuit/hedgehog";
import { playInProcess } from "@pursuit/interactors/judge";
import type { Random } from "@pursuit/interactors/problem";
import { problem } from "@pursuit/interactors/problems/hedgehog";
import { descend, type Run } from "./descent.ts";

export const ROUNDS = { planning: 16_000, hunting: 150 };

/** Where the fits start: at round figures from earlier fits. The planner's have a row for each mood. */
const PLANNING = [
  [0, 2, -2, 1, 2, 0, 0, 7, -1, 7, 0, -2, 3, 2, 2, 3, -4, 6, 7, -1, -5, 6, 0, 3],
  [1, 2, -1, 0, 1, 1, 2, 1, 1, 3, 0, 3, 1, -3, -6, 1, 0, 1, 0, -1, 0, 2, 0, -2],
  [0, 0, 2, -1, 0, 1, -2, -2, 0, 1, -2, -1, 2, 3, 0, -1, 1, 1, 1, 0, -1, 0, 0, -1],
  [0, 0, -4, 0, 0, 0, 0, 1, -2, 0, -2, -2, 3, 0, 0, 2, 0, -3, -1, -2, 0, 0, 1, 2],
  [3, 2, 0, 0, 0, 0, 0, 2, 0, 2, -1, 0, 0, 3, 0, 2, 2, -4, -6, 0, 2, 2, 1, -1],
  [-2, 0, 1, 0, -1, 1, 0, 0, 1, 1, 2, 0, 1, 0, 1, 0, 2, 2, -1, 0, 1, -1, -1, -1],
  [1, -1, -2, -1, 1, 0, -3, 0, 2, 0, 1, -2, 2, -1, 1, 0, -4, 0, 1, 0, 0, 1, 0, -1],
  [1, 0, 0, 0, 0, 1, 1, 1, -1, -2, 0, 1, 0, 1, 1, 1, 0, 0, 0, 0, 1, -1, 1, -1],
].flat();
const HUNTING: Hunting = {
  pull: 20,
  caution: 0.065,
  trust: 1.2,
  crowd: 0.22,
  runner: 1.8,
  idler: 0.07,
  floor: 0.57,
  rim: 0.5,
  lead: 6,
  halo: 0.41,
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

/** The planner plays without the hunt, which would only add noise. */
export async function fitPlanning(network: string, run: Run, start: readonly number[] = PLANNING): Promise<number[]> {
  const phantoms = Object.entries(PHANTOMS).flatMap(([names, sides]) =>
    names.split(" ").map((name) => ({ name, sides })),
  );
  const cost = (planning: readonly number[], random: Random): number => {
    const { name, sides } = random.pick(phantoms);
    const side = random.pick(sides);
    const board = `${side}x${random.int(side < 6 ? 20 : side, 30)}`;
    return Math.log(5 + movesOf({ network, planning, lenient: true }, `phantom-${name}`, board, 1, random));
  };
  const fitted = await descend({ start, shake: 0.8, rate: 0.08, limit: 0.12, cost }, [network, PHANTOMS], run);
  return fitted.map((weight) => Number(weight.toFixed(1)));
}

/** The hunt's numbers are all positive, so their logarithms are fitted. */
export async function fitHunting(given: Fitted, run: Run, board: string = "30x30"): Promise<Hunting> {
  const huntingOf = (logarithms: readonly number[]): Hunting =>
    Object.fromEntries(
      Object.keys(HUNTING).map((name, at) => [name, Number(Math.exp(logarithms[at]).toPrecision(3))]),
    ) as Hunting;
  const cost = (logarithms: readonly number[], random: Random): number => {
    const fitted = { ...given, hunting: huntingOf(logarithms) };
    return Object.entries(HUNTED)
      .map(([horse, [games, weight]]) => weight * Math.log(movesOf(fitted, horse, board, games, random)))
      .reduce((sum, part) => sum + part);
  };
  const start = Object.values(HUNTING).map(Math.log);
  return huntingOf(await descend({ start, shake: 0.3, rate: 0.02, limit: 1, cost }, [given, board, HUNTED], run));
}
