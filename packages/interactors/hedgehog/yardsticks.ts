import type { Solver } from "@pursuit/core";

/** Simple correct hedgehogs to measure others against. */
export const YARDSTICKS: Readonly<Record<string, Solver>> = {};
