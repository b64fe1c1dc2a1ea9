// Finds the shot that lost a game. The box is the rectangle of cells in which the replies so far allow the duck to be.

/** Row, then column. */
export type Pair = readonly [number, number];

/** The state after a shot and the duck's flight. */
export interface DuckFrame {
  readonly shot: Pair | null;
  /** How far the duck is from its start. */
  readonly shift: Pair;
  /** The corners of the box where the replies so far allow the duck to be. */
  readonly low: Pair;
  readonly high: Pair;
}

export const MAX_SHOTS = 50;
const AXES = ["row", "column"];

export function sidesOf({ low, high }: DuckFrame): number[] {
  return [high[0] - low[0] + 1, high[1] - low[1] + 1];
}

/** How many cells, on each axis, a shot fell outside the box. */
export function missesOf(frames: readonly DuckFrame[], shot: number): number[] {
  const { low, high } = frames[Math.max(0, shot - 1)];
  return frames[shot].shot?.map((at, axis) => Math.max(0, low[axis] - at, at - high[axis])) ?? [0, 0];
}

/** The share of the box's side, on each axis, that a shot left. */
export function keptBy(frames: readonly DuckFrame[], shot: number): number[] {
  return sidesOf(frames[shot]).map((side, axis) => side / sidesOf(frames[shot - 1])[axis]);
}

/**
 * Whether a shot makes no attempt on this axis. A solution that searches one axis at a time leaves its aim on the other
 * where it is, or moves it by one cell with the duck. That is not a mistake.
 */
function isParked(frames: readonly DuckFrame[], shot: number, axis: number): boolean {
  const aim = (frame: DuckFrame): number => frame.shot?.[axis] ?? 0;
  const steps = frames.slice(Math.max(1, shot - 2), shot).map((frame) => Math.abs(aim(frame) - aim(frames[shot])));
  if (sidesOf(frames[shot - 1])[axis] > 1) return shot === 1 || Math.min(...steps) <= 1;
  // Once the duck's place on this axis is known, a near miss is a mistake. A repeated or far-off aim is parked.
  return steps.includes(0) || missesOf(frames, shot)[axis] > MAX_SHOTS;
}

/** The axes on which a shot fell outside the box for no good reason. */
export function strayAxes(frames: readonly DuckFrame[], shot: number): number[] {
  const misses = missesOf(frames, shot);
  const outside = [0, 1].filter((axis) => misses[axis] > 0).sort((one, other) => misses[one] - misses[other]);
  const moving = outside.filter((axis) => !isParked(frames, shot, axis));
  // Parking is an excuse only if the shot narrowed the box on some axis. Otherwise the nearer miss is to blame.
  const isExcused = shot === 0 || Math.min(...keptBy(frames, shot)) < 1;
  return moving.length > 0 || isExcused ? moving : outside.slice(0, 1);
}

export function describeBox({ low, high }: DuckFrame): string {
  const spans = low.map((from, axis) => (from === high[axis] ? ` ${from}` : `s ${from} to ${high[axis]}`));
  return `row${spans[0]}, column${spans[1]}`;
}

/** The duck stays put only when it is hit. */
export function isHit(frames: readonly DuckFrame[], shot: number): boolean {
  return shot > 0 && `${frames[shot].shift}` === `${frames[shot - 1].shift}`;
}

/**
 * A game is lost once the box is too long for the shots that are left. The shot to blame is the one from which the aim
 * stayed outside the box until then. If there is none, the search was too slow, and the shot that lost is to blame.
 * Returns undefined if the duck was hit, or if the game ended before either mistake.
 */
export function firstHopeless(frames: readonly DuckFrame[]): { shot: number; story: string } | undefined {
  if (isHit(frames, frames.length - 1)) return undefined;
  // Binary search with k shots covers 2^k - 1 cells.
  const cellsCovered = (shot: number): number => 2 ** (MAX_SHOTS - shot) - 1;
  const lost = frames.findIndex((frame, shot) => Math.max(...sidesOf(frame)) > cellsCovered(shot));
  const shots = [...frames.keys()].slice(1, lost < 0 ? undefined : lost + 1);
  for (const shot of shots) {
    const staysOut = (axis: number): boolean => shots.slice(shot).every((later) => missesOf(frames, later)[axis] > 0);
    const axis = strayAxes(frames, shot).find(staysOut);
    if (axis === undefined) continue;
    const [aim, box] = [frames[shot].shot?.join(", "), describeBox(frames[shot - 1])];
    return { shot, story: `lost track of the ${AXES[axis]}: it went to (${aim}) when the duck had to be in ${box}` };
  }
  if (lost < 0) return undefined;
  const sides = sidesOf(frames[lost]);
  const axis = Number(sides[1] > sides[0]);
  const slow = shots.filter((shot) => keptBy(frames, shot)[axis] > 0.5).length;
  const left = `${sides[axis]} ${AXES[axis]}s, and the shots left (${MAX_SHOTS - lost}) are enough for ${cellsCovered(lost)}`;
  return { shot: lost, story: `left ${left}: the search is too slow, as ${slow} shots so far did not halve them` };
}
