// What "pursuit/problems" exports. It is apart from "pursuit", which the bundle of every problem takes in.
export { problem as duck } from "./duck/problem.ts";
export { problem as hedgehog } from "./hedgehog/problem.ts";
export { problem as thief } from "./thief/problem.ts";
