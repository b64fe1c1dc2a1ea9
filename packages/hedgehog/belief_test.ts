import { test } from "uvu";
import * as assert from "uvu/assert";
import { stepsOf } from "./_test_util.ts";
import { type Belief, priorBelief } from "./belief.ts";
import { FITTED } from "./fitted.ts";
import { fullFog, inValley, STAND, STEPS } from "./fog.ts";
import { chancesOf, GAIT_PRIORS, SITUATIONS, situationAt } from "./gaits.ts";
import { advance, begin, choose, skillOf } from "./state.ts";
import { RECORD, WEIGHT, X, Y } from "./suspects.ts";

const WALK = [0.25, 0.25, 0.25, 0.2499, 0.0001];
/** Priors that are sure of a plain walk, which never stands. */
const WALKER = Object.fromEntries(
  Object.keys(FITTED.priors).map((name) => [name, { mean: name === "stands" ? -9 : 0, spread: 1e-6 }]),
);

/** The belief of a hedgehog that stays at (15, 15) of 30x30 and hears these steps. */
function beliefAfter(letters: string, priors = FITTED.priors): Belief {
  const start = begin(30, 30, 16, 16, skillOf({ ...FITTED, priors }));
  return stepsOf(letters).reduce((state, step) => advance(state, STEPS[STAND], STEPS[step]), start).known.belief;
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
  const belief = beliefAfter("RLRL", WALKER);
  const ratio = share(belief, (x, y) => x === 9 && y === 0) / share(belief, (x, y) => x === 9 && y === 9);
  // The other gaits, which a wall does not favour, pull the ratio a little below that.
  assert.ok(ratio > 2.2 && ratio < (4 / 3) ** 4, `${ratio}`);
});

test("a horse that runs right and then stands has fled into a corner", () => {
  const belief = beliefAfter("RRRRRR...", WALKER);
  assert.ok(belief.hidden > 0.9);
  assert.ok(share(belief, (x, y) => x === 29 && (y === 0 || y === 29)) > 0.8);
});

test("each call in vain on a horse that has only stood lowers the odds that it is hidden", () => {
  const odds = (calls: number): number => {
    let state = begin(10, 10, 5, 5);
    for (let call = 0; call < calls; call++) state = advance(state, choose(state), STEPS[STAND]);
    const { hidden } = priorBelief(state.fog);
    return hidden / (1 - hidden);
  };
  assert.ok(Math.abs(odds(75) / odds(0) - 0.25) < 1e-9);
});

test.run();
