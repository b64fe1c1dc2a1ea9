import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch } from "../_test_util.ts";
import { compareFiles } from "./compare.ts";
import { viewFiles } from "./file_views.ts";
import { Transcript } from "./transcript.ts";

function viewsOf(output, answer, input = "") {
  const folder = scratch({ output, answer, input });
  const files = Object.fromEntries(["output", "answer", "input"].map((name) => [name, join(folder, name)]));
  return viewFiles(files, compareFiles(files.output, files.answer, {}));
}

const markedLine = ({ lines, firstLine, mark }) => lines[mark.line - firstLine];
const marked = (view) => markedLine(view)?.slice(view.mark.from, view.mark.to);
const numbers = (length) => Array.from({ length }, (_, index) => `${index + 1}`);

test("a small test is kept whole, with each file's own differing line", () => {
  const { input, output, expected } = viewsOf("\ufeff1\r\n\r\nда нет 3\r\n4\r\n", "1\nда два 3\n4", "7\n8\n");
  assert.equal(input, { firstLine: 1, lines: ["7", "8"], hasMore: false });
  assert.equal(output, {
    firstLine: 1,
    lines: ["1", "", "да нет 3", "4"],
    hasMore: false,
    mark: { line: 3, from: 3, to: 6 },
  });
  assert.equal([expected.lines, expected.mark.line, marked(expected)], [["1", "да два 3", "4"], 2, "два"]);
});

test("a huge output is shown around its difference, under the right numbers", () => {
  const lines = numbers(300_000);
  const { input, output } = viewsOf(lines.with(199_999, "x").join("\n"), lines.join("\n"), lines.join("\n"));
  assert.equal([output.firstLine, output.lines.length, output.hasMore], [199_500, 1001, true]);
  assert.equal([output.lines[0], marked(output), output.lines.at(-1)], ["199500", "x", "200500"]);
  assert.equal([input.lines, input.hasMore], [numbers(500), true]);
});

test("a long line is cut around the difference, with a sign at each cut", () => {
  const words = numbers(200_000);
  const { input, output } = viewsOf(words.with(99_999, "x").join(" "), words.join(" "), words.join(" "));
  assert.match(markedLine(output), /^….* 99999 x 100001 .*…$/);
  assert.equal([marked(output), output.lines.length, markedLine(output).length], ["x", 1, 802]);
  assert.match(input.lines.join("\n"), /^1 2 3 .*…$/);
});

test("an output that ends too soon is marked where it ends", () => {
  for (const text of ["", "1", "1\n"]) {
    const { output, expected } = viewsOf(text, "1\n2\n");
    assert.equal([output.mark.line, marked(output) ?? "", marked(expected)], [1, "", text ? "2" : "1"]);
  }
});

test("a dialogue and a quoted file end a cut line with a sign, and a whole one with none", () => {
  const transcript = new Transcript();
  transcript.append(">", `${"a".repeat(1000)}\r\n${"a".repeat(1001)}\n`);
  transcript.appendFileStart("<", join(scratch({ file: `${"я".repeat(2000)}\n${"b".repeat(200)}` }), "file"));
  const kept = [`>${"a".repeat(1000)}`, `>${"a".repeat(999)}…`, `<${"я".repeat(499)}…`, `<${"b".repeat(95)}…`];
  assert.equal(transcript.conclude().dialogue, [...kept, "… and more"]);
});

test.run();
