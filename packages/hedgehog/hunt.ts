// Draws the hedgehog to where a hidden horse probably is.
import { apart, once } from "./_jit.ts";
import type { Belief } from "./belief.ts";
import type { FITTED } from "./fitted.ts";
import { distance, type Fog } from "./fog.ts";
import { RECORD, type Suspects } from "./suspects.ts";

export type Hunting = typeof FITTED.hunting;

/** Lowers the cost of each of MOVES by how strongly it is drawn. */
export type Hunt = (costs: number[], fog: Fog, belief: Belief, forecast: readonly number[]) => void;

/** By move. Worths add as squares, so that one peak outdraws a wide plain. */
const squares = new Float64Array(9);

const attract = apart(
  (
    { floor, rim, lead }: Hunting,
    near: Float64Array,
    fog: Fog,
    { count, records, total }: Suspects,
    driftX: number,
    driftY: number,
  ): void => {
    for (let at = 0; at < count * RECORD; at += RECORD) {
      // A suspect counts less by a wall, where the horse's next steps will tell for free.
      const outX = (2 * records[at] + 1) / fog.columns - 1;
      const outY = (2 * records[at + 1] + 1) / fog.rows - 1;
      // Only what stands out counts: among equal cells, the planner's order is best.
      const worth = (records[at + 2] * count) / (total * (1 + rim * (outX * outX + outY * outY))) - floor;
      if (worth <= 0) continue;
      const x = records[at] - fog.x;
      const y = records[at + 1] - fog.y;
      const ahead = Math.min(lead, Math.max(Math.abs(x), Math.abs(y), 1) - 1);
      const aimX = ((x + ahead * driftX + 65.5) | 0) - 64;
      const aimY = ((y + ahead * driftY + 65.5) | 0) - 64;
      for (let move = 0; move < 9; move++) {
        squares[move] += worth * worth * near[(Math.abs(aimX - (move % 3)) << 6) | Math.abs(aimY - ((move / 3) | 0))];
      }
    }
  },
);

export function huntOf(hunting: Hunting): Hunt {
  const { pull, caution, trust, crowd, runner, idler, halo, falloff } = hunting;
  // By 64 * |dx| + |dy|, how much a suspect counts from that far away.
  const nearness = once(() =>
    new Float64Array(64 * 64).map((_, gap) => (gap === 0 ? 1 : halo / distance(gap >> 6, gap & 63) ** falloff)),
  );
  return apart((costs, fog, { hidden, suspects }, forecast) => {
    const driftX = forecast[1] - forecast[3];
    const driftY = forecast[2] - forecast[4];
    // Finding the horse saves clearing the other suspects, but against a phantom every detour is a loss.
    const stake = pull * (hidden / (1 - hidden + caution)) ** trust * (suspects.count / 200) ** crowd;
    const strength = stake * runner ** (Math.abs(driftX) + Math.abs(driftY)) * idler ** forecast[0];
    squares.fill(0);
    attract(hunting, nearness(), fog, suspects, driftX, driftY);
    for (let move = 0; move < 9; move++) costs[move] -= strength * Math.sqrt(squares[move]);
  });
}
