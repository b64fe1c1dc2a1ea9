// What `npm pack` puts into the tarball.
import { dirname, join } from "node:path/posix";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { npmCommand, ROOT, read, run } from "../tests/_test_util.ts";

const { stdout } = await run([...npmCommand("npm"), "pack", "--dry-run", "--json", "--ignore-scripts"], { cwd: ROOT });
const shipped = JSON.parse(stdout)[0].files.map(({ path }) => path);

test("training, benchmarks and Pursuit's own tests do not ship", () => {
  const forDevelopers = /^scripts\/(train|bench|tests|checks)|^(scripts|packages)\/.*(_test\.ts|_test_util\.ts)$/;
  assert.equal(
    shipped.filter((path) => forDevelopers.test(path)),
    [],
  );
});

test("every public module ships with its types, and so does the sweep", () => {
  const { exports } = JSON.parse(read(ROOT, "package.json"));
  const targets = Object.values(exports).flatMap((target) =>
    typeof target === "string" ? target : Object.values(target),
  );
  for (const path of [...targets, "docs/examples/batches/sweep.mjs"]) assert.ok(shipped.includes(join(path)), path);
});

test("no shipped source imports a file that is left out", () => {
  for (const path of shipped.filter((path) => /^(scripts|packages)\/.*\.(ts|mjs)$/.test(path))) {
    for (const [, specifier] of read(ROOT, path).matchAll(/^(?:import|export|\}).* from "(\.[^"]+)";/gm))
      assert.ok(shipped.includes(join(dirname(path), specifier)), `${path} imports ${specifier}`);
  }
});

test.run();
