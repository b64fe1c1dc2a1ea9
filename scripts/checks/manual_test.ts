import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ROOT } from "../../packages/interactors/toolchain/modules.mjs";
import { read } from "../tests/_test_util.ts";

test("every link in the manual leads somewhere", () => {
  for (const page of ["README.md", "CHANGELOG.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)]) {
    if (!page.endsWith(".md")) continue;
    for (const [, file, anchor] of read(ROOT, page).matchAll(/\]\((?!https?:)([^)#]+)#?([^)]*)\)/g)) {
      const target = join(dirname(page), file);
      assert.ok(existsSync(join(ROOT, target)), `${page} links to ${target}`);
      const headings = anchor ? [...read(ROOT, target).matchAll(/^#+ (.*)/gm)] : [];
      const anchors = headings.map(([, text]) =>
        text
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
      assert.ok(!anchor || anchors.includes(anchor), `${page} links to ${target}#${anchor}`);
    }
  }
});

test("every file on the reading path exists", () => {
  const [, table] = /## A reading path(.*?)## Checks/s.exec(read(ROOT, "docs/architecture.md"));
  const paths = [...table.matchAll(/`([\w/]+\/\w+\.\w+)`/g)].map(([, path]) => path);
  assert.ok(paths.length > 20);
  for (const path of paths)
    assert.ok(
      [path, `packages/interactors/${path}`].some((one) => existsSync(join(ROOT, one))),
      path,
    );
});

test.run();
