import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch } from "../_test_util.ts";
import { writeOurs } from "../results/mod.ts";
import { markAsCommonJs } from "./module_type.ts";

const MODULES = '{ "type": "module" }';

/** Bundles into a project with these files. Gives the note, and the type in dist/package.json if there is one. */
function bundleInto(files: Record<string, string>): { note?: string; type?: string } {
  const dist = join(scratch({ "package.json": MODULES, ...files }), "dist");
  writeOurs(join(dist, "a.js"), Buffer.from("console.log(1);"));
  const note = markAsCommonJs(dist);
  const manifest = join(dist, "package.json");
  return { note, type: existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")).type : undefined };
}

test("bundles are marked as CommonJS beside files that are no scripts", () => {
  const files = { "dist/notes.txt": "", "dist/old/a.cpp": "", "dist/.gitignore": "" };
  assert.equal(bundleInto(files), { note: undefined, type: "commonjs" });
});

test("a script of the user's at any depth keeps its meaning, and a note names it", () => {
  for (const name of ["index.js", "lib/index.mjs", "interactors/own.js", "start"]) {
    const { note, type } = bundleInto({ [`dist/${name}`]: "export {};" });
    assert.is(type, undefined);
    assert.match(note ?? "", `${join("dist", name)} is yours`);
  }
});

test("the user's own package.json stays", () => {
  const { note, type } = bundleInto({ "dist/package.json": MODULES });
  assert.is(type, "module");
  assert.match(note ?? "", ".cjs");
});

test("a project of CommonJS needs no note", () => {
  assert.equal(bundleInto({ "package.json": "{}", "dist/index.js": "" }), { note: undefined, type: undefined });
});

test.run();
