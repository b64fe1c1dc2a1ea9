// What online judges allow a submitted file.
import { OLDEST_NODE } from "../toolchain/mod.ts";

export interface JudgeConditions {
  readonly node: string;
  readonly maxBytes: number;
  /** The judge is known to give Node a stack as large as the memory limit. */
  readonly raisesStack?: boolean;
}

/** Where a judge does not publish a figure, the strictest known one stands in. */
export const JUDGES: Readonly<Record<string, JudgeConditions>> = {
  any: { node: OLDEST_NODE, maxBytes: 64_000 },
  acmp: { node: "19", maxBytes: 64_000 },
  atcoder: { node: "22.19", maxBytes: 512 * 1024, raisesStack: true },
  baekjoon: { node: "16.13", maxBytes: 512_000 },
  codeforces: { node: "15.8", maxBytes: 64_000 },
  dmoj: { node: OLDEST_NODE, maxBytes: 64_000 },
};
