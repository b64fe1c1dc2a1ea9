import { playInProcess } from "@pursuit/interactors";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { problem } from "../interactors/problems/hedgehog/problem.ts";
import { isHostile } from "./grudge.ts";
import { solve } from "./solve.ts";
import { advance, begin, choose } from "./state.ts";

/** Plays a game, and goes through its steps again to see the hedgehog's last state. */
function provesHostile(text: string): boolean {
  const gameCase = problem.parseCase(text.split(" "));
  const { frames } = playInProcess(problem, gameCase, solve).scene;
  let state = begin(gameCase.rows, gameCase.columns, gameCase.start.x, gameCase.start.y);
  for (const { shiftX, shiftY } of frames.slice(1, -1)) {
    state = advance(state, choose(state), { dx: shiftX - state.fog.shiftX, dy: shiftY - state.fog.shiftY });
  }
  return isHostile(state.known.grudge, state.fog);
}

test("a horse that was trained to waste moves proves hostile", () => {
  assert.ok(provesHostile("4 30 9 2 phantom-learned 1"));
});

test("a horse that strands the hedgehog only by chance or by habit does not", () => {
  for (const horse of ["phantom-fidget 1", "phantom-lazy 1", "phantom:+6R6L"]) {
    assert.not.ok(provesHostile(`20 20 3 4 ${horse}`), horse);
  }
});

test.run();
