import type { Party } from "@pursuit/core";
import { sweep } from "./sweep.ts";

/** Prints a shortest plan for a city of two rows. */
export function* solve(width: number = 1000): Party {
  const columns = sweep(width);
  yield [columns.length, ...columns.map((column) => `${column} 1 ${column} 2`)].join("\n");
}
