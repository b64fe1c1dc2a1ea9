// The rules of docs/architecture.md. They are checked on the text of the sources, so type imports count too.
import { existsSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join } from "node:path/posix";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { glob } from "zx";
import { COMMANDS } from "../launcher/commands.ts";
import { ROOT, read } from "../tests/_test_util.ts";

/** The folders of packages/interactors. Each may import from those before it. */
const LAYERS = `files problem cache sandbox toolchain judge options results import bundle export workers grade batch
  report api cli problems`.split(/\s+/);
const EXPORTS = JSON.parse(read(ROOT, "packages/interactors/package.json")).exports;
const PUBLIC_MODULES = JSON.parse(read(ROOT, "tsconfig.base.json")).compilerOptions.paths;

const paths = await glob("{packages,scripts}/**/*.{ts,mjs}", {
  cwd: ROOT,
  ignore: ["**/*_test.ts", "**/_test_util.ts", "**/node_modules", "**/testdata", "scripts/tests", "**/*.d.ts"],
});
const SOURCES = Object.fromEntries(paths.map((path) => [path, read(ROOT, path)]));

const packageOf = (path) => /^packages\/([^/]+)\//.exec(path)?.[1];
const layerOf = (path) => /^packages\/interactors\/([^/]+)\//.exec(path)?.[1];
const problemOf = (path) => /^packages\/interactors\/problems\/([^/]+)\//.exec(path)?.[1];
const isSolver = (path) => ![undefined, "core", "interactors"].includes(packageOf(path));
const distinct = (values) => [...new Set(values)].filter(Boolean).sort();

function specifiersIn(text) {
  const statements = /^(?:import|export)\b[^;"`=(]*?"([^"]+)";|\bimport\("([^"]+)"\)/gm;
  return [...text.matchAll(statements)].map(([, named, dynamic]) => named ?? dynamic);
}

/** The workspace's file that an import leads to, or undefined for a library. */
function resolveImport(file, specifier) {
  if (specifier.startsWith(".")) return join(dirname(file), specifier);
  if (PUBLIC_MODULES[specifier]) return join(PUBLIC_MODULES[specifier][0]);
  const [, name, subpath] = /^@pursuit\/([\w-]+)(.*)/.exec(specifier) ?? [];
  return name && join("packages", name, name === "interactors" ? (EXPORTS[`.${subpath}`] ?? "undeclared") : "mod.ts");
}

/** Each rule says whether it allows the import of `target` by `file`. */
const RULES = {
  "core imports only fs": (file, target, specifier) =>
    packageOf(file) !== "core" || packageOf(target) === "core" || specifier === "fs",
  "a solver imports only core": (file, target, specifier) =>
    !isSolver(file) || packageOf(target) === packageOf(file) || specifier === "@pursuit/core",
  "interactors imports no solver": (file, target) => packageOf(file) !== "interactors" || !isSolver(target),
  "a folder imports only those below it": (file, target) =>
    !layerOf(file) || LAYERS.indexOf(layerOf(target)) <= LAYERS.indexOf(layerOf(file)),
  "a problem imports only what a user's folder can": (file, target, specifier) =>
    !problemOf(file) || !target || problemOf(target) === problemOf(file) || specifier in PUBLIC_MODULES,
  "a package imports no script": (file, target) => !packageOf(file) || !target?.startsWith("scripts/"),
  "nothing imports a command": (_, target) => !/^scripts\/[^/]+\.ts$/.test(target),
  "TypeScript imports another package by its name": (file, target, specifier) =>
    !file.endsWith(".ts") || !specifier.startsWith(".") || [undefined, packageOf(file)].includes(packageOf(target)),
};

function brokenRules(sources) {
  return Object.entries(sources).flatMap(([file, text]) =>
    specifiersIn(text).flatMap((specifier) => {
      const target = resolveImport(file, specifier);
      const broken = Object.keys(RULES).filter((rule) => !RULES[rule](file, target, specifier));
      if (target && !sources[target]) broken.push("it leads nowhere");
      return broken.map((rule) => `${file} imports ${specifier}, but ${rule}`);
    }),
  );
}

function cycles(sources) {
  const found = [];
  const visited = new Set();
  function visit(file, trail) {
    if (trail.includes(file)) found.push(`${file} is in a cycle through ${trail.at(-1)}`);
    if (visited.has(file) || !sources[file]) return;
    visited.add(file);
    for (const specifier of specifiersIn(sources[file])) visit(resolveImport(file, specifier), [...trail, file]);
  }
  for (const file of Object.keys(sources)) visit(file, []);
  return found;
}

/** The places outside problems/ where core or interactors has a built-in problem's name as a string. */
function namedProblems(sources) {
  const names = distinct(Object.keys(sources).map(problemOf));
  return Object.keys(sources)
    .filter((file) => packageOf(file) && !isSolver(file) && layerOf(file) !== "problems")
    .flatMap((file) =>
      names.filter((name) => sources[file].includes(`"${name}"`)).map((name) => `${file} names ${name}`),
    );
}

const violations = (sources) => [...brokenRules(sources), ...cycles(sources), ...namedProblems(sources)];

test("every source follows the rules", () => assert.equal(violations(SOURCES), []));

test("each folder of interactors has a place in the layers, and is an export", () => {
  assert.equal(distinct(paths.map(layerOf)), LAYERS.toSorted());
  for (const layer of LAYERS) assert.ok(Object.values(EXPORTS).includes(`./${layer}/mod.ts`), layer);
});

test("each command is a script of its name", () => {
  for (const name of Object.keys(COMMANDS)) assert.ok(existsSync(join(ROOT, `scripts/${name}.ts`)), name);
});

test("interactors declares the libraries that it imports, in the versions of the installed package", () => {
  const [own, root] = ["packages/interactors", "."].map((folder) => JSON.parse(read(ROOT, `${folder}/package.json`)));
  const libraries = paths
    .filter((path) => packageOf(path) === "interactors")
    .flatMap((path) => specifiersIn(SOURCES[path]).filter((specifier) => !resolveImport(path, specifier)))
    .filter((specifier) => !isBuiltin(specifier))
    .map((specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0]);
  const expected = Object.fromEntries(distinct(libraries).map((name) => [name, root.dependencies[name]]));
  assert.equal(own.dependencies, { "@pursuit/core": "workspace:*", ...expected });
});

test("a new solver's package breaks no rule", () => {
  const fox = {
    "packages/fox/mod.ts": 'export { solve } from "./solve.ts";',
    "packages/fox/solve.ts": 'import { readInt } from "@pursuit/core";',
  };
  assert.equal(violations({ ...SOURCES, ...fox }), []);
});

for (const [file, line, violation] of [
  ["packages/core/mod.ts", 'import "node:os";', "core imports only fs"],
  ["packages/fox/solve.ts", 'import type { Problem } from "@pursuit/interactors/problem";', "a solver imports only"],
  ["packages/fox/solve.ts", 'type P = import("../interactors/problem/mod.ts").Problem;', "a solver imports only"],
  ["packages/interactors/judge/mod.ts", 'import type { solve } from "@pursuit/duck";', "imports no solver"],
  ["packages/interactors/judge/mod.ts", 'const special = ["duck"].includes(name);', "names duck"],
  ["packages/interactors/cli/mod.ts", 'import "../problems/duck/problem.ts";', "only those below it"],
  ["packages/interactors/cache/mod.ts", 'import type {\n  Game,\n} from "../judge/mod.ts";', "only those below it"],
  ["packages/interactors/problems/duck/problem.ts", 'import "../../judge/mod.ts";', "what a user's folder can"],
  ["packages/interactors/cli/mod.ts", 'import "../../../scripts/launcher/commands.ts";', "imports no script"],
  ["packages/interactors/files/text.ts", 'import "./mod.ts";', "is in a cycle"],
  ["scripts/judge.ts", 'import "../packages/interactors/judge/mod.ts";', "by its name"],
  ["scripts/judge.ts", 'import "./batch.ts";', "nothing imports a command"],
  ["scripts/judge.ts", 'import "./absent.mjs";', "it leads nowhere"],
]) {
  test(`the check fails when ${file} gains: ${line}`, () => {
    assert.match(violations({ ...SOURCES, [file]: `${line}\n${SOURCES[file] ?? ""}` }).join("\n"), violation);
  });
}

test.run();
