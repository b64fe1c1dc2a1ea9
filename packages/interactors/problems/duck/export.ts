import type { Packaging, Random } from "pursuit";
import { randomCase, standardCases } from "./cases.ts";
import type { DuckCase } from "./referee.ts";

function tests(random: Random): Record<string, DuckCase> {
  const { sample: _, ...secret } = standardCases(random);
  return secret;
}

/** An edit of simple.cpp that inserts code before its main loop. */
const beforeLoop = (code: string): [string, string] => ["  for (;;)", `  ${code}\n  for (;;)`];

export const packaging: Packaging<DuckCase> = {
  source: "acmp.ru, course problem 1736",
  // The original 16 MB shuts out Java and PyPy on judges that count a runtime's own memory.
  limits: { timeMs: 1000, memoryMb: 256 },
  samples: [{ gameCase: { start: [2, 1] }, output: "1 2\n2 -1\n4 0\n4 2\n" }],
  tests,
  practice: (random) => ({
    near: { start: [-7, 12] },
    far: randomCase(random, { duck: "fixed" }),
    farther: { start: [999_983, -999_979] },
  }),
  accepted: ["@pursuit/duck/main.cpp", "simple.cpp"],
  mistakes: {
    source: "simple.cpp",
    edits: {
      "takes-too-many-shots": ["WA", ...beforeLoop("for (int i = 0; i < 15; i++) shoot(1e9, 1e9), shoot(-1e9, -1e9);")],
      "shoots-too-far": ["WA", ...beforeLoop("shoot(1e9 + 1, 1e9), shoot(-1e9, -1e9);")],
      "forgets-the-flight": ["WA", "      low[axis] += flight[axis], high[axis] += flight[axis];\n", ""],
      "swaps-the-axes": ["WA", "shot[0], shot[1]", "shot[1], shot[0]"],
      "gives-up": ["WA", "for (;;)", "for (int shots = 0; shots < 20; shots++)"],
      "prints-decimals": ["PE", "%d %d\\n", "%d.0 %d.0\\n"],
      "says-goodbye": ["PE", "std::exit(0)", 'std::puts("done"), std::exit(0)'],
      // A judge waits out every test that this fails, so it fails only one.
      "forgets-to-flush": ["ILE", "std::fflush", "if (row > -999000 || column > -999000) std::fflush"],
      "exits-with-an-error": ["RE", "std::exit(0)", "std::exit(1)"],
    },
  },
};
