import { appendFileSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { CAT, commandLineOf, errorOf, program, scratch, TRUSTED, testWith, withEnvironment } from "../_test_util.ts";
import { judge, script, verdicts } from "./_test_util.ts";
import { loadProblem } from "./load.ts";
import { loadTests, settlePackage } from "./settle.ts";

const TWICE = "print(2 * line())";
const SOLUTION = "solution: /submissions/accepted/twice\n";

/** A package whose answers are twice its inputs. */
function bapc(secret, files = {}, head = SOLUTION) {
  return scratch({
    "problem.yaml": "problem_format_version: 2025-09\nlimits: {time_limit: 2}",
    "generators/generators.yaml": `${head}data:\n  sample: {data: [{"": {in: 1}}]}\n  secret: {data: ${secret}}`,
    "generators/say/main.js": program("print(args[0])"),
    "submissions/accepted/twice/main.js": program(TWICE),
    ...files,
  });
}

async function contentsOf(folder, options = {}) {
  const { tests } = await loadTests(folder, { ...TRUSTED, ...options });
  const text = (path) => readFileSync(path, "utf8").trim();
  return tests.map(({ name, input, answer }) => `${name}: ${text(input)} -> ${text(answer)}`);
}

test("tests come from commands, copies and text, and nothing is written into the package", async () => {
  const folder = bapc("[a: say 5, b: {copy: manual/b}, c: {in: 7, ans: given}, d: 'both {name}']", {
    "generators/manual/b.in": "6\r\n",
    "generators/both/main.js": program(
      'save(args[0] + ".in", "8\\n"); save(args[0] + ".ans", "written"); print(process.pid)',
    ),
  });
  const before = readdirSync(folder, { recursive: true });
  assert.equal(await contentsOf(folder), [
    "sample/1: 1 -> 2",
    "secret/2-a: 5 -> 10",
    "secret/3-b: 6 -> 12",
    "secret/4-c: 7 -> given",
    "secret/5-d: 8 -> written",
  ]);
  assert.is(verdicts(await judge(folder, TWICE)), "AC AC AC WA WA");
  assert.equal(readdirSync(folder, { recursive: true }), before);
});

test("only what a change affects is made again", async () => {
  const logging = (entry, body) => program(`fs.appendFileSync(process.env.LOG, ${entry} + "\\n"); ${body}`);
  const folder = bapc("{a: one, b: two}", {
    "generators/one/main.js": logging('"one"', "print(3)"),
    "generators/two/main.js": logging('"two"', "print(4)"),
    "submissions/accepted/twice/main.js": logging('"solve" + (n = line())', "var n; print(2 * n)"),
  });
  const environment = { LOG: join(scratch(), "log"), PURSUIT_CACHE: scratch() };
  async function runs() {
    writeFileSync(environment.LOG, "");
    const progress = [];
    const options = { unconfined: true, jobs: 1, onGenerating: (done, total) => progress.push(`${done}/${total}`) };
    await withEnvironment(environment, () => loadTests(folder, options));
    return [readFileSync(environment.LOG, "utf8").replaceAll("\n", " "), progress.at(-1)];
  }
  assert.equal(await runs(), ["solve1 one one solve3 two two solve4 ", "3/3"]);
  assert.equal(await runs(), ["", undefined]);
  appendFileSync(join(folder, "generators/one/main.js"), "// The output stays the same.\n");
  assert.equal(await runs(), ["one one ", "3/3"]);
  writeFileSync(join(folder, "generators/two/main.js"), program("print(5)"));
  assert.equal(await runs(), ["solve5 ", "3/3"]);
  appendFileSync(join(folder, "submissions/accepted/twice/main.js"), "\n");
  assert.equal(await runs(), ["solve1 solve3 solve5 ", "3/3"]);
});

test("a generator that fails, hangs, floods or varies is named with its test", async () => {
  for (const [body, reason] of [
    ['complain("sorry"); exit(3)', "exited with code 3\n  sorry"],
    ["sleep(20000)", "did not finish in time"],
    ["save(1, Buffer.alloc(3e6))", "wrote too much"],
    ["print(Math.random())", "gave different bytes when it was run twice"],
    ["", "printed nothing"],
    ['print(1); save("testcase.yaml", "args: [x]")', "sets args in testcase.yaml"],
  ]) {
    const folder = bapc("{fine: {in: 2}, odd: bad 7}", { "generators/bad/main.js": program(body) });
    const options = {
      ...TRUSTED,
      maxGeneratedMb: 1,
      limits: { refereeMs: body.startsWith("sleep") ? 1000 : undefined },
    };
    const message = await errorOf(() => loadTests(folder, options));
    assert.match(message, `cannot generate the test secret/odd: the generator "bad 7" ${reason}`);
  }
});

testWith(["python3"], "generators with one source and different names are run separately", async () => {
  const source = "import os, sys; print(len(os.path.basename(sys.argv[0])))";
  const folder = bapc("{a: g.py, b: gg.py}", { "generators/g.py": source, "generators/gg.py": source });
  assert.equal((await contentsOf(folder)).slice(1), ["secret/a: 4 -> 8", "secret/b: 5 -> 10"]);
});

testWith(["confinement"], "a generator is confined, and a link that it leaves is not followed", async () => {
  const secret = join(scratch({ secret: "41\n" }), "secret");
  const folder = bapc("{a: peek}", {
    "generators/peek/run": script(`ln -s '${secret}' testcase.in; cat '${secret}' || echo 3`),
  });
  assert.is((await contentsOf(folder))[1], "secret/a: 3 -> 6");
});

test("a generator that crashes is tried again with the next seed, as often as retries allows", async () => {
  const files = { "generators/third/main.js": program("if (args[0] % 3) exit(1); print(0)") };
  const secret = (retries) => `{a: {generate: "third {seed}", count: 4, retries: ${retries}}}`;
  assert.is((await contentsOf(bapc(secret(3), files))).filter((line) => line.endsWith(": 0 -> 0")).length, 4);
  assert.match(await errorOf(() => contentsOf(bapc(secret(1), files))), "exited with code 1");
});

test("answers come from the reference if there is one, and an unstated solution is named", async () => {
  const reference = join(scratch({ "main.js": program("print(3 * line())") }));
  assert.is((await contentsOf(bapc("{a: say 5}"), { reference }))[1], "secret/a: 5 -> 15");
  const unsolved = bapc("{a: say 5}", {}, "");
  assert.is((await contentsOf(unsolved, { reference: commandLineOf(CAT) }))[1], "secret/a: 5 -> 5");
  assert.is((await contentsOf(unsolved))[1], "secret/a: 5 -> 10");
  assert.match((await loadTests(unsolved, TRUSTED)).warnings[0], "so the answers come from accepted/twice");
  const switchedOff = bapc("{a: say 5}", {}, "solution:\n");
  assert.match(await errorOf(() => contentsOf(switchedOff)), 'sample/1 has no answer: state a "solution"');
  const crashing = bapc("{a: say 5}", { "submissions/accepted/twice/main.js": program("exit(+line() === 1 ? 0 : 1)") });
  assert.match(await errorOf(() => contentsOf(crashing)), "secret/a: the solution accepted/twice exited with code 1");
});

test("the samples are judged without generating the rest", async () => {
  const broken = bapc("{a: missing}");
  const { input } = (await loadProblem(broken, { ...TRUSTED, case: ["sample"] })).cases().get("sample/1");
  assert.is(readFileSync(input, "utf8"), "1\n");
  for (const chosen of [undefined, ["secret"], ["saved.json"]])
    assert.match(await errorOf(() => loadProblem(broken, { ...TRUSTED, case: chosen })), '"missing", which is missing');

  const scripted = scratch({ "problem.yaml": "", "data/sample/1.in": "1", "data/generator.sh": "" });
  const options = { limits: { timeMs: 1000 } };
  assert.match((await loadProblem(scripted, { ...options, case: ["sample"] })).warnings[0], "never generated");
  assert.match(await errorOf(() => loadProblem(scripted, options)), "never generated");
});

test("a full data/secret is used as it is, and a partial one gives way to generators.yaml", async () => {
  const stored = { "data/secret/old.in": "9", "data/secret/old.ans": "18" };
  const full = bapc("{a: say 5}", stored);
  assert.equal([await contentsOf(full), (await loadTests(full, TRUSTED)).warnings], [["secret/old: 9 -> 18"], []]);
  utimesSync(join(full, "data/secret/old.in"), 1, 1);
  assert.match((await loadTests(full, TRUSTED)).warnings[0], "generators/ has changed since");
  assert.equal(await contentsOf(bapc("{a: x, a: {generate: y, weight: 2}}", stored)), ["secret/old: 9 -> 18"]);
  const partial = bapc("{a: say 5, b: say 6}", stored);
  assert.equal((await contentsOf(partial)).slice(1), ["secret/a: 5 -> 10", "secret/b: 6 -> 12"]);
  assert.match((await loadTests(partial, TRUSTED)).warnings[0], 'does not list are left out: "secret/old"');
});

test("a pattern that a test lacks is reported, and the output limit follows generated answers", async () => {
  const folder = bapc("{a: {in: 5, match: {in: '\\A5$', ans: '^x'}}}", {
    "submissions/accepted/twice/main.js": program("save(1, Buffer.alloc(5 << 20))"),
  });
  const { warnings, limits } = await settlePackage(folder, TRUSTED);
  assert.equal([warnings, limits.outputMb], [['the answer of secret/a does not match "^x"'], 10]);
});

function polygon(tests, { judging = "", assets = "", files = {} } = {}) {
  const source = (path) => `<source path="${path}"/>`;
  const folder = scratch({
    "problem.xml": `<problem><judging ${judging}><testset name="tests">
<time-limit>2000</time-limit><memory-limit>268435456</memory-limit><tests>${tests}</tests>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
</testset></judging><files><executables><executable>${source("files/gen.js")}</executable></executables></files>
<assets><checker>${source("check.js")}</checker>${assets}
<solutions><solution tag="main">${source("solutions/main.js")}</solution></solutions></assets></problem>`,
    "check.js": program("exit(text(args[1]) === text(args[2]) ? 0 : 1)"),
    "files/gen.js": program('print(+args[0] + +args[1]); save("3", args[0] + "\\n"); save("4", args[1] + "\\n")'),
    "solutions/main.js": program(TWICE),
    "tests/01": "1\r\n",
    ...files,
  });
  return folder;
}

test("Polygon's commands make its tests, one or several at a time, and its main solution answers them", async () => {
  const several = [3, 4].map((file) => `<test method="generated" cmd="gen 6 7" from-file="${file}"/>`).join("");
  const folder = polygon(`<test method="manual" sample="true"/><test method="generated" cmd="gen 2 3"/>${several}`);
  assert.equal(await contentsOf(folder), ["01: 1 -> 2", "02: 5 -> 10", "03: 6 -> 12", "04: 7 -> 14"]);
  assert.equal((await settlePackage(folder, TRUSTED)).samples, ["01"]);
  assert.match(await errorOf(() => contentsOf(polygon('<test/><test cmd="other 1"/>'))), 'the generator "other"');
  const unwritten = polygon('<test/><test cmd="gen 1 2" from-file="2"/>');
  assert.match(await errorOf(() => contentsOf(unwritten)), 'did not write the file "2"');
});

test("Polygon's main solution answers through named files, or through the interactor", async () => {
  const files = { "solutions/main.js": program('save("out.txt", +text("in.txt") + 10)') };
  const judging = 'input-file="in.txt" output-file="out.txt"';
  assert.equal(await contentsOf(polygon("<test/>", { judging, files })), ["01: 1 -> 11"]);
  const assets = '<interactor><source path="talk.js"/></interactor>';
  const talk = { "talk.js": program('save(1, text(args[0])); save(args[1], "got " + line())') };
  assert.equal(await contentsOf(polygon("<test/>", { assets, files: talk })), ["01: 1 -> got 2"]);
});

test("a settled folder of tests has the reference's answers, and refuses a checker that is no source", async () => {
  const folder = scratch({ "1.in": "4\n" });
  const reference = join(scratch({ "right.js": "console.log(8)" }), "right.js");
  const { tests, labelled, format } = await settlePackage(folder, { reference });
  assert.equal([readFileSync(tests[0].answer, "utf8"), labelled[0].name, format], ["8\n", "right.js", "tests"]);
  assert.match(
    await errorOf(() => settlePackage(folder, { checker: commandLineOf("") })),
    "needs the source of its checker",
  );
});

test.run();
