// What the duck's view draws with.
import { label, line, type Point, WIDTH } from "pursuit/view";

export const MIDDLE = WIDTH / 2;
/** A place that is further than this from the middle is out of sight, and an arrow at this distance points to it. */
const REACH = MIDDLE - 40;

export function cross(pen: CanvasRenderingContext2D, [x, y]: Point, color: string, arm: number): void {
  const stroke = (rise: number): Point[] => [-1, 1].map((end) => [x + end * arm, y + end * rise]);
  for (const rise of [-arm, arm]) line(pen, stroke(rise), color, arm / 2.5);
}

export function arrow(pen: CanvasRenderingContext2D, tip: Point, angle: number, length: number, color: string): void {
  for (const turn of [-0.5, 0, 0.5]) {
    const back = turn === 0 ? length : 14;
    line(pen, [tip, [tip[0] - back * Math.cos(angle + turn), tip[1] - back * Math.sin(angle + turn)]], color, 3.5);
  }
}

/** How many times further than the picture's edge a place is; 1 if it is in sight. */
export function beyond([x, y]: Point): number {
  return Math.max(1, Math.abs(x - MIDDLE) / REACH, Math.abs(y - MIDDLE) / REACH);
}

/** An arrow at the edge toward a place that is out of sight. Two that point the same way need their own `row` of text. */
export function pointTo(pen: CanvasRenderingContext2D, place: Point, text: string, color: string, row: number): void {
  const [x, y] = place.map((part) => MIDDLE + (part - MIDDLE) / beyond(place));
  arrow(pen, [x, y], Math.atan2(place[1] - MIDDLE, place[0] - MIDDLE), 38, color);
  label(pen, text, [x, y + (y > MIDDLE ? -1 : 1) * (52 + 24 * row)], "center", color);
}
