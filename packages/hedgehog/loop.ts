// Notices a horse that goes round and round. It rules out no cells, as if it were hostile, but it can be foreseen.
import { STEPS } from "./fog.ts";

/** What is known of the horse's next steps, which are indexes into STEPS. */
export interface Outlook {
  readonly chances: Float64Array;
  /** The step after the next if the horse goes round a loop; else -1. */
  readonly second: number;
}

const LONGEST = 24;
/** How many steps must repeat. */
const PROOF = 16;

export function remember(recent: readonly number[], step: number): number[] {
  return [step].concat(recent.slice(0, LONGEST + PROOF));
}

export function loopOutlook(recent: readonly number[]): Outlook | undefined {
  for (let length = 1, x = 0, y = 0, moved = 0; length + PROOF <= recent.length; length++) {
    const next = recent[length - 1];
    x += STEPS[next].dx;
    y += STEPS[next].dy;
    moved |= next;
    let same = 0;
    while (same < PROOF && recent[same] === recent[same + length]) same++;
    if (same === PROOF && moved !== 0 && x === 0 && y === 0) {
      return { chances: new Float64Array(5).fill(1, next, next + 1), second: recent[length - 2] };
    }
  }
  return undefined;
}
