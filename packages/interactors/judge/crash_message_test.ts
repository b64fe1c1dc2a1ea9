import { test } from "uvu";
import * as assert from "uvu/assert";
import { crashLine, crashReport, splitHeadline } from "./crash_message.ts";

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

test("a headline passes over the frames of the system and of the user's libraries", () => {
  const stack = [
    "main: /opt/acl/segtree.hpp:33: void set(int) [with S = int]: Assertion `0 <= p' failed.",
    "    #0 0x7f31 in __pthread_kill_implementation nptl/pthread_kill.c:44",
    "    #1 0x7f32 in std::vector<int>::at(unsigned long) /usr/include/c++/12/bits/stl_vector.h:1175",
    "    #2 0x7f33 in set(int) /opt/acl/segtree.hpp:33",
    "    #3 0x7f34 in main /home/me/round 1/a.cpp:20:7",
  ];
  const inputs = ["/home/me/round 1/a.cpp", "/opt/acl/segtree.hpp"];
  assert.is(crashLine(stack.join("\n"), inputs), "Assertion `0 <= p' failed at a.cpp:20");
  assert.is(crashLine(stack[0], inputs), "Assertion `0 <= p' failed at segtree.hpp:33");
});

test("a line of a bundle is no place", () => {
  const stderr = "TypeError: no\r\n    at solve (main.ts.js:77:3)\r\n    at run (node:internal/main:1:1)";
  assert.is(crashLine(stderr, ["/me/main.ts"]), "TypeError: no");
  const mappedByNode12 = "TypeError: no\n    at solve (main.ts.js:77:3)\n        -> /me/main.ts:5:21";
  assert.is(crashLine(mappedByNode12, ["/me/main.ts"]), "TypeError: no at main.ts:5");
});

test("a long cause is cut, and keeps its place", () => {
  const stderr = `Traceback (most recent call last):\n  File "a.py", line 2, in f\nKeyError: ${"at 9 ".repeat(999)}`;
  const [cause, place] = splitHeadline(crashLine(stderr, ["/me/a.py"]));
  assert.equal([cause.length, cause.endsWith("..."), place], [120, true, " at a.py:2"]);
});

test.run();
