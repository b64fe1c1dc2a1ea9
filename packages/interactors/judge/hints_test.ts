import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch } from "../_test_util.ts";
import { fileFlagsFor, hintsFor } from "./hints.ts";

const PROBLEM = { limits: { timeMs: 1000, memoryMb: 64 } };

/** A confined program, beside a file of the user's. */
function solutionOf(source, program = {}) {
  const folder = scratch({ "a.py": source, "my table.txt": "" });
  const built = { command: ["/usr/bin/python3"], reads: [], language: "python3", ...program };
  return { folder, kind: "process", inputs: [join(folder, "a.py")], program: built };
}

test("PyPy is suggested only to a program that ran out of CPU time, and that it can run", () => {
  const hints = (source, timeMs) => hintsFor(PROBLEM, solutionOf(source), { verdict: "TLE", timeMs });
  assert.match(hints("while 1: pass", 1100).join(), "PURSUIT_PYTHON=pypy3");
  assert.equal([hints("sleep(9)", 12), hints("sleep(9)", null), hints("import numpy", 1100)], [[], [], []]);
});

test("--allow is suggested with the file, and only if the failure is about one of the user's", () => {
  const solution = solutionOf('read("my table.txt")');
  const table = join(solution.folder, "my table.txt");
  const hints = (stderr, one = solution) => hintsFor(PROBLEM, one, { verdict: "RE", stderr });
  for (const stderr of [
    "FileNotFoundError: [Errno 2] No such file or directory: 'my table.txt'",
    `Error: EACCES: permission denied, open '${table}'`,
    `Exception in thread "main" java.io.FileNotFoundException: ${table} (Permission denied)`,
    "panic: open my table.txt: no such file or directory",
    'called `Result::unwrap()` on an `Err` value: Os { code: 2, message: "No such file or directory" }',
  ]) {
    assert.equal(hints(stderr), [`a program cannot read your files, unless you add --allow '${table}'`], stderr);
  }
  for (const stderr of [
    "PermissionError: [Errno 13] Permission denied",
    "PermissionError: [Errno 13] Permission denied: '/dev/shm'",
    "FileNotFoundError: [Errno 2] No such file or directory: 'misspelt.txt'",
    "ValueError: 'my table.txt'",
  ]) {
    assert.equal(hints(stderr), [], stderr);
  }
  const refusal = `Permission denied: '${table}'`;
  assert.equal(hints(refusal, { ...solution, program: { ...solution.program, reads: undefined } }), []);
  assert.equal(hints(refusal, { ...solution, program: { ...solution.program, allowed: [table] } }), []);
});

test("--debug is suggested for a crash without a place, and not for a mere exit code", () => {
  const hints = (message, language = "cpp") =>
    hintsFor(PROBLEM, solutionOf("", { language }), { verdict: "RE", message }).length;
  const messages = ["(SIGSEGV)", "(SIGABRT): Assertion `n' failed at a.cpp:3", "exited with code 3"];
  assert.equal([...messages.map((message) => hints(message)), hints("(SIGSEGV)", "python3")], [1, 0, 0, 0]);
});

test("a program that confinement blocked gets no other advice", () => {
  const solution = solutionOf('open("input.txt")');
  assert.is(hintsFor(PROBLEM, solution, { verdict: "RE" }).length, 1);
  assert.equal(hintsFor(PROBLEM, solution, { verdict: "RE", isBlockedByConfinement: true }), []);
});

test("the file options come from live code, unless the problem has its own", () => {
  const solution = solutionOf('# open("old.in")\nopen("sum.in"), open("sum.out", "w")');
  assert.equal(fileFlagsFor(PROBLEM, solution), ["--input-file", "sum.in", "--output-file", "sum.out"]);
  assert.equal(fileFlagsFor({ ...PROBLEM, usesFiles: true }, solution), []);
});

test.run();
