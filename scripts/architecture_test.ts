// Dependencies point one way: solvers and interactors import core, and only scripts and tests join them.
import { readdirSync } from "node:fs";
import { build } from "esbuild";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { glob } from "zx";
import { PROBLEMS } from "../packages/interactors/mod.ts";
import { ROOT, read } from "./_test_util.ts";

const sources = await glob("{packages,scripts}/**/*.ts", {
  cwd: ROOT,
  ignore: ["**/*_test.ts", "**/_test_util.ts", "**/node_modules"],
});
const { metafile } = await build({
  ...{ entryPoints: sources, absWorkingDir: ROOT, outdir: "unused", write: false, metafile: true },
  ...{
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
    tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
  },
});
const importsOf = (file) => metafile.inputs[file].imports.map(({ path }) => path);
const within = (folder) => sources.filter((file) => file.startsWith(folder));

function expectImports(folder, allowed) {
  assert.ok(within(folder).length > 0, folder);
  for (const file of within(folder)) {
    for (const path of importsOf(file))
      assert.ok(path.startsWith(folder) || allowed.test(path), `${file} imports ${path}`);
  }
}

test("every package is core, interactors or a registered problem's solver", () => {
  assert.equal(
    readdirSync(`${ROOT}/packages`).sort(),
    ["core", "interactors", ...PROBLEMS.map(({ solver }) => solver)].sort(),
  );
});

test("core imports only fs, and solvers only core", () => {
  expectImports("packages/core/", /^fs$/);
  for (const { solver } of PROBLEMS) expectImports(`packages/${solver}/`, /^@pursuit\/core$/);
});

test("interactors imports no solver and no script", () => {
  expectImports("packages/interactors/", /^(?!packages\/|scripts\/|@pursuit\/(?!core$))/);
});

test("only the registry and the benchmarks know a problem by name", () => {
  for (const { name } of PROBLEMS) {
    const own = `packages/interactors/${name}/`;
    for (const file of [...within("packages/interactors/"), ...within("scripts/")]) {
      if (file.startsWith(own) || file.endsWith("/problems.ts") || file.startsWith("scripts/_bench/")) continue;
      assert.not.ok(
        importsOf(file).some((path) => path.startsWith(own)),
        `${file} imports ${own}`,
      );
      assert.not.match(read(ROOT, file), new RegExp(`(\\.name [!=]== |findProblem\\()"${name}"`), file);
    }
  }
});

test("no file imports itself through others", () => {
  const done = new Set();
  const visit = (file, trail) => {
    assert.not.ok(trail.includes(file), [...trail, file].join(" -> "));
    if (done.has(file) || !metafile.inputs[file]) return;
    for (const path of importsOf(file)) visit(path, [...trail, file]);
    done.add(file);
  };
  for (const file of sources) visit(file, []);
});

test.run();
