// The fitted value by which the planner compares moves: a cost that is a weighted sum of named terms.
// The weights suit the situation: each is a sum over a few of the moods in mood.ts, times their fitted factors.
// `setCosts` fixes them for one turn, and the other functions read them and the survey.
import { noInline } from "./_jit.ts";
import { FITTED } from "./fitted.ts";
import { DOWN, distance, type Fog, LEFT, MOVES, RIGHT, STEPS, UP, wayToNearest } from "./fog.ts";
import { addProduct } from "./matrix.ts";
import { drift, type Moods } from "./mood.ts";
import { COUNT, MEASURES, MIDDLE, PATTERNS, SHAPES } from "./shapes.ts";
import { cellsInLine, MOVE_OFFSETS, patterns, ROW, rooms } from "./survey.ts";

type Term = keyof typeof FITTED.value;
/** By term and mood, what one unit of the mood adds to the term's weight. The first terms are the measures of shape. */
export type Value = Record<Term, Partial<Moods>>;

/** The cost of a wasted move, which sets the scale of all the others. */
const WASTE = 40;

const TERMS = Object.keys(FITTED.value) as Term[];
/** This turn's weights, in order and by name. */
const blended = new Float64Array(TERMS.length);
export const weightOf = Object.fromEntries(TERMS.map((term) => [term, Number.NaN])) as Record<Term, number>;
/** What each pattern adds to the cost of the cells' shape. */
const patternCosts = new Float64Array(PATTERNS);
/** What a turn is expected to cost, by how many cells are in reach at its start. */
export const prospects = new Float64Array(MOVES.length + 1);
/** By step. A horse that answers the hedgehog can be driven against a wall, where each step rules out a line. */
export const herdingCosts = new Float64Array(STEPS.length);

export const setCosts = noInline((value: Value, moods: Moods): void => {
  for (let at = 0; at < TERMS.length; at++) {
    const byMood = value[TERMS[at]] as Moods;
    let weight = 0;
    for (const mood in byMood) weight += byMood[mood as keyof Moods] * moods[mood as keyof Moods];
    blended[at] = weightOf[TERMS[at]] = weight;
  }
  addProduct(patternCosts.fill(0), blended, SHAPES, MEASURES, 0);
  for (let count = 0; count < prospects.length; count++) prospects[count] = weightOf.eachInReach * count;
  prospects[0] += weightOf.noneInReach;
  prospects[1] += weightOf.oneInReach;
  for (let side = RIGHT; side <= UP; side++)
    herdingCosts[side] = (weightOf.herding * cellsInLine(side, 0)) / (1 + rooms[side]);
});

/** What it costs to land on `place`: a wasted move, or else the change that the call makes to the cells' shape. */
export const landingCost = noInline((place: number): number => {
  if (!(patterns[place] & MIDDLE)) return WASTE;
  let cost = 0;
  for (let move = 0; move < MOVES.length; move++) {
    const pattern = patterns[place - MOVE_OFFSETS[move]];
    cost += patternCosts[pattern ^ (1 << move)] - patternCosts[pattern];
  }
  return cost;
});

/** What a search cannot see: the cost of where `move` leads, which is `place`, in the valley and among the cells. */
export const positionCost = noInline((fog: Fog, move: number, place: number): number => {
  const { dx, dy } = MOVES[move];
  // In half cells, the way from the valley's middle, and the distance from the middle of the rectangle round the cells.
  const offX = 2 * (fog.x + dx) + 1 - fog.columns;
  const offY = 2 * (fog.y + dy) + 1 - fog.rows;
  const outX = Math.abs(offX + rooms[RIGHT] - rooms[LEFT]);
  const outY = Math.abs(offY + rooms[DOWN] - rooms[UP]);
  const width = fog.columns - rooms[RIGHT] - rooms[LEFT];
  const height = fog.rows - rooms[DOWN] - rooms[UP];
  // The cells in the four blocks that lie two cells off on both axes.
  let crowd = 0;
  for (let row = place - 2 * ROW; row <= place + 2 * ROW; row += 4 * ROW)
    crowd += COUNT[patterns[row - 2]] + COUNT[patterns[row + 2]];
  // On each axis this is a half beside a wall, a third one cell further in, and so on.
  const nearWalls = 2 / (fog.columns + 3 - Math.abs(offX)) + 2 / (fog.rows + 3 - Math.abs(offY));
  // How far out the move leads along the rectangle's longer side, rather than its shorter.
  const lengthwise = (0.5 * (width - height) * (outX - outY)) / (width + height);
  return (
    weightOf.neighbours * COUNT[patterns[place] & ~MIDDLE] +
    weightOf.crowd * crowd +
    weightOf.withDrift * (dx * drift.x + dy * drift.y) +
    weightOf.outOfCells * 0.5 * Math.sqrt(outX * outX + outY * outY) +
    weightOf.offCentre * 0.5 * Math.sqrt(offX * offX + offY * offY) +
    weightOf.nearWalls * nearWalls +
    weightOf.lengthwise * lengthwise
  );
});

/** Each wasted move in a row adds this much to the pull of the nearest cell, so that the hedgehog cannot dither. */
const IMPATIENCE = 1.2;

/** For a hedgehog with no cell in reach: adds the distances left to the nearest cell and to the cells' middle. */
export const addApproachCosts = noInline((costs: number[], fog: Fog, idle: number): void => {
  const way = wayToNearest(fog);
  const middleX = (fog.columns - 1 + rooms[LEFT] - rooms[RIGHT]) / 2 - fog.x;
  const middleY = (fog.rows - 1 + rooms[UP] - rooms[DOWN]) / 2 - fog.y;
  MOVES.forEach(({ dx, dy }, move) => {
    costs[move] += (weightOf.toNearest + IMPATIENCE * idle) * distance(way.dx - dx, way.dy - dy);
    costs[move] += weightOf.toMiddle * distance(middleX - dx, middleY - dy);
  });
});
