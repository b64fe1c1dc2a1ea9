import { test } from "uvu";
import * as assert from "uvu/assert";
import { learn, unknownHabit } from "./habit.ts";

/** The forecast after these steps, written as digits. */
function forecastAfter(steps: string): readonly number[] {
  return [...steps].map(Number).reduce(learn, unknownHabit()).forecast;
}

test("learns standing, zigzags and circles", () => {
  assert.ok(forecastAfter("0".repeat(20))[0] > 0.8);
  assert.ok(forecastAfter("12".repeat(12))[1] > 0.8);
  assert.ok(forecastAfter("1234".repeat(8))[1] > 0.8);
});

test("expects a runner to keep a direction that it has only just taken", () => {
  assert.ok(forecastAfter(`${"1".repeat(9)}${"2".repeat(9)}${"1".repeat(9)}4`)[4] > 0.6);
});

test("follows a change of habit, and never rules a step out", () => {
  const forecast = forecastAfter("0".repeat(300) + "14".repeat(15));
  assert.ok(forecast[1] > 0.8);
  assert.ok(forecast.every((chance) => chance > 0));
  assert.ok(Math.abs(forecast.reduce((sum, chance) => sum + chance) - 1) < 1e-9);
});

test.run();
