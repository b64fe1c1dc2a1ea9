import type { Problem } from "pursuit";
import { formatCase, parseCase, randomCase, shrink, standardCases } from "./cases.ts";
import { firstHopeless } from "./hopeless.ts";
import { type DuckCase, type DuckScene, referee } from "./referee.ts";
import { WRONG } from "./wrong.ts";

function locate({ start, frames }: DuckScene): string {
  const { shift } = frames[frames.length - 1];
  const place = `the duck started at (${start.join(", ")}) and was at (${start[0] + shift[0]}, ${start[1] + shift[1]})`;
  const blunder = firstHopeless(frames);
  return blunder ? `${place}; shot ${blunder.shot} ${blunder.story}` : place;
}

function draw({ frames }: DuckScene): string {
  const { low, high } = frames[frames.length - 1];
  return `The duck is in rows ${low[0]} to ${high[0]} and columns ${low[1]} to ${high[1]}.`;
}

const SOLVER = "@pursuit/duck";

export const problem: Problem<DuckCase, DuckScene> = {
  name: "duck",
  kind: "interactive",
  solver: `${SOLVER}/mod.ts`,
  limits: { timeMs: 1000, memoryMb: 16 },
  // An empty Node, Python or Java may take more than that.
  sparesRuntime: true,
  submissions: [
    { form: "cpp", source: `${SOLVER}/main.cpp`, judge: "acmp.ru 1736", language: "MinGW C++", maxBytes: 6_000 },
    {
      form: "js",
      source: `${SOLVER}/main.ts`,
      judge: "acmp.ru 1736",
      language: "Node.js (may exceed 16 MB)",
      maxBytes: 6_000,
    },
  ],
  moveHelp: 'Type a shot as "row column". The reply is how the duck flew on each axis; "0 0" is a hit.',
  referee,
  witness: (gameCase, { start }) => ("seed" in gameCase ? { start } : undefined),
  locate,
  draw,
  parseCase,
  formatCase,
  standardCases,
  options: {
    start: ["I,J", "a fixed duck's row and column"],
    duck: ["KIND,...", "fixed, adaptive"],
  },
  randomCase,
  group: (gameCase) => ({ opponent: "start" in gameCase ? "fixed" : "adaptive", size: "" }),
  shrink,
  wrong: WRONG,
};
