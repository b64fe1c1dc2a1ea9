// The teacher's decisions on what `grade` cannot tell.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  HOMEWORK,
  MUL,
  moodle,
  PARTIAL_SUM,
  printing,
  SUM,
  under,
  zipOf,
} from "../../packages/interactors/grade/_test_util.ts";
import { grade } from "./_grade.ts";
import { read, scratch, trusting } from "./_test_util.ts";

test("what cannot be told gets no mark, until --assign settles it", async () => {
  const cwd = scratch({
    ...HOMEWORK,
    "class.zip": await zipOf({
      "Kim/x.js": printing("a - b"),
      "Kim/sum.txt": "console.log(5)",
      "Lee/a/sum.js": SUM,
      "Lee/b/sum.js": printing("0"),
      "Lee/lab.rar": "",
      "mul.js": MUL,
    }),
  });
  assert.match((await trusting(cwd, "grade hw class.zip")).stderr, "fits all but these files:\n  mul.js\n");
  const before = await grade(cwd, "hw class.zip --layout folders");
  assert.equal(before.marks.slice(1), ["Kim,,,", "Lee,,,"]);
  assert.match(before.stdout, "4 questions to settle");
  const words = ["x.js=MUL", "sum.txt=sum.js", "a/sum.js=sum", "lab.rar=-", "class.zip/mul.js=Ng/mul"];
  const after = await grade(cwd, "hw class.zip", ...words.flatMap((word) => ["--assign", word]));
  assert.equal([after.marks.slice(1), after.waiting], [["Kim,0,25,25", "Lee,,100,100", "Ng,100,,100"], ""]);
  for (const [word, message] of [
    ["sum.js=sum", "2 paths"],
    ["x.js=sun", 'Did you mean "sum"'],
    ["lab.rar=sum", "cannot be graded"],
  ])
    assert.match((await trusting(cwd, ["grade", "hw", "class.zip", "--assign", word])).stderr, message);
});

test("--assign keeps a student's name that has no letters", async () => {
  const cwd = scratch({ ...HOMEWORK, "class/sum.js": SUM, "class/mul.js": MUL });
  const { marks } = await grade(cwd, "hw class --assign sum.js=???/sum --assign mul.js=-");
  assert.equal(marks.slice(1), ["???,,100,100"]);
});

test("decisions are kept in a file that the teacher may edit, and outlive the download", async () => {
  const files = {
    ...moodle("Kim_1", { "a.js": SUM, "b.js": PARTIAL_SUM }),
    ...moodle("Lee_2", { "sum.js": SUM, "mul.rb": "" }),
  };
  const cwd = scratch({ ...HOMEWORK, "first.zip": await zipOf(under("one/", files)) });
  assert.match((await grade(cwd, "hw first.zip")).others, /Kim +\? +\?\nLee +\? +100 +100 \+ \?\n/);
  await grade(cwd, "hw first.zip --assign a.js=sum --mark lee/mul=40,5", "--comment", "Lee/mul=No Ruby: x=1");
  assert.equal((await grade(cwd, "hw first.zip --assign b.js=sum")).marks.slice(1), [
    "Kim,,75,75",
    "Lee,40.5,100,140.5",
  ]);

  const path = join(cwd, "hw.decisions.yaml");
  writeFileSync(path, `# mine\r\n${read(cwd, "hw.decisions.yaml").replace("40.5", "45").replaceAll("\n", "\r\n")}`);
  const more = { ...files, ...moodle("Lee_2", { "mul.rb": "# new" }), ...moodle("Lee_3", { "mul.js": MUL }) };
  writeFileSync(join(cwd, "second.zip"), await zipOf(under("two/", more)));
  const { marks, stdout } = await grade(cwd, "hw second.zip --feedback pages --comment Kim=Good");
  assert.equal(marks.slice(1), ["Kim,,75,75", "Lee (2),45,100,145", "Lee (3),100,,100"]);
  assert.match(stdout, "the files of Lee (2) have changed since your decision");
  assert.match(stdout, /^decisions: saved in hw.decisions.yaml$/m);
  assert.match(read(cwd, "pages/Lee (2).html"), "No Ruby: x=1");
  assert.match(read(cwd, "hw.decisions.yaml"), /^# mine\s.*version: 1\n/s);
  for (const [text, message] of [
    ["version: 2", "format version"],
    ["version: 1\nmark: {}", 'Did you mean "marks"'],
    ["version: 1\nmarks: {Kim/sum: 101}", "from 0 to 100"],
    ["version: 1\nmarks: {Lee/sum: 1}", '"Lee" may be "Lee (2)" or "Lee (3)"'],
    ["version: 1\nmarks: [", "hw.decisions.yaml: "],
  ]) {
    writeFileSync(path, text);
    assert.match((await trusting(cwd, "grade hw second.zip")).stderr, message);
  }
});

test("two spellings are two students until they are joined, and no outdated page stays", async () => {
  const files = { "Kim sum.js": SUM, "kim mul.js": MUL, "Lee sum.js": SUM.replace("a + b", "a+b") };
  const cwd = scratch({ ...HOMEWORK, ...under("class/", files), "pages/mine.html": "" });
  const words = "hw class --feedback pages --report pages/all.html";
  const { stdout } = await grade(cwd, words);
  assert.match(stdout, /^layout: the student's name beside the problem's; 3 students\n/);
  assert.match(stdout, '"Kim" and "kim" count as different students');
  assert.match(stdout, "identical but for white space, on sum: Kim, Lee");
  assert.not.match(read(cwd, "pages/Kim.html"), "Lee");
  assert.equal((await grade(cwd, `${words} --same kim=Kim`)).marks.slice(1), ["Kim,100,100,200", "Lee,,100,100"]);
  assert.equal(readdirSync(join(cwd, "pages")).sort(), [
    ".written-by-pursuit.jsonl",
    "Kim.html",
    "Lee.html",
    "all.html",
    "mine.html",
  ]);
});

test.run();
