export * from "./files.ts";
export * from "./input.ts";
export * from "./outputs.ts";
export * from "./paths.ts";
export * from "./shell.ts";
export * from "./text.ts";
