import { test } from "uvu";
import * as assert from "uvu/assert";
import { decodeText, parseInteger, splitPair, unknownName } from "./mod.ts";
import { printable } from "./text.ts";

test("text reads alike in every encoding that editors and PowerShell write", () => {
  const text = "12 ёж\r\n";
  const wide = Buffer.from(`\uFEFF${text}`, "utf16le");
  for (const bytes of [Buffer.from(text), Buffer.from(`\uFEFF${text}`), wide, Buffer.from(wide).swap16()])
    assert.is(decodeText(bytes), text);
  assert.is(decodeText(Buffer.alloc(0)), "");
});

test("numbers are whole and in range", () => {
  assert.equal(
    ["-5", " +7 ", "007", "-0"].map((text) => parseInteger(text, "n", -5, 7)),
    [-5, 7, 7, 0],
  );
  for (const text of ["", "8", "1.5", "1e0", "0x1", "1,000"]) {
    assert.throws(() => parseInteger(text, "n", -5, 7), /n must be a whole number from -5 to 7, got/);
  }
});

test("a pair may be split by a comma, a space or an x", () => {
  for (const text of ["3,-4", " 3 -4", "3, -4", "3X-4", "3×-4"]) assert.equal(splitPair(text, "A,B"), ["3", "-4"]);
  assert.throws(() => splitPair("3", "A,B"), /expected A,B, got "3"/);
});

test("a near miss gets a suggestion, and a far one only the list", () => {
  assert.match(unknownName("problem", "Dukc", ["thief", "duck"]).message, 'Did you mean "duck"?');
  assert.is(
    unknownName("problem", "walrus", ["thief", "duck"]).message,
    'unknown problem "walrus". Choose from: thief, duck',
  );
});

test("what a terminal would obey or hide is escaped, and letters are not", () => {
  assert.is(printable("ёж \x1b[2J\x9b\r\t\u202e\xa0\n"), "ёж \\x1b[2J\\x9b\\r\\t\\u{202e}\\xa0\n");
});

test.run();
