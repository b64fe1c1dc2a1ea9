import { COLORS, dot, label, line, type Moment, type Point, type View, WIDTH } from "pursuit/view";
import * as v from "valibot";
import { findEscape } from "./escape.ts";
import type { ThiefScene } from "./referee.ts";

/** The whole plan, and under it the same chart enlarged around the chosen hour. */
const CHART = { left: 62, top: 34, width: WIDTH - 84, height: 170 };
const ZOOM = { top: 256, columns: 11, hours: 7, hourHeight: 48 };

/** Bounds on a saved scene, which may come from anybody. */
const MAX_WIDTH = 1000;
const MAX_FRAMES = 2016;
const HALF_OPAQUE = 127;
const BYTES_A_PIXEL = 4;

const natural = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_WIDTH));
const district = v.strictTuple([natural, natural]);
const frame = v.object({ searched: v.array(district), columns: v.pipe(v.string(), v.regex(/^[\da-f]{1,250}$/)) });
const SCENE = v.object({
  width: natural,
  frames: v.pipe(v.array(frame), v.maxLength(MAX_FRAMES)),
  escape: v.array(v.any()),
});

/** Draws where the thief may be in each hour. A pixel covers two columns, so "every other column" is a smooth tone. */
function drawPossibleColumns(possible: readonly string[], width: number, hours: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: Math.ceil(width / 2), height: hours });
  const pixels = new ImageData(canvas.width, hours);
  const color = [1, 3, 5].map((digit) => Number.parseInt(COLORS.fog.slice(digit, digit + 2), 16));
  for (const [hour, columns] of possible.slice(1).entries()) {
    for (let pair = 0; pair < canvas.width; pair++) {
      const share = Number(columns[2 * pair] === "1") + Number(columns[2 * pair + 1] === "1");
      pixels.data.set([...color, share * HALF_OPAQUE], BYTES_A_PIXEL * (hour * canvas.width + pair));
    }
  }
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}

export const view: View<ThiefScene> = (scene) => {
  v.assert(SCENE, scene);
  const { width, frames } = scene;
  const hours = Math.max(1, frames.length - 1);
  const possible = frames.map(({ columns }) => [...BigInt(`0x${columns}`).toString(2)].reverse().join(""));
  // The route is computed again, because a saved game may hold a less telling one, or none if its count was wrong.
  const found = findEscape(frames);
  const isWhole = scene.escape.length > 0;
  // If the plan broke off, the thief is bound to be still free, so his route is shown only if he slips through.
  const getaway = isWhole || found?.slips ? found : undefined;
  const route = getaway?.route ?? [];
  const fog = drawPossibleColumns(possible, width, hours);
  const isSearched = (hour: number, x: number, y: number): boolean =>
    frames[hour].searched.some((other) => other[0] === x && other[1] === y);

  function drawChart(pen: CanvasRenderingContext2D, hour: number, focus: number): void {
    const place = (x: number, time: number): Point => [
      CHART.left + ((x - 0.5) / width) * CHART.width,
      CHART.top + ((time - 0.5) / hours) * CHART.height,
    ];
    pen.fillStyle = COLORS.grid;
    pen.fillRect(CHART.left, CHART.top, CHART.width, CHART.height);
    pen.drawImage(fog, CHART.left, CHART.top, CHART.width, CHART.height);
    pen.fillStyle = COLORS.hunter;
    for (const [time, { searched }] of frames.entries()) {
      for (const [x, y] of searched.map(([column]) => place(column, time))) pen.fillRect(x - 1.5, y - 1.5, 3, 3);
    }
    const trail = route.map(([x], index) => place(x, index + 1));
    line(pen, trail, COLORS.quarry, 3);
    label(pen, "hour", [CHART.left - 8, CHART.top + 8], "right");
    label(pen, "column", [CHART.left, 18], "left");
    for (const part of [0.5, 1]) {
      const [x, time] = [Math.ceil(part * width), Math.ceil(part * hours)];
      label(pen, `${x}`, [place(x, time)[0], 18]);
      label(pen, `${time}`, [CHART.left - 8, place(x, time)[1]], "right");
    }
    const [x, y] = place(focus, Math.max(0.5, hour));
    Object.assign(pen, { strokeStyle: "#ffffff", lineWidth: 2 });
    pen.strokeRect(x - 9, y - 9, 18, 18);
    pen.strokeRect(CHART.left - 2, ZOOM.top - 2, CHART.width + 4, ZOOM.hours * ZOOM.hourHeight + 4);
    for (const side of [0, 1]) {
      const corner: Point = [CHART.left + side * CHART.width, ZOOM.top];
      line(pen, [[x - 9 + 18 * side, y + 9], corner], "#ffffff40", 1);
    }
  }

  function drawZoom(pen: CanvasRenderingContext2D, hour: number, focus: number): void {
    const around = (middle: number, size: number, most: number): number[] => {
      const first = Math.max(1, Math.min(middle - (size >> 1), most - size + 1));
      return Array.from({ length: Math.min(size, most) }, (_, index) => first + index);
    };
    const [columns, times] = [around(focus, ZOOM.columns, width), around(hour, ZOOM.hours, frames.length - 1)];
    const [wide, tall] = [CHART.width / ZOOM.columns, ZOOM.hourHeight / 2 - 4];
    const place = (x: number, y: number, time: number): Point => [
      CHART.left + (x - columns[0] + 0.5) * wide,
      ZOOM.top + (time - times[0] + 0.5) * ZOOM.hourHeight + (y - 1.5) * tall,
    ];
    for (const x of columns) label(pen, `${x}`, [CHART.left + (x - columns[0] + 0.5) * wide, ZOOM.top - 16]);
    for (const time of times) {
      const [, middle] = place(1, 1.5, time);
      label(pen, `${time}`, [CHART.left - 8, middle], "right", time === hour ? "#ffffff" : COLORS.label);
      if (time === hour) label(pen, "◀", [WIDTH, middle], "right", "#ffffff");
      for (const [x, y] of columns.flatMap((column) => [1, 2].map((row) => [column, row]))) {
        const [left, top] = place(x, y, time);
        const unsearched = possible[time][x - 1] === "1" ? `${COLORS.fog}b0` : COLORS.grid;
        pen.fillStyle = isSearched(time, x, y) ? COLORS.hunter : unsearched;
        pen.fillRect(left - wide / 2 + 2, top - tall / 2 + 0.5, wide - 4, tall - 1);
      }
    }
    const steps = times.filter((time) => columns.includes(route[time - 1]?.[0]));
    for (const time of steps) {
      const here = place(...route[time - 1], time);
      if (steps.includes(time + 1)) line(pen, [here, place(...route[time], time + 1)], COLORS.quarry, 3);
      dot(pen, here, COLORS.quarry, 7);
    }
    if (!getaway || !steps.includes(getaway.hour)) return;
    const [x, y] = place(...route[getaway.hour - 1], getaway.hour);
    dot(pen, [x, y], COLORS.waste, 19, 4);
    // The words go on the side away from the search.
    const right = x < 200 || (x < WIDTH - 170 && frames[getaway.hour].searched[0][0] <= route[getaway.hour - 1][0]);
    const words = getaway.slips ? "slips through" : "still free";
    label(pen, words, [x + (right ? 28 : -28), y], right ? "left" : "right", COLORS.waste);
  }

  function draw(pen: CanvasRenderingContext2D, at: number): void {
    const hour = Math.round(at);
    const nearSlip = getaway && Math.abs(hour - getaway.hour) <= ZOOM.hours >> 1;
    const focus = nearSlip ? route[getaway.hour - 1][0] : (frames[Math.max(1, hour)]?.searched[0][0] ?? 1);
    drawChart(pen, hour, focus);
    drawZoom(pen, hour, focus);
  }

  function caption(hour: number): string {
    const searched = frames[hour].searched.map((place) => `(${place.join(", ")})`).join(" and ");
    const thief = route[hour - 1] ? ` · the thief is at (${route[hour - 1].join(", ")})` : "";
    const columns = possible[hour].replace(/0/g, "").length;
    return `${hour === 0 ? "Before the search" : `Hour ${hour}: ${searched}`} · possible columns: ${columns}${thief}`;
  }

  function moment(): Moment | undefined {
    const move = getaway?.hour ?? possible.indexOf("0");
    const name = `hour ${move}`;
    if (move < 0) return undefined;
    if (!getaway) return { move, name, text: `By ${name} he is caught, however he moves.`, decisive: false };
    const text = `${getaway.story[0].toUpperCase()}${getaway.story.slice(1)}.`;
    // If the whole plan was read, the page opens at the slip even though the judge refused an extra line after it.
    return getaway.slips && isWhole ? { move, name, text, decisive: true } : { move, name, text };
  }

  return {
    height: WIDTH,
    legend: [
      [COLORS.hunter, "searched"],
      [COLORS.fog, "the thief may be here"],
      [`${COLORS.fog}80`, "in every other column"],
      ...(getaway ? [[COLORS.quarry, "one route by which he escapes"] as const] : []),
    ],
    moment: moment(),
    draw,
    caption,
  };
};
