import { spawnSync } from "node:child_process";
import { appendFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { errorOf, scratch, testWith, withEnvironment } from "../_test_util.ts";
import { buildProgram } from "./program.ts";

const INCLUDE = "#include <bits/stdc++.h>\n";
const SHOWS = (value) => `int main() { printf("%d", ${value}); }\n`;
const printedBy = ({ command }) => spawnSync(command[0], { encoding: "utf8" }).stdout;

/**
 * A compiler that is installed apart, with a bits/stdc++.h that is small and can be edited. It prints its own words as a warning.
 * While a file `sabotage` exists, it is a part of the compiler's script.
 */
function installation(real = "g++") {
  const home = scratch(
    {
      "include/bits/stdc++.h": '#include <cstdio>\n#include "version.h"\n',
      "include/bits/version.h": "#define VERSION 1\n",
    },
    "compiler-",
  );
  const [compiler, sabotage, cache] = [join(home, "cxx"), join(home, "sabotage"), scratch()];
  const lines = [
    `echo "ran: $*" >&2`,
    `[ -e ${sabotage} ] && . ${sabotage}`,
    `exec ${real} -isystem ${home}/include "$@"`,
  ];
  writeFileSync(compiler, `#!/bin/sh\n${lines.join("\n")}\n`, { mode: 0o755 });
  let edits = 0;
  const within = (action, env) => withEnvironment({ PURSUIT_CACHE: cache, CXX: compiler, ...env }, action);
  const start = (text, files) =>
    buildProgram(join(scratch({ ...files, "a.cpp": `${text}// ${edits++}\n` }), "a.cpp"), { allow: [home] });
  return {
    home,
    sabotage,
    within,
    start,
    headers: () =>
      readdirSync(cache, { recursive: true }).flatMap((name) => (name.endsWith(".gch") ? [join(cache, name)] : [])),
    /** What the program prints, and whether a precompiled header went into it. */
    async build(text, { files, env } = {}) {
      const built = await within(() => start(text, files), env);
      return [printedBy(built), built.warnings.includes("pursuit-prelude.h")];
    },
  };
}

for (const real of ["g++", "clang++"]) {
  testWith(
    ["shell", real],
    `${real}: builds at once make one header, and a change of the headers makes another`,
    async () => {
      const { home, within, start, build, headers } = installation(real);
      const text = `/* My template. */\r\n#include <cstdio>\r\n  #  include<bits/stdc++.h> // All.\r\n${SHOWS("VERSION + __LINE__")}`;
      const built = await within(() => Promise.all([1, 2, 3].map(() => start(text))));
      assert.equal([built.map(printedBy), headers().length], [["5", "5", "5"], 1]);
      assert.equal([await build(INCLUDE + SHOWS("VERSION")), headers().length], [["1", true], 1]);
      writeFileSync(join(home, "include/bits/version.h"), "#define VERSION 2\n");
      assert.equal(await build(INCLUDE + SHOWS("VERSION")), ["2", true]);
      writeFileSync(join(home, "include/cstdio"), "#include <stdio.h>\n#define NEW 3\n");
      assert.equal(await build(INCLUDE + SHOWS("NEW")), ["3", true]);
      const before = headers().length;
      appendFileSync(join(home, "cxx"), "# An update.\n");
      assert.equal([await build(INCLUDE + SHOWS("NEW")), headers().length], [["3", true], before + 1]);
    },
  );

  testWith(["shell", real], `${real}: an error names the user's file, and a damaged header is made again`, async () => {
    const { build, headers } = installation(real);
    const error = await errorOf(() => build(`\n\n${INCLUDE}#define VERSION 2\nint main() { fclose(1, 2); }`));
    assert.match(error, /a\.cpp:5/);
    assert.not.match(error.replace(/^ran: .*/, ""), "pursuit-prelude");
    writeFileSync(headers()[0], "damaged");
    assert.equal(await build(INCLUDE + SHOWS("VERSION")), ["1", true]);
  });
}

testWith(["shell", "g++"], "a source that the header could change is compiled as it is", async () => {
  const { build } = installation();
  const own = "#include <cstdio>\n#define VERSION 7\n";
  const library = scratch({ "bits/stdc++.h": own });
  const forced = join(scratch({ "first.h": "#ifdef VERSION\n#error late\n#endif\n" }), "first.h");
  const unincluded = `#include <cstdio>\nint VERSION = 7;\n${SHOWS("VERSION")}`;
  for (const [text, expected, more] of [
    [`// ${INCLUDE}${unincluded}`, "7"],
    [`// \\\n${INCLUDE}${unincluded}`, "7"],
    [`#ifdef LOCAL\n${INCLUDE}#endif\n${unincluded}`, "7"],
    [`#define getw closed\n${INCLUDE}${SHOWS("sizeof(&closed) > 0")}`, "1"],
    [`#include <climits>\n${INCLUDE}${SHOWS("CHAR_BIT")}`, "8"],
    [`#include "bits/stdc++.h"\n${SHOWS("VERSION")}`, "7", { files: { "bits/stdc++.h": own } }],
    [INCLUDE + SHOWS("VERSION"), "7", { env: { CXXFLAGS: `-I "${library}"` } }],
    [INCLUDE + SHOWS("VERSION"), "7", { env: { CPLUS_INCLUDE_PATH: library, CXX: "g++" } }],
    [INCLUDE + SHOWS("VERSION"), "1", { env: { CXXFLAGS: `-include "${forced}"` } }],
  ]) {
    assert.equal(await build(text, more), [expected, false], text);
  }
});

testWith(["shell", "g++"], "a bits/stdc++.h that cannot be included twice is not precompiled", async () => {
  const { build, home } = installation();
  appendFileSync(join(home, "include/bits/stdc++.h"), "const int once = 1;\n");
  assert.equal(await build(INCLUDE + SHOWS("once")), ["1", false]);
});

testWith(["shell", "g++"], "each set of flags and macros gets a header of its own", async () => {
  const { build, home } = installation();
  appendFileSync(
    join(home, "include/bits/version.h"),
    "#pragma once\n#if defined _GLIBCXX_DEBUG || N\nconst int checked = 1;\n#else\nconst int checked = 0;\n#endif\n",
  );
  const text = INCLUDE + SHOWS("checked");
  assert.equal(await build(text, { files: { cstdio: "an executable" } }), ["0", true]);
  assert.equal(await build(`#define _GLIBCXX_DEBUG\n${text}`), ["1", true]);
  assert.equal(await build(`#ifndef ONLINE_JUDGE\n#define _GLIBCXX_DEBUG\n#endif\n${text}`), ["0", true]);
  assert.equal(await build(text, { env: { CXXFLAGS: "-D N=1 -Wall -std=c++17 -lm" } }), ["1", true]);
});

testWith(
  ["shell", "g++"],
  "a failure to make the header is not kept, and a header that is refused is not made again",
  async () => {
    const { build, sabotage, headers } = installation();
    const text = INCLUDE + SHOWS("VERSION");
    writeFileSync(sabotage, 'case "$*" in *c++-header*) kill -9 $$;; esac');
    assert.equal(await build(text), ["1", false]);
    rmSync(sabotage);
    assert.equal(await build(text), ["1", true]);
    writeFileSync(sabotage, 'case "$*" in *-include*) echo "error: cannot read PCH file" >&2; exit 1;; esac');
    for (const _ of [1, 2, 3]) assert.equal([await build(text), headers()], [["1", false], []]);
  },
);

testWith(
  ["shell", "g++"],
  "a confined build can read the header, and can neither change nor discredit it",
  async () => {
    const { build, sabotage, headers } = installation();
    await build(INCLUDE + SHOWS("VERSION"));
    const [header] = headers();
    const stamp = () => [statSync(header).ctimeMs, readdirSync(join(header, ".."))];
    const before = stamp();
    writeFileSync(sabotage, `echo >> "${header}"; touch "${header}.new"; chmod 0 "${header}"; rm -f "${header}"`);
    assert.equal(await build(INCLUDE + SHOWS("VERSION")), ["1", true]);
    assert.match(await errorOf(() => build(`${INCLUDE}#error cannot read PCH file\n`)), "#error");
    assert.equal(stamp(), before);
  },
);

testWith(["g++"], "a debug build uses a precompiled header too", async () => {
  const { home, within } = installation();
  const source = join(scratch({ "a.cpp": INCLUDE + SHOWS("VERSION") }), "a.cpp");
  const built = await within(() => buildProgram(source, { allow: [home], debug: true }));
  assert.is(printedBy(built), "1");
  assert.match(built.warnings, /-fno-tree-pta .*-include .*pursuit-prelude\.h/);
});

test.run();
