// What a horse is: a small policy, whose every step the referee checks.
import type { Random } from "pursuit";
import { afterStep, type Cell, type Position, STAND, type Step } from "./position.ts";

/** What a horse sees after the hedgehog's move. */
export interface Valley {
  readonly position: Position;
  /** Where it started, counted as in the position. A phantom pretends that it was the middle. */
  readonly start: Cell;
  /** The steps that it may take, standing included. */
  readonly legal: readonly Step[];
}

export type Policy = (valley: Valley) => Step;

/** Starts a game. */
export type Temper = (random: Random) => Policy;

/** One of the steps with the highest score, at random. */
export function pickBest<Choice>(random: Random, steps: readonly Choice[], score: (step: Choice) => number): Choice {
  const scores = steps.map(score);
  const best = Math.max(...scores);
  return random.pick(steps.filter((_, index) => scores[index] === best));
}

/** Takes a step that leaves the position of the highest worth. */
export function seeking(worth: (next: Position, step: Step) => number): Temper {
  return (random) => (valley) =>
    pickBest(random, valley.legal, (step) => worth(afterStep(valley.position, step), step));
}

export function orStand(step: Step, { legal }: Valley): Step {
  return legal.includes(step) ? step : STAND;
}

/** Returns a function that is told the hedgehog's cell at each turn, and answers with its move. The first is none. */
export function watchMoves(): (hedgehog: Cell) => Step {
  let before: Cell | undefined;
  return (hedgehog) => {
    const { x, y } = before ?? hedgehog;
    before = hedgehog;
    return { dx: hedgehog.x - x, dy: hedgehog.y - y };
  };
}
