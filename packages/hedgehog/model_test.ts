import { createRandom } from "@pursuit/interactors/problem";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { stepsOf } from "./_test_util.ts";
import { FEATURE, FIRST_ANSWER } from "./features.ts";
import { afterMove, DOWN, LEFT, RIGHT, STAND, STEPS, stepIndex, UP } from "./fog.ts";
import { describeTurn } from "./knowledge.ts";
import { chancesBy, trustedWeights } from "./model.ts";
import { advance, begin, type State } from "./state.ts";

/** The hedgehogs here do not try to win, so they would soon hold a grudge, which stops the learning. */
const forgiving = (state: State): State => ({ ...state, known: { ...state.known, grudge: 0 } });

function forecastOf({ known, fog }: State, move = STEPS[STAND]): number[] {
  describeTurn(known, afterMove(fog, move), move);
  return chancesBy(known.model.weights);
}

/** The forecast of a hedgehog that stays in a corner and hears these steps. */
function forecastAfter(letters: string): number[] {
  return forecastOf(
    stepsOf(letters).reduce((state, step) => advance(forgiving(state), STEPS[STAND], STEPS[step]), begin(30, 30, 1, 1)),
  );
}

/** The hedgehog makes random straight moves near the middle, and the horse answers each. */
function stateAfter(turns: number, answer): State {
  const random = createRandom(1);
  let state = begin(30, 30, 15, 15);
  for (let turn = 0; turn < turns; turn++) {
    const { x, y } = state.fog;
    const move = random.pick(
      STEPS.slice(0, STAND).filter(({ dx, dy }) => Math.max(Math.abs(x + dx - 14), Math.abs(y + dy - 14)) < 5),
    );
    state = advance(forgiving(state), move, answer(move, random));
  }
  return state;
}

test("learns standing, zigzags and circles", () => {
  assert.ok(forecastAfter(".".repeat(20))[STAND] > 0.8);
  assert.ok(forecastAfter("RD".repeat(12))[RIGHT] > 0.8);
  assert.ok(forecastAfter("RDLU".repeat(8))[RIGHT] > 0.8);
});

test("expects a runner to keep a direction that it has only just taken", () => {
  const chances = forecastAfter(`${"R".repeat(9)}${"D".repeat(9)}${"R".repeat(9)}U`);
  assert.is(chances.indexOf(Math.max(...chances)), UP);
});

test("foresees each turn and each pause of a long loop", () => {
  const loop = `${"R".repeat(20)}.....${"D".repeat(9)}${"L".repeat(20)}${"U".repeat(9)}`;
  for (let at = 0; at < loop.length; at++) {
    const chances = forecastAfter(loop.repeat(4) + loop.slice(0, at));
    assert.is(chances.indexOf(Math.max(...chances)), stepsOf(loop)[at], `step ${at}`);
  }
});

test("a horse that dawdles does not lose its place in the loop", () => {
  const steps = [..."RRRDDDLLLUUU".repeat(8), ..."RRR"].map((step, at) => (at % 7 === 3 ? `.${step}` : step));
  assert.ok(forecastAfter(steps.join(""))[DOWN] > 0.6);
});

test("follows a change of habit, and never rules a step out", () => {
  const chances = forecastAfter(".".repeat(300) + "RU".repeat(15));
  assert.ok(chances[RIGHT] > 0.8);
  assert.ok(chances.every((chance) => chance > 0));
  assert.ok(Math.abs(chances.reduce((sum, chance) => sum + chance) - 1) < 1e-6);
});

test("expects a horse that has kept to its room to lose no more cells", () => {
  const random = createRandom(2);
  const toAndFro = Array.from({ length: 40 }, () => random.pick(["LR", "UD", "."])).join("");
  const chances = forecastAfter(`RD${toAndFro}`);
  assert.ok(chances[RIGHT] + chances[DOWN] < 0.05, `${chances}`);
});

test("a step that would leave no cell possible has no chance", () => {
  assert.is(forecastOf(advance(begin(2, 30, 1, 1), STEPS[STAND], STEPS[DOWN]))[DOWN], 0);
});

for (const [name, answer] of Object.entries({
  copies: (move) => move,
  opposes: ({ dx, dy }) => ({ dx: 0 - dx, dy: 0 - dy }),
  "veers right of": ({ dx, dy }) => ({ dx: 0 - dy, dy: dx }),
})) {
  test(`expects the answer of a horse that ${name} the hedgehog's move`, () => {
    const state = stateAfter(80, answer);
    for (const move of [RIGHT, DOWN, LEFT, UP].map((direction) => STEPS[direction])) {
      const chance = forecastOf(state, move)[stepIndex(answer(move))];
      assert.ok(chance > 0.5, `${chance}`);
    }
  });
}

test("does not act on the answers that a random walker seems to give", () => {
  const { model } = stateAfter(60, (_, random) => random.pick(STEPS.slice(0, STAND))).known;
  assert.is.not(model.weights[FEATURE.copiesMove], 0);
  assert.ok(
    trustedWeights(model)
      .slice(FIRST_ANSWER)
      .every((weight) => Math.abs(weight) < 0.3),
    `${trustedWeights(model)}`,
  );
});

test.run();
