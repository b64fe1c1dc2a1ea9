export { FITTED } from "../fitted.ts";
export { skillOf } from "../mind.ts";
export { solveWith } from "../solve.ts";
export { encode, writeRaw } from "./encode.ts";
export { fitHunting } from "./hunting.ts";
export { BASICS, type Lesson, ROUNDS, SCHEDULE, TRIALS } from "./schedule.ts";
export { build, fitTidy, teach } from "./trainer.ts";
