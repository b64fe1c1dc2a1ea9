import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join, relative, sep } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, scratch, testWith } from "../_test_util.ts";
import { savePackage } from "./save.ts";

const LIST = "written-by-pursuit.jsonl";
const FIRST = {
  "problem.yaml": "first\n",
  "data/secret/1.in": "1\n",
  "data/secret/2.in": "2\n",
  "old/run": "#!/bin/sh\n",
};
const SECOND = { "problem.yaml": "second\n", "data/secret/1.in": "one\n", "data/secret/3.in": "3\n" };

/** Every file but the list, by its path. */
function filesIn(folder) {
  const entries = fs.readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile() && entry.name !== LIST)
    .map((one) => join(one.parentPath, one.name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll(sep, "/"), fs.readFileSync(path, "utf8")]),
  );
}

async function first(edits = {}) {
  const out = scratch();
  await savePackage(FIRST, out);
  for (const [path, text] of Object.entries(edits)) fs.writeFileSync(join(out, path), text);
  return out;
}

async function expectRefused(out, fault, force = true) {
  const before = filesIn(out);
  assert.match(await errorOf(() => savePackage(SECOND, out, force)), fault);
  assert.equal(filesIn(out), before);
}

test("only --force replaces an export, and what the user added or edited stays", async () => {
  const mine = { "notes.txt": "mine", "data/secret/mine.in": "9\n", "data/secret/2.in": "edited\n" };
  const out = await first({ ...mine, "problem.yaml": "first\r\n" });
  await expectRefused(out, /already exists.*--force/, false);
  assert.match((await savePackage(SECOND, out, true)).join(), /^[^,]*2\.in is no longer part of the export/);
  assert.equal(filesIn(out), { ...SECOND, ...mine });
  assert.not.ok(fs.existsSync(join(out, "old")));
});

testWith(["shell"], "a script is saved as executable", async () => {
  assert.ok(fs.statSync(join(await first(), "old/run")).mode & 0o100);
});

test("a foreign or edited file in the way is refused by name", async () => {
  await expectRefused(
    await first({ "data/secret/1.in": "edited\n" }),
    /1\.in": Pursuit did not write it, or it was edited/,
  );
  await expectRefused(await first({ "data/secret/3.in": "mine\n" }), /3\.in": Pursuit did not write it/);
  await expectRefused(
    scratch({ "problem.yaml": "by hand", "data/secret/7.in": "" }),
    /problem\.yaml": Pursuit did not/,
  );
  await expectRefused(scratch({ data: "a file" }), /data": Pursuit did not/);
  await expectRefused(scratch({ "problem.ts": "" }), /not an earlier export/);
  assert.match(await errorOf(() => savePackage(FIRST, join(scratch({ a: "" }), "a"), true)), /not a folder/);
});

test("without a list, only files equal to the new ones are ours", async () => {
  const out = scratch({ "problem.yaml": "second\n", "data/secret/2.in": "2\n" });
  await expectRefused(out, /already exists/, false);
  await savePackage(SECOND, out, true);
  assert.equal(filesIn(out), { ...SECOND, "data/secret/2.in": "2\n" });
});

test("a later list is refused, and a line that is broken or points outside names no file", async () => {
  await expectRefused(await first({ [LIST]: '{"version": 2}' }), /format version 2/);
  await expectRefused(await first({ [LIST]: 'null\n{"version": 1, "pa' }), /problem\.yaml": Pursuit did not/);
  const outer = scratch({ a: "first\n" });
  const out = join(outer, "package");
  await savePackage(FIRST, out);
  const line = fs.readFileSync(join(out, LIST), "utf8").split("\n")[0];
  fs.appendFileSync(join(out, LIST), line.replace("problem.yaml", "../a"));
  await savePackage(SECOND, out, true);
  assert.ok(fs.existsSync(join(outer, "a")));
  assert.match(await errorOf(() => savePackage({ "../a": "" }, scratch())), /no name for a file/);
});

test("a folder and a zip that release 0.3 exported are replaced, unless they were edited", async () => {
  const sha256 = (text) => createHash("sha256").update(text).digest("hex");
  const files = Object.fromEntries(Object.entries(FIRST).map(([path, text]) => [path, sha256(text).slice(0, 24)]));
  const earlier = { ...FIRST, "pursuit-export.json": JSON.stringify({ version: 1, files }) };
  await expectRefused(scratch({ ...earlier, "problem.yaml": "mine" }), /problem\.yaml": Pursuit did not/);
  const out = scratch(earlier);
  await savePackage(SECOND, out, true);
  assert.equal(filesIn(out), SECOND);

  const body = "PK pursuit-export 1 sha256:";
  const zips = scratch({ "a.zip": body + sha256(body), "edited.zip": `x${body}${sha256(body)}` });
  await savePackage(SECOND, join(zips, "a.zip"), true);
  assert.match(await errorOf(() => savePackage(SECOND, join(zips, "edited.zip"), true)), /Pursuit did not/);
});

testWith(["links"], "a link leads no write and no removal elsewhere", async () => {
  for (const path of ["data", "data/secret/1.in", LIST, "old", ".pursuit-draft"]) {
    const [out, elsewhere] = [await first(), await first()];
    fs.rmSync(join(out, path), { recursive: true, force: true });
    fs.symlinkSync(join(elsewhere, path === ".pursuit-draft" ? "old" : path), join(out, path));
    if (["old", ".pursuit-draft"].includes(path)) await savePackage(SECOND, out, true);
    else assert.match(await errorOf(() => savePackage(SECOND, out, true)), `${path}": Pursuit did not`);
    assert.equal(filesIn(elsewhere), FIRST);
  }
});

test("--force replaces a zip only if it is an unedited export", async () => {
  const folder = scratch({ "mine.zip": "PK", "empty.zip": "" });
  const [zip, edited] = ["a.zip", "edited.zip"].map((name) => join(folder, name));
  await savePackage(FIRST, zip);
  fs.writeFileSync(edited, fs.readFileSync(zip, "latin1").replace("first", "other"), "latin1");
  assert.match(await errorOf(() => savePackage(SECOND, zip)), /already exists/);
  for (const path of [edited, join(folder, "mine.zip"), join(folder, "empty.zip")])
    assert.match(await errorOf(() => savePackage(SECOND, path, true)), /Pursuit did not write it/);
  await savePackage(SECOND, zip, true);
  assert.match(fs.readFileSync(zip, "latin1"), "second\n");
  assert.is(fs.readdirSync(folder).length, 5);
});

testWith(["links"], "--force does not replace a link to an exported zip", async () => {
  const folder = scratch();
  const [zip, link] = ["a.zip", "link.zip"].map((name) => join(folder, name));
  await savePackage(FIRST, zip);
  fs.symlinkSync(zip, link);
  assert.match(await errorOf(() => savePackage(SECOND, link, true)), /Pursuit did not write it/);
});

/** Saves SECOND in a process that does `mishap` at the third call of a function of node:fs. */
function savedWith(out, call, mishap) {
  const code = `import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    import { savePackage } from ${JSON.stringify(new URL("save.ts", import.meta.url))};
    const real = fs.${call};
    let calls = 0;
    fs.${call} = (...words) => { if (++calls === 3) { ${mishap}; } return real(...words); };
    syncBuiltinESMExports();
    await savePackage(${JSON.stringify(SECOND)}, ${JSON.stringify(out)}, true).catch((error) => console.log(error.message));`;
  return spawnSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", code], { encoding: "utf8" });
}

test("a full disk is one error, and leaves the earlier export whole", async () => {
  const out = await first();
  const { stdout } = savedWith(out, "writeFileSync", 'throw { code: "ENOSPC", syscall: "write" }');
  assert.match(stdout, /^cannot write ".*": the disk is full\n$/);
  assert.equal(filesIn(out), FIRST);
});

testWith(["signals"], "an interrupt leaves no draft, and a kill blocks nothing", async () => {
  const interrupted = await first();
  savedWith(interrupted, "renameSync", 'process.kill(process.pid, "SIGINT")');
  assert.equal(filesIn(interrupted), SECOND);

  const killed = await first();
  assert.is(savedWith(killed, "renameSync", 'process.kill(process.pid, "SIGKILL")').signal, "SIGKILL");
  await savePackage({ "tester.py": "" }, killed);
  assert.equal(fs.readdirSync(killed).sort(), ["tester.py", LIST]);
});

test.run();
