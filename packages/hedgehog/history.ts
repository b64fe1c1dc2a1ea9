// What the model remembers of the horse's steps. A search extends only the trail, which takes O(1).
import { noInline } from "./_jit.ts";
import { addStride, type Echo, NO_ECHO } from "./echo.ts";
import { type Shift, STAND, STEPS } from "./fog.ts";

/** The end of the horse's path, heard or imagined. */
export interface Trail extends Shift {
  /** The last step that was not a stand, if there was any, and the stands since. */
  readonly heading: number;
  readonly pause: number;
  /** How many of its strides a search has only imagined. */
  readonly imagined: number;
}

export interface History {
  readonly trail: Trail;
  readonly echo: Echo;
  /** By direction, the farthest that the horse has been from its start. */
  readonly range: readonly number[];
  /** The steps since that range last grew. */
  readonly calm: number;
}

export const NO_HISTORY: History = {
  trail: { shiftX: 0, shiftY: 0, heading: STAND, pause: 0, imagined: 0 },
  echo: NO_ECHO,
  range: STEPS.map(() => 0),
  calm: 0,
};

/** A horse counts as half calm when its range has not grown for this many steps. */
const HALF_CALM = 14;

/** The horse's calm on a scale from 0 to 1. */
export const calmness = ({ calm }: History): number => calm / (calm + HALF_CALM);

/** `isImagined` is 1 for a step of a search, and 0 for a real one. */
export function extend({ shiftX, shiftY, heading, pause, imagined }: Trail, step: number, isImagined: number): Trail {
  if (step === STAND) return { shiftX, shiftY, heading, pause: pause + 1, imagined };
  const { dx, dy } = STEPS[step];
  return { shiftX: shiftX + dx, shiftY: shiftY + dy, heading: step, pause: 0, imagined: imagined + isImagined };
}

/** How far the trail has come in the direction of `step`. */
export function progress({ shiftX, shiftY }: Trail, step: number): number {
  return (shiftX * STEPS[step].dx + shiftY * STEPS[step].dy) | 0;
}

export const remember = noInline((history: History, step: number): History => {
  const trail = extend(history.trail, step, 0);
  const range = history.range.slice();
  range[step] = Math.max(range[step], progress(trail, step));
  const calm = range[step] > history.range[step] ? 0 : history.calm + 1;
  const echo = step === STAND ? history.echo : addStride(history.echo, { pause: history.trail.pause, step });
  return { trail, echo, range, calm };
});
