// A package's limits, whether stated or inferred.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { CAT, program, scratch, TRUSTED } from "../../_test_util.ts";
import { loadProblem } from "../load.ts";
import { ECHO } from "./_test_util.ts";

test("limits are the package's, DOMjudge's, or inferred and called so", async () => {
  const limitsOf = async (files) => {
    const { limits, timeLimitFrom = "" } = await loadProblem(
      scratch({ ...ECHO, "problem.yaml": "", ...files }),
      TRUSTED,
    );
    return `${limits.timeMs} ${limits.memoryMb} ${limits.outputMb} ${timeLimitFrom.split(/[:,]/)[0]}`.trim();
  };
  assert.is(await limitsOf({ "problem.yaml": "limits: {time_limit: 1.5, memory: 64, output: 2}" }), "1500 64 2");
  assert.is(await limitsOf({ ".timelimit": "3\r\n" }), "3000 2048 8");
  assert.is(await limitsOf({ "domjudge-problem.ini": "timelimit = '4'" }), "4000 2048 8");
  assert.is(await limitsOf({}), "2000 2048 8 the default");
  const timed = { "problem.yaml": "limits: {time_resolution: 7}", "submissions/accepted/a/main.js": program(CAT) };
  assert.is(await limitsOf(timed), "7000 2048 8 inferred");
});

test("a solution that failed while the limit was inferred is timed again, and the others are not", async () => {
  const home = scratch();
  const files = {
    ...ECHO,
    "problem.yaml": "",
    "submissions/accepted/needy/main.js": program(`text(${JSON.stringify(join(home, "module"))}); ${CAT}`),
    "submissions/accepted/sound/main.js": program(
      `fs.appendFileSync(${JSON.stringify(join(home, "runs"))}, "\\n"); ${CAT}`,
    ),
  };
  const folder = scratch(files);
  // Nothing is kept about files that were written a moment ago.
  await sleep(50);
  const warnings = async () => (await loadProblem(folder, { unconfined: true })).warnings;
  assert.match((await warnings()).join(), "accepted/needy goes against its label");
  writeFileSync(join(home, "module"), "");
  assert.equal([await warnings(), readFileSync(join(home, "runs"), "utf8")], [[], "\n\n"]);
});

test.run();
