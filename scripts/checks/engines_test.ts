// Every Node that package.json admits must be admitted by each library that an installation brings.
import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { subset } from "semver";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ROOT, read } from "../tests/_test_util.ts";

/** The manifests of the package in this folder and of all its installed dependencies, by their folders. */
function manifestsFrom(folder, found = new Map()) {
  if (found.has(folder)) return found;
  const manifest = JSON.parse(read(folder, "package.json"));
  found.set(folder, manifest);
  for (const name of Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies })) {
    const places = createRequire(join(folder, "package.json")).resolve.paths(`${name}/`);
    const installed = places.map((place) => join(place, name)).find(existsSync);
    assert.ok(installed || name in (manifest.optionalDependencies ?? {}), `${name} is not installed`);
    if (installed) manifestsFrom(realpathSync(installed), found);
  }
  return found;
}

test("engines agrees with the dependencies", () => {
  const [own, ...libraries] = manifestsFrom(realpathSync(ROOT)).values();
  assert.ok(libraries.length >= Object.keys(own.dependencies).length);
  const stricter = libraries.filter(({ engines }) => !subset(own.engines.node, engines?.node ?? "*"));
  assert.equal(
    stricter.map(({ name, engines }) => `${name}: ${engines.node}`),
    [],
  );
});

test.run();
