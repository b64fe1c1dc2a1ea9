// The hedgehog against every horse, beside the yardsticks, through the referee. All strategies get the same cases.
import { advance, begin, choose, FITTED, solve } from "@pursuit/hedgehog";
import { Mean } from "@pursuit/interactors/batch";
import { DIST, printTable } from "@pursuit/interactors/cli";
import { playInProcess } from "@pursuit/interactors/judge";
import { createRandom } from "@pursuit/interactors/problem";
import {
  beamCase,
  createMinimax,
  FAMILIES,
  firstPosition,
  guideOf,
  type Hedgehog,
  type HedgehogCase,
  HORSES,
  LEARNED_GUIDE,
  learned,
  PURE_YARDSTICKS,
  problem,
  YARDSTICKS,
} from "@pursuit/interactors/problems/hedgehog";
import { fs, path } from "zx";
import { encode, writeRaw } from "../training/encode.ts";
import { SCHEDULE } from "../training/schedule.ts";
import { build, teach } from "../training/trainer.ts";

/** Never used in training, or in the solver's tests. */
export const SEED = 21583;

const OWN_GUIDE = guideOf(FITTED.network);
const SOLVERS = { ours: solve, ...YARDSTICKS };
const HEDGEHOGS: Record<string, Hedgehog<unknown>> = { ours: { begin, choose, advance }, ...PURE_YARDSTICKS };

/** The groups of horses, with each one's number of games. A beam's name has its width, and its guide if that is our own network. */
const GROUPS: Record<string, Record<string, number>> = {
  Hidden: { "hidden-still": 10, "hidden-walk": 3000, "hidden-gallop": 2000, "hidden-flee": 2000 },
  Careless: { "phantom-walk": 1000, "phantom-lazy": 500, "phantom-gallop": 2000, "phantom-circle": 100 },
  Still: { "phantom-still": 10 },
  Hostile: Object.fromEntries(
    ["block", "gambit", "search", "ambush", "learned", "fresh"].map((name) => [`phantom-${name}`, 6]),
  ),
  Beam: { "beam-1": 3, "beam-6": 3, "beam-20": 3, "beam-20-own": 3 },
};

/** By horse and then by strategy, ours first: each game's moves. */
type Results = Record<string, number[][]>;

/** Trains a horse against the shipped weights, or takes the one that an earlier run left, and gives it a name. */
async function addFreshHorse(): Promise<void> {
  const folder = path.join(DIST, "training");
  fs.mkdirpSync(folder);
  const program = await build("lesson", folder);
  const against = writeRaw(path.join(folder, "shipped.weights"), FITTED.network);
  const guide = guideOf(encode(await teach(program, { lessons: SCHEDULE.fresh, seed: SEED, against })));
  Object.assign(HORSES, { "phantom-fresh": { phantom: true, create: learned(guide) } });
}

function caseOf(horse: string, board: string, strategy: string, game: number): HedgehogCase {
  const width = Number(horse.split("-")[1]);
  const name = horse === "hidden-still" || width ? "phantom-still" : horse;
  const drawn = problem.randomCase(createRandom(SEED, game), { horse: name, board });
  if (!width) return drawn;
  const centre = { x: Math.ceil(drawn.columns / 2), y: Math.ceil(drawn.rows / 2) };
  const start = [centre, { x: 1, y: 1 }][game] ?? drawn.start;
  // On a large board the search would not buy room by itself. The last game leaves it free to wait instead.
  const opening = game < 2 && drawn.rows > 20 ? "LU" : "";
  const guide = horse.endsWith("-own") ? OWN_GUIDE : LEARNED_GUIDE;
  return beamCase(HEDGEHOGS[strategy], { ...drawn, start }, { width, maxRoom: 0, guide, opening });
}

function measure(board: string, games: Record<string, number>): Results {
  const play = (horse: string, strategy: string, index: number): number => {
    const game = playInProcess(problem, caseOf(horse, board, strategy, index), SOLVERS[strategy as "ours"]);
    if (game.verdict !== "AC" || !game.scene) throw new Error(`${strategy} lost to ${horse}: ${game.message}`);
    // One game with the still phantom tells when a still horse would be found in each cell, which removes the noise.
    return horse === "hidden-still" ? mean(game.scene.ruledOutAt.map((move) => move || game.moves)) : game.moves;
  };
  const row = (horse: string): number[][] =>
    Object.keys(SOLVERS).map((strategy) =>
      Array.from({ length: games[horse] }, (_, game) => play(horse, strategy, game)),
    );
  return Object.fromEntries(Object.keys(games).map((horse) => [horse, row(horse)]));
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(mean(values.map(Math.log)));
}

/** A beam is judged by its longest game, and any other horse by its mean. */
function figure(horse: string, moves: readonly number[]): number {
  return horse.startsWith("beam") ? Math.max(...moves) : mean(moves);
}

function withMargin(moves: readonly number[]): string {
  const samples = new Mean();
  for (const sample of moves) samples.add(sample);
  return `${mean(moves).toFixed(1)} ± ${((samples.interval()?.high ?? mean(moves)) - mean(moves)).toFixed(1)}`;
}

/** Our figure over the best yardstick's, each against its worst of these horses. */
function ratio(results: Results, horses: readonly string[]): number {
  const [ours, ...yardsticks] = Object.keys(SOLVERS).map((_, at) =>
    Math.max(...horses.map((horse) => figure(horse, results[horse][at]))),
  );
  return ours / Math.min(...yardsticks);
}

/** Our mean points a game, given our moves and the jury's in the same games. */
export function meanPoints(ours: readonly number[], jury: readonly number[]): number {
  return mean(ours.map((moves, game) => problem.points?.(moves, jury[game]) ?? 0));
}

/** With each yardstick in turn as the jury. */
function points([ours, ...juries]: number[][]): string {
  return juries.map((jury) => meanPoints(ours, jury).toFixed(1)).join(", ");
}

function summary(results: Results): string[] {
  return Object.entries(GROUPS).map(([group, games]) => {
    if (group !== "Hidden" && group !== "Careless") return ratio(results, Object.keys(games)).toFixed(3);
    const ratios = Object.keys(games).map((horse) => ratio(results, [horse]));
    return `${geometricMean(ratios).toFixed(3)} (at most ${Math.max(...ratios).toFixed(2)})`;
  });
}

export async function run(): Promise<void> {
  await addFreshHorse();
  const grouped: Record<string, number> = Object.assign({}, ...Object.values(GROUPS));
  const games = { ...grouped };
  // The generated families have a bench of their own.
  const isListed = (horse: string): boolean => !HORSES[horse].maxCells && !(horse.split("-")[1] in FAMILIES);
  for (const horse of Object.keys(HORSES).filter(isListed)) games[horse] ??= 50;
  const large = measure("30x30", games);
  const rows = Object.entries(large).map(([horse, results]) => {
    const cells = results.map((moves) => (horse.startsWith("beam") ? `${figure(horse, moves)}` : withMargin(moves)));
    return [horse, `${games[horse]}`, ...cells, ratio(large, [horse]).toFixed(2), points(results)];
  });
  console.log(
    "Mean moves on 30x30 with 95% intervals, or a beam's longest game; ours over the best yardstick; our points:",
  );
  printTable([["Horse", "Games", ...Object.keys(SOLVERS), "Ratio", "Points"], ...rows]);

  // The widest beams are left to the large board, and games are capped.
  const capped = Object.fromEntries(
    Object.entries(grouped).map(([horse, count]) => [horse, horse.startsWith("beam-20") ? 0 : Math.min(count, 500)]),
  );
  const smaller = ["10x10", "12x20", "4x30", "2x30"].map((board) => [board, ...summary(measure(board, capped))]);
  console.log("\nOurs over the best yardstick:");
  printTable([["Board", ...Object.keys(GROUPS)], ["30x30", ...summary(large)], ...smaller]);

  const boards = ["2x9", "2x10", "3x6", "4x5"];
  const values = boards.map((board) => {
    const [rows, columns] = board.split("x").map(Number);
    return createMinimax(rows, columns)(firstPosition(rows, columns, 1, 1));
  });
  console.log("\nExact values from a corner, for boards too slow for the tests:");
  printTable([boards, values.map(String)]);
}
