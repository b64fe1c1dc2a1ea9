import { constants } from "node:os";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { crashOf } from "./limits.ts";

test("Windows' exit codes are named", () => {
  const crash = (exitCode) => crashOf({ signal: 0, exitCode });
  assert.is(crash(0), undefined);
  assert.is(crash(3), "exited with code 3");
  assert.is(crash(3221225477), "crashed with an access violation (0xC0000005)");
  assert.is(crash(0xc00000fd), "crashed with a stack overflow (0xC00000FD)");
  assert.is(crash(0xc0000999), "exited with code 0xC0000999");
  assert.is(crash(0xffffffff), "exited with code -1");
});

test("a segmentation fault under a capped stack says so", () => {
  const crash = (name) => crashOf({ signal: constants.signals[name], exitCode: 0, cappedStackKb: 8192 });
  assert.match(crash("SIGSEGV"), "limits the stack to 8.0 MB");
  assert.is(crash("SIGABRT"), "aborted (SIGABRT)");
});

test.run();
