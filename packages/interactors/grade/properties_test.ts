// What a class adds to its archive never lowers a mark, changes whose it is, or shows one student's file to another.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch } from "../_test_util.ts";
import { feedbackPage } from "../report/mod.ts";
import { gradeFiles, loadHomework, MUL, PARTIAL_SUM, SUM, under, WRONG } from "./_test_util.ts";
import { listArchive } from "./archive/list_archive.ts";
import { workOf } from "./candidates.ts";
import { decide } from "./decide.ts";
import { readDecisions } from "./decisions_file.ts";
import { settleClass } from "./settle.ts";

const homework = await loadHomework();
const NAMES = ["Kim", "Kim Min", "Kim.Min", "kim", "s1_12", "s11_2", "Иванов", "20231234", "A"];
/** Each program's marks on the two problems. */
const MARKS = new Map([
  [SUM, [100, 0]],
  [MUL, [0, 100]],
  [PARTIAL_SUM, [75, 0]],
  [WRONG, [0, 0]],
]);

/** A file's path in the archive, from its student, their number, its own name and its number among all uploads. */
const LAYOUTS = {
  moodle: (name, id, file) => `${name.replace("_", " ")}_${id}_assignsubmission_file/${file}`,
  canvas: (name, id, file, upload) => `${name.replace("_", "")}_${id}_${upload}_${file}`,
  blackboard: (name, _, file) => `HW_${name.replace("_", "")}x${name.indexOf("_")}_attempt_2026-01-02-03-04-05_${file}`,
  folders: (name, _, file) => `${name}/${file}`,
  groups: (name, id, file) => `10${"AB"[id % 2]}/${name}/${file}`,
  dash: (name, _, file) => file.replace(/\.\w+$/, (ending) => ` - ${name}${ending}`),
  beside: (name, _, file) => `${name} ${file}`,
};

const program = fc.constantFrom(...MARKS.keys());
const student = fc.dictionary(fc.constantFrom("sum.js", "mul.js", "sum_v2.js"), program, { minKeys: 1 });
const classes = fc.record({
  layout: fc.constantFrom(...Object.keys(LAYOUTS)),
  names: fc.shuffledSubarray(NAMES, { minLength: 4, maxLength: 4 }),
  works: fc.array(student, { minLength: 4, maxLength: 4 }),
  size: fc.integer({ min: 1, max: 3 }),
  addition: fc.constantFrom("own document", "loose document", "wrapper", "draft", "classmate"),
  document: fc.constantFrom("notes.pdf", "list.xlsx", "sum.docx", "README.md", "photo.heic"),
  wrapper: fc.constantFrom("HW1/", "download/", "Spring 2026/all/"),
  draft: fc.record({ name: fc.constantFrom("sum_old.js", "sum (1).js", "mul_backup.js", "sum draft.js"), program }),
});

/** The archive before and after the addition. Each program carries its student's secret number. */
function archivesOf({ layout, names, works, size, addition, document, wrapper, draft }) {
  const file = (index, name, text, upload) => [
    LAYOUTS[layout](names[index], index + 1, name, upload),
    `${text}// secret${index}\n`,
  ];
  const filesOf = (index) =>
    Object.entries(works[index]).map(([name, text], at) => file(index, name, text, 500 + 10 * index + at));
  const before = Object.fromEntries(names.slice(0, size).flatMap((_, index) => filesOf(index)));
  const added = {
    "own document": [file(0, document, "", 900)],
    "loose document": [[document, ""]],
    draft: [file(0, draft.name, draft.program, 400)],
    classmate: filesOf(size),
  }[addition];
  return [before, added ? { ...before, ...Object.fromEntries(added) } : under(wrapper, before)];
}

/** By each student's secret number, their name and their marks. The programs' results are known without running them. */
async function marksIn(files) {
  const place = scratch(files);
  const { members } = await settleClass(homework, place, await listArchive(place), readDecisions(), {});
  const found = new Map();
  for (const { name, files: own, assigned } of members) {
    const work = workOf(own, homework, assigned);
    const secrets = new Set(own.map(({ path }) => /secret(\d)/.exec(readFileSync(path, "utf8"))?.[1]));
    for (const { entry, results, probes } of work.candidates) {
      const marks = MARKS.get(readFileSync(entry.path, "utf8").replace(/\/\/ secret.*\n/, ""));
      for (const list of [results, probes]) list.push(...marks.map((mark) => ({ mark, accepted: mark, tests: 100 })));
    }
    const [secret] = secrets;
    assert.ok(secrets.size === 1 && !found.has(secret), `${name} is not exactly one student`);
    found.set(secret, { name, marks: decide(work, ["sum", "mul"]).cells.map(({ mark }) => mark) });
  }
  return found;
}

test("a document, a wrapper, a draft or a classmate lowers no mark and changes no owner", async () => {
  const property = fc.asyncProperty(classes, async (drawn) => {
    // One folder with "sum.js" and "sum (1).js" may be a drive's download of a whole class, and is asked about.
    fc.pre(drawn.size > 1 || drawn.addition !== "draft" || drawn.draft.name !== "sum (1).js");
    const [before, after] = await Promise.all(archivesOf(drawn).map(marksIn));
    assert.is(before.size, drawn.size);
    for (const [secret, { name, marks }] of before) {
      assert.is(after.get(secret).name, name);
      for (const [problem, mark] of marks.entries()) {
        const now = after.get(secret).marks[problem];
        const mayAsk = secret === "0" && drawn.addition === "draft";
        if (typeof mark === "number")
          assert.ok(mayAsk ? now === "?" || now >= mark : now === mark, `${name}: ${mark}, then ${now}`);
      }
    }
  });
  await fc.assert(property, { seed: 27, numRuns: 400, includeErrorInReport: true });
});

test("no page holds another student's file", async () => {
  const property = fc.asyncProperty(classes, async (drawn) => {
    const book = await gradeFiles(archivesOf({ ...drawn, size: 3 })[1], {}, homework);
    const secrets = book.rows.map((row) => [...new Set(feedbackPage(book, row, true).match(/secret\d/g))]);
    assert.ok(book.rows.length >= 3 && secrets.every((own) => own.length <= 1), `${secrets}`);
    assert.is(new Set(secrets.flat()).size, secrets.flat().length);
  });
  await fc.assert(property, { seed: 27, numRuns: 7, includeErrorInReport: true });
});

test.run();
