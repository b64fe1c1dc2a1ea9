export { evaluate } from "./cautious.ts";
export { FITTED } from "./fitted.ts";
export { fullFog } from "./fog.ts";
export type { Hunting } from "./hunt.ts";
export type { Priors } from "./model.ts";
export { decode } from "./network.ts";
export { solve, solveWith } from "./solve.ts";
export { advance, begin, choose, type Fitted, skillOf } from "./state.ts";
export type { Value } from "./value.ts";
