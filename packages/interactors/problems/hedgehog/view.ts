import { between, COLORS, dot, label, line, type Moment, type Point, type View, WIDTH } from "pursuit/view";
import * as v from "valibot";
import type { HedgehogScene } from "./referee.ts";

const MAX_MOVES = 10000;
const MARGIN = 34;
const FRESH_MOVES = 40;
/** Older moves are not drawn: they would only smear the valley and slow a long game down. */
const TRAIL_MOVES = 1000;

const small = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(30));
const place = { x: small, y: small };
const SCENE = v.object({
  rows: small,
  columns: small,
  horseStart: v.object(place),
  ruledOutAt: v.array(v.number()),
  found: v.boolean(),
  frames: v.array(
    v.object({ ...place, call: v.boolean(), wasted: v.boolean(), shiftX: v.number(), shiftY: v.number() }),
  ),
});

/** The find; or else what used up the calls, or the moves. */
function momentOf({ rows, columns, frames, found }: HedgehogScene): Moment | undefined {
  const last = frames.length - 1;
  const calls = frames.filter(({ call }) => call).length;
  // Waste is not what lost a game that ended with moves and calls to spare.
  const decisive = last < MAX_MOVES && calls < rows * columns ? false : undefined;
  const at = (move: number, text: string): Moment => ({ move, name: `move ${move}`, text, decisive });
  const wasted = frames.filter((frame) => frame.wasted);
  if (found) return at(last, `The horse answers. Wasted moves on the way: ${wasted.length} of ${last}.`);
  const idle = wasted.filter(({ call }) => call);
  if (calls === rows * columns && idle.length > 0) {
    const cost = `Such calls took ${idle.length} of the ${calls} allowed.`;
    return at(frames.indexOf(idle[0]), `The first call in a cell where the horse could not be. ${cost}`);
  }
  let [run, longest, end] = [0, 0, 0];
  for (const [move, frame] of frames.entries()) {
    run = frame.wasted ? run + 1 : 0;
    if (run > longest) [longest, end] = [run, move];
  }
  // A shorter run may be only the walk to the next possible cell.
  if (longest <= Math.max(rows, columns)) return undefined;
  const why = calls === 0 ? "the hedgehog never calls" : "none calls where the horse may be";
  return at(end - longest + 1, `From here, ${longest} moves in a row are wasted: ${why}.`);
}

function drawHedgehog(pen: CanvasRenderingContext2D, [x, y]: Point, radius: number, color: string): void {
  pen.beginPath();
  for (let corner = 0; corner < 24; corner++) {
    const reach = radius * (corner % 2 === 0 ? 1 : 0.65);
    pen.lineTo(x + reach * Math.cos((corner * Math.PI) / 12), y + reach * Math.sin((corner * Math.PI) / 12));
  }
  pen.fillStyle = color;
  pen.fill();
  for (const side of [-1, 1]) dot(pen, [x + side * radius * 0.25, y - radius * 0.1], COLORS.ground, radius * 0.12);
}

export const view: View<HedgehogScene> = (scene, { adaptive }) => {
  v.assert(SCENE, scene);
  const { rows, columns, frames, ruledOutAt, horseStart, found } = scene;
  const last = frames.length - 1;
  const cell = Math.min((WIDTH - MARGIN - 12) / Math.max(rows, columns), 120);
  const left = (WIDTH + MARGIN - 12 - cell * columns) / 2;
  const center = (x: number, y: number): Point => [left + (x - 0.5) * cell, MARGIN + (y - 0.5) * cell];
  const hedgehogAt = (at: number): Point =>
    center(
      between(at, (move) => frames[move].x),
      between(at, (move) => frames[move].y),
    );
  const shifted = (x: number, y: number, at: number): Point =>
    center(x + between(at, (move) => frames[move].shiftX), y + between(at, (move) => frames[move].shiftY));
  const horseAt = (at: number): Point => shifted(horseStart.x, horseStart.y, at);
  const isPossible = (ruledOut: number, move: number): boolean => ruledOut === 0 || ruledOut > move;
  const moves = (from: number, at: number): number[] => {
    const first = Math.max(0, Math.floor(at) - from);
    return [...Array.from({ length: Math.floor(at) - first + 1 }, (_, index) => first + index), at];
  };

  function flag(move: number): string | undefined {
    return frames[move].wasted ? `wasted ${frames[move].call ? "call" : "move"}` : undefined;
  }

  /** Why a move that ends with both in one cell is no find. */
  function nearMiss(move: number): string | undefined {
    const { x, y, call, shiftX, shiftY } = frames[move];
    if (horseStart.x + shiftX !== x || horseStart.y + shiftY !== y || (found && move === last)) return undefined;
    return call ? "no find: the horse stepped in after the call" : "no find: same cell, but no call";
  }

  function square(pen: CanvasRenderingContext2D, [x, y]: Point, side: number = 0.92): void {
    pen.fillRect(x - (cell * side) / 2, y - (cell * side) / 2, cell * side, cell * side);
  }

  function draw(pen: CanvasRenderingContext2D, at: number, reveal: boolean): void {
    const labelled = (count: number): number[] =>
      Array.from({ length: count }, (_, index) => index + 1).filter((n) => cell > 30 || n === 1 || n % 5 === 0);
    for (const x of labelled(columns)) label(pen, `${x}`, [center(x, 0)[0], MARGIN / 2 + 2]);
    for (const y of labelled(rows)) label(pen, `${y}`, [left - 7, center(0, y)[1]], "right");
    const cells = ruledOutAt.map((_, index): Point => [(index % columns) + 1, Math.floor(index / columns) + 1]);
    pen.fillStyle = COLORS.grid;
    for (const [x, y] of cells) square(pen, center(x, y));
    pen.fillStyle = COLORS.fog;
    for (const [index, [x, y]] of cells.entries()) {
      if (isPossible(ruledOutAt[index], Math.ceil(at))) square(pen, shifted(x, y, at));
    }

    const trail = moves(TRAIL_MOVES, at);
    line(pen, trail.map(hedgehogAt), `${COLORS.hunter}48`, cell / 9);
    line(pen, moves(FRESH_MOVES, at).map(hedgehogAt), COLORS.hunter, cell / 7);
    pen.fillStyle = COLORS.waste;
    for (const move of trail.slice(0, -1)) if (frames[move].wasted) square(pen, hedgehogAt(move), 0.3);
    if (reveal) line(pen, trail.map(horseAt), `${COLORS.quarry}b0`, cell / 8);
    const [[x, y], radius, waste] = [hedgehogAt(at), Math.max(cell * 0.4, 12), flag(Math.ceil(at))];
    const [isFind, miss] = [found && at === last, reveal && nearMiss(Math.ceil(at))];
    // Only a find puts a solid horse under the hedgehog.
    if (reveal || isFind) dot(pen, horseAt(at), COLORS.quarry, Math.max(cell * 0.45, 13), miss ? 2 : undefined);
    drawHedgehog(pen, [x, y], radius, waste ? COLORS.waste : COLORS.hunter);
    if (waste) dot(pen, [x, y], COLORS.waste, radius + 7, 3);
    const words = isFind ? "found" : miss || waste;
    const side = y > MARGIN + (cell * rows) / 2 ? -1 : 1;
    if (words) label(pen, words, [x, y + side * (radius + 24)], "center", isFind ? COLORS.quarry : COLORS.waste);
  }

  function caption(move: number): string {
    const possible = ruledOutAt.filter((ruledOut) => isPossible(ruledOut, move)).length;
    const wasted = frames.slice(0, move + 1).filter((frame) => frame.wasted).length;
    const news = found && move === last ? "the horse answers" : `possible cells: ${possible}`;
    const { x, y, call } = frames[move];
    const deed = !flag(move) ? "" : call ? " calls where the horse cannot be" : " does not call";
    const parts = [`Hedgehog at (${x}, ${y})${deed}`, nearMiss(move), news, `wasted moves: ${wasted}`];
    return parts.filter(Boolean).join(" · ");
  }

  return {
    height: MARGIN + cell * rows + 12,
    legend: [
      [COLORS.fog, "the horse may be here"],
      [COLORS.hunter, "hedgehog and trail"],
      [COLORS.quarry, adaptive ? "phantom horse, reconstructed: one path that fits all its replies" : "horse"],
      [COLORS.waste, "wasted move: no call, or one where the horse cannot be"],
    ],
    secret: adaptive ? "Show the phantom's reconstructed path" : "Show the horse's path",
    moment: momentOf(scene),
    flag,
    draw,
    caption,
  };
};
