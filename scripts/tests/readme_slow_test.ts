// The README's commands, typed in order into a fresh copy of the checkout.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ROOT } from "../../packages/interactors/toolchain/modules.mjs";
import { CERTIFICATES, copyOfCheckout, PNPM, read, run, scratch } from "./_test_util.ts";

const blocks = (page, language) =>
  [...read(ROOT, page).matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"))].map(([, text]) => text);
const lines = blocks("README.md", "sh").join("").trim().split("\n");
const cwd = copyOfCheckout();
const prefix = scratch({}, "prefix-");
const env = {
  ...CERTIFICATES,
  npm_config_prefix: prefix,
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  PATH: join(prefix, "bin") + delimiter + process.env.PATH,
};

test("the README has commands to run", () => assert.ok(lines.length > 5));

for (const line of lines) {
  test(line, async () => {
    // The whole suite cannot run inside itself, so the test command gets one package.
    const typed = line.replace(/^pnpm /, `${PNPM.join(" ")} `).replace(/ test +#.*/, " test packages/core");
    const { status, all } = await run(["sh", "-c", typed], { cwd, env });
    assert.is(status, line.includes("# exits 1") ? 1 : 0, all);
    assert.not.match(all, /error:/);
  });
}

test("every file that the README names for a judge was written", () => {
  for (const [file] of read(ROOT, "README.md").matchAll(/dist\/[\w.]+/g)) assert.ok(existsSync(join(cwd, file)), file);
});

test.run();
