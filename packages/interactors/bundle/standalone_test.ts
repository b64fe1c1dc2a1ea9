// The built interactors, called as testlib's runners, Kattis and oj call them.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch } from "../_test_util.ts";
import { stage } from "../cache/mod.ts";
import { loadFolder } from "../import/mod.ts";
import { bundleSolver, ROOT } from "../toolchain/mod.ts";
import { bundleInteractor } from "./judge_files.ts";

const built = {};
for (const name of ["duck", "hedgehog", "thief"])
  built[name] = await stage("interactor.js", await bundleInteractor(await loadFolder(name)));

const columns = Array.from({ length: 998 }, (_, index) => `${index + 2} 1 ${index + 2} 2`);
const PLAN = [1996, ...columns, ...columns.toReversed()].join("\r\n");

function run(name, words, input, files = { in: "\uFEFF2 1\r\n", ans: "keep me" }) {
  const folder = scratch(files);
  const result = spawnSync(process.execPath, [built[name], ...words.split(" ")], {
    cwd: folder,
    input,
    encoding: "utf8",
  });
  return {
    ...result,
    file: (path) => (existsSync(join(folder, path)) ? readFileSync(join(folder, path), "utf8") : undefined),
  };
}

test("testlib: exit codes, the message on stderr, the moves in tout", () => {
  const won = run("duck", "--protocol=testlib in tout ans", "1 2\n2 -1\n4 0\n4 2\n");
  assert.equal([won.status, won.stdout, won.stderr], [0, "1 -1\n1 1\n0 1\n0 0\n", "ok 4 moves\n"]);
  assert.equal([won.file("tout"), won.file("ans")], ["4\n", "keep me"]);
  for (const [input, status, words] of [
    ["0 0\n", 1, "wrong answer"],
    ["+2 1\n", 2, "wrong output format"],
    ["2 1\nbye\n", 2, "wrong output format"],
  ]) {
    const lost = run("duck", "--protocol=testlib in tout", input);
    assert.equal([lost.status, lost.stderr.startsWith(words)], [status, true]);
  }
});

test("testlib: the report, plain and as XML", () => {
  assert.is(run("duck", "--protocol=testlib in tout ans report", "2 1\n").file("report"), "1 move");
  const xml = run("duck", "--protocol=testlib in tout ans report -appes", "<b>\n").file("report");
  assert.match(xml, /^<\?xml .*\?><result outcome = "presentation-error">[^<>]*&#60;b&#62;[^<>]*<\/result>\n$/);
});

test("testlib: the thief's checker reads the output file's bytes", () => {
  const check = (out, words = "in out ans") =>
    run("thief", `--protocol=testlib ${words}`, "", { in: "anything", out, ans: "" });
  const marked = check(`\uFEFF${PLAN}`, "--testset tests --group 1 in out ans");
  assert.equal([marked.status, marked.file("out")], [0, `\uFEFF${PLAN}`]);
  assert.is(check(Buffer.from(`\uFEFF${PLAN}`, "utf16le")).stderr, "wrong output format the output is in UTF-16\n");
  assert.is(check(PLAN, "in absent ans").status, 2);
  assert.match(check("1\n1 1 1 2\n").stderr, /^wrong answer the thief escapes.*route: hour 1 at \(2, 1\)/);
});

test("testlib: points reach the runner, if the answer has the reference's moves", () => {
  const play = (words, ans) =>
    run("hedgehog", `--protocol=testlib ${words}`, "0 0 1\n1 -1 0\n1 0 1\n", { in: "2 3 1 2 fixed 2 1 R.", ans });
  const scored = play("in tout ans report -appes", "2\n");
  assert.equal([scored.status, scored.stderr], [7, "points 4 3 moves\n"]);
  assert.match(scored.file("report"), '<result outcome = "points" points = "4">');
  assert.equal([play("in tout ans", "").status, play("--no-score in tout ans", "2").status], [0, 0]);
});

test("a user's scored problem of input and output is checked, or sent its input", async () => {
  const folder = scratch({
    "problem.ts": `import { readInt } from "pursuit/core";
      export const problem = {
        name: "echo", kind: "input-output", limits: { timeMs: 1000, memoryMb: 64 }, scoring: { name: "sum", better: "higher" },
        *referee(size, sheet) { yield size + "\\n" + "7 ".repeat(size); sheet.score = yield* readInt("sum", 0, 7 * size); },
        parseCase: ([size]) => Number(size), formatCase: String, standardCases: () => ({ one: 1 }), randomCase: () => 1,
      };`,
  });
  const text = await bundleInteractor(await loadFolder(folder));
  assert.not.match(text, /моя папка|[ "/]\.\.\/\w\w/);
  built.echo = await stage("interactor.js", text);
  const files = { in: "100000", out: "12", ans: "" };
  assert.is(run("echo", "--protocol=testlib in out ans", "", files).stderr, "points 12 sum 12\n");
  const sent = run("echo", "--protocol=testlib --interactor in out ans", "13", { ...files, in: "2" });
  assert.equal([sent.status, sent.stdout, sent.file("out")], [7, "2\n7 7 \n", "13\n"]);
  assert.is(run("echo", "--protocol=kattis in ans .", "14", files).file("score.txt"), "14\n");
});

test("Kattis: 42 and 43, the message, and a score only when accepted", () => {
  const files = { in: "2 3\n1 2\nfixed 2 1 R.\n", ans: "keep me", "feedback/.keep": "" };
  const won = run("hedgehog", "--protocol=kattis in ans feedback/ extra", "1 -1 1\n", files);
  assert.equal([won.status, won.file("feedback/score.txt"), won.file("ans")], [42, "10\n", "keep me"]);
  const slow = run("hedgehog", "--protocol=kattis in ans feedback", "0 0 1\n1 -1 0\n1 0 1\n", { ...files, ans: "2\n" });
  assert.is(slow.file("feedback/score.txt"), "4\n");
  const unscored = run("hedgehog", "--protocol=kattis in ans feedback/ --no-score", "1 -1 1\n", files);
  assert.equal([unscored.status, unscored.file("feedback/score.txt")], [42, undefined]);
  const lost = run("hedgehog", "--protocol=kattis in ans feedback/", "0 1 0\n", files);
  assert.equal([lost.status, lost.file("feedback/score.txt")], [43, undefined]);
  assert.match(lost.file("feedback/judgemessage.txt"), /^WA: move 1 leaves the valley/);
  assert.is(run("thief", "--protocol=kattis in ans feedback/", `\uFEFF${PLAN}`, files).status, 42);
  assert.is(run("thief", "--protocol=kattis in ans feedback/", "x", files).status, 43);
});

test("Kattis: trailing output counts however late it comes", async () => {
  const judge = spawn(process.execPath, [built.duck, "--protocol=kattis", "in", "in", "."], {
    cwd: scratch({ in: "2 1" }),
  });
  const exit = once(judge, "exit");
  judge.stdin.on("error", () => {}).write("2 1\n");
  await once(judge.stdout, "data");
  await sleep(700);
  judge.stdin.end("bye");
  assert.is((await exit)[0], 43);
});

test("wrong usage and a bad case are the judge's failure, in one line", () => {
  const calls = {
    "in tout": "the first argument must be",
    "--protocol=katis in ans .": 'Did you mean "kattis"',
    "--protocol=testlib in": "expected INPUT TOUT",
    "--protocol=testlib absent tout": "no such file",
    "--protocol=testlib ans tout": "the duck's row",
    "--protocol=kattis in ans": "expected INPUT ANSWER FEEDBACK_DIR",
    "--protocol=kattis in ans absent/": "cannot write",
    "--protocol=oj in in": "expected no argument",
  };
  for (const [words, message] of Object.entries(calls)) {
    const { status, stderr } = run("duck", words, "2 1\n");
    assert.is(status, 3, words);
    assert.match(stderr, new RegExp(`^FAIL .*${message}.*\n$`));
  }
});

/** Like oj, never passes the end of a stream on. */
async function underOj(solution, name = "duck") {
  const judge = spawn(process.execPath, [built[name], "--protocol=oj"]);
  const program = spawn(process.execPath, solution);
  judge.stdout.pipe(
    program.stdin.on("error", () => {}),
    { end: false },
  );
  program.stdout.pipe(judge.stdin, { end: false });
  const [[status], [message]] = await Promise.all([once(judge, "exit"), once(judge.stderr, "data")]);
  return [status, `${message}`];
}

test("oj: picks its own case, and ends though the pipes stay open", async () => {
  const [status, message] = await underOj([
    await stage("duck.js", (await bundleSolver(join(ROOT, "packages/duck/main.ts"))).text),
  ]);
  assert.is(status, 0);
  assert.match(message, /^AC: \d+ moves? \(case: .+\)/);
  const [dead, unended] = await Promise.all([
    underOj(["-e", "process.exit(1)"]),
    underOj(["-e", `process.stdout.write(${JSON.stringify(PLAN)})`], "thief"),
  ]);
  assert.match(dead.join(), /^1,ILE: no move/);
  assert.match(unended.join(), /^0,AC/);
});

test.run();
