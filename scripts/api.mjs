import "../packages/interactors/loader.mjs";

export const { runBatch } = await import("./_api.ts");
