import { appendFileSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, scratch } from "../_test_util.ts";
import { isOurs, noteWritten, removeIfOurs, wasWritten, writeOurs } from "./ownership.ts";

const LIST = ".pursuit-bundles.json";

test("a later or damaged list is refused, even by force, and nothing is written", async () => {
  const lists = {
    '{ "version": 2, "files": {} }': "has format version 2",
    '{ "version": 1, "fil': "is damaged",
    '{ "version": 1, "files": [] }': "is damaged",
    null: "is damaged",
    "": "is damaged",
  };
  for (const [list, message] of Object.entries(lists)) {
    const folder = scratch({ [LIST]: list });
    assert.match(await errorOf(() => writeOurs(join(folder, "a.js"), Buffer.from("1"), true)), message);
    assert.equal([readFileSync(join(folder, LIST), "utf8"), existsSync(join(folder, "a.js"))], [list, false]);
  }
});

test("a file that was edited after the first look is neither replaced nor removed", async () => {
  const path = join(scratch(), "a.js");
  writeOurs(path, Buffer.from("1\n"));
  writeFileSync(path, "1\r\n");
  assert.ok(isOurs(path));
  appendFileSync(path, "// Mine.");
  assert.match(await errorOf(() => writeOurs(path, Buffer.from("2"))), "already exists");
  removeIfOurs(path);
  assert.match(readFileSync(path, "utf8"), "Mine");
});

test("a noted output is known by its real path, until a byte of it changes", () => {
  const folder = scratch({ "a.csv": "1\n", "b.csv": "1\n" });
  const [path, link] = [join(folder, "a.csv"), join(folder, "link")];
  symlinkSync(folder, link);
  noteWritten(path);
  assert.equal([path, join(link, "a.csv"), join(folder, "b.csv")].map(wasWritten), [true, true, false]);
  writeFileSync(path, "1\r\n");
  assert.not.ok(wasWritten(path));
  rmSync(path);
  assert.not.ok(wasWritten(path));
});

test.run();
