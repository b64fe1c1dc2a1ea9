import { test } from "uvu";
import * as assert from "uvu/assert";
import { pursuit, scratch } from "./_test_util.ts";

const play = (words, lines) => pursuit(scratch(), `play ${words}`, { input: lines.join("\r\n") });

test("a typo asks again and costs no move", async () => {
  const slips = ["", "0 0", "0 o 1", "0 0 1 1", "-1 0 1", "0 0 2"];
  const { status, stdout } = await play("hedgehog --case sample", [
    "0 0 1",
    ...slips,
    "1 -1 0",
    ...slips.slice(0, 2),
    "1 0 1",
  ]);
  assert.is(status, 0);
  assert.is(stdout.match(/Try again/g).length, 8);
  assert.match(stdout, "judge: 0 1 0\n   1 2 3\n 1 . # #\n 2 H . #\n");
  assert.match(stdout, "AC: you won after 3 moves");
});

test("running out of shots, quitting and the end of the input all end the game", async () => {
  const lost = await play("duck --duck adaptive", Array(60).fill("0 0"));
  assert.equal([lost.status, /WA: the duck was not hit .* after 50 moves/.test(lost.stdout)], [1, true]);
  for (const lines of [["0 0", "q", "2 1"], ["0 0"]]) {
    assert.match(
      (await play("duck --case sample", lines)).stdout,
      /gave up after 1 move\nthe duck started at \(2, 1\)/,
    );
  }
  assert.match((await play("duck", ["q"])).stdout, "\nWA: you gave up after 0 moves\n");
});

test("an output-only problem cannot be played", async () => {
  const { status, stderr } = await play("thief", []);
  assert.equal([status, stderr], [2, "error: thief is output-only: write the answer and judge it\n"]);
});

test.run();
