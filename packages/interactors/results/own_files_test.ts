import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, scratch } from "../_test_util.ts";
import { isOurs, removeIfOurs, writeOurs } from "./own_files.ts";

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

test.run();
