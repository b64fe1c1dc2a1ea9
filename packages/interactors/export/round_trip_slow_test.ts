// Each labelled solution must keep its verdict and its score in every format that takes its package.
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, scratch, testWith } from "../_test_util.ts";
import { loadProblem } from "../import/mod.ts";
import { buildLabelled, runLabelled } from "../judge/mod.ts";
import { exported, saved } from "./_test_util.ts";
import { PACKAGES } from "./testdata/packages.ts";

/** "VERDICT" or "VERDICT SCORE" by each solution's file name. It also holds the solutions to their labels. */
async function resultsOf(place, options) {
  const problem = await loadProblem(place, options);
  const results = {};
  for (const labelled of problem.labelled) {
    // A format may have no label for a solution, which must get the same result even so.
    const checked = { ...labelled, mismatch: labelled.mismatch ?? (() => undefined) };
    const trial = await runLabelled(problem, checked, await buildLabelled(problem, checked));
    assert.is(
      checked.mismatch(trial),
      undefined,
      `${labelled.name} goes against its label: ${checked.mismatch(trial)}`,
    );
    const { verdict, score } = trial.grades.get("");
    results[labelled.name.replace(/.*\//, "")] = problem.scoring ? `${verdict} ${score}` : verdict;
  }
  return results;
}

const FORMATS = ["kattis", "kattis-2025", "domjudge", "polygon"];

for (const [name, { files, results, differences = {} }] of Object.entries(PACKAGES)) {
  const folder = scratch(files);
  testWith(["python3"], `${name}: as it is`, async () => assert.equal(await resultsOf(folder), results));
  for (const format of FORMATS) {
    testWith(["python3", "g++"], `${name}: as ${format}`, async () => {
      const { refusal, warning = /(?:)/, changed } = differences[format] ?? {};
      if (refusal) return assert.match(await errorOf(() => exported(folder, format)), refusal);
      const { files, warnings } = await exported(folder, format);
      assert.match(warnings.join("\n"), warning);
      assert.equal(await resultsOf(await saved(files)), { ...results, ...changed });
    });
  }
}

for (const [name, ...formats] of [
  ["Polygon, interactive, with dependencies", "kattis-2025", "polygon"],
  ["2025 with multipliers", "kattis", "kattis-2025"],
  ["legacy, interactive", "polygon", "kattis"],
]) {
  testWith(["python3", "g++"], `${name}: to ${formats.join(" and back to ")}`, async () => {
    let place = scratch(PACKAGES[name].files);
    for (const format of formats) place = await saved((await exported(place, format)).files);
    assert.equal(await resultsOf(place), PACKAGES[name].results);
  });
}

testWith(["python3"], "a scored folder of tests keeps its reference's score, to which its sample adds", async () => {
  const folder = scratch({
    "sample.in": "1\n",
    "1.in": "2\n",
    "check.py": 'import sys\nprint("points", open(sys.argv[2]).read(), file=sys.stderr)\nsys.exit(7)\n',
    "double.py": "print(2 * int(input()))\n",
  });
  const options = { checker: join(folder, "check.py"), reference: join(folder, "double.py"), scoring: "higher" };
  for (const format of FORMATS) {
    const { files } = await exported(folder, format, options);
    assert.equal(await resultsOf(await saved(files)), { "double.py": "AC 6" }, format);
  }
});

testWith(["python3"], "--pass-fail drops the scores that a referee still gives", async () => {
  for (const [name, results] of [
    ["2025 with multipliers", { "right.py": "AC", "near.py": "AC", "small.py": "WA" }],
    ["Polygon with groups and points", { "right.py": "AC", "near.py": "AC", "small.py": "WA", "large.py": "WA" }],
  ]) {
    const { files } = await exported(scratch(PACKAGES[name].files), "kattis-2025", { passFail: true });
    assert.equal(await resultsOf(await saved(files)), results);
  }
});

test.run();
