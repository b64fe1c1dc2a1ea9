// Holds each C++ referee to the TypeScript one: the same bytes in must give the same replies, verdict and points.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { READ } from "@pursuit/core";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch, testWith } from "../../_test_util.ts";
import { stage } from "../../cache/mod.ts";
import { toBytes } from "../../files/mod.ts";
import { BUILT_IN_NAMES, loadFolder } from "../../import/mod.ts";
import { Match, playInProcess } from "../../judge/mod.ts";
import { createRandom, pointsOf } from "../../problem/mod.ts";
import { buildProgram } from "../../toolchain/mod.ts";
import { spokenBy } from "../test_files.ts";
import { contentsOf } from "./contents.ts";

const EXIT_CODES = { AC: 0, WA: 1, PE: 2, OLE: 1 };
const JUNK =
  "0 1 -1 2 -2 +1 -0 01 1.0 - 1e3 0x1 \0 \xff \v 1001 2016 1000000001 2147483647 2147483648 -2147483648 -2147483649";

const built = async (text) => (await buildProgram(await stage("referee.cpp", text))).command[0];

/** A wrong solution may play 10,000 moves, which is dear against a horse that thinks. */
const cutShort = (solver, lines) =>
  function* () {
    const party = solver();
    let left = lines;
    for (let step = party.next(); !step.done && (step.value === READ || left-- > 0); )
      step = party.next(yield step.value);
  };

function corrupted(output, random) {
  const tokens = output.split(/\s+/);
  const at = random.int(0, Math.min(tokens.length - 1, random.pick([5, 60, Number.POSITIVE_INFINITY])));
  return random.pick([
    () => tokens.with(at, random.pick(JUNK.split(" "))).join(" "),
    () => tokens.with(at, `${random.int(-1, 1)}`).join("\n"),
    () => tokens.toSpliced(at, 1).join("\t"),
    () => output.slice(0, random.int(0, output.length)),
    () => tokens.join("\r\n\t "),
    () => output + random.pick(JUNK.split(" ")),
  ])();
}

const builtIn = await Promise.all(BUILT_IN_NAMES.map(loadFolder));
for (const problem of builtIn.filter(({ folder }) => existsSync(join(folder, "referee.cpp")))) {
  const { solve } = await import(problem.solver);
  const interactive = problem.kind === "interactive";
  const judges = await contentsOf(problem, { seed: 1 });
  const students = await contentsOf(problem, { seed: 1, forStudents: true });
  const folder = scratch();
  const [input, output, answer] = ["in", "out", "ans"].map((name) => join(folder, name));

  function expectEqual(referee, exported, bytes, game, label) {
    writeFileSync(input, exported.input);
    writeFileSync(answer, exported.answer);
    writeFileSync(output, bytes, "latin1");
    const run = spawnSync(referee, [input, output, answer], { input: bytes, encoding: "latin1" });
    const where = `${label} on ${exported.name}: "${game.message}" against "${run.stderr.trim()}"`;
    assert.is(run.stdout, spokenBy("<", game.dialogue), where);
    assert.is(run.status, EXIT_CODES[game.verdict], where);
    if (!interactive || game.verdict !== "AC") return;
    const { reference, worth } = exported;
    const result = reference ? (problem.points(game.moves, reference) * worth) / 10 : game.moves;
    assert.is(readFileSync(output, "utf8"), `${result}`, where);
  }

  function judged({ gameCase }, bytes) {
    const match = new Match(problem, gameCase);
    match.feedAnswer(bytes);
    return match.conclude();
  }

  for (const [audience, { referee, samples, tests }] of Object.entries({ judges, students })) {
    testWith(
      ["g++"],
      `${problem.name}: the ${audience}' referee plays every case as the TypeScript one does`,
      async () => {
        const program = await built(referee.text);
        const random = createRandom(13);
        const seen = new Set();
        const scores = {};
        for (const exported of [...samples, ...tests]) {
          const lines = interactive && tests.indexOf(exported) > 0 ? 150 : Number.POSITIVE_INFINITY;
          const wrong = Object.entries(problem.wrong).map(([name, { solve }]) => [name, cutShort(solve, lines)]);
          let correct = "";
          for (const [name, solver] of [["ours", solve], ...Object.entries(problem.strategies ?? {}), ...wrong]) {
            const game = playInProcess(problem, exported.gameCase, solver);
            const bytes = toBytes(spokenBy(">", game.dialogue));
            correct ||= bytes;
            if (exported.worth)
              scores[name] = (scores[name] ?? 0) + (pointsOf(problem, game, exported.reference) * exported.worth) / 10;
            // A referee alone cannot see a program wait: to it, the output ends there.
            expectEqual(program, exported, bytes, game.verdict in EXIT_CODES ? game : judged(exported, bytes), name);
          }
          for (let round = 0; round < 30 / tests.length; round++) {
            const bytes = corrupted(correct, random);
            const game = judged(exported, bytes);
            seen.add(game.verdict);
            expectEqual(program, exported, bytes, game, `corruption ${round}`);
          }
        }
        assert.equal([...seen].sort(), ["AC", "PE", "WA"]);
        // These games also show that the tests tell the yardsticks from our solver.
        for (const [name, score] of Object.entries(scores))
          assert.ok(name === "ours" || score <= scores.ours - 10, `${name} scores ${score}`);
      },
    );
  }

  const [first] = [...judges.samples, ...judges.tests];
  const correct = first.dialogue ? spokenBy(">", first.dialogue) : first.answer;

  testWith(["g++"], `${problem.name}: both referees treat odd files alike`, async () => {
    const program = await built(judges.referee.text);
    const odd = {
      empty: "",
      crlf: `\r\n${correct.replaceAll("\n", " \r\n")}`,
      unended: correct.trim(),
      marked: `\xef\xbb\xbf${correct}`,
      "marked line": `\xef\xbb\xbf\n${correct}`,
      "late mark": ` \xef\xbb\xbf${correct}`,
      "long number": "1".repeat(70_000),
      "endless token": "1".repeat(2 ** 20 + 1),
      "at the limit": correct.padEnd(2 ** 20),
      "over the limit": correct.padEnd(2 ** 20 + 1),
    };
    for (const [name, bytes] of Object.entries(odd)) expectEqual(program, first, bytes, judged(first, bytes), name);
  });

  testWith(
    ["g++"],
    `${problem.name}: a message shows letters as they are, and hides what a terminal obeys`,
    async () => {
      const program = await built(judges.referee.text);
      for (const [bytes, shown] of [
        [Buffer.from("Да、是"), '"Да、是"'],
        [Buffer.from("я".repeat(41)), `"${"я".repeat(40)}"...`],
        [Buffer.from("a\x1b\u009b\u202e<b"), '"a????b"'],
        [Buffer.from("\xc4\xe0\xc0\x9b\xd0", "latin1"), '"????"'],
      ]) {
        const cwd = scratch({ in: first.input, ans: first.answer });
        spawnSync(program, ["in", "ans", "."], { cwd, input: bytes });
        assert.match(readFileSync(join(cwd, "judgemessage.txt"), "utf8"), `got ${shown}\n`);
      }
    },
  );

  testWith(["g++"], `${problem.name}: called as by Kattis, it scores only an accepted game`, async () => {
    const program = await built(judges.referee.text);
    for (const [text, bytes, status] of [
      [first.input, correct, 42],
      [first.input, `${correct} 1`, 43],
      ["x\n", correct, 3],
    ]) {
      const feedback = scratch({ in: text, ans: first.answer });
      assert.is(spawnSync(program, ["in", "ans", feedback], { cwd: feedback, input: bytes }).status, status);
      assert.match(readFileSync(join(feedback, "judgemessage.txt"), "utf8"), /^(ok|wrong output format|FAIL): ./);
      assert.is(existsSync(join(feedback, "score.txt")), status === 42 && judges.scored);
    }
  });

  testWith(["g++"], `${problem.name}: the validator takes each test, and nothing untidy or out of range`, async () => {
    const validator = await built(judges.referee.validators.kattis);
    const status = (input) => spawnSync(validator, { input }).status;
    for (const { name, input } of [...judges.samples, ...judges.tests, ...students.tests])
      assert.is(status(input), 42, name);
    const { input } = first;
    const bad = [
      "",
      ` ${input}`,
      `0${input}`,
      `${input}\n`,
      `${input}1\n`,
      input.trim(),
      input.replaceAll("\n", "\r\n"),
    ];
    for (const text of [...bad, input.replace(/\d+/, "1000001")]) assert.is(status(text), 43, JSON.stringify(text));
  });
}

test.run();
