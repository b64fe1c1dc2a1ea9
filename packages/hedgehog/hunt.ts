// Draws the hedgehog to where a hidden horse probably is, by lowering the planner's cost of the moves that lead there.
// Only suspects that stand out attract it: among equal cells, the planner's own order is best. O(suspects) a move.
import { noInline, once } from "./_jit.ts";
import type { Belief } from "./belief.ts";
import { DOWN, distance, type Fog, isNarrow, LEFT, MAX_SIDE, MOVES, RIGHT, STAND, UP, widthOf } from "./fog.ts";
import type { Vector } from "./matrix.ts";
import { RECORD, type Suspects, WEIGHT, X, Y } from "./suspects.ts";

/** The hunt's fitted numbers. */
export interface Hunting {
  /** The attraction's strength. */
  readonly pull: number;
  /** The strength grows with the odds of a hidden horse, to this power. `caution` caps those odds. */
  readonly oddsPower: number;
  readonly caution: number;
  /** It grows with the number of suspects, which a find saves clearing, to this power. */
  readonly crowdPower: number;
  /** A detour costs more in a narrow valley, so there it falls with the width, to this power. */
  readonly widthPower: number;
  /** It is multiplied by these for a horse that always runs one way, and for one that always stands. */
  readonly ifRunning: number;
  readonly ifStanding: number;
  /** A suspect attracts by its weight beyond this share of the mean. */
  readonly floor: number;
  /** How much less a suspect counts by a wall, where the horse's next steps will tell for free. */
  readonly wallDiscount: number;
  /** The hedgehog aims at where a suspect will be after at most this many steps. */
  readonly maxLead: number;
}

/** Longer than any gap to an aim. */
const SPAN = 64;
/** How much a suspect counts from one cell away. It falls with the root of the distance. */
const NEXT_DOOR = 0.43;
/** By SPAN * |dx| + |dy|, how much a suspect counts from that far away, against 1 for one that the move lands on. */
const nearnessAt = (gap: number): number => (gap ? NEXT_DOOR / Math.sqrt(distance((gap / SPAN) | 0, gap % SPAN)) : 1);
const nearnessTable = once(() => new Float64Array(SPAN * SPAN).map((_, gap) => nearnessAt(gap)));
/** The number of suspects at which `pull` holds as it is. */
const USUAL_CROWD = 200;

/** By move. Attractions add as squares, so that one peak outdraws a wide plain. */
const squares = new Float64Array(MOVES.length);

/** (runX, runY) is the horse's mean step. */
const attract = noInline((hunting: Hunting, fog: Fog, suspects: Suspects, runX: number, runY: number): void => {
  const { count, records, total } = suspects;
  const nearness = nearnessTable();
  for (let at = 0; at < count * RECORD; at += RECORD) {
    // These run from -1 at one wall to 1 at the other.
    const outX = (2 * records[at + X] + 1) / fog.columns - 1;
    const outY = (2 * records[at + Y] + 1) / fog.rows - 1;
    const discount = 1 + hunting.wallDiscount * (outX * outX + outY * outY);
    const worth = (records[at + WEIGHT] * count) / (total * discount) - hunting.floor;
    if (worth <= 0) continue;
    const x = records[at + X] - fog.x;
    const y = records[at + Y] - fog.y;
    const lead = Math.min(hunting.maxLead, Math.max(Math.abs(x), Math.abs(y), 1) - 1);
    const aimX = Math.round(x + lead * runX) | 0;
    const aimY = Math.round(y + lead * runY) | 0;
    for (let move = 0; move < MOVES.length; move++) {
      const { dx, dy } = MOVES[move];
      squares[move] += worth * worth * nearness[SPAN * Math.abs(aimX - dx) + Math.abs(aimY - dy)];
    }
  }
});

/** Lowers `costs`, which are by move. `chances` is the forecast of the next step. */
export const addHuntCosts = noInline((costs: number[], hunting: Hunting, fog: Fog, belief: Belief, chances: Vector) => {
  const { pull, oddsPower, caution, crowdPower, widthPower, ifRunning, ifStanding } = hunting;
  const { hidden, suspects } = belief;
  const runX = chances[RIGHT] - chances[LEFT];
  const runY = chances[DOWN] - chances[UP];
  const stake = (hidden / (1 - hidden + caution)) ** oddsPower * (suspects.count / USUAL_CROWD) ** crowdPower;
  const pace = ifRunning ** (Math.abs(runX) + Math.abs(runY)) * ifStanding ** chances[STAND];
  const strength = pull * stake * pace * (isNarrow(fog) ? widthOf(fog) / MAX_SIDE : 1) ** widthPower;
  squares.fill(0);
  attract(hunting, fog, suspects, runX, runY);
  for (let move = 0; move < MOVES.length; move++) costs[move] -= strength * Math.sqrt(squares[move]);
});
