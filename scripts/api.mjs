// What `import ... from "pursuit"` gives.
import { importSource } from "../packages/interactors/toolchain/modules.mjs";

export const {
  createRandom,
  expectNoMore,
  InputError,
  MAX_SEED,
  parseChoice,
  parseInteger,
  playAnswer,
  playInProcess,
  runBatch,
  splitPair,
} = await importSource(new URL("../packages/interactors/api/mod.ts", import.meta.url));
