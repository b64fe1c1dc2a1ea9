// Runs the table of systems/ under each runner, and under the toolchains and kernel settings that other machines have.
// .ci/old-kernel and .ci/windows run the same table elsewhere.
import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { which } from "@pursuit/interactors/toolchain";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { LAUNCHER, pursuit, ROOT, run, scratch, testWith } from "./_test_util.ts";

const SYSTEMS = join(ROOT, "scripts/tests/systems");
const USUAL_TOOLS = ["cc", "g++", "python3"];
const ONE_TEST = { "t/1.in": "", "t/1.ans": "ok\n" };
/** As on a Mac: clang with its own library, and no supervisor. */
const LIKE_MAC = { CC: "clang", CXX: "clang++ -stdlib=libc++", PURSUIT_RUNNER: "posix" };

async function assertTablePasses(words, { env, before = [] } = {}) {
  const command = [...before, process.execPath, join(SYSTEMS, "run.mjs"), LAUNCHER, ...words.split(" ")];
  const { status, all } = await run(command, { env });
  assert.is(status, 0, all);
  assert.match(all, /^ok /);
}

testWith(USUAL_TOOLS, "the supervisor passes the table", () => assertTablePasses("linux"));

testWith(USUAL_TOOLS, "the clock passes the table", () => assertTablePasses("clock"));

testWith(["clang++", "python3", "ps"], "the POSIX runner passes the table, with clang and libc++", () =>
  assertTablePasses("posix", { env: LIKE_MAC }),
);

testWith(USUAL_TOOLS, "the supervisor passes the table when another process holds the seccomp listener", () => {
  const holder = join(scratch(), "hold_listener");
  execFileSync("cc", [join(SYSTEMS, "hold_listener.c"), "-o", holder]);
  // In a new cache, the linker has to make its output executable.
  return assertTablePasses("linux native python node interactor", {
    before: [holder],
    env: { PURSUIT_CACHE: scratch() },
  });
});

testWith(
  ["musl-gcc", "python3"],
  "with musl, the supervisor is built and confines, and so is a C program",
  async () => {
    const env = { CC: "musl-gcc" };
    await assertTablePasses("linux python", { env });
    const cwd = scratch({ ...ONE_TEST, "a.c": '#include <stdio.h>\nint main(void) { puts("ok"); }' });
    const { stdout, stderr } = await pursuit(cwd, "judge t a.c", { env });
    assert.equal([/^AC/m.test(stdout), /not confined/.test(stderr)], [true, false], stdout + stderr);
  },
);

testWith(["clang++"], "a source that needs GCC's own library is told what to install", async () => {
  const source = "#include <bits/stdc++.h>\n#include <ext/pb_ds/assoc_container.hpp>\nint main() {}";
  const { all } = await pursuit(scratch({ ...ONE_TEST, "a.cpp": source }), "judge t a.cpp", { env: LIKE_MAC });
  assert.match(all, "brew install gcc");
});

testWith(["g++"], "without sanitizer libraries, --debug still stops a bad index, and says what it lacks", async () => {
  const cwd = scratch({ ...ONE_TEST, "a.cpp": "#include <vector>\nint main() { return std::vector<int>(1)[1] & 0; }" });
  const refusal = 'case "$*" in *=address*) echo "ld: cannot find -lasan" >&2; exit 1;; esac';
  writeFileSync(join(cwd, "cxx"), `#!/bin/sh\n${refusal}\nexec g++ "$@"`, { mode: 0o755 });
  const { stdout, stderr } = await pursuit(cwd, "judge t a.cpp --debug", { env: { CXX: join(cwd, "cxx") } });
  assert.match(stdout, /^RE/m);
  assert.match(stderr, "this compiler has no address sanitizer");
});

for (const runner of ["", "posix", "clock"]) {
  testWith(
    ["cc"],
    `a runtime with threads starts under a limit above the machine's memory (runner "${runner}")`,
    async () => {
      const cwd = scratch({ ...ONE_TEST, "a.js": 'console.log("ok")' });
      const { all } = await pursuit(cwd, "judge t a.js --memory-limit 60000", { env: { PURSUIT_RUNNER: runner } });
      assert.match(all, /^AC/m);
    },
  );

  testWith(["cc"], `a crash under a low hard limit on the stack names that limit (runner "${runner}")`, async () => {
    const source =
      "int main(void) { volatile char big[40 << 20]; for (int i = sizeof big; i--;) big[i] = 0; return 0; }";
    const cwd = scratch({ ...ONE_TEST, "a.c": source });
    const limited = ["sh", "-c", 'ulimit -s 16384 && exec "$@"', "sh", process.execPath, LAUNCHER];
    const { all } = await run([...limited, "judge", "t", "a.c"], { cwd, env: { PURSUIT_RUNNER: runner } });
    assert.match(all, /limits the stack to 16\.0 MB/);
  });
}

testWith(
  ["cc", "python3"],
  "runtimes work from a version manager's folders, as nvm and pyenv lay them out",
  async () => {
    const home = scratch({}, "home-");
    const python = join(home, ".pyenv/versions/3/bin/python3");
    execFileSync(which("python3"), ["-m", "venv", "--copies", "--without-pip", dirname(dirname(python))]);
    mkdirSync(join(home, ".pyenv/shims"));
    // A shim reads the user's settings, which no confined program may.
    writeFileSync(join(home, ".pyenv/version"), "3");
    const shim = `#!/bin/sh\nexec "${home}/.pyenv/versions/$(cat "${home}/.pyenv/version")/bin/python3" "$@"`;
    writeFileSync(join(home, ".pyenv/shims/python3"), shim, { mode: 0o755 });
    const node = join(home, ".nvm/versions/node/v20/bin/node");
    mkdirSync(dirname(node), { recursive: true });
    execFileSync("cp", [process.execPath, node]);
    symlinkSync(dirname(dirname(node)), join(home, ".nvm/current"));
    const PATH = [join(home, ".pyenv/shims"), join(home, ".nvm/current/bin"), process.env.PATH].join(":");
    await assertTablePasses("linux node referee", { env: { HOME: home, PATH, PURSUIT_NODE: "node" } });
  },
);

test.run();
