import { test } from "uvu";
import * as assert from "uvu/assert";
import { causeOf, compilerError } from "./cause.ts";

test("the compiler's error is found in every language, in a file whose name holds the word", () => {
  const logs = {
    "line 3: no member named ‘foo’":
      'error.cpp: In function ‘int error()’:\nerror.cpp:2:25: warning: no return\n    2 | f("a:1: error: b");\nerror.cpp:3:35: error: no member named ‘foo’',
    "line 1: nope.h: No such file": "my error: 1.c:1:10: fatal error: nope.h: No such file\ncompilation terminated.",
    "undefined reference to `f()'":
      "/usr/bin/ld: a.o: in function `main':\nerror.cpp:(.text+0x1): undefined reference to `f()'\ncollect2: error: ld returned 1 exit status",
    "line 1: incompatible types": "error.java:1: error: incompatible types\nclass error {\n      ^\n1 error",
    "line 1: `y' does not exist": "Compilation failed: 1 error(s)\nerror.cs(1,39): error CS0103: `y' does not exist",
    "no static `Main' method": "Compilation failed: 1 error(s)\nerror CS5001: no static `Main' method",
    "line 2: undefined: y": "# command-line-arguments\nerror.go:2:19: undefined: y",
    'line 2: Identifier not found "x"':
      'error.pas(1,2) Warning: odd\nerror.pas(2,2) Error: Identifier not found "x"\nFatal: Compilation aborted',
    "line 4: mismatched types":
      "warning: unused\n --> error.rs:1:5\n\nerror[E0308]: mismatched types\n --> error.rs:4:38\n  |\n\nerror: aborting",
    "line 2: SyntaxError: '(' was never closed":
      "File \"error.py\", line 2\n    error = (1 +\n            ^\nSyntaxError: '(' was never closed",
    "line 1: SyntaxError: Unexpected token ')'":
      "error.js:1\nlet error = )\n            ^\n\nSyntaxError: Unexpected token ')'\n\nNode.js v20.20.2",
    'line 1: Unexpected "="': 'Unexpected "="\n\n    error.ts:1:11:\n      1 │ let error: = )',
    "g++ is not installed": "\ng++ is not installed\nInstall it.",
  };
  for (const [error, log] of Object.entries(logs)) {
    assert.equal([compilerError(log), compilerError(log.replaceAll("\n", "\r\n"))], [error, error]);
  }
});

test("a cause is the exception, or the limit and the figure, also in records without a message", () => {
  const cause = (verdict, message, timeMs = 1103.2) => causeOf({ verdict, message, timeMs, memoryKb: 71_782 });
  assert.is(cause("RE", "exited with code 1: ValueError: no"), "ValueError: no");
  assert.is(cause("RE", "exited with code 3"), "exited with code 3");
  assert.is(cause("TLE", "over the time limit of 1000 ms"), "over the time limit of 1000 ms (used 1104 ms)");
  assert.is(cause("TLE", undefined, null), "over the time limit");
  assert.is(cause("MLE"), "over the memory limit (used 70.1 MB)");
});

test.run();
