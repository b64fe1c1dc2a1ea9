import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch } from "../_test_util.ts";
import { compareFiles } from "./compare.ts";
import { COMPARISONS } from "./jury.ts";

const KATTIS = { ignoreCase: true, likeProblemtools: true };
const paths = ["output", "answer"].map((name) => join(scratch(), name));

function compare(output, answer, rules = {}) {
  writeFileSync(paths[0], output);
  writeFileSync(paths[1], answer);
  return compareFiles(...paths, rules);
}

const shown = ({ line, before, at, after }) => ({ line, before, at, after });
const messageOf = (...given) => compare(...given).message;

test("agrees with splitting both texts whole, however long their tokens and gaps", () => {
  const piece = fc.tuple(fc.constantFrom("a", "b", " ", "\n", "\f"), fc.constantFrom(1, 1, 65_535, 65_536, 200_000));
  const text = fc
    .array(piece, { maxLength: 4 })
    .map((pieces) => pieces.map(([letter, count]) => letter.repeat(count)).join(""));
  const tokens = (whole) => whole.split(/\s+/).filter(Boolean).join(" ");
  const property = fc.property(text, text, fc.constantFrom("", " ", "a"), (start, end, joint) => {
    const [output, answer] = [`\n${start}${joint}${end}`, start + end];
    assert.is(compare(output, answer, COMPARISONS.tokens) === undefined, tokens(output) === tokens(answer));
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("lines, and the choice of them, agree with trimming both texts whole", () => {
  const length = fc.constantFrom(1, 1, 1, 2, 65_535, 65_536, 140_000);
  const piece = fc.tuple(fc.constantFrom(" ", " ", "\t", "\n"), length).map(([blank, times]) => blank.repeat(times));
  const gap = fc.array(piece, { maxLength: 2 }).map((pieces) => pieces.join(""));
  const word = length.map((times) => "a".repeat(times));
  const trimmed = (text) =>
    text
      .trimEnd()
      .split("\n")
      .map((line) => line.trimEnd())
      .join("\n");
  const isLaidOut = (text) => /^[ \t]|[ \t]{2}/m.test(trimmed(text));
  const property = fc.property(gap, word, gap, gap, gap, fc.nat(3), (lead, token, middle, end, extra, place) => {
    const parts = [lead, `${token} ${middle}`, `b${end}`];
    const answer = parts.join("");
    const output = parts.toSpliced(place, 0, extra).join("");
    const agrees = trimmed(output) === trimmed(answer);
    assert.is(compare(output, answer, COMPARISONS.lines) === undefined, agrees);
    assert.is(compare(output, answer) === undefined, agrees || !isLaidOut(answer));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("layout counts where the answer is laid out, unless the user or a package says otherwise", () => {
  const triangle = "  *\n ***\n*****\n";
  for (const [output, answer, rules, agrees] of [
    ["* *** *****\n", triangle, {}, false],
    ["\uFEFF  *  \r\n ***\t\r\n*****\r\n\r\n", triangle, {}, true],
    [`\n${triangle}`, triangle, {}, false],
    ["1 10", "1  10", {}, false],
    ["1", "\uFEFF 1", {}, false],
    [" 1\n2", "1 2  \n  \n", {}, true],
    ["* *** *****\n", triangle, COMPARISONS.tokens, true],
    ["* *** *****\n", triangle, KATTIS, true],
    ["1\n2", "1 2", COMPARISONS.lines, false],
    ["1 2 \n\n", "1 2", COMPARISONS.lines, true],
    ["1 2", "1 2\n", COMPARISONS.exact, false],
    [" yes  0.51", " YES  0.5", { ignoreCase: true, absolute: 0.1 }, true],
  ]) {
    assert.is(compare(output, answer, rules) === undefined, agrees, JSON.stringify([output, answer]));
  }
});

test("a difference of layout says where it is, why it counts and what accepts it", () => {
  const { message, expected, got, acceptedWith } = compare("  * ***\n", "  *\n ***\n");
  const where = 'layout differs on line 1: expected 1 line break and 1 space before "***", got 1 space';
  const why = "layout counts because the answer has leading spaces or runs of spaces; --compare tokens ignores it";
  assert.equal([message, acceptedWith], [`${where} (${why})`, "--compare tokens"]);
  assert.equal([expected.line, expected.at, got.at], [2, ["", " ***", ""], ["  *", " ***", ""]]);
  assert.match(messageOf("1 2", "1\t2", COMPARISONS.lines), /expected 1 tab before "2".*counts under --compare lines/);
  assert.is(compare("1 \n", "1\n", COMPARISONS.exact).acceptedWith, "--compare lines");
  assert.is(compare("yes", " YES").acceptedWith, undefined);
});

test("the message names the first difference", () => {
  assert.is(messageOf("1\n2 4 5\n", "1 2\n\n3 5\n"), 'token 3 differs: expected "3", got "4" on line 2');
  assert.match(messageOf("1", "1 2"), 'expected "2", got the end of the output');
  assert.match(messageOf("1 2", "1"), 'expected the end of the output, got "2"');
  assert.is(messageOf("\n", "1"), 'the program printed nothing, and "1" was expected');
  assert.is(messageOf("Нет", "Да"), 'token 1 differs: expected "Да", got "Нет" on line 1');
});

test("long tokens are shown where they differ", () => {
  const lead = "7".repeat(20);
  for (const length of [190, 65_535, 65_536, 65_537, 200_000]) {
    const start = "7".repeat(length);
    for (const [got, wanted] of [
      ["12", "34"],
      ["", "3"],
      ["1", ""],
    ]) {
      const { message, expected } = compare(`${start}${got} 5`, `${start}${wanted} 5`);
      const shown = `expected ..."${lead}${wanted}", got ..."${lead}${got}"`;
      assert.is(message, `token 1 differs at byte ${length + 1}: ${shown} on line 1`);
      assert.equal(expected.at, [`...${"7".repeat(36)}`, wanted, " 5"]);
    }
  }
});

test("the message tells what the eye would miss", () => {
  assert.match(messageOf("да Yes", "ДА YES"), "(only letter case differs, which --ignore-case accepts)");
  assert.not.match(messageOf("yes 1", "YES 2"), "letter case");
  assert.match(messageOf("да", "ДА", KATTIS), "(only letter case differs)");
  assert.match(messageOf("NО", "NO"), "(Cyrillic U+041E in place of Latin U+004F)");
  assert.match(messageOf("\u22121", "-1"), "(U+2212 in place of U+002D)");
  assert.match(messageOf("и\u0306", "й"), "(Cyrillic U+0438 in place of Cyrillic U+0439)");
  assert.match(messageOf(Buffer.of(0xc4, 0xe0), "Да"), "(the output is not UTF-8)");
  assert.match(messageOf("\uFEFF1", "1", KATTIS), "(the output has a byte order mark)");
});

test("a difference names the flag that would accept the whole output, if one would", () => {
  assert.is(compare("Yes 1", "YES 1").acceptedWith, "--ignore-case");
  assert.is(compare("0.3333334", "0.333333").acceptedWith, "--tolerance 1e-6");
  assert.is(compare("Yes 1", "YES 2").acceptedWith, undefined);
  assert.is(compare("да", "ДА", KATTIS).acceptedWith, undefined);
});

test("excerpts are clipped lines round the difference, wherever it is", () => {
  const text = (word) =>
    `\uFEFF${"0\r\n".repeat(100_000)}${"я".repeat(99_999)}\r\n1 ${word} 3\r\n\x1b\r\nlast\r\nunseen`;
  assert.equal(shown(compare(text("два"), text("2")).got), {
    line: 100_002,
    before: ["0", `${"я".repeat(100)}...`],
    at: ["1 ", "два", " 3"],
    after: ["\\x1b", "last"],
  });
  assert.equal(shown(compare("\uFEFF1\n\n", "1\n2").got), {
    line: 1,
    before: [],
    at: ["1 ", "(the end)", ""],
    after: [""],
  });
  assert.equal(shown(compare("", "1").got), { line: 1, before: [], at: ["", "(the end)", ""], after: [] });
  assert.equal(compare("1\n2", "1 2", { exactSpaces: true }).got.at, ["1", "\\n", ""]);
});

test("a tolerance is exact at its edge, at any size", () => {
  const property = fc.property(fc.bigInt(0n, 10n ** 30n), fc.integer({ min: -1, max: 1 }), (digits, over) => {
    const printed = digits + 10n ** 14n + BigInt(over);
    assert.is(compare(`${printed}e-20`, `${digits}e-20`, { absolute: 1e-6 }) === undefined, over <= 0);
    const scaled = (digits + 1n) * 1_000_001n + BigInt(over);
    assert.is(compare(`-${scaled}e394`, `-${digits + 1n}e400`, { relative: 1e-6 }) === undefined, over <= 0);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("case, spaces and tolerances count as the rules say", () => {
  for (const [output, answer, rules, agrees] of [
    ["yes", "YES", {}, false],
    ["yes", "YES", { ignoreCase: true }, true],
    ["1  2", "1 2", { exactSpaces: true }, false],
    ["1.0", "1", {}, false],
    ["1.05e2", "100", { relative: 0.06 }, true],
    ["105", "100", { absolute: 0.06 }, false],
    ["-.01", "0", { relative: 0.06 }, false],
    ["-.01", "0", { absolute: 0.06, relative: 0 }, true],
    ["nan", "0", { absolute: 1 }, false],
    ["0x1", "1", { absolute: 1 }, false],
    ["\uFEFF1", "1", {}, true],
    ["0.100001", "0.1", { absolute: 1e-6 }, true],
    ["0", "9".repeat(375), { absolute: 1e-6, relative: 1e-6 }, false],
    ["1e999999999999", "2e999999999999", { relative: 0.4 }, false],
    ["5", "12e34567890123456789", { relative: 1e-6 }, false],
    ["12e34567890123456789", "5", { relative: 1e-6 }, false],
    ["1e-999999999999", "1e-6", { absolute: 1e-6 }, true],
    ["-1e-999999999999", "1e-6", { absolute: 1e-6 }, false],
    ["9007199254740993", "9007199254740992", { absolute: 0.5 }, false],
    [`${"1".repeat(65_536)}1`, `${"1".repeat(65_536)}2`, { absolute: 1 }, false],
    [`a${"р".repeat(40_000)}`, `A${"Р".repeat(40_000)}`, { ignoreCase: true }, true],
    [Buffer.of(0xc4), Buffer.of(0xe4), { ignoreCase: true }, false],
    ["9007199254740993", "9007199254740992", { ...KATTIS, absolute: 0.5 }, true],
    ["0.100001", "0.1", { ...KATTIS, absolute: 1e-6 }, false],
    ["-0x1.8p1", "-3", { ...KATTIS, absolute: 0 }, true],
    ["0", "1e400", { ...KATTIS, relative: 1 }, false],
    ["1E400", "1e400", { ...KATTIS, relative: 1 }, true],
  ]) {
    assert.is(compare(output, answer, rules) === undefined, agrees, `${output} ${answer}`);
  }
});

test.run();
