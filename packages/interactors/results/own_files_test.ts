import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, scratch } from "../_test_util.ts";
import { removeIfOurs, writeOurs } from "./own_files.ts";
import { HIDDEN_LIST, readList, wasWritten } from "./ownership.ts";

test("a later list is refused, even by force, and nothing is written", async () => {
  const list = '{ "version": 2 }';
  const folder = scratch({ [HIDDEN_LIST]: list });
  assert.match(await errorOf(() => writeOurs(join(folder, "a.js"), Buffer.from("1"), true)), "has format version 2");
  assert.equal([readFileSync(join(folder, HIDDEN_LIST), "utf8"), existsSync(join(folder, "a.js"))], [list, false]);
});

test("a list stays short however often a file is written", () => {
  const folder = scratch();
  for (let round = 0; round < 250; round++) writeOurs(join(folder, "a.js"), Buffer.from(`${round}`));
  assert.ok(readList(join(folder, HIDDEN_LIST)).length <= 101);
  assert.ok(wasWritten(join(folder, "a.js")));
});

test("a file that was edited after the first look is neither replaced nor removed", async () => {
  const path = join(scratch(), "a.js");
  writeOurs(path, Buffer.from("1\n"));
  writeFileSync(path, "1\r\n");
  assert.ok(wasWritten(path));
  appendFileSync(path, "// Mine.");
  assert.match(await errorOf(() => writeOurs(path, Buffer.from("2"))), "already exists");
  removeIfOurs(path);
  assert.match(readFileSync(path, "utf8"), "Mine");
});

test.run();
