import { test } from "uvu";
import * as assert from "uvu/assert";
import { commandLineOf, environmentBlockOf } from "./windows_command.ts";

test("words are quoted as the C runtime reads them", () => {
  const words = ["C:\\Program Files\\a.exe", "C:\\plain\\", "", 'say "hi"', "a b\\", '\\"', "*"];
  assert.is(commandLineOf(words), String.raw`"C:\Program Files\a.exe" C:\plain\ "" "say \"hi\"" "a b\\" "\\\"" "*"`);
});

test("a batch file's words stay text, or are refused", () => {
  assert.match(commandLineOf(["C:\\k c\\kotlinc.BAT", "-d", "a&b"]), '/c ""C:\\k c\\kotlinc.BAT" -d "a&b""');
  for (const word of ["%PATH%", 'a"b', "a\nb"]) assert.throws(() => commandLineOf(["a.cmd", word]), /cannot pass/);
});

test("a built program gets the system's variables and none of the user's", () => {
  const inherited = { Path: "C:\\user", SystemRoot: "C:\\Windows", SECRET: "1", Temp: "C:\\Temp" };
  const launch = { command: [], folder: "C:\\run", env: { PATH: "C:\\tool" } };
  const variablesOf = (given) => environmentBlockOf(given, inherited).split("\0");
  const short = variablesOf({ ...launch, reads: [] });
  assert.equal(
    short.filter((one) => /^(path|secret|systemroot|temp)=/i.test(one)),
    ["PATH=C:\\tool;C:\\user", "SystemRoot=C:\\Windows", "TEMP=C:\\run"],
  );
  assert.equal(
    variablesOf(launch).filter((one) => /^(path|secret|pythonutf8)=/i.test(one)),
    ["PATH=C:\\tool", "PYTHONUTF8=1", "SECRET=1"],
  );
});

test.run();
