// A mistake has one verdict, whether the problem is built in or was exported and read back.
import { join } from "node:path";
import { loadProblem } from "@pursuit/interactors/import";
import { commandSolution, runSuite } from "@pursuit/interactors/judge";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { pursuit, scratch, testWith } from "./_test_util.ts";

const LIMITS = { timeMs: 5000, memoryMb: 64, outputMb: 1, idleMs: 300 };

const ANYWHERE = [
  ["exits at once", "true", "WA"],
  ["prints a word", "echo oops", "PE"],
  ["crashes", "kill -SEGV $$", "RE"],
  ["exits with a code", "exit 3", "RE"],
  ["eats memory", "tail /dev/zero", "MLE"],
  ["spins", "while :; do :; done", "TLE", { timeMs: 200 }],
  ["floods with blank lines", "yes '     '", "OLE"],
];
const IN_A_DIALOGUE = [
  ...ANYWHERE,
  ["errs and then crashes", "echo oops; sleep 0.1; exit 3", "PE"],
  ["errs and then hangs", "echo oops; sleep 99", "PE"],
  ["waits", "cat > /dev/null", "ILE"],
  ["closes its output and waits", "exec >&-; sleep 99", "ILE"],
];
const MISTAKES = {
  duck: [...IN_A_DIALOGUE, ["runs out of shots", "yes 999999999 999999999 | head -n 60; cat > /dev/null", "WA"]],
  hedgehog: IN_A_DIALOGUE,
  thief: [
    ...ANYWHERE,
    ["errs and then crashes", "echo oops; exit 3", "RE"],
    ["closes its output and waits", "exec >&-; sleep 99", "TLE", { timeMs: 200 }],
    ["lets him go", "echo 1; echo 1 1 1 2", "WA"],
  ],
};

for (const [name, mistakes] of Object.entries(MISTAKES)) {
  for (const format of [undefined, "kattis", "kattis-2025", "domjudge", "polygon"]) {
    testWith(["g++", "cc"], `${name}, ${format ?? "built in"}`, async () => {
      const folder = scratch();
      if (format) assert.is((await pursuit(folder, `export ${name} --format ${format} --out p`)).status, 0);
      const problem = await loadProblem(format ? join(folder, "p") : name, { limits: LIMITS });
      for (const [mistake, script, verdict, limits] of mistakes) {
        const solution = await commandSolution(problem, ["sh", "-c", script]);
        const [{ game }] = await runSuite(problem, solution, [...problem.cases()].slice(-1), { ...LIMITS, ...limits });
        // A Kattis validator has one exit code for every rejection.
        const expected = verdict === "PE" && format && format !== "polygon" ? "WA" : verdict;
        assert.is(game.verdict, expected, `it ${mistake}: ${game.verdict}, ${game.message}`);
      }
    });
  }
}

test.run();
