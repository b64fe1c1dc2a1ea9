// Folders of tests, and referees that are processes, under both runners.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { commandLineOf, errorOf, scratch, testWith } from "../_test_util.ts";
import { withRunContext } from "../judge/mod.ts";
import { caseLine, parseCaseText } from "../problem/mod.ts";
import { judge, verdicts } from "./_test_util.ts";
import { loadProblem } from "./load.ts";

const SUM = 'const [a, b] = line().split(" "); print(+a + +b)';
const sums = scratch({
  "10.in": "5 5\n",
  "10.out": "10",
  "2.in": "1 2\n",
  "2.ans": "3\n",
  "a #b/01.in": "0 0\n",
  "a #b/01.ans": "0",
});
const one = scratch({ "1.in": "7\n", "1.ans": "" });

/** A referee's command line. */
const shell = (body) => `sh ${JSON.stringify(join(scratch({ "referee.sh": body }), "referee.sh"))}`;

test("tests come in natural order, and survive being written as cases", async () => {
  const problem = await loadProblem(sums);
  assert.equal([...problem.cases().keys()], ["2", "10", "a #b/01"]);
  for (const one of problem.cases().values()) assert.equal(parseCaseText(problem, caseLine(problem, one)), one);
  assert.is(problem.timeLimitFrom, "the default, as none is stated");
});

test("tests read alike however they were saved", async () => {
  const wide = Buffer.from("\uFEFF1 2\r\n", "utf16le");
  const folder = scratch({
    "1.in": "\uFEFF1 2\r\n",
    "1.ans": "\uFEFF\r\n3\r\n",
    "2.in": wide,
    "2.ans": Buffer.from("\uFEFF3", "utf16le"),
  });
  assert.is(verdicts(await judge(folder, SUM)), "AC AC");
});

test("a test loses its carriage returns however long its first line is", async () => {
  const files = [4094, 4095, 100_000].flatMap((length) => [
    [`${length}.in`, `${"a".repeat(length)}\r\n`],
    [`${length}.ans`, `${length + 1}`],
  ]);
  assert.is(verdicts(await judge(scratch(Object.fromEntries(files)), "print(text().length)")), "AC AC AC");
});

test("another system's task is refused by name until its tests are generated", async () => {
  const checker = { "info.toml": "", "gen/example_00.in": "1 2", "gen/random.cpp": "" };
  assert.match(await errorOf(() => loadProblem(scratch(checker))), /a Library Checker task.*generate\.py/);
  const generated = scratch({ ...checker, "in/example_00.in": "1 2", "out/example_00.out": "3" });
  assert.is(verdicts(await judge(generated, "print(3)")), "AC");
  const built = { "rime-out/tests/1.in": "1 2", "rime-out/tests/1.diff": "3" };
  const rime = scratch({ PROBLEM: "", "tests/TESTSET": "", "tests/1.in": "1 2", ...built });
  for (const place of [rime, join(rime, "tests")])
    assert.match(await errorOf(() => loadProblem(place)), /a Rime task.*rime-out\/tests/);
  const contest = scratch({ "sum/PROBLEM": "", "sum/tests/TESTSET": "", "sum/tests/1.in": "1 2" });
  assert.match(await errorOf(() => loadProblem(contest)), '"sum" is a Rime task');
  assert.is(verdicts(await judge(join(rime, "rime-out/tests"), "print(3)")), "AC");
});

test("what cannot be judged is refused", async () => {
  for (const [files, options, message] of [
    [{ "notes.txt": "" }, {}, "is no problem"],
    [{ "1.in": "", "1.ans": "" }, { acceptLine: "OK" }, "--accept-line is for a --checker"],
    [{ "1.in": "" }, { checker: commandLineOf(""), tolerance: 0.1 }, "--tolerance is for comparing tokens"],
    [{ "1.in": "" }, { checker: "absent.cpp" }, "the checker: "],
    [{ "1.in": "", "1.ans": "" }, { protocol: "plain" }, "--protocol needs"],
  ]) {
    assert.match(await errorOf(() => loadProblem(scratch(files), options)), message);
  }
  const broken = join(scratch({ "check.js": ")" }), "check.js");
  assert.match(
    await errorOf(() => loadProblem(one, { checker: broken })),
    /the checker does not compile:\n[\s\S]*SyntaxError/,
  );
  assert.match(await errorOf(() => loadProblem("duck", { checker: commandLineOf("") })), "has its own referee");
});

test("a generated test is answered by the reference, and can be kept", async () => {
  const folder = scratch({ "seed-5.in": "mine", "seed-5.ans": "" });
  const options = { generator: commandLineOf("print(args[0], 1)"), reference: commandLineOf(SUM) };
  assert.is(verdicts(await judge(scratch(), SUM, options)), "AC ".repeat(10).trim());
  const problem = await loadProblem(folder, options);
  assert.equal(problem.drawCase(1, 0), problem.drawCase(1, 0));
  const saved = await withRunContext(problem.limits, (context) =>
    problem.keepCase(context, parseCaseText(problem, "seed 5")),
  );
  assert.equal(
    [saved, saved.replace(/in$/, "ans"), join(folder, "seed-5.in")].map((path) => readFileSync(path, "utf8")),
    ["5 1\n", "6\n", "mine"],
  );
  for (const role of ["generator", "reference"]) {
    const failing = { ...options, [role]: commandLineOf('complain("broke"); exit(3)') };
    assert.match(
      await errorOf(() => judge(scratch(), SUM, failing)),
      new RegExp(`^the ${role} exited with code 3 .*\n +broke`),
    );
  }
});

/** Node starts slowly under Wine, so this limit leaves room for that. */
const ROOMY_LIMITS = { timeMs: 2000, idleMs: 2000, outputMb: 4, refereeMs: 20_000 };
const ASK_IN_NODE = 'print("go"); const said = line(); if (said !== "7") { complain("not", said); exit(1); }';

for (const [name, referee, body, verdict, message] of [
  ["answers", ASK_IN_NODE, "line(); print(7)", "AC", ""],
  ["errs", ASK_IN_NODE, "line(); print(8)", "WA", "not 8"],
  ["errs and hangs", ASK_IN_NODE, "print(8); sleep(99000)", "WA", "not 8"],
  ["crashes unheard", ASK_IN_NODE, "exit(3)", "RE", "exited with code 3"],
  ["answers and crashes", ASK_IN_NODE, "print(7); sleep(100); exit(3)", "RE", "exited with code 3"],
  ["answers and reads to the end", ASK_IN_NODE, "print(7); while (line());", "AC", ""],
  ["does not flush", ASK_IN_NODE, "line(); line(); print(7)", "ILE", "missing flush"],
  ["floods", "process.stdin.resume()", 'save(1, "y\\n".repeat(5e6))', "OLE", "output limit of 4 MB"],
]) {
  test(`this system's runner: a program that ${name} is ${verdict}`, async () => {
    const options = { interactor: commandLineOf(referee), protocol: "plain", limits: ROOMY_LIMITS };
    const game = (await judge(scratch(), body, options)).empty;
    assert.is(game.verdict, verdict, game.message);
    assert.ok(game.message.includes(message), game.message);
  });
}

// The rest of the dialogues are between shell scripts, which start at once and so allow tight limits.
const ASK = 'echo go; read said; [ "$said" = 7 ] && exit 0; echo "not $said" >&2; exit 1';

const DIALOGUES = [
  ["answers", ASK, "read go; echo 7", "AC", ""],
  ["errs", ASK, "echo 8", "WA", "not 8"],
  ["errs and crashes before a slow referee reads", `sleep 0.1; ${ASK}`, "echo 8; exit 3", "WA", "not 8"],
  ["errs and hangs", ASK, "echo 8; sleep 99", "WA", "not 8"],
  ["crashes unheard", ASK, "exit 3", "RE", "exited with code 3"],
  ["exits unheard", ASK, "true", "WA", "not"],
  ["answers and crashes", ASK, "echo 7; sleep 0.1; exit 3", "RE", "exited with code 3"],
  ["answers and reads to the end", ASK, "echo 7; cat >/dev/null", "AC", ""],
  ["does not flush", ASK, "read go; read more; echo 7", "ILE", "missing flush"],
  ["spins", ASK, "while :; do :; done", "TLE", ""],
  [
    "asks a slow referee without end",
    "while read said; do sleep 0.05; echo no; done",
    "while echo 1; do read no; done",
    "TLE",
    "",
  ],
  ["floods", "cat >/dev/null", "yes", "OLE", "output limit of 4 MB"],
  ["echoes megabytes", "seq 300000 & test $(head -n 300000 | tail -n 1) = 300000", "cat", "AC", ""],
];

for (const prefix of ["supervised", "joined", "portable"]) {
  const [portable, deaf] = [prefix === "portable", prefix === "joined"];
  const tools = portable ? ["shell"] : ["shell", "cc"];
  const limits = { timeMs: 500, idleMs: 300, outputMb: 4, refereeMs: 1500 };
  const talk = async (referee, body, more) =>
    (
      await judge(scratch(), ["sh", "-c", body], {
        interactor: shell(referee),
        protocol: "plain",
        portable,
        deaf,
        limits: { ...limits, ...more },
      })
    ).empty;

  for (const [name, referee, body, verdict, message] of DIALOGUES) {
    testWith(tools, `${prefix}: a program that ${name} is ${verdict}`, async () => {
      const game = await talk(
        referee,
        body,
        /TLE|ILE/.test(verdict) ? {} : { timeMs: 9000, idleMs: 9000, refereeMs: 9000 },
      );
      assert.is(game.verdict, verdict, game.message);
      if (deaf) return;
      assert.ok(game.message.includes(message), game.message);
      assert.is(game.linesByMove.length, game.moves + 1);
      assert.ok(game.dialogue.length < 100_000);
      if (name === "answers") assert.equal(game.dialogue, ["<go", ">7"]);
    });
  }

  for (const [referee, body, message] of [
    ["echo dying >&2; kill -SEGV $$", "cat", /SIGSEGV.* fault of the judge.*\n +dying/],
    ["exec sleep 99", "true", /did not finish in time/],
    ["exec tail -f /dev/null", "read reply", /did not finish in time/],
    ["echo 'Traceback (most recent call last):\nKeyError: 1' >&2; exit 1", "cat", /exited with code 1[\s\S]*KeyError/],
  ]) {
    testWith(tools, `${prefix}: "${referee.split("\n")[0]}" is a fault of the judge`, async () => {
      assert.match(await errorOf(() => talk(referee, body)), message);
    });
  }

  testWith(tools, `${prefix}: an output is compared only if the program ended well`, async () => {
    assert.is(verdicts(await judge(sums, SUM, { portable })), "AC AC AC");
    assert.is(verdicts(await judge(sums, "print(3)", { portable })), "AC WA WA");
    for (const [body, verdict] of [
      ["echo 1; exit 1", "RE"],
      ["yes", "OLE"],
      ["while :; do :; done", "TLE"],
    ]) {
      assert.is(verdicts(await judge(one, ["sh", "-c", body], { portable, limits })), verdict);
    }
  });
}

test("each protocol calls its checker in its own way, and reads its exit code", async () => {
  const check = async (protocol, body) => (await judge(one, "print(8)", { checker: commandLineOf(body), protocol }))[1];
  const results = [
    await check("testlib", "complain(+text(args[0]), +text(args[1]), args.length); exit(2)"),
    await check("testlib", 'complain("points 2.5"); exit(7)'),
    await check("kattis", 'save(args[2] + "judgemessage.txt", +text(args[0]) + " " + line()); exit(43)'),
    await check("plain", "complain(line(), args.length); exit(5)"),
  ];
  assert.equal(
    results.map(({ verdict, message, score }) => [verdict, message, score]),
    [
      ["PE", "7 8 3", undefined],
      ["AC", "points 2.5", 2.5],
      ["WA", "7 8", undefined],
      ["WA", "8 0", undefined],
    ],
  );
  assert.match(await errorOf(() => check("testlib", "exit(3)")), "the checker exited with code 3");
  assert.match(await errorOf(() => check("kattis", "exit(0)")), "not 42 or 43");
  assert.equal(readdirSync(one), ["1.ans", "1.in"]);
});

test.run();
