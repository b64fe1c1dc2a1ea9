import { spawnSync } from "node:child_process";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, scratch } from "../_test_util.ts";
import { bundleParts } from "./problem_parts.ts";

const IMPORTS = 'import { standardCases } from "./cases.ts";\n';
const CASES = "const all = JSON.parse('\"SECRET\"');\nexport const standardCases = () => all;";

const FORMS = {
  "a literal": "export const problem: object = { standardCases, referee: () => 7, wrong: { a: 'SECRET' } };",
  "a renamed variable": "const fox = { referee: () => 7, standardCases } as const;\nexport { fox as problem };",
  "a spread": "const base = { standardCases, referee: () => 7 };\nexport const problem = { ...base, wrong: 'SECRET' };",
  "members that use each other": `const helper = () => problem.three;
    export const problem = { referee() { const { one } = this; return this.four() + one; }, four: () => helper() * 2,
      one: 1, three: 3, randomCase() { return this.standardCases(); }, standardCases };`,
};

for (const [form, source] of Object.entries(FORMS)) {
  test(`unused members and their imports are left out of ${form}`, async () => {
    const folder = scratch({ "problem.ts": IMPORTS + source, "cases.ts": CASES });
    const input = await bundleParts({ folder }, "console.log(problem.referee());", "standardCases");
    assert.not.match(input, "SECRET");
    assert.is(spawnSync(process.execPath, { input, encoding: "utf8" }).stdout, "7\n");
    assert.match(await bundleParts({ folder }, "console.log(problem);"), "SECRET");
  });
}

test("a secret that cannot be cut out is refused", async () => {
  const folder = scratch({
    "problem.ts": `${IMPORTS}export const problem = Object.freeze({ standardCases, referee: () => 7 });`,
    "cases.ts": CASES,
  });
  const bundling = () => bundleParts({ folder }, "problem.referee();", "standardCases");
  assert.match(await errorOf(bundling), "would give standardCases away");
});

test.run();
