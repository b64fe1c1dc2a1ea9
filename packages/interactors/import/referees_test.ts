// Referees that the user names: in a package's place, and tools whose exit code means nothing.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { commandLineOf, errorOf, program, scratch, TRUSTED, testWith } from "../_test_util.ts";
import { judge, verdicts, verify } from "./_test_util.ts";
import { loadProblem } from "./load.ts";

const TWICE = "print(2 * line())";
const doubles = scratch({ "1.in": "7\n", "1.ans": "14\n", "2.in": "3\n", "2.ans": "6\n" });

/** The verdicts of a right and of a wrong solution. */
async function rightAndWrong(options) {
  const games = [await judge(doubles, TWICE, options), await judge(doubles, "line(); print(0)", options)];
  return games.map(verdicts).join(", ");
}

const VALIDATOR = `const isRight = +line() === +text(args[1]);
save(args[2] + "score.txt", isRight ? 10 * (args[3] ?? 1) : 0); exit(isRight ? 42 : 43);`;
const SCORED = {
  "problem.yaml": "type: scoring\nvalidation: custom score\nlimits: {time_limit: 2}",
  "output_validators/v/main.js": program(VALIDATOR),
  "data/secret/testdata.yaml": "on_reject: continue\ngrader_flags: accept_if_any_accepted",
  "data/secret/a/1.in": "1\n",
  "data/secret/a/1.ans": "2\n",
  "data/secret/b/testdata.yaml": "output_validator_flags: 3\ngrader_flags: min",
  "data/secret/b/1.in": "2\n",
  "data/secret/b/1.ans": "4\n",
  "submissions/accepted/all/main.js": program(TWICE),
  "submissions/partially_accepted/first/main.js": program("print(2)"),
  "submissions/wrong_answer/none/main.js": program("print(0)"),
};

test("a replaced validator keeps the package's groups, scores and arguments, and may score a rejection 0", async () => {
  const folder = scratch(SCORED);
  const expected = {
    "accepted/all": "AC 40 ok",
    "partially_accepted/first": "AC 10 ok",
    "wrong_answer/none": "WA 0 ok",
  };
  assert.equal(await verify(folder), expected);
  assert.equal(await verify(folder, { checker: commandLineOf(VALIDATOR), protocol: "kattis" }), expected);
  const generous = commandLineOf('save(args[2] + "score.txt", 5); exit(43)');
  assert.match(await errorOf(() => judge(folder, TWICE, { checker: generous, protocol: "kattis" })), "must not");
});

test("a checker of another protocol gives the groups its points, or says that it has none", async () => {
  const folder = scratch(SCORED);
  const points = commandLineOf(
    'if (args.length !== 3 || text(args[1]) !== text(args[2])) exit(1); complain("points 5"); exit(7)',
  );
  assert.equal(Object.values(await verify(folder, { checker: points })), ["AC 10 ok", "AC 5 ok", "WA 0 ok"]);
  const plain = { checker: commandLineOf("exit(line() > 0 ? 0 : 1)"), protocol: "plain" };
  const [accepted, partial] = Object.values(await verify(folder, plain));
  assert.is(accepted, "AC 0 ok");
  assert.match(partial, "not run: the package's scores come from its referee");
  assert.match((await loadProblem(folder, { ...TRUSTED, ...plain })).warnings.join(), "its groups are not graded");
});

test("a checker cannot stand in for an interactor, nor one pass for several", async () => {
  const refusal = (type) => {
    const files = { ...SCORED, "problem.yaml": `problem_format_version: 2025-09\ntype: ${type}` };
    return errorOf(() => loadProblem(scratch(files), { checker: commandLineOf("") }));
  };
  assert.match(await refusal("interactive"), "replace that with --interactor");
  assert.match(await refusal("multi-pass"), "several passes");
});

/** As ICPC's testing tools, it prints a log, and then its opinion and "Exit code: 0". */
const opinion = (wrong) => `const got = start(args, n + "\\n"); print("Read:", got);
if (+got === 2 * n) print("Success."); else { print("Error: not", got); ${wrong}; } print("Exit code: 0");`;

test("a tester that exits with 0 on an error gives NC, until the user says how to read it", async () => {
  const options = { tester: commandLineOf(`const n = line(); ${opinion("")}`), protocol: "plain" };
  assert.is(await rightAndWrong(options), "NC NC, NC NC");
  assert.match(
    (await judge(doubles, "print(0)", options))[1].message,
    /Error: not 0\n.*Error: not -987654321\n.*--accept-line/s,
  );
  assert.is(await rightAndWrong({ tester: options.tester, acceptLine: "Success" }), "AC AC, WA WA");
  assert.is(await rightAndWrong({ ...options, rejectLine: "Error" }), "AC AC, WA WA");
  assert.is(await rightAndWrong({ ...options, rejectLine: ["Failure", "Error"] }), "AC AC, WA WA");
  assert.is(await rightAndWrong({ ...options, rejectLine: "Eror" }), "NC NC, NC NC");
  assert.is(await rightAndWrong({ ...options, trustExitCode: true }), "AC AC, AC AC");
  assert.is(verdicts(await judge(doubles, 'print("Success")', { ...options, acceptLine: "Success" })), "WA WA");
  assert.is(verdicts(await judge(doubles, "exit(3)", options)), "RE RE");
});

test("a tester that rejects only silence is not believed, and one that rejects wrong answers is", async () => {
  const tester = (wrong) => ({ tester: commandLineOf(`const n = line(); ${opinion(wrong)}`), protocol: "plain" });
  assert.is(await rightAndWrong(tester("if (!got) exit(1)")), "NC NC, NC NC");
  const honest = tester('print("Exit code: 0"); exit(1)');
  assert.is(await rightAndWrong(honest), "AC AC, WA WA");
  assert.is((await judge(doubles, "print(0)", honest))[1].message, "Error: not 0");
});

testWith(["python3"], "a tool's crash on what it cannot parse is no sign that it rejects", async () => {
  const source = "a, b = map(int, input().split())\nprint('Right' if a == b else 'Wrong')";
  const checker = join(scratch({ "check.py": source }), "check.py");
  assert.is(verdicts(await judge(doubles, "print(1, 2)", { checker, protocol: "plain" })), "NC NC");
});

test("a checker or an interactor that only prints its opinion is not believed either", async () => {
  const checker = commandLineOf('print(text(args[1]) === text(args[2]) ? "OK" : "WRONG")');
  assert.is(await rightAndWrong({ checker }), "NC NC, NC NC");
  assert.is(await rightAndWrong({ checker, inputFile: "in.txt", acceptLine: "WRONG" }), "NC NC, NC NC");
  assert.is(await rightAndWrong({ checker, acceptLine: "OK" }), "AC AC, WA WA");
  const interactor = commandLineOf('print(7); if (line() !== "14") complain("Wrong")');
  assert.is(await rightAndWrong({ interactor, protocol: "plain" }), "NC NC, NC NC");
  assert.is(await rightAndWrong({ interactor, protocol: "plain", rejectLine: "Wrong" }), "AC AC, WA WA");
});

test("a tester gets the input's path after -f or first, even if it would run without one", async () => {
  for (const start of [
    'if (args.shift() !== "-f") exit(2); const n = +text(args.shift())',
    'const n = args[0] === "-f" ? +text(args.splice(0, 2)[1]) : 1',
    'if (!args[0].endsWith(".txt")) exit(2); const n = +text(args.shift())',
  ]) {
    const options = { tester: commandLineOf(`${start}; ${opinion("exit(1)")}`), protocol: "plain" };
    assert.is(verdicts(await judge(doubles, "print(14)", options)), "AC WA", start);
  }
  const scoring = commandLineOf(
    'if (!args[0].endsWith(".txt")) exit(101); complain("Score =", start(args.slice(1), text(args[0])))',
  );
  assert.is((await judge(doubles, TWICE, { tester: scoring, scoring: "higher" }))[1].score, 14);
});

test("a tester whose -f names its log does not overwrite the test", async () => {
  const tester = commandLineOf(`const n = line(); save(args.splice(0, 2)[1], "log"); ${opinion("exit(1)")}`);
  assert.is(await rightAndWrong({ tester, protocol: "plain" }), "AC AC, WA WA");
  assert.is(readFileSync(join(doubles, "1.in"), "utf8"), "7\n");
});

test.run();
