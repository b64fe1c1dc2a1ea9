// What the writers carry, name and refuse. round_trip_slow_test.ts runs the solutions of what they write.
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { parse } from "yaml";
import { errorOf, scratch } from "../_test_util.ts";
import { exported } from "./_test_util.ts";
import { PACKAGES } from "./testdata/packages.ts";

const TESTS = {
  "sample-1.in": "1\r\n",
  "sample-1.ans": "\ufeff2\r\n",
  "2.in": "77\n",
  "2.ans": "154\n",
  "10.in": "3\n",
  "10.ans": "6\n",
};
const KATTIS = {
  "problem.yaml": "name: Double\nauthor: Ann\nlicense: cc by\nsource: Cup\nsource_url: https://example.org\n",
  ".timelimit": "2\n",
  "data/sample/1.in": "1\n",
  "data/sample/1.ans": "2\n",
  "data/secret/1.in": "77\n",
  "data/secret/1.ans": "154\n",
  "data/secret/1.hint": "",
  "problem_statement/problem.en.tex":
    "\\problemname{Double}\nDouble $n$. % HIDDEN\n\\includegraphics{a}\n\\section*{Input}\nOne \\emph{number}.\n",
  "problem_statement/a.png": "picture",
  "problem_statement/solution.en.tex": "HIDDEN",
  "attachments/start.py": "# Begin here.\n",
  "submissions/accepted/a.py": "print(2 * int(input())) # HIDDEN\n",
};
const refusal = (files, format, options) => errorOf(() => exported(scratch(files), format, options));
const under = (folder, files) =>
  Object.keys(files)
    .filter((path) => path.startsWith(folder))
    .sort();

test("a folder of tests keeps its order, its rules and its statement, and its files are tidied", async () => {
  const folder = scratch({
    ...TESTS,
    "statement.md": "# Double\n\nPrint $2n$.\n",
    "pursuit.json": '{ "version": 1, "tolerance": 0.5 }',
  });
  const { files, warnings } = await exported(folder, "kattis-2025", { limits: { timeMs: 3000 } });
  assert.equal(
    under("data/secret", files).filter((path) => path.endsWith(".in")),
    ["data/secret/1-2.in", "data/secret/2-10.in"],
  );
  assert.equal([files["data/sample/sample-1.in"], files["data/sample/sample-1.ans"]], ["1\n", "2\n"]);
  assert.is(
    parse(files["data/secret/test_group.yaml"]).output_validator_args.join(" "),
    "case_sensitive float_absolute_tolerance 0.5 float_relative_tolerance 0.5",
  );
  assert.equal(
    [parse(files["problem.yaml"]).name, parse(files["problem.yaml"]).limits.time_limit],
    [{ en: "Double" }, 3],
  );
  assert.match(files["statement/problem.en.tex"], "Print $2n$.");
  assert.match(warnings.join("\n"), /no input validator.*no accepted solution/s);
});

test("an answer whose layout counts brings a validator along, and other answers do not", async () => {
  const validator = async (answer) =>
    under("output_validator", (await exported(scratch({ ...TESTS, "2.ans": answer }), "kattis")).files);
  assert.equal(
    [await validator(" *\n***\n"), await validator("1 2\n")],
    [["output_validators/referee/compare.cpp"], []],
  );
});

test("a statement, its picture, attachments and credits are carried, and the rest is named", async () => {
  const folder = scratch(KATTIS);
  const { files, warnings } = await exported(folder, "kattis-2025");
  assert.equal(under("statement", files), ["statement/a.png", "statement/problem.en.tex"]);
  const { credits, license, source } = parse(files["problem.yaml"]);
  assert.equal([credits, license, source], ["Ann", "cc by", { name: "Cup", url: "https://example.org" }]);
  assert.is(files["attachments/start.py"], "# Begin here.\n");
  assert.match(warnings.join("\n"), /not exported: "problem_statement.solution\.en\.tex", "data\/secret\/\*\.hint"/);

  const polygon = await exported(folder, "polygon");
  assert.match(polygon.files["statements/english/problem.tex"], /^\\begin\{problem\}\{Double\}.*\\InputFile\nOne/s);
  assert.match(polygon.warnings.join("\n"), /Polygon has no place for: .*"author"/);
  const back = await exported(scratch(polygon.files), "kattis");
  assert.match(
    back.files["problem_statement/problem.en.tex"],
    /\\problemname\{Double\}\n\nDouble \$n\$.*\\section\*\{Input\}/s,
  );
  assert.equal(
    [back.files["problem_statement/a.png"], back.files["attachments/start.py"]],
    ["picture", "# Begin here.\n"],
  );
});

test("each setting that an export leaves behind is named, however many there are", async () => {
  const folder = scratch({
    ...KATTIS,
    "problem.yaml": [
      "problem_format_version: 2025-09",
      "name: {en: Double, de: Doppelt}",
      "license: cc by",
      "languages: [cpp]",
      "allow_file_writing: true",
      "limits: {time_limit: 2, memory: 256, code: 1}",
    ].join("\n"),
    "domjudge-problem.ini": "timelimit = 2\ncolor = red\n",
    "submissions/submissions.yaml": "accepted/a.py: {authors: Ann}\n",
    "data/secret/1.yaml": "hint: Think.\noutput_validator_args: [case_sensitive]\n",
  });
  const { warnings } = await exported(folder, "kattis-2025");
  const lost = warnings.find((warning) => warning.startsWith("these parts are not exported"));
  assert.equal(lost.match(/(?<=")[^" ]+: [^"]+/g), [
    "problem.yaml: languages",
    "problem.yaml: allow_file_writing",
    "problem.yaml: limits.code",
    "problem.yaml: name.de",
    "domjudge-problem.ini: color",
    "submissions.yaml: authors",
    "data/**/*.yaml: hint",
  ]);
});

test("a handout holds no secret test, no solution and no comment of the statement", async () => {
  const { files } = await exported(scratch(KATTIS), "students");
  assert.equal(under("tests/", files), ["tests/sample-1.ans", "tests/sample-1.in"]);
  assert.not.match(Object.values(files).join("\n"), /HIDDEN|\b(77|154)\b/);
  assert.match(
    files["statement.en.html"],
    /<img src="data:image\/png;base64,cGljdHVyZQ==".*<h2>Input<\/h2>.*<em>number<\/em>/s,
  );
  assert.equal(under("tests/", (await exported(scratch(TESTS), "students")).files), [
    "tests/sample-1.ans",
    "tests/sample-1.in",
  ]);
});

test("a handout is refused without a sample, or if its referee holds a secret", async () => {
  assert.match(
    await refusal({ "1.in": "1\n", "1.ans": "2\n" }, "students"),
    /no test of .* is one: name one "sample-1"/,
  );
  const solution = `// ${"A long solution. ".repeat(9)}\nint twice(int n) { return 2 * n; }\n`;
  const custom = { ...KATTIS, "problem.yaml": "validation: custom\n", "submissions/accepted/b.cpp": solution };
  const including = { "output_validators/v/v.cpp": '#include "../../submissions/accepted/b.cpp"\nint main() {}\n' };
  assert.match(
    await refusal({ ...custom, ...including }, "students"),
    "would give b.cpp away, as checker/v.cpp holds a copy",
  );
  const beside = { "output_validators/v/v.py": "", "output_validators/v/table.txt": "154\n" };
  assert.match(await refusal({ ...custom, ...beside }, "students"), "would give 1.ans away");
});

test("what would change a verdict or a score is refused by name", async () => {
  const scored = { ...KATTIS, "problem.yaml": "type: scoring\n" };
  const graded = { ...scored, "data/secret/testdata.yaml": "grading: custom\n", "graders/g.py": "" };
  const twoTests = { ...scored, "data/secret/2.in": "", "data/secret/2.ans": "" };
  for (const [files, format, message] of [
    [graded, "polygon", "the custom grader of secret"],
    [graded, "domjudge", "a custom grader"],
    [
      { ...twoTests, "data/secret/testdata.yaml": "grader_flags: max\n" },
      "kattis-2025",
      "secret scores the max of its parts",
    ],
    [{ ...scored, "data/secret/testdata.yaml": "reject_score: 1\n" }, "polygon", "the reject_score of secret"],
    [{ ...KATTIS, "data/testdata.yaml": "grader_flags: always_accept\n" }, "kattis-2025", "forgives rejected tests"],
    [{ ...KATTIS, "include/python3/main.py": "" }, "polygon", "the files under include/"],
    [{ ...KATTIS, "include/python3/main.py": "" }, "students", "the files under include/"],
    [{ ...KATTIS, "data/secret/1.files/a": "" }, "kattis", "the arguments or files that secret/1 gives a solution"],
    [
      { ...TESTS, "pursuit.json": '{ "version": 1, "inputFile": "in.txt" }' },
      "kattis",
      "solutions use the file in.txt",
    ],
    [{ ...TESTS, "11.in": "" }, "kattis", 'the test "11" has no answer'],
  ])
    assert.match(await refusal(files, format), message);
  assert.equal(under("graders", (await exported(scratch(graded), "kattis")).files), ["graders/grader/g.py"]);
  const tool = join(scratch({ "tool.py": "" }), "tool.py");
  assert.match(await refusal(TESTS, "kattis", { tester: tool }), "no package can express --tester");
});

test("labels are translated, and one that a format lacks is named", async () => {
  const folder = scratch(PACKAGES["Polygon with groups and points"].files);
  const { files, warnings } = await exported(folder, "kattis");
  const labelled = ["accepted/near.py", "accepted/right.py", "rejected/large.py", "wrong_answer/small.py"];
  assert.equal(
    under("submissions/", files),
    labelled.map((name) => `submissions/${name}`),
  );
  assert.match(warnings.join("\n"), 'its tools do not check them: "rejected/large.py"');

  const legacy = scratch({ ...KATTIS, "submissions/wrong_answer/a.py": "print(0)\n" });
  const rules = parse((await exported(legacy, "kattis-2025")).files["submissions/submissions.yaml"]);
  assert.equal(rules, { wrong_answer: { permitted: ["AC", "WA", "TLE", "RTE"] } });
  assert.match(
    (await exported(legacy, "polygon")).files["problem.xml"],
    /"main">\s*<source path="solutions\/a\.py".*"wrong-answer">\s*<source path="solutions\/a_2\/a\.py"/s,
  );
});

test("a solution's entry point is kept, or named where the format would start another file", async () => {
  const starting = (entry) =>
    scratch({
      ...KATTIS,
      "problem.yaml": "problem_format_version: 2025-09\n",
      "submissions/accepted/two/a.py": "",
      "submissions/accepted/two/b.py": "",
      "submissions/submissions.yaml": `accepted/two: {entrypoint: ${entry}}\n`,
    });
  const { files } = await exported(starting("b.py"), "kattis-2025");
  assert.is(parse(files["submissions/submissions.yaml"])["accepted/two"].entrypoint, "b.py");
  for (const format of ["kattis", "domjudge"]) {
    const warned = async (entry) => (await exported(starting(entry), format)).warnings.join("\n");
    assert.match(await warned("b.py"), /where these solutions start.*"accepted\/two"/);
    assert.not.match(await warned("a.py"), "where these solutions start");
  }
});

test.run();
