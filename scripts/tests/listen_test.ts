import { once } from "node:events";
import { existsSync, readdirSync, symlinkSync, watch, writeFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:net";
import { join } from "node:path";
import { withSlashes } from "@pursuit/interactors/files";
import { receiveProblem } from "@pursuit/interactors/import";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { has, LAUNCHER, pursuit, read, scratch, start, until } from "./_test_util.ts";

const SUM = 'const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number); console.log(a + b);\n';
const home = scratch({ "main.js": SUM });
const root = join(home, "round");
let [listener, port] = [];

const problem = (name, more = {}) => ({
  name,
  group: "Codeforces - Round 999",
  url: `https://judge.example/${encodeURIComponent(name)}`,
  interactive: false,
  memoryLimit: 256,
  timeLimit: 1500,
  tests: [
    { input: "1 2\n", output: "3\n" },
    { input: "5 6\n", output: "11\n" },
  ],
  testType: "single",
  input: { type: "stdin" },
  output: { type: "stdout" },
  languages: { java: { mainClass: "Main", taskClass: "Task" } },
  batch: { id: "5d3c", size: 1 },
  ...more,
});

/** Resolves to the status. A body given as pieces has no stated length. */
function send(body, headers = {}, method = "POST") {
  return new Promise((resolve, reject) => {
    const usual = { "content-type": "application/json", host: `localhost:${port}`, origin: "chrome-extension://abc" };
    const sent = request({ host: "127.0.0.1", port, method, headers: { ...usual, ...headers }, agent: false });
    sent.on("response", (response) => resolve(response.resume().statusCode)).on("error", reject);
    if (Array.isArray(body)) for (const piece of body) sent.write(piece);
    else sent.end(typeof body === "string" ? body : JSON.stringify(body));
  });
}

/** Starts `listen` on a free port. */
async function listen(cwd, words) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const free = probe.address().port;
  await once(probe.close(), "close");
  const started = start([process.execPath, LAUNCHER, "listen", "--port", `${free}`, ...words], { cwd });
  await until(() => started.output.stdout.includes("Listening") || started.child.exitCode !== null);
  assert.match(started.output.stdout, `Listening on port ${free}`);
  return [started, free];
}

test.before(async () => {
  [listener, port] = await listen(home, ["round", "--template", "main.js"]);
});

test.after(() => listener.child.kill());

test("a contest becomes a folder for each problem, which is judged under its own limits", async () => {
  const contest = ["A. Sum", "B. Сумма чисел", "C1. Sum (easy)"].map((name) =>
    problem(name, { batch: { id: "1", size: 3 } }),
  );
  assert.equal(await Promise.all(contest.map((one) => send(one, { origin: "moz-extension://1" }))), [200, 200, 200]);
  assert.equal(readdirSync(root).sort(), ["A-Sum", "B-Сумма-чисел", "C1-Sum-easy"]);
  const { status, stdout } = await pursuit(home, "judge round/A-Sum/main.js");
  assert.is(status, 0);
  assert.match(stdout, /^A-Sum: 1500 ms, 256 MB\n[\s\S]*AC: 2 of 2 tests/);
  assert.match(
    withSlashes(listener.output.stdout),
    /A\. Sum: 2 tests in round\/A-Sum\n.* judge round\/A-Sum\/main.js --watch/,
  );
});

test("named files, dialogues, missing limits and missing answers are kept as such", async () => {
  const files = { input: { type: "file", fileName: "INPUT.TXT" }, output: { type: "file", fileName: "OUTPUT.TXT" } };
  await send(problem("Files", { ...files, timeLimit: 0, memoryLimit: null, url: null, tests: [{ input: "1\n" }] }));
  const settings = { version: 1, name: "Files", inputFile: "INPUT.TXT", outputFile: "OUTPUT.TXT" };
  assert.equal(JSON.parse(read(root, "Files/pursuit.json")), settings);
  assert.equal(readdirSync(join(root, "Files")).sort(), ["main.js", "pursuit.json", "sample-1.in"]);
  await send(problem("Guess", { interactive: true, tests: [] }));
  assert.match((await pursuit(root, "judge Guess/main.js")).stderr, "is interactive: give an --interactor");
  assert.match(withSlashes(listener.output.stdout), /Guess; interactive\n.* run round\/Guess\/main.js/);
});

test("a Hacker Cup solution may use the standard streams or the files, in an older folder too", async () => {
  const url = "https://www.facebook.com/codingcompetitions/hacker-cup/2019/qualification-round/problems/A";
  const files = {
    input: { type: "regex", pattern: "cup_.*input[.]txt" },
    output: { type: "file", fileName: "cup_output.txt" },
  };
  await send(problem("Cup", { url, ...files }));
  const onFiles = SUM.replace("(0,", '("cup_input.txt",').replace(
    "console.log(a + b)",
    'require("fs").writeFileSync("cup_output.txt", String(a + b))',
  );
  writeFileSync(join(root, "Cup/files.js"), onFiles);
  const older = JSON.stringify({ version: 1, url, outputFile: "cup_output.txt" });
  for (const settings of [read(root, "Cup/pursuit.json"), older]) {
    writeFileSync(join(root, "Cup/pursuit.json"), settings);
    for (const source of ["main.js", "files.js"])
      assert.match((await pursuit(root, `judge Cup/${source}`)).stdout, "AC: 2 of 2");
    assert.is((await pursuit(root, "run Cup/main.js", { input: "2 3" })).stdout, "5\n");
  }
});

test("a listener that is killed as it writes leaves no half of a problem", async () => {
  const folder = scratch();
  const body = JSON.stringify(problem("Large", { tests: Array(1000).fill({ input: "1 2\n", output: "3\n" }) }));
  const [victim, itsPort] = await listen(folder, []);
  const watcher = watch(folder, () => victim.child.kill("SIGKILL"));
  request({ host: "127.0.0.1", port: itsPort, method: "POST" })
    .on("error", () => {})
    .end(body);
  await victim.done.finally(() => watcher.close());
  const visible = readdirSync(folder).filter((name) => !name.startsWith("."));
  const files = 1 + 2 * 1000;
  for (const name of visible) assert.is(readdirSync(join(folder, name)).length, files);
  receiveProblem(body, folder);
  assert.equal([readdirSync(folder), readdirSync(join(folder, "Large")).length], [["Large"], files]);
});

test("nothing is overwritten, and a problem that comes again keeps its folder", async () => {
  await send(problem("Again"));
  writeFileSync(join(root, "Again/main.js"), `${SUM}// mine`);
  await pursuit(root, "judge Again/main.js --tolerance 1e-6 --remember");
  await send(problem("Again"));
  assert.not(existsSync(join(root, "Again-2")));
  // The next name is taken too, where possible by a link that leads nowhere.
  if (has("links")) symlinkSync(join(home, "nowhere"), join(root, "Again-2"));
  else writeFileSync(join(root, "Again-2"), "");
  await send(problem("Again", { tests: [{ input: "0 0\n", output: "0\n" }] }));
  assert.is(read(root, "Again-3/sample-1.in"), "0 0\n");
  assert.is(read(root, "Again/sample-1.in"), "1 2\n");
  assert.match(read(root, "Again/main.js"), "// mine");
  assert.is(JSON.parse(read(root, "Again/pursuit.json")).tolerance, 1e-6);
});

test("names stay text", async () => {
  const names = {
    "../../up": "up",
    "-x $(y); 'z'": "x-y-z",
    "\x1b[2Jclear\n": "2Jclear",
    "..": "problem",
    NUL: "problem-NUL",
  };
  for (const [name, folder] of [...Object.entries(names), ["𝐀".repeat(500), "𝐀".repeat(60)]]) {
    assert.is(await send(problem(name)), 200);
    assert.is(JSON.parse(read(root, `${folder}/pursuit.json`)).name, name);
  }
  await until(() => listener.output.stdout.includes("problem-NUL"));
  assert.not.match(listener.output.stdout, "\x1b");
  assert.equal(readdirSync(home).sort(), ["main.js", "round"]);
});

test("web pages, oversized bodies and other JSON are refused, and leave nothing", async () => {
  const before = readdirSync(root);
  for (const origin of ["https://page.example", `http://localhost:${port}`, "null"])
    assert.is(await send(problem("Page"), { origin }), 403);
  assert.is(await send(problem("Page"), { host: `page.example:${port}` }), 403);
  assert.is(await send("", {}, "GET"), 405);
  assert.is(await send(["{"], { "content-length": 9 << 20 }), 413);
  assert.is(await send([Buffer.alloc((8 << 20) + 1, " ")]), 413);
  const outside = problem("Path", { input: { type: "file", fileName: "../x" } });
  for (const body of ["{", "null", { name: "No tests" }, outside]) assert.is(await send(body), 400);
  assert.equal(readdirSync(root), before);
  await until(() => listener.output.stderr.includes("input.fileName must be"));
  assert.is(await send(problem("Still here")), 200);
});

test("a taken port and a missing template are named", async () => {
  const [taken, lacking] = await Promise.all([
    pursuit(home, `listen --port ${port}`),
    pursuit(home, "listen --template no.cpp"),
  ]);
  assert.equal([taken.status, taken.stderr], [2, `error: port ${port} is taken; choose another with --port\n`]);
  assert.equal([lacking.status, lacking.stderr], [2, 'error: the template "no.cpp" is no file\n']);
});

test.run();
