import { createHash } from "node:crypto";
import { playInProcess } from "@pursuit/interactors/judge";
import { createRandom } from "@pursuit/interactors/problem";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HORSES } from "./horses.ts";
import { forcedWaste } from "./hostile.ts";
import { problem } from "./problem.ts";
import { drawScript, FAMILIES } from "./programs.ts";
import { formatScript, parseScript } from "./script.ts";
import { YARDSTICKS } from "./yardsticks.ts";

test("every horse plays legally against every yardstick, and a phantom's game has a confirmed witness", () => {
  for (const [horse, { phantom, maxCells }] of Object.entries(HORSES)) {
    for (const [name, solve] of Object.entries(YARDSTICKS)) {
      for (const board of maxCells ? ["2x2", "3x3"] : ["2x2", "2x9", "9x2", "7x8"]) {
        const game = playInProcess(problem, problem.randomCase(createRandom(1), { horse, board }), solve);
        assert.is(game.verdict, "AC", `${name} against ${horse} on ${board}: ${game.message}`);
        assert.is(game.witness !== undefined, phantom);
      }
    }
  }
});

test("the yardsticks' means on 30x30 agree with an independent implementation's", () => {
  const known: [horse: string, yardstick: string, mean: number, games: number, tolerance: number][] = [
    ["hidden-walk", "fewest", 205, 200, 0.12],
    ["hidden-gallop", "nearest", 74, 200, 0.12],
    ["hidden-flee", "fewest", 129, 200, 0.2],
    ["phantom-still", "snake", 914, 5, 0.02],
    ["phantom-walk", "snake", 323, 60, 0.08],
    ["phantom-gallop", "fewest", 74, 100, 0.1],
    ["phantom-block", "fewest", 1174, 20, 0.08],
    ["phantom-gambit", "snake", 1204, 5, 0.03],
  ];
  for (const [horse, yardstick, mean, games, tolerance] of known) {
    let moves = 0;
    for (let game = 0; game < games; game++) {
      moves += playInProcess(
        problem,
        problem.randomCase(createRandom(2, game), { horse }),
        YARDSTICKS[yardstick],
      ).moves;
    }
    assert.ok(Math.abs(moves / games / mean - 1) <= tolerance, `${yardstick} against ${horse}: ${moves / games}`);
  }
});

test("a seed draws the same cases as ever, so a horse that was added later plays only when named", () => {
  const drawn = [0, 1, 2, 3].map((game) => problem.randomCase(createRandom(1, game), {}));
  const standard = Object.values(problem.standardCases(createRandom(1))).slice(-3);
  assert.equal(
    [...drawn, ...standard].map((gameCase) => problem.formatCase(gameCase).replaceAll("\n", " ")),
    [
      "30 30 26 19 hidden-chase 148774809",
      "30 30 20 24 hidden-shy 1720353626",
      "30 30 10 8 phantom-ambush 1696555068",
      "30 30 26 26 phantom-ambush 2687603630",
      "10 3 1 9 hidden-bump 2215558070",
      "2 7 7 2 hidden-drift 2114673720",
      "9 11 6 4 hidden-shy 1767592363",
    ],
  );
});

test("phantom-learned is frozen: a saved case plays the same game", () => {
  const { scene } = playInProcess(
    problem,
    problem.parseCase("7 10 3 4 phantom-learned 5".split(" ")),
    YARDSTICKS.fewest,
  );
  assert.is(scene.path, "RLRLRL........RLLRRLLRLRRLRLLRRL.LRRLDRULRDLR.LRUDLRUDUDULD.LU.LDRRRLRULLLLRDRLLLLD");
});

function pathOf(text) {
  return playInProcess(problem, problem.parseCase(text.split(" ")), YARDSTICKS.snake).scene.path;
}

test("a script is followed, with a stand for each step that is not allowed", () => {
  assert.is(pathOf("9 9 1 1 phantom:R2D+2L.2R").slice(0, 13), "RDDLL.RRLL.RR");
  assert.is(pathOf("2 9 1 1 phantom:3DR").slice(0, 6), "D..R..");
  assert.is(pathOf("9 9 1 1 phantom:+UD").slice(0, 5), "UDUDU");
});

test("a drawn script reads back from its text", () => {
  for (let seed = 0; seed < 50; seed++) {
    const script = drawScript(createRandom(seed), 30, 21);
    assert.equal(parseScript(formatScript(script)), script);
  }
});

test("a bad script, family or program is refused by name", () => {
  const faults = {
    "phantom:": /OPENING\+LOOP.*got ""/,
    "phantom:R+": /OPENING\+LOOP/,
    "phantom:R+L+R": /OPENING\+LOOP/,
    "phantom:RxL": /made of L, R, U, D.*got "x"/,
    "phantom:0R": /count from 1.*got "0"/,
    "phantom:+9999R9999L": /at most 10000 steps/,
    "phantom-walk:3": /unknown family "walk"/,
    "phantom-script:x": /number of a horse's program/,
    "pony:R": /unknown horse/,
  };
  for (const [horse, fault] of Object.entries(faults)) {
    assert.throws(() => problem.randomCase(createRandom(1), { horse }), fault, horse);
  }
});

test("a numbered program stays the same while the seed throws its dice", () => {
  const [first, second] = [1, 2].map((seed) => pathOf(`30 30 1 1 phantom-dawdle:4 ${seed}`).slice(0, 200));
  assert.is.not(first, second);
  assert.is(first.replaceAll(".", "").slice(0, 40), second.replaceAll(".", "").slice(0, 40));
});

test("the generated horses are frozen: a saved case plays the same game", () => {
  const digests = Object.keys(FAMILIES).map((family) => {
    const names = [`phantom-${family}`, `hidden-${family}`, `phantom-${family}:5`];
    const paths = names.flatMap((name) => [1, 2, 3, 4, 5, 6].map((seed) => pathOf(`9 12 1 1 ${name} ${seed}`)));
    return createHash("sha256").update(paths.join()).digest("hex").slice(0, 6);
  });
  assert.is(digests.join(" "), "06342a 5cf49e 79ce57 1487ca 0b6037 51df2d 3843f1 7becab e4b0f2 9f2699");
});

test("the searching horse sees that each cell of room ahead of a row costs the hedgehog a move", () => {
  const waste = (line: number): number => forcedWaste({ columns: 8, lines: [line, 0], x: 0, y: 0 }, 4);
  assert.equal([0b11111111, 0b01111111, 0b00111111].map(waste), [0, 1, 2]);
});

test.run();
