import { playInProcess } from "@pursuit/interactors";
import { loadFolder } from "@pursuit/interactors/import";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { solve } from "./solve.ts";
import { sweep } from "./sweep.ts";

/** Breadth-first search over sets of districts, trying every pair of districts in every hour. */
function shortestPlan(width) {
  const districts = [...Array(2 * width).keys()];
  const neighbours = districts.map((from) =>
    districts.reduce((mask, to) => (Math.abs((from >> 1) - (to >> 1)) === 1 ? mask | (1 << to) : mask), 0),
  );
  const hours = new Map([[2 ** (2 * width) - 1, 0]]);
  for (const [set, hour] of hours) {
    for (const first of districts) {
      for (const second of districts) {
        const free = set & ~(1 << first) & ~(1 << second);
        if (free === 0) return hour + 1;
        const next = districts.reduce((mask, from) => (free & (1 << from) ? mask | neighbours[from] : mask), 0);
        if (!hours.has(next)) hours.set(next, hour + 1);
      }
    }
  }
}

test("is as short as brute force finds, on widths 1 to 12", () => {
  for (let width = 1; width <= 12; width++) assert.is(sweep(width).length, shortestPlan(width), `width ${width}`);
});

test("catches the thief on every width tried, in 1996 hours on the real one", async () => {
  const thief = await loadFolder("thief");
  for (let width = 2; width <= 60; width++)
    assert.is(playInProcess(thief, { width }, () => solve(width)).verdict, "AC");
  const { verdict, moves } = playInProcess(thief, { width: 1000 }, solve);
  assert.equal([verdict, moves], ["AC", 1996]);
});

test("refuses a width that is no city's", () => {
  for (const width of [0, -1, 2.5, Number.NaN]) assert.throws(() => sweep(width), new RegExp(`got ${width}`));
});

test.run();
