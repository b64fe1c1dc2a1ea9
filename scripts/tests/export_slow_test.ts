// Exports that are built, played or verified.
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { solve } from "@pursuit/hedgehog";
import { contentsOf } from "@pursuit/interactors/export";
import { loadFolder } from "@pursuit/interactors/import";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { exported, folderOf, saved } from "../../packages/interactors/export/_test_util.ts";
import { ROOT } from "../../packages/interactors/toolchain/modules.mjs";
import { mirrored, scoreOf } from "../bench/scores.ts";
import { pursuit, read, run, scratch, testWith } from "./_test_util.ts";

async function verified(files) {
  const { stdout, stderr, status } = await pursuit(ROOT, ["verify", await saved(files, "fox.zip"), "--json"]);
  assert.is(status, 0, stdout + stderr);
  return JSON.parse(stdout).solutions.map(({ verdict, score }) => (verdict === "AC" ? (score ?? verdict) : verdict));
}

test("the hedgehog's tests are worth 100, and reward skill rather than likeness to our solver", async () => {
  const { tests } = await contentsOf(await loadFolder("hedgehog"), { seed: 1 });
  const worthOf = (fits) =>
    tests
      .filter(({ gameCase: { rows, columns } }) => fits(...[rows, columns].sort((a, b) => a - b)))
      .reduce((sum, { worth }) => sum + worth, 0);
  // As the statement's table says.
  assert.equal(
    [(n, m) => n * m <= 16, (n, m) => n <= 8 && m >= 29, (n) => n >= 20, () => true].map(worthOf),
    [20, 30, 50, 100],
  );
  const ours = scoreOf(mirrored(solve), tests);
  assert.ok(ours >= 95, `mirrored, ours scores ${ours}`);
});

testWith(["python3", "g++"], "the students' tester accepts a solution, and tells a mistake and a crash", async () => {
  const cwd = scratch({
    "right.cpp": (await exported("duck", "kattis")).files["submissions/accepted/duck.cpp"],
    "far.py": "print(10**9 + 1, 0, flush=True)\ninput()",
    "crash.py": "print(0, 0, flush=True)\ninput()\nraise SystemExit(5)",
  });
  const tester = join(await saved((await exported("duck", "students")).files), "tester.py");
  for (const [file, status, output] of [
    ["right.cpp", 0, /^sample-1: AC, \d+ moves\n.*Passed every test/s],
    ["far.py", 1, /\nsample-1: WA, the row of shot 1 must be from/],
    ["crash.py", 1, /< 1 1\nsample-1: RE, the program exited with code 5/],
    ["absent.py", 2, /^error: there is no file absent.py\n$/],
  ]) {
    const result = await run([tester, file], { cwd });
    assert.match(result.all, output);
    assert.is(result.status, status);
  }
});

const tester = join(await saved((await exported(folderOf("interactive"), "students")).files), "tester.py");

// Each guesses the sample's number at once.
for (const [tools, file, text] of [
  [["gcc"], "a.c", '#include <stdio.h>\nint main(void) { int class = 7; printf("%d\\n", class); }'],
  [["g++"], "A.CPP", "#include <iostream>\nint main() { std::cout << 7; }"],
  [["fpc"], "my a.pas", "begin writeln(7) end."],
  [["rustc"], "my a.rs", 'fn main() { println!("7"); }'],
  [["go"], "a_test.go", 'package main\nimport "fmt"\nfunc main() { fmt.Println(7) }'],
  [["mcs", "mono"], "a.cs", "class A { static void Main() { System.Console.WriteLine(7); } }"],
  [["javac"], "a.java", "\ufeffpublic class Fox { public static void main(String[] a) { System.out.println(7); } }"],
  [["kotlinc"], "a.kt", "fun main() = println(7)"],
  [[], "a.js", "console.log(7)"],
]) {
  testWith(["python3", ...tools], `the students' tester plays ${file}`, async () => {
    const { all, stdout, status } = await run([tester, file], { cwd: scratch({ [file]: text }) });
    assert.equal([status, stdout.endsWith("sample-1: AC, 1 move\nPassed every test.\n")], [0, true], all);
  });
}

testWith(
  ["python3"],
  "the students' tester names what is missing, holds to the time limit, and shows text",
  async () => {
    const cwd = scratch({
      "a.hs": "",
      "a.pas": "",
      "slow.py": "import time\nprint(7)\nwhile time.process_time() < 1.1: pass",
      "word.py": 'print("Да\\x1b")',
    });
    const python = (await run(["python3", "-c", "import sys; print(sys.executable)"])).stdout.trim();
    for (const [file, output, env] of [
      ["a.hs", /^error: a.hs is not an executable, nor a source that ends in .*\.pas/],
      ["a.pas", /^error: a.pas needs fpc, which is not on the PATH\n$/, { PATH: cwd }],
      ["absent", /^error: there is no file or command absent\n$/],
      ["slow.py", /sample-1: TLE, /],
      ["word.py", /> Да\\x1b\n/],
    ])
      assert.match((await run([python, tester, file], { cwd, env })).all, output);
  },
);

test("a user's folder gives the same zip from any place and time zone, with a warning about Node", async () => {
  const zips = await Promise.all(
    ["Asia/Tokyo", "America/Los_Angeles"].map(async (TZ, depth) => {
      const cwd = folderOf("interactive");
      const place = depth ? join(scratch(), "a/b") : cwd;
      if (depth) cpSync(cwd, place, { recursive: true });
      const { stderr } = await pursuit(cwd, ["export", place, ..."--format kattis --out fox.zip".split(" ")], {
        env: { TZ },
      });
      assert.match(stderr, /^warning: .*template.*\nwarning: the referee is JavaScript, so the judge needs Node\n$/);
      return readFileSync(join(cwd, "fox.zip"));
    }),
  );
  assert.ok(zips[0].equals(zips[1]));
  // The mode ends an entry of the central directory, just before the offset and the name.
  const modeOf = (name) => zips[0].readUInt16LE(zips[0].lastIndexOf(name) - 6) & 0o777;
  assert.equal(["output_validators/referee/run", "problem.yaml"].map(modeOf), [0o755, 0o644]);
});

const WITH_POINTS = {
  "problem.ts": (text) => text.replace("referee,", "referee, points: (moves, j) => (5 * j) / moves,"),
};

for (const [kind, format, edits, expected] of [
  ["interactive", "kattis-2025", WITH_POINTS, [15, "WA"]],
  [
    "input_output",
    "domjudge",
    { "cases.ts": (text) => text.replace("random: randomCase(random)", "one: { budget: 5, prices: [4, 9] }") },
    [4, "WA"],
  ],
  ["output_only", "polygon", {}, ["AC", "WA"]],
  ["interactive", "polygon", WITH_POINTS, [15, "WA"]],
]) {
  // Polygon's checker of an interactive problem is in C++.
  testWith(
    kind === "interactive" && format === "polygon" ? ["g++"] : [],
    `a user's ${kind} folder verifies as a ${format} package`,
    async () => {
      assert.equal(await verified((await exported(folderOf(kind, edits), format)).files), expected);
    },
  );
}

test("a wrong format writes nothing, and `cases` and `new` lose nothing", async () => {
  const cwd = scratch({ "tests/sample.ans": "by hand\n" });
  const { status, stderr } = await pursuit(cwd, "export duck --format katis --out new");
  assert.match(stderr, /^error: unknown format "katis".*kattis/);
  assert.equal([status, existsSync(join(cwd, "new"))], [2, false]);

  assert.match((await pursuit(cwd, "cases duck --out tests --force")).stderr, /sample\.ans": Pursuit did not write it/);
  assert.equal([readdirSync(join(cwd, "tests")), read(cwd, "tests/sample.ans")], [["sample.ans"], "by hand\n"]);
  for (const words of ["duck", "thief", "duck --seed 2 --force"])
    assert.is((await pursuit(cwd, `cases ${words} --out all`)).status, 0, words);
  assert.ok(readdirSync(join(cwd, "all")).some((name) => read(cwd, `all/${name}`) === "1000\n"));
  writeFileSync(join(cwd, "all/sample.in"), "5 5\n");
  assert.match((await pursuit(cwd, "cases duck --out all --force")).stderr, /sample\.in": Pursuit did not write it/);

  symlinkSync("absent", join(cwd, "fox"));
  assert.match((await pursuit(cwd, "new fox")).stderr, "is taken by ./fox");
});

test.run();
