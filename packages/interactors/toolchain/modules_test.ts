import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch } from "../_test_util.ts";
import { compileModule } from "./modules.mjs";

test("a bundled module shares the cache's state with the process, and holds no copy of it", async () => {
  const folder = scratch({ "main.ts": 'export { cacheRoot } from "@pursuit/interactors/cache";' });
  const { url } = await compileModule(join(folder, "main.ts"));
  assert.not.match(readFileSync(new URL(url), "utf8"), "PURSUIT_CACHE");
  assert.is((await import(url)).cacheRoot(), process.env.PURSUIT_CACHE);
});

test.run();
