import { test } from "uvu";
import * as assert from "uvu/assert";
import { pursuit, scratch } from "./_test_util.ts";

function runTests(body, ...options) {
  const files = body ? { "a_test.ts": `import { test } from "uvu";\n${body}\n` } : {};
  const folder = scratch(files);
  return pursuit(folder, ["test", ".", ...options]);
}

const PASS = 'test("a", () => {});';

test("a run ends with its counts", async () => {
  const { status, stdout } = await runTests(`${PASS} ${PASS} test.run();`);
  assert.equal([status, stdout.endsWith("\n2 passed, 0 failed\n")], [0, true]);
});

test("a test that was not run is listed and counted", async () => {
  const { status, stdout } = await runTests(`console.log("NOT RUN b"); ${PASS} test.run();`);
  assert.is(status, 0);
  assert.match(stdout, /\nNOT RUN b\n\n1 passed, 0 failed, 1 not run\n$/);
});

const FAULTS = [
  ["a failure", `${PASS} test("b", () => { throw new Error(); }); test.run();`, "1 passed, 1 failed"],
  ["no file", "", "there are no *_test.ts files"],
  ["a forgotten run()", PASS, "it ran no test"],
  ["a test after run()", `${PASS} test.run(); ${PASS}`, "does not end with test.run()"],
  ["a stray only", `${PASS} test.only("b", () => {}); test.run();`, ".skip or an .only"],
  ["an early exit", 'test("a", () => process.exit(0)); test.run();', "0 passed, 1 failed"],
  ["a hang", 'test("a", () => new Promise(() => setInterval(() => {}, 99))); test.run();', "it hung", "--timeout", "2"],
  ["a missing tool in CI", `console.log("NOT RUN b"); ${PASS} test.run();`, "a tool is missing", "--all-tools"],
];

for (const [name, body, message, ...options] of FAULTS) {
  test(`${name} fails the run`, async () => {
    const { status, all } = await runTests(body, ...options);
    assert.is.not(status, 0);
    assert.match(all, message);
  });
}

test.run();
