import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch } from "../_test_util.ts";
import { treeOf } from "./tree.ts";
import { fileStartedByScript } from "./windows_scripts.ts";

const RUN = '#!/bin/sh\r\nexec node "$(dirname "$0")/main.js" "$@"\r\n';
const started = (files) => fileStartedByScript(treeOf(scratch({ "main.js": "", ...files })));

test("scripts that only start a file need no shell", () => {
  assert.is(started({ build: "#!/bin/sh\n", run: RUN }), "main.js");
});

test("scripts that do anything more are not guessed at", () => {
  assert.is(started({ build: "make\n", run: RUN }), undefined);
  for (const run of [`ulimit -s 1\n${RUN}`, RUN.replace('"$@"', '-x "$@"'), RUN.replace("main", "other")])
    assert.is(started({ run }), undefined);
});

test.run();
