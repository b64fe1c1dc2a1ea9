import { playAnswer, playInProcess } from "@pursuit/interactors/judge";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { hunter } from "./_test_util.ts";
import { problem } from "./problem.ts";

const play = (shots, gameCase = { start: [2, 1] }) => playAnswer(problem, gameCase, shots);
const replies = ({ dialogue }) => dialogue.filter((line) => line[0] === "<").map((line) => line.slice(1));

test("the statement's sample", () => {
  const game = play("1 2\n2 -1\n4 0\n4 2\n");
  assert.equal([game.verdict, game.moves, replies(game)], ["AC", 4, ["1 -1", "1 1", "0 1", "0 0"]]);
  assert.is(problem.locate(game.scene), "the duck started at (2, 1) and was at (4, 2)");
  assert.is(problem.draw(game.scene), "The duck is in rows 4 to 4 and columns 2 to 2.");
});

test("the shot from which the aim stayed outside the box is named, be it one cell out on one axis", () => {
  const explained = (shots) => problem.locate(play(shots).scene).split("; ")[1];
  const story = "shot 2 lost track of the row: it went to (1, 1) when the duck had to be in rows 2 to 1000001";
  assert.is(explained("0 1\n1 1\n0 0\n"), `${story}, column 1`);
  assert.is(explained("0 1\n2 1\n"), undefined);
  assert.is(explained("0 1\n1 1\n9 1\n"), undefined);
});

test("the blame falls on the real mistake, whatever the order of the search", () => {
  const FAR = 1e9;
  /** Rows first and then columns, with the idle axis parked. */
  const inTurn = (column, row, last) => (now) =>
    now.low[0] < now.high[0] ? [now.middle[0], column] : [row ?? now.middle[0], last(now)];
  const errsAt37 = ({ shot, middle, high }) => (shot < 37 ? middle[1] : high[1] + 3);
  const searches = [
    [inTurn(0, undefined, errsAt37), /^shot 37 lost track of the column/],
    [inTurn(FAR, undefined, errsAt37), /^shot 37 lost track of the column/],
    [inTurn(FAR, FAR, errsAt37), /^shot 37 lost track of the column/],
    [(now) => inTurn(0, now.low[0] + Number(now.shot >= 37), () => now.middle[1])(now), /^shot 37 .* of the row/],
    [({ shot, middle, high }) => (shot % 2 ? [shot < 37 ? middle[0] : high[0] + 2, 0] : [0, middle[1]]), /^shot 37 /],
    [({ shot, middle, high }) => [shot < 5 ? middle[0] : high[0] + 1000 * shot, middle[1]], /^shot 5 .* of the row/],
    [({ shot, middle, low }) => [shot < 6 ? FAR >> shot : shot < 15 ? middle[0] : low[0] - 9, 0], /^shot 15 .* row/],
    [({ low }) => low, /^shot 30 left 1999971 rows, and the shots left \(20\) are enough for 1048575: .* 30 shots/],
    [({ shot, middle }) => shot < 15 && [middle[0], FAR], /^$/],
  ];
  for (const [aim, story] of searches) {
    for (const gameCase of [{ seed: 1 }, { start: [765_432, -123_457] }]) {
      const { scene } = playInProcess(problem, gameCase, hunter(aim));
      assert.match(problem.locate(scene).split("; ")[1] ?? "", story);
    }
  }
});

test("a hit needs both axes", () => {
  assert.is(play("2 0\n").verdict, "WA");
  assert.is(play("0 1\n").verdict, "WA");
});

test("the 50th shot may hit, the 51st may not", () => {
  assert.is(play(`${"0 1\n".repeat(49)}51 1\n`).verdict, "AC");
  const late = play(`${"0 1\n".repeat(50)}52 1\n`);
  assert.equal([late.verdict, late.message], ["WA", "the duck was not hit in the 50 shots allowed"]);
});

test("a shot may be up to 10^9 away on each axis", () => {
  assert.is(play("1000000000 -1000000000\n-1000000000 1000000000\n2 1\n").verdict, "AC");
  for (const shot of ["1000000001 0", "-1000000001 0", "0 1000000001", "0 -1000000001"]) {
    const { verdict, message } = play(`${shot}\n`);
    assert.is(verdict, "WA");
    assert.match(message, /of shot 1 must be from -1000000000 to 1000000000/);
  }
});

test("the adaptive duck keeps the larger side, and is hit only on its last cell", () => {
  assert.equal(replies(play("1 -1\n", { seed: 1 })), ["-1 1"]);
  assert.equal(replies(play("-1000000 1000000\n", { seed: 1 })), ["1 -1"]);
  const ties = new Set([...Array(30).keys()].map((seed) => replies(play("0 0\n", { seed }))[0]));
  assert.equal([...ties].sort(), ["-1 -1", "-1 1", "1 -1", "1 1"]);
});

test("whatever is fired, the box holds the duck and an adaptive game has a witness", () => {
  const coordinate = fc.oneof(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -2e6, max: 2e6 }));
  const shots = fc.array(fc.tuple(coordinate, coordinate), { maxLength: 50, size: "max" });
  const property = fc.property(shots, fc.nat(), (list, seed) => {
    const text = list.map((shot) => `${shot.join(" ")}\n`).join("");
    const adaptive = play(text, { seed });
    const fixed = play(text, problem.parseCase(problem.formatCase(adaptive.witness).split(" ")));
    assert.equal(fixed.dialogue, adaptive.dialogue);
    for (const { shift, low, high } of fixed.scene.frames) {
      const duck = fixed.scene.start.map((start, axis) => start + shift[axis]);
      assert.ok(duck.every((place, axis) => low[axis] <= place && place <= high[axis]));
    }
  });
  fc.assert(property, { seed: 1 });
});

test("a case outside the rules is refused", () => {
  const refusals = {
    "1000001 0": /row/,
    "0 -1000001": /column/,
    5: /missing/,
    "1 2 3": /unexpected "3"/,
    "adaptive x": /seed/,
  };
  for (const [text, error] of Object.entries(refusals)) assert.throws(() => problem.parseCase(text.split(" ")), error);
  assert.throws(() => problem.randomCase(null, { start: "1,2", duck: "adaptive" }), /has no --start/);
});

test.run();
