import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { CAT, commandLineOf, commandOf, scratch } from "../_test_util.ts";
import { loadProblem } from "../import/mod.ts";
import { InputError, runBatch } from "./mod.ts";

test("a failure that does not come again is reported as such", async () => {
  const once = [
    ...commandOf("if (fs.mkdirSync(args[0], { recursive: true })) exit(1); print(2, 1)"),
    join(scratch(), "ran"),
  ];
  const { failure } = await runBatch({
    problem: "duck",
    solutions: [once],
    jobs: 1,
    untilFail: true,
    cases: { start: "2,1" },
  });
  assert.equal(failure.explanation, ["RE did not come again: the solution is not deterministic"]);
});

test("failed games are saved up to a limit, and all games on request", async () => {
  for (const [save, files] of [
    ["failed", 20],
    ["all", 60],
  ]) {
    const saveDir = scratch();
    await runBatch({ problem: "duck", solutions: ["ours", "says-goodbye"], games: 30, save, saveDir });
    assert.is(readdirSync(saveDir).length, files);
  }
});

test("the function reports games in order, with points against our solver", async () => {
  const seen = [];
  const cases = { board: "9x9", horse: "hidden-walk" };
  await runBatch({
    problem: "hedgehog",
    solutions: ["snake", "ours"],
    games: 30,
    cases,
    onRecord: (record) => seen.push(record),
  });
  assert.equal(
    seen.map(({ game, slot }) => 2 * game + slot),
    [...Array(60).keys()],
  );
  for (const { game, moves, points } of seen) {
    assert.is(points, Math.min(10, Math.round((10 * seen[2 * game + 1].moves ** 2) / moves ** 2)));
  }
});

test("the standard cases keep their names and order, and a pattern stands for horses", async () => {
  const seen = [];
  const onRecord = (record) => seen.push(record);
  await runBatch({ problem: "duck", cases: "standard", onRecord });
  assert.equal(
    seen.splice(0).map(({ caseName }) => caseName),
    [...(await loadProblem("duck")).cases().keys()],
  );
  const cases = { horse: "hidden-*,*-perfect,phantom-l*", board: "2x2" };
  await runBatch({ problem: "hedgehog", solutions: ["nearest"], cases, onRecord });
  const horses = new Set(seen.map(({ opponent }) => opponent));
  assert.ok(horses.size > 10);
  assert.equal([...horses].filter((name) => !name.startsWith("hidden-")).sort(), ["phantom-lazy", "phantom-perfect"]);
});

test("a folder of tests is played without moves; a generator's failing input is saved, and a reference's crash is a fault", async () => {
  const folder = scratch({ "1.in": "1", "1.ans": "1" });
  const [cat, one, echo] = [CAT, "print(1)", "print(args[0])"].map(commandLineOf);
  const options = { problem: folder, solutions: [cat, one], jobs: 1 };
  const { games, moveless, ranking } = await runBatch(options);
  assert.equal([games, moveless, ranking[1].rank, ranking[1].charged], [1, true, 1, null]);
  const generating = { ...options, generator: echo, reference: cat, untilFail: true };
  const { failure } = await runBatch(generating);
  assert.equal([failure.solution, `seed ${readFileSync(failure.test)}`], [one, `${failure.case}\n`]);
  const fault = await runBatch({ ...generating, reference: commandLineOf('complain("no --out"); exit(7)') }).catch(
    (error) => error,
  );
  assert.instance(fault, InputError);
  assert.match(fault.message, /^the reference exited with code 7 .*\n +no --out$/);
});

test.run();
