import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch } from "../_test_util.ts";
import { JuryFault, readDecision, refereeArguments } from "./checker_protocols.ts";
import { scoreDecision } from "./scoring.ts";

function decisionOf(protocol, exitCode, stderr, written = {}, role = "checker") {
  const feedback = scratch(written);
  const files = { feedback, checkerStdout: join(feedback, "stdout") };
  return readDecision({ protocol }, role, { cause: "exit", signal: 0, exitCode, stderr }, files, { name: "1" });
}

function earned(decision, worth) {
  const { verdict, score, share } = scoreDecision(decision, { name: "1", worth });
  return [verdict, score, share].join(" ").trim();
}

const isFault = (action, message) =>
  assert.throws(action, (error) => error instanceof JuryFault && error.message.includes(message), message);

test("_pc(n) is n percent of the test's worth, whatever else its exit code means", () => {
  const partial = (n, base = 0) => decisionOf("testlib", n + base, `debug\npartially correct (${n}) so-so\n`);
  for (const n of [1, 2, 3, 7, 50]) assert.is(earned(partial(n), { usual: 200 }), `AC ${2 * n} ${n / 100}`);
  assert.is(earned(partial(0), { usual: 50 }), "WA");
  assert.is(earned(partial(100, 50), { usual: 50 }), "AC 50");
  assert.is(earned(partial(50), { usual: 0 }), "AC 0 0.5");
  assert.is(earned(partial(50), undefined), "WA");
  isFault(() => earned(partial(101), { usual: 1 }), "impossible score");
  assert.is(decisionOf("testlib", 1, "wrong answer not even partially correct (50)").verdict, "WA");
});

test("points are found among debugging lines, and one decision serves tests of any worth", () => {
  for (const stderr of [
    "3 used\npoints 80 fine",
    "points 3\npoints 80\n5 left",
    "3 usedpoints 80 of points 99",
    "80",
  ]) {
    const decision = decisionOf("testlib", 7, stderr);
    assert.equal([earned(decision, {}), earned(decision, { usual: 50, unit: 0.5 })], ["AC 80", "AC 40 0.8"]);
  }
  assert.is(earned(decisionOf("testlib", 7, "points 100"), { usual: 0, unit: 0 }), "AC 0");
  isFault(() => earned(decisionOf("testlib", 7, "points none"), {}), "impossible score");
  isFault(() => earned(decisionOf("testlib", 0, "ok"), {}), "the checker gave no score");
  isFault(() => earned(decisionOf("kattis", 42, "", { "score.txt": "-1" }), { most: 5 }), "impossible score");
});

test("a reason may be on stdout, and a long one is kept whole beside a short message", () => {
  assert.is(decisionOf("testlib", 1, "", { stdout: "expected 9\n" }).message, "expected 9");
  const log = `first\n${"row\n".repeat(99)}last`;
  const { message, notes } = scoreDecision(decisionOf("kattis", 43, "", { "judgemessage.txt": log }), { name: "1" });
  assert.equal([message, notes], ["first\nrow\n...\nrow\nrow\nrow\nrow\nlast", log]);
});

test("a referee's last words keep a traceback's heading and error, and leave out its frames", () => {
  const [heading, error] = ["Traceback (most recent call last):", "AssertionError: too many queries"];
  const stderr = `${heading}\n  File "tool.py", line 9\n    assert asked < 5\n${error}\nExit code: 0\n`;
  assert.is(decisionOf("plain", 0, stderr).lastWords, `${heading}\n${error}`);
});

test("AtCoder's tools give the last score, and 0 is a rejection", () => {
  assert.is(earned(decisionOf("atcoder", 0, "", { stdout: "Score = 1\r\nScore = 25\r\ndone" }), {}), "AC 25");
  const { verdict, message } = decisionOf("atcoder", 0, "", { stdout: "Out of range\nScore = 0\n" });
  assert.equal([verdict, message], ["WA", "Out of range"]);
  assert.is(earned(decisionOf("atcoder", 0, "", { stdout: "823090\n" }), {}), "AC 823090");
  const bare = decisionOf("atcoder", 0, "they overlap", { stdout: "0\n" });
  assert.equal([bare.verdict, bare.message], ["WA", "they overlap"]);
  isFault(() => decisionOf("atcoder", 0, "", { stdout: "bad token on line 3" }), 'printed no "Score = N"');
  isFault(() => decisionOf("atcoder", 0, ""), 'printed no "Score = N"');
  isFault(() => decisionOf("atcoder", 1, "no such file"), "exited with code 1");
  const tester = (code, stderr) => decisionOf("atcoder", code, stderr, {}, "tester");
  assert.equal(
    [tester(0, "Score = 7"), tester(0, ""), tester(1, "Score = 7")].map((one) => earned(one, {})),
    ["AC 7", "WA", "WA"],
  );
  isFault(() => tester(101, "thread 'main' panicked"), "exited with code 101");
});

test("a rejection by a referee that was kept from /tmp is the judge's fault", () => {
  const ending = { cause: "exit", signal: 0, exitCode: 1, stderr: "", wasRefusedTemp: true };
  isFault(() => readDecision({ protocol: "testlib" }, "checker", ending, {}, { name: "1" }), "by confinement");
});

test("only the checker hears of the group", () => {
  const words = (protocol, role) =>
    refereeArguments(protocol, role, { input: "i", output: "o", answer: "a" }, { checkerWords: ["--group", "2"] }).join(
      " ",
    );
  assert.equal([words("testlib", "checker"), words("testlib", "interactor")], ["i o a --group 2", "i o a"]);
});

test.run();
