// When the supervisor or a runtime's baseline cannot be had, the cause is shown, the result says what was not checked,
// and the failure is not kept.
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { which } from "@pursuit/interactors/toolchain";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { pursuit, scratch, testWith, withoutNote } from "./_test_util.ts";

const GREEDY = 'block = b"x" * 150_000_000\nprint("ok")';
const TESTS = { "t/1.in": "", "t/1.ans": "ok\n" };
const LIMITS = "--memory-limit 64 --time-limit 20000";

/** A tool that fails as long as the file "broken" lies beside it. Mending it does not change the tool's own file. */
function breakable(cwd, name, tool, condition = "true") {
  writeFileSync(join(cwd, "broken"), "");
  const script = `#!/bin/sh
if [ -e "${cwd}/broken" ] && ${condition}; then echo "out of order" >&2; exit 1; fi
exec "${tool}" "$@"`;
  writeFileSync(join(cwd, name), script, { mode: 0o755 });
  return join(cwd, name);
}

testWith(["cc", "python3", "confinement"], "a failed build of the supervisor is shown, and is not kept", async () => {
  const cwd = scratch({ ...TESTS, "a.py": GREEDY, "class/ann.py": GREEDY }, "plain-");
  const env = { PURSUIT_CACHE: scratch(), CC: breakable(cwd, "cc", which("cc")) };
  const judge = (flags = "") => pursuit(cwd, `judge t a.py ${LIMITS}${flags}`, { env });

  const { stdout, stderr } = await judge();
  assert.match(stdout, /AC: 1 of 1 test accepted; time and memory limits not checked\n$/);
  assert.match(stderr, /could not build Pursuit's supervisor: it exited with code 1\n +out of order/);
  const { uncheckedLimits, cases } = JSON.parse((await judge(" --json")).stdout);
  assert.equal([uncheckedLimits, cases[0].uncheckedLimits], Array(2).fill(["time", "memory"]));
  assert.match((await pursuit(cwd, "batch t class", { env })).stderr, /out of order\n.*add --unconfined/);

  rmSync(join(cwd, "broken"));
  const mended = await judge(" --json");
  assert.equal([JSON.parse(mended.stdout).verdict, mended.stderr], ["MLE", ""]);
  assert.not.match(mended.stdout, "uncheckedLimits");

  // A cleaner of old files takes the program, and leaves its folder.
  const files = readdirSync(env.PURSUIT_CACHE, { recursive: true }).filter((name) => name.endsWith("/supervisor"));
  assert.is(files.length, 1);
  rmSync(join(env.PURSUIT_CACHE, files[0]));
  assert.match((await judge()).stdout, /MLE: 0 of 1 test accepted\n$/);
});

testWith(["confinement"], "a compiler that succeeds and makes nothing is a failure too", async () => {
  const cwd = scratch({ ...TESTS, "a.js": 'console.log("ok")' });
  const { stdout, stderr } = await pursuit(cwd, "judge t a.js", { env: { CC: "true" } });
  assert.match(stdout, "time and memory limits not checked");
  assert.match(stderr, /supervisor, as .*true built it, does not run/);
});

testWith(["helper"], "the clock's times line up under their heading", async () => {
  const cwd = scratch({ ...TESTS, "a.js": 'console.log("ok")' });
  const { stdout } = await pursuit(cwd, "judge t a.js", { env: { PURSUIT_RUNNER: "clock" } });
  const [, heading, row] = stdout.split("\n");
  assert.match(row, "ms by the clock");
  assert.is(row.indexOf("clock") + "clock".length, heading.indexOf("time") + "time".length);
  assert.is(row.length, heading.length);
});

testWith(["helper"], "verify says which limits were not checked", async () => {
  const cwd = scratch({
    "p/problem.yaml": "name: ok",
    "p/data/secret/1.in": "",
    "p/data/secret/1.ans": "ok\n",
    "p/submissions/accepted/a.js": 'console.log("ok")',
  });
  const verify = (flags) => pursuit(cwd, `verify p --unconfined ${LIMITS}${flags}`, { env: { CC: "no-such-cc" } });
  const { stdout, stderr } = await verify("");
  assert.match(stdout, /ok; time and memory limits not checked\n\n.* as labelled; time and memory limits not checked/);
  assert.match(stderr, "CC names no-such-cc, which was not found");
  const { uncheckedLimits, solutions } = JSON.parse((await verify(" --json")).stdout);
  assert.equal([uncheckedLimits, solutions[0].uncheckedLimits], Array(2).fill(["time", "memory"]));
});

testWith(["cc", "shell"], "a failed baseline is shown, makes nothing MLE, and is not kept", async () => {
  const cwd = scratch({ "a.js": 'console.log("2 1")', "big.js": 'Buffer.alloc(250e6, 1); console.log("2 1")' });
  const node = breakable(cwd, "node", process.execPath, '[ "$1" = -e ]');
  async function judge(file) {
    const words = ["judge", "duck", "--json", "--start", "2,1", "--time-limit", "20000", "--", node, file];
    const { stdout, stderr } = await pursuit(cwd, words);
    return { ...JSON.parse(stdout), stderr };
  }

  const broken = await judge("a.js");
  assert.equal([broken.verdict, broken.uncheckedLimits, broken.baselineKb], ["AC", ["memory"], null]);
  assert.match(broken.stderr, /an empty program exited with code 1\n +out of order/);
  assert.is((await judge("big.js")).verdict, "MLE");

  rmSync(join(cwd, "broken"));
  const mended = await judge("a.js");
  assert.equal([mended.verdict, mended.uncheckedLimits, withoutNote(mended.stderr)], ["AC", undefined, ""]);
  assert.ok(mended.baselineKb > 0);
});

test.run();
