// A homework of two problems, and programs for it.
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { program, scratch, TRUSTED } from "../_test_util.ts";
import { loadProblem } from "../import/mod.ts";
import { gradeClass } from "./run.ts";

/** A program that reads `a` and `b`, runs the statements in `first`, and prints a value. */
export const printing = (value, first = "") =>
  program(`const [a, b] = line().split(" ").map(Number);\n${first}\nprint(${value});`);
export const [SUM, MUL, WRONG] = [printing("a + b"), printing("a * b"), printing("0")];
/** It passes three tests of four. */
export const PARTIAL_SUM = printing("a > 0 ? a + b : 0");

const TESTS = { 2: [4, 5], 3: [6, 7], "sample-1": [2, 3], "z-counterexample": [-7771, 8882] };
export const HOMEWORK = Object.fromEntries(
  Object.entries(TESTS).flatMap(([name, [a, b]]) =>
    Object.entries({ sum: a + b, mul: a * b }).flatMap(([problem, answer]) => [
      [`hw/${problem}/${name}.in`, `${a} ${b}\n`],
      [`hw/${problem}/${name}.ans`, `${answer}\n`],
    ]),
  ),
);

/** A file is its contents, or those and the day when it was saved. */
export function zipOf(files, compress = true) {
  const zip = new ZipFile();
  for (const [name, file] of Object.entries(files)) {
    const [contents, day = 1] = [file].flat();
    if (name.endsWith("/")) zip.addEmptyDirectory(name);
    else zip.addBuffer(Buffer.from(contents), name, { compress, mtime: new Date(2026, 0, day) });
  }
  zip.end();
  return buffer(zip.outputStream);
}

export const under = (prefix, files) =>
  Object.fromEntries(Object.entries(files).map(([name, file]) => [prefix + name, file]));

export const moodle = (student, files) => under(`${student}_assignsubmission_file/`, files);

/** "sum" and "mul". */
export function loadHomework(options) {
  const folder = scratch(HOMEWORK);
  return Promise.all(["sum", "mul"].map((name) => loadProblem(join(folder, "hw", name), options)));
}

export async function gradeFiles(files, options = {}, homework = undefined) {
  return gradeClass(homework ?? (await loadHomework()), scratch(files), { ...TRUSTED, ...options });
}

/** Each student's marks, as in "100 ?", with "-" for an empty one. */
export function marksOf({ rows }) {
  return Object.fromEntries(
    rows.map(({ student, cells }) => [student, cells.map(({ mark }) => (mark === "" ? "-" : mark)).join(" ")]),
  );
}
