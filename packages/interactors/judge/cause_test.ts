import { test } from "uvu";
import * as assert from "uvu/assert";
import { crashReport } from "./cause.ts";

test("a crash's report is found between the program's chatter and the runtime's stack", () => {
  const crashes = [
    ["panic: runtime error: index out of range [3] with length 0", "\ngoroutine 1 [running]:\nmain.main()"],
    [
      "thread 'main' (10031) panicked at a.rs:1:44:\nassertion `left == right` failed",
      "stack backtrace:\n   0: a::main",
    ],
    ["terminate called after throwing an instance of 'std::out_of_range'\n  what():  vector::_M_range_check", ""],
    ["Caused by: java.lang.NullPointerException\n\tat Main.f(Main.java:3)", "\t... 2 more"],
    ['File "a.py", line 2, in f\n    raise Lost(3)\nLost: 3', "", '  File "a.py", line 9, in <module>\n    f()\n  '],
  ];
  for (const [report, after, before = ""] of crashes) {
    assert.is(crashReport(`Error: my own note\nlow 1\n${before}${report}\n${after}`), report);
  }
  assert.is(crashReport("errors so far: 0\nno Exception yet"), undefined);
});

test.run();
