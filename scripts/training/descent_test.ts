import { FITTED } from "@pursuit/hedgehog";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch } from "../../packages/interactors/_test_util.ts";
import { ROOT } from "../../packages/interactors/toolchain/modules.mjs";
import { read, run } from "../tests/_test_util.ts";
import { descend } from "./descent.ts";
import { fitHunting } from "./fits.ts";

/** Least at (3, -2), under luck that is far larger than the differences. */
const BOWL = {
  start: [0, 0],
  shake: 0.1,
  rate: 0.2,
  limit: 9,
  cost: ([x, y], random) => (x - 3) ** 2 + (y + 2) ** 2 + 1000 * random.fraction(),
};

test("finds the least cost, as both sides of a round have the same luck", async () => {
  const [x, y] = await descend(BOWL, "", { seed: 1, rounds: 300, folder: scratch() });
  assert.ok(Math.hypot(x - 3, y + 2) < 0.01, `${x} ${y}`);
});

test("the hunt's fit goes on after a stop to the same numbers", async () => {
  const games = [["hidden-walk", "12x12", 20, 20]];
  const fit = (folder, rounds, onProgress) => fitHunting(FITTED, { seed: 1, rounds, folder, onProgress }, games);
  const [whole, folder, told] = [await fit(scratch(), 4), scratch(), []];
  assert.not.equal(whole, await fit(scratch(), 0));
  let played = 0;
  const stop = (more) => {
    played += more;
    if (played === 2) throw new Error("stopped");
  };
  assert.is(await fit(folder, 4, stop).catch(({ message }) => message), "stopped");
  assert.equal(await fit(folder, 4, (more) => told.push(more)), whole);
  assert.equal(told, [2, 1, 1]);
});

test("train refuses to replace a file that it did not write, before any work", async () => {
  const folder = scratch({ "mine.ts": "// My own.\n" });
  const words = ["--keep-network", "--out", `${folder}/mine.ts`, "--work", folder];
  const { status, stderr } = await run([process.execPath, "--import", "tsx", "scripts/train.ts", ...words], {
    cwd: ROOT,
  });
  assert.match(stderr, "it already exists");
  assert.equal([status, read(folder, "mine.ts")], [2, "// My own.\n"]);
});

test.run();
