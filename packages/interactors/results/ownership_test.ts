import { execFile } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch, testWith, withEnvironment } from "../_test_util.ts";
import { digest, hashOf } from "../cache/mod.ts";
import { contentHash, HIDDEN_LIST, recordOurs, wasWritten } from "./ownership.ts";

test("a listed output is known in a copy of its folder, until it is edited", () => {
  const folder = scratch({ "a.csv": "1\n", "b.csv": "1\n" });
  const [path, copy] = [join(folder, "a.csv"), scratch()];
  recordOurs(path);
  cpSync(folder, copy, { recursive: true });
  const paths = [path, join(copy, "a.csv"), join(folder, "b.csv")];
  assert.equal(paths.map(wasWritten), [true, true, false]);
  writeFileSync(path, "2\n");
  assert.not.ok(wasWritten(path));
  rmSync(path);
  assert.not.ok(wasWritten(path));
});

testWith(["links"], "a listed output is known through a link", () => {
  const folder = scratch({ "a.csv": "1\n" });
  recordOurs(join(folder, "a.csv"));
  symlinkSync(folder, join(folder, "link"));
  assert.ok(wasWritten(join(folder, "link/a.csv")));
});

test("line ends do not count, wherever the pieces of a file end", () => {
  const hash = (...pieces) => contentHash(pieces.map((piece) => Buffer.from(piece)));
  assert.is(hash("a\r", "\nb\r\n", "\r", "c\r"), hash("a\nb\n\rc\r"));
  assert.is.not(hash("a\r"), hash("a"));
});

test("a line that a crash has cut short costs no other line", () => {
  const folder = scratch({ a: "1", b: "2" });
  recordOurs(join(folder, "a"));
  appendFileSync(join(folder, HIDDEN_LIST), '\n{"version":1,"pa');
  recordOurs(join(folder, "b"));
  const copy = scratch();
  cpSync(folder, copy, { recursive: true });
  assert.ok(wasWritten(join(copy, "a")) && wasWritten(join(copy, "b")));
});

testWith(["atomicAppends"], "processes that write hundreds of outputs into one folder lose no line", async () => {
  const [sources, folder] = [scratch({ a: "1", b: "2", c: "3" }), scratch()];
  const write = (name) => {
    const code = `import { copyOurs } from ${JSON.stringify(new URL("own_files.ts", import.meta.url))};
      const [source, stem] = process.argv.slice(1);
      for (let index = 0; index < 300; index++) copyOurs(source, stem + index);`;
    const words = ["--import", "tsx", "--input-type=module", "-e", code, join(sources, name), join(folder, name)];
    return promisify(execFile)(process.execPath, words);
  };
  await Promise.all(["a", "b", "c"].map(write));
  assert.is(readdirSync(folder).filter((name) => wasWritten(join(folder, name))).length, 900);
});

test("an output that release 0.3 noted in the cache is known, until it is edited", async () => {
  const path = realpathSync(join(scratch({ "a.csv": "1\n" }), "a.csv"));
  const cache = scratch({ [`written-${digest([path])}`]: `${hashOf(path)}\n${path}` });
  await withEnvironment({ PURSUIT_CACHE: cache }, () => {
    assert.ok(wasWritten(path));
    writeFileSync(path, "2\n");
    assert.not.ok(wasWritten(path));
  });
});

test.run();
