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
    "sum.sh": [SUM, 1],
    "sum_old.sh": [WRONG, 2],
    "old/sum.sh": [WRONG, 3],
    "sum - копия.sh": [WRONG, 4],
  });
  await expectMarks(
    [
      [{ "hw.zip": later }, "100 -"],
      [{ "sum.sh": SUM, "sum_backup.sh": WRONG }, "100 -"],
      [{ "sum.sh": PARTIAL_SUM, "sum_old.sh": WRONG }, "75 -"],
      [{ "sum.sh": WRONG, "old/sum.sh": SUM }, "? -"],
      [{ "sum.sh": WRONG, "sum (1).sh": SUM }, "? -"],
      [{ "sum_1.sh": SUM, "sum_2.sh": `${SUM}# again` }, "100 -"],
      [{ "sum_1.sh": SUM, "sum_2.sh": WRONG }, "? -"],
      [{ "sum.sh": WRONG, "x.sh": SUM }, "? -"],
      [{ "x.sh": SUM, "y.sh": MUL }, "100 100"],
      [{ "x.sh": PARTIAL_SUM }, "75 -"],
      [{ "x.sh": WRONG, "mul.sh": MUL }, "? 100"],
      [{ "sum.sh": MUL, "mul.sh": SUM }, "? ?"],
      [{ "sum.sh": MUL }, "? ?"],
      [{ "sum.sh": MUL, "mul.sh": MUL }, "? 100"],
      [{ "sum.sh": WRONG, "notes.pdf": "" }, "0 -"],
      [{ "sum.sh": PARTIAL_SUM, "sum.rb": "puts 1" }, "? -"],
      [{ "sum.sh": SUM, "sum.rb": "puts 1" }, "100 -"],
      [{ "sum.sh": WRONG, "mul.sh": MUL, "again.rar": "" }, "? 100"],
      [{ "report.docx": "" }, "? ?"],
    ],
    (number, files) => under(`s${number}/`, files),
  );
});

test("in Moodle, a numbered upload replaces one that earns no more", async () => {
  await expectMarks(
    [
      [{ "sum.sh": WRONG, "sum (1).sh": SUM }, "100 -"],
      [{ "sum.sh": SUM, "sum (1).sh": WRONG }, "? -"],
      [{ "sum.sh": WRONG, "sum_corrected.sh": SUM }, "? -"],
      [{ "sum.sh": WRONG, "resubmission.zip": await zipOf({ "sum.sh": SUM }) }, "? -"],
    ],
    (number, files) => moodle(`s${number}_${number}`, files),
  );
});

test("in Canvas and Blackboard, the last version counts", async () => {
  await expectMarks(
    [
      [{ "99_sum.sh": SUM, "100_sum-1.sh": WRONG }, "0 -"],
      [{ "500_sum-2.sh": WRONG, "501_sum.sh": SUM }, "100 -"],
      [{ "500_q-1.sh": SUM, "501_q-2.sh": MUL }, "100 100"],
      [{ "500_x.sh": SUM, "501_x-1.sh": WRONG }, "? ?"],
    ],
    (number, files) => under(`s${number}_${number}_`, files),
  );
  await expectMarks(
    [[{ "01-31-23-00-00_sum.sh": SUM, "01-31-23-00-00_mul.sh": MUL, "02-01-00-00-00_sum.sh": WRONG }, "0 100"]],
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
  const library = Array.from({ length: 600 }, (_, index) => [`Kim/env/Lib/module${index}.sh`, WRONG]);
  const steps = [];
  const files = {
    ...Object.fromEntries(library),
    "Kim/sum.sh": SUM,
    "Lee/mul.sh": MUL,
    "Lee/lib/os.py": "",
    "Lee/lib/abc.py": "",
  };
  const book = await gradeFiles(files, { onProgress: (done, total) => steps.push([done, total]) });
  assert.equal(marksOf(book), { Kim: "100 ?", Lee: "- 100" });
  assert.equal([steps.at(-1), book.rows[0].leftOut.length], [[40, 40], 600]);
});

test.run();
