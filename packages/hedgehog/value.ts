// The fitted value by which the planner compares moves: a cost that is a weighted sum of named terms.
// The weights suit the situation, as each is a fitted blend of eight moods, such as how sure the forecast is.
// `blend` fixes them for one turn, and the other functions read them and the survey.
import { noInline } from "./_jit.ts";
import { FITTED } from "./fitted.ts";
import { DOWN, distance, type Fog, LEFT, MOVES, RIGHT, STAND, UP, wayToNearest } from "./fog.ts";
import { addProduct } from "./matrix.ts";
import { CELLS, COUNT, MEASURES, MIDDLE, PATTERNS, SHAPES } from "./shapes.ts";
import { cellsInLine, patterns, ROW, rooms, shapes } from "./survey.ts";

type Term = keyof typeof FITTED.planning;
/** By term and mood, what one unit of the mood adds to the term's weight. The first terms are the measures of shape. */
export type Planning = Record<Term, readonly number[]>;

/** The index of each term. */
const TERM = Object.fromEntries(Object.keys(FITTED.planning).map((term, at) => [term, at])) as Record<Term, number>;
const blended = new Float64Array(Object.keys(TERM).length);

/** The table as a flat matrix, with a row for each mood. */
export const byMood = (planning: Planning): Float64Array =>
  Float64Array.from(planning.cells.flatMap((_, mood) => Object.values(planning).map((term) => term[mood])));

/** What each pattern adds to the cost of the cells' shape. */
export const patternCosts = new Float64Array(PATTERNS);
/** What a turn is expected to cost, by how many cells are in reach at its start. */
export const prospects = new Float64Array(MOVES.length + 1);
/** The horse's mean step, as far as its range still grows, and what it costs to leave it an opening for a pounce. */
export const outlook = { driftX: Number.NaN, driftY: Number.NaN, opening: Number.NaN };

/** A horse counts as half settled when its range has not grown for this many steps. */
const HALF_SETTLED = 12;

// Below, the number beside a weight is its term's unit. The units make changes of 1 matter about equally in training.

/** `chances` begins with the forecast of the next step, `calm` is the habit's, and `spite` is the belief's. */
export const blend = noInline((matrix: Float64Array, fog: Fog, chances: Float64Array, calm: number, spite: number) => {
  const settled = calm / (calm + HALF_SETTLED);
  outlook.driftX = (chances[RIGHT] - chances[LEFT]) * (1 - settled);
  outlook.driftY = (chances[DOWN] - chances[UP]) * (1 - settled);
  const sure = Math.max(chances[STAND], chances[RIGHT], chances[DOWN], chances[LEFT], chances[UP]) - 0.5;
  const lazy = chances[STAND];
  const fast = Math.abs(outlook.driftX) + Math.abs(outlook.driftY);
  // This runs from -0.7 with no cell left to 1.3 with 900.
  const large = Math.sqrt(shapes[CELLS]) / 15 - 0.7;
  const narrow = 2 / Math.min(fog.rows, fog.columns);
  const spiteful = Math.max(spite, 0);
  const moods = Float64Array.of(1, sure, lazy, fast, settled, large, narrow, spiteful);
  addProduct(blended.fill(0), moods, moods.length, matrix, 0);
  addProduct(patternCosts.fill(0), blended, SHAPES, MEASURES, 0);
  for (let count = 0; count < prospects.length; count++) prospects[count] = 0.5 * blended[TERM.eachInReach] * count;
  prospects[0] += 3 * blended[TERM.noneInReach];
  prospects[1] += 2 * blended[TERM.oneInReach];
  outlook.opening = 5 * spiteful * blended[TERM.opening];
});

/** What a search cannot see: the cost of where `move` leads, which is `place`, in the valley and among the cells. */
export const positionCost = noInline((fog: Fog, move: number, place: number): number => {
  const { dx, dy } = MOVES[move];
  // The ways from the valley's middle, and from the middle of the rectangle round the cells.
  const offX = fog.x + dx - (fog.columns - 1) * 0.5;
  const offY = fog.y + dy - (fog.rows - 1) * 0.5;
  const outX = offX + (rooms[RIGHT] - rooms[LEFT]) * 0.5;
  const outY = offY + (rooms[DOWN] - rooms[UP]) * 0.5;
  const width = fog.columns - rooms[RIGHT] - rooms[LEFT];
  const height = fog.rows - rooms[DOWN] - rooms[UP];
  const clears = COUNT[patterns[place] & MIDDLE];
  // An outermost line with few cells is soon cleared, which gives the horse room.
  const scarceX = +(2 * Math.abs(outX) + 1 === width) / (cellsInLine(outX < 0 ? LEFT : RIGHT, 0) + 0.5);
  const scarceY = +(2 * Math.abs(outY) + 1 === height) / (cellsInLine(outY < 0 ? UP : DOWN, 0) + 0.5);
  // The cells in the four blocks that lie two cells off on both axes.
  let crowd = 0;
  for (let row = place - 2 * ROW; row <= place + 2 * ROW; row += 4 * ROW)
    crowd += COUNT[patterns[row - 2]] + COUNT[patterns[row + 2]];
  // On each axis this is 2 beside a wall, and falls toward the middle.
  const nearWalls = 8 / (fog.columns + 3 - 2 * Math.abs(offX)) + 8 / (fog.rows + 3 - 2 * Math.abs(offY));
  return (
    blended[TERM.neighbours] * 0.5 * (COUNT[patterns[place]] - clears) +
    blended[TERM.crowd] * 0.2 * crowd +
    blended[TERM.withDrift] * (dx * outlook.driftX + dy * outlook.driftY) +
    blended[TERM.outOfCells] * Math.sqrt(outX * outX + outY * outY) +
    blended[TERM.offCentre] * Math.sqrt(offX * offX + offY * offY) +
    blended[TERM.nearWalls] * nearWalls +
    blended[TERM.scarceLine] * 3 * clears * (scarceX + scarceY) +
    (blended[TERM.lengthwise] * 2 * (width - height) * (Math.abs(outX) - Math.abs(outY))) / (width + height)
  );
});

/** The hedgehog aims at where a cell will be after at most this many steps. */
const MAX_LEAD = 8;
/** Each wasted move in a row adds this much to the pull of the nearest cell, so that the hedgehog cannot dither. */
const IMPATIENCE = 1.5;

/** With no cell in reach: adds the distances left to the nearest cell, to where it drifts, and to the cells' middle. */
export const addApproachCosts = noInline((costs: number[], fog: Fog, idle: number): void => {
  const { x, y, rows, columns } = fog;
  const way = wayToNearest(fog);
  const lead = Math.min(distance(way.dx, way.dy), MAX_LEAD);
  const aimX = Math.max(-x, Math.min(way.dx + lead * outlook.driftX, columns - 1 - x));
  const aimY = Math.max(-y, Math.min(way.dy + lead * outlook.driftY, rows - 1 - y));
  const middleX = (columns - 1 + rooms[LEFT] - rooms[RIGHT]) / 2 - x;
  const middleY = (rows - 1 + rooms[UP] - rooms[DOWN]) / 2 - y;
  MOVES.forEach(({ dx, dy }, move) => {
    costs[move] +=
      (2 * blended[TERM.toNearest] + IMPATIENCE * idle) * distance(way.dx - dx, way.dy - dy) +
      3 * blended[TERM.toDrifted] * distance(aimX - dx, aimY - dy) +
      2 * blended[TERM.toMiddle] * distance(middleX - dx, middleY - dy);
  });
});
