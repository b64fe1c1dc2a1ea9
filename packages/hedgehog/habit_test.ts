import { test } from "uvu";
import * as assert from "uvu/assert";
import { forecast, learn, UNKNOWN_HABIT } from "./habit.ts";

/** The forecast after these steps, written as digits. */
function forecastAfter(steps: string): readonly number[] {
  const habit = [...steps].map(Number).reduce(learn, UNKNOWN_HABIT);
  return forecast(habit, habit.trail);
}

test("learns standing, zigzags and circles", () => {
  assert.ok(forecastAfter("0".repeat(20))[0] > 0.8);
  assert.ok(forecastAfter("12".repeat(12))[1] > 0.8);
  assert.ok(forecastAfter("1234".repeat(8))[1] > 0.8);
});

test("expects a runner to keep a direction that it has only just taken", () => {
  assert.ok(forecastAfter(`${"1".repeat(9)}${"2".repeat(9)}${"1".repeat(9)}4`)[4] > 0.6);
});

test("foresees each turn and each pause of a long loop", () => {
  const loop = `${"1".repeat(20)}00000${"2".repeat(9)}${"3".repeat(20)}${"4".repeat(9)}`;
  for (let at = 0; at < loop.length; at++) {
    const chances = forecastAfter(loop.repeat(4) + loop.slice(0, at));
    assert.is(chances.indexOf(Math.max(...chances)), Number(loop[at]), `step ${at}`);
  }
});

test("a horse that dawdles does not lose its place in the loop", () => {
  const steps = [..."111222333444".repeat(8), ..."111"].map((step, at) => (at % 7 === 3 ? `0${step}` : step));
  assert.ok(forecastAfter(steps.join(""))[2] > 0.6);
});

test("follows a change of habit, and never rules a step out", () => {
  const chances = forecastAfter("0".repeat(300) + "14".repeat(15));
  assert.ok(chances[1] > 0.8);
  assert.ok(chances.every((chance) => chance > 0));
  assert.ok(Math.abs(chances.reduce((sum, chance) => sum + chance) - 1) < 1e-6);
});

test.run();
