// Horses that are random finite-state machines which watch the hedgehog. They are held out of all training and tuning.
// Saved cases hold the seeds, so no draw may ever change.
import type { Random } from "pursuit";
import { type Temper, watchMoves } from "./policy.ts";
import { ALL_STEPS, cellsAround, lostBy, type Position, STAND, type Step } from "./position.ts";

const SIGNALS = 4;

/** Each sums up what the horse sees as a signal, from 0 to SIGNALS - 1. */
const SENSES: readonly ((hedgehog: Position, move: Step) => number)[] = [
  // The quarter of the valley that the hedgehog is in.
  ({ x, y, columns, lines }) => Number(2 * x >= columns) + 2 * Number(2 * y >= lines.length),
  // Whether its column and its row are odd.
  ({ x, y }) => (x % 2) + 2 * (y % 2),
  // Whether it moved right, and whether it moved down.
  (_, { dx, dy }) => Number(dx > 0) + 2 * Number(dy > 0),
  // The axes along which it moved.
  (_, { dx, dy }) => Math.abs(dx) + 2 * Math.abs(dy),
  // How many possible cells are beside it.
  (hedgehog) => Math.min(cellsAround(hedgehog) >> 1, SIGNALS - 1),
];

function shuffled(random: Random, steps: readonly Step[]): Step[] {
  const rest = [...steps];
  return steps.map(() => rest.splice(random.int(0, rest.length - 1), 1)[0]);
}

/**
 * For each of up to four states and each signal, the machine has a next state and an order of the steps. It takes the
 * first step in that order that it can afford: after its first few steps, that is one which loses few cells or none.
 */
export function machine(random: Random): Temper {
  const sense = random.pick(SENSES);
  const states = random.int(1, 4);
  const table = Array.from({ length: states * SIGNALS }, () => ({
    nextState: random.int(0, states - 1),
    order: shuffled(random, ALL_STEPS),
  }));
  const carelessSteps = random.int(1, 8);
  const affordableLoss = random.pick([0, 0, 2, 8]);
  const noise = random.pick([0, 0, 0.1]);
  return (dice) => {
    const moveTo = watchMoves();
    let state = 0;
    let taken = 0;
    return ({ position, legal }) => {
      const { nextState, order } = table[state * SIGNALS + sense(position, moveTo(position))];
      state = nextState;
      const isCareless = taken++ < carelessSteps;
      const wanted = dice.fraction() < noise ? shuffled(dice, order) : order;
      const canAfford = (step: Step): boolean => isCareless || lostBy(position, step).length <= affordableLoss;
      return wanted.find((step) => legal.includes(step) && canAfford(step)) ?? STAND;
    };
  };
}
