// The commands on a scored contest.
import { readdirSync } from "node:fs";
import { runBatch } from "@pursuit/interactors";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { enter, FLAGS, outcomes, TESTER, VIS } from "./_contest.ts";
import { commandLineOf, errorOf, pursuit, withoutNote } from "./_test_util.ts";

test("AtCoder's layout is scored, in the words of tests, and nothing is left behind", async () => {
  enter({}, { "tools/out/0000.txt": "an old output" });
  const before = readdirSync(".");
  const { status, stdout, stderr } = await pursuit(".", ["batch", "tools/in", "./say.js 400", ...FLAGS]);
  // A slow machine also shows its progress.
  const complaints = withoutNote(stderr).replace(/^\d+\/\d+ runs, .*\n+/gm, "");
  assert.equal([status, complaints, readdirSync(".")], [1, "", before]);
  assert.match(
    stdout,
    /1 AC, 1 WA +400 .*\n\n.*\n.* rejected in 1 of 2 tests\.\n {2}WA in test 0001: over 300\nrerun: /s,
  );
  assert.not.match(stdout, /game|opponent|seed/);
  const unscored = await pursuit(".", ["batch", "tools/in", "all.js", "--relative", ...FLAGS.slice(0, 4)]);
  assert.match(withoutNote(unscored.stderr), /count only with --scoring.*\n.*no relative score without scores/);
});

test("a tool's crash is a fault of the judge, which costs the other solutions nothing", async () => {
  enter({ "sometimes.js": 'print(line() === "300" ? "panic" : 1)' }, { "tools/in/0002.txt": "9\n" });
  const words = ["batch", "tools/in", "./say.js panic", "all.js", "--out", "r.jsonl", ...FLAGS];
  const { status, stdout, stderr } = await pursuit(".", words);
  assert.is(status, 2);
  assert.match(stdout, /all.js +3\/3 .*\n.* JE in test 0000: not judged: the checker/);
  assert.match(stderr, /the checker exited with code 101 on 0000: a fault of the judge.*\n +panicked at lib.rs/);
  assert.is((await runBatch({ ...VIS, solutions: ["all.js", "r.jsonl"] })).verdict, "JE");
  const fault = (more) => errorOf(() => runBatch({ ...TESTER, solutions: ["./say.js panic"], ...more }));
  assert.match(await fault(), /^the tester exited with code 101 on 0000: a fault of the judge/);
  const seen = [];
  await fault({ solutions: ["sometimes.js"], onRecord: (record) => seen.push(record) });
  assert.equal(outcomes(seen), [1, "JE", 1]);
  assert.match(
    await fault({ tester: commandLineOf('complain("Usage")') }),
    /the tester never started the solution.*\n +Usage/,
  );
  assert.match(
    await fault({ tester: commandLineOf('complain("Usage: tool -f INPUT")') }),
    /takes -f INPUT needs .*protocol/,
  );
});

test.run();
