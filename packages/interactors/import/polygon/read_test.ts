import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, scratch, TRUSTED } from "../../_test_util.ts";
import { judge, verdicts, verify } from "../_test_util.ts";
import { loadProblem } from "../load.ts";
import { readPolygon } from "./read.ts";

const program = (tag, path, more = "") => `<${tag} ${more}><source path="${path}"/></${tag}>`;

function polygon({ judging = "", tests = "<test/><test/>", groups = "", assets = "", files = {} }) {
  const xml = `\uFEFF<?xml version="1.0"?>\r\n<problem><judging ${judging}><testset name="tests">
<time-limit>1500</time-limit><memory-limit>${192 << 20}</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests>${tests}</tests><groups>${groups}</groups></testset></judging>
<assets>${program("checker", "files/check.js")}${assets}</assets></problem>`;
  const check = `const [out, ans] = process.argv.slice(3).map((path) => +require("fs").readFileSync(path, "utf8"));
console.error(out > ans ? "points 50" : "read " + out); process.exit(out === ans ? 0 : out > ans ? 7 : 1);`;
  return scratch({
    "problem.xml": xml,
    "files/check.js": check,
    "tests/01": "1\r\n",
    "tests/01.a": "1",
    "tests/02": "2\r\n",
    "tests/02.a": "2",
    ...files,
  });
}

test("the limits, the tests and the checker are the package's", async () => {
  const folder = polygon({});
  const { limits } = await loadProblem(folder, TRUSTED);
  assert.equal([limits.timeMs, limits.memoryMb], [1500, 192]);
  const games = await judge(folder, "print(1)");
  assert.equal([verdicts(games), games["02"].message], ["AC WA", "read 1"]);
});

test("the checker reads what the interactor wrote", async () => {
  const files = {
    "files/talk.js":
      'process.stdin.once("data", (said) => { require("fs").writeFileSync(process.argv[3], said); process.exit(0); });',
  };
  assert.is(
    verdicts(await judge(polygon({ assets: program("interactor", "files/talk.js"), files }), "print(1)")),
    "AC WA",
  );
});

test("a replaced checker keeps the interactor and the points, and a replaced interactor the checker", async () => {
  const talk =
    'process.stdin.once("data", (said) => { require("fs").writeFileSync(process.argv[3], said * 2 + ""); process.exit(0); });';
  const tests = '<test points="30"/><test points="70"/>';
  const folder = polygon({ tests, assets: program("interactor", "files/talk.js"), files: { "files/talk.js": talk } });
  for (const options of [{ checker: `${folder}/files/check.js` }, { interactor: `${folder}/files/talk.js` }]) {
    const games = await judge(folder, "print(0.5)", options);
    assert.equal([verdicts(games), games["01"].score], ["AC WA", 30]);
  }
});

test("points follow the groups and the checker, and solutions their tags", async () => {
  const tags = {
    main: "process.stdin.pipe(process.stdout)",
    "wrong-answer": "console.log(1.5)",
    rejected: "console.log(2)",
    failed: "",
  };
  const folder = polygon({
    judging: 'treat-points-from-checker-as-percent="true"',
    tests: '<test group="a" points="30"/><test group="b" points="70"/>',
    groups:
      '<group name="b" points-policy="complete-group"><dependencies><dependency group="a"/></dependencies></group>',
    assets: `<solutions>${Object.keys(tags)
      .map((tag) => program("solution", `solutions/${tag}.js`, `tag="${tag}"`))
      .join("")}</solutions>`,
    files: Object.fromEntries(Object.entries(tags).map(([tag, text]) => [`solutions/${tag}.js`, text])),
  });
  const found = await verify(folder);
  assert.is(found["failed.js"], 'not run: Pursuit has no rule for the label "failed"');
  assert.equal([found["main.js"], found["wrong-answer.js"]], ["AC 100 ok", "WA 15 ok"]);
  assert.match(found["rejected.js"], "AC 85 no test is WA");
});

test("sources are built by their types, and named files are reported", async () => {
  const types = ["cpp.g++14", "cpp.gcc14-64-msys2-g++23", "pas.fpc", "python.pypy3-64", "java21"];
  const solutions = types.map((type) => `<solution tag="main"><source path="a" type="${type}"/></solution>`);
  const judging = 'input-file="input.txt" output-file="stdout"';
  const found = readPolygon(
    polygon({ judging, assets: `<solutions>${solutions.join("")}</solutions>`, files: { a: "" } }),
  );
  const sources = await Promise.all(found.labelled.map((one) => one.source()));
  assert.equal(
    sources.map(([, { language, flags, prefer }]) => `${language} ${flags ?? prefer ?? ""}`),
    ["cpp -std=gnu++14", "cpp -std=gnu++2b", "pascal -Mdelphi", "python3 pypy3", "java "],
  );
  assert.equal([found.inputFile, found.outputFile], ["input.txt", undefined]);
});

test("only a checker that asks for the group is told it", () => {
  const wordsOf = (files) =>
    readPolygon(polygon({ tests: '<test group="2"/><test/>', files })).tests.map((one) => one.checkerWords?.join(" "));
  assert.equal(wordsOf({ "files/testlib.h": "checker.group()" }), [undefined, undefined]);
  assert.equal(wordsOf({ "files/check.js": "checker.group()" }), ["--testset tests --group 2", "--testset tests"]);
});

test("what is not supported or not there is refused by name", async () => {
  for (const [parts, message] of [
    [{ judging: 'input-file="../input.txt"' }, "input-file must be a file's name"],
    [{ judging: 'run-count="2"' }, "run-count"],
    [{ tests: "<test/><test/><test/>" }, "test 3 is not in the package"],
    [{ assets: program("interactor", "files/gone.cpp") }, '"files/gone.cpp", which is missing'],
    [{ assets: "<open>" }, /problem\.xml:\d+: /],
  ]) {
    assert.match(await errorOf(() => loadProblem(polygon(parts), TRUSTED)), message);
  }
});

test.run();
