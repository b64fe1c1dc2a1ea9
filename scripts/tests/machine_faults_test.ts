// What the machine lacks is named in the verdict that it causes, and is forgotten once the machine is mended.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { LAUNCHER, pursuit, run, scratch, testWith } from "./_test_util.ts";

const TESTS = { "t/1.in": "", "t/1.ans": "ok\n" };

/** Runs `pursuit` under a limit of the kind that a shell's `ulimit` sets. */
function under(limit: string, cwd: string, words: string): Promise<{ stdout: string; stderr: string }> {
  return run(["prlimit", limit, process.execPath, LAUNCHER, ...words.split(" ")], { cwd });
}

testWith(
  ["confinement", "prlimit", "cc"],
  "an allocation that the system refuses is blamed on it, and no mark keeps it",
  async () => {
    // The memory is never touched, so it does not count towards the problem's limit.
    const source = `#include <stdio.h>
#include <stdlib.h>
int main(void) {
  void *volatile block = malloc(1800000000);
  if (!block) return fputs("memory allocation of 1800000000 bytes failed", stderr), 1;
  puts("ok");
}`;
    const cwd = scratch({ ...TESTS, "class/ann.c": source });
    const limit = `--data=${1500 * 2 ** 20}`;
    assert.match((await pursuit(cwd, "judge t class/ann.c")).stdout, /^AC/m);
    assert.match((await under(limit, cwd, "judge t class/ann.c")).stdout, /MLE: .*memory to 1500 MB \(ulimit -d\)/);
    assert.match((await under(limit, cwd, "grade t class")).stdout, /^ann +0 /m);
    assert.match((await pursuit(cwd, "grade t class")).stdout, /^ann +100 /m);
  },
);

testWith(["prlimit", "cc"], "a kill under the system's limit on CPU time names that limit", async () => {
  const cwd = scratch({ ...TESTS, "a.c": "#include <signal.h>\nint main(void) { raise(SIGXCPU); }" });
  assert.match((await under("--cpu=600", cwd, "judge t a.c")).stdout, /RE: .*CPU time to 600 s \(ulimit -t\)/);
});

testWith(["confinement", "prlimit", "cc"], "a low limit on open files is named", async () => {
  const cwd = scratch({ ...TESTS, "a.js": 'console.log("ok");' });
  assert.match((await pursuit(cwd, "judge t a.js")).stdout, /^AC/m);
  assert.match((await under("--nofile=64", cwd, "judge t a.js")).stderr, /^error: .*open files to 64 \(ulimit -n\)/);
  assert.match((await under("--nofile=128", cwd, "judge t a.js")).stdout, /^AC/m);
});

testWith(["confinement", "prlimit", "cc"], "the limit on a file's size is named, whatever runs into it", async () => {
  const cwd = scratch({
    ...TESTS,
    "prints.js": 'console.log("ok".padEnd(300_000));',
    "class/ann.c": `#include <stdio.h>
int main(void) {
  FILE *file = fopen("notes", "w");
  fprintf(file, "%300000s", "");
  fclose(file);
  puts("ok");
}`,
    "broken.c": "int main(void) {",
  });
  const limit = `--fsize=${100 * 2 ** 10}`;
  for (const name of ["prints.js", "class/ann.c"]) assert.match((await pursuit(cwd, `judge t ${name}`)).stdout, /^AC/m);
  assert.match((await under(limit, cwd, "judge t prints.js")).stderr, "a file to 100 KB (ulimit -f)");
  assert.match((await under(limit, cwd, "judge t class/ann.c")).stdout, "a file to 100 KB (ulimit -f)");
  assert.match((await under(limit, cwd, "judge t broken.c")).stderr, /cannot write the cache .*\(ulimit -f\)/);
  assert.match((await under(limit, cwd, "grade t class")).stdout, /^ann +0 /m);
  assert.match((await pursuit(cwd, "grade t class")).stdout, /^ann +100 /m);
});

testWith(["python3"], "only a runtime's own report of a failed allocation makes a crash MLE", async () => {
  const cwd = scratch({ ...TESTS, "quotes.py": "[MemoryError][1]", "fails.py": "bytearray(1 << 60)" });
  assert.match((await pursuit(cwd, "judge t quotes.py")).stdout, /1: RE: .*IndexError/);
  assert.match((await pursuit(cwd, "judge t fails.py")).stdout, "MLE: an allocation failed (MemoryError)");
});

testWith(
  ["shell", "gcc"],
  "--debug follows a compiler that fails, then lacks the sanitizers, then has them",
  async () => {
    const cwd = scratch({ ...TESTS, "a.c": '#include <stdio.h>\nint main(void) { puts("ok"); }' }, "plain-");
    const fault = join(cwd, "fault");
    const refusal = `case "$*" in *=address*) if [ -e "${fault}" ]; then cat "${fault}" >&2; exit 1; fi;; esac`;
    writeFileSync(join(cwd, "cc"), `#!/bin/sh\n${refusal}\nexec gcc "$@"`, { mode: 0o755 });
    const judge = (): Promise<{ status: number; stderr: string }> =>
      pursuit(cwd, "judge t a.c --debug --unconfined", { env: { PURSUIT_CC: join(cwd, "cc") } });

    writeFileSync(fault, "out of order");
    assert.match((await judge()).stderr, "out of order");

    writeFileSync(fault, "ld: cannot find -lasan");
    const lacking = await judge();
    assert.is(lacking.status, 0);
    assert.match(lacking.stderr, "no address sanitizer");

    rmSync(fault);
    const mended = await judge();
    assert.is(mended.status, 0);
    assert.not.match(mended.stderr, "no address sanitizer");
  },
);

test.run();
