import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { IS_WINDOWS, scratch, testWith, withEnvironment } from "../_test_util.ts";
import { asciiPath } from "../sandbox/mod.ts";
import { inlineHeaders } from "./headers.ts";

const FILES = {
  "a.cpp": Buffer.from(
    `#ifdef LOCAL
#include "lib/once.h"
#endif
#include "lib/guarded.h" // A note.
  #  include "lib/once.h"
#include "lib/guarded.h"
#include <far/away.h>
#define ITEM 1'000
#include "list.inc"
#undef ITEM
#define ITEM '"'
#include "list.inc"
/*
#include "list.inc"
*/
const char *raw = R"x(
#include "list.inc"
)x", *page = "\xe0\xe1";
`,
    "latin1",
  ),
  "lib/once.h": '\uFEFF#pragma once\r\n#include "guarded.h"\r\nint once;',
  "lib/guarded.h":
    '// A guard.\n#ifndef GUARDED\n#define GUARDED\n#include "lib/once.h"\nint guarded;\n#endif // GUARDED',
  "list.inc": "int item = ITEM;",
};

testWith(["g++"], "the one file preprocesses as the many do, on either side of an #if", async () => {
  const [folder, library] = [scratch(FILES), scratch({ "far/away.h": "int far;" })];
  const { bytes, inputs } = await withEnvironment({ CXXFLAGS: `-I '${library}'` }, () =>
    inlineHeaders(join(folder, "a.cpp")),
  );
  assert.is(inputs.length, 5);
  const expanded = (cwd, ...flags) =>
    execFileSync("g++", ["-std=gnu++17", "-E", "-P", ...flags, "a.cpp"], { cwd, encoding: "latin1" })
      .split(/\s+/)
      .filter(Boolean);
  for (const flag of ["-DLOCAL", "-DOTHER"])
    assert.equal(
      expanded(scratch({ "a.cpp": bytes }), flag),
      expanded(folder, flag, "-I.", `-I${IS_WINDOWS ? asciiPath(library) : library}`),
      flag,
    );
});

test("a guarded header is copied once", () => {
  const folder = scratch({
    "a.c": '#include "a.h"\n#include "a.h"\n#include <stdio.h>\n',
    "a.h": "#pragma once\nint a;",
  });
  assert.equal(inlineHeaders(join(folder, "a.c")).bytes.toString().split(/\n+/), [
    "",
    "int a;",
    "#include <stdio.h>",
    "",
  ]);
});

test("__has_include is 1 for a header that is inlined, and left to the judge for any other", () => {
  const asks =
    '#if __has_include ( <lib/all> ) && __has_include("a.h") || __has_include(<vector>) || __has_include("LOCAL")';
  const folder = scratch({
    "a.c": `${asks}\n#include <lib/all>\n#endif\n#include "a.h"\n// __has_include("a.h")`,
    "a.h": "",
    LOCAL: "",
  });
  const text = inlineHeaders(join(folder, "a.c"), [scratch({ "lib/all": "int all;" })]).bytes.toString();
  assert.ok(text.startsWith('#if 1 && 1 || __has_include(<vector>) || __has_include("LOCAL")\nint all;\n'), text);
  assert.match(text, '// __has_include("a.h")');
});

test.run();
