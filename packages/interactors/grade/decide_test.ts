// Which file counts. Marks are for "sum", then for "mul".
import { test } from "uvu";
import * as assert from "uvu/assert";
import { testWith } from "../_test_util.ts";
import { gradeFiles, MUL, marksOf, moodle, PARTIAL_SUM, SUM, under, WRONG, zipOf } from "./_test_util.ts";

/** Each case is one student's files and marks. `place` gives the files their names in the archive. */
async function expectMarks(cases, place) {
  const files = Object.assign({}, ...cases.map(([own], index) => place(index + 1, own)));
  const marks = Object.values(marksOf(await gradeFiles(files)));
  for (const [index, [own, expected]] of cases.entries()) assert.is(marks[index], expected, Object.keys(own).join());
}

test("on a drive, a mark stands if all rivals earn it or the exact name does best", async () => {
  const later = await zipOf({
    "sum.js": [SUM, 1],
    "sum_old.js": [WRONG, 2],
    "old/sum.js": [WRONG, 3],
    "sum - копия.js": [WRONG, 4],
  });
  await expectMarks(
    [
      [{ "hw.zip": later }, "100 -"],
      [{ "sum.js": SUM, "sum_backup.js": WRONG }, "100 -"],
      [{ "sum.js": PARTIAL_SUM, "sum_old.js": WRONG }, "75 -"],
      [{ "sum.js": WRONG, "old/sum.js": SUM }, "? -"],
      [{ "sum.js": WRONG, "sum (1).js": SUM }, "? -"],
      [{ "sum_1.js": SUM, "sum_2.js": `${SUM}// again` }, "100 -"],
      [{ "sum_1.js": SUM, "sum_2.js": WRONG }, "? -"],
      [{ "sum.js": WRONG, "x.js": SUM }, "? -"],
      [{ "x.js": SUM, "y.js": MUL }, "100 100"],
      [{ "x.js": PARTIAL_SUM }, "75 -"],
      [{ "x.js": WRONG, "mul.js": MUL }, "? 100"],
      [{ "sum.js": MUL, "mul.js": SUM }, "? ?"],
      [{ "sum.js": MUL }, "? ?"],
      [{ "sum.js": MUL, "mul.js": MUL }, "? 100"],
      [{ "sum.js": WRONG, "notes.pdf": "" }, "0 -"],
      [{ "sum.js": PARTIAL_SUM, "sum.rb": "puts 1" }, "? -"],
      [{ "sum.js": SUM, "sum.rb": "puts 1" }, "100 -"],
      [{ "sum.js": WRONG, "mul.js": MUL, "again.rar": "" }, "? 100"],
      [{ "report.docx": "" }, "? ?"],
    ],
    (number, files) => under(`s${number}/`, files),
  );
});

test("in Moodle, a numbered upload replaces one that earns no more", async () => {
  await expectMarks(
    [
      [{ "sum.js": WRONG, "sum (1).js": SUM }, "100 -"],
      [{ "sum.js": SUM, "sum (1).js": WRONG }, "? -"],
      [{ "sum.js": WRONG, "sum_corrected.js": SUM }, "? -"],
      [{ "sum.js": WRONG, "resubmission.zip": await zipOf({ "sum.js": SUM }) }, "? -"],
    ],
    (number, files) => moodle(`s${number}_${number}`, files),
  );
});

test("in Canvas and Blackboard, the last version counts", async () => {
  await expectMarks(
    [
      [{ "99_sum.js": SUM, "100_sum-1.js": WRONG }, "0 -"],
      [{ "500_sum-2.js": WRONG, "501_sum.js": SUM }, "100 -"],
      [{ "500_q-1.js": SUM, "501_q-2.js": MUL }, "100 100"],
      [{ "500_x.js": SUM, "501_x-1.js": WRONG }, "? ?"],
    ],
    (number, files) => under(`s${number}_${number}_`, files),
  );
  await expectMarks(
    [[{ "01-31-23-00-00_sum.js": SUM, "01-31-23-00-00_mul.js": MUL, "02-01-00-00-00_sum.js": WRONG }, "0 100"]],
    (number, files) => under(`HW_s${number}_attempt_2026-`, files),
  );
});

testWith(["python3"], "a notebook's code cells are run, and online text once it has a language", async () => {
  const cells = [
    { cell_type: "markdown", source: ["# Sum"] },
    { cell_type: "code", source: ["%matplotlib inline\n", "!pip install x\n", "a, b = map(int, input().split())"] },
    { cell_type: "code", source: "print(a + b)" },
  ];
  const page = "<p>a, b = map(int, input().split())</p>\n<p>if a &lt; 99:<br>&nbsp; &nbsp; print(a * b)</p>";
  const files = {
    ...moodle("Ann_1", { "sum.ipynb": JSON.stringify({ cells }), "mul.ipynb": "{" }),
    "Bo_2_assignsubmission_onlinetext/onlinetext.html": page,
  };
  assert.equal(marksOf(await gradeFiles(files)), { Ann: "100 ?", Bo: "? ?" });
  const assign = ["sum.ipynb=sum.py", "onlinetext.html=mul.py"];
  assert.equal(marksOf(await gradeFiles(files, { assign })), { Ann: "100 ?", Bo: "- 100" });
});

test("of a library that a student handed in, only a few programs are judged", async () => {
  const library = Array.from({ length: 600 }, (_, index) => [`Kim/env/Lib/module${index}.js`, WRONG]);
  const steps = [];
  const files = {
    ...Object.fromEntries(library),
    "Kim/sum.js": SUM,
    "Lee/mul.js": MUL,
    "Lee/lib/os.py": "",
    "Lee/lib/abc.py": "",
  };
  const book = await gradeFiles(files, { onProgress: (done, total) => steps.push([done, total]) });
  assert.equal(marksOf(book), { Kim: "100 ?", Lee: "- 100" });
  assert.equal([steps.at(-1), book.rows[0].leftOut.length], [[40, 40], 600]);
});

test.run();
