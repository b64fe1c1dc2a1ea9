import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch } from "../_test_util.ts";
import { readClass } from "./class_folder.ts";
import { problemCalled, problemHinted } from "./class_names.ts";
import { programsOf } from "./class_programs.ts";

const folderOf = (names) => scratch(Object.fromEntries(names.map((name) => [name, ""])));

/** Each student, or "?", with the names of their files. */
async function classOf(names, problems = ["sum", "max"]) {
  const owners = await readClass(folderOf(names), problems);
  return Object.fromEntries(owners.map(({ student = "?", files }) => [student, files.map(({ name }) => name).sort()]));
}

test("a file is called after a problem, hints at one, or says nothing", () => {
  for (const [problems, file, called, hinted = called] of [
    ["sum max", "SUM.PY", "sum"],
    ["sum max", "sum.py.txt", "sum"],
    ["sum max", "max/sum (2).py", "sum"],
    ["sum max", "Sum_v2.cpp", "sum"],
    ["two-sum sum", "TwoSum.java", "two-sum"],
    ["a+b a-b", "a-b.py", "a-b"],
    ["task1 task2", "task-02.py", "task2"],
    ["ёж", "ёж.py".normalize("NFD"), "ёж"],
    ["sum max", "test_sum.py", undefined, "sum"],
    ["sum max", "sum/max/main.py", undefined, "max"],
    ["sum sum2", "sum-2.py", undefined, "sum"],
    ["1 2", "hw1/Задача 2.py", undefined, "2"],
    ["A B C", "taskB.py", undefined, undefined],
    ["A B C", "C++/main.cpp"],
    ["1 2", "hw1/main.py"],
    ["sum max", "summary.py"],
    ["sum max", "sum_or_max.py"],
  ]) {
    const names = problems.split(" ");
    assert.equal([names[problemCalled(names, file)], names[problemHinted(names, file)]], [called, hinted], file);
  }
});

test("Moodle's and Canvas's names give students, and all namesakes get their numbers", async () => {
  const moodle = ["Li Na_1_assignsubmission_file/a.py", "Li Na_2_assignsubmission_file_/b.py"];
  const more = ["Li Na_2_assignsubmission_onlinetext_/onlinetext.html", "O_Neil_3_assignsubmission_file_c.py"];
  assert.equal(await classOf([...moodle, ...more].map((name) => `download/${name}`)), {
    "Li Na (1)": ["a.py"],
    "Li Na (2)": ["b.py", "onlinetext.html"],
    O_Neil: ["c.py"],
  });
  assert.equal(await classOf(["doejo_LATE_1_501_a.py", "doejo_1_500_a.py-1.txt", "roe_ann_2_text.html"]), {
    doejo: ["a-1.py.txt", "a.py"],
    roe_ann: ["text.html"],
  });
});

test("loose files find their students, and a document makes none", async () => {
  const ivanov = ["Ivanov sum.py", "ivanov_max (1).py", "Ivanov Задача 3.py", "Ivanov util.h", "Ivanov notes.pdf"];
  const others = [
    "Ivanov Petr Задача 1.py",
    "sum_Kim.py",
    "Max Born max.py",
    "Lee foo.py",
    "Lee bar.py",
    "ng 1.py",
    "ng 2.py",
  ];
  assert.equal(await classOf([...ivanov, ...others, "README.md", "sum.py"]), {
    Ivanov: ["max (1).py", "notes.pdf", "sum.py", "util.h", "Задача 3.py"],
    "Ivanov Petr": ["Задача 1.py"],
    Kim: ["sum.py"],
    "Max Born": ["max.py"],
    Lee: ["bar.py", "foo.py"],
    ng: ["1.py", "2.py"],
    "?": ["README.md", "sum.py"],
  });
  const alone = await classOf(["Kim.py", "Kim (1).py", "Kim Min.py", "student1.py", "student2.py"], ["sum"]);
  assert.equal(Object.keys(alone).sort(), ["Kim", "Kim Min", "student1", "student2"]);
});

test("folders may wrap a class, or stand for problems or students", async () => {
  assert.equal(await classOf(["hw/Kim/a.py", "hw/Lee/a.py", "hw/Max/a.py"]), {
    Kim: ["a.py"],
    Lee: ["a.py"],
    Max: ["a.py"],
  });
  assert.equal(await classOf(["sum/Kim.py", "max/Kim.py"]), { Kim: ["max/Kim.py", "sum/Kim.py"] });
  assert.equal(await classOf(["Kim/sum.py"]), { Kim: ["sum.py"] });
});

test("a program takes the files that it needs, and no draft or other program", async () => {
  const main = "class Main { public static void main(String[] words) { new Tree(); } }";
  const folder = scratch({
    "Kim/main.cpp": '#include "Sum.h"\nint twice(int);\nint main() { return max(add(1, 2), twice(3)); }',
    "Kim/sum.h": "int add(int, int);",
    "Kim/sum.cpp": '#include "sum.h"\nnamespace { }\n  int add(int a, int b) { return a + b; }',
    "Kim/more.cpp": "int twice(int a) { return 2 * a; }",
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
  symlinkSync(".", join(folder, "Kim/loop"));
  const [{ files }] = await readClass(folder, ["a"]);
  const found = programsOf(files, false).programs.map(({ layout }) => [...layout.keys()].join(" "));
  assert.equal(found.sort(), [
    "a.py helper.py",
    "b/src/main.c b/src/b.h",
    "c.ts d.ts",
    "main.cpp Sum.h more.cpp sum.cpp sum.h",
    "max.cpp",
    "one/Main.java one/Tree.java",
    "one/Tree.java",
    "two/Main.java two/Tree.java",
  ]);
});

test.run();
