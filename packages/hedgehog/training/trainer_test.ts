import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRandom, playInProcess } from "@pursuit/interactors";
import { guideOf, problem } from "@pursuit/interactors/problems/hedgehog";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { $ } from "zx";
import { evaluate } from "../evaluator.ts";
import { MOVES } from "../fog.ts";
import { decode } from "../network.ts";
import { tidyCosts } from "../tidy.ts";
import { build, encode, FITTED, fitHunting, fitTidy, SCHEDULE, skillOf, solveWith, teach, writeRaw } from "./mod.ts";

const folder = mkdtempSync(join(tmpdir(), "pursuit-training-"));
test.after(() => rmSync(folder, { recursive: true }));

function meanMoves(changes, horse, board, games) {
  const skill = skillOf({ ...FITTED, ...changes });
  const cases = Array.from({ length: games }, (_, game) => problem.randomCase(createRandom(5, game), { horse, board }));
  return cases.reduce((sum, drawn) => sum + playInProcess(problem, drawn, () => solveWith(skill)).moves, 0) / games;
}

test("the trainer, the solver and the learned horse rate moves alike", async () => {
  writeFileSync(join(folder, "tidy.raw"), Float32Array.from(FITTED.tidy));
  const files = [writeRaw(join(folder, "network.raw"), FITTED.network), join(folder, "tidy.raw")];
  const lines = (await $`${await build("probe", folder, "-O0")} ${files}`).lines();
  const [weights, guide] = [decode(FITTED.network), guideOf(FITTED.network)];
  const agree = (ours, theirs) => ours.every((value, at) => Math.abs(Math.min(value, 1e9) - theirs[at]) < 0.01);
  assert.ok(lines.length > 300);
  for (const line of lines) {
    const { values, costs, chances, second, idle, ...fog } = JSON.parse(line);
    assert.ok(agree(evaluate(weights, fog, idle), values), line);
    assert.ok(agree(tidyCosts(FITTED.tidy, fog, idle, { chances, second }), costs), line);
    const rated = MOVES.filter((_, move) => values[move] < 1e9);
    assert.ok(
      agree(
        guide(fog, rated, idle),
        values.filter((value) => value < 1e9),
      ),
      line,
    );
  }
});

test("self-play improves play on a small board, and a stopped course goes on to the same weights", async () => {
  const program = await build("lesson", folder, "-O1");
  const lesson = { ...SCHEDULE.hedgehog[0], side: 8, positions: 12_000 };
  const untrained = await teach(program, {
    seed: 1,
    lessons: [{ ...lesson, firstRate: 0, lastRate: 0, positions: 1 }],
  });
  const course = { seed: 1, lessons: [lesson, lesson] };
  const trained = await teach(program, course);
  const [before, after] = [untrained, trained].map((file) =>
    meanMoves({ network: encode(file) }, "phantom-search", "8x8", 12),
  );
  assert.ok(after < 0.9 * before, `${before} and ${after}`);

  const half = await teach(program, { seed: 1, lessons: [lesson] });
  const [written, weights] = [statSync(half).mtimeMs, readFileSync(trained)];
  rmSync(trained);
  assert.ok(weights.equals(readFileSync(await teach(program, course))));
  assert.is(statSync(half).mtimeMs, written);
});

test("trials improve the play against careless horses", async () => {
  const program = await build("tidy", folder, "-O1");
  const [before, after] = [await fitTidy(program, 1, 0, 14), await fitTidy(program, 1, 4000, 14)].map((tidy) =>
    meanMoves({ tidy }, "phantom-lazy", "14x14", 100),
  );
  assert.ok(after < 0.99 * before, `${before} and ${after}`);
});

test("the hunt's fit goes on after a stop to the same numbers", async () => {
  const fit = (place, onProgress) => fitHunting(FITTED, { seed: 1, rounds: 4, board: "7x7" }, place, onProgress);
  const [whole, other] = [await fit(folder), mkdtempSync(join(folder, "stopped-"))];
  const start = await fitHunting(FITTED, { seed: 1, rounds: 0, board: "7x7" }, folder);
  assert.not.equal(whole, start);
  let played = 0;
  const stop = (more) => {
    played += more;
    if (played === 2) throw new Error("stopped");
  };
  await fit(other, stop).catch(() => {});
  const told = [];
  assert.equal(await fit(other, (more) => told.push(more)), whole);
  assert.equal(told, [2, 1, 1]);
});

test.run();
