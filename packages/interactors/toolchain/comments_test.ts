import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { testWith } from "../_test_util.ts";
import { withoutComments } from "./comments.ts";

const stripped = (text) => withoutComments(Buffer.from(text, "latin1")).toString("latin1");

for (const [name, source, expected = source] of [
  [
    "both kinds go, and lines stay",
    "// \xe0\xff\r\nint a; // b\r\n  /* c\r\n d */\r\nint e;",
    "\r\nint a;\r\n\r\n\r\nint e;",
  ],
  ["a comment parts two tokens", "int/**/a = b+/* c */+d;", "int a = b+ +d;"],
  ["a macro gains no parameters", "#define A/**/(b)", "#define A (b)"],
  ["a directive goes on after a long comment", "#define A 1 /* b\n */ + 2\nA", "#define A 1 \\\n + 2\nA"],
  ["a continued comment goes whole", "// a \\\nint b;\nint c; /\\\n* d *\\\n/", "\n\nint c;\n\n"],
  ["literals stay", String.raw`"// a", "\"/* b */", '"', "//", '\'', '//'`],
  ["raw strings stay", 'u8R"x(")" // a\n/* b */\\\n)x"'],
  ["a name that ends in R opens no raw string", 'STR"(" // a\n")"', 'STR"("\n")"'],
  ["a digit separator opens no literal", "1'000 /* a */ + 0xF'F; // b'", "1'000  + 0xF'F;"],
  ["a prefix is no number", "u8'\"' // a\"", "u8'\"'"],
  [
    "a header's name stays",
    "#include <a//b.h> // c\n#if __has_include(<a/*b>)",
    "#include <a//b.h>\n#if __has_include(<a/*b>)",
  ],
  ["an apostrophe in prose ends with its line", "#error don't /* a\nint b; // c */", "#error don't /* a\nint b;"],
  ["an unclosed comment is left for the compiler", "int a; /* b"],
]) {
  test(name, () => assert.is(stripped(source), expected));
}

testWith(["g++"], "the preprocessor sees the same tokens on the same lines", () => {
  const tokens = [
    "a",
    "R",
    "1",
    "1'0",
    "+",
    "/ ",
    "*",
    " ",
    "__LINE__ ",
    "'\"'",
    '"/*"',
    '"\\"//"',
    ' R"(*/")"',
    "\n",
    "\\\n",
  ];
  const comments = ["/**/", "/* ' \n \" */", "// ' /*\n", "// \\\n a\n", "/\\\n/ a\n", "/*/ // *\\\n/"];
  const line = fc.array(fc.constantFrom(...tokens, ...comments), { maxLength: 12 }).map((parts) => parts.join(""));
  const lines = fc
    .sample(line, { seed: 1, numRuns: 600 })
    .filter((text) => !text.replaceAll("\\\n", "").match(/R["']|[\dR]'"/));
  const source = lines.map((text, index) => `#define M${index} ${text} ;\nM${index} ${text} ;\n`).join("");
  function preprocessed(input) {
    const { status, stdout, stderr } = spawnSync("g++", ["-std=c++17", "-xc++", "-E", "-P", "-"], {
      input,
      encoding: "utf8",
    });
    assert.is(status, 0, stderr);
    return stdout.replace(/\s+/g, " ");
  }
  assert.ok(stripped(source).length < 0.8 * source.length);
  assert.is(preprocessed(stripped(source)), preprocessed(source));
});

test.run();
