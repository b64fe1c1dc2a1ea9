import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch, testWith } from "../_test_util.ts";
import { listing } from "./listing.ts";

const names = (folder) => listing(folder).map(({ name, isFolder }) => name + (isFolder ? "/" : ""));

test("entries come in natural order, without the hidden ones", () => {
  const folder = scratch({ 10: "", 2: "", "a/b": "", ".git/c": "", "__MACOSX/d": "" });
  assert.equal(names(folder), ["2", "10", "a/"]);
  assert.equal(names(join(folder, "absent")), []);
});

testWith(["links"], "a link that leads to itself is listed as a file", () => {
  const folder = scratch();
  symlinkSync("loop", join(folder, "loop"));
  assert.equal(names(folder), ["loop"]);
});

testWith(["rawNames"], "a name that is not UTF-8 is read as IBM866, and can be opened", () => {
  const folder = scratch({ "Да.py": "other" });
  const raw = (name) => Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, "latin1")]);
  mkdirSync(raw("\x9f"));
  writeFileSync(raw("\x9f/\x84\xa0.py"), "inner");
  writeFileSync(raw("\x84\xa0.py"), "outer");
  assert.equal(names(folder), ["Да (IBM866).py", "Да.py", "Я/"]);
  const [outer, , inner] = listing(folder);
  assert.equal(names(inner.path), ["Да.py"]);
  assert.equal(
    [outer, ...listing(inner.path)].map(({ path }) => readFileSync(path, "utf8")),
    ["outer", "inner"],
  );
});

test.run();
