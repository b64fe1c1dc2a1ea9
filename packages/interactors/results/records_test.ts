import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, scratch } from "../_test_util.ts";
import { readRecords, recordLine } from "./records.ts";

const RECORD = JSON.parse(`{
  "version": 2, "run": "r", "setting": "s", "problem": "p", "seed": 1, "games": 2, "solutions": 1,
  "scoring": { "name": "gold", "better": "higher" }, "moveless": true, "tests": true,
  "game": 1, "slot": 0, "solution": "ёж.cpp", "fingerprint": "f",
  "case": "1 2", "caseName": "one", "opponent": "all", "size": "", "verdict": "AC", "moves": 0,
  "score": -0.37, "points": 3, "message": "m", "log": "l", "timeMs": 0.5, "memoryKb": 100
}`);

async function recordsIn(contents) {
  const records = [];
  for await (const record of readRecords(join(scratch({ file: contents }), "file"))) records.push(record);
  return records;
}

test("files as people save them read like clean ones, and a line that a kill cut short is passed over", async () => {
  const text = `\uFEFF${recordLine(RECORD).replace("\n", "\r\n\r\n").repeat(400)}${recordLine(RECORD).slice(0, 50)}`;
  for (const contents of [text, Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
    assert.equal(await recordsIn(contents), Array(400).fill(RECORD));
  }
  assert.equal(await recordsIn(JSON.stringify(RECORD)), [RECORD]);
});

test("every field is checked, and named when it is wrong", async () => {
  const deep = `${"[".repeat(100_000)}${"]".repeat(100_000)}`;
  const wrong = [
    ...Object.keys(RECORD).flatMap((field) => [
      [field, '{"markup":"<img>"}'],
      [field, deep],
    ]),
    ["verdict", '"OK"'],
    ["uncheckedLimits", '["output"]'],
    ...Object.entries({ points: '"x"', score: "1e999", moves: "-1", game: "2", slot: "1", solutions: "1e9" }),
  ];
  for (const [field, value] of wrong) {
    const line = recordLine({ ...RECORD, [field]: "@" }).replace('"@"', value);
    assert.match(await errorOf(() => recordsIn(`\n${line}`)), new RegExp(`^line 2 of .* its "${field}" is missing`));
  }
  assert.match(await errorOf(() => recordsIn(recordLine({ ...RECORD, score: undefined }))), 'its "score"');
  assert.match(await errorOf(() => recordsIn("null")), "is not the record of a game");
  assert.match(await errorOf(() => recordsIn('{"version":3}')), "has format version 3");
});

test.run();
