// The files that go back to Moodle and Canvas, read by the rules of those systems' importers.
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import iconv from "iconv-lite";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, scratch } from "../_test_util.ts";
import { gradeFiles, MUL, marksOf, moodle, PARTIAL_SUM, SUM, under, WRONG } from "./_test_util.ts";
import { readRoster } from "./roster.ts";
import { filledRoster, marksColumnOf } from "./roster_marks.ts";

const rosterOf = (contents, codePage) => readRoster(join(scratch({ "r.csv": contents }), "r.csv"), codePage);

async function filled(files, contents, column) {
  const roster = await rosterOf(contents);
  const book = await gradeFiles(files, { roster });
  return { book, text: filledRoster(book, roster, marksColumnOf(roster, column)) };
}

/** Moodle takes UTF-8 with commas, needs three headings, and skips a grade that is empty or above the maximum. */
function importIntoMoodle(text, { headings, participant }, maximum) {
  const [heading, ...lines] = parse(text, { bom: true });
  const [id, grade, modified] = headings.map((name) => heading.indexOf(name));
  assert.ok(Math.min(id, grade, modified) >= 0);
  const graded = lines.filter((cells) => cells[grade] !== "" && Number(cells[grade]) <= maximum);
  return Object.fromEntries(graded.map((cells) => [cells[id].slice(participant.length), Number(cells[grade])]));
}

/** Canvas takes commas or semicolons, matches by the second column, and finds an assignment by the id in its heading. */
function importIntoCanvas(text, assignment) {
  const [heading, ...lines] = parse(text, { bom: true, delimiter: text.split("\n")[0].includes(";") ? ";" : "," });
  assert.ok(heading[0].includes("Student") && heading[1].includes("ID") && heading.includes("Section"));
  const column = heading.findIndex((title) => title.endsWith(`(${assignment})`));
  const students = lines.filter((cells) => !cells[0].includes("Points Possible") && cells[1] !== "");
  return Object.fromEntries(students.map((cells) => [cells[1], cells[column]]));
}

const ENGLISH = { headings: ["Identifier", "Grade", "Last modified (grade)"], participant: "Participant " };
const WORKSHEET = `\uFEFFIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (grade)","Feedback comments"
"Participant 11","Li Na",a@example.org,"Submitted for grading",,7.00,Yes,-,
"Participant 12","Li Na",b@example.org,"Submitted for grading",1.00,7.00,Yes,-,"Two, ""quoted""
lines"
"Participant 13","Kim",c@example.org,"Submitted for grading",,7.00,Yes,-,
"Participant 14","Ng",d@example.org,"No submission",,7.00,Yes,-,
`;
const MOODLE_CLASS = {
  ...moodle("Li Na_12", { "sum.js": PARTIAL_SUM }),
  ...moodle("Li Na_11", { "sum.js": SUM, "mul.js": MUL }),
  ...moodle("Kim_13", { "sum.js": SUM, "x.js": WRONG }),
  ...moodle("Gone_15", { "sum.js": SUM }),
};

test("Moodle's worksheet gets each total by id, scaled, and nothing else in it changes", async () => {
  const { book, text } = await filled(MOODLE_CLASS, WORKSHEET);
  assert.equal(importIntoMoodle(text, ENGLISH, 7), { 11: 7, 12: 2.63 });
  const withoutGrades = (csv) => parse(csv).map((cells) => cells.toSpliced(4, 1));
  assert.equal(withoutGrades(text), withoutGrades(WORKSHEET));
  assert.equal([marksOf(book).Ng, book.rows.at(-1).isAbsent], ["- -", true]);
  assert.match(book.notes[0], "not in the roster, so their marks do not go back: Gone");
});

test("a worksheet in another language, as a spreadsheet saves it, still goes back", async () => {
  const lines = [
    "Оценки за ДЗ;;;;;;",
    "ID;Полное имя;Статус;Оценка;Максимальная оценка;Можно изменить;Последнее изменение (оценка)",
    "Участник11;Li Na;Ответы для оценки;;10,00;Да;-",
    ";;;;;;",
    "Участник12;Li Na;Ответы для оценки;5,50;10,00;Да;-",
  ].join("\r\n");
  const russian = { headings: ["ID", "Оценка", "Последнее изменение (оценка)"], participant: "Участник" };
  for (const contents of [lines, iconv.encode(lines.replaceAll(";", "\t"), "utf16le", { addBOM: true })])
    assert.equal(importIntoMoodle((await filled(MOODLE_CLASS, contents)).text, russian, 10), { 11: 10, 12: 3.75 });
  const legacy = iconv.encode(lines, "windows-1251");
  assert.match(await errorOf(() => rosterOf(legacy)), "--roster-encoding");
  assert.equal((await rosterOf(legacy, "windows-1251")).table, (await rosterOf(lines)).table);
});

test("a worksheet is still one with its columns in another order, and with rows that somebody added", async () => {
  const rows = parse(WORKSHEET, { bom: true }).map((cells) => cells.toReversed());
  const roster = await rosterOf(stringify([rows[0], ["", "points"], ...rows.slice(1), ["Total"]]));
  assert.equal([roster.students.map(({ id }) => id).join(), marksColumnOf(roster).maximum], ["11,12,13,14", 7]);
});

test("a team's mark goes to its members, and not to the participant who has the group's id", async () => {
  const worksheet = `Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade)
Participant 1,Ann,Submitted,Red,,100,-\nParticipant 2,Bo,Submitted,Blue,,100,-\nParticipant 3,Cy,Submitted,Red,,100,-`;
  const files = { ...moodle("Red_2", { "sum.js": SUM }), ...moodle("Blue_1", { "sum.js": WRONG }) };
  const { book, text } = await filled(files, worksheet);
  assert.equal(importIntoMoodle(text, ENGLISH, 100), { 1: 50, 2: 0, 3: 50 });
  assert.equal(book.rows[1].moodleFolders, ["Ann_1_assignsubmission_file", "Cy_3_assignsubmission_file"]);
});

test("a marker who also handed something in is no team", async () => {
  const worksheet = `Identifier,Full name,Status,Marker,Grade,Maximum Grade,Last modified (grade)
Participant 1,Ann,Submitted,Bo,,100,-\nParticipant 2,Bo,Submitted,,,100,-`;
  const { text } = await filled(
    { ...moodle("Ann_1", { "sum.js": WRONG }), ...moodle("Bo_2", { "sum.js": SUM }) },
    worksheet,
  );
  assert.equal(importIntoMoodle(text, ENGLISH, 100), { 1: 0, 2: 50 });
});

const GRADEBOOK = `Student,ID,SIS Login ID,Section,Essay (70),HW 1 (71),Current Score
,,,,Manual Posting,,
    Points Possible,,,,5.00,20.00,(read only)
"Doe, Jo",7,jdoe,A,4.00,,80
"Doe, Jo",8,jdoe2,A,,EX,
"Roe, Al",9,aroe,A,,,
"Poe, Ed",10,epoe,A,,,
`;

test("Canvas's gradebook gets the marks in the chosen column, and an excused student stays so", async () => {
  const files = {
    ...under("doejo_7_", { "501_sum.js": SUM, "502_mul.js": MUL }),
    "doejo_8_503_sum.js": SUM,
    "roeal_LATE_9_504_sum.js": PARTIAL_SUM,
  };
  assert.match(await errorOf(() => filled(files, GRADEBOOK)), /--column .* "Essay \(70\)", "HW 1 \(71\)"$/);
  for (const contents of [GRADEBOOK, GRADEBOOK.replace(/,(?! [A-Z])/g, ";").replace(/\.00/g, ",00")]) {
    const { book, text } = await filled(files, contents, "hw 1");
    assert.equal(importIntoCanvas(text, 71), { 7: "20", 8: "EX", 9: "7.5", 10: "" });
    assert.match(importIntoCanvas(text, 70)[7], /^4.00$/);
    assert.equal(
      book.rows.map(({ student, isLate }) => student + (isLate ? " late" : "")),
      ["doejo (7)", "doejo (8)", "Poe, Ed", "roeal late"],
    );
  }
  const byLogin = await filled({ "aroe/sum.js": SUM, "Ed Poe/sum.js": WRONG, "Jo Doe/sum.js": SUM }, GRADEBOOK, "HW 1");
  assert.equal(importIntoCanvas(byLogin.text, 71), { 7: "", 8: "EX", 9: "10", 10: "0" });
});

test("a roster that cannot take the marks is refused before anything is judged", async () => {
  const columnOf = async (contents, ...more) => marksColumnOf(await rosterOf(contents), ...more);
  const withoutPoints = GRADEBOOK.replace(/.*Points.*\n/, "");
  assert.match(await errorOf(() => columnOf(withoutPoints, "Essay")), "--out-of");
  assert.is((await columnOf(withoutPoints, "Essay", "2,5")).maximum, 2.5);
  assert.match(await errorOf(() => columnOf(WORKSHEET.replaceAll("7.00", '"Fail\nPass"'))), "on a scale");
  assert.match(await errorOf(() => filled(moodle("Kim_99", { "sum.js": SUM }), WORKSHEET)), "another assignment's");
  assert.match(await errorOf(() => rosterOf("PK\x03\x04")), "save it as CSV");
});

test("a plain list gives names, with or without a heading", async () => {
  for (const contents of [
    "Ann Lee\r\n\r\nBo Kim \r\n",
    "Name;Group\nAnn Lee;10A\nBo Kim;10A",
    "1,Ann,Lee,a@example.org\n2,Bo,Kim,",
    "First name\tLast name\nAnn\tLee\nBo\tKim",
  ])
    assert.equal(
      (await rosterOf(contents)).students.map(({ name }) => name),
      ["Ann Lee", "Bo Kim"],
    );
  const roster = await rosterOf("Lee, Ann\nKim, Bo\ns11_2");
  const book = await gradeFiles({ "ann lee/sum.js": SUM, "s1_12/sum.js": SUM }, { roster });
  assert.equal(marksOf(book), { "ann lee": "100 -", "Kim Bo": "- -", s1_12: "100 -", s11_2: "- -" });
});

test.run();
