import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, has, scratch } from "../../_test_util.ts";
import { listArchive } from "./list_archive.ts";
import { programsOf } from "./programs.ts";
import { readClass } from "./read_class.ts";

async function read(folder, problems, layout) {
  return readClass(folder, await listArchive(folder), { problems, layout });
}

/** The layout's name, and each student, or "?", with the names of their files. */
async function classOf(paths, problems = ["sum", "mul"], layout = undefined) {
  const files = Object.fromEntries(paths.map((path) => (Array.isArray(path) ? path : [path, ""])));
  const found = await read(scratch(files), problems, layout);
  const all = [...found.students, ...(found.unowned.length > 0 ? [{ name: "?", files: found.unowned }] : [])];
  return [found.layout.name, ...all.map(({ name, files }) => `${name}: ${files.map((file) => file.name).sort()}`)];
}

const BLACKBOARD = "HW_1_a_lee_attempt_2026-01-02-03-04-05";

for (const [paths, expected, problems] of [
  [
    ["x/Li Na_1_assignsubmission_file/a.py", "x/Li Na_2_assignsubmission_file_/b.py"],
    ["moodle", "Li Na (1): a.py", "Li Na (2): b.py"],
  ],
  [
    ["O Neil_3_assignsubmission_file_c.py", "Default group_assignsubmission_file/d.py"],
    ["moodle", "Default group: d.py", "O Neil: c.py"],
  ],
  [["Ng_4_assignsubmission_onlinetext/onlinetext.html"], ["moodle", "Ng: onlinetext.html"]],
  [
    ["cs101lab1_7_501_sum.py", "cs101lab2_LATE_8_502_sum.py", "20231234_9_503_1_2_a.py", "20231234_9_text.html"],
    ["canvas", "20231234: 1_2_a.py,text.html", "cs101lab1: sum.py", "cs101lab2: sum.py"],
  ],
  [
    ["anon_Ab3dE_501_sum.py", "LATE_anon_12345_502_sum.py", "anon_Ab3dE_503_mul.py"],
    ["canvas", "anon_12345: sum.py", "anon_Ab3dE: mul.py,sum.py"],
  ],
  [
    [`${BLACKBOARD}_main.c`, `${BLACKBOARD}_sum.h`, [`${BLACKBOARD}.txt`, "Name: Ann Lee (a_lee)\r\nAssignment: HW_1"]],
    ["blackboard", "a_lee: main.c,receipt of 2026-01-02-03-04-05.log,sum.h"],
  ],
  [
    ["kim_2026_10_sum.py", "lee_2026_10_sum.py"],
    ["beside", "kim_2026_10: sum.py", "lee_2026_10: sum.py"],
  ],
  [
    ["s1_12_sum.py", "s11_2_sum.py", "A. Kim mul.py", "A Kim mul.py"],
    ["beside", "A Kim: mul.py", "A. Kim: mul.py", "s1_12: sum.py", "s11_2: sum.py"],
  ],
  [
    [
      "Kim sum.py",
      "Kim mul (1).py",
      "Kim helper.py",
      "Kim tree.h",
      "Kim notes.pdf",
      "Kim Min notes.pdf",
      "sum statement.pdf",
    ],
    ["beside", "Kim: helper.py,mul (1).py,notes.pdf,sum.py,tree.h", "?: Kim Min notes.pdf,sum statement.pdf"],
  ],
  [
    ["Copy of sum - s1.py", "Copy of mul - s2.py", "x - s2 (1).py"],
    ["dash", "s1: Copy of sum.py", "s2: Copy of mul.py,x.py"],
  ],
  [
    ["HW1/s1/sum.py", "HW1/s2/sum.py", "list.xlsx"],
    ["folders", "s1: sum.py", "s2: sum.py", "?: list.xlsx"],
  ],
  [
    ["10A/s1/sum.py", "10A/s2/sum.py", "10B/s1/a.py", "s3/sum.py"],
    ["folders", "s1 (10A): sum.py", "s1 (10B): a.py", "s2: sum.py", "s3: sum.py"],
  ],
  [
    ["Kim/sum/main.py", "Kim/mul/main.py", "Max/src/a.py", "Lee/report.pdf", "docs/a.pdf"],
    ["folders", "Kim: mul/main.py,sum/main.py", "Lee: report.pdf", "Max: src/a.py", "?: docs/a.pdf"],
    ["sum", "mul", "max"],
  ],
  [
    ["Group 1/sum.py", "Group 2/src/main.py"],
    ["folders", "Group 1: sum.py", "Group 2: src/main.py"],
  ],
  [
    ["Kim/my best sum.py", "Lee/my best sum.py"],
    ["folders", "Kim: my best sum.py", "Lee: my best sum.py"],
  ],
  [
    ["sum/Kim.py", "mul/Kim.py", "sum/Lee.py"],
    ["beside", "Kim: mul/Kim.py,sum/Kim.py", "Lee: sum/Lee.py"],
  ],
  [
    ["10A/sum/Kim.py", "10A/sum/Lee.py", "10B/mul/Ng.py"],
    ["beside", "Kim: sum/Kim.py", "Lee: sum/Lee.py", "Ng: mul/Ng.py"],
  ],
  [["Kim.py", "Kim Min.py", "Lee/a.py"], ["beside", "Kim: Kim.py", "Kim Min: Kim Min.py", "Lee: a.py"], ["sum"]],
  [
    ["x/Kim/src/sum.py", "x/Kim/src/sum_old.py"],
    ["folders", "Kim: src/sum.py,src/sum_old.py"],
  ],
]) {
  test(`${paths[0]} and the rest follow the layout ${expected[0]}`, async () =>
    assert.equal(await classOf(paths, problems), expected));
}

for (const [paths, question, layout, students, problems] of [
  [["student_1.py", "student_2.py", "student_3.py"], "no layout", "{student}.py", 3],
  [["x/student_1.py", "x/student_2.py"], "no layout", "x/{student}.*", 2],
  [["x/program.py", "x/program(1).py", "x/program(2).py"], "no layout", "{student}.py", 3, ["sum"]],
  [["Kim/sum.py", "Lee/sum.py", "mul.py"], "fits all but these files:\n  mul.py\n", "folders", 2],
  [["doe_1_501_sum.py", "doe_1_502_mul.py", "kim_sum.py"], '"canvas"', "canvas", 1],
  [["Monday/Kim sum.py", "Monday/Lee sum.py", "Friday/Ng sum.py"], "Kim sum.py: Kim or Monday", "beside", 3],
  [["Monday/Kim/sum.py", "Monday/Lee/sum.py", "Ng/sum.py"], "Monday may be one student or a group", "*/{student}/", 2],
  [["Monday/Kim.py", "Monday/Lee.py", "Friday/Ng.py"], '"*/{student}.*" for a group', "*/{student}.*", 3, ["sum"]],
  [["Kim/solve.py"], "Kim or solve", "folders", 1, ["sum"]],
  [["kim-a-sum.py", "kim-b.py"], "fits all but", "{student}-*-{problem}.py", 1],
]) {
  test(`${paths[0]} and the rest are asked about, and ${layout} answers`, async () => {
    assert.match(await errorOf(() => classOf(paths, problems)), question);
    assert.is((await classOf(paths, problems, layout)).filter((line) => /^[^?].*:/.test(line)).length, students);
  });
}

test("a mistyped layout or pattern is refused", async () => {
  assert.match(await errorOf(() => classOf(["a.py"], ["sum"], "modle")), 'Did you mean "moodle"');
  assert.match(await errorOf(() => classOf(["a.py"], ["sum"], "{name}.py")), "needs one {student}");
});

test("a program takes the files that it needs, and no draft or other program", async () => {
  const main = "class Main { public static void main(String[] words) { new Tree(); } }";
  const folder = scratch({
    "Kim/main.cpp": '#include "Sum.h"\nint twice(int);\nint main() { return max(add(1, 2), twice(3)); }',
    "Kim/sum.h": "int add(int, int);",
    "Kim/sum.cpp": '#include "sum.h"\nnamespace { }\n  int add(int a, int b) { return a + b; }',
    "Kim/more.cpp": "int twice(int a) { return 2 * a; }",
    "Kim/more - Copy.cpp": "int twice(int a) { return 0; }",
    "Kim/max.cpp": "int max(int a, int b) { // int main() is to come",
    "Kim/one/Main.java": main,
    "Kim/one/Tree.java": "class Tree { static void main(String[] words) {} }",
    "Kim/two/Main.java": main,
    "Kim/two/Tree.java": "class Tree {}",
    "Kim/a.py": "import helper\nprint(1)",
    "Kim/HELPER.PY.txt": "",
    "Kim/b/src/main.c": '#include "b.h"\nint main() {}',
    "Kim/b/include/b.h": "",
    "Kim/c.ts": 'import "./d.js"; console.log(1)',
    "Kim/d.ts": "",
    "Lee/a.py": "",
  });
  if (has("links")) symlinkSync(".", join(folder, "Kim/loop"));
  const [{ files }] = (await read(folder, ["a"])).students;
  const found = programsOf(files, { takesText: false }).programs.map(({ paths }) => [...paths.keys()].join(" "));
  assert.equal(found.sort(), [
    "a.py helper.py",
    "b/src/main.c b/src/b.h",
    "c.ts d.ts",
    "main.cpp Sum.h sum.cpp sum.h more.cpp",
    "max.cpp",
    "more - Copy.cpp",
    "one/Main.java one/Tree.java",
    "one/Tree.java",
    "two/Main.java two/Tree.java",
  ]);
});

test.run();
