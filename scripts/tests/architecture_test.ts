// The rules of docs/architecture.md, checked on the text of the sources, so that type imports count too.
import { readdirSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { glob } from "zx";
import { ROOT } from "../../packages/interactors/toolchain/modules.mjs";
import { COMMANDS } from "../launcher/commands.ts";
import { read } from "./_test_util.ts";

const SOLVERS = ["duck", "hedgehog", "thief-generator"];
/** A folder may use those before it. */
const LAYERS = `files problem cache sandbox toolchain judge problems options results import bundle export workers grade
  batch report api cli`.split(/\s+/);
const EXPORTS = JSON.parse(read(ROOT, "packages/interactors/package.json")).exports;
const PUBLIC = JSON.parse(read(ROOT, "tsconfig.base.json")).compilerOptions.paths;

const paths = await glob("{packages,scripts}/**/*.{ts,mjs}", {
  cwd: ROOT,
  ignore: [
    "**/*_test.ts",
    "**/_test_util.ts",
    "**/node_modules",
    "**/testdata",
    "scripts/{templates,tests}",
    "**/*.d.ts",
  ],
});
const SOURCES = Object.fromEntries(paths.map((path) => [path, read(ROOT, path)]));

function importsOf(text) {
  const statements = /^(?:import|export)\b[^;"`=(]*?"([^"]+)";|\bimport\("([^"]+)"\)/gm;
  return [...text.matchAll(statements)].map(([whole, named, dynamic]) => ({
    specifier: named ?? dynamic,
    typeOnly: /^\w+ type /.test(whole),
  }));
}

/** The workspace's file that an import leads to; undefined for a library. */
function targetOf(file, specifier) {
  if (specifier.startsWith(".")) return join(dirname(file), specifier);
  if (PUBLIC[specifier]) return join(PUBLIC[specifier][0]);
  const [, name, subpath] = /^@pursuit\/([\w-]+)(.*)/.exec(specifier) ?? [];
  return name && join("packages", name, name === "interactors" ? (EXPORTS[`.${subpath}`] ?? "undeclared") : "mod.ts");
}

function faultOf(file, { specifier, typeOnly }, sources) {
  const target = targetOf(file, specifier);
  const [top, from, layer, problem] = file.split("/");
  const [targetTop, to, targetLayer, targetProblem] = target?.split("/") ?? [];
  if (target && !sources[target]) return "leads nowhere";
  if (from === "core") return to === "core" || specifier === "fs" ? undefined : "core needs only fs";
  if (SOLVERS.includes(from))
    return to === from || specifier === "@pursuit/core" ? undefined : "a solver needs only core";
  if (!target) return undefined;
  // The launcher runs where packages cannot be found by name.
  if (specifier.startsWith(".") && targetTop === "packages" && to !== from && !file.endsWith(".mjs"))
    return "use the export";
  if (top === "scripts")
    return targetTop === "scripts" && to !== "training" && /^[a-z]+\.ts$/.test(from)
      ? "a command is one file"
      : undefined;
  if (layer === "problems" && problem !== targetProblem)
    return PUBLIC[specifier] ? undefined : "a problem has only what a user's folder has";
  if (from !== "interactors" || to === "core") return undefined;
  if (to !== "interactors") return "interactors knows no solver and no script";
  if (targetLayer === "problems" && (layer !== "problems" || problem !== targetProblem))
    return "a problem is loaded, not imported";
  if (layer === targetLayer) return undefined;
  if (LAYERS.indexOf(targetLayer) > LAYERS.indexOf(layer)) return "it points up";
  // It is bundled for old Nodes, which the rest of the judge cannot load in.
  if (file.endsWith("/standalone.ts") && target.endsWith("/match.ts")) return undefined;
  // The files behind the public types import each other directly, as a user's compiler must not meet the rest.
  // So do those that must stay light: the loader, and "pursuit", which every problem's bundle takes in.
  const isLight = file.endsWith(".mjs") || file.endsWith("/api/mod.ts");
  return target.endsWith("/mod.ts") || typeOnly || isLight ? undefined : "use the folder's mod.ts";
}

function faults(sources) {
  const found = [];
  const done = new Set();
  function visit(file, trail) {
    if (trail.includes(file)) found.push(`${file}: a cycle through ${trail.at(-1)}`);
    if (done.has(file) || !sources[file]) return;
    done.add(file);
    for (const { specifier } of importsOf(sources[file])) visit(targetOf(file, specifier), [...trail, file]);
  }
  for (const [file, text] of Object.entries(sources)) {
    visit(file, []);
    for (const imported of importsOf(text)) {
      const fault = faultOf(file, imported, sources);
      if (fault) found.push(`${file} imports ${imported.specifier}: ${fault}`);
    }
    const name = /^packages\/(core|interactors)\/(?!problems\/)/.test(file) && /hedgehog|duck|thief/i.exec(text);
    if (name) found.push(`${file} names the ${name[0]}`);
    // A results file records whether its cases are tests.
    if (/\bnoun [!=]==/.test(text) && !/import\/|results\/|batch\/setup\.ts/.test(file))
      found.push(`${file} asks which kind of problem it has`);
  }
  return found;
}

test("there are five packages, and each folder of interactors is an export", () => {
  assert.equal(readdirSync(join(ROOT, "packages")).sort(), ["core", "interactors", ...SOLVERS].sort());
  const folders = new Set(paths.flatMap((path) => /^packages\/interactors\/([^/]+)/.exec(path)?.[1] ?? []));
  assert.equal([...folders].sort(), LAYERS.toSorted());
  for (const folder of folders)
    assert.ok(
      Object.values(EXPORTS).some((path) => path.startsWith(`./${folder}/`)),
      folder,
    );
});

test("scripts holds one file for each command, the launcher and four folders", () => {
  const commands = [...Object.keys(COMMANDS), "bench", "train"].map((name) => `${name}.ts`);
  const rest = readdirSync(join(ROOT, "scripts")).filter((name) => !commands.includes(name));
  assert.equal(rest.sort(), ["api.mjs", "bench", "launcher", "pursuit.mjs", "templates", "tests", "training"]);
});

test("the judge's package declares the libraries that it imports, as the installed package does", () => {
  const [own, root] = ["packages/interactors", "."].map((folder) => JSON.parse(read(ROOT, `${folder}/package.json`)));
  const names = paths
    .filter((path) => path.startsWith("packages/interactors/"))
    .flatMap((path) => importsOf(SOURCES[path]).filter(({ specifier }) => !targetOf(path, specifier)))
    .flatMap(({ specifier }) => (isBuiltin(specifier) ? [] : /^(@[^/]+\/)?[^/]+/.exec(specifier)[0]));
  const wanted = Object.fromEntries([...new Set(names)].map((name) => [name, root.dependencies[name]]));
  assert.equal(own.dependencies, { "@pursuit/core": "workspace:*", ...wanted });
});

test("dependencies point one way", () => assert.equal(faults(SOURCES), []));

for (const [file, line, fault] of [
  ["duck/solve.ts", 'import type { Problem } from "@pursuit/interactors/problem";', "a solver needs only core"],
  ["duck/solve.ts", 'type P = import("../interactors/problem/mod.ts").Problem;', "a solver needs only core"],
  ["interactors/judge/match.ts", 'import type { solve } from "@pursuit/duck";', "knows no solver"],
  ["interactors/judge/match.ts", 'const special = ["duck"].includes(name);', "names the duck"],
  ["interactors/cli/judging.ts", 'const isPackage = problem.noun === "test";', "asks which kind"],
  ["interactors/cache/folders.ts", 'import type {\n  Game,\n} from "../judge/mod.ts";', "it points up"],
  ["interactors/batch/worker.ts", 'import { Match } from "../judge/match.ts";', "use the folder's mod.ts"],
  ["interactors/files/text.ts", 'import "./mod.ts";', "a cycle"],
  ["../scripts/judge.ts", 'import "../packages/interactors/judge/mod.ts";', "use the export"],
  ["../scripts/judge.ts", 'import "./batch.ts";', "a command is one file"],
]) {
  test(`the check fails when ${file} gains: ${line}`, () => {
    const path = join("packages", file);
    assert.match(faults({ ...SOURCES, [path]: `${line}\n${SOURCES[path]}` }).join("\n"), fault);
  });
}

test.run();
