// A batch's summary: its figures, its ranking and what it says of them.
import { join } from "node:path";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch } from "../_test_util.ts";
import {
  batchPage,
  cautions,
  conclusions,
  differencesTable,
  rankingTable,
  resultsTable,
  runTitle,
} from "../report/mod.ts";
import { recordLine } from "../results/records.ts";
import { of, recordsOf, scored, summarize } from "./_test_util.ts";
import { rankingCsv } from "./csv.ts";
import { mergeResults } from "./merge.ts";
import { compare, relativeScore } from "./ranking.ts";
import { Mean } from "./statistics.ts";

const says = (...lists) => conclusions(of(...lists)).join("\n");
const ranks = (summary) => summary.ranking.map(({ rank, solution }) => rank + solution).join(" ");
const times = (count, list) => Array(count).fill(list).flat();

test("neither the order of arrival nor a repeat changes the summary", () => {
  const records = recordsOf([
    [5, 9, 7, 7, null, 3],
    [4, 9, null, 8, 2, 3],
  ]);
  const property = fc.property(
    fc.shuffledSubarray([...records, ...records], { minLength: 24 }),
    fc.boolean(),
    (shuffled, untilFail) => {
      assert.equal(summarize(shuffled, { untilFail }), summarize(records, { untilFail }));
    },
  );
  fc.assert(property, { seed: 1 });
  assert.is(summarize(records, { untilFail: true }).games, 3);
  assert.equal(
    summarize(records).worstGames.map(({ game }) => game),
    [4, 1, 2, 2, 1, 3],
  );
});

test("a table's mean covers accepted games, only the JSON charges rejections, and an unknown time is not zero", () => {
  const summary = of([10, null, 22]);
  assert.equal(resultsTable(summary), [
    ["opponent", "solution", "verdicts", "mean moves", "p95", "worst", "ms/game"],
    ["fixed", "a", "2 AC, 1 WA", "16.0", "22", "22", "unknown"],
  ]);
  assert.is(summary.overall.results[0].charged, 18);
  assert.equal(conclusions(summary), ["a was rejected in 1 of 3 games."]);
});

test("pairing finds a small steady gain among widely spread games", () => {
  const [slow, fast] = [
    [100, 900, 300, 700],
    [98, 897, 298, 697],
  ];
  assert.is(says(slow, fast), "b is better than a: fewer moves (-2.50 a game, 95% interval -3.42 to -1.58, 4 games).");
  assert.is(says(fast, slow), "a is better than b: fewer moves (-2.50 a game, 95% interval -3.42 to -1.58, 4 games).");
  const row = ["fixed", "4 vs 4", "+2.50", "+1.58 to +3.42", "b"];
  assert.equal(differencesTable(of(slow, fast), [0], 1)[1], row);
});

test("noise, ties, single games and rejections are said in words", () => {
  assert.match(says([10, 20, 30], [15, 12, 31]), "is only noise");
  assert.is(says([10, 20], [10, 20]), "a and b have the same moves in all 2 games.");
  assert.match(says([10], [5]), "b is ahead of a, with fewer moves (-5.00), but one game is too few");
  assert.is(says([null, 1], [10, 10]), "b is better than a: 1 more of 2 games accepted.");
});

test("a rejection always counts against a solution, and losing its longest games does not improve its mean", () => {
  const summary = of([100, 900, 100, 900], [99, null, 99, null]);
  assert.is(ranks(summary), "1a 2b");
  assert.equal(differencesTable(summary, [1], 0)[1], ["fixed", "2 vs 4", "-", "-", "a: more accepted"]);
  assert.equal(resultsTable(summary)[2].slice(1, 6), ["b", "2 AC, 2 WA", "-", "-", "-"]);
  assert.equal(rankingTable(summary)[2].slice(1, 4), ["b", "2/4", "-"]);
  assert.equal(rankingTable(of([10, 10], [30, null]))[2].slice(1, 4), ["b", "1/2", "30.0"]);
  assert.is(summary.ranking[1].charged, 499.5);
});

test("points decide nothing", () => {
  const lists = [times(50, [90, 110]), times(50, [110, 90])];
  const points = ({ game, moves }) => Math.min(10, (10 * lists[0][game] ** 2) / moves ** 2);
  const summary = summarize(recordsOf(lists).map((record) => ({ ...record, points: points(record) })));
  assert.ok(summary.overall.comparisons[0].points.high < 0);
  assert.is(ranks(summary), "1a 1b");
  assert.not.match(conclusions(summary).join(), /better|worse/);
});

test("charged figures equal those of games filled in by hand, in either direction", () => {
  const game = fc.array(fc.option(fc.integer({ min: -50, max: 50 }), { freq: 3 }), { minLength: 3, maxLength: 3 });
  const property = fc.property(fc.array(game, { minLength: 2 }), fc.boolean(), (rows, higher) => {
    const accepted = rows.flat().filter((value) => value !== null);
    fc.pre(accepted.length > 0);
    const charge = higher ? Math.min(...accepted) : Math.max(...accepted);
    const { overall } = scored(higher ? "higher" : "lower", ...[0, 1, 2].map((slot) => rows.map((row) => row[slot])));
    for (const [one, other] of ["02", "20", "12"].map((pair) => [...pair].map(Number))) {
      const expected = new Mean();
      for (const row of rows) expected.add((row[one] ?? charge) - (row[other] ?? charge));
      const { charged } = compare(overall, one, other);
      for (const end of ["low", "high"]) assert.ok(Math.abs(charged[end] - expected.interval()[end]) < 1e-9);
    }
  });
  fc.assert(property, { seed: 1 });
});

test("a rank is shared only by solutions of which every two tie", () => {
  // c ties with the noisy a, but is steadily behind b.
  const summary = of(times(5, [0, 200]), times(10, [101]), times(10, [102]), times(10, [102]));
  assert.is(ranks(summary), "1a 1b 3c 3d");
  assert.equal(rankingTable(summary)[3], ["=3", "c", "10/10", "102.0", "49.51", "unknown"]);
  // Here c ties with the noisy b, and it is a that puts it third.
  assert.match(says(times(10, [100]), times(5, [0, 202]), times(10, [102])), /\na is better than c/);
});

test("tables, sentences and worst games follow a score, of any size and in either direction", () => {
  const lists = [
    [345_800_000, 345_800_010, 345_800_020],
    [345_800_005, 345_800_016, 345_800_024],
  ];
  const [higher, lower] = [scored("higher", ...lists), scored("lower", ...lists)];
  assert.equal([ranks(higher), ranks(lower)], ["1b 2a", "1a 2b"]);
  assert.match(conclusions(higher)[0], "b is better than a: higher gold (+5 a game, 95% interval +2.5159 to +7.4841");
  assert.match(conclusions(lower)[0], "a is better than b: lower gold (-5 a game");
  assert.equal(resultsTable(higher).slice(0, 2), [
    ["opponent", "solution", "verdicts", "mean gold", "best", "worst", "relative", "ms/game"],
    ["fixed", "b", "3 AC", "345,800,015", "345,800,024", "345,800,005", "100.00", "unknown"],
  ]);
  assert.equal([higher.worstGames[0].game, lower.worstGames[0].game], [0, 2]);
  assert.is(rankingTable(scored("higher", [0.37, 0.37], [-2e-7, null]))[1][3], "0.37");
});

test("without moves or a score, only accepted games count", () => {
  const summary = summarize(recordsOf([times(2, [0]), [0, null], times(2, [0])], { moveless: true }));
  assert.is(ranks(summary), "1a 1c 3b");
  assert.equal(rankingTable(summary)[0], ["rank", "solution", "accepted", "ms/game", "first failure"]);
  assert.not.match([...resultsTable(summary)[0], ...conclusions(summary)].join(), "moves");
});

test("the weak games are the rejections, then those furthest behind the others, then the table's worst", () => {
  const { ranking } = of([900, 50, null, 70, 800], [950, 10, 5, 60, null], [950, 30, 5, 60, null]);
  const { weakGames, firstFailure } = ranking.find(({ solution }) => solution === "a");
  assert.is(weakGames.map(({ game, behind }) => `${game}:${behind}`).join(" "), "2:null 1:30 3:10 0:-50");
  assert.is(firstFailure.game, 2);
});

test("the ranking's CSV has a row for each solution, and a negative score stays a number", () => {
  assert.equal(rankingCsv(scored("higher", [null, -4], [-1, -2])).split("\n"), [
    "\uFEFFrank,solution,accepted,games,charged,points,meanTimeMs,verdict,game,case,message,relative",
    "1,b,2,2,-1.5,,,AC,,,,100",
    "2,a,1,2,-4,,,WA,0,,,25",
    "",
  ]);
});

test("ranks, readings, differences and means never disagree", () => {
  const game = fc.array(fc.option(fc.integer({ min: 0, max: 30 }), { freq: 4 }), { minLength: 4, maxLength: 4 });
  const property = fc.property(fc.array(game, { minLength: 1, maxLength: 5 }), fc.boolean(), (rows, relative) => {
    const summary = summarize(recordsOf([0, 1, 2, 3].map((slot) => rows.map((row) => row[slot]))), { relative });
    const shown = rankingTable(summary).slice(1);
    for (const [place, one] of summary.ranking.entries()) {
      if (place > 0 && one.rank === place + 1) {
        assert.match(compare(summary.overall, one.rival, one.slot).reading, /better|unknown/);
      }
      for (const [later, other] of [...summary.ranking.entries()].slice(place + 1)) {
        const { reading } = compare(summary.overall, one.slot, other.slot);
        assert.not.match(reading, one.rank === other.rank ? /worse|better/ : /worse/);
        const gap = Number(differencesTable(summary, [one.slot], other.slot)[1][2]);
        if (reading === "better") assert.not.ok(relative ? gap < 0 : gap > 0);
        assert.not.ok(relative ? +shown[later][3] > +shown[place][3] : +shown[later][3] < +shown[place][3]);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  // a has the lower mean only because it lost the long game.
  const crossed = of([11, 11, 11, 5, null], [10, 10, 10, null, 900]);
  assert.equal([ranks(crossed), crossed.overall.comparisons[0].reading], ["1a 1b", "mixed"]);
});

test("a relative score lies from 0 to 100, whatever the signs", () => {
  const scores = {
    "50 200": 25,
    "200 50": 25,
    "0 0": 100,
    "0 9": 0,
    "9 0": 0,
    "-1 9": 0,
    "-20 -10": 50,
    "-10 -20": 50,
  };
  for (const [pair, score] of Object.entries(scores)) assert.is(relativeScore(...pair.split(" ").map(Number)), score);
});

test("by the relative score a large case drowns no small one, and a rejection is only a 0", () => {
  const lists = [times(10, [125_000, 150]), times(10, [100_000, 300]).with(0, null)];
  const records = recordsOf(lists, { scoring: { name: "gold", better: "higher" }, moveless: true });
  const [plain, relative] = [summarize(records), summarize(records, { relative: true })];
  assert.equal([ranks(plain), plain.ranking.map((one) => one.relative)], ["1a 2b", [75, 86]]);
  assert.is(ranks(relative), "1b 1a");
  assert.match(
    conclusions(relative)[0],
    "in relative score between b and a is only noise (+11 a game, 95% interval -9.42",
  );
  assert.equal(
    scored("lower", [10, 40], [20, 10]).overall.results.map((one) => one.relative),
    [62.5, 75],
  );
  assert.is(of([1, 2]).ranking[0].relative, null);
});

test("a large class keeps the comparisons that are shown, with the same figures, and a small report", async () => {
  const listsOf = (size) =>
    Array.from({ length: size }, (_, slot) => [0, 1, 2].map((game) => 9 * slot + (slot % (game + 2))));
  const [few, many, most] = [20, 100, 200].map((size) => of(...listsOf(size)));
  assert.equal(
    [few, many].map(({ overall }) => overall.comparisons.length),
    [190, 197],
  );
  assert.equal(many.groups[0].comparisons, []);
  for (const other of [0, 6]) assert.equal(compare(many.overall, 7, other), compare(few.overall, 7, other));
  assert.is(conclusions(many).length, 99);
  const sizes = async (summary) => [JSON.stringify(summary).length, (await batchPage(summary, new Map())).length];
  const [smaller, larger] = [await sizes(many), await sizes(most)];
  for (const index of [0, 1]) assert.ok(larger[index] < 2.1 * smaller[index]);
});

test("opponents with no game or too few are named, unless the run was cut short", () => {
  const records = recordsOf([times(12, [5]).with(10, null)]).map((one) =>
    one.game ? one : { ...one, opponent: "shy" },
  );
  const opponents = ["fixed", "shy", "rare"];
  assert.equal(cautions(summarize(records, { opponents })), [
    "No game was played against rare.",
    "Under 10 games, too few to judge by, were played against shy.",
    "Try --games 60, or choose opponents with the problem's options (see --help).",
  ]);
  assert.equal(cautions(summarize(records, { opponents, untilFail: true })), []);
});

test("tests are not called games, in new records and old, and have a seed only if they were generated", async () => {
  function tests(fields) {
    const lists = [
      [0, null],
      [0, 0],
    ];
    const lines = recordsOf(lists, { moveless: true, opponent: "all", memoryKb: null, ...fields }).map(recordLine);
    return mergeResults([join(scratch({ results: lines.join("") }), "results")], {});
  }
  for (const sign of [{ tests: true }, { case: "test 01" }]) {
    const summary = await tests({ ...sign, caseName: "01" });
    assert.is(runTitle(summary), "p: 2 tests");
    assert.equal(resultsTable(summary)[0], ["solution", "verdicts", "ms/test"]);
    assert.is(rankingTable(summary)[2].at(-1), "WA in test 01");
    const words = (await batchPage(summary, new Map())).replace(/<(script|style).*?<\/\1>|<.*?>/gs, " ");
    assert.not.match(words, /game|opponent|seed|move/i);
    assert.match(words, "No replays: the results were read from a file");
  }
  assert.is(runTitle(await tests({ case: "seed 7" })), "p: 2 tests, seed 1");
  assert.is(resultsTable(await tests({ tests: true, opponent: "secret" }))[0][0], "group");
});

test("a game that was not judged is not accepted, and is not called a rejection", () => {
  const summary = summarize(recordsOf([[1, 2]]).map((one) => (one.game ? { ...one, verdict: "JE" } : one)));
  assert.equal([summary.verdict, summary.ranking[0].accepted, conclusions(summary)], ["JE", 1, []]);
  assert.match(cautions(summary)[0], "the referee failed on output of a. That is no fault of a solution");
});

test("an output that was not checked is no rejection, and no success either", () => {
  const unchecked = (lists) =>
    recordsOf(lists, { moveless: true }).map((record) =>
      record.verdict === "AC" ? { ...record, verdict: "NC", message: "not checked: there is no answer" } : record,
    );
  const clean = summarize(unchecked([[0, 0, 0]]), { untilFail: true });
  assert.equal([clean.games, clean.verdict, clean.ranking[0].firstFailure, conclusions(clean)], [3, "NC", null, []]);
  assert.equal(cautions(clean), ["NC: 3 outputs were not checked, and may be wrong (there is no answer)."]);
  assert.match(rankingCsv(clean), ",NC,");

  const pair = summarize(
    unchecked([
      [0, null, 0],
      [0, 0, 0],
    ]),
    { untilFail: true },
  );
  assert.equal([pair.games, pair.verdict, ranks(pair)], [2, "WA", "1b 2a"]);
  assert.equal(conclusions(pair), ["b is better than a: 1 more of 2 games run without a failure."]);
});

test("a limit that went unchecked in any game is told in the summary and the report", async () => {
  const [first, second] = recordsOf([[1, 2]]);
  const summary = summarize([{ ...first, uncheckedLimits: ["memory"] }, second]);
  assert.equal([summary.uncheckedLimits, of([1, 2]).uncheckedLimits], [["memory"], undefined]);
  assert.match(await batchPage(summary, new Map(), undefined), "memory limit not checked");
});

test("a crash's cause that is cut to fit a table keeps its place", () => {
  const message = `exited with code 1: KeyError: ${"x".repeat(99)} at a.py:12`;
  const summary = summarize(
    recordsOf([[null], [1]], { message }).map((one) => (one.slot ? one : { ...one, verdict: "RE" })),
  );
  assert.match(rankingTable(summary, 30)[2].at(-1), /: KeyError: x{6}\.\.\. at a\.py:12$/);
});

test.run();
