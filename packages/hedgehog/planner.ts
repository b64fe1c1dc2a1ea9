// Plays against the forecast. A move costs the line that it begins, plus a weighted sum of traits of where it leads.
// All the weights are blended from several sets, by the horse's moods and the cells that are left.
import { apart } from "./_jit.ts";
import type { Belief } from "./belief.ts";
import { distance, type Fog, legalMoves, lowestBit, MOVES, UNRATED, wayToNearest } from "./fog.ts";
import type { Habit } from "./habit.ts";
import { addProduct } from "./matrix.ts";
import { chances, foresee, playOut, potential, prospects } from "./search.ts";
import { COUNT, MEASURES, SHAPES } from "./shapes.ts";
import { counts, MOVE_OFFSETS, patterns, rooms, shapes, survey } from "./survey.ts";

/** A constant, and how sure, lazy, fast and settled the horse is; the cells left, a narrow valley, and spite. */
const moods = new Float64Array(8);
/** The SHAPES, four for the prospects, eight for `appraise` and three for `approach`. */
const weights = new Float64Array(24);
/** The step that the horse takes on average, while its range still grows. */
const drift = new Float64Array(2);

const blend = apart((fitted: Float64Array, { rows, columns }: Fog, { calm }: Habit, { spite }: Belief): void => {
  const settled = calm / (calm + 12);
  drift[0] = (chances[1] - chances[3]) * (1 - settled);
  drift[1] = (chances[2] - chances[4]) * (1 - settled);
  moods[0] = 1;
  moods[1] = Math.max(chances[0], chances[1], chances[2], chances[3], chances[4]) - 0.5;
  moods[2] = chances[0];
  moods[3] = Math.abs(drift[0]) + Math.abs(drift[1]);
  moods[4] = settled;
  moods[5] = Math.sqrt(shapes[0]) / 15 - 0.7;
  moods[6] = 2 / Math.min(rows, columns);
  moods[7] = Math.max(spite, 0);
  addProduct(weights.fill(0), moods, 8, fitted, 0);
  addProduct(potential.fill(0), weights, SHAPES, MEASURES, 0);
  for (let count = 0; count < 10; count++) prospects[count] = 0.5 * weights[11] * count;
  prospects[0] += 3 * weights[9];
  prospects[1] += 2 * weights[10];
  prospects[10] = 5 * moods[7] * weights[12];
});

/**
 * The traits of where a move leads: the cells near it and farther off, the drift, the middles of the cells and of the
 * valley, the walls, an outer line with few cells, and the way along the cells' longer side.
 */
const appraise = apart((fog: Fog, move: number, place: number): number => {
  const { dx, dy } = MOVES[move];
  const offX = fog.x + dx - (fog.columns - 1) * 0.5;
  const offY = fog.y + dy - (fog.rows - 1) * 0.5;
  const midX = Math.abs(offX + (rooms[0] - rooms[2]) * 0.5);
  const midY = Math.abs(offY + (rooms[1] - rooms[3]) * 0.5);
  const width = fog.columns - rooms[0] - rooms[2];
  const height = fog.rows - rooms[1] - rooms[3];
  const clears = (patterns[place] >> 4) & 1;
  const scarceX = +(2 * midX + 1 === width) / (counts[place & 127] + 0.5);
  const scarceY = +(2 * midY + 1 === height) / (counts[128 + (place >> 7)] + 0.5);
  // The four blocks that lie two cells off on both axes.
  const crowd =
    COUNT[patterns[place - 258]] +
    COUNT[patterns[place - 254]] +
    COUNT[patterns[place + 254]] +
    COUNT[patterns[place + 258]];
  return (
    weights[13] * 0.5 * (COUNT[patterns[place]] - clears) +
    weights[14] * 0.2 * crowd +
    weights[15] * (dx * drift[0] + dy * drift[1]) +
    weights[16] * Math.sqrt(midX * midX + midY * midY) +
    weights[17] * Math.sqrt(offX * offX + offY * offY) +
    weights[18] * (8 / (fog.columns + 3 - 2 * Math.abs(offX)) + 8 / (fog.rows + 3 - 2 * Math.abs(offY))) +
    weights[19] * 3 * clears * (scarceX + scarceY) +
    (weights[20] * 2 * (width - height) * (midX - midY)) / (width + height)
  );
});

/** With nothing in reach: heads for the nearest cell, for where it will have drifted, and for the cells' middle. */
const approach = apart((costs: number[], fog: Fog, idle: number): void => {
  const { x, y, rows, columns } = fog;
  const way = wayToNearest(fog);
  const lead = Math.min(distance(way.dx, way.dy), 8);
  const aimX = Math.max(-x, Math.min(way.dx + lead * drift[0], columns - 1 - x));
  const aimY = Math.max(-y, Math.min(way.dy + lead * drift[1], rows - 1 - y));
  MOVES.forEach(({ dx, dy }, move) => {
    costs[move] +=
      (2 * weights[21] + 1.5 * idle) * distance(way.dx - dx, way.dy - dy) +
      3 * weights[22] * distance(aimX - dx, aimY - dy) +
      2 *
        weights[23] *
        distance(x + dx - (columns - 1 + rooms[2] - rooms[0]) / 2, y + dy - (rows - 1 + rooms[3] - rooms[1]) / 2);
  });
});

/** A cost for each of MOVES. `idle` counts the wasted moves in a row. */
export const plan = apart((fitted: Float64Array, fog: Fog, idle: number, habit: Habit, belief: Belief): number[] => {
  const from = survey(fog);
  const horizon = foresee(fog, habit, belief);
  blend(fitted, fog, habit, belief);
  const costs = UNRATED.slice();
  for (let rest = legalMoves(fog, fog.x, fog.y); rest !== 0; rest &= rest - 1) {
    const move = lowestBit(rest);
    costs[move] = playOut(fog, from + MOVE_OFFSETS[move], horizon) + appraise(fog, move, from + MOVE_OFFSETS[move]);
  }
  if (patterns[from] === 0 || idle > 2) approach(costs, fog, idle);
  return costs;
});
