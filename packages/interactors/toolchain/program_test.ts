import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { EOL, hostname } from "node:os";
import { basename, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, scratch, testWith, withEnvironment } from "../_test_util.ts";
import { expectUnchanged } from "./built.ts";
import { CompileError, MissingTool } from "./errors.ts";
import { languageOf } from "./languages.ts";
import { buildProgram, findProgram } from "./program.ts";
import { which } from "./tools.ts";

function run({ command: [program, ...words], env }) {
  const result = spawnSync(program, words, { encoding: "utf8", cwd: "/", env: { ...process.env, ...env } });
  // On Windows, C and Python end their lines with CRLF.
  return { ...result, stdout: result.stdout.replaceAll(EOL, "\n") };
}
const printedBy = async (files, name = "", settings) =>
  run(await buildProgram(join(scratch(files), name), settings)).stdout.trim();
const failureOf = (action) => action().then(assert.unreachable, (error) => error);
const PUTS = (text) => `#include <stdio.h>\nint main(void) { puts(${text}); return 0; }\n`;

async function inFolder(folder, action) {
  const before = process.cwd();
  process.chdir(folder);
  return action().finally(() => process.chdir(before));
}

const READERS = [
  [
    "a.c",
    ["cc"],
    { "a.c": `#define NAME "lib/a.h"\n#include NAME\n${PUTS("WORD")}`, "lib/a.h": '#include "lib/b $.h"' },
    "lib/b $.h",
    '#define WORD "%"',
  ],
  [
    "a.py",
    ["python3"],
    { "a.py": "from lib import one\nprint(one.word)", "lib/one.py": "from .two import word" },
    "lib/two.py",
    'word = "%"',
  ],
  [
    "a.js",
    [],
    { "a.js": 'console.log(require("./one"));', "one.js": 'module.exports = require("./two.json");' },
    "two.json",
    '"%"',
  ],
  [
    "a.ts",
    [],
    { "a.ts": 'import { word } from "./one.ts";\nconsole.log(word);' },
    "one.ts",
    'export const word = "%";',
  ],
  [
    "a.rs",
    ["rustc"],
    { "a.rs": 'mod one;\nfn main() { println!("{}", one::WORD); }' },
    "one.rs",
    'pub const WORD: &str = "%";',
  ],
  [
    "a.pas",
    ["fpc"],
    {
      "a.pas": "uses one; begin writeln(text) end.",
      "one.pas": "unit one; interface {$I two.inc} implementation end.",
    },
    "two.inc",
    "const text = '%';",
  ],
];

for (const [name, tools, files, deepest, text] of READERS) {
  testWith(tools, `${name}: the build and the fingerprint follow all that it reads, wherever it lies`, async () => {
    const [here, there] = [1, 2].map(() => scratch({ ...files, [deepest]: text.replace("%", "old") }));
    const listing = readdirSync(here, { recursive: true });
    const first = await buildProgram(join(here, name));
    assert.is(run(first).stdout, "old\n");
    assert.is((await buildProgram(join(there, name))).fingerprint, first.fingerprint);
    writeFileSync(join(here, deepest), text.replace("%", "new"));
    const second = await buildProgram(join(here, name));
    assert.is(run(second).stdout, "new\n");
    assert.is.not(second.fingerprint, first.fingerprint);
    // The first either still plays as it did, or says that it cannot.
    if (run(first).stdout !== "old\n")
      assert.throws(() => expectUnchanged(first.live), new RegExp(`${basename(deepest)}" changed`));
    assert.equal(readdirSync(here, { recursive: true }), listing);
  });
}

testWith(["cc"], "a copy shares its build, and a header that appears is seen", async () => {
  const text = `#if __has_include("a.h")\n#include "a.h"\n#else\n#define WORD "none"\n#endif\n${PUTS("WORD")}`;
  const folder = scratch({ "a.c": text, "copy.c": text });
  const { command } = await buildProgram(join(folder, "a.c"));
  const made = statSync(command[0]).ctimeMs;
  for (const name of ["a.c", "copy.c"]) assert.equal((await buildProgram(join(folder, name))).command, command);
  assert.is(statSync(command[0]).ctimeMs, made);
  writeFileSync(join(folder, "a.h"), '#define WORD "some"');
  assert.is(run(await buildProgram(join(folder, "a.c"))).stdout, "some\n");
});

test("builds at once share one result, and a failed one leaves no draft", async () => {
  const [cache, folder] = [scratch(), scratch({ "good.js": "1", "bad.js": ")" })];
  await withEnvironment({ PURSUIT_CACHE: cache }, async () => {
    const [one, other] = await Promise.all([1, 2].map(() => buildProgram(join(folder, "good.js"))));
    assert.equal(one, other);
    assert.match(await errorOf(() => buildProgram(join(folder, "bad.js"))), "SyntaxError");
  });
  assert.equal(readdirSync(join(cache, `scratch-${hostname()}`)), []);
});

testWith(["g++", "shell"], "the user's flags win and count, and a compiler may be several words", async () => {
  const path = join(scratch({ "a.C": '#include <cstdio>\nint main() { printf("%ld %d", __cplusplus, N); }' }), "a.C");
  const build = (values) => withEnvironment(values, () => buildProgram(path));
  const [newest, old] = [
    await build({ CXX: "env g++ -DN=1" }),
    await build({ CXXFLAGS: "-DN=2", PURSUIT_CXX: "-std=c++11" }),
  ];
  assert.ok(Number.parseInt(run(newest).stdout, 10) > 202002);
  assert.is(run(old).stdout, "201103 2");
  assert.is.not(newest.fingerprint, old.fingerprint);
});

testWith(["fpc", "python3"], "any language's flags or runtime can be set", async () => {
  const size = () => printedBy({ "a.pas": "begin write(sizeof(integer)) end." }, "a.pas");
  assert.equal([await size(), await withEnvironment({ PURSUIT_FPC: "-Mtp" }, size)], ["4", "2"]);
  const asserts = () => printedBy({ "a.py3": "print(__debug__)" }, "a.py3");
  assert.is(await withEnvironment({ PURSUIT_PYTHON: "python3 -O" }, asserts), "False");
  assert.match(await withEnvironment({ PURSUIT_PYTHON: "pypy0" }, () => errorOf(asserts)), "Python needs pypy0");
});

testWith(["cc"], "a compiler gets the user's own bytes, or UTF-8 for UTF-16", async () => {
  const sized = PUTS('sizeof("\xe0\xe1") == 3 ? "bytes" : "text"');
  assert.is(await printedBy({ "a.c": Buffer.from(sized, "latin1") }, "a.c"), "bytes");
  assert.is(await printedBy({ "a.c": Buffer.from(`\uFEFF${sized}`, "utf16le") }, "a.c"), "text");
});

testWith(
  ["cc", "sanitizers"],
  "a debug build defines LOCAL, stops at undefined behaviour, and ignores leaks",
  async () => {
    const text = `#include <stdlib.h>\nint main(int count, char **words) {\n  words[0] = malloc(9); words[0] = 0;\n  return count == LOCAL ? 0 : 2147483647 + count;\n}`;
    const built = await buildProgram(join(scratch({ "a.c": text }), "a.c"), { debug: true });
    assert.is(run(built).status, 0);
    const { status, stderr } = run({ ...built, command: [...built.command, "overflow"] });
    assert.is(status, 1);
    assert.match(stderr, /a\.c:4:\d+: runtime error: signed integer overflow/);
  },
);

test("a crash in TypeScript tells the source's line", async () => {
  const path = join(scratch({ "a.ts": "type A = 1;\n\n// Then:\nthrow new Error();" }), "a.ts");
  assert.match(run(await buildProgram(path)).stderr, "a.ts:4");
});

testWith(["javac"], "Java starts from its public class, whatever the file's name and code page", async () => {
  const main = (text) => `{ public static void main(String[] words) { System.out.print(${text}); } }`;
  const text = `package a; // \xe0\xe1\nclass A ${main(1)}\npublic class B ${main('System.getProperty("ONLINE_JUDGE")')}\nclass C ${main(3)}`;
  assert.is(await printedBy({ "my-1.java": Buffer.from(text, "latin1") }, "my-1.java"), "true");
});

testWith(["cc", "python3"], "a folder is one program, and files can be laid over it", async () => {
  const includeDirs = [scratch({ "word.h": "const char *word(void);" })];
  const sources = {
    "a.c": `#include <word.h>\n${PUTS("word()")}`,
    "b.c": 'const char *word(void) { return "two"; }',
    "notes.md": "",
  };
  assert.is(await printedBy(sources, "", { includeDirs }), "two");
  const scripts = { "a.py": "print('a')", "main.py": "import b", "b.py": "print('b')" };
  assert.equal([await printedBy(scripts), await printedBy(scripts, "", { entry: "a.py" })], ["b", "a"]);
  const alongside = [scratch({ "__main__.py": "import mine; print(mine.word)" }), "absent"];
  assert.is(await printedBy({ "mine.py": "word = 'laid'" }, "mine.py", { alongside }), "laid");
  assert.match(await errorOf(() => printedBy({ "a.py": "", "b.py": "" })), 'start from "main.py"');
});

testWith(["python3"], "a driver starts the program from any depth, before the program's own main file", async () => {
  const alongside = [scratch({ "harness/Main.py": "print('driver')", "helper.py": "" })];
  assert.is(await printedBy({ "mine.py": "print('mine')" }, "mine.py", { alongside }), "driver");
  assert.is(await printedBy({ "main.py": "print('mine')", "b.py": "" }, "", { alongside }), "driver");
  assert.is(await printedBy({ "main.py": "", "b.py": "print('b')" }, "", { alongside, entry: "b.py" }), "b");
  assert.is(await printedBy({ "src/main.py": "print('mine')", "src/b.py": "" }), "mine");
  assert.is(await printedBy({ "src/a.py": "", "src/b.py": "print('b')" }, "", { entry: "src/b.py" }), "b");
});

/** A tool that fails, in the way of the shell's code that `fail` was last given, and otherwise is the real one. */
function unreliable(real) {
  const home = scratch({ fault: "" }, "tool-");
  writeFileSync(join(home, real), `#!/bin/sh\n. ${home}/fault\nexec ${which(real)} "$@"\n`, { mode: 0o755 });
  return { home, path: join(home, real), fail: (code) => writeFileSync(join(home, "fault"), code) };
}

testWith(["g++", "shell"], "a compiler's passing failure is neither kept nor blamed on the source", async () => {
  const { home, path, fail } = unreliable("g++");
  const build = (text) => buildProgram(join(scratch({ "a.cpp": text }), "a.cpp"), { allow: [home] });
  const newest = "static_assert(__cplusplus > 202002); int main() {}";
  const killed = 'echo "g++: fatal error: Killed signal terminated program cc1plus" >&2; exit 1';
  await withEnvironment({ CXX: path, PURSUIT_CACHE: scratch() }, async () => {
    for (const fault of ["exit 1", 'case "$*" in *gnu++2[bc]*) exit 1;; esac', killed]) {
      fail(fault);
      assert.instance(await failureOf(() => build(newest)), MissingTool, fault);
    }
    fail("");
    await build(newest);
    // This also leaves a build of the empty program in the cache.
    assert.instance(await failureOf(() => build("int main() { ) }")), CompileError);
    for (const fault of ["echo cannot execute as >&2; exit 1", `case "$*" in *a.cpp*) ${killed};; esac`]) {
      fail(fault);
      assert.instance(await failureOf(() => build(`${newest}\n`)), MissingTool, fault);
    }
  });
});

testWith(
  ["python3", "shell"],
  "a runtime that fails for a moment is asked again, and no other stands in for it",
  async () => {
    const { home, fail } = unreliable("python3");
    const folder = scratch({ "a.py": "print(1)", "b/run": "#!/bin/sh\npython3 -c 'print(2)'" });
    await withEnvironment({ PATH: `${home}:${process.env.PATH}` }, async () => {
      fail("echo broken >&2; exit 1");
      for (const name of ["a.py", "b"]) assert.match(await errorOf(() => buildProgram(join(folder, name))), "broken");
      fail("");
      assert.is(run(await buildProgram(join(folder, "a.py"))).stdout, "1\n");
    });
  },
);

testWith(["shell"], "build and run scripts need no executable bit, and work in the cache", async () => {
  const folder = scratch({
    build: `#!/bin/sh\r\necho built > made\r\nprintf '#!/bin/sh\\ncat "%s/made"' "$PWD" > run\r\nchmod +x run`,
  });
  assert.is(run(await buildProgram(folder)).stdout, "built\n");
  assert.equal(readdirSync(folder), ["build"]);
  assert.is(await printedBy({ run: "#!/bin/sh\necho ran" }), "ran");
});

test("what cannot be built here is a missing tool, and so is a compiler that refuses everything", async () => {
  const refuses = "#!/bin/sh\nexit 1";
  const folder = scratch({
    "a.hs": "main = return ()",
    "old.py": "#!/usr/bin/env python2\nprint 1",
    "a.go": "",
    "a.c": "int main() {}",
    refuses,
  });
  for (const name of ["a.hs", "refuses"]) chmodSync(join(folder, name), 0o755);
  assert.equal(
    ["a.hs", "old.py", "a.c", "a.C", "A.CPP", ""].map((name) => languageOf(join(folder, name))),
    [undefined, "python2", "c", "cpp", "cpp", "c"],
  );
  const failure = (name, values = {}) =>
    withEnvironment(values, () => failureOf(() => buildProgram(join(folder, name))));
  for (const name of ["a.hs", "old.py"]) assert.instance(await failure(name), MissingTool, name);
  assert.instance(await failure("a.go", { PATH: "" }), MissingTool);
  assert.instance(await failure("a.c", { CC: join(folder, "refuses") }), MissingTool);
});

testWith(["shell"], "a command counts the files that it reads, not those that it writes", async () => {
  const files = {
    "go.sh": 'node "$(dirname "$0")/a.js" --table=data.txt 2>> notes | tee -a seen',
    "a.js": 'require("./b.js")',
    "b.js": "console.log(1)",
    "data.txt": "",
    notes: "",
    seen: "",
  };
  const find = (folder, line = "sh go.sh") => inFolder(folder, () => findProgram(line));
  const folder = scratch(files);
  const found = await find(folder);
  assert.is((await find(scratch({ ...files, notes: "other" }))).fingerprint, found.fingerprint);
  assert.is(found.cwd, folder);
  assert.equal((await find(folder, "b.js data.txt 0")).command.slice(-2), [join(folder, "data.txt"), "0"]);
  for (const name of ["notes", "seen"]) writeFileSync(join(folder, name), "more");
  utimesSync(join(folder, "a.js"), 1, 1);
  expectUnchanged(found.live);
  for (const name of ["go.sh", "a.js", "b.js", "data.txt"]) {
    writeFileSync(join(folder, name), `${files[name]} `);
    assert.throws(() => expectUnchanged(found.live), new RegExp(`${name}" changed`));
    assert.is.not((await find(folder)).fingerprint, found.fingerprint);
    writeFileSync(join(folder, name), files[name]);
  }
});

test.run();
