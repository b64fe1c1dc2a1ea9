import { test } from "uvu";
import * as assert from "uvu/assert";
import { batchPage, changeList } from "../report/mod.ts";
import { of, recordsOf, scored, summarize } from "./_test_util.ts";

test("every changed game is listed with both results: rejections first, then by size", () => {
  const summary = scored("lower", [10, 5, 0.3, null, 7, null, 1234567], [13, 5, 0.1, 4, null, null, 1234560]);
  const { counts, note, table } = changeList(summary, 1, 0);
  assert.is(counts, "b against a: better in 3 games, worse in 2, the same in 2.");
  assert.is(note, "Every changed game, largest change first.");
  assert.equal(table, [
    ["game", "b", "a", "difference", "change"],
    ["game 3 (fixed)", "4", "WA", "-", "better"],
    ["game 4 (fixed)", "WA", "7", "-", "worse"],
    ["game 6 (fixed)", "1,234,560", "1,234,567", "-7", "better"],
    ["game 0 (fixed)", "13", "10", "+3", "worse"],
    ["game 2 (fixed)", "0.1", "0.3", "-0.2", "better"],
  ]);
  const reverse = changeList(summary, 0, 1);
  assert.is(reverse.counts, "a against b: better in 2 games, worse in 3, the same in 2.");
  assert.equal(reverse.table[3], ["game 6 (fixed)", "1,234,567", "1,234,560", "+7", "worse"]);
});

test("under --relative, changes are ordered by the relative score", () => {
  const records = recordsOf(
    [
      [1000, 10],
      [1100, 20],
    ],
    { scoring: { name: "gold", better: "higher" }, moveless: true },
  );
  assert.equal(changeList(summarize(records, { relative: true }), 1, 0).table.slice(1), [
    ["game 1 (fixed)", "20", "10", "+10", "+50", "better"],
    ["game 0 (fixed)", "1,100", "1,000", "+100", "+9.09", "better"],
  ]);
});

test("a long list keeps exactly its largest changes, counts them all, and says what it leaves out", () => {
  const gains = Array.from({ length: 20_000 }, (_, game) => ((game * 7919) % 5001) - 2500);
  const summary = scored(
    "higher",
    gains.map(() => 0),
    gains,
  );
  const changed = [...gains.keys()].filter((game) => gains[game] !== 0);
  const bySize = changed.toSorted((one, other) => Math.abs(gains[other]) - Math.abs(gains[one]));
  const [{ better, worse, same, largest }] = summary.changes;
  assert.equal(
    largest.map(({ game }) => game),
    bySize.slice(0, 3000),
  );
  assert.equal(
    [better, worse, same],
    [1, -1, 0].map((sign) => gains.filter((gain) => Math.sign(gain) === sign).length),
  );
  assert.match(
    changeList(summary, 1, 0).note,
    `3000 largest changes are listed, and ${changed.length - 3000} are left out`,
  );
});

test("among too many solutions, the report says why it lists no changes", async () => {
  const page = await batchPage(of(...Array.from({ length: 21 }, (_, slot) => [slot])), new Map(), undefined);
  assert.match(page, "Changed games are listed only among up to 20 solutions");
});

test.run();
