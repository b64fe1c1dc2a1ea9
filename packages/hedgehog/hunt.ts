// Draws the hedgehog to where a hidden horse probably is. O(possible cells) a move.
import { once } from "./_once.ts";
import type { Belief } from "./belief.ts";
import type { FITTED } from "./fitted.ts";
import { distance, type Fog, MOVES } from "./fog.ts";
import { RECORD, type Suspects } from "./suspects.ts";

export type Hunting = typeof FITTED.hunting;

/** How strongly each of MOVES is drawn. */
export type Hunt = (fog: Fog, belief: Belief, forecast: Float64Array) => Float64Array;

export function huntOf({ pull, caution, trust, crowd, runner, idler, floor, rim, lead, halo, falloff }: Hunting): Hunt {
  // By 64 * |dx| + |dy|, how much a suspect counts from that far away.
  const nearness = once(() =>
    new Float64Array(64 * 64).map((_, gap) => (gap === 0 ? 1 : halo / distance(gap >> 6, gap & 63) ** falloff)),
  );

  /** Worths add as squares, so that one peak outdraws a wide plain. */
  function attraction(fog: Fog, { count, records, total }: Suspects, driftX: number, driftY: number): Float64Array {
    const near = nearness();
    const squares = new Float64Array(9);
    for (let at = 0; at < count * RECORD; at += RECORD) {
      // A suspect counts less by a wall, where the horse's next steps will tell for free.
      const outward = ((2 * records[at] + 1) / fog.columns - 1) ** 2 + ((2 * records[at + 1] + 1) / fog.rows - 1) ** 2;
      // Only what stands out counts: among equal cells, the tidy order is best.
      const worth = (records[at + 2] * count) / total / (1 + rim * outward) - floor;
      if (worth <= 0) continue;
      const x = (records[at] | 0) - fog.x;
      const y = (records[at + 1] | 0) - fog.y;
      const ahead = Math.min(lead, Math.max(Math.abs(x), Math.abs(y), 1) - 1);
      const aimX = x + (Math.round(ahead * driftX) | 0);
      const aimY = y + (Math.round(ahead * driftY) | 0);
      for (let move = 0; move < 9; move++) {
        squares[move] += worth * worth * near[(Math.abs(aimX - MOVES[move].dx) << 6) | Math.abs(aimY - MOVES[move].dy)];
      }
    }
    return squares;
  }

  return (fog, { hidden, suspects }, forecast) => {
    const driftX = forecast[1] - forecast[3];
    const driftY = forecast[2] - forecast[4];
    // Finding the horse saves clearing the other suspects, but against a phantom every detour is a loss.
    const stake = pull * (hidden / (1 - hidden + caution)) ** trust * (suspects.count / 200) ** crowd;
    const strength = stake * runner ** (Math.abs(driftX) + Math.abs(driftY)) * idler ** forecast[0];
    return attraction(fog, suspects, driftX, driftY).map((squares) => strength * Math.sqrt(squares));
  };
}
