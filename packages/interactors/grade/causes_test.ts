import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { has, IS_WINDOWS, PYTHON, program, scratch, testWith, withEnvironment } from "../_test_util.ts";
import { loadProblem } from "../import/mod.ts";
import { feedbackPage, lostMarks } from "../report/mod.ts";
import { gradeFiles, loadHomework, marksOf, printing, SUM } from "./_test_util.ts";

const READ = "a, b = map(int, input().split())\n";

testWith(["python3", "gcc"], "a 0 that is not about the algorithm is named, with its cure", async () => {
  const files = {
    "prompts/sum.py": 'a, b = map(int, input("Two numbers: ").split())\nprint(a + b)',
    "pressEnter/sum.py": `${READ}print(a + b)\ninput("Press Enter")`,
    "extraText/sum.js": printing('"The sum is:" + (a + b)'),
    "namedFiles/sum.py": 'print(sum(map(int, open("input.txt").read().split())))',
    // MinGW has this header.
    ...(!IS_WINDOWS && { "windowsHeader/sum.c": "#include <conio.h>\nint main() {}" }),
    "missingModule/sum.py": "import no_such_module\nprint(1)",
    "undefined/sum.py": 'input("Two numbers: ")\nprint(0)',
  };
  const book = await gradeFiles(files);
  for (const { student, cells } of book.rows)
    assert.equal([cells[0].mark, `${cells[0].counted.assessment.cause?.kind}`], [0, student]);
  const cures = lostMarks(book)
    .map(({ cure }) => cure)
    .join("\n");
  for (const cure of [
    "--ignore-prompts",
    "--input-file input.txt",
    "install no_such_module",
    ...(IS_WINDOWS ? [] : ["conio.h"]),
  ])
    assert.match(cures, cure);
  const lenient = marksOf(await gradeFiles(files, {}, await loadHomework({ ignorePrompts: true })));
  assert.equal([lenient.prompts, lenient.pressEnter, lenient.undefined], ["100 -", "100 -", "0 -"]);
});

test("a student's page names the cause, but no option and no verdict's code", async () => {
  const tests = scratch({ "say/sample.in": "", "say/sample.ans": "YES 0.5\n  x  y\n" });
  const saying = (text) => program(`save(1, "${text}")`);
  const files = {
    "letterCase/say.js": saying("yes 0.5\\n  x  y\\n"),
    "rounding/say.js": saying("YES 0.50\\n  x  y\\n"),
    "spacing/say.js": saying("YES 0.5 x y\\n"),
    "undefined/say.js": program("save(1, Buffer.alloc(3e6))"),
  };
  const book = await gradeFiles(files, {}, [await loadProblem(join(tests, "say"), { limits: { outputMb: 1 } })]);
  for (const row of book.rows) {
    assert.is(`${row.cells[0].counted.assessment.cause?.kind}`, row.student);
    const text = feedbackPage(book, row, false).replace(/<style>.*<\/style>|<[^>]*>/gs, "");
    // Where programs are not confined, a page keeps even a sample secret.
    assert.match(text, has("confinement") ? "on test 1 (sample)" : "on test 1");
    assert.not.match(text, /--[a-z]|\b(WA|OLE|AC)\b/);
  }
});

// These programs are shell scripts, which start at once and so allow tight limits.
testWith(
  ["shell"],
  "a program that sleeps is stopped after two tests, and gets a 0 only if it passed none",
  async () => {
    const sleeping = (condition) => `#!/bin/sh\nread a b\n[ ${condition} ] && sleep 20\necho $((a + b))`;
    const homework = await loadHomework({ limits: { timeMs: 200, idleMs: 100 } });
    const files = { "Ann/sum.sh": sleeping("x"), "Bo/sum.sh": sleeping("$a -gt 0") };
    const book = await gradeFiles(files, {}, homework);
    assert.equal(marksOf(book), { Ann: "0 -", Bo: "? -" });
    assert.equal(book.rows[0].cells[0].counted.assessment.verdicts, [
      ["TLE", 1],
      ["NC", 2],
      ["TLE", 1],
    ]);
    assert.is(marksOf(await gradeFiles({ "Bo/sum.sh": files["Bo/sum.sh"] }, { keepGoing: true }, homework)).Bo, "25 -");
  },
);

testWith(["shell"], "a TLE counts only if it happens again", async () => {
  const folder = scratch();
  const spin = "i=0; while [ $i -lt 9000000 ]; do i=$((i + 1)); done";
  const files = {
    "Ann/sum.sh": `#!/bin/sh\n[ -e "${folder}/ran" ] || { : > "${folder}/ran"; ${spin}; }\nread a b\necho $((a + b))`,
    "Bo/sum.sh": `#!/bin/sh\nread a b\n[ $a -gt 0 ] || { ${spin}; }\necho $((a + b))`,
  };
  const homework = await loadHomework({ limits: { timeMs: 200 }, unconfined: true });
  assert.equal(marksOf(await gradeFiles(files, { unconfined: true }, homework)), { Ann: "100 -", Bo: "75 -" });
});

testWith(["python3"], "a mark is not reused once a library is installed, or under --rejudge", async () => {
  const [home, homework] = [scratch(), await loadHomework()];
  const source = `${READ}try:\n    import plus\n    print(a + b)\nexcept ImportError:\n    print(0)  # ${home}`;
  const files = { "Ann/sum.py": source, "Bo/sum.js": `${SUM}// ${home}` };
  await withEnvironment({ PYTHONUSERBASE: home }, async () => {
    const site =
      `${execFileSync(PYTHON, ["-X", "utf8", "-c", "import site; print(site.getusersitepackages())"], { env: process.env })}`.trim();
    mkdirSync(site, { recursive: true });
    const run = async (options) => {
      const book = await gradeFiles(files, options, homework);
      return [marksOf(book).Ann, book.judged];
    };
    assert.equal(
      [await run(), await run()],
      [
        ["0 -", 2],
        ["0 -", 0],
      ],
    );
    writeFileSync(join(site, "plus.py"), "");
    assert.equal(
      [await run(), await run({ rejudge: true })],
      [
        ["100 -", 1],
        ["100 -", 2],
      ],
    );
  });
});

test.run();
