// Which files of a plain folder are tests.
import { symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, has, scratch, testWith } from "../_test_util.ts";
import { withSlashes } from "../files/mod.ts";
import { refuseForeign } from "./foreign.ts";
import { answerOf, readTestsFolder } from "./tests_folder.ts";

const folderOf = (names, more) =>
  scratch({ ...Object.fromEntries(names.split(" ").map((name) => [name, ""])), ...more });

function pairsIn(folder, inner = "", only = undefined) {
  const { tests } = readTestsFolder(join(folder, inner), only);
  return tests
    .flatMap(({ input, answer }) => [
      withSlashes(relative(folder, input)),
      answer ? withSlashes(relative(folder, answer)) : "-",
    ])
    .join(" ");
}

const LAYOUTS = [
  "x.in x.ans",
  "SUM.IN sum.Out",
  "x.in x.a",
  "x.dat x.sol",
  "01/DBL.INP 01/DBL.OUT",
  "x.in.txt x.out.txt",
  "01 01.a",
  "1.txt 1.ans",
  "input1.txt OUTPUT1.TXT",
  "input1.dat output1.dat",
  "input1.in output1.out",
  "sample_input_1.txt sample_output_1.txt",
  "7/input.txt 7/output.txt",
  "in1 out1",
  "in/1.in out/1.out",
  "in/0000.txt out/0000.txt",
  "inA/0000.txt outA/0000.txt",
  "Input/g/input00.txt Output/g/output00.txt",
  "I.1 O.1",
  "x.in.1 x.out.1",
  "a.in a.out",
];

test("every layout is read, at any depth and beside the others", () => {
  for (const layout of LAYOUTS) {
    for (const place of ["", "a/b/c/d/e/"]) {
      const names = layout.replace(/\S+/g, `${place}$&`);
      const folder = folderOf(`${names} README.txt main.cpp in/notes.md`);
      assert.equal([pairsIn(folder), readTestsFolder(folder).warnings], [names, []]);
    }
  }
  // Windows and macOS take "A.in" and "a.in" for one file.
  const letters = has("linux") ? "A.in A.out a.in a.out" : "A.in A.out";
  const mixed = `01 01.a ${letters} input2.txt output2.txt input10.txt output10.txt sample.in sample.ans`;
  assert.is(pairsIn(folderOf(mixed)), mixed);
});

test("in/ finds its out/ when it is named itself, and so does one input", () => {
  const folder = folderOf("in/0000.txt in/0001.txt out/0001.txt seeds.txt src/1.in");
  assert.is(pairsIn(folder, "in"), "in/0000.txt - in/0001.txt out/0001.txt");
  assert.is(answerOf(join(folder, "in/0001.txt")), join(folder, "out/0001.txt"));
  assert.is(pairsIn(folder, "", ["SRC"]), "src/1.in -");
});

test("two inputs never share a name or an answer", () => {
  const folder = folderOf("1.in 1.dat 1.ans");
  assert.equal(
    readTestsFolder(folder).tests.map(({ name }) => name),
    ["1", "1.dat"],
  );
  assert.is(pairsIn(folder), "1.in 1.ans 1.dat -");
});

test("what looks like a test and is none is named, unlike programs", () => {
  const built = { "a.out": "\x7fELF", "sol.out": "\x7fELF" };
  const clean = readTestsFolder(folderOf("a.in", built));
  assert.equal([clean.tests[0].answer, clean.warnings, clean.hasStrayAnswers], [undefined, [], false]);
  const { warnings, hasStrayAnswers } = readTestsFolder(folderOf("1.in 1.ans 1.out 2.in 02.ans test3.txt"));
  assert.equal(
    [hasStrayAnswers, ...warnings.map((line) => line.split(": ")[1])],
    [true, '"02.ans"', '"1.out"', '"test3.txt"'],
  );
});

testWith(["links"], "loops are passed over aloud, and a broken link is refused", async () => {
  const folder = folderOf("t/1.in t/1.ans other/2.in");
  symlinkSync("..", join(folder, "t/up"));
  assert.is(pairsIn(folder, "t"), "t/1.in t/1.ans");
  assert.match(readTestsFolder(join(folder, "t")).warnings[0], '"up"');
  symlinkSync("2.ans", join(folder, "other/2.ans"));
  assert.match(await errorOf(() => readTestsFolder(folder)), '"other/2.ans" is a link that leads to no file');
});

testWith(["links"], "links that multiply a tree without end are refused", async () => {
  const folder = folderOf(Array.from({ length: 30 }, (_, level) => `${level}/.keep`).join(" "));
  for (let level = 1; level < 30; level++)
    for (const name of "ab") symlinkSync(`../${level}`, join(folder, `${level - 1}/${name}`));
  assert.match(await errorOf(() => readTestsFolder(folder)), "holds over 20000 folders");
});

testWith(["rawNames"], "a name that is not UTF-8 is a test like any other", () => {
  const folder = scratch();
  for (const name of ["\x84\xa0.in", "\x84\xa0.out"])
    writeFileSync(Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, "latin1")]), "");
  const [{ name, answer }] = readTestsFolder(folder).tests;
  assert.equal([name, answer.endsWith("Да.out")], ["Да", true]);
});

test("other systems' tasks are refused by name", async () => {
  assert.match(await errorOf(() => refuseForeign(folderOf("task.yaml input/input0.txt"))), "a CMS task");
  assert.match(await errorOf(() => refuseForeign(folderOf("init.yml"))), "a DMOJ task");
  refuseForeign(folderOf("problem.json 1.in"));
});

test.run();
