import { test } from "uvu";
import * as assert from "uvu/assert";
import { pursuit, scratch, testWith, withoutNote } from "./_test_util.ts";

const PROGRAM = { "a.js": "Buffer.alloc(100 << 20, 1); console.log(7); process.exitCode = process.argv.length - 2;" };

testWith(["cc"], "run ends with the time and memory on stderr, whether the program failed or not", async () => {
  const folder = scratch(PROGRAM);
  const { stdout, stderr } = await pursuit(folder, "run a.js");
  const [, timeMs, megabytes] = /^([\d.]+) ms of CPU time, ([\d.]+) MB\n$/.exec(withoutNote(stderr));
  assert.equal([stdout, timeMs > 0, megabytes > 100 && megabytes < 300], ["7\n", true, true]);
  assert.match(
    withoutNote((await pursuit(folder, "run a.js fail")).stderr),
    /^RE: exited with code 1\n[\d.]+ ms of CPU time, .* MB\n$/,
  );
});

testWith(["helper"], "run says so where it cannot check the memory limit", async () => {
  const { stderr } = await pursuit(scratch(PROGRAM), "run a.js --unconfined", { env: { CC: "false" } });
  assert.match(stderr, /\n\d+ ms by the clock, memory limit not checked\n$/);
});

test.run();
