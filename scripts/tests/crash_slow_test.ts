// Real crashes in every language, from the source to the headline and its hints.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { pursuit, scratch, testWith } from "./_test_util.ts";

const TESTS = { "t/1.in": "3\n", "t/1.ans": "3\n" };

/** The first of the `files` is the program. */
async function judged(files, ...flags) {
  const words = ["judge", "t", Object.keys(files)[0], "--json", "--time-limit", "20000", ...flags];
  const { stdout, all } = await pursuit(scratch({ ...TESTS, ...files }), words);
  assert.ok(stdout, all);
  return JSON.parse(stdout).cases[0];
}

const ON_STDIO = `import { runOnStdio } from "pursuit/core";
import { first } from "./cells.ts";
runOnStdio((function* () { yield first([]); })());`;
const CELLS = "type Cell = { x: string };\n\nexport const first = (cells: Cell[]): string => cells[0].x;";
const NESTED_VECTOR = "#include <vector>\nint main() {\nstd::vector<std::vector<int>> g(3);\ng[3].push_back(1); }";
const AT = "#include <vector>\nint main() { std::vector<int> v(2);\nreturn v.at(5); }";
const DIVISION = "var a: integer;\nbegin read(a);\nwriteln(a div (a - 3)) end.";
const LIST = "class P { static void Main() {\nvar l = new System.Collections.Generic.List<int>();\nl[2]++; } }";
const JAVA = "public class Main { public static void main(String[] a) {\nnew java.util.ArrayList<Long>().get(2); } }";
const STEP = "fn main() { let n = std::env::args().count();\nfor _ in [1].iter().step_by(n - 1) {} }";

/** The tool, the files, the end of the headline, and the flags. */
const CRASHES = [
  ["g++", { "a b.cpp": NESTED_VECTOR }, /^index out of range \(Assertion .* failed\) at a b\.cpp:4$/, "--debug"],
  ["g++", { "at.cpp": AT }, /^uncaught std::out_of_range: vector.* at at\.cpp:3$/, "--debug"],
  ["g++", { "a.cpp": "#include <cassert>\nint main() {\nassert(1 > 2); }" }, /: Assertion .1 > 2. failed at a\.cpp:3$/],
  ["gcc", { "a.c": "#include <stdlib.h>\nint main() {\nabort(); }" }, /^the program aborted at a\.c:3$/, "--debug"],
  [
    "python3",
    { "a.py": 'import json\ndef f():\n    json.loads("{")\nf()' },
    /JSONDecodeError: Expecting .* at a\.py:3$/,
  ],
  ["python3", { "a.py": "import b\nb.f()", "b.py": "def f():\n    f()" }, /: RecursionError: .* at b\.py:2$/],
  ["node", { "a.js": '\nrequire("fs").readFileSync("absent");' }, /: Error: ENOENT.* at a\.js:2$/],
  ["node", { "a.js": '\nthrow "oops";' }, /: threw oops at a\.js:2$/],
  ["node", { "main.ts": ON_STDIO, "cells.ts": CELLS }, /: TypeError: Cannot read .* at cells\.ts:3$/, "--debug"],
  ["node", { "main.ts": ON_STDIO, "cells.ts": CELLS }, /: TypeError: Cannot read .* at cells\.ts:3$/],
  ["javac", { "sol.java": JAVA }, /: IndexOutOfBoundsException: Index 2 .* at sol\.java:2$/],
  ["kotlinc", { "k.kt": "fun main(a: Array<String>) {\nlistOf<Int>().first()\n}" }, /: NoSuchElement.* at k\.kt:2$/],
  ["mcs", { "c.cs": LIST }, /: ArgumentOutOfRangeException: .* at c\.cs:3$/, "--debug"],
  ["rustc", { "r.rs": 'fn main() {\npanic!("lost"); }' }, /: panic: lost at r\.rs:2$/],
  ["rustc", { "r.rs": STEP }, /: panic: assertion failed: step != 0 at r\.rs:2$/, "--debug"],
  ["go", { "g.go": 'package main\nimport "strings"\nfunc main() { strings.Repeat("a", -1) }' }, /count at g\.go:3$/],
  ["fpc", { "p.pas": DIVISION }, /: division by zero \(runtime error 200\) at p\.pas:3$/, "--debug"],
];

for (const [tool, files, headline, ...flags] of CRASHES) {
  testWith([tool], `${[Object.keys(files)[0], ...flags].join(" ")} has the headline ${headline}`, async () => {
    const { verdict, message, hints } = await judged(files, ...flags);
    assert.match(message, headline);
    assert.equal([verdict, message.length < 170, hints], ["RE", true, []], message);
  });
}

for (const [tool, files] of [
  ["g++", { "at.cpp": AT }],
  ["fpc", { "p.pas": DIVISION }],
  ["mcs", { "c.cs": LIST }],
  ["rustc", { "r.rs": STEP }],
]) {
  testWith(
    [tool],
    `without --debug, ${Object.keys(files)} names no place of a library, and gets a hint of the flag`,
    async () => {
      const { message, hints } = await judged(files);
      assert.not.match(message, / at \S+$/);
      assert.equal(hints, ["--debug finds the line of the crash"]);
    },
  );
}

test("a problem's own solver that throws in process is reported by file and line", async () => {
  const folder = scratch();
  assert.is((await pursuit(folder, "new fox")).status, 0);
  writeFileSync(join(folder, "fox/solve.ts"), 'export function* solve() {\n  throw new RangeError("lost");\n}\n');
  const { ranking } = JSON.parse((await pursuit(folder, "batch fox --games 3 --json")).stdout);
  assert.is(ranking[0].firstFailure.message, "threw RangeError: lost at fox/solve.ts:2");
});

test.run();
