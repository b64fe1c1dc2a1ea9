import { test } from "uvu";
import * as assert from "uvu/assert";
import { read } from "../../../scripts/tests/_test_util.ts";
import { playInProcess } from "../judge/mod.ts";
import { ROOT } from "../toolchain/mod.ts";
import { loadFolder } from "./load.ts";

test("a named horse and a seed keep meaning the same game", async () => {
  const hedgehog = await loadFolder("hedgehog");
  for (const [text, path] of Object.entries(JSON.parse(read(ROOT, "scripts/tests/testdata/version_1/horses.json")))) {
    const { scene } = playInProcess(hedgehog, hedgehog.parseCase(text.split(" ")), hedgehog.strategies.snake);
    assert.is(scene.path, path, text);
  }
});

test.run();
