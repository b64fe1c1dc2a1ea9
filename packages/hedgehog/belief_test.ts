import { test } from "uvu";
import * as assert from "uvu/assert";
import { type Belief, priorBelief, revise } from "./belief.ts";
import { afterStep, fullFog, inValley, STEPS } from "./fog.ts";
import { chancesOf, GAIT_PRIORS, SITUATIONS, situationAt } from "./gaits.ts";
import { UNKNOWN_HABIT } from "./habit.ts";
import { allSuspects, RECORD, WEIGHT, X, Y } from "./suspects.ts";

const WALK = [0.0001, 0.25, 0.25, 0.25, 0.2499];
/** Trusts only the forecaster of a plain walk. */
const WALKER = { ...UNKNOWN_HABIT, trust: UNKNOWN_HABIT.trust.map((_, index) => Number(index === 0)) };

/** The belief of a hedgehog that stays at (15, 15) of 30x30 and hears these steps, written as digits. */
function beliefAfter(steps: string): Belief {
  let fog = fullFog(30, 30, 15, 15);
  let belief = priorBelief(fog, allSuspects(fog));
  for (const step of [...steps].map(Number)) {
    belief = revise(belief, fog, step, WALKER);
    fog = afterStep(fog, STEPS[step]);
  }
  return belief;
}

/** The probability that a hidden horse is in a cell that passes `where`. */
function share({ suspects: { count, records, total } }: Belief, where: (x: number, y: number) => boolean): number {
  let weight = 0;
  for (let at = 0; at < count * RECORD; at += RECORD)
    if (where(records[at + X], records[at + Y])) weight += records[at + WEIGHT];
  return weight / total;
}

test("each gait shares out all the chance among the legal steps, in every cell", () => {
  const fog = fullFog(5, 6, 2, 1);
  for (let cell = 0; cell < 30; cell++) {
    const [x, y] = [cell % 6, Math.floor(cell / 6)];
    GAIT_PRIORS.forEach((_, gait) => {
      const chances = STEPS.map((_, step) => chancesOf(step, WALK)[gait * SITUATIONS + situationAt(fog, x, y)]);
      assert.ok(Math.abs(chances.reduce((sum, chance) => sum + chance) - 1) < 1e-9);
      assert.equal(
        chances.map((chance) => chance > 0),
        STEPS.map(({ dx, dy }) => inValley(fog, x + dx, y + dy)),
      );
    });
  }
});

test("a walker by a wall has three steps to choose from, so four sideways steps favour the wall by (4/3)^4", () => {
  const belief = beliefAfter("1313");
  const ratio = share(belief, (x, y) => x === 9 && y === 0) / share(belief, (x, y) => x === 9 && y === 9);
  // The other gaits, which a wall does not favour, pull the ratio a little below that.
  assert.ok(ratio > 2.2 && ratio < (4 / 3) ** 4, `${ratio}`);
});

test("a horse that runs right and then stands has fled into a corner", () => {
  const belief = beliefAfter("111111000");
  assert.ok(belief.hidden > 0.9);
  assert.ok(share(belief, (x, y) => x === 29 && (y === 0 || y === 29)) > 0.8);
});

test("a horse that keeps to the room it has is thrifty, and one that spends cells is not", () => {
  assert.ok(beliefAfter(`12${"3142413242314132".repeat(2)}`).thrifty > 0.9);
  assert.ok(beliefAfter("1214112322121411").thrifty < 0.01);
});

test.run();
