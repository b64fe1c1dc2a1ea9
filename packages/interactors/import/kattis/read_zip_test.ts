// A package that comes as a zip.
import { createWriteStream, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ZipFile } from "yazl";
import { CAT, errorOf, scratch } from "../../_test_util.ts";
import { judge, verdicts } from "../_test_util.ts";
import { loadProblem } from "../load.ts";
import { ECHO, NEW } from "./_test_util.ts";

async function zipOf(files, patch = (bytes) => bytes) {
  const [zip, path] = [new ZipFile(), join(scratch(), "echo.zip")];
  for (const [name, text] of Object.entries(files))
    zip.addBuffer(Buffer.from(text.to ?? text), name, { mode: typeof text === "object" ? 0o120777 : 0o100644 });
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(path));
  writeFileSync(path, patch(readFileSync(path)));
  return path;
}

test("a zip reads as its folder, links included, and stays within bounds", async () => {
  const files = {
    ...ECHO,
    "problem.yaml": NEW,
    "data/secret/2.in": { to: "../sample/1.in" },
    "data/secret/2.ans": { to: "2.in" },
  };
  const nested = Object.fromEntries(Object.entries(files).map(([name, text]) => [`echo/${name}`, text]));
  for (const layout of [files, nested]) assert.is(verdicts(await judge(await zipOf(layout), CAT)), "AC AC AC");

  const rename = (bytes) => Buffer.from(bytes.toString("latin1").replaceAll("up/", "../"), "latin1");
  const claim = (size) => (bytes) =>
    bytes.fill(
      Buffer.from(Uint32Array.of(size).buffer),
      bytes.indexOf("PK\x01\x02") + 24,
      bytes.indexOf("PK\x01\x02") + 28,
    );
  for (const [zip, message] of [
    [await zipOf({ "up/a": "" }, rename), "invalid relative path"],
    [await zipOf({ a: { to: "../outside" } }), "leads to no file of the zip"],
    [await zipOf({ a: "x".repeat(999) }, claim(3e9)), "more than 2 GB"],
    [await zipOf({ a: "x".repeat(999) }, claim(9)), "too many bytes"],
    [await zipOf({}, () => "no zip"), "cannot unpack"],
  ]) {
    assert.match(await errorOf(() => loadProblem(zip)), message);
  }
});

test.run();
