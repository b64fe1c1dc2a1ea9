// The pages that `grade` writes for the students.
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listArchive } from "@pursuit/interactors/grade";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOMEWORK, MUL, moodle, printing, SUM, under } from "../../packages/interactors/grade/_test_util.ts";
import { grade } from "./_grade.ts";
import { has, pursuit, read, scratch, testWith, trusting } from "./_test_util.ts";

testWith(["gcc", "confinement"], "a feedback page holds nothing of a classmate's or of a secret test", async () => {
  const cwd = scratch({
    ...HOMEWORK,
    "class/Ann/mul.c": "int main() { return ANNS_OWN; }",
    "class/Ann/sum.js": printing("a > 0 ? a + b : 0", "complain(a, b);"),
    "class/ann/sum.js": printing("a == 2 ? 404 : a + b"),
    "class/Dan/notes.md": "",
  });
  const including = (path) => `int main() {\n#include "${join(cwd, path)}"\n}`;
  writeFileSync(join(cwd, "class/Dan/sum.c"), including("hw/sum/z-counterexample.in"));
  writeFileSync(join(cwd, "class/Dan/mul.c"), including("class/Ann/mul.c"));
  symlinkSync("../Ann/mul.c", join(cwd, "class/ann/mul.c"));
  const pages = async (...more) => {
    await grade(cwd, "hw class --feedback class/pages --report report.html", ...more);
    assert.equal(readdirSync(join(cwd, "class/pages")).sort(), [
      ".written-by-pursuit.jsonl",
      "Ann.html",
      "Dan.html",
      "ann.2.html",
    ]);
    return ["Ann", "ann.2", "Dan"].map((name) => read(cwd, `class/pages/${name}.html`));
  };
  const [ann, namesake, dan] = await pages();
  assert.match(ann, /\n {2}mul\.c:1:\d+: error: .ANNS_OWN/);
  assert.match(namesake, "got &#34;404");
  assert.match(dan, "Permission denied");
  for (const page of [ann, namesake, dan]) assert.not.match(page, "7771");
  for (const page of [namesake, dan]) assert.not.match(page, "ANNS_OWN");
  assert.match(read(cwd, "report.html"), "7771");
  assert.not.match((await pages("--unconfined"))[2], /7771|ANNS_OWN/);
  assert.match((await pages("--show-tests"))[0], "7771");

  writeFileSync(join(cwd, "marks.csv"), "edited");
  assert.match((await trusting(cwd, "grade hw class --csv marks.csv")).stderr, "already exists");
});

test("a zip of feedback has one page under each name that Moodle imports", async () => {
  const worksheet =
    "Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 1,O_Neil,x,,10\nParticipant 2,Ng,y,,10";
  const files = {
    ...moodle("O Neil_1", { "sum.js": printing("a == 6 ? a + b : 0") }),
    ...moodle("Kim_3", { "mul.js": MUL }),
  };
  const cwd = scratch({ ...HOMEWORK, ...under("class/", files), "sheet.csv": worksheet, "drive/Kim/sum.js": SUM });
  const { marks } = await grade(cwd, "hw class --roster sheet.csv --feedback back.zip");
  assert.equal(marks.slice(1), ["Participant 1,O_Neil,x,1.25,10", "Participant 2,Ng,y,,10"]);
  const pages = (await listArchive(join(cwd, "back.zip"))).files.map(({ parts: [folder, name], places }) => {
    // Moodle splits a folder's name at underscores, into the student, the id and the plugin.
    const [, id, ...plugin] = folder.split("_");
    assert.equal([...plugin, name], ["assignsubmission", "file", "feedback.html"]);
    return [id, readFileSync(places[1], "utf8")];
  });
  assert.equal(
    pages.map(([id, page]) => [id, /<h1>(.*?):/.exec(page)[1]]),
    [
      ["3", "Kim"],
      ["1", "O Neil"],
    ],
  );
  assert.match(pages[1][1], /on test 1<\/b>.*secret/s);
  // An unconfined program could copy a secret test into its output, so then not even a sample is explained.
  assert.is(/secret.*on test 3 \(sample-1\).*expected &#34;5/s.test(pages[1][1]), has("confinement"));
  assert.match((await trusting(cwd, "grade hw drive --feedback other.zip")).stderr, "needs Moodle's ids");
});

test("the teacher is told when no test counts as a sample, and the help starts with their options", async () => {
  const cwd = scratch({ "sum/1.in": "1 1", "sum/1.ans": "2", "class/Kim/sum.js": SUM });
  assert.match((await grade(cwd, "sum class --feedback pages")).stderr, "no test of sum counts as a sample");
  assert.match((await pursuit(cwd, "grade --help")).stdout, /\n {2}--csv.*--roster.*--mark.*--jobs.*--checker/s);
});

test.run();
