import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, has, scratch } from "../_test_util.ts";
import { digest } from "../cache/mod.ts";
import { bundleScript, bundleSolver } from "./bundler.ts";
import { compileModule, ownSource } from "./modules.mjs";
import { newerCalls, OLDEST_NODE } from "./node_versions.ts";

const run = (text) => spawnSync(process.execPath, [join(scratch({ "a.cjs": text }), "a.cjs")], { encoding: "utf8" });

async function bundled(files, node = OLDEST_NODE, options = {}) {
  const folder = scratch({ ...files, "package.json": '{ "type": "module" }' });
  return (await bundleScript(join(folder, Object.keys(files)[0]), node, options)).text;
}

const MODE = "console.log((function () { return this; })() ? 'sloppy' : 'strict');";

for (const [what, files, printed] of [
  [
    "a sloppy script",
    { "a.js": `#!/usr/bin/env node\nx = 010; with ({ y: 1 }) console.log(x + y); ${MODE}` },
    "9\nsloppy\n",
  ],
  ["a strict script", { "a.js": `// Mine.\n"use strict"; if (require.main === module) ${MODE}` }, "strict\n"],
  ["a module", { "a.ts": `import "fs"; ${MODE}` }, "strict\n"],
  ["a module with a sloppy library", { "a.ts": 'import "./b.cjs";', "b.cjs": "x = 1; console.log(x);" }, "1\n"],
  [
    "top-level await",
    {
      "a.ts":
        'import { sep } from "node:path"; import { b } from "./b.ts"; export const c = await b; console.log(c, sep);',
      "b.ts": "export const b = await Promise.resolve(2);",
    },
    `2 ${sep}\n`,
  ],
]) {
  test(`${what} means the same bundled, and minified`, async () => {
    for (const minify of [false, true]) assert.is(run(await bundled(files, OLDEST_NODE, { minify })).stdout, printed);
  });
}

test("a failure after a top-level await is a crash", async () => {
  assert.is(run(await bundled({ "a.mjs": "await 0; throw new Error();" })).status, 1);
});

const PLACES = {
  "require.main": ["require.main === module", "ts", "cts", "cjs"],
  "module.parent": ["!module.parent", "ts", "cjs"],
  "process.mainModule": ["process.mainModule === module", "ts", "cjs"],
  __filename: ["__filename === require.main.filename", "cjs"],
  "import.meta.url": ['require("url").fileURLToPath(import.meta.url) === process.argv[1]', "ts", "mjs"],
  "import.meta.filename": ["import.meta.filename === process.argv[1]", "ts"],
  "import.meta.dirname": ['process.argv[1] === require("path").join(import.meta.dirname, "a.cjs")', "ts"],
  "import.meta.main": ["import.meta.main", "mts"],
  "import.meta": ["(({ main }) => main)(import.meta)", "mjs"],
};

for (const [name, [isMain, ...endings]] of Object.entries(PLACES)) {
  test(`${name} tells the entry from its imports`, async () => {
    for (const ending of endings) {
      const isScript = ending[0] === "c";
      const files = {
        [`a.${ending}`]: `${isScript ? `require("./b.${ending}")` : `import "./b.${ending}"`}; console.log(${isMain});`,
        [`b.${ending}`]: `${isScript ? "exports.b" : "export const b"} = 1; console.log(${isMain});`,
      };
      assert.is(run(await bundled(files)).stdout, "false\ntrue\n", ending);
    }
  });
}

test("the entry knows itself after a top-level await, and a string that only looks so is left alone", async () => {
  const source = 'await 0; console.log(import.meta.main, require.main === module, "import.meta.url");';
  assert.is(run(await bundled({ "a.ts": source })).stdout, "true true import.meta.url\n");
});

test("an error is placed in the text as written, though the file was reprinted", async () => {
  const source = 'interface A {\n  a: 1;\n}\n\n// Gone.\nconsole.log(import.meta.url);\nimport "./gone.ts";';
  assert.match(
    await errorOf(() => bundled({ "a.ts": source })),
    /^a\.ts:7:8: Could not resolve .*\n +import "\.\/gone/,
  );
});

test("a file that may not enter is named and not quoted, by whatever way it is reached", async () => {
  const folder = scratch({ "secret/1.ans": "hidden )", "secret/b.ts": "hidden )", "ok.ts": "1;" });
  const throughLink = has("links") ? ['import "./link.ts"; await 0;'] : [];
  if (has("links")) symlinkSync(join(folder, "secret/b.ts"), join(folder, "link.ts"));
  const build = (source) => {
    writeFileSync(join(folder, "a.ts"), source);
    return bundleScript(join(folder, "a.ts"), OLDEST_NODE, { mayEnter: (path) => !path.includes(join("/secret/")) });
  };
  assert.is((await build('import "./ok.ts";')).inputs.length, 2);
  const refused = /secret[\\/]\S+ may not be a part of this program/;
  for (const source of ['import "./secret/b.ts";', ...throughLink, 'require("./secret/1.ans");']) {
    const error = await errorOf(() => build(source));
    assert.match(error, refused);
    assert.not.match(error, "hidden");
  }
  writeFileSync(join(folder, "tsconfig.json"), '{ "extends": "./secret/1.ans" }');
  assert.not.match(await errorOf(() => build('import "./ok.ts";')), "hidden");
});

test('"pursuit" gives a script only what it uses, and never runBatch', async () => {
  const using = (name) => bundled({ "a.ts": `import { ${name} } from "pursuit"; console.log(${name});` });
  const text = await using("MAX_SEED");
  assert.equal([run(text).stdout, text.length < 500], ["4294967295\n", true]);
  assert.match(await errorOf(() => using("runBatch")), "runBatch needs an installed Pursuit");
});

test("an import that the judge would lack is named", async () => {
  const lacking = {
    'import "left-pad";': 'Could not resolve "left-pad"',
    'import "node:readline/promises";': 'Node 16.13 cannot import "node:readline/promises"',
    'import "node:nothing"; await 0;': 'cannot import "node:nothing"',
    'import "https://example.invalid/mod.ts";': "cannot import",
    "require(process.argv[2]);": "will not be bundled",
  };
  for (const [source, message] of Object.entries(lacking)) {
    const error = await errorOf(() => bundled({ "a.ts": source }, "16.13"));
    assert.match(error, message);
    assert.match(error, "a.ts:1:");
  }
  assert.match(await bundled({ "a.ts": 'import "node:fs/promises";' }, "15.8"), 'require("fs/promises")');
});

test("calls that a Node lacks are found, unless the script defines them", async () => {
  const names = async (script, node) => (await newerCalls(script, node)).map(({ name }) => name);
  const script = "[].at(0); []. toReversed (); structuredClone(1); ''.replaceAll('', ''); // [].findLast()";
  assert.equal(await names(script, "15.8"), [".toReversed", "structuredClone", ".at"]);
  assert.equal(await names(script, "20"), []);
  assert.equal(await names("class Deque { at(index) {} } new Deque().at(0);", "12"), []);
});

test("a bundle keeps its names and its opening comment, and drops what it does not use", async () => {
  const folder = scratch({
    "main.ts":
      '#!/usr/bin/env tsx\r\n\r\n/* By me. */\r\n// The method.\r\nimport { mask } from "./b.ts";\r\nconsole.log(mask());',
    "b.ts": "export function unused() {}\nexport function mask(givenBits?: number) { return givenBits ?? 5; }",
  });
  const entry = join(folder, "main.ts");
  for (const { text } of [await bundleSolver(entry), await bundleScript(entry, "12.16")]) {
    assert.ok(text.startsWith('#!/usr/bin/env tsx\n/* By me. */\n// The method.\n"use strict";\n'), text);
    assert.match(text, "function mask(givenBits) {");
    assert.not.match(text, /\?\?|unused/);
    assert.is(run(text).stdout, "5\n");
  }
});

test("a module's fingerprint counts its own files and none of Pursuit's machinery", async () => {
  const files = {
    "a.ts": 'export { MAX_SEED } from "pursuit"; export * from "./b.ts";',
    "b.ts": 'export * from "pursuit/core";',
  };
  const { fingerprint } = await compileModule(join(scratch(files), "a.ts"));
  assert.is(fingerprint, digest(Object.values(files).sort()));
  const ofSolver = await compileModule(ownSource("@pursuit/duck"));
  const texts = ["mod.ts", "solve.ts", "axis.ts"].map((name) =>
    readFileSync(ownSource(`@pursuit/duck/${name}`), "latin1"),
  );
  assert.is(ofSolver.fingerprint, digest(texts.sort()));
});

test.run();
