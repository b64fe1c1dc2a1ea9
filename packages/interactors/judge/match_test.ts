import { READ, readInt, readToken } from "@pursuit/core";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { problem as duck } from "../problems/duck/problem.ts";
import { playInProcess } from "./in_process.ts";
import { Match } from "./match.ts";

const SAMPLE = { start: [2, 1] };
const CRASH = { verdict: "RE", message: "crashed" };

function judge(pieces, failure, listener) {
  const match = new Match(duck, SAMPLE, { line: listener });
  for (const piece of pieces) match.feed(piece);
  return match.conclude(failure);
}

test("how the bytes are split changes nothing", () => {
  const word = fc.constantFrom("2", "1", "2 1", "-", "0", "x", " ", " ", "\n", "\r\n", "\t");
  const property = fc.property(
    fc.array(word, { maxLength: 12 }),
    fc.constantFrom(undefined, CRASH),
    (words, failure) => {
      const whole = judge([words.join("")], failure);
      const split = judge([...words.join("")], failure);
      assert.equal([split.verdict, split.message, split.moves], [whole.verdict, whole.message, whole.moves]);
      if (whole.verdict === "AC") assert.equal(split.dialogue, whole.dialogue);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("the first violation outranks later ones and a crash", () => {
  assert.is(judge(["2000000000 x\n"], CRASH).verdict, "WA");
  assert.is(judge(["x 2000000000\n"], CRASH).verdict, "PE");
  assert.is(judge(["0 0\n"], CRASH).verdict, "RE");
  assert.is(judge(["2 1\n"], CRASH).verdict, "RE");
});

test("a clean end without the find is WA", () => {
  for (const output of ["", "0 0\n", "0"]) assert.is(judge([output]).verdict, "WA");
});

test("a last token needs no newline, unless a crash may have cut it", () => {
  assert.is(judge(["2 1"]).verdict, "AC");
  assert.is(judge(["0 -"]).verdict, "PE");
  assert.is(judge(["0 -"], CRASH).verdict, "RE");
});

test("only white space may follow the end", () => {
  assert.is(judge(["2 1\r\n\n \t\n"]).verdict, "AC");
  assert.is(judge(["2 1\n0 0\n"]).message, 'wrote "0" after the end of the game');
  assert.is(judge(["2 1\nbye"], CRASH).verdict, "PE");
});

test("output is limited to 1 MB, endless tokens too", () => {
  assert.is(judge([" ".repeat(2 ** 20 - 3), "2 1"]).verdict, "AC");
  assert.match(judge([" ".repeat(2 ** 20), "x\n"]).message, "output limit of 1 MB (see --output-limit)");
  const endless = judge(["1".repeat(2 ** 21)]);
  assert.equal([endless.verdict === "AC", endless.dialogue[0].length], [false, 1001]);
});

test("silence is called that, and only a bad line is marked as the error", () => {
  assert.match(judge([" \n"]).message, /^the program printed nothing and exited: the dialogue ended/);
  assert.not.match(judge(["0"]).message, "nothing");
  const outputs = ["0 0\nx\n", "2 1\n\nbye", "0 0\n".repeat(50), "0 0\n"];
  assert.equal(
    outputs.map((output) => judge([output]).errorLine),
    [2, 2, undefined, undefined],
  );
});

test("an answer may begin with a byte order mark, and a dialogue may not", () => {
  const verdict = (kind, bytes) => {
    const match = new Match({ ...duck, kind, referee: () => readInt("one", 1, 1) });
    match.feedAnswer(bytes);
    return match.conclude().verdict;
  };
  assert.equal([verdict("output-only", "\xef\xbb\xbf1"), verdict("interactive", "\xef\xbb\xbf1")], ["AC", "PE"]);
  for (const bytes of ["\xef", "\xef1", " \xef\xbb\xbf1"]) assert.is(verdict("input-output", bytes), "PE");
});

test("a score is apart from the moves, and a referee that mixes them up gets an error that says so", () => {
  const conclude = (scoring, written) => () => {
    function* referee(_, sheet) {
      yield "go";
      Object.assign(sheet, written);
    }
    return new Match({ ...duck, scoring, referee }).conclude();
  };
  const scoring = { name: "gold", better: "higher" };
  assert.is(conclude(scoring, { score: 345_800_000 })().score, 345_800_000);
  for (const moves of [345_800_000, 0.5, -1])
    assert.throws(conclude(scoring, { moves }), /a score goes in sheet.score/);
  assert.throws(conclude(scoring, {}), /accepted with sheet.score = undefined/);
  assert.throws(conclude(undefined, { score: 1 }), /without "scoring"/);
});

test("a listener hears the dialogue in order, as text", () => {
  const received = [];
  const { dialogue, linesByMove } = judge(["0 0 ", "\r\n\n", "\xd1\x91\n"], undefined, (line) => received.push(line));
  assert.equal(dialogue, [">0 0 ", "<1 1", ">ё"]);
  assert.equal(received, dialogue);
  assert.equal(linesByMove, [0, 2]);
});

test("an opponent whose replies fit no fixed case is a fault of the judge", () => {
  function* silent({ start }, sheet) {
    sheet.scene = {};
    yield READ;
    if (start) yield READ;
  }
  // The first answers differently; the second ends the game where the fixed case would go on.
  for (const referee of [duck.referee, silent]) {
    const match = new Match({ ...duck, referee, witness: () => ({ start: [0, 5] }) }, { seed: 1 });
    match.feed(referee === silent ? "0\n" : "0 0\n");
    assert.throws(() => match.conclude(CRASH), /the opponent cheated/);
  }
});

test("a referee that reads on after the end is a fault of the judge", () => {
  function* referee() {
    for (;;) yield READ;
  }
  assert.throws(() => new Match({ ...duck, referee }, SAMPLE).conclude(), /kept reading/);
});

test("in process, a throw is RE and a read too many is ILE", () => {
  const thrown = playInProcess(duck, SAMPLE, () => {
    throw new RangeError("no");
  });
  assert.equal([thrown.verdict, thrown.message], ["RE", "threw RangeError: no"]);
  assert.is(playInProcess(duck, SAMPLE, () => readToken("a reply")).verdict, "ILE");
});

test.run();
