import { playAnswer } from "@pursuit/interactors/judge";
import { createRandom } from "@pursuit/interactors/problem";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HORSES } from "./horses.ts";
import { STEPS } from "./position.ts";
import { problem } from "./problem.ts";

const SAMPLE = "2 3 1 2 fixed 2 1 R.";
const parse = (text) => problem.parseCase(text.split(" "));
const play = (moves, text = SAMPLE) => playAnswer(problem, parse(text), moves);

test("the statement's sample", () => {
  const { verdict, moves, dialogue, scene } = play("0 0 1\n1 -1 0\n1 0 1\n");
  assert.equal([verdict, moves], ["AC", 3]);
  assert.equal(dialogue, ["<2 3", "<1 2", ">0 0 1", "<0 1 0", ">1 -1 0", "<0 0 0", ">1 0 1", "<1 0 0"]);
  assert.is(problem.locate(scene), "the horse started at (2, 1) and was at (3, 1); the hedgehog was at (3, 1)");
  assert.equal(
    scene.frames.map(({ wasted }) => wasted),
    [false, false, true, false],
  );
  assert.equal(scene.ruledOutAt, [0, 0, 1, 1, 0, 1]);
});

test("the horse is found only by a call in its cell, before it steps", () => {
  assert.equal(play("1 -1 1\n").dialogue.at(-1), "<1 0 0");
  for (const move of ["1 -1 0", "1 0 1", "0 -1 1"]) assert.is(play(`${move}\n`).verdict, "WA", move);
  assert.is(play("1 -1 1\n", "2 3 2 2 fixed 2 1 R").verdict, "WA");
});

test("the hedgehog may not leave by any side", () => {
  const exits = { "-1 0 0": "(0, 2)", "0 1 0": "(1, 3)", "0 -1 0\n0 -1 0": "(1, 0)", "1 0 0\n1 0 0\n1 0 0": "(4, 2)" };
  for (const [moves, cell] of Object.entries(exits)) {
    assert.match(play(`${moves}\n`).message, `leaves the valley (x from 1 to 3, y from 1 to 2) for ${cell}`);
  }
});

test("a move is at most one cell, and the flag is 0 or 1", () => {
  for (const move of ["2 0 0", "-2 0 0", "0 2 0", "0 -2 0", "0 0 2", "0 0 -1"]) {
    const { verdict, message } = play(`${move}\n`, "9 9 5 5 fixed 1 1");
    assert.is(verdict, "WA");
    assert.match(message, "of move 1 must be from");
  }
});

test("N*M calls are allowed, and no more", () => {
  const still = "2 3 1 1 fixed 2 1";
  assert.is(play(`${"0 0 1\n0 0 0\n".repeat(5)}1 0 1\n`, still).verdict, "AC");
  assert.is(play(`${"0 0 1\n".repeat(6)}1 0 1\n`, still).message, "move 7 is call 7, and at most N*M = 6 are allowed");
});

test("10,000 moves are allowed, and no more", () => {
  const after = (waits) => play(`${"0 0 0\n".repeat(waits)}0 0 1\n`, "2 2 1 1 fixed 1 1");
  assert.is(after(9999).verdict, "AC");
  assert.is(after(10_000).message, "the horse was not found in the 10000 moves allowed");
});

test("a phantom answers only on the last possible cell", () => {
  const { verdict, moves, witness } = play("0 0 1\n1 0 1\n0 0 1\n0 1 1\n", "2 2 1 1 phantom-still");
  assert.equal([verdict, moves, problem.formatCase(witness)], ["WA", 4, "2 2\n1 1\nfixed 1 2"]);
  assert.is(play("0 0 1\n1 0 1\n0 1 1\n-1 0 1\n", "2 2 1 1 phantom-still").verdict, "AC");
  assert.is(play("0 0 1\n1 0 1\n0 1 1\n0 0 1\n", "2 2 1 1 phantom-still").verdict, "WA");
  assert.is(play("0 0 1\n1 0 1\n0 1 1\n-1 0 0\n", "2 2 1 1 phantom-still").verdict, "WA");
});

test("a horse that breaks the rules is the judge's fault, not the program's", () => {
  for (const [phantom, step] of [
    [false, STEPS.L],
    [true, STEPS.L],
    [false, { dx: 1, dy: 1 }],
  ]) {
    HORSES.rogue = { phantom, create: () => () => step };
    try {
      assert.throws(() => play("0 0 0\n".repeat(3), "3 3 1 1 rogue"), /the horse took the illegal step/);
    } finally {
      delete HORSES.rogue;
    }
  }
});

test("the fog is exactly the starts that fit the dialogue", () => {
  const side = fc.integer({ min: 2, max: 5 });
  const property = fc.property(
    side,
    side,
    fc.nat(),
    fc.constantFrom("phantom-walk", "hidden-walk"),
    (rows, columns, seed, horse) => {
      const random = createRandom(seed);
      const moves = Array.from({ length: 4 }, (_, move) => `${move % 2 ? -1 : 1} 0 ${random.int(0, 1)}\n`).join("");
      const game = play(moves, `${rows} ${columns} 1 1 ${horse} ${seed}`);
      fc.pre(!game.scene.found);
      game.scene.ruledOutAt.forEach((ruledOut, index) => {
        const fixed = `${rows} ${columns} 1 1 fixed ${(index % columns) + 1} ${Math.floor(index / columns) + 1} ${game.scene.path}`;
        let fits = false;
        try {
          fits = !play(moves, fixed).scene.found;
        } catch (error) {
          assert.match(error.message, "out of the valley");
        }
        assert.is(ruledOut === 0, fits, fixed);
      });
    },
  );
  fc.assert(property, { seed: 1 });
});

test("points follow the statement's formula", () => {
  const points = [
    [100, 200],
    [100, 100],
    [102, 100],
    [103, 100],
    [200, 100],
    [1000, 100],
  ].map((pair) => problem.points(...pair));
  assert.equal(points, [10, 10, 10, 9, 3, 0]);
});

test("a case outside the rules is refused", () => {
  const refusals = {
    "31 2 1 1 hidden-walk": /N \(rows\)/,
    "2 1 1 1 hidden-walk": /M \(columns\)/,
    "2 3 1 3 hidden-walk": /hedgehog's y must be a whole number from 1 to 2/,
    "2 3 1 1": /horse is missing/,
    "2 3 1 1 hiden-walk": /Did you mean "hidden-walk"/,
    "2 3 1 1 constructor": /unknown horse/,
    "2 3 1 1 hidden-walk 1 2": /unexpected "2"/,
    "2 3 1 1 fixed 4 1": /horse's x/,
    "2 3 1 1 fixed 1 1 RX": /got "X"/,
    "2 3 1 1 fixed 1 1 RDD": /step 3/,
    "30 30 1 1 phantom-perfect": /plays on at most/,
  };
  for (const [text, error] of Object.entries(refusals)) assert.throws(() => parse(text), error, text);
});

test("options describe a case", () => {
  const describe = (options) => problem.formatCase(problem.randomCase(createRandom(1), options));
  assert.is(
    describe({ board: "2x3", start: "1,2", "horse-start": "2,1", "horse-path": "R." }),
    "2 3\n1 2\nfixed 2 1 R.",
  );
  assert.throws(() => describe({ board: "30x30,2x2", start: "5,5" }), /from 1 to 2/);
  assert.throws(() => describe({ "horse-path": "R" }), /needs --horse-start/);
  assert.throws(() => describe({ "horse-start": "1,1", horse: "hidden-walk" }), /cannot go with --horse/);
});

test.run();
