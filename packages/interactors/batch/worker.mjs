// A worker's entry cannot be TypeScript.
import "../loader.mjs";

await import("./work.ts");
