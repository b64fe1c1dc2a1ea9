// Families of horses, each drawn as a small random program. Saved cases hold the seeds, so no draw may ever change.
import type { Random } from "pursuit";
import { machine } from "./machine.ts";
import { orStand, type Policy, pickBest, type Temper, watchMoves } from "./policy.ts";
import { CLOCKWISE, STAND, type Step } from "./position.ts";
import { follow, type Script } from "./script.ts";
import { thrifty } from "./thrifty.ts";
import { chase, dawdling, flee, walk } from "./wanderers.ts";

/** Draws a program for a valley. The program has its own dice, so one horse can play many different games. */
export type Family = (random: Random, rows: number, columns: number) => Temper;

const CHOICES = [STAND, ...CLOCKWISE];

function times<Item>(count: number, make: () => Item): Item[] {
  return Array.from({ length: count }, make);
}

function opposite({ dx, dy }: Step): Step {
  return CHOICES.find((step) => step.dx === -dx && step.dy === -dy) ?? STAND;
}

/** Keeps within `reach` cells of its start on each axis, as if walls stood there. */
export function tethered(temper: Temper, reach: number): Temper {
  return (dice) => {
    const policy = temper(dice);
    return (valley) => {
      const { shiftX, shiftY } = valley.position;
      const within = ({ dx, dy }: Step): boolean => Math.max(Math.abs(shiftX + dx), Math.abs(shiftY + dy)) <= reach;
      const legal = valley.legal.filter(within);
      return legal.length > 1 ? policy({ ...valley, legal }) : STAND;
    };
  };
}

/** A short opening, then a loop of up to three straight legs out and back, with pauses in one script of three. */
export function drawScript(random: Random, rows: number, columns: number): Script {
  const opening = times(random.int(0, 4), () => random.pick(CHOICES));
  const longestPause = random.pick([0, 0, 20]);
  const out = times(random.int(1, 3), () => {
    const step = random.pick(CLOCKWISE);
    return times(random.int(1, Math.ceil((step.dx === 0 ? rows : columns) / 3)), () => step);
  });
  const back = out.map((leg) => leg.map(opposite));
  const legs = [...out, ...(random.pick([true, false]) ? back : back.reverse())];
  const loop = legs.flatMap((leg) => [...leg, ...times(random.int(0, longestPause), () => STAND)]);
  return { opening, loop };
}

const script: Family = (random, rows, columns) => {
  const { opening, loop } = drawScript(random, rows, columns);
  return () => follow(opening, loop);
};

const dawdle: Family = (random, rows, columns) => dawdling(script(random, rows, columns), random.int(5, 15) / 100);

/** Runs straight, turns back at a wall or at the end of its tether, and now and then swerves. */
const bounce: Family = (random) => {
  const swerving = random.pick([0, 0.03, 0.1, 0.25]);
  const run = (dice: Random): Policy => {
    let heading = dice.pick(CLOCKWISE);
    return (valley) => {
      if (dice.fraction() < swerving) heading = dice.pick(CLOCKWISE);
      if (!valley.legal.includes(heading)) heading = opposite(heading);
      return orStand(heading, valley);
    };
  };
  return tethered(run, random.int(1, 10));
};

const tether: Family = (random) => dawdling(tethered(walk, random.int(1, 5)), random.pick([0, 0.2, 0.6]));

/** Has odds of its own for each step, and for repeating the last. */
const biased: Family = (random) => {
  const urn = CHOICES.flatMap((step) => times(random.int(1, step === STAND ? 30 : 8), () => step));
  const momentum = random.pick([0, 0, 0.4, 0.8]);
  return (dice) => {
    let last = STAND;
    return ({ legal }) => {
      if (!legal.includes(last) || dice.fraction() >= momentum) last = dice.pick(urn.filter((s) => legal.includes(s)));
      return last;
    };
  };
};

/** A loop of up to 200 random steps. One in four does not lead back, so the horse creeps away. */
const scribble: Family = (random) => {
  const out = times(random.int(1, random.pick([4, 20, 100])), () => random.pick(CHOICES));
  const loop = [...out];
  for (const step of out.slice(random.pick([0, 0, 0, 1]))) loop.splice(random.int(0, loop.length), 0, opposite(step));
  return dawdling(() => follow([], loop), random.pick([0, 0, 0.1]));
};

/** Copies the hedgehog's move, or does the opposite. */
function mimic(sign: number): Temper {
  return (dice) => {
    const moveTo = watchMoves();
    return ({ position, legal }) => {
      const move = moveTo(position);
      return pickBest(dice, legal, ({ dx, dy }) => sign * (dx * move.dx + dy * move.dy));
    };
  };
}

/** On a tether, it answers the hedgehog some of the time, and otherwise walks or stands. */
const react: Family = (random) => {
  const answer = random.pick([mimic(1), mimic(-1), flee, chase]);
  const otherwise = dawdling(walk, random.pick([0, 0.7, 1]));
  const chance = random.pick([0.3, 0.6, 1]);
  const either = (dice: Random): Policy => {
    const [answering, idling] = [answer(dice), otherwise(dice)];
    return (valley) => {
      const step = answering(valley);
      return dice.fraction() < chance ? step : idling(valley);
    };
  };
  return tethered(either, random.pick([1, 2, 4, 30]));
};

/** Takes two to four programs in turn, for 20 to 200 steps each. */
const phases: Family = (random, rows, columns) => {
  const draw = (): Temper => random.pick([script, dawdle, bounce, tether, scribble, react])(random, rows, columns);
  const tempers = times(random.int(2, 4), draw);
  const length = random.int(20, 200);
  return (dice) => {
    const policies = tempers.map((temper) => temper(dice));
    let taken = 0;
    return (valley) => policies[Math.floor(taken++ / length) % policies.length](valley);
  };
};

export const FAMILIES: Readonly<Record<string, Family>> = {
  script,
  dawdle,
  bounce,
  tether,
  biased,
  scribble,
  react,
  phases,
  thrifty,
  machine,
};

/** No training or tuning may meet these, so that they show how a hedgehog does against the unforeseen. */
export const HELD_OUT: readonly string[] = ["scribble", "phases", "machine"];
