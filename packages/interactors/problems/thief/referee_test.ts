import { playAnswer } from "@pursuit/interactors/judge";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { problem } from "./problem.ts";
import { describeRoute } from "./route.ts";

const check = (width, hours) =>
  playAnswer(problem, { width }, [hours.length, ...hours.map((hour) => hour.join(" "))].join("\n"));
const both = (x) => [x, 1, x, 2];
const isSearched = ([x1, y1, x2, y2], x, y) => (x === x1 && y === y1) || (x === x2 && y === y2);

/** Tries every walk of the thief, one by one. */
function canEscape(width, hours, hour, x, y) {
  if (x < 1 || x > width) return false;
  if (hour === hours.length) return true;
  if (isSearched(hours[hour], x, y)) return false;
  return [-1, 1].some((dx) => [1, 2].some((row) => canEscape(width, hours, hour + 1, x + dx, row)));
}

test("agrees with trying every walk, and its escape routes are real", () => {
  const plans = fc.integer({ min: 2, max: 4 }).chain((width) => {
    const [x, y] = [fc.integer({ min: 1, max: width }), fc.integer({ min: 1, max: 2 })];
    const hour = fc.oneof({ weight: 5, arbitrary: x.map(both) }, fc.tuple(x, y, x, y));
    return fc.tuple(fc.constant(width), fc.array(hour, { maxLength: 9 }));
  });
  const verdicts = new Set();
  const property = fc.property(plans, ([width, hours]) => {
    const { verdict, message, scene } = check(width, hours);
    const escapes = [1, 2, 3, 4].some((x) => [1, 2].some((y) => canEscape(width, hours, 0, x, y)));
    verdicts.add(verdict);
    assert.is(verdict, escapes ? "WA" : "AC");
    if (escapes && hours.length > 0) {
      const [, hour, x] = /hour (\d+) .*?column (\d+)/.exec(message);
      assert.is(scene.escape[hour - 1][0], Number(x), "the route passes where the message says");
    }
    assert.is(scene.escape.length, escapes ? hours.length : 0);
    scene.escape.forEach(([x, y], hour) => {
      assert.ok(x >= 1 && x <= width && (y === 1 || y === 2) && !isSearched(hours[hour], x, y));
      assert.ok(hour === 0 || Math.abs(x - scene.escape[hour - 1][0]) === 1);
    });
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  assert.is(verdicts.size, 2);
});

test("the statement's example does not catch him", () => {
  const { verdict, message, scene } = check(1000, [
    [5, 1, 50, 2],
    [8, 1, 80, 2],
  ]);
  assert.equal(
    [verdict, message],
    [
      "WA",
      "the thief escapes: at hour 1 he slips through at column 5, where only one of the two districts is searched",
    ],
  );
  assert.is(problem.locate(scene), "the thief's route: hours 1-2 from (5, 2) to (6, 2)");
});

test("accepts another valid plan, padded to 2015 hours but not to 2016", () => {
  const pass = Array.from({ length: 1000 }, (_, index) => both(index + 1));
  const padded = (hours) => [...pass, ...pass.toReversed(), ...Array(hours - 2000).fill([7, 2, 7, 2])];
  assert.is(check(1000, padded(2015)).verdict, "AC");
  assert.is(check(1000, padded(2016)).message, 'the number of hours must be from 0 to 2015, got "2016"');
});

test("a search outside the city is refused even after he is caught", () => {
  for (const hour of [
    [0, 1, 1, 1],
    [4, 1, 1, 1],
    [1, 0, 1, 1],
    [1, 3, 1, 1],
    [1, 1, 4, 1],
    [1, 1, 1, 3],
  ]) {
    assert.match(check(3, [both(2), both(2), hour]).message, /^[XY][12] of hour 3 must be from 1/);
  }
});

test("one flaw in the best plan is found where it is", () => {
  const out = Array.from({ length: 998 }, (_, index) => both(index + 2));
  const best = [...out, ...out.toReversed()];
  const flawed = [
    [best.toSpliced(1499, 1), "at hour 1500 he slips through at column 498, as the search goes from column 499 to 497"],
    [best.toSpliced(499, 1), "at hour 500 he slips through at column 500, as the search goes from column 500 to 502"],
    [best.toSpliced(1500, 0, both(498)), /at hour 1501 .* as the search stays in column 498$/],
    [best.with(499, [501, 1, 501, 1]), "at hour 500 he slips through at column 501, where only one of the two"],
    [best.toSpliced(998, 1), /at hour 999 .* no search can meet a thief who starts in an odd column$/],
    [best.slice(0, -1), "the plan ends at hour 1995 with him still free, in column 1"],
    [[], "the plan has no hours"],
  ];
  for (const [hours, story] of flawed) assert.match(check(1000, hours).message, story);
  const { scene } = check(1000, flawed[0][0]);
  assert.is(problem.locate(scene), "the thief's route: hours 1-1995 between (497, 1) and (498, 1)");
});

test("a count that disagrees with the rows is called that, whether or not the counted rows catch him", () => {
  const judged = (count, rest = "") => {
    const { verdict, message } = playAnswer(problem, { width: 3 }, `${count}\n2 1 2 2\n2 1 2 2\n${rest}`);
    return `${verdict} ${message}`;
  };
  assert.is(judged(3), "WA the count disagrees with the rows: it says 3, but the plan has 2");
  assert.is(judged(1), "WA the count disagrees with the rows: it says 1, but the plan has more");
  assert.is(judged(2, "1 1 1 2"), "PE the count disagrees with the rows: it says 2, but the plan has more");
  assert.is(judged(2, "done"), 'PE wrote "done" after the end of the game');
  assert.is(judged(3, "1 1"), "WA the dialogue ended where X2 of hour 3 was expected");
  assert.is(judged(2), "AC accepted");
});

test("a row that is lost or doubled under the old count is reported with the slip that it makes", () => {
  const out = Array.from({ length: 998 }, (_, index) => both(index + 2).join(" "));
  const lines = [1996, ...out, ...out.toReversed()];
  const explained = (plan) => playAnswer(problem, { width: 1000 }, plan.join("\n")).message;
  assert.match(explained(lines.toSpliced(500, 1)), /the plan has 1995; at hour 500 he slips through at column 500,/);
  assert.match(explained(lines.toSpliced(500, 0, lines[500])), /the plan has more; at hour 501 he slips through/);
  assert.match(explained(lines.slice(0, 1200)), /the plan has 1199$/);
});

test("a route is described in a few legs", () => {
  const route = [1, 2, 3, 4, 5, 4, 5, 4, 5].map((x) => [x, 1]);
  assert.is(
    describeRoute([...route, [6, 2], [7, 2], [8, 2], [9, 1]]),
    "hours 1-5 from (1, 1) to (5, 1); hours 6-9 between (4, 1) and (5, 1); hours 10-12 from (6, 2) to (8, 2); hour 13 at (9, 1)",
  );
  const long = describeRoute(Array.from({ length: 300 }, (_, hour) => [hour + 1, 1 + (Math.floor(hour / 3) % 2)]));
  assert.match(long, /^(hours [^;]+; ){4}92 more legs(; hours [^;]+){4}$/);
});

test.run();
