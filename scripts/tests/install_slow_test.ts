// The `pursuit` command, installed each way that the README offers.

import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ROOT } from "../../packages/interactors/toolchain/modules.mjs";
import { CERTIFICATES, copyOfCheckout, pursuit, read, run, scratch } from "./_test_util.ts";

async function succeed(command, options) {
  const { status, all } = await run(command, options);
  assert.is(status, 0, `${command.join(" ")}\n${all}`);
  return all;
}

const checkout = copyOfCheckout();
const { version } = JSON.parse(read(ROOT, "package.json"));
const snapshot = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => `${name} ${statSync(join(folder, name)).mtimeMs}`);

async function tarball() {
  const path = join(checkout, `pursuit-${version}.tgz`);
  if (!existsSync(path)) await succeed(["npm", "pack"], { cwd: checkout });
  return path;
}

async function gitUrl() {
  await succeed(["git", "add", "-A"], { cwd: checkout });
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  await succeed(["git", ...identity, "commit", "--allow-empty", "-m", "test"], { cwd: checkout });
  return `git+file://${checkout}`;
}

const MINE = {
  "tsconfig.json": '{ "compilerOptions": { "paths": { "zx/core": ["./mine.ts"] } } }',
  "mine.ts": 'import { runOnStdio } from "pursuit/core";\nrunOnStdio((function* () { yield "0 0"; })());',
};

// With a loader hook left in the process, importing TypeScript would work.
const SCRIPT = `const listeners = () => process.eventNames().map((name) => [String(name), process.listenerCount(name)]).join();
const before = listeners();
const { runBatch } = await import("pursuit");
const alone = listeners() === before && (await import("./hooked.ts").then(() => false, () => true));
console.log(alone, (await runBatch({ problem: "duck", games: 5 })).overall.results[0].verdicts);`;

const EXAMPLES = [...read(ROOT, "docs/api.md").matchAll(/```ts\n([\s\S]*?)```/g)].map(([, text]) => text);
const TSC = [join(ROOT, "node_modules/.bin/tsc"), "--noEmit", "--strict", "--target", "es2022"];

/** In a project with Pursuit installed, and neither @types/node nor any setting that it needs. */
async function checkTypedApi(cwd, installed) {
  const names = EXAMPLES.map((_, index) => `example_${index}.mts`);
  for (const [index, name] of names.entries()) writeFileSync(join(cwd, name), EXAMPLES[index]);
  writeFileSync(
    join(cwd, "wrong.mts"),
    'import { runBatch } from "pursuit";\nrunBatch({ problem: "duck", games: "5" });',
  );
  const { stdout } = await run([...TSC, "--module", "nodenext", ...names, "wrong.mts"], { cwd });
  assert.match(stdout, /^wrong\.mts\(2,\d+\): error TS2322[^\n]*\n$/);
  const sweep = await succeed(
    ["npx", "--no-install", "zx", "node_modules/pursuit/docs/examples/batches/sweep.mjs", "1"],
    { cwd },
  );
  assert.match(sweep, "best: greedy.py 1");
  await succeed([installed, "new", "fox"], { cwd });
  await succeed([TSC[0], "-p", "fox"], { cwd });
  await succeed([installed, "test", "fox"], { cwd });

  // A view is always bundled; the rest must run as they are.
  const scripts = EXAMPLES.map((text, index) => {
    const options = { stdin: { contents: text, loader: "ts", resolveDir: cwd }, bundle: text.includes("pursuit/view") };
    buildSync({ ...options, format: "esm", outfile: join(cwd, `example_${index}.mjs`) });
    return `await import("./example_${index}.mjs");`;
  });
  const printed = [...EXAMPLES.join("").matchAll(/; \/\/ (.*\n)/g)].map(([, line]) => line).join("");
  assert.is(await succeed([process.execPath, "--input-type=module"], { cwd, input: scripts.join("") }), printed);
}

for (const [source, global] of [
  [tarball, true],
  [gitUrl, false],
  [tarball, false],
  [gitUrl, true],
]) {
  test(`from a ${source.name}, ${global ? "globally" : "locally"}`, async () => {
    const prefix = scratch({ "package.json": "{}", "script.mjs": SCRIPT, "hooked.ts": "enum A {}" }, "prefix-");
    await succeed(
      [
        "npm",
        "install",
        "--prefer-offline",
        "--no-audit",
        "--no-fund",
        ...(global ? ["-g", "--prefix", prefix] : []),
        await source(),
      ],
      { cwd: prefix, env: CERTIFICATES },
    );
    const [cwd, before] = [scratch(MINE), snapshot(prefix)];
    const installed = (words, input) =>
      succeed([join(prefix, global ? "bin/pursuit" : "node_modules/.bin/pursuit"), ...words.split(" ")], {
        cwd,
        input,
      });

    assert.is(await installed("--version"), `${version}\n`);
    assert.match(await installed("judge duck mine.ts --case origin"), "AC: 1 of 1");
    if (!global) assert.is(await succeed([process.execPath, "script.mjs"], { cwd: prefix }), "true { AC: 5 }\n");
    if (global === (source === tarball)) {
      assert.match(await installed("--help"), "Examples:");
      assert.match(await installed("help batch"), "pursuit batch duck");
      assert.match(await installed("batch duck --games 10 --out results.jsonl"), "10 AC");
      assert.match(await installed("play duck --case origin", "0 0\n"), "you won");
      for (const words of ["bundle thief", "bundle mine.ts", "replay duck"]) await installed(words);
      assert.equal(readdirSync(cwd).sort(), [
        ".written-by-pursuit.jsonl",
        "dist",
        "mine.ts",
        "replay.html",
        "results.jsonl",
        "tsconfig.json",
      ]);
      const fromCheckout = scratch();
      await pursuit(fromCheckout, "bundle thief");
      for (const name of ["dist/thief.js", "dist/interactors/thief.js"])
        assert.is(read(cwd, name), read(fromCheckout, name));
    }
    assert.equal(snapshot(prefix), before);
    if (!global && source === tarball) await checkTypedApi(prefix, join(prefix, "node_modules/.bin/pursuit"));
  });
}

test.run();
