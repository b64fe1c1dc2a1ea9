import { test } from "uvu";
import * as assert from "uvu/assert";
import { joinCommand, splitCommand } from "./shell.ts";

test("on Windows, a word is quoted wherever PowerShell would change it", () => {
  const words = ["judge", "C:\\Иван\\a.cpp", "My Files\\a.py", "3,4", "$x", "it's", "@a", "-Da.b", "--case", "--"];
  assert.is(
    joinCommand(words, "win32"),
    "judge C:\\Иван\\a.cpp 'My Files\\a.py' '3,4' '$x' 'it''s' '@a' '-Da.b' --case '--'",
  );
});

test("on Windows, backslashes in a typed command stay", () => {
  assert.equal(splitCommand('"C:\\Program Files\\py.exe"  lib\\a.py -I"a b\\"', "win32"), [
    "C:\\Program Files\\py.exe",
    "lib\\a.py",
    "-Ia b\\",
  ]);
});

for (const platform of ["win32", "linux"]) {
  test(`${platform}: a joined command splits into the same words`, () => {
    const words = ["a b", "", "it's", "'", "д’Артаньян", 'say "hi"', "C:\\dir\\", "$HOME", "*"];
    assert.equal(splitCommand(joinCommand(words, platform), platform), words);
  });

  test(`${platform}: an unclosed quote is an error`, () => {
    for (const line of ["a 'b c", 'a "b']) assert.throws(() => splitCommand(line, platform));
  });
}

test.run();
