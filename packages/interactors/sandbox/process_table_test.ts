import { test } from "uvu";
import * as assert from "uvu/assert";
import { usageInListing } from "./process_table.ts";

test("a listing in the format of macOS is added up over one group", () => {
  const listing =
    "    1     1 Ss    9000   5:01.50\n   70    70 S+    1000   0:00.25\n   70    71 R+    2000   1:02.50\n";
  assert.equal(usageInListing(listing, 70), { timeMs: 62_750, memoryKb: 3000, isRunnable: true });
  assert.equal(usageInListing(listing, 1), { timeMs: 301_500, memoryKb: 9000, isRunnable: false });
});

test("in a listing of threads, as on Linux, a process's memory counts once", () => {
  const listing = "70 70 S 1000 00:00:01\n70 70 R 1000 1-01:00:02\n";
  assert.equal(usageInListing(listing, 70), { timeMs: 90_003_000, memoryKb: 1000, isRunnable: true });
});

test.run();
