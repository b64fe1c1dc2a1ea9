// The commands on other people's problems. The readers have their own tests.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  CAT,
  commandLineOf,
  commandOf,
  program,
  pursuit,
  read,
  rerun,
  scratch,
  testWith,
  trusting,
  withoutNote,
} from "./_test_util.ts";

const GUESS = {
  "guess/problem.yaml": "type: interactive\nproblem_format_version: 2025-09",
  "guess/data/secret/1.in": "7",
  "guess/data/secret/1.ans": "",
  "guess/output_validator/main.js": program(
    'print("go"); const n = line(); if (n === "7") exit(42); save(args[2] + "judgemessage.txt", "not " + n); exit(43)',
  ),
  "guess/submissions/accepted/seven/main.js": program('print(7); save("left-behind", 7)'),
  "guess/submissions/accepted/other.hs": "",
  "guess/submissions/wrong_answer/eight/main.js": program("print(8)"),
};

test("verify prints each label, verdict and margin, and exits 1 on a mismatch", async () => {
  const sound = await trusting(scratch(GUESS), "verify guess");
  assert.is(sound.status, 0, sound.all);
  assert.match(sound.stdout, /^guess: 1000 ms \(inferred: 2 times the slowest run that must fit/);
  assert.match(sound.stdout, /other\.hs .* not run: /);
  assert.match(sound.stdout, /\naccepted\/seven +accepted +AC +\d+ ms +\d+% +ok\n/);
  const folder = scratch({ ...GUESS, "guess/submissions/accepted/nine/main.js": program("print(9)") });
  const { status, stdout } = await trusting(folder, "verify guess --json");
  const { result, firstRejection } = JSON.parse(stdout).solutions[0];
  assert.equal([status, result, firstRejection.message, readdirSync(folder)], [1, "mismatch", "not 9", ["guess"]]);
});

const GENERATED = {
  "problem.yaml": "problem_format_version: 2025-09\nlimits: {time_limit: 2}",
  "generators/generators.yaml":
    "solution: /submissions/accepted/twice\ndata: {sample: {data: {a: say 1}}, secret: {data: {a: say 5, b: say 50}}}",
  "generators/say/main.js": program("print(args[0])"),
  "submissions/accepted/twice/main.js": program("print(2 * line())"),
};

test("cases writes a package's generated tests, and batch names its outputs after them", async () => {
  const [folder, cwd] = [scratch(GENERATED), scratch()];
  assert.is((await trusting(cwd, ["cases", folder, "--out", "out"])).stdout, "wrote 3 tests to out\n");
  assert.equal([read(cwd, "out/secret/b.in"), read(cwd, "out/secret/b.ans")], ["50\n", "100\n"]);
  const { status, all } = await trusting(cwd, ["batch", folder, commandLineOf(CAT), "--save-outputs", "got"]);
  assert.is(status, 1, all);
  assert.equal([read(cwd, "got/sample/a.in"), read(cwd, "got/secret/a.in")], ["1\n", "5\n"]);
});

test("verify fails on an invalid test, and lists the validators that it cannot run", async () => {
  const small = program('if (line() < 10) exit(42); print("too large"); exit(43)');
  const cwd = scratch({ ...GENERATED, "input_validators/small/main.js": small, "input_validators/a.ctd": "" });
  const { status, stdout } = await trusting(cwd, "verify .");
  assert.is(status, 1);
  assert.match(stdout, /a\.ctd: not run: .*\n.* small: FAILED: 1 of 3 tests invalid\n {2}secret\/b: too large\n/);
  assert.match(stdout, "1 of 1 solution as labelled; 1 invalid test; 1 validator not run");
  const { validators } = JSON.parse((await trusting(cwd, "verify . --json")).stdout);
  assert.equal(validators[1], {
    name: "small",
    result: "failed",
    invalid: [{ test: "secret/b", message: "too large" }],
  });
});

test("verify lists the answer validators, which it does not run", async () => {
  const cwd = scratch({ ...GENERATED, "answer_validators/answer.py": "exit(43)", "answer_validators/README.md": "" });
  const { status, stdout } = await trusting(cwd, "verify .");
  assert.is(status, 0);
  assert.match(stdout, "answer validator answer.py: not run: Pursuit validates only inputs\n");
  assert.match(stdout, "1 of 1 solution as labelled; 1 validator not run");
});

testWith(["g++"], "verify on a problem.ts includes the solutions of its export.ts", async () => {
  const cwd = scratch();
  await pursuit(cwd, "new guess");
  writeFileSync(join(cwd, "guess/mute.cpp"), "int main() {}\n");
  writeFileSync(join(cwd, "guess/export.ts"), 'export const packaging = { accepted: ["mute.cpp"] };\n');
  const { status, stdout, all } = await trusting(cwd, "verify guess");
  assert.is(status, 1, all);
  assert.match(stdout, /\n\nexport\.ts: .*\n.*\nmute\.cpp +AC .* MISMATCH/);
});

test("each --reject-line counts", async () => {
  const cwd = scratch({ "t/1.in": "1\n", "t/2.in": "2\n", "t/3.in": "3\n" });
  const checker = commandLineOf('print({ 2: "Late", 3: "" }[line()] ?? "Wrong")');
  const options = ["--protocol", "plain", "--reject-line", "Wrong", "--reject-line", "Late", "--trust-exit-code"];
  const { stdout } = await trusting(cwd, [
    "judge",
    "t",
    commandLineOf(CAT),
    "--checker",
    checker,
    ...options,
    "--json",
  ]);
  assert.equal(
    JSON.parse(stdout).cases.map(({ verdict }) => verdict),
    ["WA", "WA", "AC"],
  );
});

test("a rejection shows the referee's message, is saved and replayed, and leaves the package alone", async () => {
  const cwd = join(scratch(GUESS), "guess");
  const before = readdirSync(cwd, { recursive: true });
  const { status, stdout } = await trusting(cwd, "judge . --time-limit 900 --live --save failed -- node -p 8");
  assert.is(status, 1);
  for (const part of [
    "program > 8",
    "secret/1: WA: not 8",
    /judge \. .*--time-limit 900 .*--case secret\/1 '?--'? node -p 8/,
  ])
    assert.match(stdout, part);
  assert.equal(readdirSync(cwd, { recursive: true }), before);
  assert.match((await pursuit(scratch(), ["replay", /saved: (.*)/.exec(stdout)[1]])).stdout, "WA after 1 move");
});

test("without a writable home, a game that is saved from inside a package outlives the command", async () => {
  const [HOME, TMPDIR] = [join(scratch({ home: "a file" }), "home"), scratch({}, "tmp-")];
  const env = { HOME, USERPROFILE: HOME, PURSUIT_CACHE: "", XDG_CACHE_HOME: "", TMPDIR, TEMP: TMPDIR };
  const words = "judge . --time-limit 900 --save failed --json -- node -p 8";
  const { stdout } = await trusting(join(scratch(GUESS), "guess"), words, { env });
  assert.is(JSON.parse(readFileSync(JSON.parse(stdout).cases[0].saved, "utf8")).verdict, "WA");
});

test("identical tests share one run, and each shows its moves and its dialogue", async () => {
  const cwd = scratch({ ...GUESS, "guess/data/secret/2.in": "7", "guess/data/secret/2.ans": "" });
  const solution = commandOf('fs.appendFileSync("log", "run\\n"); line(); print(8)');
  const words = ["judge", "guess", "--time-limit", "900", "--json", "--", ...solution];
  const { cases } = JSON.parse((await trusting(cwd, words)).stdout);
  assert.is(read(cwd, "log"), "run\n");
  assert.equal(
    cases.map(({ moves, lastExchanges }) => [moves, lastExchanges.toSorted()]),
    Array(2).fill([1, ["<go", ">8"]]),
  );
});

test("the replay of a test counts no moves", async () => {
  const cwd = scratch({ "tests/1.in": "7", "tests/1.ans": "7" });
  assert.is((await trusting(cwd, "replay tests -- node -p 7")).stdout, "replay.html: node -p 7, AC\n");
});

test("a stress test saves its failing input, and its command reruns it", async () => {
  const cwd = scratch({
    "tests/.keep": "",
    "gen.js": program("print(args[0] % 5)"),
    "cat.js": program(CAT),
    "mine.js": program('print(line().replace("3", "three"))'),
  });
  const words = [
    "batch",
    "tests",
    "node mine.js",
    "--generator",
    "node gen.js",
    "--reference",
    "cat.js",
    "--until-fail",
    "--jobs",
    "1",
  ];
  const { status, stdout } = await trusting(cwd, words);
  assert.is(status, 1, stdout);
  assert.is(read(cwd, /tests.seed-\d+\.in/.exec(stdout)[0]), "3\n");
  const again = await rerun(stdout, cwd);
  assert.match(again.stdout, 'token 1 differs: expected "3", got "three"');
});

test("a generator alone finds a crash, beside the tests, and calls no unchecked output accepted", async () => {
  const cwd = scratch({
    "tests/1.in": "1",
    "tests/1.ans": "1",
    "empty/.keep": "",
    "mine.js": program('const n = line(); if (n === "3") exit(1); print(n)'),
    "echo.js": program("print(args[0])"),
  });
  const judged = async (place, firstSeed) => {
    const words = ["judge", place, "node mine.js", "--generator", "echo.js", "--first-seed", firstSeed, "--json"];
    const { status, stdout } = await trusting(cwd, words);
    const { verdict, cases } = JSON.parse(stdout);
    return [status, verdict, cases.map((one) => one.verdict).slice(0, 3)];
  };
  assert.equal(await judged("tests", "2"), [1, "RE", ["AC", "NC", "RE"]]);
  assert.equal(await judged("empty", "4"), [0, "NC", ["NC", "NC", "NC"]]);

  const hunt = (firstSeed) => {
    const options = `--generator echo.js --first-seed ${firstSeed} --games 5 --until-fail --jobs 1 --json`.split(" ");
    return pursuit(cwd, ["batch", "empty", "node mine.js", ...options]);
  };
  const clean = await hunt(4);
  assert.equal([clean.status, JSON.parse(clean.stdout).verdict, JSON.parse(clean.stdout).games], [0, "NC", 5]);
  assert.is((await hunt(0)).status, 1);
  assert.equal(readdirSync(join(cwd, "empty")), [".keep", "seed-3.in"]);
});

test("a referee's crash is exit code 2, with its stderr", async () => {
  const words = [
    "judge",
    ".",
    "--interactor",
    commandLineOf('complain("sorry"); exit(3)'),
    "--",
    ...commandOf("line()"),
  ];
  const { status, stderr } = await trusting(scratch(), words);
  assert.is(status, 2);
  assert.match(withoutNote(stderr), /^error: the interactor exited with code 3 .*\n +sorry\n$/);
});

test.run();
