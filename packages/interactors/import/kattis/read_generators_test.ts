// The names and the seeds here are those that BAPCtools gives.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, scratch } from "../../_test_util.ts";
import { readKattis } from "./read.ts";

const read = (yaml, files = {}) => readKattis(scratch({ "generators/generators.yaml": yaml, ...files }));
const secret = (data) => read(`data: {secret: {data: ${data}}}`);
const namesIn = ({ tests }) => tests.map(({ name }) => name);
const commandsIn = ({ recipes }) => [...recipes.values()].map(({ generator }) => generator.attempts[0].join(" "));

test("tests in lists are numbered through the whole file, and groups within their folder", () => {
  const found = read(`data:
  secret:
    data:
      - small: {data: [a: gen, ~: gen]}
      - loose: gen
      - large: {data: {named: gen, 007: gen}}
  invalid_input: {data: [many: {in: x, count: 6}]}
  sample: {data: ["": gen]}`);
  const groups = ["1-small/02-a", "1-small/03", "2-large/007", "2-large/named"].map((name) => `secret/${name}`);
  assert.equal(namesIn(found), ["sample/01", "secret/04-loose", ...groups]);
  assert.equal(found.samples, ["sample/01"]);
});

test("count is a number, a range or a list, and only consecutive values are padded", () => {
  const counted = (count) => secret(`{a: {generate: "gen {count} {name}", count: ${count}}}`);
  assert.equal(namesIn(counted(2)), ["secret/a-1", "secret/a-2"]);
  assert.equal(namesIn(counted("9..=10")), ["secret/a-09", "secret/a-10"]);
  assert.equal(namesIn(counted("[5, 100]")), ["secret/a-100", "secret/a-5"]);
  assert.equal(commandsIn(counted("-1..=0")), ["-1 testcase", "0 testcase"]);
});

test("a seed depends on the salt, the command's exact text and the copy's number", () => {
  const found = read(`random_salt: pepper
data:
  secret:
    data:
      a: gen {seed}
      b: gen  {seed:2}
      c: {generate: "gen {seed}", random_salt: ""}
      d: {generate: "gen {seed} {count}", count: 2}`);
  assert.equal(commandsIn(found), ["1432718636", "1953010087", "33027537", "44110416 1", "2045590960 2"]);
});

test("text stays as it was written, and constants are filled into commands alone", () => {
  const problem = { "problem.yaml": "problem_format_version: 2025-09\nconstants: {N: 1.50}" };
  const yaml = `\uFEFFdata:\r\n  secret:\r\n    data:\r\n      a: {in: 007, ans: "{{N}}"}\r\n      b: gen {{N}} 'x y'\r\n`;
  const { recipes } = read(yaml, problem);
  assert.equal(recipes.get("secret/a").files, { in: { text: "007\n" }, ans: { text: "{{N}}\n" } });
  assert.equal(recipes.get("secret/b").generator.attempts, [["1.50", "x y"]]);
});

test("included tests join a group, and take its settings", () => {
  const { tests } = read(
    `data:
  sample: {data: {one: gen}}
  secret:
    data:
      a: {include: [one], data: {two: gen}}
      b: {include: [a], test_group.yaml: {output_validator_args: [float_tolerance, 1e-3]}}`,
    { "problem.yaml": "problem_format_version: 2025-09" },
  );
  assert.equal(
    tests.map(({ name, rules }) => `${name} ${rules.absolute ?? 0}`),
    ["sample/one 0", "secret/a/one 0", "secret/a/two 0", "secret/b/one 0.001", "secret/b/two 0.001"],
  );
});

test("the older spellings are read", () => {
  const { recipes } = read(
    "gitignore_generated: true\nvisualizer: /v {name}\ndata: {secret: {type: directory, data: {a: manual/a.in, b: , c: gen}}}",
    { "generators/manual/a.in": "1\n", "data/secret/b.in": "2\n" },
  );
  assert.match(recipes.get("secret/a").files.in.path, /manual.a\.in$/);
  assert.match(recipes.get("secret/b").files.in.path, /secret.b\.in$/);
});

test("what is unknown or unsound is refused by name", async () => {
  for (const [data, message] of [
    ["{a: {generate: gen, weight: 3}}", 'secret/a: Pursuit does not support the key "weight"'],
    ["{a: {data: {}, shuffle: true}}", 'secret/a: Pursuit does not support the key "shuffle"'],
    ["{a: {ans: x}}", 'secret/a: a test needs "generate", "copy" or "in"'],
    ["{a: {copy: gone}}", /secret\/a: there is no file "generators.+gone\.in"/],
    ["{a: {copy: ../../other}}", "is outside the package"],
    ["{a: {generate: gen, count: 101}}", "count must be a number up to 100"],
    ['{a: "gen \'x"}', "unclosed quote"],
    ["{../a: gen}", "no valid name"],
    ["{..: {data: {a: gen}}}", "no valid name"],
    ["{a: gen, a: other}", "keys must be unique"],
    ["[{a: gen, b: gen}]", 'must have one key, and one has "a", "b"'],
    ["{a: {include: [z]}}", 'it includes "z", which is not listed before it'],
    ["[x: gen, x: gen, a: {include: [x]}]", "which may mean secret/1-x or secret/2-x"],
    ["{a: {in: x, match: '(?P<n>x)'}}", "does not support the pattern"],
  ])
    assert.match(await errorOf(() => secret(data)), message);
  assert.match(await errorOf(() => read("colour: red")), 'generators.yaml: Pursuit does not support the key "colour"');
  assert.match(await errorOf(() => read("data: {secrets: {}}")), 'the key "secrets"');
});

test.run();
