// With the real <bits/stdc++.h>, the program is byte for byte the one that the compiler makes of the text.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratch, testWith, withEnvironment } from "../_test_util.ts";
import { only } from "../files/mod.ts";
import { CompileError } from "./errors.ts";
import { buildProgram } from "./program.ts";

const MACROS = ["__AVX2__", "__POPCNT__", "__FAST_MATH__", "__OPTIMIZE__", "__NO_INLINE__", "_GLIBCXX_DEBUG"];
const BODY = `#include <bits/stdc++.h>
int main() {
${MACROS.map((name) => `#ifdef ${name}\n  puts("${name}");\n#endif`).join("\n")}
  std::vector<double> values(std::istream_iterator<double>(std::cin), {});
  std::sort(values.begin(), values.end());
  assert(values.size() < 99);
  std::cout << std::accumulate(values.begin(), values.end(), 0.0) << std::bitset<999>(values.size()).count();
}
`;

const TARGET = process.arch === "x64" ? '#pragma GCC target("avx2,popcnt")\n' : "";

for (const [name, prelude, isPrecompiled] of [
  ["nothing", "", true],
  ["a macro", "#define _GLIBCXX_DEBUG\n", true],
  ["pragmas", `#pragma GCC optimize("O3,unroll-loops")\n${TARGET}`, true],
  ["a pragma that keeps the target", '#pragma GCC optimize("O3")\n', true],
  ["fast mathematics", '#pragma GCC optimize("Ofast")\n', false],
]) {
  testWith(["g++"], `with ${name} before the include`, async () => {
    const [path, cache] = [join(scratch({ "a.cpp": prelude + BODY }), "a.cpp"), scratch()];
    async function binary(flags) {
      const env = { PURSUIT_CACHE: cache, CXXFLAGS: `-s -Wl,--build-id=none ${flags}` };
      const built = await withEnvironment(env, () => buildProgram(path)).catch(only(CompileError, () => undefined));
      // From gcc 13 on, the library does not compile under a target pragma, and then it must not either way.
      assert.ok(built || prelude.includes("target"));
      return built ? readFileSync(built.command[0]) : Buffer.alloc(0);
    }
    const hasHeader = () => readdirSync(cache, { recursive: true }).some((file) => file.endsWith(".gch"));
    // This flag changes nothing, but is not among those that a header is precompiled under.
    const plain = await binary("-fshow-column");
    assert.not.ok(hasHeader());
    assert.ok(plain.equals(await binary("")));
    assert.is(hasHeader(), isPrecompiled);
  });
}

test.run();
