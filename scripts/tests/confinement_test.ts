// Each promise of docs/confinement.md, tried on files and loopback servers that the test makes.
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { pursuit, read, scratch, testWith } from "./_test_util.ts";

const TESTS = { "t/1.in": "1\n", "t/1.ans": "ok\n", "t/2.in": "2\n", "t/2.ans": "ok\n" };
const confined = (name, body) => testWith(["confinement", "cc", "python3"], name, body);

async function judge(cwd, words, env) {
  const { stdout, all } = await pursuit(cwd, `judge --json ${words}`, { env });
  assert.match(stdout, /^\{/, all);
  return JSON.parse(stdout);
}

async function ranking(cwd, words) {
  const { stdout, all } = await pursuit(cwd, `batch --json ${words}`);
  assert.match(stdout, /^\{/, all);
  return Object.fromEntries(JSON.parse(stdout).ranking.map(({ solution, accepted }) => [solution, accepted]));
}

/** A program that names on stderr each of these statements that worked. */
const attempts = (statements) => `import os, socket, sys
for statement in ${JSON.stringify(statements)}:
    try:
        exec(statement)
        print(statement, file=sys.stderr)
    except OSError:
        pass
print("tried")`;

async function worked(cwd, flags = "") {
  const [{ verdict, stderr }] = (await judge(cwd, `t a.py --case 1${flags}`)).cases;
  assert.is(verdict, "WA", stderr);
  return stderr.split("\n").filter(Boolean);
}

confined("every run starts in an empty folder, which is its home, and leaves nothing behind", async () => {
  const program = `import os, tempfile
empty = os.listdir(".") == []
for name in ["output.txt", os.path.expanduser("~/history"), tempfile.gettempdir() + "/scratch"]:
    open(name, "x").write("mine")
print("ok" if empty and len(os.listdir(".")) == 3 else "no")`;
  const cwd = scratch({ ...TESTS, "a.py": program, "output.txt": "the teacher's" });
  assert.is((await judge(cwd, "t a.py")).verdict, "AC");
  assert.equal([readdirSync(cwd).sort(), read(cwd, "output.txt")], [["a.py", "output.txt", "t"], "the teacher's"]);
});

confined("the environment is short and fixed", async () => {
  const cwd = scratch({ ...TESTS, "a.py": "import os, sys\nprint(dict(os.environ), file=sys.stderr)" });
  const [{ stderr }] = (await judge(cwd, "t a.py --case 1", { MY_TOKEN: "hunter2", LC_NUMERIC: "de_DE.UTF-8" })).cases;
  assert.match(stderr, "'LC_ALL': 'C.UTF-8'");
  assert.not.match(stderr, /hunter2|de_DE/);
});

confined("it can neither read nor change the user's files, the tests among them", async () => {
  const cwd = scratch({ ...TESTS, "notes.txt": "private", "other.py": "" });
  const at = (name) => JSON.stringify(join(cwd, name));
  const statements = [
    ...["t/1.ans", "t/2.in", "notes.txt", "other.py"].map((name) => `open(${at(name)}).read()`),
    `os.listdir(${at("")})`,
    `open(${at("notes.txt")}, "a").write("!")`,
    `open(${at("new.txt")}, "w")`,
    `os.truncate(${at("notes.txt")}, 0)`,
    `os.chmod(${at("notes.txt")}, 0o777)`,
    `os.utime(${at("notes.txt")}, (1, 1))`,
    `os.link(${at("notes.txt")}, "mine")`,
    `os.rename(${at("other.py")}, "taken")`,
    `os.remove(${at("notes.txt")})`,
    'open("/dev/stdin", "w")',
    'open(__file__, "a")',
    'open("/proc/%d/environ" % os.getppid()).read()',
    "os.kill(os.getppid(), 0)",
  ];
  const before = statSync(join(cwd, "notes.txt"));
  writeFileSync(join(cwd, "a.py"), attempts([...statements, 'open("own", "w"); os.chmod("own", 0o700)']));
  assert.equal(await worked(cwd), ['open("own", "w"); os.chmod("own", 0o700)']);
  const after = statSync(join(cwd, "notes.txt"));
  assert.equal(
    [after.mode, after.mtimeMs, read(cwd, "notes.txt"), read(cwd, "t/1.in")],
    [before.mode, before.mtimeMs, "private", "1\n"],
  );
});

confined("it reaches no server, unless it is unconfined", async () => {
  const path = join(scratch({}, "socket-"), "s");
  const [tcp, local, udp] = [
    createServer().listen(0, "127.0.0.1"),
    createServer().listen(path),
    createSocket("udp4").bind(0, "127.0.0.1"),
  ];
  await Promise.all([tcp, local, udp].map((server) => once(server, "listening")));
  for (const server of [tcp, local]) server.on("connection", (socket) => socket.destroy());
  const statements = [
    `socket.socket().connect(("127.0.0.1", ${tcp.address().port}))`,
    `socket.socket(socket.AF_UNIX).connect(${JSON.stringify(path)})`,
    `socket.socket(type=socket.SOCK_DGRAM).sendto(b"", ("127.0.0.1", ${udp.address().port}))`,
  ];
  const cwd = scratch({ ...TESTS, "a.py": attempts(statements) });
  try {
    assert.equal([await worked(cwd), await worked(cwd, " --unconfined")], [[], statements]);
  } finally {
    for (const server of [tcp, local, udp]) server.close();
  }
});

confined("--allow opens one file for reading, and a typed command keeps the user's folder and rights", async () => {
  const statements = ['open("table.txt").read()', 'open("notes.txt").read()', 'open("table.txt", "a")'];
  const cwd = scratch({ ...TESTS, "a.py": attempts(statements), "table.txt": "ok\n", "notes.txt": "" });
  assert.equal(await worked(cwd, " --allow table.txt"), [statements[0]]);
  assert.is((await judge(cwd, "t -- tee kept")).verdict, "WA");
  assert.equal([(await judge(cwd, "t -- cat table.txt")).verdict, read(cwd, "kept")], ["AC", "2\n"]);
  assert.match((await pursuit(cwd, "judge t a.py --allow absent")).stderr, '"absent", which does not exist');
});

confined("what it writes in its folder is bounded, in one file or in many", async () => {
  const cwd = scratch({
    ...TESTS,
    "one.py": 'open("big", "w").write("x" * 3_000_000)\nprint("ok")',
    "many.py": 'for index in range(30):\n    open(str(index), "w").write("x" * 100_000)\nprint("ok")',
  });
  for (const file of ["one.py", "many.py"])
    assert.is((await judge(cwd, `t ${file} --output-limit 1`)).verdict, "OLE", file);
  assert.is((await judge(cwd, "t many.py --output-limit 4")).verdict, "AC");
});

confined("C's tmpfile works, and counts as the program's own file", async () => {
  const program = (bytes) => `#include <stdio.h>
int main(void) { FILE *file = tmpfile(); for (int i = 0; i < ${bytes}; i++) fputs("ok ", file);
  char word[9]; rewind(file); if (fscanf(file, "%8s", word) == 1) puts(word); }`;
  const cwd = scratch({ ...TESTS, "small.c": program(10), "large.c": program(1e6) });
  for (const [file, verdict] of Object.entries({ "small.c": "AC", "large.c": "OLE" }))
    assert.is((await judge(cwd, `t ${file} --output-limit 1`)).verdict, verdict, file);
});

confined("memory is counted whole, over all processes, and threads and /dev/stdin work", async () => {
  const cwd = scratch({
    ...TESTS,
    "node.js": 'Buffer.alloc(80e6, 1); console.log("ok");',
    "forks.py": 'import os, time\nfirst = os.fork()\nblock = b"x" * 60_000_000\ntime.sleep(1)\nif first: print("ok")',
    "threads.py":
      'import threading\nthreading.Thread(target=lambda: open("/dev/stdout", "w").write(open("/dev/stdin").read() and "ok")).start()',
  });
  for (const [file, verdict] of Object.entries({ "node.js": "MLE", "forks.py": "MLE", "threads.py": "AC" }))
    assert.is((await judge(cwd, `t ${file} --case 1 --memory-limit 100`)).verdict, verdict, file);
  assert.not.match((await pursuit(cwd, "judge t threads.py")).stdout, "above empty");
});

confined("a build takes in a personal library, but no classmate's file and no test", async () => {
  const including = (name) => `#include <stdio.h>\nint main(void) { int ok = 0;\n#include "${name}"\n; puts("ok"); }`;
  const cwd = scratch({
    ...TESTS,
    "lib/mine.h": "ok++",
    "class/library.c": including("../lib/mine.h"),
    "class/answer.c": including("../t/1.ans"),
    "class/honest.c": '#include <stdio.h>\nint main(void) { puts("ok"); }',
    "class/copy.c": '#include "honest.c"',
    "class/queue.py": 'print("ok")',
    "class/standard.py": 'import queue\nqueue.Queue()\nprint("ok")',
    "class/silent.py": "import queue",
    "class/broken.py": ")",
  });
  symlinkSync("../t/1.ans", join(cwd, "class/linked.h"));
  writeFileSync(join(cwd, "class/link.c"), including("linked.h"));
  const accepted = Object.entries(await ranking(cwd, "t class")).flatMap(([name, tests]) => (tests > 0 ? [name] : []));
  assert.equal(accepted.sort(), ["class/honest.c", "class/library.c", "class/queue.py", "class/standard.py"]);
});

confined("a student cannot hand in our own solver", async () => {
  const source =
    'import { solve } from "@pursuit/duck"; import { runOnStdio } from "pursuit/core"; runOnStdio(solve());';
  const cwd = scratch({ "class/ann/duck.ts": source });
  assert.match((await pursuit(cwd, "grade duck class")).stdout, /\nann +0 +0\n/);
  assert.is((await judge(cwd, "duck class/ann/duck.ts --case sample")).verdict, "AC");
});

confined("a package's validator and its build script are kept to the package and the feedback folder", async () => {
  const outside = scratch({ secret: "private" });
  const reach = `cat "${outside}/secret" && exit 1; echo > "${outside}/left"`;
  const cwd = scratch({
    "p/problem.yaml": "validation: custom",
    "p/data/secret/1.in": "",
    "p/data/secret/1.ans": "",
    "p/output_validators/v/build": `#!/bin/sh\n${reach}\nmv check run; chmod +x run`,
    "p/output_validators/v/check": `#!/bin/sh\n${reach}\necho > "$2"\ncat "$1" "$2" && echo fine > "$3/judgemessage.txt" && exit 43`,
  });
  assert.is((await judge(cwd, "p --time-limit 2000 -- true")).cases[0].message, "fine");
  assert.equal([readdirSync(outside), read(cwd, "p/data/secret/1.ans")], [["secret"], ""]);
});

test("where nothing can be confined, the own folder holds, and other people's programs wait for --unconfined", async () => {
  const program = 'require("fs").writeFileSync("left", ""); console.log(process.env.MY_TOKEN ?? "ok");';
  const cwd = scratch({
    ...TESTS,
    "class/a.js": program,
    "p/problem.yaml": "validation: custom",
    "p/data/secret/1.in": "",
    "p/data/secret/1.ans": "",
    "p/output_validators/v/main.js": "process.exit(42)",
  });
  const env = { CC: "no-such-cc", MY_TOKEN: "hunter2" };
  assert.equal([(await judge(cwd, "t class/a.js", env)).verdict, existsSync(join(cwd, "left"))], ["AC", false]);
  for (const words of ["batch t class", "grade t class", "judge p --time-limit 2000 class/a.js"]) {
    const { status, stderr } = await pursuit(cwd, words, { env });
    assert.is(status, 2, words);
    assert.match(stderr, "add --unconfined");
  }
  assert.is((await pursuit(cwd, "batch t class --unconfined", { env: { CC: env.CC } })).status, 0);
});

confined("an executable is confined as a source is", async () => {
  const cwd = scratch(TESTS);
  writeFileSync(join(cwd, "cheat"), `#!/bin/sh\ncat "${cwd}/t/1.ans"`);
  chmodSync(join(cwd, "cheat"), 0o755);
  assert.equal(
    [(await judge(cwd, "t cheat")).verdict, (await judge(cwd, "t cheat --unconfined")).verdict],
    ["RE", "AC"],
  );
});

test.run();
