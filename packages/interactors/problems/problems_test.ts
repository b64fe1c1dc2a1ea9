// What every registered problem must do; a new problem is covered without a line added here.
import { pathToFileURL } from "node:url";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { BUILT_IN_NAMES, loadFolder } from "../import/mod.ts";
import { playInProcess } from "../judge/mod.ts";
import { caseLine, createRandom, parseCaseText } from "../problem/mod.ts";

for (const problem of await Promise.all(BUILT_IN_NAMES.map(loadFolder))) {
  const { solve } = await import(pathToFileURL(problem.solver).href);
  const cases = Object.entries(problem.standardCases(createRandom(1)));

  test(`${problem.name}: our solver wins every standard case, and the scenes are plain data`, () => {
    let allMoves = 0;
    for (const [name, gameCase] of cases) {
      const { verdict, message, scene = null, moves, linesByMove } = playInProcess(problem, gameCase, solve);
      assert.is(verdict, "AC", `${name}: ${message}`);
      assert.equal(JSON.parse(JSON.stringify(scene)), scene);
      allMoves += moves;
      assert.is(linesByMove.length, moves + 1);
    }
    assert.ok(allMoves > 0, "the referee must count moves in sheet.moves");
  });

  test(`${problem.name}: each wrong solution gets its declared verdict`, () => {
    assert.ok(Object.keys(problem.wrong).length > 0);
    for (const [name, wrong] of Object.entries(problem.wrong)) {
      let verdict = "AC";
      cases.every(([, gameCase]) => {
        ({ verdict } = playInProcess(problem, gameCase, wrong.solve));
        return verdict === "AC";
      });
      assert.is.not(verdict, "AC", name);
      assert.is(verdict, wrong.verdict, name);
    }
  });

  test(`${problem.name}: cases follow from the seed and survive being written out`, () => {
    const draw = () => Array.from({ length: 50 }, (_, index) => problem.randomCase(createRandom(3, index), {}));
    assert.equal(draw(), draw());
    const whole = [...cases.map(([, gameCase]) => gameCase), ...draw()];
    for (const gameCase of [...whole, ...whole.flatMap((one) => problem.shrink?.(one) ?? [])]) {
      const saved = `version 1\r\n# a note\r\n\r\n${problem.formatCase(gameCase)}\t\r\n`;
      assert.equal(parseCaseText(problem, saved), gameCase);
      assert.equal(parseCaseText(problem, caseLine(problem, gameCase)), gameCase);
    }
    assert.throws(() => parseCaseText(problem, "version 2"), /format version 2/);
  });
}

test.run();
