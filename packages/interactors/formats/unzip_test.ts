import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ZipFile } from "yazl";
import { errorOf, scratch } from "../_test_util.ts";
import { unzip } from "./unzip.ts";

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
    'two files are named "one"',
  );
});

test("zips share a budget, whether or not they are in the cache", async () => {
  const [zip, budget] = [await zipOf(["a", "b"]), { bytes: 25, entries: 9 }];
  for (const _ of [1, 2]) await unzip(zip, budget);
  assert.equal(budget, { bytes: 5, entries: 5 });
  assert.match(await errorOf(() => unzip(zip, budget)), "more than 2 GB");
  assert.match(await errorOf(() => unzip(zip, { bytes: 99, entries: 1 })), "more than 100000 files");
});

test.run();
