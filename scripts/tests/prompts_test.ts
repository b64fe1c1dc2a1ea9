// --ignore-prompts, on the programs that beginners write.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { PYTHON, pursuit, scratch, testWith } from "./_test_util.ts";

const PROGRAMS = {
  "prompts.py": ['a = int(input("a? "))\nprint(a + int(input("b? ")))', "WA", "AC"],
  "waits.py": ['print(int(input()) + int(input()))\ninput("Press Enter")', "RE", "AC"],
  "reads_all.py": ["s = 0\ntry:\n    while True: s += int(input())\nexcept EOFError:\n    print(s)", "AC", "AC"],
  "reads_too_much.py": ["print(int(input()) + int(input()) + int(input()))", "RE", "WA"],
  "crashes.py": ["print(5)\nraise EOFError", "RE", "RE"],
};

testWith(["python3"], "prompts and a last read are forgiven, and nothing else is", async () => {
  const sources = Object.entries(PROGRAMS).map(([name, [source]]) => [name, source]);
  const cwd = scratch({ "t/1.in": "2\n3\n", "t/1.ans": "5\n", ...Object.fromEntries(sources) });
  const verdictOf = async (words) => JSON.parse((await pursuit(cwd, `judge t --json ${words}`)).stdout).verdict;
  for (const [name, [, ...expected]] of Object.entries(PROGRAMS))
    assert.equal([await verdictOf(name), await verdictOf(`--ignore-prompts ${name}`)], expected, name);
  assert.is(await verdictOf(`--ignore-prompts -- ${PYTHON} prompts.py`), "AC");
  assert.match((await pursuit(cwd, "judge t crashes.py --ignore-prompts")).stdout, /rerun: .* --ignore-prompts/);
});

test.run();
