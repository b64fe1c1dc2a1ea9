import { readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { advance, begin, choose, decode, evaluate, FITTED, fullFog, skillOf } from "@pursuit/hedgehog";
import { createRandom } from "@pursuit/interactors/problem";
import { beamCase, guideOf, MOVES } from "@pursuit/interactors/problems/hedgehog";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { $ } from "zx";
import { scratch } from "../../packages/interactors/_test_util.ts";
import { encode, writeRaw } from "./encode.ts";
import { fitPlanner, movesOf } from "./fits.ts";
import { SCHEDULE } from "./schedule.ts";
import { build, teach } from "./trainer.ts";

const folder = scratch();

test("the trainer, the solver and the learned horse rate moves alike", async () => {
  const raw = writeRaw(join(folder, "network.raw"), FITTED.network);
  const lines = (await $`${await build("probe", folder, "-O0")} ${raw}`).lines();
  const [weights, guide] = [decode(FITTED.network), guideOf(FITTED.network)];
  const agree = (ours, theirs) => ours.every((value, at) => Math.abs(Math.min(value, 1e9) - theirs[at]) < 0.01);
  assert.ok(lines.length > 300);
  for (const line of lines) {
    const { values, idle, ...position } = JSON.parse(line);
    assert.ok(agree(evaluate(weights, { ...fullFog(2, 2, 0, 0), ...position }, idle), values), line);
    const rated = MOVES.filter((_, move) => values[move] < 1e9);
    const theirs = values.filter((value) => value < 1e9);
    assert.ok(agree(guide({ ...position, idle }, rated), theirs), line);
  }
});

/** The moves on 8x8 from each cell of the diagonal, against a narrow beam that is taken for hostile at once. */
function movesByNetwork(network) {
  const skill = skillOf({ ...FITTED, network });
  const beginWary = (...board) => {
    const state = begin(...board, skill);
    const trail = { ...state.known.history.trail, heading: 0 };
    return { ...state, known: { ...state.known, history: { trail }, grudge: 99 } };
  };
  const wary = { begin: beginWary, choose, advance };
  const boards = [1, 2, 3, 4, 5, 6, 7, 8].map((x) => ({ rows: 8, columns: 8, start: { x, y: x } }));
  return boards.reduce((sum, board) => sum + beamCase(wary, board, { width: 1, maxRoom: 0 }).horse.path.length, 0);
}

test("self-play improves play on a small board, and a stopped course goes on to the same weights", async () => {
  const program = await build("lesson", folder, "-O1");
  const lesson = { ...SCHEDULE.hedgehog[0], side: 8, positions: 12_000 };
  const untrained = await teach(program, {
    seed: 1,
    lessons: [{ ...lesson, firstRate: 0, lastRate: 0, positions: 1 }],
  });
  const course = { seed: 1, lessons: [lesson, lesson] };
  const trained = await teach(program, course);
  const [before, after] = [untrained, trained].map((file) => movesByNetwork(encode(file)));
  assert.ok(after < 0.9 * before, `${before} and ${after}`);

  const half = await teach(program, { seed: 1, lessons: [lesson] });
  const [written, weights] = [statSync(half).mtimeMs, readFileSync(trained)];
  rmSync(trained);
  assert.ok(weights.equals(readFileSync(await teach(program, course))));
  assert.is(statSync(half).mtimeMs, written);
});

test("fitting improves a value whose weights are all 0", async () => {
  const zeros = Object.entries(FITTED.value).map(([term, moods]) => [
    term,
    Object.fromEntries(Object.keys(moods).map((mood) => [mood, 0])),
  ]);
  const start = { priors: FITTED.priors, value: Object.fromEntries(zeros) };
  const fitted = await fitPlanner(FITTED.network, { seed: 1, rounds: 100, folder }, start, 0.3);
  const [before, after] = [start, fitted].map((planner) =>
    movesOf({ ...planner, network: FITTED.network }, "phantom-lazy", "14x14", 60, createRandom(5)),
  );
  assert.ok(after < 0.97 * before, `${before} and ${after}`);
});

test.run();
