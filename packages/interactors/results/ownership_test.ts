import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch } from "../_test_util.ts";
import { recordOurs, wasWritten } from "./ownership.ts";

test("a noted output is known by its real path, until a byte of it changes", () => {
  const folder = scratch({ "a.csv": "1\n", "b.csv": "1\n" });
  const [path, link] = [join(folder, "a.csv"), join(folder, "link")];
  symlinkSync(folder, link);
  recordOurs(path);
  assert.equal([path, join(link, "a.csv"), join(folder, "b.csv")].map(wasWritten), [true, true, false]);
  writeFileSync(path, "1\r\n");
  assert.not.ok(wasWritten(path));
  rmSync(path);
  assert.not.ok(wasWritten(path));
});

test.run();
