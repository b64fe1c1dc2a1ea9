// What a problem's view.ts exports, as `view`, and what it may draw with.
export type Point = readonly [x: number, y: number];

/** A move that the page names under the verdict, marks on the slider and can jump to. */
export interface Moment {
  readonly move: number;
  /** What the button calls it, such as "round 12". */
  readonly name: string;
  readonly text: string;
  /** The page of a wrong answer opens at this move. The default is true, unless the judge refused a line. */
  readonly decisive?: boolean;
}

export interface Picture {
  /** The height, in the same units as `WIDTH`. */
  readonly height: number;
  /** `at` is a number of moves, with a fraction while the page glides from one to the next. */
  draw(pen: CanvasRenderingContext2D, at: number, reveal: boolean): void;
  caption(move: number): string;
  readonly legend?: readonly (readonly [color: string, meaning: string])[];
  /** The label of a switch that shows what the player could not see. */
  readonly secret?: string;
  /** The `secret` switch is on when the page opens. */
  readonly revealed?: boolean;
  readonly moment?: Moment;
  /** Returns a word or two for a poor move, such as "slow". The dialogue and the slider then mark the move. */
  flag?(move: number): string | undefined;
}

/**
 * Runs in the browser, and only draws what the referee recorded. If it throws, the page shows the dialogue alone.
 * `adaptive` says that the opponent had no fixed place, so that the one in the scene was chosen afterwards.
 */
export type View<Scene> = (scene: Scene, game: { readonly accepted: boolean; readonly adaptive: boolean }) => Picture;

/** The picture is this many units wide, whatever the screen. */
export const WIDTH = 600;

export const COLORS = {
  ground: "#16202c",
  grid: "#263444",
  label: "#a9b8c9",
  fog: "#6f93b8",
  hunter: "#6fe0a8",
  waste: "#ff8a5c",
  quarry: "#ffd75e",
} as const;

/** A line is drawn in short pieces, because a long path that crosses itself is far slower to stroke. */
const SEGMENTS_A_STROKE = 16;

export function line(pen: CanvasRenderingContext2D, points: readonly Point[], color: string, width: number): void {
  Object.assign(pen, { strokeStyle: color, lineWidth: width, lineJoin: "bevel" });
  for (let from = 0; from < points.length; from += SEGMENTS_A_STROKE) {
    pen.beginPath();
    for (const [x, y] of points.slice(from, from + SEGMENTS_A_STROKE + 1)) pen.lineTo(x, y);
    pen.stroke();
  }
}

/** A disc, or with a `rim` only a ring of that width. */
export function dot(pen: CanvasRenderingContext2D, [x, y]: Point, color: string, radius: number, rim?: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: color, strokeStyle: color, lineWidth: rim });
  if (rim) pen.stroke();
  else pen.fill();
}

/** A label is moved so that it stays this far inside the picture's sides. */
const LABEL_MARGIN = 4;

/** Draws text on a dark patch, so that it is legible on any background. */
export function label(
  pen: CanvasRenderingContext2D,
  text: string,
  [x, y]: Point,
  align: "left" | "center" | "right" = "center",
  color: string = COLORS.label,
): void {
  Object.assign(pen, { font: "18px system-ui, sans-serif", textAlign: "left", textBaseline: "middle" });
  const { width } = pen.measureText(text);
  const alignedLeft = x - width * { left: 0, center: 0.5, right: 1 }[align];
  const left = Math.max(LABEL_MARGIN, Math.min(alignedLeft, WIDTH - LABEL_MARGIN - width));
  pen.fillStyle = COLORS.ground;
  pen.fillRect(left - 3, y - 12, width + 6, 23);
  pen.fillStyle = color;
  pen.fillText(text, left, y);
}

/** Interpolates a recorded number at a fractional move. */
export function between(at: number, value: (move: number) => number): number {
  const before = value(Math.floor(at));
  return before + (value(Math.ceil(at)) - before) * (at % 1);
}
