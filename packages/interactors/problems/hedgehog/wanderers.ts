// Horses that mean no harm, or only run. Those that ignore the hedgehog serve as hidden horses and as phantoms.
import type { Random } from "pursuit";
import { orStand, type Policy, pickBest, type Temper, type Valley } from "./policy.ts";
import { CLOCKWISE, STAND, type Step } from "./position.ts";
import { follow } from "./script.ts";

export function still(): Policy {
  return () => STAND;
}

export function walk(random: Random): Policy {
  return ({ legal }) => random.pick(legal.filter((step) => step !== STAND));
}

/** Repeats its last step nine times in ten while it can, and otherwise walks. */
export function gallop(random: Random): Policy {
  let last: Step | undefined;
  return (valley) => {
    if (!last || !valley.legal.includes(last) || random.fraction() >= 0.9) last = walk(random)(valley);
    return last;
  };
}

/** At each step it is the first with this chance, and otherwise the second. */
function mixed(chance: number, ...tempers: [Temper, Temper]): Temper {
  return (random) => {
    const [first, second] = tempers.map((temper) => temper(random));
    return (valley) => (random.fraction() < chance ? first : second)(valley);
  };
}

/** Stands at random with this chance, which delays the temper. */
export function dawdling(temper: Temper, chance: number): Temper {
  return mixed(chance, still, temper);
}

export const lazy = dawdling(walk, 0.7);

/** Tries a random direction, and stands if a wall is in the way. */
export function bump(random: Random): Policy {
  return (valley) => orStand(random.pick(CLOCKWISE), valley);
}

/** Takes its favourite step three times in ten if it can, and otherwise walks. */
export function drift(random: Random): Policy {
  const favourite = random.pick(CLOCKWISE);
  return (valley) => (random.fraction() < 0.3 && valley.legal.includes(favourite) ? favourite : walk(random)(valley));
}

/** Goes round a square with a side of 1 to 6 steps, and waits where a wall is in the way. */
export function circle(random: Random): Policy {
  const side = random.int(1, 6);
  const square = CLOCKWISE.flatMap((step) => new Array<Step>(side).fill(step));
  return follow([], square);
}

/** Goes straight and turns right at a wall, so it ends up running round the rim. */
export function rim(random: Random): Policy {
  let heading = random.int(0, 3);
  return ({ legal }) => {
    while (!legal.includes(CLOCKWISE[heading])) heading = (heading + 1) % 4;
    return CLOCKWISE[heading];
  };
}

function squaredGap({ position: { x, y, shiftX, shiftY }, start }: Valley, { dx, dy }: Step): number {
  return (start.x + shiftX + dx - x) ** 2 + (start.y + shiftY + dy - y) ** 2;
}

/** Ends as far from the hedgehog as it can. */
export function flee(random: Random): Policy {
  return (valley) => pickBest(random, valley.legal, (step) => squaredGap(valley, step));
}

function approach(random: Random): Policy {
  return (valley) => pickBest(random, valley.legal, (step) => -squaredGap(valley, step));
}

export const chase = mixed(0.5, approach, walk);

/** Flees from a hedgehog nearer than 6 cells, and otherwise walks. */
export function shy(random: Random): Policy {
  return (valley) => (squaredGap(valley, STAND) < 36 ? flee : walk)(random)(valley);
}

/** Draws a new temper every 40 steps. */
export function moody(random: Random): Policy {
  let taken = 0;
  let policy = still();
  return (valley) => {
    if (taken++ % 40 === 0) policy = random.pick<Temper>([still, walk, gallop, flee])(random);
    return policy(valley);
  };
}
