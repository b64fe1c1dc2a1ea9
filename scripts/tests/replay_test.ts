// The `replay` command on saved games. replay_slow_test.ts opens its pages.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { parseSavedGame } from "@pursuit/interactors/results";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, pursuit, read, scratch } from "./_test_util.ts";

test("a saved game is replayed from its file; a damaged or newer one is refused", async () => {
  const folder = scratch();
  const [{ saved }] = JSON.parse((await pursuit(folder, "judge duck says-goodbye --case origin --json")).stdout).cases;
  assert.is((await pursuit(folder, `replay ${saved}`)).stdout, "replay.html: says-goodbye, PE after 1 move\n");
  assert.is((await pursuit(folder, `replay ${saved}`)).status, 0);
  appendFileSync(join(folder, "replay.html"), "my note");
  assert.match((await pursuit(folder, `replay ${saved}`)).stderr, "already exists");
  assert.match((await pursuit(folder, `replay ${saved} ours --force`)).stderr, "has its own solution and case");
  const whole = read(folder, saved);
  const cut = await pursuit(scratch({ "game.json": whole.slice(0, 50) }), "replay game.json");
  assert.equal([cut.status, cut.stderr], [2, 'error: "game.json" is not a saved game: it is not whole JSON\n']);
  const damaged = [
    ["{}", "is not a saved game"],
    [whole.replace('"version":1', '"version":2'), "has format version 2"],
    [whole.replace('"dialogue"', '"talk"'), 'its "dialogue" is missing'],
  ];
  for (const [contents, message] of damaged) {
    assert.match(await errorOf(() => parseSavedGame(contents, "game.json")), message);
  }
});

test.run();
