export { evaluate } from "./evaluator.ts";
export { FITTED } from "./fitted.ts";
export { fullFog } from "./fog.ts";
export type { Hunting } from "./hunt.ts";
export { advance, begin, choose, type Fitted, skillOf } from "./mind.ts";
export { decode } from "./network.ts";
export { solve, solveWith } from "./solve.ts";
