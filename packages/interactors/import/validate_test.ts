import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, program, scratch, TRUSTED, testWith, withEnvironment } from "../_test_util.ts";
import { judge, verdicts } from "./_test_util.ts";
import { readKattis } from "./kattis/read.ts";
import { loadProblem } from "./load.ts";

const AT_MOST = program(
  'const n = +line(); if (args.length === 0 || n <= args[0]) exit(42); complain(n, "is too large"); exit(43);',
);

function tests(inputs) {
  return Object.fromEntries(
    Object.entries(inputs).flatMap(([name, text]) => ["in", "ans"].map((end) => [`data/${name}.${end}`, `${text}\n`])),
  );
}

/** By validator: its result, and then its reason or each test that it rejects. */
async function validate(files) {
  const problem = await loadProblem(scratch(files), { limits: { timeMs: 2000 }, ...TRUSTED });
  const described = (await problem.validateTests({})).map(({ name, result, reason, invalid }) => [
    name,
    [result, reason ?? invalid.map(({ test, message }) => `${test}: ${message}`)].flat().join("; "),
  ]);
  return Object.fromEntries(described);
}

test("each validator gets its group's flags, in either format's spelling", async () => {
  const common = { ...tests({ "secret/a/1": 50, "secret/b/1": "50\r" }), "input_validators/size/main.js": AT_MOST };
  for (const [version, file, settings] of [
    ["legacy", "testdata.yaml", "input_validator_flags: 10"],
    ["legacy", "testdata.yaml", "input_validator_flags: {name: size, flags: 10}"],
    ["2025-09", "test_group.yaml", "input_validator_args: [10]"],
    ["2025-09", "test_group.yaml", "input_validator_args: {other: [99], size: [10]}"],
  ]) {
    const files = { "problem.yaml": `problem_format_version: ${version}`, [`data/secret/a/${file}`]: settings };
    assert.equal(await validate({ ...common, ...files }), { size: "failed; secret/a/1: 50 is too large" });
  }
});

test("generated tests are validated with the flags that generators.yaml gives to each group", async () => {
  const found = await validate({
    "problem.yaml": "problem_format_version: 2025-09",
    "input_validators/size/main.js": AT_MOST,
    "generators/generators.yaml": `data:
  sample: {data: {one: {in: 50, ans: 1}}}
  secret: {include: [sample], test_group.yaml: {input_validator_args: [10]}}`,
  });
  assert.equal(found, { size: "failed; secret/one: 50 is too large" });
});

test("a validator that cannot be run is listed, and one that exits with 0 accepts nothing", async () => {
  const found = await validate({
    ...tests({ "secret/1": 5 }),
    "input_validators/format.ctd": "INT(1, 9) NEWLINE",
    "input_validators/other.hs": "main = return ()",
    "input_validators/README.md": "",
    "input_validators/size/main.js": AT_MOST,
    "input_validators/zero/main.js": program("exit(0)"),
  });
  assert.equal(Object.keys(found), ["format.ctd", "other.hs", "size", "zero"]);
  assert.is(found["format.ctd"], "not run; Pursuit has no interpreter for Checktestdata");
  assert.match(found["other.hs"], /^not run; not executable or in a known language/);
  assert.is(found.size, "ok");
  assert.is(found.zero, "failed; secret/1: the validator exited with code 0, and a valid input needs 42");
});

test("Polygon's validator is given the testset and the group, and accepts with 0", async () => {
  const found = await validate({
    "problem.xml": `<problem><judging><testset name="tests"><time-limit>1000</time-limit>
<memory-limit>268435456</memory-limit><input-path-pattern>%d</input-path-pattern>
<answer-path-pattern>%d</answer-path-pattern><tests><test/><test group="g"/></tests></testset></judging>
<assets><validators><validator><source path="files/val.js"/></validator></validators></assets></problem>`,
    "files/val.js": "const words = process.argv.slice(2); if (words[2]) { console.error(...words); process.exit(3); }",
    1: "",
    2: "",
  });
  assert.equal(found, { "val.js": "failed; 02: --testset tests --group g" });
});

/** A stand-in for the library, with its arguments and exit codes. */
const TESTLIB = `#include <stdio.h>
static FILE *ouf, *ans;
inline void registerTestlibCmd(int, char **words) { ouf = fopen(words[2], "r"); ans = fopen(words[3], "r"); }
inline int readInt(FILE *file) { int n = -1; fscanf(file, "%d", &n); return n; }`;
const WITH_TESTLIB = {
  ...tests({ "secret/1": 5, "secret/2": 50 }),
  "problem.yaml": "problem_format_version: 2025-09",
  "input_validators/val.cpp": '#include "testlib.h"\nint main() { return readInt(stdin) < 10 ? 0 : 3; }',
};
const CHECKER = `#include "testlib.h"
int main(int count, char **words) { registerTestlibCmd(count, words); return readInt(ouf) != readInt(ans); }`;

testWith(["g++"], "testlib's programs work in a Kattis package, wherever in it the header lies", async () => {
  const files = { ...WITH_TESTLIB, "output_validator/check.cpp": CHECKER, "generators/testlib.h": TESTLIB };
  assert.is(verdicts(await judge(scratch(files), "print(5)")), "AC WA");
  assert.equal(await validate(files), { "val.cpp": "failed; secret/2: the validator exited with code 3" });
});

test("a copy of testlib that was adapted to Kattis keeps the Kattis protocol", () => {
  const files = { ...WITH_TESTLIB, "output_validator/check.cpp": CHECKER };
  const protocolWith = (header) => readKattis(scratch({ ...files, "output_validator/testlib.h": header })).protocol;
  assert.equal([protocolWith(TESTLIB), protocolWith(`#define OK_EXIT_CODE 42\n${TESTLIB}`)], ["testlib", "kattis"]);
});

testWith(["g++"], "a missing testlib.h gets advice, and any other compile error fails a validator", () =>
  withEnvironment({ CPATH: "" }, async () => {
    const found = await validate({ ...WITH_TESTLIB, "input_validators/typo.cpp": "int main() { retrun 42; }" });
    assert.match(found["val.cpp"], /^not run; testlib.h is at /);
    assert.match(found["typo.cpp"], /^failed; it does not compile/);
    const checked = scratch({ ...WITH_TESTLIB, "output_validator/check.cpp": CHECKER });
    assert.match(await errorOf(() => loadProblem(checked, TRUSTED)), /the checker does not compile.*testlib.h is at /s);
  }),
);

test.run();
