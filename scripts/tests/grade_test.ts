// Marking a class, as a teacher would.
import { existsSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withSlashes } from "@pursuit/interactors/files";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOMEWORK, MUL, moodle, printing, SUM, WRONG, zipOf } from "../../packages/interactors/grade/_test_util.ts";
import { ROOT } from "../../packages/interactors/toolchain/modules.mjs";
import { grade } from "./_grade.ts";
import { LAUNCHER, processesWith, pursuit, scratch, start, testWith, trusting, until } from "./_test_util.ts";

const edited = (bytes, from, to) => Buffer.from(bytes.toString("latin1").replaceAll(from, to), "latin1");

test("Moodle's archive gives a row for each student, and every file is graded or listed", async () => {
  // Its directory claims 300 MB.
  const bomb = await zipOf({ big: "" });
  bomb.writeUInt32LE(300 << 20, bomb.indexOf("PK\x01\x02") + 24);
  const files = {
    ...moodle("Иванов Иван_1", { "SUM.JS": SUM, "Задача 2.js": MUL, "отчёт.docx": "" }),
    ...moodle("Иванов Иван_2", { "sum.js": printing("a > 0 ? a + b : 0"), "x.js": MUL }),
    ...moodle("=1+1_3", {
      "sum.js": [SUM, 1],
      "sum (1).js": [printing("0"), 2],
      "mul.js": MUL,
      "test_mul.js": [printing("1"), 3],
    }),
    ...moodle("007_4", {
      "hw.zip": await zipOf({ "in.zip": await zipOf({ "a/sum.js": SUM }), "__MACOSX/._sum.js": "" }),
    }),
    ...moodle("A;B_5", { "bad.zip": "PK", "bomb.zip": bomb, "sum.js": SUM }),
    ...moodle("Broken_6", { "sum.js": `${SUM}// whole`, "mul.rb": "puts 1" }),
    ...moodle("Empty_7", { "": "" }),
    "Online_8_assignsubmission_onlinetext_/onlinetext.html": "<p>print(1)</p>",
  };
  const zip = edited(await zipOf(files, false), "// whole", "// split");
  const cwd = scratch({ ...HOMEWORK, "class.zip": edited(zip, "Online_8", "\x8e\xab\xef Li_8") });
  const { marks, others, waiting } = await grade(cwd, "hw class.zip");
  assert.equal(marks, [
    "\uFEFFstudent,mul,sum,total",
    "'007,,100,100",
    "'=1+1,100,,",
    '"A;B",,100,',
    "Broken,,,",
    "Empty,,,",
    "Иванов Иван (1),100,100,200",
    "Иванов Иван (2),100,75,175",
    "Оля Li,,,",
  ]);
  for (const line of [
    "отчёт.docx: it is a document",

    "test_mul.js: mul.js counts",
    "it is empty",
    "200 MB",
  ])
    assert.match(others, line);
  for (const line of [
    "A;B: mul: it cannot be unpacked",
    "=1+1: sum: what seems an earlier upload earns more",
    "Broken: sum: it is damaged",
    "Broken: mul: it cannot be run",
    "online text",
  ])
    assert.match(waiting, line);
  assert.match(others, /Broken +\? +\? +\?\nEmpty\n/);
});

testWith(["gcc", "python3"], "Canvas's renamed files make one program, for grade and for batch", async () => {
  const cwd = scratch({
    ...HOMEWORK,
    "class/doe_1_501_main-1.c":
      '#include <stdio.h>\n#include "sum.h"\nint main() { int a, b; scanf("%d%d", &a, &b); printf("%d", add(a, b)); }',
    "class/doe_1_502_sum-1.h": "int add(int, int);",
    "class/doe_1_503_sum-1.c": '#include "sum.h"\nint add(int a, int b) { return a + b; }',
    "class/roe_2_504_sum.py.txt": "print(0)",
    "class/roe_LATE_2_600_sum.py-1.txt": "import helper\nprint(helper.total)",
    "class/roe_LATE_2_601_helper-1.py": "total = sum(map(int, input().split()))",
    "class/roe_2_505_notes.pdf": "",
  });
  assert.equal((await grade(cwd, "hw class")).marks.slice(1), ["doe,,100,100", "roe,,100,100"]);
  const { stdout, stderr } = await trusting(cwd, "batch hw/sum class");
  assert.equal(
    stdout.match(/class\S+ +\d\/4/g).map((row) => withSlashes(row).replace(/ +/, " ")),
    ["class/doe_1_501_main-1.c 4/4", "class/roe_LATE_2_600_sum.py-1.txt 4/4"],
  );
  assert.match(stderr, /sum.py.txt is left out: .* is later\n.*notes.pdf is left out: it is a document/);
});

testWith(["python3"], "a script that Notepad renamed finds the module beside it, also when unconfined", async () => {
  const cwd = scratch({
    ...HOMEWORK,
    "class/libs/adding.py": "total = sum(map(int, input().split()))",
    "class/ann.py.txt": "from libs import adding\nprint(adding.total)",
  });
  for (const flags of ["", " --unconfined"])
    assert.match((await pursuit(cwd, `judge hw/sum class/ann.py.txt${flags}`)).stdout, "AC: 4 of 4");
});

testWith(
  ["python3", "confinement"],
  "in a batch, a loose module serves all, but stands in for no standard one",
  async () => {
    const cwd = scratch({
      ...HOMEWORK,
      "class/queue.py": "",
      "class/tools.py": "total = sum(map(int, input().split()))",
      "class/ann.py.txt": "import queue, tools\nqueue.Queue()\nprint(tools.total)",
    });
    const { stdout, stderr } = await trusting(cwd, "batch hw/sum class");
    assert.match(stdout, /ann.py.txt +4 AC/);
    assert.match(stderr, `${join("class/queue.py")} is left out`);
  },
);

testWith(
  ["links"],
  "a mark is the problem's own score where that has a maximum, in a homework of every kind",
  async () => {
    const data = (group, name) => ({
      [`data/secret/${group}/1.in`]: HOMEWORK[`hw/sum/${name}.in`],
      [`data/secret/${group}/1.ans`]: HOMEWORK[`hw/sum/${name}.ans`],
    });
    const kattis = {
      "problem.yaml": "problem_format_version: 2025-09\ntype: scoring\nlimits: { time_limit: 2 }",
      "data/secret/test_group.yaml": "max_score: 50",
      "data/secret/a/test_group.yaml": "max_score: 15",
      "data/secret/b/test_group.yaml": "max_score: 35",
      ...data("a", "2"),
      ...data("b", "z-counterexample"),
    };
    const polygon = `<problem><judging><testset name="tests"><time-limit>2000</time-limit><memory-limit>999999999</memory-limit>
    <input-path-pattern>%d</input-path-pattern><answer-path-pattern>%d.a</answer-path-pattern>
    <tests><test points="1"/><test points="7"/></tests></testset></judging></problem>`;
    const columns = Array.from({ length: 1000 }, (_, column) => `${column + 1} 1 ${column + 1} 2`);
    const sweep = [...columns, ...columns.toReversed()];
    const positive = printing("a > 0 ? a + b : 0");
    const cwd = scratch({
      "hw/groups.zip": await zipOf(kattis),
      "hw/points/problem.xml": polygon,
      "hw/points/1": "1 1",
      "hw/points/1.a": "2",
      "hw/points/2": "-1 5",
      "hw/points/2.a": "4",
      "hw/class/Kim/groups.js": positive,
      "hw/class/Kim/points.js": positive,
      "hw/class/Kim/plan.txt": `${sweep.length}\n${sweep.join("\n")}`,
    });
    symlinkSync(join(ROOT, "packages/interactors/problems/thief"), join(cwd, "hw/thief"));
    assert.equal((await grade(cwd, "hw hw/class")).marks, [
      "\uFEFFstudent,groups,points,thief,total",
      "Kim,30,12.5,100,142.5",
    ]);
  },
);

testWith(["signals", "linux"], "it goes on after Ctrl-C, and in a new download judges only what is new", async () => {
  const cwd = scratch({ ...HOMEWORK, "gate/in/hold": "" });
  // The folder's name keeps earlier runs' results out, and the last program waits for as long as "hold" is there.
  const waiting = `#!/bin/sh\nsh -c 'while [ -e "$0" ]; do :; done' "${cwd}/gate/in/hold"\nread a b\necho $((a + b))`;
  const files = { ...moodle("A_1", { "sum.js": `${SUM}// ${cwd}` }), ...moodle("B_2", { "sum.sh": waiting }) };
  writeFileSync(join(cwd, "first.zip"), await zipOf(files));
  const words = "--jobs 1 --time-limit 60000 --allow gate";
  const { child, output, done } = start(
    [process.execPath, LAUNCHER, ...`grade hw first.zip --csv marks.csv ${words}`.split(" ")],
    { cwd },
  );
  await until(() => processesWith(`${cwd}/gate/in/hold`).length > 0);
  child.kill("SIGINT");
  await done;
  assert.match(output.stderr, "the same command goes on");
  await until(() => processesWith(`${cwd}/gate/in/hold`).length === 0);
  assert.not.ok(existsSync(join(cwd, "marks.csv")));
  rmSync(join(cwd, "gate/in/hold"));
  assert.match((await grade(cwd, `hw first.zip ${words}`)).stdout, "2 marks, 1 program judged now");
  writeFileSync(
    join(cwd, "second (1).zip"),
    await zipOf({ ...files, ...moodle("A_3", { "mul.js": `${MUL}// ${cwd}` }) }),
  );
  const late = await grade(cwd, `hw ${words}`, "second (1).zip");
  assert.match(late.stdout, "3 marks, 1 program judged now");
  assert.equal(late.marks.slice(1), ["A (1),,100,100", "A (3),100,,100", "B,,100,100"]);
});

test("an unclear layout stops everything, and a zip's code page can be named", async () => {
  const zip = edited(await zipOf({ "x_@@@@.js": SUM, "x_Lee.js": WRONG }), "@@@@", "\xc0\xee\xc3\xf7");
  const cwd = scratch({ ...HOMEWORK, "class.zip": zip });
  const { status, stderr } = await trusting(cwd, "grade hw class.zip --csv marks.csv");
  assert.equal([status, existsSync(join(cwd, "marks.csv"))], [2, false]);
  assert.match(stderr, /no layout tells whose these files are:\n {2}x_Lee.js\n/);
  assert.match((await grade(cwd, "hw class.zip --layout x_{student}.js")).stdout, "were read as IBM866");
  assert.equal((await grade(cwd, "hw class.zip --code-page gbk")).marks.slice(1), ["Lee,,,", "李明,,100,100"]);
  assert.match((await trusting(cwd, "grade hw class.zip --code-page cp0")).stderr, 'unknown code page "cp0"');
});

test.run();
