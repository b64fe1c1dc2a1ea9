import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ROOT, read } from "../tests/_test_util.ts";
import { generateDeclarations } from "./declarations.ts";

/** Each public module's source, the file that plain Node loads for it, and its declarations. */
const MODULES = [
  ["packages/interactors/api/mod.ts", "scripts/api.mjs", "scripts/launcher/api.d.mts"],
  ["packages/core/mod.ts", "scripts/launcher/core.mjs", "scripts/launcher/core.d.mts"],
  ["packages/interactors/problems/mod.ts", "scripts/launcher/problems.mjs", "scripts/launcher/problems.d.mts"],
];

test("the committed declarations are those of today's sources", async () => {
  for (const [file, text] of await generateDeclarations())
    assert.is(readFileSync(file, "utf8").replaceAll("\r\n", "\n"), text, `${file} is outdated; run: pnpm types`);
});

test("plain Node gets everything that a source exports", async () => {
  const exportsOf = async (file) => Object.keys(await import(pathToFileURL(join(ROOT, file)).href));
  for (const [source, loader] of MODULES) assert.equal(await exportsOf(loader), await exportsOf(source));
});

test("each export has an example in the manual", () => {
  const declared = MODULES.flatMap(([, , declarations]) =>
    /^export \{ (.*) \};/m.exec(read(ROOT, declarations))[1].match(/\w+(?=,|$)/g),
  );
  const ofViews = read(ROOT, "packages/interactors/problem/view.ts").match(/(?<=^export \w+ )\w+/gm);
  for (const name of [...declared, ...ofViews])
    assert.match(read(ROOT, "docs/api.md"), new RegExp(`import (type )?\\{[^}]*\\b${name}\\b`), name);
});

test.run();
