// Sums up the situation in a few named numbers, each about 0 to 1. The value's weights vary with these moods, so one
// planner suits a runner in a wide valley as well as a dawdler in a narrow one.
import { noInline } from "./_jit.ts";
import { strengthOf } from "./echo.ts";
import { FEATURE } from "./features.ts";
import { DOWN, type Fog, LEFT, RIGHT, STAND, UP, widthOf } from "./fog.ts";
import { calmness, type History } from "./history.ts";
import { cellsLeft } from "./survey.ts";

export interface Moods {
  /** This is 1, so its weight is the plain one. */
  readonly always: number;
  /** The chance of the likeliest step, less a half. */
  readonly sure: number;
  /** The chance that the horse stands. */
  readonly lazy: number;
  /** The length of its drift. */
  readonly fast: number;
  /** It has stopped straying, or refuses to lose cells, so the walls will rule out no more. */
  readonly settled: number;
  /** It answers the hedgehog and does not shun the walls, so it can be driven against one. */
  readonly led: number;
  /** It refuses to lose cells, and may use its room to run from the hedgehog. It is more if the horse has done so. */
  readonly skittish: number;
  /** This runs from -0.7 with no cell left to 1.3 with 900. */
  readonly large: number;
  /** This is 1 in a valley that is two cells wide. */
  readonly narrow: number;
}

/** The logarithm of the odds for a step that loses cells, where a horse is half thrifty, and where it is heedless. */
const LOSING_ODDS = { halfThrifty: -2.8, heedless: -0.9 };
/** How much more skittish a horse is that always flees than one that never has. */
const FLIGHT_EVIDENCE = 3;
/** `large` is 0 at the first side, and grows by 1 for each so many more. */
const SIDE = { middling: 10.5, unit: 15 };

/** The horse's mean step, as far as it is not settled. `moodsOf` sets it. */
export const drift = { x: Number.NaN, y: Number.NaN };

/** `chances` is the forecast of the next step, and `weights` are the model's. The survey must describe `fog`. */
export const moodsOf = noInline((fog: Fog, history: History, chances: number[], weights: number[]): Moods => {
  const calm = calmness(history);
  const losing = weights[FEATURE.losesCells] + weights[FEATURE.strays] + calm * weights[FEATURE.straysLate];
  const thrifty = 1 / (1 + Math.exp(losing - LOSING_ODDS.halfThrifty));
  const settled = Math.max(calm, thrifty);
  const heedless = Math.min(1, Math.exp(losing - LOSING_ODDS.heedless)) * (1 - calm);
  // A bearing goes up to 2, and a move only to 1.
  const fleeing = 2 * (weights[FEATURE.flees] + weights[FEATURE.retreats]);
  // A horse in a loop will keep to it. Two steps to and fro are no loop, as a horse that must move may be only waiting.
  const looping = history.echo.period > 2 ? strengthOf(history.echo) : 0;
  drift.x = (chances[RIGHT] - chances[LEFT]) * (1 - settled);
  drift.y = (chances[DOWN] - chances[UP]) * (1 - settled);
  return {
    always: 1,
    sure: Math.max(...chances) - 0.5,
    lazy: chances[STAND],
    fast: Math.abs(drift.x) + Math.abs(drift.y),
    settled,
    led: Math.min(1, Math.abs(fleeing) + Math.abs(weights[FEATURE.copiesMove])) * heedless,
    skittish: thrifty * (1 - looping) * Math.max(0, 1 + FLIGHT_EVIDENCE * Math.min(fleeing, 1)),
    large: (Math.sqrt(cellsLeft()) - SIDE.middling) / SIDE.unit,
    narrow: 2 / widthOf(fog),
  };
});
