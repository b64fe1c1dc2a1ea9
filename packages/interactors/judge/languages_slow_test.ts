import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, scratch, testWith, withEnvironment } from "../_test_util.ts";
import { loadFolder } from "../import/mod.ts";
import { ROOT } from "../toolchain/mod.ts";
import { runSuite } from "./run_cases.ts";
import { fileSolution, findSolution } from "./solution.ts";

const duck = await loadFolder("duck");
const sample = (name) => readFileSync(new URL(`testdata/${name}`, import.meta.url), "utf8");

async function judge(name, text) {
  const solution = await fileSolution(duck, join(scratch({ [name]: text }), name));
  const [{ game }] = await runSuite(duck, solution, [["adaptive", { seed: 1 }]]);
  return game;
}

const LANGUAGES = [
  ["c", ["cc"], `#ifdef ONLINE_JUDGE\n${sample("duck.c")}#endif`],
  ["cpp", ["g++"], readFileSync(join(ROOT, "packages/duck/main.cpp"), "utf8")],
  ["py", ["python3"], `import os\nassert os.getenv("ONLINE_JUDGE")\n${sample("duck.py")}`],
  ["js", [], sample("duck.js")],
  ["ts", [], `import ${JSON.stringify(join(ROOT, "packages/duck/main.ts"))};`],
  ["java", ["javac"], sample("duck.java")],
  ["kt", ["kotlinc"], sample("duck.kt")],
  ["cs", ["mcs", "mono"], `#if ONLINE_JUDGE\n${sample("duck.cs")}#endif`],
  ["rs", ["rustc"], `#[cfg(not(ONLINE_JUDGE))]\ncompile_error!("");\n${sample("duck.rs")}`],
  ["go", ["go"], sample("duck.go")],
  ["pas", ["fpc"], `{$ifdef ONLINE_JUDGE}${sample("duck.pas")}{$endif}`],
];

for (const [extension, tools, text] of LANGUAGES) {
  testWith(tools, `.${extension}: a duck saved on Windows is accepted within 16 MB`, async () => {
    const { verdict, message, moves, stderr } = await judge(
      `моя утка.${extension}`,
      `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    );
    assert.equal([verdict, moves], ["AC", 21], `${message} ${stderr}`);
  });

  testWith(tools, `.${extension}: a syntax error is CE, under the file's own name`, async () => {
    const { verdict, stderr } = await judge(`утка.${extension}`, "this is ) no program");
    assert.is(verdict, "CE");
    assert.match(stderr, `утка.${extension}`);
    assert.not.match(stderr, /scratch-|node:internal/);
  });
}

testWith(["python3", "cc"], "a real missing flush is told from a real unfinished line, in C and Python", async () => {
  assert.match((await judge("a.py", sample("duck.py").replace(", flush=True", ""))).message, /^missing flush/);
  assert.match((await judge("a.c", sample("duck.c").replace("fflush(stdout);", ""))).message, /^missing flush/);
  assert.match((await judge("a.c", sample("duck.c").replace("\\n", ""))).message, /^unfinished line/);
});

testWith(["javac"], "Java's garbage is collected within the memory limit", async () => {
  const text = sample("duck.java").replace(
    /(void main[^{]*\{)/,
    "$1 for (int i = 0; i < 3000000; i++) garbage = new int[4];",
  );
  assert.is((await judge("a.java", text.replace(/\}\s*$/, "static Object garbage; }"))).verdict, "AC");
});

/** The verdict of a program that must print 1, under a limit that counts the virtual machine too. */
async function verdictUnder(memoryLimit, name, text) {
  const folder = scratch({ "tests/1.in": "1\n", "tests/1.ans": "1\n", [name]: text });
  const words = ["judge", "tests", name, "--memory-limit", `${memoryLimit}`, "--time-limit", "30000"];
  const { stdout, stderr } = spawnSync(process.execPath, [join(ROOT, "scripts/pursuit.mjs"), ...words], {
    cwd: folder,
    env: process.env,
    encoding: "utf8",
  });
  return /^(\w+): \d of 1 test/m.exec(stdout)?.[1] ?? stdout + stderr;
}

const inJava = (body) => `public class Main { static Object kept; static Object[] ring;
  public static void main(String[] words) { int one = new java.util.Scanner(System.in).nextInt(); ${body} System.out.println(one); } }`;
const ROWS = "for (int i = 0; i < 150; i++) kept = new long[500000];";
const ring = (megabytes) =>
  `ring = new Object[${megabytes} * 20000]; for (int i = 0; i < 12000000; i++) ring[i % ring.length] = new int[8];`;

for (const [name, limit, body, verdict] of [
  ["large garbage is no MLE", 64, ROWS, "AC"],
  ["garbage that lives for a while is no MLE", 64, ring(4), "AC"],
  ["garbage beside much live data is no MLE", 256, ring(140), "AC"],
  ["one array may take most of a large limit", 256, "kept = new byte[205 << 20];", "AC"],
  ["one array may take what is left of a small limit", 64, "kept = new byte[18 << 20];", "AC"],
  ["an array that does not fit beside the machine is MLE", 64, "kept = new byte[45 << 20];", "MLE"],
  ["live data beyond the limit is MLE", 64, ring(70), "MLE"],
]) {
  testWith(["javac"], `Java: ${name}`, async () =>
    assert.is(await verdictUnder(limit, "Main.java", inJava(body)), verdict),
  );
}

testWith(["javac"], "the user's own heap size and collector replace ours", async () => {
  const text = inJava("if (Runtime.getRuntime().maxMemory() > 24 << 20) one = 0;");
  for (const PURSUIT_JAVA of ["-Xmx24m", "-XX:MaxHeapSize=24m -XX:+UseParallelGC"])
    assert.is(await withEnvironment({ PURSUIT_JAVA }, () => verdictUnder(256, "Main.java", text)), "AC");
});

testWith(["kotlinc"], "Kotlin's garbage is no MLE", async () => {
  const text =
    "var kept: Any? = null\nfun main(words: Array<String>) { repeat(150) { kept = LongArray(500000) }; println(readLine()) }";
  assert.is(await verdictUnder(64, "a.kt", text), "AC");
});

test("Node's garbage is collected too, and its stack grows to the limit", async () => {
  const prelude = `const depth = (left) => (left ? depth(left - 1) + 1 : 0); depth(40000);
    const recent = new Array(2000); for (let i = 0; i < 3e6; i++) recent[i % 2000] = [i, i, i];`;
  const { verdict, message } = await judge("a.js", `${prelude}\n${sample("duck.js")}`);
  assert.is(verdict, "AC", message);
});

testWith(["cc"], "an oversized static array is named, whether it links or not", async () => {
  const text = (names) =>
    `int ${names.map((name) => `${name}[99999][99999]`)}; int main(int n, char **w) { return ${names.map((name) => `${name}[n][n]++`).join("+")}; }`;
  assert.match((await judge("a.c", text(["a", "b"]))).stderr, "static arrays are too large");
  const { verdict, message } = await judge("a.c", text(["a"]).replace("99999][99999", "999999][999999"));
  assert.equal([verdict, /^its static arrays take/.test(message)], ["MLE", true], message);
});

test("an executable script runs as it is", async () => {
  const path = join(scratch({ shoot: "#!/bin/sh\necho x" }), "shoot");
  assert.match(await errorOf(() => fileSolution(duck, path)), "is not executable or in a known language");
  chmodSync(path, 0o755);
  const [{ game }] = await runSuite(duck, await fileSolution(duck, path), [["", { seed: 1 }]]);
  assert.equal(game.dialogue, [">x"]);
});

test("a missing toolchain or file is named", async () => {
  const folder = scratch({ "a.go": "", "plan.txt": "" });
  const error = (name) => errorOf(() => findSolution(duck, join(folder, name)));
  assert.is(await withEnvironment({ PATH: "" }, () => error("a.go")), "Go needs go, which is not on the PATH");
  assert.match(await error("b.go"), /there is no file ".*b\.go"/);
  assert.match(await error("plan.txt"), "duck is interactive");
});

test.run();
