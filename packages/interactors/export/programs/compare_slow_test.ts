// The comparisons that go into packages and handouts must agree with the judge's own.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch, testWith } from "../../_test_util.ts";
import { compareFiles } from "../../judge/compare.ts";
import { createRandom } from "../../problem/mod.ts";
import { buildProgram } from "../../toolchain/mod.ts";
import { comparisonOf } from "./referees.ts";

const TOKENS = ["1", "1.0", "1.1", "1.2", "-0", "0", "1e1", "10", "yes", "YES", "nan", "e", "."];
const GAPS = [" ", " ", "\n", "\n", "  ", " \n", "\n ", "\n\n", "\t"];
const RULES = [
  {},
  { ignoreCase: true },
  { exactSpaces: true },
  { keepsLayout: true },
  { keepsLayout: false },
  { absolute: 0.1, relative: 0.1 },
];

/** An answer, and an output that differs from it in at most one token or gap. */
function drawPair(random) {
  const draw = (index) => random.pick(index % 2 === 0 ? TOKENS : GAPS);
  const answer = Array.from({ length: random.int(1, 6) }, (_, index) => draw(index));
  const changed = random.int(0, answer.length);
  return [answer.join(""), answer.toSpliced(changed, 1, draw(changed)).join("")];
}

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

for (const [tool, rounds, command] of [
  ["g++", 240, async () => (await buildProgram(beside("compare.cpp"))).command],
  ["python3", 60, async () => ["python3", beside("../students/compare.py")]],
]) {
  testWith([tool], `the comparison for ${tool} agrees with the judge's`, async () => {
    const [program, ...words] = await command();
    const folder = scratch();
    const [answer, output] = ["answer", "output"].map((name) => join(folder, name));
    const random = createRandom(1);
    const seen = new Set();
    for (let round = 0; round < rounds; round++) {
      const [expected, found] = drawPair(random);
      writeFileSync(answer, expected);
      writeFileSync(output, found);
      const drawn = { name: "drawn", answer, rules: RULES[round % RULES.length] };
      const rules = comparisonOf([drawn], { warnings: [] }).wordsFor(drawn);
      const { status } = spawnSync(program, [...words, answer, answer, folder, ...rules], { input: found });
      assert.is(status, compareFiles(output, answer, drawn.rules) ? 43 : 42, JSON.stringify([expected, found, rules]));
      seen.add(status);
    }
    assert.is(seen.size, 2);
  });
}

test.run();
