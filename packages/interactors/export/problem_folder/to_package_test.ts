// CI runs `verify` on every judge's package of the built-in problems. These tests and the slow ones cover the rest.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { parse } from "yaml";
import { errorOf, scratch } from "../../_test_util.ts";
import { loadFolder } from "../../import/mod.ts";
import { exported, folderOf, written } from "../_test_util.ts";
import { packagedProblem } from "./packaged_problem.ts";
import { joinCpp } from "./referee.ts";

const hedgehog = await exported("hedgehog", "kattis");

test("each dialect says scored and interactive in the words that its tool reads", async () => {
  const yaml = async (format, found = hedgehog) => parse((await written(found, format)).files["problem.yaml"]);
  assert.is((await yaml("kattis")).validation, "custom interactive score");
  assert.equal([(await yaml("domjudge")).type, (await yaml("domjudge")).validation], ["scoring", "custom interactive"]);
  assert.equal((await yaml("kattis-2025")).type, ["scoring", "interactive"]);
  assert.match((await written(hedgehog, "polygon")).files["problem.xml"], '<test method="manual" points="2"');
  assert.match(hedgehog.files["problem_statement/problem.ru.tex"], "Система оценки");

  const plain = await exported("hedgehog", "kattis-2025", { passFail: true });
  assert.equal((await yaml("kattis-2025", plain)).type, ["pass-fail", "interactive"]);
  assert.not.match(Object.keys(plain.files).join("\n"), /\.js$|test_group/m);
  assert.not.match(plain.files["statement/problem.en.tex"] + plain.files["statement/problem.ru.tex"], /points|балл/);
});

function textsUnder(folder, files, ending = "") {
  const paths = Object.keys(files).filter((path) => path.startsWith(folder) && path.endsWith(ending));
  assert.ok(paths.length > 0, folder);
  return paths.map((path) => files[path]);
}

for (const name of ["duck", "hedgehog", "thief"]) {
  test(`${name}: students get both statements with the sample's moves, and no solution or secret test`, async () => {
    const judges = name === "hedgehog" ? hedgehog : await exported(name, "kattis");
    const { files, examples } = await exported(name, "students");
    for (const language of ["en", "ru"]) {
      const page = files[`statement.${language}.html`];
      for (const line of examples.flatMap(({ dialogue }) => dialogue))
        assert.match(page, `<code>${line.slice(1)}</code>`);
      assert.match(page, /<a href="https:.*<\/article>/s);
    }
    const all = Object.values(files).join("\n");
    assert.not.match(files["referee.cpp"], /phantom|adaptive|FOR_STUDENTS/i);
    for (const text of textsUnder("submissions/", judges.files)) assert.not.ok(all.includes(text));
    assert.not.match(all, "2 1 2 2\n3 1 3 2");
    const secret = textsUnder("data/secret/", judges.files, ".in");
    if (name !== "thief")
      assert.equal(
        textsUnder("tests/", files).filter((input) => secret.includes(input)),
        [],
      );
  });
}

test("students get a user's referee without the cases and solutions beside it", async () => {
  const folder = folderOf("interactive", { "cases.ts": (text) => text.replace("smallest:", "topSecret:") });
  const { files } = await exported(folder, "students");
  assert.match(files["referee.js"], "was not found in");
  assert.not.match(Object.values(files).join(""), /topSecret|countUp/);
  assert.equal(
    Object.keys(files).filter((name) => name.endsWith(".in")),
    ["tests/sample-1.in"],
  );
});

test("a folder without a solver or a statement exports, and is told what is missing", async () => {
  const bare = {
    "statement.en.md": () => undefined,
    "problem.ts": (text) => text.replace(/ *(solver|submissions):.*\n/g, ""),
  };
  const { files, warnings } = await exported(folderOf("input_output", bare), "kattis");
  assert.is(files["data/secret/1-sample.in"], "10 3\n3 8 6\n");
  assert.match(warnings.join("\n"), /no .*statement\.en\.md.*needs Node.*has no accepted solution/s);
});

test("a statement's text stays text in a page and in TeX, and a faulty one is refused", async () => {
  const withStatement = (text) => folderOf("output_only", { "statement.en.md": () => text });
  const text =
    "\ufeff\r\n# A <b> & B\r\n\r\n<script>x</script>\r\n\r\n[a](javascript:x) 5% \\input{x} <pre> <img src=x $n^2$\r\n";
  const contents = await exported(withStatement(text), "domjudge");
  assert.not.match(contents.files["problem.html"], /<(script|b|img|pre)\b|javascript:/);
  assert.match(contents.files["problem.html"], "<msup>");
  const tex = (await written(contents, "kattis")).files["problem_statement/problem.en.tex"];
  assert.match(tex, "\\problemname{A \\textless{}b\\textgreater{} \\& B}");
  assert.match(tex, /a 5\\% \\textbackslash\{\}input\\\{x\\\}.* \$n\^2\$/);
  for (const [text, fault] of [
    ["No title", /must begin with "# Title"/],
    ["# T\n\n$\\input{x}$", /cannot typeset \$\\input/],
    ["# T\n\n![](a.png)", /a picture must be a file beside the statement/],
  ])
    assert.match(await errorOf(() => exported(withStatement(text), "kattis")), fault);
});

const shop = await exported(folderOf("input_output"), "kattis-2025");

test("a score that is better lower is kept or refused, never turned round", async () => {
  const folder = folderOf("input_output", { "problem.ts": (text) => text.replace('"higher"', '"lower"') });
  const [lower, plain] = [await exported(folder, "kattis"), await exported(folder, "polygon", { passFail: true })];
  assert.is(parse(lower.files["problem.yaml"]).grading.objective, "min");
  for (const format of ["kattis-2025", "domjudge", "polygon"]) {
    assert.match(await errorOf(() => written(lower, format)), /ranks the highest score first.*--pass-fail/);
    assert.not.match(Object.keys((await written(plain, format)).files).join(), /test_group|testdata/);
  }
});

test("a time limit is a multiple of its resolution, and a problem keeps its uuid", async () => {
  const yaml = async (timeMs) =>
    parse((await written({ ...shop, limits: { timeMs, memoryMb: 1 } }, "kattis-2025")).files["problem.yaml"]);
  const yamls = await Promise.all([2000, 1500, 250, 1001].map(yaml));
  assert.equal(
    yamls.map(({ limits }) => limits.time_resolution),
    [undefined, 0.1, 0.01, 0.001],
  );
  assert.is(yamls[0].uuid, "6b01e22a-f982-5b42-b476-1c2b49d23866");
});

test("verify gets the solutions of export.ts, with the tests and the limits that they are meant for", async () => {
  const { labelled, limits, cases } = await packagedProblem(await loadFolder("duck"));
  assert.equal(
    [labelled[0].name, labelled.at(-1).name, labelled.at(-1).label],
    ["duck.cpp", "exits_with_an_error.cpp", "RE"],
  );
  assert.equal([limits.memoryMb, cases().size], [256, 15]);
  assert.is(await packagedProblem(await loadFolder(folderOf("interactive"))), undefined);
});

test("a user's validator takes only what the referee would say, whatever the case file is", async () => {
  const apart = folderOf("input_output", {
    "cases.ts": (text) =>
      text
        .replace("[budget, count,", "[count, budget,")
        .replace("budget} ", "prices.length} ")
        .replace("prices.length}\\n", "budget}\\n"),
  });
  const status = ({ files }, input) => {
    const validator = files["input_validators/validator/validator.js"] ?? files["files/validator.js"];
    return spawnSync(process.execPath, [join(scratch({ "a.cjs": validator }), "a.cjs")], { input }).status;
  };
  const polygon = await written(shop, "polygon");
  const good = "10 3\n3 8 6\n";
  assert.is(shop.files["data/sample/1.in"], good);
  for (const bad of [
    "",
    `0${good}`,
    `+${good}`,
    `${good}7\n`,
    `${good}\n`,
    `${good}# x\n`,
    `\ufeff${good}`,
    good.trim(),
  ])
    assert.is(status(shop, bad), 43, JSON.stringify(bad));
  assert.equal([status(shop, good), status(shop, "5 1\n2\n")], [42, 42]);
  assert.equal([status(polygon, good), status(polygon, "x")], [0, 3]);
  const other = await exported(apart, "kattis");
  assert.equal(
    [good, good.replace("\n", "\r\n"), "3 10\n3 8 6\n"].map((input) => status(other, input)),
    [42, 43, 43],
  );
});

test("a case that does not read back is refused", async () => {
  const folder = folderOf("input_output", { "cases.ts": (text) => text.replace("{budget} ", "{budget + 1} ") });
  assert.match(await errorOf(() => exported(folder, "kattis")), /parseCase does not read back/);
});

test("a handout states the limits that Pursuit marks by, and names its own referee", async () => {
  const duck = (await exported("duck", "students")).files;
  assert.match(duck["statement.en.html"], "Time limit: 1 s. Memory limit: 16 MB above what an empty program");
  assert.match(duck["statement.ru.html"], "16 МБ сверх");
  assert.match((await exported("duck", "domjudge")).files["problem.html"], "Memory limit: 256 MB.");
  const fox = (await exported(folderOf("interactive"), "students")).files;
  assert.match(fox["statement.en.html"], "Memory limit: 1024 MB.");
  assert.equal(
    [duck, fox].map((files) => [...new Set(files["README.txt"].match(/referee\.\w+|__\w+__/g))]),
    [["referee.cpp"], ["referee.js"]],
  );
});

test("a condition inside the part that students do not get does not end it", () => {
  const lines = [
    "a",
    "#ifndef FOR_STUDENTS // why",
    "#if B",
    "b",
    "#endif",
    "secret",
    "#else",
    "open",
    "#endif",
    "z",
    "",
  ];
  const path = join(scratch({ "referee.cpp": lines.join("\r\n") }), "referee.cpp");
  assert.equal([joinCpp(path), joinCpp(path, true)], ["a\n#if B\nb\n#endif\nsecret\nz\n", "a\nopen\nz\n"]);
});

test("a statement left as the template's is noticed, under any title", async () => {
  const warnings = async (edit) =>
    (await exported(folderOf("output_only", { "statement.en.md": edit }), "students")).warnings.join();
  assert.match(shop.warnings.join(), /statement\.en\.md still tells the template's example/);
  assert.match(await warnings((text) => text.replace("No Neighbours", "Mine").replaceAll("\n", "\r\n")), "template");
  assert.not.match(await warnings(() => "# No Neighbours\n\nMy own words.\n"), "template");
});

test.run();
