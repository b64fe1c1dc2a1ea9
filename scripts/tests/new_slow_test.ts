// A user's own problem, in a folder where nothing is installed.
import { cpSync, existsSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runBatch } from "@pursuit/interactors";
import { loadProblem } from "@pursuit/interactors/import";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ROOT } from "../../packages/interactors/toolchain/modules.mjs";
import { errorOf, pursuit, read, run, scratch, testWith } from "./_test_util.ts";

const cwd = scratch();

async function succeed(words, options) {
  const { status, all } = await pursuit(cwd, words, options);
  assert.is(status, 0, `${words}\n${all}`);
  return all;
}

/** A copy of a scaffolded problem, with one replacement in one file. */
function edited(name, file, from, to) {
  const files = Object.fromEntries(readdirSync(join(cwd, name)).map((one) => [one, read(cwd, `${name}/${one}`)]));
  assert.ok(files[file].search(from) >= 0, `${from}`);
  return scratch({ ...files, [file]: files[file].replace(from, to) });
}

for (const [name, flag] of [
  ["fox", ""],
  ["class", " --output-only"],
  ["shop", " --input-output"],
]) {
  test(`new ${name}${flag}: every command works with no edit`, async () => {
    await succeed(`new ${name}${flag}`);
    assert.match(await succeed(`bundle ${name}`), new RegExp(`dist/${name}.js .* ready`));
    assert.match(await succeed(`judge ./${name}`), "AC: ");
    assert.match(await succeed(`verify ${name}`), "2 of 2 solutions as labelled");
    assert.match(await succeed(`test ${name}`), "4 passed, 0 failed");
    const { overall } = await runBatch({ problem: join(cwd, name), games: 20, jobs: 1 });
    assert.equal(overall.results[0].verdicts, { AC: 20 });
  });
}

testWith(
  ["g++", "python3"],
  "new --package: it verifies, and so does an export; a handout tests its solutions",
  async () => {
    await succeed("new product --package");
    assert.match(await succeed("verify product"), "5 of 5 solutions as labelled");
    assert.match(
      await succeed("export product --format polygon --out product.zip"),
      "1 sample, 5 tests, 5 submissions",
    );
    assert.match(await succeed("verify product.zip"), "5 of 5 solutions as labelled");
    assert.match((await pursuit(cwd, "export product --format kattis --out product")).stderr, "is the problem itself");
    await succeed("export product --format students --out handout");
    const { stdout } = await run(["python3", "handout/tester.py", "product/submissions/accepted/sorting.py"], { cwd });
    assert.is(stdout, "sample-1: AC\nPassed every test.\n");
  },
);

test("it can be batched by name, played and replayed, also once it has gone", async () => {
  assert.match(await succeed("batch fox --games 20"), "20 AC");
  assert.match(await succeed("play fox --case sample", { input: "7\n" }), "you won");
  await succeed("replay fox --out fox.html");
  assert.match(read(cwd, "fox.html"), /"dialogue":\["[<>\\]/);
  const { status, stdout } = await pursuit(cwd, "judge fox counts-up --case last --json");
  renameSync(join(cwd, "fox"), join(cwd, "moved"));
  assert.match(await succeed(`replay ${JSON.parse(stdout).cases[0].saved}`), "WA after 10 moves");
  renameSync(join(cwd, "moved"), join(cwd, "fox"));
  assert.is(status, 1);
});

test("a score has its name and direction in the table", async () => {
  assert.match(
    await succeed("judge shop ours --case sample"),
    /verdict +spent +CPU[\s\S]*AC +9 [\s\S]*spent: 9 .*higher is better/,
  );
});

test("a copy of the duck's folder is judged, bundled, replayed and exported from anywhere", async () => {
  const [builtIn, copy] = [await loadProblem("duck"), join(cwd, "my-duck")];
  cpSync(join(ROOT, "packages/interactors/problems/duck"), copy, { recursive: true });
  assert.is((await loadProblem(copy)).fingerprint(), builtIn.fingerprint());
  assert.match(await succeed("judge my-duck"), "AC: 15 of 15");
  assert.match(await succeed("bundle my-duck"), /dist\/duck\.js .* ready/);
  await succeed("replay my-duck --out duck.html");
  await succeed("export my-duck --format kattis --out package");
  assert.match(read(cwd, "package/submissions/accepted/duck.cpp"), "int main");
});

test("a bad or taken name is refused", async () => {
  for (const name of ["../up", "Mole", "thief", "fox"]) {
    const { status, stderr } = await pursuit(cwd, `new ${name}`);
    assert.is(status, 2, name);
    assert.match(stderr, /a name is up to 30|is taken by/);
  }
});

test("a folder that does not load is told by file and line", async () => {
  const faults = [
    ["referee.ts", /const MAX_GUESSES = 10/, "const = 10", /referee\.ts:6: Expected identifier/],
    ["cases.ts", /const MAX_SIZE = 1000/, "const MAX_SIZE = null.size", /cases\.ts:4: Cannot read properties of null/],
    ["problem.ts", /cases\.ts/, "gone.ts", /problem\.ts:2: Could not resolve "\.\/gone\.ts"/],
    ["problem.ts", /"interactive"/, '"talking"', /problem\.ts:8: kind: .*"talking"/],
    ["problem.ts", /timeMs: 1000/, "timeMs: -1", /problem\.ts:10: limits\.timeMs: /],
    ["problem.ts", / {2}referee,\n/, "", /problem\.ts:6: referee: it is missing/],
    ["problem.ts", /export const problem/, "export const fox", /problem\.ts:6: problem: it must be exported/],
    ["problem.ts", /"solve\.ts"/, '"gone.ts"', /problem\.ts:9: solver: there is no file "gone\.ts"/],
  ];
  for (const [file, from, to, message] of faults)
    assert.match(await errorOf(() => loadProblem(edited("fox", file, from, to))), message);
});

test("so is a referee that throws, in a game and in a batch", async () => {
  const folder = edited("fox", "referee.ts", /sheet.moves = count/, "null.moves = count");
  for (const words of [
    ["judge", folder, "ours"],
    ["batch", folder, "--jobs", "1"],
  ]) {
    const { status, stderr } = await pursuit(cwd, words);
    assert.is(status, 2);
    assert.match(stderr, /error: .*referee\.ts:17: Cannot set properties of null[^\n]*\n$/);
  }
});

test("a solver is optional", async () => {
  const folder = edited("fox", "problem.ts", / {2}(solver|submissions): .*\n/g, "");
  assert.match(await succeed(["judge", folder, "--case", "sample", "--", "echo", "7"]), "AC: 1 of 1");
  assert.match((await pursuit(cwd, ["judge", folder])).stderr, "fox has no solver of its own: name a solution");
});

testWith(["cc"], "a solver that is a little over the time limit is not written", async () => {
  const folder = edited("class", "problem.ts", /timeMs: 1000/, "timeMs: 500");
  const busy = "for (let used = 0; used < 600_000; used = process.cpuUsage().user + process.cpuUsage().system);\n";
  writeFileSync(join(folder, "main.ts"), read(folder, "main.ts") + busy);
  const { status, stdout } = await pursuit(scratch(), ["bundle", folder]);
  assert.is(status, 1, stdout);
  assert.match(stdout, /dist\/class\.js .* FAILED[\s\S]*TLE/);
});

test("a solver that fails, outgrows its limit or does not build leaves no stale file", async () => {
  const [source, bundled] = [read(cwd, "fox/solve.ts"), read(cwd, "dist/fox.js")];
  const faults = {
    "over the size limit of 64000": `${source}\nconsole.error("${"x".repeat(64_000)}");`,
    "must be an integer": `${source}\nconsole.log("hello");`,
    "solve.ts:": `${source}\n)`,
  };
  for (const [message, text] of Object.entries(faults)) {
    writeFileSync(join(cwd, "fox/solve.ts"), text);
    writeFileSync(join(cwd, "dist/fox.js"), bundled);
    const { status, all } = await pursuit(cwd, "bundle fox");
    assert.equal([status, existsSync(join(cwd, "dist/fox.js"))], [1, false]);
    assert.match(all, message);
  }
});

test.run();
