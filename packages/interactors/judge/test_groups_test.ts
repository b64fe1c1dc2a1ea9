import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf } from "../_test_util.ts";
import { gradeGroups } from "./test_groups.ts";

const group = (name, parts, more) => ({ name, parts, score: "sum", ...more });

/** A test's name is its verdict, score and share. */
async function graded(root, askGrader) {
  const play = (name) => {
    const [verdict, ...figures] = name.split(" ");
    const [score, share] = figures.map(Number);
    return { verdict, score, share };
  };
  const grades = await gradeGroups(root, play, askGrader);
  return grades.map(({ name, verdict, score }) => `${name} ${verdict} ${score}`.trim()).join(", ");
}

test("a rejected test has the reject score, and a rejected group what it earned", async () => {
  const inner = group("a", ["AC 10", "WA", "AC 10"], { rejectScore: -1 });
  assert.is(await graded(group("", [inner, "AC 10"], { rejectScore: 0, anyAccepts: true })), "a WA 19, AC 29");
  assert.is(await graded(group("", ["AC 1", "JE"], { anyAccepts: true, verdict: "worst" })), "JE 0");
});

test("a complete group earns its least share, and may depend on a later one", async () => {
  assert.is(await graded(group("", ["AC 25 0.5", "AC 0 0.2", "AC 50"], { score: "all", most: 100 })), "AC 20");
  const first = group("a", ["AC 60"], { requires: ["b"] });
  assert.is(await graded(group("", [first, group("b", ["WA"])])), "a WA 0, b WA 0, WA 0");
  const circle = group("", [first, group("b", ["AC"], { requires: ["a"] })]);
  assert.match(await errorOf(() => graded(circle)), "a depends on itself");
});

test("a score outside its range is a fault of the package", async () => {
  const root = (...parts) => group("secret", parts, { range: [0, 100] });
  assert.is(await graded(root("AC 70", "AC 30")), "secret AC 100");
  assert.match(await errorOf(() => graded(root("AC 70", "AC 60"))), "secret scores 130, and its most is 100");
});

test("a custom grader hears problemtools' verdicts, and must answer in its format", async () => {
  const root = group("", ["AC 1.5", "MLE", "PE"], { graderFlags: ["x"], rejectScore: 0 });
  const received = [];
  const ask = async (...given) => received.push(given) && "RTE 7.000000\n";
  assert.is(await graded(root, ask), "MLE 7");
  assert.equal(received, [[["x"], "AC 1.5\nRTE 0\nWA 0\n"]]);
  for (const said of ["JE 0", "AC", "AC 1.2.3"])
    assert.match(await errorOf(() => graded(root, async () => said)), "the grader gave no verdict and score");
});

test.run();
