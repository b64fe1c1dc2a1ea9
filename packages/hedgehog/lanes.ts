// A king's path through every cell of a valley two cells wide, from any start. O(cells).
// It clears the nearer end first: a waking horse gains the room that was cleared, and there is less of it on that side.
import type { Fog, Step } from "./fog.ts";

/** Out along one lane, back along the other, then a zigzag to the far end. The first move stays on the start. */
export function lanePath({ rows, columns, x, y }: Fog): Step[] {
  const [place, lane, length] = rows === 2 ? [x, y, columns] : [y, x, rows];
  const near = Math.min(place, length - 1 - place);
  const out = near === place ? -1 : 1;
  const over = lane === 0 ? 1 : -1;
  const step = (along: number, across: number): Step =>
    rows === 2 ? { dx: along, dy: across } : { dx: across, dy: along };
  const path = [step(0, 0)];
  for (let done = 0; done < near; done++) path.push(step(out, 0));
  path.push(step(0, over));
  for (let done = 0; done < near; done++) path.push(step(-out, 0));
  for (let done = near + 1; done < length; done++) path.push(step(-out, done === near + 1 ? 0 : over), step(0, -over));
  return path;
}
