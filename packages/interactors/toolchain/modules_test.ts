import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch } from "../_test_util.ts";
import { compileModule, type Module } from "./modules.mjs";

const SETTLING_MS = 50;

test("a bundled module shares the cache's state with the process, and holds no copy of it", async () => {
  const folder = scratch({ "main.ts": 'export { cacheRoot } from "@pursuit/interactors/cache";' });
  const { url } = await compileModule(join(folder, "main.ts"));
  assert.not.match(readFileSync(new URL(url), "utf8"), "PURSUIT_CACHE");
  assert.is((await import(url)).cacheRoot(), process.env.PURSUIT_CACHE);
});

test("a command is bundled anew after an edit of any file that it uses, even one that leaves no code", async () => {
  const folder = scratch({
    "package.json": '{ "sideEffects": false }',
    "main.ts": 'import { NUMBER } from "./mod.ts"; console.log(NUMBER);',
    "mod.ts": 'export * from "./middle.ts";',
    "middle.ts": 'export { ONE as NUMBER } from "./numbers.ts";',
    "numbers.ts": "export const ONE = 101, TWO = 202;",
  });

  async function scriptAfter(name: string, text: string): Promise<string> {
    const compile = (): Promise<Module> => compileModule(join(folder, "main.ts"), { asScript: true });
    // The cache remembers nothing about files that were saved a moment ago.
    await sleep(SETTLING_MS);
    await compile();
    writeFileSync(join(folder, name), text);
    return readFileSync(new URL((await compile()).url), "utf8");
  }

  assert.match(await scriptAfter("middle.ts", 'export { TWO as NUMBER } from "./numbers.ts";'), "202");
  assert.match(await scriptAfter("numbers.ts", "export const TWO = 303, NUMBER = 404;"), "303");
  assert.match(await scriptAfter("mod.ts", 'export * from "./numbers.ts";'), "404");
});

test.run();
