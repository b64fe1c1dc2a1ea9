export { type Game, playAnswer, playInProcess } from "./judge/in_process.ts";
export type { Problem, Verdict } from "./problem.ts";
export { findProblem, PROBLEMS } from "./problems.ts";
export { createRandom } from "./random.ts";
