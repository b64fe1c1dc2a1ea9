// What the duck's view draws with.
import { label, line, type Point, WIDTH } from "pursuit/view";

export const MIDDLE = WIDTH / 2;
/** A place that is further than this from the middle is out of sight, and an arrow at this distance points to it. */
const REACH = MIDDLE - 40;
/** The two strokes of an arrow's head: their length, and their angle to the shaft in radians. */
const BARB = { length: 14, angle: 0.5 };
/** An arrow at the edge: its length, the distance from its tip to its text, and the height of a row of that text. */
const POINTER = { length: 38, textDistance: 52, rowHeight: 24 };

export function cross(pen: CanvasRenderingContext2D, [x, y]: Point, color: string, arm: number): void {
  const stroke = (rise: number): Point[] => [-1, 1].map((end) => [x + end * arm, y + end * rise]);
  for (const rise of [-arm, arm]) line(pen, stroke(rise), color, arm / 2.5);
}

export function arrow(pen: CanvasRenderingContext2D, tip: Point, angle: number, length: number, color: string): void {
  for (const turn of [-BARB.angle, 0, BARB.angle]) {
    const back = turn === 0 ? length : BARB.length;
    line(pen, [tip, [tip[0] - back * Math.cos(angle + turn), tip[1] - back * Math.sin(angle + turn)]], color, 3.5);
  }
}

/** How many times further than the picture's edge a place is; 1 if it is in sight. */
export function beyond([x, y]: Point): number {
  return Math.max(1, Math.abs(x - MIDDLE) / REACH, Math.abs(y - MIDDLE) / REACH);
}

/** Points from the edge to a place that is out of sight. Arrows that point the same way need different text `row`s. */
export function pointTo(pen: CanvasRenderingContext2D, place: Point, text: string, color: string, row: number): void {
  const [x, y] = place.map((part) => MIDDLE + (part - MIDDLE) / beyond(place));
  arrow(pen, [x, y], Math.atan2(place[1] - MIDDLE, place[0] - MIDDLE), POINTER.length, color);
  label(pen, text, [x, y + (y > MIDDLE ? -1 : 1) * (POINTER.textDistance + POINTER.rowHeight * row)], "center", color);
}
