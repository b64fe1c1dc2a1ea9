import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch, until } from "../_test_util.ts";
import { InputError } from "../files/mod.ts";
import { recordOurs } from "../results/mod.ts";
import { repeatOnChange } from "./watch.ts";

const FILES = { "a.cpp": "", "tests/deep/1.in": "" };
const { error } = console;
let saves = 0;

/** Starts the loop on a new folder. `settled` waits until it is idle, and gives the number of runs since last asked. */
async function watching(step) {
  const folder = scratch(FILES);
  const save = (name) => writeFileSync(join(folder, name), `${saves++}`);
  const errors = [];
  let [runs, counted, idle, stopped] = [0, 0, false, false];
  await sleep(30);
  console.error = (line = "") => {
    idle = line.startsWith("Watching");
    if (line && !idle) errors.push(line);
  };
  repeatOnChange(async () => {
    if (stopped) await new Promise(() => {});
    await step(++runs, save, folder);
    return [join(folder, "a.cpp"), join(folder, "tests")];
  });
  async function settled() {
    await until(() => idle && runs > counted);
    const more = runs - counted;
    counted = runs;
    return more;
  }
  async function stop() {
    stopped = true;
    save("a.cpp");
    await until(() => !idle);
    console.error = error;
  }
  return { folder, save, settled, stop, errors, runs: () => runs };
}

test("a save, a new file and a removal each run it once, also after an error; a hidden file does not", async () => {
  const { folder, save, settled, stop, errors, runs } = await watching((run) => {
    if (run === 2) throw new InputError("broken");
  });
  const counts = [await settled()];
  for (const change of [
    () => save("a.cpp"),
    () => save("tests/deep/2.in"),
    () => rmSync(join(folder, "tests/deep/1.in")),
  ]) {
    change();
    counts.push(await settled());
  }
  save("tests/.swap");
  await sleep(500);
  counts.push(runs());
  await stop();
  assert.equal([counts, errors], [[1, 1, 1, 1, 4], ["error: broken"]]);
});

test("no save during a run is missed, in the first run or in many in a row", async () => {
  const { settled, stop } = await watching((run, save) => run <= 6 && save(run === 6 ? "tests/2.in" : "a.cpp"));
  const runs = await settled();
  await stop();
  assert.is(runs, 7);
});

test("what the action notes as written is no change, and what its program writes is no endless loop", async () => {
  for (const isNoted of [true, false]) {
    const { settled, stop } = await watching((_, save, folder) => {
      save("tests/out.txt");
      if (isNoted) recordOurs(join(folder, "tests/out.txt"));
    });
    const runs = await settled();
    await stop();
    assert.is(runs, isNoted ? 1 : 3);
  }
});

test.run();
