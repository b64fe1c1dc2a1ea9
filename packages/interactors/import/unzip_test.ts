import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ZipFile } from "yazl";
import { errorOf, scratch } from "../_test_util.ts";
import { budgetOf, unzip } from "./unzip.ts";

const mtime = new Date("2020-02-03T04:05:06Z");

/** Each file holds "text" and its place; `from` is then replaced in the zip's bytes. */
async function zipOf(names, from = "", to = "") {
  const [zip, path] = [new ZipFile(), join(scratch(), "a.zip")];
  for (const [place, name] of names.entries())
    zip.addBuffer(Buffer.from(`text${place}`), name, { compress: false, mtime });
  zip.end();
  writeFileSync(path, (await buffer(zip.outputStream)).toString("latin1").replaceAll(from, to), "latin1");
  return path;
}

test("names are UTF-8 or else IBM866, and times are kept", async () => {
  const folder = await unzip(await zipOf(["ёж.py", "@@.py"], "@@.py", "\x84\xa0.py"));
  assert.equal(readdirSync(folder).sort(), ["Да.py", "ёж.py"]);
  assert.equal(statSync(join(folder, "Да.py")).mtime, mtime);
});

test("a damaged file, or two under one name, is refused", async () => {
  assert.match(await errorOf(async () => unzip(await zipOf(["a"], "text0", "next0"))), '"a" is damaged');
  assert.match(
    await errorOf(async () => unzip(await zipOf(["one", "two"], "two", "one"))),
    '"one" is the name of two files',
  );
});

test("zips share a budget, whether or not they are in the cache", async () => {
  const [zip, budget] = [await zipOf(["a", "b"]), budgetOf()];
  for (const _ of [1, 2]) await unzip(zip, budget);
  assert.equal(budget.taken, { bytes: 20, files: 4 });
  const after = (taken) => errorOf(() => unzip(zip, { ...budget, taken }));
  assert.match(await after({ bytes: 2 ** 31 - 9, files: 0 }), "more than 2 GB");
  assert.match(await after({ bytes: 0, files: 99_999 }), "more than 100000 files");
});

test.run();
