// The games that fit the planner, which is the model's priors and the value, and then the hunt's numbers.
// No horse of a held-out family may play here.
import { type Fitted, type Hunting, skillOf, solveWith, type Value } from "@pursuit/hedgehog";
import { playInProcess } from "@pursuit/interactors/judge";
import type { Random } from "@pursuit/interactors/problem";
import { type HedgehogCase, problem } from "@pursuit/interactors/problems/hedgehog";
import { descend, type Run } from "./descent.ts";
import { HUNTING, PRIORS, UNITS, VALUE } from "./starts.ts";

export const ROUNDS = { planner: 3000, hunting: 30 };

/** Phantoms, each drawn as often as it is named, and the lengths that a board's shorter side is drawn from. */
const PHANTOMS: Record<string, readonly number[]> = {
  "script script dawdle dawdle bounce tether circle": [2, 2, 2, 3, 4, 4, 4, 5, 8, 10, 14, 20, 30],
  "thrifty thrifty thrifty thrifty thrifty thrifty thrifty thrifty thrifty": [3, 3, 3, 5, 5, 5, 10, 10, 20, 30],
  "walk lazy gallop gallop biased biased tether": [2, 4, 10, 20, 30, 30],
  "react react": [10, 20, 30, 30],
  "pounce fidget": [3, 6, 10, 20],
};
const LOTS = Object.entries(PHANTOMS).flatMap(([names, sides]) => names.split(" ").map((name) => ({ name, sides })));

/** A board that is narrower than this is at least LONG long. */
const NARROW = 6;
const LONG = 20;
const MAX_SIDE = 30;

function drawPhantomCase(random: Random): HedgehogCase {
  const { name, sides } = random.pick(LOTS);
  const side = random.pick(sides);
  const lengths = [side, random.int(side < NARROW ? LONG : side, MAX_SIDE)];
  const board = (random.pick([true, false]) ? lengths : lengths.reverse()).join("x");
  return problem.randomCase(random, { horse: `phantom-${name}`, board });
}

const rounded = (number: number): number => Number(number.toPrecision(2));

/** The sum of the moves in so many games. */
export function movesOf(fitted: Fitted, horse: string, board: string, games: number, random: Random): number {
  const skill = skillOf(fitted);
  const cases = Array.from({ length: games }, () => problem.randomCase(random, { horse, board }));
  return cases.reduce((sum, drawn) => sum + playInProcess(problem, drawn, () => solveWith(skill)).moves, 0);
}

export type Planner = Pick<Fitted, "priors" | "value">;
type Table = Record<string, Partial<Record<string, number>>>;

/** A copy of a table, in which `change` gets each number with the name of its row, in reading order. */
function mapTable<Rows extends Table>(rows: Rows, change: (number: number, row: keyof Rows) => number): Rows {
  const changed = structuredClone<Table>(rows);
  for (const [name, row] of Object.entries(changed)) {
    for (const [field, number = 0] of Object.entries(row)) row[field] = change(number, name);
  }
  return changed as Rows;
}

/** What one unit adds to the logarithm of a prior's mean or spread. */
const PRIOR_UNIT = 0.15;

/** The planner after each of its numbers has moved by so many units. */
function moved({ priors, value }: Planner, nextShift: () => number): Planner {
  const unitOf = (term: keyof Value): number => UNITS[term] ?? 1;
  return {
    priors: mapTable(priors, (number) => rounded(number * Math.exp(PRIOR_UNIT * nextShift()))),
    value: mapTable(value, (weight, term) => Number((weight + unitOf(term) * nextShift()).toFixed(1))),
  };
}

/** Added to a game's moves, so that the luck of a very short game does not count for too much. */
const STEADYING_MOVES = 5;
/** A low rate suits a start that is already good. */
const PLANNER_FIT = { shake: 0.8, rate: 0.02, limit: 0.4 };

/** The planner plays without the hunt, which would only add noise. */
export async function fitPlanner(
  network: string,
  run: Run,
  from: Planner = { priors: PRIORS, value: VALUE },
  rate: number = PLANNER_FIT.rate,
): Promise<Planner> {
  const plannerOf = (shifts: readonly number[]): Planner => {
    const rest = [...shifts];
    return moved(from, () => rest.shift() as number);
  };
  const cost = (shifts: readonly number[], random: Random): number => {
    const skill = skillOf({ ...plannerOf(shifts), network });
    return Math.log(STEADYING_MOVES + playInProcess(problem, drawPhantomCase(random), () => solveWith(skill)).moves);
  };
  const rows = [...Object.values(from.priors), ...Object.values(from.value)];
  const start = rows.flatMap((row) => Object.keys(row).map(() => 0));
  return plannerOf(await descend({ ...PLANNER_FIT, rate, start, cost }, [network, from, UNITS, PHANTOMS], run));
}

/** A round of the hunt: its games with each horse, and how much the logarithm of their moves counts. */
const HUNTED: readonly (readonly [horse: string, board: string, games: number, weight: number])[] = [
  ["hidden-walk", "30x30", 6, 1],
  ["hidden-gallop", "30x30", 6, 1],
  ["hidden-flee", "30x30", 8, 1],
  ["hidden-lazy", "30x30", 2, 0.3],
  ["hidden-drift", "30x30", 2, 0.2],
  ["hidden-shy", "30x30", 2, 0.2],
  ["hidden-moody", "30x30", 2, 0.2],
  ["phantom-walk", "30x30", 2, 3],
  ["phantom-lazy", "30x30", 1, 3],
  ["phantom-gallop", "30x30", 4, 3],
  ["phantom-script", "4x30", 6, 3],
  ["phantom-thrifty", "5x20", 6, 3],
];

/** The hunt's numbers are all positive, so their logarithms are fitted. */
export async function fitHunting(given: Fitted, run: Run, games: typeof HUNTED = HUNTED): Promise<Hunting> {
  const huntingOf = (logarithms: readonly number[]): Hunting => {
    const hunting = { ...HUNTING };
    for (const [at, name] of (Object.keys(hunting) as (keyof Hunting)[]).entries()) {
      hunting[name] = rounded(Math.exp(logarithms[at]));
    }
    return hunting;
  };
  const cost = (logarithms: readonly number[], random: Random): number => {
    const fitted = { ...given, hunting: huntingOf(logarithms) };
    return games.reduce(
      (sum, [horse, board, count, weight]) => sum + weight * Math.log(movesOf(fitted, horse, board, count, random)),
      0,
    );
  };
  const start = Object.values(HUNTING).map(Math.log);
  return huntingOf(await descend({ start, shake: 0.3, rate: 0.02, limit: 1, cost }, [given, games], run));
}
