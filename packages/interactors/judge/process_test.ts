// Faulty programs as real processes: shell scripts under each runner that a POSIX system can have, and Node programs
// under any system's own.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readInt } from "@pursuit/core";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { commandOf, errorOf, processesWith, scratch, testWith, until, withEnvironment } from "../_test_util.ts";
import { loadFolder } from "../import/mod.ts";
import { openRunner } from "../toolchain/mod.ts";
import { caseRunsOf, runCase, runCases, runSuite } from "./run_cases.ts";
import { RunContext, withRunContext } from "./run_context.ts";
import { commandSolution, fileSolution } from "./solution.ts";

const duck = await loadFolder("duck");
const LIMITS = { timeMs: 300, memoryMb: 16, idleMs: 400 };
const NODE = process.execPath;
/** These leave room for Node's start, which is slow under Wine. */
const NODE_LIMITS = { timeMs: 1500, idleMs: 1500, memoryMb: 256 };

async function play(command, { runner = "", problem = duck, gameCase = { start: [2, 1] }, limits, watcher } = {}) {
  const solution = await commandSolution(problem, typeof command === "string" ? ["sh", "-c", command] : command);
  const context = new RunContext({ ...LIMITS, ...limits }, () =>
    withEnvironment({ PURSUIT_RUNNER: runner }, openRunner),
  );
  return runCase(problem, context, { solution, name: "", gameCase }, { watcher }).finally(() => context.close());
}

const EVERYWHERE = [
  ["reads /dev/stdin and writes /dev/stdout", "echo 0 0 > /dev/stdout; read reply < /dev/stdin; echo 3 2", "AC", ""],
  ["reads to the end after the game", "echo 2 1; cat > /dev/null", "AC", ""],
  ["closes its input", "exec <&-; echo 0 0; sleep 0.1; echo 3 2", "AC", ""],
  ["chatters on stderr", "head -c 3000000 /dev/zero >&2; echo 2 1", "AC", ""],
  ["exits at once", "true", "WA", "the program printed nothing and exited: the dialogue ended"],
  ["never reads", "yes 0 0", "WA", "50 shots"],
  ["errs and then hangs", "echo x; sleep 99", "PE", 'got "x"'],
  ["errs and then crashes", "echo x; kill -SEGV $$", "PE", 'got "x"'],
  ["writes one endless token", "cat /dev/zero", "OLE", "1 MB"],
  ["writes endless blank lines", "yes '          '", "OLE", "1 MB"],
  ["exits with a code", "echo 0 0; exit 3", "RE", "exited with code 3"],
  ["runs out of Java's heap", "echo java.lang.OutOfMemoryError >&2; sleep 0.1; exit 1", "MLE", "an allocation failed"],
  ["exits in the middle", "echo 0 0; read reply", "WA", "the program exited early: the dialogue ended"],
  ["reads a bad address", "kill -SEGV $$", "RE", "crashed with a segmentation fault (SIGSEGV)"],
  ["divides by zero", "kill -FPE $$", "RE", "crashed on a division by zero"],
  ["aborts", "kill -ABRT $$", "RE", "aborted (SIGABRT)"],
  ["gets a rare signal", "kill -USR1 $$", "RE", "was killed by SIGUSR1"],
  ["spins", "while :; do :; done", "TLE", "the limit is 300 ms"],
  ["floods stderr", "yes >&2", "TLE", ""],
  ["dribbles spaces", "while :; do printf ' '; sleep 0.1; done", "TLE", ""],
  ["waits for input first", "read reply", "ILE", "both sides wait: it sleeps"],
  [
    "holds its move back",
    "read reply; echo 0 0",
    "ILE",
    'missing flush, or a read too many: both sides waited, and "0 0"',
  ],
  ["writes half a move", "echo 0; read reply; echo 0", "ILE", "unfinished move: it wrote 1 token,"],
  ["leaves its line unfinished", "printf '0 0'; read reply", "ILE", 'unfinished line: it wrote "0 0"'],
];

const WHERE_MEASURED = [
  ["sleeps", "sleep 99", "ILE", "both sides wait"],
  ["stops itself", "kill -STOP $$", "ILE", "both sides wait"],
  ["closes its output", "exec >&-; read reply", "ILE", "closed its output"],
  ["lingers after the game", "echo 2 1; sleep 99", "ILE", "does not exit"],
  ["spins after the game", "echo 2 1; while :; do :; done", "TLE", "of CPU time"],
  ["spins in a child", "(while :; do :; done) & wait", "TLE", "of CPU time"],
];

for (const [prefix, runner, tools] of [
  ["linux", "", ["linux", "cc"]],
  ["posix", "posix", ["shell", "cc", "ps"]],
  ["clock", "clock", ["shell"]],
]) {
  for (const [name, script, verdict, message] of runner === "clock" ? EVERYWHERE : [...EVERYWHERE, ...WHERE_MEASURED]) {
    testWith(tools, `${prefix}: a program that ${name} is ${verdict}`, async () => {
      const game = await play(script, {
        runner,
        limits: verdict === "TLE" || verdict === "ILE" ? {} : { timeMs: 5000 },
      });
      assert.is(game.verdict, verdict, game.message);
      assert.ok(game.message.includes(message), game.message);
      assert.ok(game.stderr.length <= 2048);
      assert.is(game.timeMs === null && game.memoryKb === null, runner === "clock");
    });
  }

  testWith([...tools, "linux"], `${prefix}: children left behind are killed`, async () => {
    const marker = `987.${process.pid}`;
    const game = await play(`sleep ${marker} & ${runner ? "" : `setsid sleep ${marker} &`} echo 2 1`, { runner });
    assert.is(game.verdict, "AC");
    await until(() => processesWith(marker).length === 0);
  });

  testWith(tools, `${prefix}: 10,000 unread replies block nobody`, async () => {
    const problem = await loadFolder("hedgehog");
    const gameCase = problem.parseCase("30 30 1 1 hidden-walk".split(" "));
    assert.match((await play("yes 0 0 0", { runner, problem, gameCase })).message, "not found in the 10000 moves");
  });

  testWith(tools, `${prefix}: megabytes pass each way, to a program that echoes or reads to the end`, async () => {
    function* referee() {
      for (let index = 0; index < 100_000; index++) yield `${1e14 + index}`;
      for (let index = 0; index < 100_000; index++) yield* readInt("the echo", 1e14 + index, 1e14 + index);
    }
    const limits = { timeMs: 5000, memoryMb: 256, outputMb: 2 };
    for (const [kind, script, watcher] of [
      ["interactive", "cat"],
      ["interactive", "cat", { stderr() {} }],
      ["input-output", "sort"],
    ]) {
      const game = await play(script, { runner, problem: { ...duck, kind, referee }, limits, watcher });
      assert.is(game.verdict, "AC", game.message);
    }
  });

  testWith(tools, `${prefix}: a watcher hears all of stderr, among the moves`, async () => {
    const heard = [];
    const watcher = { line: (line) => heard.push(line), stderr: (bytes) => heard.push(`${bytes}`) };
    const script = "echo 0 0; read reply; echo thinking >&2; sleep 0.1; echo 3 2";
    assert.is((await play(script, { runner, watcher })).verdict, "AC");
    assert.equal(heard, [">0 0", "<1 1", "thinking\n", ">3 2", "<0 0"]);
    assert.match((await play("read reply; echo 0 0", { runner, watcher })).message, /^missing flush/);
  });

  testWith(tools, `${prefix}: the stack may grow to the memory limit`, async () => {
    assert.is((await play("ulimit -s >&2; echo 2 1", { runner, limits: { memoryMb: 64 } })).stderr, "65536\n");
  });

  testWith(tools, `${prefix}: stderr is kept, but not the complaints about the closed input`, async () => {
    assert.is((await play("echo ёж >&2; sleep 0.1; exit 1", { runner })).stderr, "ёж\n");
    assert.is((await play("echo before >&2; read reply; echo after >&2", { runner })).stderr, "before\n");
  });

  testWith([...tools, "linux"], `${prefix}: a referee's fault is an error, and leaves no process`, async () => {
    const marker = `986.${process.pid}`;
    const problem = {
      ...duck,
      *referee() {
        yield null;
        throw new Error("broken referee");
      },
    };
    assert.is(await errorOf(() => play(`echo 1; sleep ${marker}`, { runner, problem })), "broken referee");
    await until(() => processesWith(marker).length === 0);
  });
}

for (const [name, body, verdict, message] of [
  ["reads to the end after the game", "print(2, 1); while (line());", "AC", ""],
  ["chatters on stderr", 'console.error("x".repeat(3e6)); print(2, 1)', "AC", ""],
  ["exits at once", "", "WA", "the program printed nothing and exited"],
  ["errs and then hangs", 'print("x"); sleep(99000)', "PE", 'got "x"'],
  ["writes one endless token", 'console.log("1".repeat(3e6))', "OLE", "1 MB"],
  ["exits with a code", "print(0, 0); exit(3)", "RE", "exited with code 3"],
  ["holds its move back", "line(); print(0, 0)", "ILE", "missing flush"],
  ["leaves its line unfinished", 'save(1, "0 0"); line()', "ILE", "unfinished line"],
  ["lingers after the game", "print(2, 1); sleep(99000)", "ILE", "does not exit"],
  ["spins after the game", "print(2, 1); for (;;);", "TLE", "of CPU time"],
  ["spins in a child", 'start([process.execPath, "-e", "for (;;);"])', "TLE", "of CPU time"],
]) {
  testWith(["cc"], `this system's runner: a program that ${name} is ${verdict}`, async () => {
    const game = await play(commandOf(body), { limits: NODE_LIMITS });
    assert.is(game.verdict, verdict, game.message);
    assert.ok(game.message.includes(message), game.message);
  });
}

testWith(["cc", "finalPeak"], "the peak of a process that lives for milliseconds is measured", async () => {
  const source = (megabytes) => `#include <stdio.h>
volatile char block[${megabytes} << 20];
int main(void) { for (int i = 0; i < sizeof block; i += 512) block[i] = 1; puts("2 1"); }`;
  const folder = scratch({ "8.c": source(8), "20.c": source(20) });
  const run = async (file) =>
    (await runSuite(duck, await fileSolution(duck, join(folder, file)), [["", { start: [2, 1] }]]))[0].game;
  const [small, large] = [await run("8.c"), await run("20.c")];
  assert.is(small.verdict, "AC");
  assert.ok(small.memoryKb > 8 * 1024 && small.memoryKb < 12 * 1024, `${small.memoryKb}`);
  assert.ok(small.timeMs > 0);
  assert.is(large.verdict, "MLE");
});

testWith(["cc", "shell"], "a program that eats memory is stopped", async () => {
  const game = await play("tail /dev/zero", { limits: { timeMs: 20_000 } });
  assert.equal([game.verdict, game.memoryKb < 2 ** 20], ["MLE", true]);
});

testWith(["cc"], "memory counts above the runtime's own, unless strict", async () => {
  const limits = { timeMs: 5000 };
  const win = "console.log('2 1')";
  assert.is((await play([NODE, "-e", win], { limits })).verdict, "AC");
  assert.is((await play([NODE, "-e", win], { limits: { ...limits, strict: true } })).verdict, "MLE");
  assert.match(
    (await play([NODE, "-e", `Buffer.alloc(40e6, 1); ${win}`], { limits })).message,
    "above an empty program",
  );
});

testWith(["shell", "cc"], "a runtime that a shell starts has its own memory left out too", async () => {
  assert.is((await play(`exec ${NODE} -e "console.log('2 1')"`, { limits: { timeMs: 5000 } })).verdict, "AC");
});

testWith(["cc"], "a slow referee is neither charged nor taken for idleness", async () => {
  const problem = {
    ...duck,
    *referee(gameCase, sheet) {
      yield null;
      for (const until = performance.now() + 4000; performance.now() < until; );
      yield "go";
      yield* duck.referee(gameCase, sheet);
    },
  };
  assert.is(
    (await play(commandOf('print("ready"); line(); print(2, 1)'), { problem, limits: NODE_LIMITS })).verdict,
    "AC",
  );
});

testWith(["cc", "shell"], "an output-only program gets no input", async () => {
  const options = { problem: await loadFolder("thief"), gameCase: { width: 3 } };
  assert.is((await play("cat; echo 2 2 1 2 2 2 1 2 2", options)).verdict, "AC");
  assert.is((await play("echo 1 2 1 2 2; exit 1", options)).verdict, "RE");
  assert.is((await play("echo 2 2 1 2 2 2 1 2 2; exec >&-; sleep 99", options)).verdict, "TLE");
});

testWith(["cc", "linux"], "games leak no descriptors", async () => {
  const caseRun = { solution: await commandSolution(duck, ["echo", "2", "1"]), name: "", gameCase: { start: [2, 1] } };
  await withRunContext(LIMITS, async (context) => {
    await runCase(duck, context, caseRun);
    const before = readdirSync("/proc/self/fd").length;
    await runCases(duck, context, Array(50).fill(caseRun), ({ game }) => assert.is(game.verdict, "AC"));
    assert.ok(readdirSync("/proc/self/fd").length <= before);
  });
});

test("variables that would change a program's behaviour are not passed on", async () => {
  Object.assign(process.env, { FORCE_COLOR: "1", PYTHONUNBUFFERED: "1", MY_SHOT: "2 1" });
  const body = "const { env } = process; print(env.FORCE_COLOR, env.PYTHONUNBUFFERED, env.MY_SHOT)";
  assert.is((await play(commandOf(body), { limits: { timeMs: 5000 } })).verdict, "AC");
});

test("a built-in solver that loops for ever loses only that game", async () => {
  const solver = "let games = 0; export function* solve() { if (games++ === 1) for (;;); yield '2 1'; }";
  const solution = { name: "loop", kind: "module", url: `data:text/javascript,${solver}` };
  const verdicts = [];
  const caseRuns = caseRunsOf(solution, Array(3).fill(["", { start: [2, 1] }]));
  await withRunContext({ timeMs: 1 }, (context) =>
    runCases(duck, context, caseRuns, ({ game }) => verdicts.push(game.verdict)),
  );
  assert.equal(verdicts, ["AC", "TLE", "AC"]);
});

test.run();
