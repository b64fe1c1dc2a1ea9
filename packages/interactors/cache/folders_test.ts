import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { basename, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, scratch, testWith, withEnvironment } from "../_test_util.ts";
import { wasWritten } from "../results/mod.ts";
import { buildProgram, ROOT } from "../toolchain/mod.ts";
import { cached, hashOf, oneAtATime } from "./folders.ts";
import { digest, memoizeOnDisk } from "./store.mjs";

const DAY = 24 * 60 * 60;
const MEGABYTE = Buffer.alloc(1 << 20, "x");

function age(path, days) {
  const then = Date.now() / 1000 - days * DAY;
  utimesSync(path, then, then);
}

/** Runs code in a judge of its own, which then waits for its input to end. */
async function otherJudge(cache, code, env = {}) {
  const source = `import * as fs from "node:fs"; import * as cache from "@pursuit/interactors/cache"; import * as toolchain from "@pursuit/interactors/toolchain";
    const tools = { ...cache, ...toolchain };
    const make = (key) => tools.cached([key], (draft) => fs.writeFileSync(draft + "/data", Buffer.alloc(1 << 20, "x")));
    console.log(JSON.stringify(await (async () => { ${code} })())); process.stdin.resume();`;
  const child = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", source], {
    cwd: ROOT,
    env: { ...process.env, PURSUIT_CACHE: cache, ...env },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const [printed] = await once(child.stdout, "data");
  return { value: JSON.parse(printed), child };
}

async function finished(...parts) {
  const { value, child } = await otherJudge(...parts);
  child.stdin.end();
  await once(child, "exit");
  return value;
}

const add = (key) => cached([key], (draft) => writeFileSync(join(draft, "data"), MEGABYTE));

/** Makes the daily sweep due, and uses the cache. */
function sweep(cache) {
  rmSync(join(cache, ".eviction/swept"), { force: true });
  return withEnvironment({ PURSUIT_CACHE: cache }, () => cached(["any"], () => {}));
}

test("a cache over its bound drops what was used longest ago, however new it is", async () => {
  const cache = scratch();
  const made = await finished(cache, "return Promise.all([0, 1, 2, 3].map(make));");
  for (const [index, folder] of made.entries()) age(folder, 4 - index);
  await finished(cache, "return make(0);");
  const last = await withEnvironment({ PURSUIT_CACHE: cache, PURSUIT_CACHE_MB: "4" }, () => add("last"));
  assert.equal([...made, last].map(existsSync), [true, false, false, true, true]);
});

test("what a running judge uses stays, even by way of a note, until that judge is killed", async () => {
  const cache = scratch();
  const noted = `tools.memoizeOnDisk(["note"], async () => { const value = await make(1); return { value, dependsOn: [value] }; })`;
  await finished(cache, `return ${noted};`);
  const { value: used, child } = await otherJudge(cache, `return [await make(0), await ${noted}];`);
  const squeeze = (key) => finished(cache, `return make("${key}");`, { PURSUIT_CACHE_MB: "0" });
  await squeeze("first");
  const whileRunning = used.map(existsSync);
  child.kill("SIGKILL");
  await once(child, "exit");
  await squeeze("second");
  assert.equal(
    [whileRunning, used.map(existsSync)],
    [
      [true, true],
      [false, false],
    ],
  );
  assert.is(readdirSync(join(cache, ".eviction/leases")).length, 1, "only the last sweeper's own lease is left");
});

test("judges that sweep at every step never lose a folder that they were given", async () => {
  const cache = scratch();
  const code = (first) => `const folders = [];
    for (let key = ${first}; key < ${first} + 25; key++) folders.push(await make(key % 30));
    return folders.every((folder) => fs.existsSync(folder + "/data"));`;
  await finished(cache, code(0));
  const results = await Promise.all(
    [3, 10, 20].map((first) => finished(cache, code(first), { PURSUIT_CACHE_MB: "1" })),
  );
  assert.equal(results, [true, true, true]);
});

testWith(["go", "shell"], "after a month without use, nothing of a program is left", async () => {
  const cache = scratch();
  const secret = "a student wrote this";
  const folder = scratch({
    "a.go": `package main\nfunc main() { println("${secret}") }`,
    "b/run": `#!/bin/sh\n# ${secret}`,
  });
  await finished(
    cache,
    `for (const name of ["a.go", "b"]) await tools.buildProgram(${JSON.stringify(folder)} + "/" + name);
    return tools.memoizeOnDisk(["mark"], async () => ({ value: "${secret}", dependsOn: [] }));`,
  );
  const holders = () =>
    readdirSync(cache, { recursive: true })
      .filter((name) => statSync(join(cache, name)).isFile() && readFileSync(join(cache, name)).includes(secret))
      .map((name) => /^(go|built|note)-/.exec(name)?.[1] ?? "build");
  for (const name of readdirSync(cache)) age(join(cache, name), 29);
  await sweep(cache);
  assert.equal([...new Set(holders())].sort(), ["build", "built", "go", "note"]);
  for (const name of readdirSync(cache)) age(join(cache, name), 31);
  await sweep(cache);
  assert.equal(holders(), []);
});

test("saved games, other people's files and the notes of existing outputs are never dropped", async () => {
  const cache = scratch({
    "games/a.json": "{}",
    "go/a.go": "",
    "draft-report": "",
    "scratch-elsewhere/7-abcdef/out": "",
  });
  const outputs = scratch({ "kept.csv": "1", "gone.csv": "2" });
  await withEnvironment({ PURSUIT_CACHE: cache, PURSUIT_CACHE_MB: "0" }, async () => {
    // Releases up to 0.3 wrote such notes, and they are still read.
    for (const path of readdirSync(outputs).map((name) => realpathSync(join(outputs, name))))
      writeFileSync(join(cache, `written-${digest([path])}`), `${hashOf(path)}\n${path}`);
    rmSync(join(outputs, "gone.csv"));
    for (const name of readdirSync(cache, { recursive: true })) age(join(cache, name), 400);
    await sweep(cache);
    assert.ok(wasWritten(join(outputs, "kept.csv")));
  });
  assert.is(readdirSync(cache).filter((name) => name.startsWith("written-")).length, 1);
  for (const name of ["games/a.json", "go/a.go", "draft-report"]) assert.ok(existsSync(join(cache, name)), name);
  assert.equal(readdirSync(join(cache, "scratch-elsewhere")), []);
  assert.equal(readdirSync(join(cache, `scratch-${hostname()}`)), []);
});

test("a note outlasts the use of its folder, and not the folder's loss", () =>
  withEnvironment({ PURSUIT_CACHE: scratch() }, async () => {
    let finds = 0;
    async function find() {
      finds++;
      const value = await add("folder");
      return { value, dependsOn: [value] };
    }
    const folder = await memoizeOnDisk(["note"], find);
    age(folder, 1);
    await memoizeOnDisk(["note"], find);
    assert.is(finds, 1);
    rmSync(folder, { recursive: true });
    assert.ok(existsSync(await memoizeOnDisk(["note"], find)));
  }));

testWith(["shell"], "a build script runs again once its folder is gone", () =>
  withEnvironment({ PURSUIT_CACHE: scratch() }, async () => {
    const folder = scratch({ build: "#!/bin/sh\ncp build run" });
    const [run] = (await buildProgram(folder)).command;
    assert.equal((await buildProgram(folder)).command, [run]);
    rmSync(join(run, ".."), { recursive: true });
    assert.ok(existsSync((await buildProgram(folder)).command[0]));
  }),
);

test("the lock of a process that is gone holds nobody up", async () => {
  const cache = scratch();
  await withEnvironment({ PURSUIT_CACHE: cache }, async () => {
    const [lock] = await oneAtATime(["key"], async () => readdirSync(cache).map((name) => join(cache, name)));
    assert.match(basename(lock), /^lock-/);
    writeFileSync(lock, `${await finished(cache, "return process.pid;")}`);
    assert.is(await oneAtATime(["key"], async () => "ran"), "ran");
  });
});

test("a bound that is no number is refused", async () => {
  assert.match(
    await withEnvironment({ PURSUIT_CACHE_MB: "2GB" }, () => errorOf(() => add("any"))),
    /PURSUIT_CACHE_MB.*"2GB"/,
  );
});

test.run();
