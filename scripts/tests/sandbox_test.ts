// A run's own /tmp and its limit on processes. Every program here stops by itself, even if the limit under test fails.
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { cpus } from "node:os";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { LAUNCHER, read, run, scratch, testWith } from "./_test_util.ts";

const TESTS = { "t/1.in": "1 2\n", "t/1.ans": "3\n", "t/2.in": "2 2\n", "t/2.ans": "4\n" };
const FIXED = `/tmp/pursuit-fixed-${process.pid}`;
const SHARED = `/dev/shm/pursuit-fixed-${process.pid}`;
const PROCESS_LIMIT = 256 + 4 * cpus().length;
const SUM = "print(sum(map(int, input().split())))";

const confined = (name, body) => testWith(["confinement", "cc", "python3", "unshare"], name, body);

/** Whether this machine lets us make a mount namespace, as a container or Ubuntu 24.04 may not. */
const hasNamespaces = [[], ["--map-root-user"]].some(
  (flags) => spawnSync("unshare", [...flags, "--mount", "true"]).status === 0,
);

/** The words that start a command as an ordinary user, who needs a user namespace where root does not. */
const AS_USER = ["unshare", "--map-user=1000", "--map-group=1000"];
const USERS = spawnSync(AS_USER[0], [...AS_USER.slice(1), "true"]).status === 0 ? [[], AS_USER] : [[]];

/** The words that start a command on a system that refuses namespaces, in the way that Docker does. */
function withoutNamespaces() {
  const cwd = scratch({
    "refuse.c": `#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
int main(int count, char **words) {
  struct sock_filter steps[] = {
    BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_unshare, 0, 1),
    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
  struct sock_fprog filter = {4, steps};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) || execv(words[1], words + 1);
}`,
  });
  execFileSync("cc", ["refuse.c", "-o", "refuse"], { cwd });
  return [join(cwd, "refuse")];
}

async function judge(cwd, words, { env, before = [] } = {}) {
  const limits = ["--time-limit", "20000", "--keep-going"];
  const command = [...before, process.execPath, LAUNCHER, "judge", "--json", ...limits, ...words.split(" ")];
  const { stdout, all } = await run(command, { cwd, env });
  assert.match(stdout, /^\{/, all);
  return JSON.parse(stdout).cases;
}

/** Every case has the verdict; or, on a machine without namespaces, is said to be blocked. */
function assertWithOwnTemp(cases, verdict = "AC") {
  assert.ok(cases.length > 0);
  for (const one of cases) {
    const expected = hasNamespaces ? [verdict, undefined] : [one.verdict, true];
    assert.equal([one.verdict, one.isBlockedByConfinement], expected, `${one.message}\n${one.stderr}`);
  }
}

const multiprocessing = (method, body) => `import multiprocessing
if __name__ == "__main__":
    context = multiprocessing.get_context("${method}")
    words = input().split()
    ${body}`;
const POOL = "with context.Pool(2) as pool: print(sum(pool.map(int, words)))";
const USES_FIXED_PATHS = `import os
for path in ["${FIXED}", "${SHARED}"]:
    os.mkdir(path)
    open(path + "/data", "x").write("mine")
    os.chmod(path + "/data", 0o600)
${SUM}`;

confined("multiprocessing works by every start method, and with a manager or shared memory", async () => {
  const programs = {
    "fork.py": multiprocessing("fork", POOL),
    "spawn.py": multiprocessing("spawn", POOL),
    "forkserver.py": multiprocessing("forkserver", POOL),
    "array.py": multiprocessing("fork", 'print(sum(context.Array("i", list(map(int, words)))))'),
    // More workers connect at once than the manager's backlog holds.
    "manager.py": multiprocessing(
      "fork",
      `numbers = context.Manager().list(map(int, words))
    with context.Pool(40) as pool: print(max(pool.map(sum, [numbers] * 80, 1)))`,
    ),
  };
  const cwd = scratch({ ...TESTS, ...programs });
  // A socket's path has at most 107 bytes, which a run's folder in this cache passes.
  const env = { PURSUIT_CACHE: scratch({}, "long".repeat(25)) };
  for (const file of Object.keys(programs)) assertWithOwnTemp(await judge(cwd, `t ${file} --case 1`, { env }));
});

confined("each run has its own /tmp and /dev/shm, and leaves nothing in the real ones", async () => {
  const cwd = scratch({ ...TESTS, "a.py": USES_FIXED_PATHS });
  for (const before of USERS) assertWithOwnTemp(await judge(cwd, "t a.py", { before }));
  assert.equal([FIXED, SHARED].filter(existsSync), []);
});

confined(
  "with the cache and the tests in /tmp, a run sees only what it was given, and cannot change that",
  async () => {
    const cwd = mkdtempSync("/tmp/pursuit-test-");
    const program = `import os
assert open("${cwd}/link/table.txt").read() == "kept"
for path, mode in [("${cwd}/t/1.ans", "r"), ("${cwd}/link/table.txt", "a"), ("${cwd}/link/new", "w"), (__file__, "a")]:
    try: open(path, mode)
    except OSError: continue
    print("opened", path)
open("${cwd}/left", "x")
${SUM}`;
    const checker = `import sys
open("${FIXED}", "x")
sys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())`;
    const files = scratch({ ...TESTS, "data/table.txt": "kept", "a.py": program, "check.py": checker });
    execFileSync("cp", ["-R", `${files}/.`, cwd]);
    symlinkSync("data", join(cwd, "link"));
    try {
      const env = { PURSUIT_CACHE: join(cwd, "cache") };
      const words = "t a.py --allow link --checker check.py --protocol testlib";
      for (const before of USERS) assertWithOwnTemp(await judge(cwd, words, { env, before }));
      assert.equal([readdirSync(join(cwd, "data")), read(cwd, "data/table.txt")], [["table.txt"], "kept"]);
      assert.equal([join(cwd, "left"), FIXED].filter(existsSync), []);
    } finally {
      rmSync(cwd, { recursive: true });
    }
  },
);

confined("what a run writes in /tmp and /dev/shm counts against the output limit", async () => {
  const writing = (path) => `for index in range(30):
    with open("${path}-%d" % index, "w") as file: file.write("x" * 100_000)
${SUM}`;
  const cwd = scratch({ ...TESTS, "tmp.py": writing(FIXED), "shm.py": writing(SHARED) });
  for (const file of ["tmp.py", "shm.py"]) {
    assertWithOwnTemp(await judge(cwd, `t ${file} --output-limit 1`), "OLE");
    assertWithOwnTemp(await judge(cwd, `t ${file} --output-limit 4`));
  }
});

confined("without namespaces, a program that failed for want of /tmp is said to be blocked, and no other", async () => {
  const cwd = scratch({
    ...TESTS,
    "pool.py": multiprocessing("fork", POOL),
    "silent.c": `#include <stdio.h>\nint main(void) { puts(fopen("${FIXED}", "w") ? "3" : "0"); }`,
    "copes.py": `try: open("${FIXED}", "w")\nexcept OSError: pass\n${SUM}`,
    "wrong.py": 'import tempfile\nopen("own", "w")\ntempfile.mkdtemp()\nprint(0)',
  });
  const options = { before: withoutNamespaces() };
  const expected = { "pool.py": ["RE", true], "silent.c": ["WA", true], "copes.py": ["AC"], "wrong.py": ["WA"] };
  for (const [file, [verdict, isBlocked]] of Object.entries(expected)) {
    const [game] = await judge(cwd, `t ${file} --case 1`, options);
    assert.equal([game.verdict, game.isBlockedByConfinement], [verdict, isBlocked], file);
    assert.is(game.message.split("confinement kept it out of /tmp").length - 1, isBlocked ? 1 : 0, game.message);
  }
});

confined("a run connects to its own Unix sockets, and not to the user's", async () => {
  const cwd = scratch({}, "socket-");
  const server = createServer((socket) => socket.destroy()).listen(join(cwd, "s"));
  await once(server, "listening");
  const program = `import socket, sys
own = socket.socket(socket.AF_UNIX)
own.bind("own")
own.listen()
for path in ["own", "${cwd}/s"]:
    print(socket.socket(socket.AF_UNIX).connect_ex(path) == 0, file=sys.stderr)`;
  try {
    const [{ stderr }] = await judge(scratch({ ...TESTS, "a.py": program }), `t a.py --case 1 --allow ${cwd}`);
    assert.is(stderr, "True\nFalse\n");
  } finally {
    server.close();
  }
});

confined("a run can signal its own child", async () => {
  const program = `import subprocess
child = subprocess.Popen(["sleep", "10"])
child.kill()
assert child.wait() == -9
${SUM}`;
  const [{ verdict, stderr }] = await judge(scratch({ ...TESTS, "a.py": program }), "t a.py --case 1");
  assert.is(verdict, "AC", stderr);
});

/** Starts this many processes or threads, which live for at most 20 seconds, and tells of each on stderr. */
const starting = (count, start) => `#include <pthread.h>
#include <stdio.h>
#include <unistd.h>
void *nap(void *unused) { sleep(20); _exit(0); }
int main(void) {
  pthread_t thread;
  for (int started = 1; started <= ${count}; started++) { ${start}; fprintf(stderr, "%d\\n", started); }
  puts("3");
}`;
const STARTS = { processes: "if (fork() == 0) nap(0)", threads: "pthread_create(&thread, 0, nap, 0)" };

for (const [kind, start] of Object.entries(STARTS)) {
  confined(`${kind} are limited as they start`, async () => {
    const cwd = scratch({
      ...TESTS,
      "most.c": starting(PROCESS_LIMIT - 1, start),
      "more.c": starting(PROCESS_LIMIT + 20, start),
    });
    assert.is((await judge(cwd, "t most.c --case 1"))[0].verdict, "AC");
    const [{ verdict, message, stderr }] = await judge(cwd, "t more.c --case 1");
    assert.equal([verdict, message], ["RE", `started more than ${PROCESS_LIMIT} processes and threads at once`]);
    assert.is(stderr.trim().split("\n").at(-1), `${PROCESS_LIMIT - 1}`);
  });
}

confined("processes that have ended do not count, and a shell's pipelines are not disturbed", async () => {
  const cwd = scratch(TESTS);
  const script = `#!/bin/sh\nfor i in $(seq ${PROCESS_LIMIT}); do true | true | true | true || exit 1; done; echo 3`;
  writeFileSync(join(cwd, "pipes"), script, { mode: 0o755 });
  const [{ verdict, stderr }] = await judge(cwd, "t pipes --case 1");
  assert.is(verdict, "AC", stderr);
});

confined("an unconfined program is stopped at four times the limit", async () => {
  const source = starting(4 * PROCESS_LIMIT + 20, STARTS.threads).replace('puts("3")', 'sleep(5); puts("3")');
  const [{ message }] = await judge(scratch({ ...TESTS, "a.c": source }), "t a.c --case 1 --unconfined");
  assert.is(message, `started more than ${4 * PROCESS_LIMIT} processes and threads at once`);
});

test.run();
