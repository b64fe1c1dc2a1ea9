// The tester of a handout that is made from a package or a folder of tests.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch, testWith } from "../../_test_util.ts";
import { exported, saved } from "../_test_util.ts";
import { PACKAGES } from "../testdata/packages.ts";

/** Returns the line that the tester prints about the sample, for each of the Python programs. */
async function testedBy(files, programs) {
  const tester = join(await saved((await exported(scratch(files), "students")).files), "tester.py");
  return programs.map((text) => {
    const { stdout, stderr } = spawnSync("python3", [tester, "a.py"], {
      cwd: scratch({ "a.py": text }),
      encoding: "utf8",
    });
    return /^sample-1: (.*)/m.exec(stdout)?.[1] ?? stderr;
  });
}

const PROGRAMS = ["print(2 * int(input()))", "input()\nprint(9)", "input()\nprint(2)\nraise SystemExit(3)"];
const CRASH = "RE, the program exited with code 3";
const SAMPLE = { "sample.in": "1\n", "sample.ans": "2\n" };

testWith(["python3"], "it compares with the answers", async () => {
  assert.equal(await testedBy(SAMPLE, PROGRAMS), ["AC", "WA, token 1 differs: expected '2', got '9'", CRASH]);
});

testWith(["python3"], "it gives a program the files that the problem names", async () => {
  const named = { ...SAMPLE, "pursuit.json": '{ "version": 1, "inputFile": "in.txt", "outputFile": "out.txt" }' };
  const programs = ['print(2 * int(open("in.txt").read()), file=open("out.txt", "w"))', "print(2)"];
  assert.equal(await testedBy(named, programs), ["AC", "WA, the program did not write out.txt"]);
});

for (const name of [
  "2025 with multipliers",
  "Polygon with groups and points",
  "Polygon, interactive, with dependencies",
]) {
  testWith(["python3"], `it runs the referee of: ${name}`, async () => {
    assert.equal(await testedBy(PACKAGES[name].files, PROGRAMS), ["AC", "WA", CRASH]);
  });
}

test.run();
