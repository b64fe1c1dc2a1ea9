import type { Problem } from "pursuit";
import type { Party } from "pursuit/core";

/** Columns from `first` to `last`, in either direction. */
function pass(first: number, last: number): number[] {
  return Array.from({ length: Math.abs(last - first) + 1 }, (_, hour) => first + hour * Math.sign(last - first));
}

function* plan(columns: number[], secondRow: number = 2, hours: number = columns.length): Party {
  yield `${hours}`;
  for (const x of columns) yield `${x} 1 ${x} ${secondRow}`;
}

const there = pass(2, 999);
const back = pass(999, 2);

export const WRONG: Problem["wrong"] = {
  "sweeps-once": { verdict: "WA", solve: () => plan(pass(1, 1000)) },
  "keeps-the-parity": { verdict: "WA", solve: () => plan([...there, ...pass(1000, 2)]) },
  "stops-an-hour-early": { verdict: "WA", solve: () => plan([...there, ...pass(999, 3)]) },
  "searches-one-row": { verdict: "WA", solve: () => plan([...there, ...back], 1) },
  "takes-too-long": { verdict: "WA", solve: () => plan([...there, ...back, ...pass(1, 20)]) },
  "miscounts-the-hours": { verdict: "PE", solve: () => plan([...there, ...back, 1], 2, 1996) },
};
