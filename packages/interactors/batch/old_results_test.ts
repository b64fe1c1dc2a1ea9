// Results files as releases wrote them. They must open in every later release, so never regenerate them.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, scratch } from "../_test_util.ts";
import { runBatch } from "../api/mod.ts";
import { batchPage } from "../report/mod.ts";
import { ROOT } from "../toolchain/mod.ts";
import { mergeResults } from "./merge.ts";

const TESTDATA = join(ROOT, "scripts/tests/testdata");

/** What the results of release 0.2.0 were made from. */
const SOURCES_0_2 = {
  "own.ts": 'import { quote } from "pursuit/core";\nconsole.log(quote("0 0").slice(1, -1));\n',
  "three.js": "console.log(3)\n",
  "tests/1.in": "1 2\n",
  "tests/1.ans": "3\n",
  "tests/2.in": "2 2\n",
  "tests/2.ans": "4\n",
};

const read = (path) => readFileSync(path, "utf8");
const recordsIn = (path) => read(path).trim().split("\n").map(JSON.parse);

function enterCopyOf(release) {
  process.chdir(scratch(release === "release_0_2" ? SOURCES_0_2 : {}));
  cpSync(join(TESTDATA, release), ".", { recursive: true });
}

for (const release of ["version_1", "version_2", "release_0_2", "release_0_3"]) {
  test(`every results file of ${release} is read whole, and gives a report`, async () => {
    enterCopyOf(release);
    const names = readdirSync(".").filter((name) => name.endsWith(".jsonl"));
    assert.ok(names.length > 0);
    for (const name of names) {
      const old = recordsIn(name);
      const [out, report] = [`${name}.merged`, `${name}.html`];
      const { overall } = await mergeResults([name], { out, report }, batchPage);
      assert.equal(recordsIn(out), old, name);
      for (const { solution, verdicts } of overall.results) {
        const accepted = old.filter((record) => record.solution === solution && record.verdict === "AC");
        assert.is(verdicts.AC ?? 0, accepted.length, name);
        assert.match(read(report), `>${solution}<`, name);
      }
    }
  });
}

test("the records of release 0.2.0, which do not say so, are still known to be of tests", async () => {
  enterCopyOf("release_0_2");
  assert.is((await mergeResults(["tests.jsonl"], {})).tests, true);
  assert.is((await mergeResults(["duck.jsonl"], {})).tests, undefined);
});

for (const [release, out, problem, reason] of [
  ["version_1", "results.jsonl", "duck", "a file of version 1 cannot show"],
  ["version_2", "results.jsonl", "duck", "an upgrade of Pursuit"],
  ["release_0_2", "duck.jsonl", "duck", "an upgrade of Pursuit"],
  ["release_0_2", "scored.jsonl", "tests", "its results have scores"],
]) {
  test(`${release}/${out} neither resumes nor compares, and is left alone with advice`, async () => {
    enterCopyOf(release);
    const before = read(out);
    const solutions = [...new Set(recordsIn(out).map(({ solution }) => solution))];

    const resuming = await errorOf(() => runBatch({ problem, solutions, out, resume: true }));
    assert.match(resuming, reason);
    assert.match(resuming, "To start afresh, choose another file as out; pursuit merge still reads this one");
    const comparing = await errorOf(() => runBatch({ problem, solutions: [...solutions, out] }));
    assert.match(comparing, reason);
    assert.match(comparing, "Name its solutions in its place");
    assert.is(read(out), before);
  });
}

test("old results whose digests are today's resume, unless one was accepted over the memory limit", async () => {
  enterCopyOf("release_0_2");
  const old = recordsIn("tests.jsonl");
  const resume = () => runBatch({ problem: "tests", solutions: ["three.js"], out: "tests.jsonl", resume: true });
  await resume();
  const times = (records) => records.map(({ timeMs }) => timeMs);
  assert.equal(times(recordsIn("tests.jsonl")), times(old));
  writeFileSync("tests.jsonl", JSON.stringify({ ...old[0], memoryKb: 1025 * 1024 }));
  assert.match(await errorOf(resume), "over today's memory limit");
});

test("a solution of release 0.3.0 that was built with another pursuit/core is compared, but not resumed", async () => {
  enterCopyOf("release_0_3");
  const options = { problem: "tests", solutions: ["own.ts"] };
  const refusal = await errorOf(() => runBatch({ ...options, out: "tests.jsonl", resume: true }));
  assert.match(refusal, "own.ts has changed since (an upgrade of Pursuit can also cause this)");
  const { overall } = await runBatch({ ...options, solutions: ["own.ts", "tests.jsonl"] });
  assert.is(overall.results[1].meanTimeMs, recordsIn("tests.jsonl")[0].timeMs);
});

test.run();
