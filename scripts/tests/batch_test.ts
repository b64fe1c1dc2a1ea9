import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runBatch } from "@pursuit/interactors";
import { mergeResults } from "@pursuit/interactors/batch";
import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  commandLineOf,
  errorOf,
  has,
  program,
  pursuit,
  ROOT,
  read,
  rerun,
  run,
  scratch,
  TRUSTED,
  testWith,
  trusting,
} from "./_test_util.ts";

const untimed = (text) => text.replace(/"(timeMs|meanTimeMs|memoryKb)": ?[\d.e-]+/g, "");
const records = (folder, name) => read(folder, name).trim().split("\n").map(JSON.parse);
const CASES = { board: "5x6,2x9", horse: "hidden-walk,phantom-gallop" };
const RUN = { problem: "hedgehog", solutions: ["snake", "nearest"], games: 21, seed: 5, cases: CASES };

test("any number of jobs, and shards merged, give the same results", async () => {
  const folder = scratch();
  const flags = `--games 21 --seed 5 --board ${CASES.board} --horse ${CASES.horse} --jobs 1 --json --out one.jsonl`;
  const one = await pursuit(folder, `batch hedgehog snake nearest ${flags}`);
  const three = await runBatch({ ...RUN, jobs: 3, out: join(folder, "three.jsonl") });
  for (const index of [1, 2]) {
    await runBatch({ ...RUN, jobs: 1, shard: { index, count: 2 }, out: join(folder, `${index}.jsonl`) });
  }
  writeFileSync(join(folder, "2.jsonl"), `\uFEFF${read(folder, "2.jsonl").replaceAll("\n", "\r\n\r\n")}`, "utf16le");
  const merged = await pursuit(folder, "merge 2.jsonl 1.jsonl --json --out merged.jsonl --report merged.html");

  assert.equal([one.status, merged.status, records(folder, "one.jsonl").length], [0, 0, 42]);
  assert.is(untimed(`${JSON.stringify(three, null, 2)}\n`), untimed(one.stdout));
  assert.is(untimed(merged.stdout), untimed(one.stdout));
  for (const name of ["three.jsonl", "merged.jsonl"])
    assert.is(untimed(read(folder, name)), untimed(read(folder, "one.jsonl")));
  assert.is(JSON.parse(one.stdout).groups.length, 4);

  await runBatch({ problem: "duck", games: 1, out: join(folder, "other.jsonl") });
  writeFileSync(join(folder, "empty.jsonl"), "");
  for (const [names, message] of [
    [["1"], "game 1 of 21 is missing"],
    [["1", "other"], "another run"],
    [["empty"], "there are no results in"],
  ]) {
    const paths = names.map((name) => join(folder, `${name}.jsonl`));
    assert.match(await errorOf(() => mergeResults(paths, { out: join(folder, "part.jsonl") })), message);
  }
  assert.not.ok(readdirSync(folder).some((name) => /part|pursuit-/.test(name)));
});

test("--until-fail shrinks the case, and its command reruns it", async () => {
  const folder = scratch();
  const { status, stdout } = await pursuit(folder, "batch duck ours misses-the-edge --games 1000000 --until-fail");
  assert.is(status, 1);
  assert.match(
    stdout,
    /misses-the-edge was rejected in game \d+\. The smallest case found is (0 -?1000000|-?1000000 0)\n/,
  );
  assert.match((await rerun(stdout, folder)).stdout, "WA: the duck was not hit");
  const { failure } = await runBatch({
    problem: "hedgehog",
    solutions: ["never-calls"],
    untilFail: true,
    cases: { horse: "hidden-still" },
  });
  assert.match(failure.case, /^2 2 1 1 /);
});

test("a solution that hangs, crashes or does not compile costs only its own games", async () => {
  const folder = scratch({ "bad.js": ")", "=1+1.js": "process.exit(3)" });
  const words = ["batch", "duck", commandLineOf("line()"), "=1+1.js", "bad.js", "ours", "ours"];
  const options = "--games 2 --memory-limit 256 --idle-limit 100 --csv all.csv --json --start -1,2".split(" ");
  const { overall, savedGames, verdict } = JSON.parse((await pursuit(folder, [...words, ...options])).stdout);
  assert.equal(
    overall.results.map(({ verdicts }) => verdicts),
    [{ ILE: 2 }, { RE: 2 }, { CE: 2 }, { AC: 2 }, { AC: 2 }],
  );
  assert.equal([verdict, overall.results[4].solution, savedGames.length], ["ILE", "ours #5", 4]);
  assert.ok(savedGames.every((path) => existsSync(join(folder, path))));
  assert.match(read(folder, "all.csv"), /^\uFEFFgame,solution,.*\n.*\n0,'=1\+1\.js,fixed,,'-1 2,RE,0,/);
});

test("a folder that will not take failed games costs a warning, unless all games were asked for", async () => {
  const folder = scratch({ games: "" });
  const { status, stdout, stderr } = await pursuit(folder, "batch duck says-goodbye --games 3");
  assert.equal([status, stderr.match(/warning: failed games are not saved/g).length], [1, 1]);
  assert.match(stdout, "3 PE");
  const all = { problem: "duck", save: "all", saveDir: join(folder, "games") };
  assert.match(await errorOf(() => runBatch(all)), "cannot write");
});

test("a folder of solutions is ranked on one screen, and a file that cannot be built costs its own row", async () => {
  const shooters = ["ann", "bo/main", "cy 10", "cy 9"].map((name) => [`class/${name}.js`, "console.log(2, 1)"]);
  const folder = scratch({
    ...Object.fromEntries(shooters),
    "class/abe.js": "let x = )",
    "class/zoe.rb": "puts 1",
    "mute.js": "",
    "fails.js": "process.exit(1)",
    "class/README.md": "",
    "class/.DS_Store": "",
    "class/Thumbs.db": "",
    "class/bo/desktop.ini": "",
    "cases/hit.in": "2 1",
    "cases/hit.ans": "",
    "cases/more/miss.in": "\uFEFF# far\r\n9 9\r\n",
  });
  const others = "ours says-goodbye misses-the-edge forgets-the-flight mute.js fails.js";
  const { status, stdout } = await trusting(
    folder,
    `batch duck class ${others} --cases cases --memory-limit 256 --out r --ranking-csv m`,
  );
  const lines = stdout.split("\n");
  const row = (name) => lines.find((line) => line.includes(name));
  assert.equal([status, lines[0], read(folder, "m").match(/^\d+,/gm).length], [1, "duck: 2 games, seed 1", 12]);
  assert.ok(lines.length < 25, stdout);
  assert.match(lines[3], /^ +=1 +ours +2\/2 /);
  assert.match(row(join("class/bo/main.js")), /=\d .* 1\/2 .* WA in more\/miss.in \(fixed\): /);
  assert.match(row("abe.js"), has("confinement") ? /0\/2 .* CE: .*Unexpected token/ : /0\/2 .* CE: .*Unexpected "\)"/);
  assert.match(row("zoe.rb"), /0\/2 .* CE: not executable or in a known language/);
  assert.equal(stdout.match(/cy \d+(?=\.js +\d)/g), ["cy 9", "cy 10"]);
  const detail = await pursuit(folder, "merge r --detail");
  assert.equal(detail.stdout.split("\n").slice(0, 15), lines.slice(0, 15));
  assert.match(detail.stdout, /Each against ours:\n(.*\n)*fixed +class.ann.js +1 vs 2 .* ours: more accepted\n/);
});

test("a score goes through the files, so that merge needs no problem", async () => {
  const folder = scratch({
    "fox/view.ts": ")",
    "fox/problem.ts": `import { READ } from "pursuit/core";
    export const problem = {
      name: "fox", kind: "output-only", limits: { timeMs: 999, memoryMb: 9 }, scoring: { name: "gold", better: "higher" },
      *referee(luck, sheet) { sheet.score = luck + Number(yield READ); },
      parseCase: Number, formatCase: String, standardCases: () => ({}), randomCase: (random) => random.int(0, 999),
      strategies: { *poor() { yield "0.37"; }, *rich() { yield "345800000"; } },
    };`,
  });
  const [problem, out, csv, report] = ["fox", "out", "csv", "report"].map((name) => join(folder, name));
  const { warnings } = await runBatch({ problem, solutions: ["poor", "rich"], games: 1000, jobs: 1, out, csv, report });
  assert.match(warnings[0], /^the report has no replays: .*view.ts:1: /);
  assert.match(read(folder, "csv"), /,message,score\n0,poor,.*,\d+\.37\n0,rich,.*,345800\d{3}\n/);
  rmSync(problem, { recursive: true });
  const { stdout } = await pursuit(folder, "merge out --report page.html");
  assert.match(stdout, "rich is better than poor: higher gold (+345,800,000 a game");
  assert.match(read(folder, "page.html"), /1000 games from 337,\d{3},\d{3}</);
});

test("wrong options are refused before any game, named as the caller wrote them", async () => {
  const refusals = [
    [{ games: 0 }, /^games must be a whole number from 1 to 1000000000, got 0$/],
    [{ games: "1e3" }, /^games must be .* got "1e3"$/],
    [{ jobs: 9999 }, /^jobs must/],
    [{ seed: 0.5 }, /^seed must/],
    [{ limits: { timeMs: -1 } }, /^limits.timeMs must be a number from 1 to 3600000, got -1$/],
    [{ limits: { timeMS: 5 } }, 'unknown option "limits.timeMS". Did you mean "limits.timeMs"?'],
    [{ timeMs: 5 }, 'unknown option "timeMs"'],
    [{ problem: undefined }, /^problem is missing$/],
    [{ shard: { index: 3, count: 2 } }, "shard.index must be at most shard.count, got 3"],
    [{ solutions: "ours" }, /^solutions must be an array/],
    [{ solutions: ["ours", []] }, /^solutions\[1\] must be/],
    [{ save: "some" }, /^save must be one of "failed"/],
    [{ onRecord: 1 }, /^onRecord must be a function/],
    [{ resume: true }, /^resume needs the results file as out$/],
    [{ cases: { duck: 1 } }, /^cases.duck must be a string/],
    [{ cases: { duck: "fixed,adaptiv" } }, 'Did you mean "adaptive"'],
    [{ cases: "absent" }, /^cases must be "standard" or a folder/],
    [{ cases: "standard", games: 999 }, /^games is 999, but duck has only/],
    [{ problem: "hedgehog", cases: { "horse-path": "L" } }, "cases.horse-path needs cases.horse-start"],
    [{ problem: "hedgehog", cases: { horse: "pony-*" } }, 'unknown horse "pony-*"'],
    [{ solutions: ["ours", "absent.cpp"] }, "absent.cpp"],
    [{ ...TRUSTED, solutions: [scratch()] }, "there are no solutions in"],
    [{ solutions: ["absent-program x"] }, 'no program "absent-program"'],
    [{ solutions: ["sh -c 'x"] }, "unclosed quote"],
  ];
  for (const [options, message] of refusals)
    assert.match(await errorOf(() => runBatch({ problem: "duck", ...options })), message);
  assert.is((await runBatch({ problem: "duck", games: "2", out: undefined, limits: { timeMs: undefined } })).games, 2);
  for (const [words, message] of [
    ["--shard 2", "--shard must be a part of a whole, such as 2/4"],
    ["--games 0", "--games must be a whole number"],
    ["--cases standard --duck fixed", "--cases and --duck both choose the cases"],
  ]) {
    assert.match((await pursuit(scratch(), `batch duck ${words}`)).stderr, message);
  }
});

test("--detail and the report list all 16 tests that changed since an earlier run", async () => {
  const tests = Array.from({ length: 20 }, (_, test) => [`in/${1000 + test}.txt`, `${test}\n`]);
  const folder = scratch({
    ...Object.fromEntries(tests),
    "vis.js": program('print("Score =", +text(args[1]))'),
    "old.js": program("print(100)"),
    "new.js": program("const n = +line(); print(n < 4 ? 100 : n < 10 ? 100 - n : 100 + n)"),
  });
  const flags = "--checker vis.js --protocol atcoder --scoring higher";
  await pursuit(folder, `batch in old.js ${flags} --out old.jsonl`);
  const { stdout } = await pursuit(folder, `batch in new.js old.jsonl ${flags} --detail --report report.html`);
  assert.match(stdout, /^new\.js against old.*: better in 10 tests, worse in 6, the same in 4\.$/m);
  const rows = stdout.match(/^10\d\d .*/gm).map((row) => row.split(/ +/).join(" "));
  assert.equal([rows.length, rows[0], rows[15]], [16, "1019 119 100 +19 better", "1004 96 100 -4 worse"]);
  assert.is(read(folder, "report.html").match(/<tr class="(better|worse)">/g).length, 16);
});

test("without a reference, --until-fail passes over unchecked outputs and stops at a crash", async () => {
  const folder = scratch({
    "tests/1.in": "1",
    "tests/1.ans": "1",
    "gen.js": "console.log(process.argv[2]);",
    "a.js": 'if (+require("fs").readFileSync(0) >= 3)\n  throw new RangeError("lost");',
  });
  const words = "batch tests a.js --generator gen.js --first-seed 0 --until-fail --jobs 1 --games";
  const clean = await pursuit(folder, `${words} 3`);
  assert.is(clean.status, 0, clean.all);
  assert.match(clean.stdout, /^NC: 3 outputs were not checked, and may be wrong/m);
  assert.not.match(clean.stdout, /rejected|rerun/);
  const { verdict, games, failure } = JSON.parse((await pursuit(folder, `${words} 9 --json`)).stdout);
  assert.equal([verdict, games, failure.case], ["RE", 4, "seed 3"]);
  assert.match(failure.explanation[0], /RangeError: lost at a\.js:2$/);
});

testWith(["python3"], "the manual's zx script sweeps a parameter, and prints what the manual shows", async () => {
  const script = "docs/examples/batches/sweep.mjs";
  const zx = [process.execPath, join(ROOT, "node_modules/zx/build/cli.js")];
  const { stdout, all } = await run([...zx, join(ROOT, script), "0.5", "1", "2"], { cwd: scratch() });
  const manual = read(ROOT, "docs/batches.md");
  assert.match(manual, `\`\`\`text\n${stdout}\`\`\``, all);
  assert.match(manual, read(ROOT, script));
});

test.run();
