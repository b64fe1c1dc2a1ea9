import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { CAT, errorOf, program, scratch, TRUSTED, testWith } from "../../_test_util.ts";
import { findSolution, gradeGroups, runSuite } from "../../judge/mod.ts";
import { judge, verdicts, verify } from "../_test_util.ts";
import { loadProblem } from "../load.ts";
import { ECHO, NEW } from "./_test_util.ts";
import { readKattis } from "./read.ts";

/** Tests whose input and answer are a number. */
const numbers = (tests) =>
  Object.fromEntries(
    Object.entries(tests).flatMap(([name, text]) => [".in", ".ans"].map((end) => [`data/${name}${end}`, `${text}\n`])),
  );
const upTo = (most) => program(`const n = +line(); if (n <= ${most}) print(n);`);

test("the default validator takes its arguments from the package, its groups and its tests", async () => {
  assert.is(verdicts(await judge(scratch({ ...ECHO, "problem.yaml": "" }), CAT)), "AC AC");
  for (const files of [
    { "problem.yaml": "\uFEFFvalidator_flags: case_sensitive\r\nlimits:\r\n" },
    { "problem.yaml": "", "data/testdata.yaml": "output_validator_flags: case_sensitive" },
    { "problem.yaml": NEW, "data/secret/1.yaml": "output_validator_args: [float_tolerance, 1e-6, case_sensitive]" },
  ]) {
    assert.is(verdicts(await judge(scratch({ ...ECHO, ...files }), CAT)), "AC WA");
  }
});

test("a test's arguments and files reach the program", async () => {
  const files = { "data/secret/1.yaml": "args: [name]", "data/secret/1.files/name": "b" };
  assert.is(
    (await judge(scratch({ ...ECHO, ...files, "problem.yaml": NEW }), "print(text(args[0]))"))["secret/1"].verdict,
    "AC",
  );
});

test("of the scripts in data/, the advice names the one that runs the others", async () => {
  const advice = (scripts) => {
    const files = Object.entries(scripts).map(([name, text]) => [`data/${name}`, text]);
    return errorOf(() => loadProblem(scratch({ "problem.yaml": "", ...Object.fromEntries(files) })));
  };
  const shell = {
    "gen.sh": "# See generator.sh",
    "gen_number.py": "",
    "generator.sh": ". ./gen.sh; compile gen_number",
  };
  assert.match(await advice(shell), 'run "data/generator.sh" first');
  assert.match(await advice({ "gen_a.py": "", "generate.py": "run('gen_a.py')" }), 'run "data/generate.py" first');
  assert.match(await advice({ "gen_a.py": "", "gen_b.py": "" }), 'run "data/gen_a.py" or "data/gen_b.py" first');
});

test("passes follow each other, with or without a dialogue, up to their limit", async () => {
  const validator = (talk) =>
    program(`const n = +text(args[0]); ${talk} if (+line() !== n) exit(43);
      if (n !== 3) save(args[2] + "nextpass.in", n + 1 + "\\n"); exit(42);`);
  const passes = (type, count, talk = "") =>
    scratch({
      ...numbers({ "secret/1": 1 }),
      "problem.yaml": `${type}\nlimits: {validation_passes: ${count}}`,
      "output_validator/main.js": validator(talk),
    });
  const { dialogue, verdict } = (
    await judge(passes("type: [interactive, multi-pass]", 3, "print(n);"), "print(line())")
  )["secret/1"];
  assert.equal([verdict, dialogue.join(" ")], ["AC", "<1 >1 --- <2 >2 --- <3 >3"]);
  assert.is(verdicts(await judge(passes("validation: custom multi-pass", 3), "print(1)")), "WA");
  assert.match(await errorOf(() => judge(passes("type: multi-pass", 2), CAT)), "asked for pass 3");
});

const GROUPS = numbers({ "sample/1": 9, "secret/a/1": 1, "secret/a/2": 2, "secret/b/1": 3, "secret/c/1": 1 });

test("legacy groups are graded by their flags, and labels speak of the whole", async () => {
  const folder = scratch({
    ...GROUPS,
    "problem.yaml": "type: scoring\nlimits: {time_limit: 2}",
    "data/testdata.yaml": "on_reject: continue\nrange: 0 30\ngrader_flags: ignore_sample",
    "data/secret/testdata.yaml": "grader_flags: first_error accept_if_any_accepted\naccept_score: 10",
    ...Object.fromEntries(
      ["a", "b", "c"].map((name) => [`data/secret/${name}/testdata.yaml`, "on_reject: break\ngrader_flags: min"]),
    ),
    "submissions/accepted/all/main.js": upTo(3),
    "submissions/accepted/.gitkeep": "",
    "submissions/accepted/other.hs": "",
    "submissions/partially_accepted/all/main.js": upTo(3),
    "submissions/partially_accepted/some/main.js": upTo(1),
    "submissions/mixed/tagged/main.js": program("exit(1) // @EXPECTED_RESULTS@: TIMELIMIT, RUN-ERROR"),
    "submissions/mixed/untagged/main.js": upTo(1),
    "submissions/loose.py": "",
    "submissions/wrong_answer/crash/main.js": program("exit(1)"),
  });
  const before = readdirSync(folder, { recursive: true });
  assert.equal(await verify(folder), {
    "accepted/all": "AC 30 ok",
    "accepted/other.hs": "not run: not executable or in a known language",
    "loose.py": "not run: it has no label",
    "mixed/tagged": "RE 0 ok",
    "mixed/untagged": 'not run: Pursuit has no rule for the label "mixed"',
    "partially_accepted/all": "AC 30 the score is full",
    "partially_accepted/some": "AC 10 ok",
    "wrong_answer/crash": "RE 0 not WA or PE or OLE",
  });
  assert.equal(readdirSync(folder, { recursive: true }), before);
});

test("later groups have maximums and dependencies, and labels speak of every test", async () => {
  const folder = scratch({
    ...GROUPS,
    "problem.yaml": `${NEW}type: scoring\nconstants: {share: 0.5}`,
    "output_validator/main.js": program(
      'if (+line() !== +text(args[0])) exit(43); if (args[3]) save(args[2] + "score_multiplier.txt", {{share}}); exit(42)',
    ),
    "data/secret/a/test_group.yaml": "max_score: 40\nscore_aggregation: sum\noutput_validator_args: [halved]",
    "data/secret/b/test_group.yaml": "max_score: 25",
    "data/secret/c/test_group.yaml": "max_score: 35\nrequire_pass: secret/b",
    "submissions/submissions.yaml":
      "wrong_answer/{one,three}:\n  score: [0, 10]\nodd/*:\n  secret/*/2: {required: [WA]}",
    "submissions/accepted/all/main.js": upTo(9),
    "submissions/odd/two/main.js": upTo(2),
    "submissions/wrong_answer/late/main.js": program("exit(+line() === 3 ? 1 : 0)"),
    "submissions/wrong_answer/one/main.js": upTo(1),
    "submissions/wrong_answer/three/main.js": upTo(3),
  });
  assert.equal(await verify(folder), {
    "accepted/all": "AC 80 ok",
    "odd/two": "WA 20 no test is WA or PE or OLE",
    "wrong_answer/late": "WA 0 RE on secret/b/1 is not permitted",
    "wrong_answer/one": "WA 10 ok",
    "wrong_answer/three": "WA 80 the score 80 is not from 0 to 10",
  });
});

test("a score that the format forbids is a fault of the judge", async () => {
  for (const [config, body, message] of [
    ["validation: custom", 'save(args[2] + "score.txt", 1); exit(42)', "a test that takes none"],
    ["type: scoring\nvalidation: custom score", "exit(42)", "gave no score"],
    [
      "type: scoring\nvalidation: custom score",
      'save(args[2] + "score.txt", 1); exit(43)',
      "gave a score that it must not",
    ],
    [`${NEW}type: scoring`, 'save(args[2] + "score.txt", 101); exit(42)', 'impossible score "101"'],
  ]) {
    const folder = scratch({ ...ECHO, "problem.yaml": config, "output_validators/v/main.js": program(body) });
    assert.match(await errorOf(() => judge(folder, CAT)), message);
  }
});

testWith(["cc"], "included files are laid over a solution", async () => {
  const driver = "#include <stdio.h>\nint letter(void);\nint main(void) { putchar(letter()); }";
  const problem = await loadProblem(scratch({ ...ECHO, "problem.yaml": NEW, "include/c/driver.c": driver }), TRUSTED);
  const solution = await findSolution(problem, join(scratch({ "a.c": "int letter(void) { return 'a'; }" }), "a.c"));
  assert.is((await runSuite(problem, solution, problem.cases()))[0].game.verdict, "AC");
});

test("what is not supported or not sound is refused by name", async () => {
  for (const [files, message] of [
    [{ "problem.yaml": `${NEW}type: submit-answer` }, "the type submit-answer"],
    [{ "problem.yaml": "problem_format_version: 2031-01" }, "the format version 2031-01"],
    [{ "data/secret/testdata.yaml": "grading: custom" }, "a custom grader"],
    [{ "generators/generators.yaml": "data: {secret: {data: [a: gen 1, b: {in: x}]}}" }, '"gen", which is missing'],
    [{ "data/secret/1.in": "../gone/1.in" }, "a link to ../gone/1.in, which is not in the package"],
    [{ "data/secret/1.in": "version https://git-lfs.github.com/spec/v1\n" }, "git lfs pull"],
    [{ "problem.yaml": NEW, "data/secret/test_group.yaml": "require_pass: secret/x" }, "which is no group"],
    [{ "problem.yaml": `${NEW}type: scoring`, "data/secret/a/test_group.yaml": "" }, "needs a max_score"],
    [{ "static_validator/a.py": "" }, "a static validator"],
    [{ "problem.yaml": "validator_flags: fuzzy" }, 'the validator arguments "fuzzy"'],
    [
      { "problem.yaml": "validation: custom", "output_validators/a/run": "", "output_validators/b/run": "" },
      "several output validators",
    ],
    [{ "domjudge-problem.ini": "special_run = mine" }, "special_run"],
    [{ "problem.yaml": "validation: custom" }, "output_validator/ has none"],
    [{ "problem.yaml": "limits: {memory: much}" }, "problem.yaml: limits.memory: "],
    [{ "problem.yaml": "a: 1\n b: [" }, /problem\.yaml: .* line \d/],
  ]) {
    assert.match(
      await errorOf(() => loadProblem(scratch({ ...ECHO, "problem.yaml": "", ...files }), TRUSTED)),
      message,
    );
  }
});

const read = (files) => readKattis(scratch({ ...ECHO, "problem.yaml": "", ...files }));

test("problem.yaml's grading keys outrank the groups', and a custom grader gets its flags", async () => {
  const { tests, groups, grader } = read({
    "problem.yaml": "type: scoring\ngrading: {accept_score: 25}",
    "data/secret/testdata.yaml": "accept_score: 3\ngrading: custom\ngrader_flags: worth 40",
    "graders/grade.py": "",
  });
  const play = (name) => ({ verdict: "AC", score: tests.find((one) => one.name === name).worth.usual });
  const ask = async (flags, input) => (input === "AC 25\n" ? `AC ${flags[1]}` : "");
  assert.is((await gradeGroups(groups, play, ask)).at(-1).score, 65);
  assert.match((await grader())[0], /grade\.py$/);
});

test("constants and arguments keep their text, in programs and in groups' settings", async () => {
  const { tests, checker } = read({
    "problem.yaml": `${NEW}constants: {big: 2305843009213693951, two: {value: 2.0, word: два}}`,
    "data/secret/test_group.yaml": "output_validator_args: [{{big}}, '{{two}}', 007]",
    "output_validator/v.py": "{{big}} {{two.word}} {{other}} {{two.constructor}}",
  });
  assert.equal(tests[1].refereeWords, ["2305843009213693951", "2.0", "007"]);
  assert.is(readFileSync((await checker())[0], "utf8"), "2305843009213693951 два {{other}} {{two.constructor}}");
});

test("programs are built as their system builds them", async () => {
  const files = Object.fromEntries(
    ["a.cpp", "b.pas", "c/util.py", "c/a.py", "d/a.py", "d/main.py"].map((name) => [
      `submissions/accepted/${name}`,
      "",
    ]),
  );
  const ways = async (more) =>
    (await Promise.all(read({ ...files, ...more }).labelled.map((one) => one.source()))).map(
      ([, { flags = [], prefer, entry }]) => [...flags, prefer, entry].filter(Boolean).join(" "),
    );
  assert.equal(await ways({}), ["-std=gnu++2b -UONLINE_JUDGE", "-Mfpc", "pypy3 a.py", "pypy3"]);
  assert.equal(await ways({ "domjudge-problem.ini": "", "include/python3/main.py": "" }), [
    "",
    "-Mfpc",
    "pypy3",
    "pypy3",
  ]);
  assert.equal(
    [read({}).refereeMs, read({ "problem.yaml": "limits: {validation_time: 5}" }).refereeMs],
    [60_000, 5000],
  );
});

test("what a system hides in a program's folder is not taken for its first file", async () => {
  const { checker } = read({
    "problem.yaml": "validation: custom",
    "output_validators/v/._a.py": "",
    "output_validators/v/a.py": "",
    "output_validators/v/b.py": "",
  });
  assert.is((await checker())[1].entry, "a.py");
});

test("samples alone are judged with a warning, unless secret tests wait to be generated", async () => {
  const samples = (more) => readKattis(scratch({ ...numbers({ "sample/1": 1 }), ...more }));
  assert.match(samples({ "generators/generators.yaml": "data: {secret: {data: []}}" }).warnings[0], "only the samples");
  assert.match(samples({ "data/generator.sh": "" }).whyIncomplete, 'run "data/generator.sh" first');
});

test("only DOMjudge takes a validator that problem.yaml does not ask for", () => {
  const files = { "output_validators/v/v.py": "" };
  assert.ok(read({ ...files, "domjudge-problem.ini": "" }).checker);
  assert.equal([read(files).checker, read(files).warnings.length], [undefined, 1]);
});

test("a solution bounds the time limit where it may not exceed it", () => {
  const names = ["accepted/a", "brute_force/b", "brute_force/c", "run_time_error/d", "wrong_answer/e"];
  const files = Object.fromEntries(names.map((name) => [`submissions/${name}.py`, ""]));
  const timed = (more) =>
    read({ ...files, ...more }).labelled.map(
      ({ timedOn }) => timedOn && ["sample/1", "secret/1"].filter(timedOn).length,
    );
  assert.equal(timed({}), [2, undefined, undefined, undefined, undefined]);
  const rules = "brute_force/b.py: {sample: {permitted: [AC]}}\nrun_time_error: {use_for_time_limit: false}";
  assert.equal(timed({ "problem.yaml": NEW, "submissions/submissions.yaml": rules }), [2, 1, undefined, undefined, 2]);
});

test("labels may name a score or a line of a long message, or have no rule", async () => {
  const folder = scratch({
    ...ECHO,
    "problem.yaml": `${NEW}type: scoring`,
    "output_validator/main.js": program(`if (line()) exit(42);
      save(args[2] + "judgemessage.txt", [...Array(100).keys()].join("\\n")); exit(43);`),
    "submissions/submissions.yaml": "wrong_answer/*: {message: '50'}",
    "submissions/accepted/less/main.js": program(`${CAT} // @EXPECTED_SCORE@: 60`),
    "submissions/accepted/right/main.js": program(`${CAT} // @expected_score@: 100.0`),
    "submissions/partially_accepted/none/main.js": program(""),
    "submissions/wrong_answer/none/main.js": program(""),
  });
  assert.equal(Object.values(await verify(folder)), [
    "AC 100 the score 100 is not 60",
    "AC 100 ok",
    "WA 0 ok",
    "WA 0 ok",
  ]);
});

test("a checkout on Windows reads like any other, and strays are named", async () => {
  const { tests, warnings, checker } = read({
    "problem.yaml": "validation: custom",
    "data/secret/2.in": "3.IN",
    "data/secret/3.IN": "../sample/1.in",
    "data/secret/4.in": "..",
    "data/secret/5.ans": "",
    "data/secret/linked": "../sample",
    "data/extra/1.in": "",
    "shared.h": "shared\n",
    "output_validators/v/v.cpp": "",
    "output_validators/v/v.h": "../../shared.h",
  });
  assert.equal(
    tests.slice(2).map(({ name, input }) => `${name} ${readFileSync(input, "utf8").trim()}`),
    ["secret/2 a", "secret/3 a", "secret/4 ..", "secret/linked/1 a"],
  );
  assert.equal(
    warnings.map((line) => line.split(": ")[1]),
    ['"secret/5.ans"', '"extra"'],
  );
  assert.is(readFileSync(join((await checker())[0], "v.h"), "utf8"), "shared\n");
});

test.run();
