export * from "./files.ts";
export * from "./input.ts";
export * from "./text.ts";
