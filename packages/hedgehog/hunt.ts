// Play against a horse that is hidden or careless: go where it probably is, and keep a good shape in case it is not.
// O(possible cells) a move.
import { once } from "./_once.ts";
import type { Belief } from "./belief.ts";
import { boundsOf, countBits, distance, type Fog, MOVES, STEPS, type Step } from "./fog.ts";
import { HERE, IN_REACH, moveCosts, patchAt, raggedness, viewOf, windowCosts } from "./shape.ts";
import { RECORD, type Suspects } from "./suspects.ts";

/** Costs on one scale. They were fitted by playing against walking and galloping horses, hidden and phantom. */
const HUNT = {
  windows: windowCosts({ tip: 1, edge: 0.5, bridge: 0.33, notch: 0 }),
  idle: 1.75,
  remote: 0.42,
  /** For each possible cell within 2 of the one cleared: thin places are best cleared while they are near. */
  crowd: 0.09,
  /** For having no possible cell in reach after the horse's next step. */
  stranded: 2.5,
  /** For each cell in the direction of the horse's drift: what runs ahead of the hedgehog is hard to catch up. */
  downstream: -0.3,
  /** For each cell from the middle of the bounds: a small shape is cleared from its ends, so as not to split it. */
  fromMiddle: -0.85,
  /** For each cell from the valley's centre, by the area of the bounds: a slow horse rules out the rim by itself. */
  fromCentre: 0.0034,
  /** For the suspects' attraction, by their number to the power of 1.25: finding the horse saves clearing them all. */
  pull: -3.9,
  /** The share of the pull that is lost when the horse runs straight. */
  pullLostAtSpeed: 0.65,
  /** The share of a suspect's weight that is lost by a wall, where the horse's next steps will tell for free. */
  lostAtWall: 0.45,
};

/** The most moves by which to aim ahead of a drifting horse. */
const MAX_LEAD = 7;

/** By 64 * |dx| + |dy|, the square of the share of a suspect's weight that counts from that far away. */
const nearness = once(() =>
  new Float64Array(64 * 64).map((_, gap) => (gap === 0 ? 1 : 1.41 / (1 + distance(gap >> 6, gap & 63)) ** 1.75)),
);

function inland(at: number, side: number): number {
  const offCentre = (2 * at + 1 - side) / side;
  return 1 - HUNT.lostAtWall * offCentre * offCentre;
}

/** For each of MOVES, the sum of the squares of probability times nearness, so that one peak outdraws a wide plain. */
function attraction(fog: Fog, { count, records, total }: Suspects, drift: Step, near: Float64Array): Float64Array {
  const squares = new Float64Array(MOVES.length);
  for (let at = 0; at < count * RECORD; at += RECORD) {
    const x = (records[at] | 0) - fog.x;
    const y = (records[at + 1] | 0) - fog.y;
    const worth = (records[at + 2] / total) * inland(records[at], fog.columns) * inland(records[at + 1], fog.rows);
    const gap = Math.max(Math.abs(x), Math.abs(y), 1);
    // Far suspects below the average add next to nothing, and are most of the work.
    if (gap > 2 && worth * count < 0.7) continue;
    const lead = Math.min(MAX_LEAD, gap - 1);
    const aimX = x + (Math.round(lead * drift.dx) | 0);
    const aimY = y + (Math.round(lead * drift.dy) | 0);
    for (let move = 0; move < MOVES.length; move++) {
      squares[move] += worth * worth * near[(Math.abs(aimX - MOVES[move].dx) << 6) | Math.abs(aimY - MOVES[move].dy)];
    }
  }
  return squares;
}

/** The chance that nothing is in reach after the hedgehog clears (x, y) of the view and the horse steps. */
function strandedChance(view: Int32Array, x: number, y: number, forecast: readonly number[]): number {
  view[y] ^= 1 << x;
  let chance = 0;
  for (let step = 0; step < STEPS.length; step++) {
    if ((patchAt(view, x - STEPS[step].dx, y - STEPS[step].dy) & IN_REACH) === 0) chance += forecast[step];
  }
  view[y] ^= 1 << x;
  return chance;
}

/** A cost for each of MOVES. */
export function huntCosts(fog: Fog, { hidden, suspects }: Belief, forecast: readonly number[]): number[] {
  const { left, right, top, bottom } = boundsOf(fog);
  const view = viewOf(fog);
  const drift = { dx: forecast[1] - forecast[3], dy: forecast[2] - forecast[4] };
  const speed = Math.abs(drift.dx) + Math.abs(drift.dy);
  const slowness = Math.max(0, 1 - 3 * speed * speed);
  const fromCentre = HUNT.fromCentre * (right - left + 1) * (bottom - top + 1) * slowness;
  const costs = moveCosts(fog, view, HUNT, (viewX, viewY) => {
    const patch = patchAt(view, viewX, viewY);
    const x = fog.x + viewX - HERE;
    const y = fog.y + viewY - HERE;
    return (
      raggedness(patch, HUNT.windows) +
      HUNT.crowd * countBits(patch) +
      HUNT.stranded * strandedChance(view, viewX, viewY, forecast) +
      HUNT.downstream * (x * drift.dx + y * drift.dy) +
      HUNT.fromMiddle * Math.hypot(x - (left + right) / 2, y - (top + bottom) / 2) +
      fromCentre * Math.hypot(x - (fog.columns - 1) / 2, y - (fog.rows - 1) / 2)
    );
  });
  const pull = HUNT.pull * (1 - HUNT.pullLostAtSpeed * speed) * hidden * suspects.count ** 1.25;
  const squares = attraction(fog, suspects, drift, nearness());
  return costs.map((cost, move) => cost + pull * Math.sqrt(squares[move]));
}
