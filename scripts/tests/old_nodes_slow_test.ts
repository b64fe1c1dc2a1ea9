// The files that go to the judges, on the judges' own runtimes.
import { delimiter } from "node:path";
import { loadFolder } from "@pursuit/interactors/import";
import { commandSolution, runSuite } from "@pursuit/interactors/judge";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { dialogueOf, dist } from "./_submissions.ts";
import { run, scratch, testWith } from "./_test_util.ts";

const OLD_NODES = process.env.PURSUIT_OLD_NODES?.split(delimiter) ?? ["PURSUIT_OLD_NODES (see .ci/run)"];
for (const node of OLD_NODES) {
  testWith([node], `bundles and interactors run in place on ${node}`, async () => {
    for (const problem of await Promise.all(["hedgehog", "duck", "thief"].map(loadFolder))) {
      const solution = await commandSolution(problem, [node, dist(`${problem.name}.js`)]);
      const limits = { ...problem.limits, timeMs: 10_000 };
      for (const { caseRun, game } of await runSuite(problem, solution, problem.cases(), limits)) {
        assert.is(game.verdict, "AC", `${problem.name} ${caseRun.name}: ${game.message} ${game.stderr}`);
      }
    }
    for (const [name, text] of [
      ["hedgehog", "9 9 1 1 phantom-search"],
      ["duck", "adaptive"],
      ["thief", "1000"],
    ]) {
      const { input, output } = await dialogueOf(name, text);
      const words = [node, dist(`interactors/${name}.js`), "--protocol=kattis", "in", "in", "."];
      const { status, all } = await run(words, { input: output, cwd: scratch({ in: text }) });
      assert.equal([status, all], [42, input]);
    }
  });
}

test.run();
