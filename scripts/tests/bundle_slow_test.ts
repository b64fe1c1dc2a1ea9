import { cpSync, existsSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ROOT } from "../../packages/interactors/toolchain/modules.mjs";
import { LAUNCHER, pursuit, read, scratch, start, testWith, until } from "./_test_util.ts";

const MINE = {
  "my_duck.ts":
    'import { runOnStdio } from "pursuit/core";\nimport { solve } from "./lib/solve.ts";\nrunOnStdio(solve());\n',
  "lib/solve.ts": read(ROOT, "packages/duck/solve.ts"),
  "lib/axis.ts": read(ROOT, "packages/duck/axis.ts"),
};

test("without a compiler the port is written but not called ready, and the bytes never vary", async () => {
  const [bare, usual] = [scratch(), scratch()];
  const { status, stdout } = await pursuit(bare, "bundle duck", { env: { CXX: "no-such-c++", CC: "no-such-cc" } });
  assert.is(status, 0);
  assert.match(stdout, /duck\.cpp .* not verified: C\+\+ needs no-such-c\+\+/);
  assert.match(stdout, /dist\/duck\.js .* ready/);
  await pursuit(usual, "bundle duck");
  for (const name of ["duck.cpp", "duck.js", "interactors/duck.js"])
    assert.is(read(bare, `dist/${name}`), read(usual, `dist/${name}`));
});

test("somebody else's dist keeps its module type", async () => {
  const folder = scratch({ "dist/index.js": "export {};" });
  assert.is((await pursuit(folder, "bundle thief")).status, 0);
  assert.equal(readdirSync(join(folder, "dist")).sort(), [
    ".written-by-pursuit.jsonl",
    "index.js",
    "interactors",
    "thief.js",
    "thief.txt",
  ]);
});

test("a user's entry becomes one file that is judged on request", async () => {
  const folder = scratch(MINE);
  const { status, stdout } = await pursuit(folder, "bundle my_duck.ts --problem duck --judge codeforces");
  assert.is(status, 0, stdout);
  assert.match(
    stdout,
    /^dist\/my_duck\.js: \d\.\d KB, syntax and imports for Node 15\.8 and later\nJudged by Node [\s\S]*AC: 15 of 15/,
  );
  assert.not.ok(read(folder, "dist/my_duck.js").includes(ROOT.slice(0, -1)));

  const large = await pursuit(folder, "bundle my_duck.ts --max-size 1");
  assert.equal([large.status, existsSync(join(folder, "dist/my_duck.js"))], [1, false]);
  assert.match(large.stderr, "over the size limit of 1000; --minify");
});

test("a file is replaced only if Pursuit wrote it and nobody has edited it", async () => {
  const folder = scratch({ "dist/thief.txt": "mine", "a.js": "x = 1;" });
  const refused = await pursuit(folder, "bundle thief");
  assert.equal(
    [refused.status, readdirSync(join(folder, "dist")).length, read(folder, "dist/thief.txt")],
    [2, 1, "mine"],
  );
  assert.match(refused.stderr, /thief\.txt.*--force/);
  assert.is((await pursuit(folder, "bundle a.js")).status, 0);
  writeFileSync(join(folder, "dist/a.js"), `${read(folder, "dist/a.js")}// Mine now.`);
  assert.is((await pursuit(folder, "bundle a.js")).status, 2);
  writeFileSync(join(folder, "a.js"), ")");
  assert.is((await pursuit(folder, "bundle a.js")).status, 1);
  assert.match(read(folder, "dist/a.js"), "Mine now");
  writeFileSync(join(folder, "a.js"), "[].toReversed();");
  assert.match(
    (await pursuit(folder, "bundle a.js --force --judge codeforces")).stdout,
    "KB, needs Node 20, as 15.8 lacks .toReversed()",
  );
});

testWith(["cc"], "C is joined with its headers, and must compile without them", async () => {
  const folder = scratch({ "a.c": '#include "a.h"\nint main(void) { return CODE; }', "a.h": "#define CODE 0" });
  assert.match((await pursuit(folder, "bundle a.c")).stdout, /^dist\/a\.c: .* compiles by itself/);
  assert.match(read(folder, "dist/a.c"), /^#define CODE 0\n/);
  writeFileSync(join(folder, "a.c"), '#define NAME "a.h"\n#include NAME\nint main(void) { return CODE; }');
  assert.equal([(await pursuit(folder, "bundle a.c")).status, existsSync(join(folder, "dist/a.c"))], [1, false]);
});

const DOUBLE = { "t/1.in": "4\n", "t/1.ans": "8\n" };

testWith(["g++"], "C++ is tried without the user's libraries, however they are named", async () => {
  const tail = 'int main() { printf("%d\\n", twice(4)); }';
  const folder = scratch({
    ...DOUBLE,
    "inc/lib/all": "#pragma once\ninline int twice(int x) { return 2 * x; }",
    "a.cpp": `#include <stdio.h>\n#if __has_include(<lib/all>)\n#include <lib/all>\n#endif\n${tail}`,
    "b.cpp": `#include <stdio.h>\n#define ALL <lib/all>\n#include ALL\n${tail}`,
  });
  for (const env of [{ CPLUS_INCLUDE_PATH: join(folder, "inc") }, { CXXFLAGS: "-I inc" }]) {
    assert.match((await pursuit(folder, "bundle a.cpp --problem ./t", { env })).stdout, "AC: 1 of 1");
    assert.match((await pursuit(folder, "bundle b.cpp", { env })).stderr, /not written[\s\S]*lib\/all/);
  }
});

test("a deep recursion passes only for a judge that raises Node's stack", async () => {
  const source = "// Deep.\nconst depth = (n) => (n === 0 ? 8 : depth(n - 1) * 1);\nconsole.log(depth(100000));";
  const folder = scratch({ ...DOUBLE, "a.ts": source });
  const plain = await pursuit(folder, "bundle a.ts --judge codeforces --problem ./t");
  assert.is(plain.status, 1);
  assert.match(plain.stdout, "Maximum call stack");
  assert.match(
    (await pursuit(folder, "bundle a.ts --judge atcoder --problem ./t")).stdout,
    /Node 22\.19[\s\S]*AC: 1 of 1/,
  );
  assert.match(read(folder, "dist/a.js"), /^\/\/ Deep\.\n/);
});

test("the last release's dist is recognised, and a later list stops the command", async () => {
  const folder = scratch({ "a.js": "console.log(2);" });
  cpSync(join(ROOT, "scripts/tests/testdata/release_0_2/dist"), join(folder, "dist"), { recursive: true });
  assert.is((await pursuit(folder, "bundle a.js")).status, 0);
  assert.match(read(folder, "dist/a.js"), "log(2)");
  const later = '{ "version": 2 }';
  writeFileSync(join(folder, "dist/.written-by-pursuit.jsonl"), later);
  for (const words of ["bundle a.js --force", "bundle thief"])
    assert.match((await pursuit(folder, words)).stderr, "has format version 2");
  assert.equal([read(folder, "dist/.written-by-pursuit.jsonl"), readdirSync(join(folder, "dist")).length], [later, 4]);
});

test("a user's problem needs no solver, and a submission that loses is not written", async () => {
  const problem = (more) => `import { readInt } from "pursuit/core";
    export const problem = { name: "fox", kind: "output-only", limits: { timeMs: 1000, memoryMb: 64 }, ${more}
      *referee() { yield* readInt("n", 1, 1); }, parseCase: () => 1, formatCase: String, standardCases: () => ({ one: 1 }), randomCase: () => 1 };`;
  const submission = 'submissions: [{ form: "txt", source: "main.ts", judge: "", language: "", maxBytes: 9 }],';
  const folder = scratch({ "fox/problem.ts": problem(submission), "fox/main.ts": "console.log(2);" });
  const { status, stdout } = await pursuit(folder, "bundle fox");
  assert.equal([status, existsSync(join(folder, "dist/fox.txt"))], [1, false]);
  assert.match(stdout, /interactors\/fox\.js .* not verified: no solver[\s\S]*n must be from 1 to 1/);
});

test("wrong usage overwrites nothing", async () => {
  const folder = scratch({ "a.js": "1;", "notes.js": "mine" });
  const calls = {
    "a.js --out notes.js": "already exists",
    "a.js --out a.js --force": "also uses it",
    "a.js duck": "one entry file alone",
    "a.js --node 8": "--node must be",
    "a.js --judge codeforce": 'Did you mean "codeforces"',
    "b.ts": "no such file",
    "a.py": "not TypeScript",
    "a.c --node 16": "is for JavaScript",
    "duck --watch": "--watch needs an entry file",
  };
  for (const [words, message] of Object.entries(calls)) {
    const { status, stderr } = await pursuit(folder, `bundle ${words}`);
    assert.is(status, 2, words);
    assert.match(stderr, message);
  }
  assert.equal([read(folder, "a.js"), read(folder, "notes.js")], ["1;", "mine"]);
});

test("--watch rebuilds and rejudges when an import is saved, and outlives an error", async () => {
  const cwd = scratch(MINE);
  const { child, output, done } = start(
    [process.execPath, LAUNCHER, "bundle", "my_duck.ts", "--problem", "duck", "--watch"],
    { cwd },
  );
  const runs = () => output.stderr.split("Ctrl-C stops.").length - 1;
  const save = async (text, name = "axis") => {
    await until(() => runs() > 0);
    const before = runs();
    output.stdout = "";
    writeFileSync(join(cwd, "lib/.swap"), text);
    renameSync(join(cwd, "lib/.swap"), join(cwd, `lib/${name}.ts`));
    await until(() => runs() > before);
  };
  try {
    await save("export const = ;");
    assert.match(output.stderr, "lib/axis.ts:1");
    await save('export * from "./later.ts";');
    await save(MINE["lib/axis.ts"], "later");
    await until(() => output.stdout.includes("AC: 15 of 15"));
    await save(MINE["lib/axis.ts"].replace("low + flight,", "low + 99,"));
    await until(() => /\n(WA|RE): \d+ of 15/.test(output.stdout));
  } finally {
    child.kill();
    await done;
  }
});

testWith(["g++"], "--minify drops the comments of a C++ source and of its headers", async () => {
  const folder = scratch({
    "lib.h": `/* ${"long ".repeat(300)}*/\nconst char *text = R"(// kept)"; // Dropped.\n`,
    "a.cpp": '#include <cstdio>\n#include "lib.h"\nint/**/main() { printf("%s %d", text, 1\'000); }\n',
    "t/1.in": "\n",
    "t/1.ans": "// kept 1000\n",
  });
  assert.match((await pursuit(folder, "bundle a.cpp --max-size 1")).stderr, "--minify");
  assert.match((await pursuit(folder, "bundle a.cpp --max-size 1 --minify --problem ./t")).stdout, "AC: 1 of 1");
  assert.not.match(read(folder, "dist/a.cpp"), /long|Dropped/);
});

test.run();
