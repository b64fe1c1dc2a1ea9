import type { Problem } from "pursuit";
import { expectNoMore, parseInteger } from "pursuit";
import { referee, type ThiefCase, type ThiefScene } from "./referee.ts";
import { describeRoute } from "./route.ts";
import { WRONG } from "./wrong.ts";

const TABLECITY: ThiefCase = { width: 1000 };

const SOLVER = "@pursuit/thief-generator";

export const problem: Problem<ThiefCase, ThiefScene> = {
  name: "thief",
  kind: "output-only",
  solver: `${SOLVER}/mod.ts`,
  limits: { timeMs: 1000, memoryMb: 256 },
  submissions: [
    { form: "js", source: `${SOLVER}/main.ts`, judge: "Codeforces 575D", language: "Node.js", maxBytes: 6_000 },
    { form: "txt", source: `${SOLVER}/main.ts`, judge: "DMOJ bbc08d", language: "Text", maxBytes: 64_000 },
  ],
  referee,
  locate: ({ escape: route }) => (route.length > 0 ? `the thief's route: ${describeRoute(route)}` : ""),
  // The problem has no input, so an empty case file is the real city.
  parseCase: ([width, ...rest]) => {
    expectNoMore(rest);
    return width === undefined ? TABLECITY : { width: parseInteger(width, "the width", 2, TABLECITY.width) };
  },
  formatCase: ({ width }) => `${width}`,
  standardCases: () => ({ tablecity: TABLECITY }),
  randomCase: () => TABLECITY,
  wrong: WRONG,
};
