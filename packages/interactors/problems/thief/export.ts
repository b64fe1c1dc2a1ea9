import type { Packaging } from "pursuit";
import type { ThiefCase } from "./referee.ts";

export const packaging: Packaging<ThiefCase> = {
  source: "Bubble Cup 8 finals (Codeforces 575D)",
  accepted: ["simple.py"],
  mistakes: {
    source: "simple.py",
    edits: {
      "lets-the-thief-escape": ["WA", "out + out[::-1]", "out + out[:0:-1]"],
      "searches-one-row": ["WA", "x, 2)", "x, 1)"],
      "takes-too-long": ["WA", "out + out[::-1]", "out + out[::-1] + [1] * 20"],
      "leaves-the-columns": ["WA", "out + out[::-1]", "out + out[::-1] + [1001]"],
      "leaves-the-rows": ["WA", "x, 1, x, 2", "x, 0, x, 1"],
      "prints-too-few-hours": ["WA", "len(columns)", "len(columns) + 1"],
      "prints-too-many-hours": ["PE", "in columns:", "in columns + [1]:"],
      "prints-decimals": ["PE", "print(x,", "print(x / 1,"],
      "exits-with-an-error": ["RE", "x, 2)", "x, 2)\nraise SystemExit(1)"],
    },
  },
};
