import { between, COLORS, dot, label, line, type Point, type View, WIDTH } from "pursuit/view";
import * as v from "valibot";
import { describeBox, firstHopeless, isHit, keptBy, missesOf, sidesOf, strayAxes } from "./hopeless.ts";
import { arrow, beyond, cross, MIDDLE, pointTo } from "./marks.ts";
import type { DuckScene } from "./referee.ts";

const pair = v.strictTuple([v.number(), v.number()]);
const SCENE = v.object({
  start: pair,
  frames: v.array(v.object({ shot: v.nullable(pair), shift: pair, low: pair, high: pair })),
});

const BOX = `${COLORS.fog}90`;
/** A shot that leaves more than this share of both axes is marked as slow. */
const SLOW_SHARE = 2 / 3;
/** The camera shows at least `minCells`, and takes in a miss of up to `nearMiss` cells even beside a smaller box. */
const CAMERA = { minCells: 6, nearMiss: 8, margin: 1.45, marginAfterMiss: 2.2 };
/** Beyond `longNumber`, only every other column is labelled if the lines are nearer than `labelWidth`. */
const GRID = { linesEachSide: 4, longNumber: 10_000, labelWidth: 110 };
/** The arrow of a flight ends this far from the duck's centre, and is at least this long. */
const FLIGHT_ARROW = { gap: 11, minLength: 28 };

/** Draws grid lines at round numbers around `centre`. The rows' labels go at x = `side`. */
function drawGrid(pen: CanvasRenderingContext2D, centre: readonly number[], cellsShown: number, side: number): void {
  const power = 10 ** Math.floor(Math.log10(cellsShown / 3));
  const step = power * ([5, 2, 1].find((factor) => factor * power <= cellsShown / 3) ?? 1);
  const isCrowded = (WIDTH * step) / cellsShown < GRID.labelWidth && Math.abs(centre[1]) + cellsShown > GRID.longNumber;
  for (let index = -GRID.linesEachSide; index <= GRID.linesEachSide; index++) {
    const [i, j] = centre.map((middle) => (Math.round(middle / step) + index) * step);
    const [y, x] = [i, j].map((at, axis) => MIDDLE + (WIDTH * (at - centre[axis])) / cellsShown);
    pen.fillStyle = `${COLORS.label}28`;
    pen.fillRect(x - 0.5, 28, 1, WIDTH);
    pen.fillRect(0, y - 0.5, WIDTH, 1);
    if (x > 45 && x < WIDTH - 45 && !(isCrowded && (j / step) % 2)) label(pen, j.toLocaleString("en"), [x, 16]);
    if (y > 50 && y < WIDTH - 10) label(pen, i.toLocaleString("en"), [side, y]);
  }
}

export const view: View<DuckScene> = (scene, { adaptive }) => {
  v.assert(SCENE, scene);
  const { frames, start } = scene;
  const last = frames.length - 1;
  const duckAt = (at: number): number[] =>
    start.map((from, axis) => from + between(at, (move) => frames[move].shift[axis]));
  const hits = (move: number): boolean => isHit(frames, move);
  const missOf = (move: number): number => Math.max(...missesOf(frames, move));
  const isStray = (move: number): boolean => strayAxes(frames, move).length > 0;
  // The camera frames the box that the shot was aimed at, and takes in a near miss.
  const aimedAt = (move: number): number => Math.max(0, move - 1);
  const middle = (axis: number, move: number): number => (frames[move].low[axis] + frames[move].high[axis]) / 2;
  function cellsAcross(move: number): number {
    const side = Math.max(...sidesOf(frames[aimedAt(move)]));
    const miss = missOf(move);
    const isNearMiss = miss <= Math.max(side, CAMERA.nearMiss);
    const cells = Math.max(isNearMiss ? side + 2 * miss : side, CAMERA.minCells);
    return cells * (miss > 0 ? CAMERA.marginAfterMiss : CAMERA.margin);
  }

  function draw(pen: CanvasRenderingContext2D, at: number, reveal: boolean): void {
    const [move, cellsShown] = [Math.ceil(at), between(at, cellsAcross)];
    const centre = [0, 1].map((axis) => between(at, (index) => middle(axis, aimedAt(index))));
    const scale = (cell: readonly number[], axis: number): number =>
      MIDDLE + (WIDTH * (cell[axis] - centre[axis])) / cellsShown;
    const place = (cell: readonly number[]): Point => [scale(cell, 1), scale(cell, 0)];
    const box = (index: number): [number, number, number, number] => {
      const [x, y] = place(frames[index].low.map((edge) => edge - 0.5));
      const [right, bottom] = place(frames[index].high.map((edge) => edge + 0.5));
      return [x, y, Math.max(right - x, 2), Math.max(bottom - y, 2)];
    };

    Object.assign(pen, { fillStyle: BOX, strokeStyle: "#ffffff", lineWidth: 1.5 });
    pen.fillRect(...box(aimedAt(move)));
    pen.setLineDash([7, 7]);
    if (move > 0) pen.strokeRect(...box(move));
    pen.setLineDash([]);
    const aim = place(frames[move].shot ?? centre);
    const isHopeless = isStray(move);
    drawGrid(pen, centre, cellsShown, isHopeless && aim[0] < MIDDLE ? WIDTH : 0);
    if (isHopeless) label(pen, "the duck had to be in the box", [MIDDLE, aim[1] < MIDDLE ? WIDTH - 130 : 130]);

    const duck = place(duckAt(at));
    if (reveal) {
      line(pen, [...frames.slice(0, move).map((_, index) => place(duckAt(index))), duck], `${COLORS.quarry}70`, 2);
      const [x, y] = place(start);
      if (beyond([x, y]) > 1) pointTo(pen, [x, y], "start", COLORS.quarry, beyond(aim) > 1 ? 1 : 0);
      else {
        dot(pen, [x, y], COLORS.quarry, 14, 2);
        label(pen, "start", [x, y + 30], "center", COLORS.quarry);
      }
    }
    if (reveal || hits(move)) dot(pen, duck, COLORS.quarry, 9);
    if (reveal && move > 0 && !hits(move)) {
      // A flight is one cell, which at first is far less than a pixel, so its arrow has a minimum length.
      const [down, right] = [0, 1].map((axis) => frames[move].shift[axis] - frames[move - 1].shift[axis]);
      const [angle, length] = [Math.atan2(down, right), (Math.hypot(down, right) * WIDTH) / cellsShown];
      const tip: Point = [duck[0] - FLIGHT_ARROW.gap * Math.cos(angle), duck[1] - FLIGHT_ARROW.gap * Math.sin(angle)];
      arrow(pen, tip, angle, Math.max(length - FLIGHT_ARROW.gap, FLIGHT_ARROW.minLength), COLORS.quarry);
    }
    for (const [index, { shot }] of frames.slice(0, move + 1).entries()) {
      if (!shot) continue;
      const [spot, color] = [place(shot), isStray(index) ? COLORS.waste : COLORS.hunter];
      if (hits(index)) dot(pen, spot, color, 16, 4);
      else if (beyond(spot) === 1) cross(pen, spot, index < move ? `${color}80` : color, index < move ? 5 : 11);
      if (index < move) continue;
      const name = `shot ${move}${hits(move) ? " hits" : isHopeless ? " cannot hit" : ""}`;
      if (beyond(spot) > 1) pointTo(pen, spot, `${name}: ${missOf(move).toLocaleString("en")} cells off`, color, 0);
      else label(pen, name, [spot[0], spot[1] - 32], "center", color);
    }
  }

  function caption(move: number): string {
    const { shot } = frames[move];
    const sides = sidesOf(frames[move]).map((side) => side.toLocaleString("en"));
    const possible = `possible cells: ${sides.join(" × ")}`;
    if (!shot) return `No shot yet · ${possible}`;
    const aim = `Shot ${move} at (${shot.join(", ")})`;
    if (isStray(move)) return `${aim} cannot hit: the duck had to be in ${describeBox(frames[move - 1])}`;
    return hits(move) ? `${aim} hits the duck` : `${aim} · ${possible}`;
  }

  function flag(move: number): string | undefined {
    if (isStray(move)) return "cannot hit";
    return hits(move) || Math.min(...keptBy(frames, move)) <= SLOW_SHARE ? undefined : "slow";
  }

  const hit = { shot: last, story: `hit the duck, which started at (${start.join(", ")})` };
  const keyShot = hits(last) ? hit : firstHopeless(frames);
  return {
    height: WIDTH,
    legend: [
      [BOX, "the box: where the duck could be at this shot"],
      ["#ffffff", "dashes: at the next"],
      [COLORS.hunter, "shot"],
      [COLORS.waste, "stray shot"],
      [COLORS.quarry, adaptive ? "duck, reconstructed to fit its replies" : "duck"],
    ],
    secret: "Show the duck, its start and its flights",
    revealed: true,
    moment: keyShot && {
      move: keyShot.shot,
      name: `shot ${keyShot.shot}`,
      text: `Shot ${keyShot.shot} ${keyShot.story}.`,
    },
    flag,
    draw,
    caption,
  };
};
